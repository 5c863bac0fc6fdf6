"""Train a head on a frozen Whisper-tiny encoder to name a quartet's deciding sound.

python examples/train_on_stream.py    (needs the asr extra)

No scene is written to disk. The test split has recordings that training never heard.
"""

import numpy as np
import torch
from torch.utils.data import DataLoader
from transformers import WhisperFeatureExtractor, WhisperModel

import scenescape as ss

# The starter has recordings of each of these for both splits.
SOUNDS = ["dog", "cat", "cow", "sheep", "laughter", "glass_break", "thunder", "church_bell"]
OPTIONS = {"n": 400, "splits": {"train": 0.7, "disjoint": ["recordings"]}}
PLANS = {"wait": "Let us wait here for a minute.", "leave": "We had better be going now."}
ENCODER, FRAMES_A_SECOND = "openai/whisper-tiny", 50


def overheard(rng: np.random.Generator) -> ss.Script:
    """A recipe. Whole scenarios go to a split, so it has ten, which differ in their rooms."""
    place, sounds = int(rng.integers(10)), list(map(str, rng.choice(SOUNDS, 2, replace=False)))
    room = ss.Room(dimensions=(4 + place / 2, 4, 2.7), rt60=0.3 + place / 30)

    def version(plan: str, sound: str) -> ss.Script:
        cues = [
            ss.Bed(label="room_tone"),
            ss.Line(speaker="a", text=PLANS[plan]),
            ss.Sound(label=sound, id="deciding"),
            ss.Line(speaker="b", text="Did you hear that?"),
        ]
        return ss.Script(cues=cues, room=room, scenario=f"room_{place}")

    answers = {plan: {sound: f"{plan}, {sound}" for sound in sounds} for plan in PLANS}
    question = {"task": "entity", "ask": "What is the plan, and what is heard?", "answers": answers}
    return ss.make_quartet(version, {"plan": list(PLANS), "sound": sounds}, [question])


def encoded(split: str, encoder: torch.nn.Module) -> tuple[torch.Tensor, torch.Tensor, set[str]]:
    """Features of each scene and of its twin with the other sound; their labels and recordings."""
    extractor = WhisperFeatureExtractor.from_pretrained(ENCODER)
    scenes = ss.stream_scenes(overheard, split=split, **OPTIONS)
    features, labels, recordings = [], [], set()
    for scene in DataLoader(scenes, batch_size=None, num_workers=1):
        for version in (scene, scene.twins[0]):
            audio, (sound,) = version.audio[:, 0], version.annotation.events
            mel = extractor(audio, sampling_rate=16000, return_tensors="pt").input_features
            with torch.no_grad():
                frames = encoder(mel).last_hidden_state[0]
            frames = frames[: int(version.annotation.duration_s * FRAMES_A_SECOND)]
            features.append(torch.cat([frames.mean(0), frames.std(0)]))
            labels.append(SOUNDS.index(sound.label))
            recordings.add(sound.asset)
    return torch.stack(features), torch.tensor(labels), recordings


def trained_head(features: torch.Tensor, labels: torch.Tensor) -> torch.nn.Module:
    width = features.shape[1]
    head = torch.nn.Sequential(
        torch.nn.BatchNorm1d(width), torch.nn.Dropout(0.5), torch.nn.Linear(width, len(SOUNDS))
    )
    optimiser = torch.optim.AdamW(head.parameters(), lr=1e-3, weight_decay=0.1)
    for _ in range(300):
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(head(features), labels).backward()
        optimiser.step()
    return head.eval()


if __name__ == "__main__":
    torch.manual_seed(0)
    torch.set_num_threads(1)  # The loader's worker has the other core.
    encoder = WhisperModel.from_pretrained(ENCODER).encoder.eval()
    train_features, train_labels, heard = encoded("train", encoder)
    test_features, test_labels, unheard = encoded("test", encoder)
    head = trained_head(train_features, train_labels)
    accuracy = (head(test_features).argmax(1) == test_labels).float().mean()
    print(f"Trained on {len(train_labels)} mixes of {len(heard)} recordings.")
    print(f"Tested on {len(test_labels)} mixes of {len(unheard)}, {len(heard & unheard)} in both.")
    print(f"Right: {accuracy:.1%}. Chance: {1 / len(SOUNDS):.1%}.")
