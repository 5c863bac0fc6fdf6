"""Is a voice factor's cue in the final mix? Tools that took no part in making it are asked.

python benchmarks/voice_cues.py DATASET

Who speaks: CAM++, a speaker encoder, must give the line to the right one of the earlier speakers.
Set SPEAKER_ENCODER to a TorchScript copy that takes 80 mel bands. The voices were cast by another
encoder. All else: a plain measurement of the two versions of the line must put them in the right
order. Pitch is librosa's YIN; ours was imposed by Praat. It needs the asr extra, and librosa.
"""

import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import librosa
import numpy as np
import torch
from scipy.signal import welch
from transformers import SeamlessM4TFeatureExtractor

import scenescape as ss
from scenescape.format.annotation import SpeechSource
from scenescape.questions.quartets import evidence_of, other_version

RATE, HOP = 16000, 160


@cache
def _encoder() -> torch.nn.Module:
    return torch.jit.load(os.environ["SPEAKER_ENCODER"], map_location="cpu").eval()


def embedding(samples: np.ndarray) -> np.ndarray:
    bands = SeamlessM4TFeatureExtractor()._extract_fbank_features(samples)  # As Kaldi's.
    with torch.no_grad(), torch.jit.optimized_execution(False):
        vector = _encoder()(torch.tensor(bands - bands.mean(axis=0))[None].float())[0].numpy()
    return vector / np.linalg.norm(vector)


@dataclass
class Heard:
    """A line in one version's mix. `slot` holds the line in both versions, so it tells nothing."""

    scene: ss.Annotation
    mix: np.ndarray
    line: SpeechSource
    slot: slice

    @property
    def samples(self) -> np.ndarray:
        return self.mix[self.line.start : self.line.end]

    @cached_property
    def semitones(self) -> np.ndarray:
        """The pitch of each frame, from the line's median; NaN where the line is faint."""
        settings = {"sr": RATE, "frame_length": 640, "hop_length": HOP, "trough_threshold": 0.25}
        hertz = librosa.yin(self.samples, fmin=65, fmax=600, **settings)
        level = librosa.feature.rms(y=self.samples, frame_length=640, hop_length=HOP)[0]
        crossings = librosa.feature.zero_crossing_rate(
            self.samples, frame_length=640, hop_length=HOP
        )[0]
        pitch = np.where((level > level.max() / 4) & (crossings < 0.2), 12 * np.log2(hertz), np.nan)
        return pitch - np.nanmedian(pitch)

    def final_pitch(self) -> float:
        return float(np.median(self.semitones[np.isfinite(self.semitones)][-15:]))

    def periodicity(self) -> float:
        """The mean height of the autocorrelation's peak, over the louder half of the frames."""
        frames = librosa.util.frame(self.samples, frame_length=640, hop_length=HOP, axis=0)
        lags = librosa.autocorrelate(frames, max_size=RATE // 60)
        loud = lags[lags[:, 0] > np.median(lags[:, 0])]
        return float((loud[:, RATE // 350 :].max(axis=1) / loud[:, 0]).mean())

    def prominence(self, word: str) -> float:
        """A word's level in decibels and its pitch in semitones, over those of the whole line."""
        own = next(
            w for w in self.line.words if w.text.casefold().startswith(word.split()[0].casefold())
        )
        level = 20 * np.log10(self.mix[own.start : own.end].std() / self.samples.std())
        frames = slice(*((at - self.line.start) // HOP for at in (own.start, own.end)))
        pitch = self.semitones[frames][np.isfinite(self.semitones[frames])]
        return float(level + (np.median(pitch) if len(pitch) else 0))

    def sounding(self) -> np.ndarray:
        """The frames of the slot that are within 15 dB of its loudest."""
        power = librosa.feature.rms(y=self.mix[self.slot], frame_length=640, hop_length=HOP)[0]
        return np.flatnonzero(power > power.max() / 10 ** (15 / 20))

    def low_share(self) -> float:
        hertz, power = welch(self.samples, RATE, nperseg=512)
        return float(power[(hertz > 80) & (hertz < 280)].sum() / power[hertz > 80].sum())

    def speaker(self, candidates: set[str], varied: set[str]) -> str:
        def voice_of(name: str) -> np.ndarray:
            earlier = (s for s in self.scene.speech if s.start < self.line.start)
            own = [s for s in earlier if s.speaker == name and s.id not in varied]
            return embedding(np.concatenate([self.mix[s.start : s.end] for s in own]))

        heard = embedding(self.samples)
        return max(sorted(candidates), key=lambda name: heard @ voice_of(name))


def verdicts(ours: Heard, theirs: Heard) -> Iterator[tuple[str, bool]]:
    """For each kind of cue that this version of a line has and the other lacks: is it measured?"""
    one, other = ours.line, theirs.line
    if one.speaker != other.speaker and bool(one.via) == bool(other.via):
        speakers = {line.id: line.speaker for line in theirs.scene.speech}
        varied = {line.id for line in ours.scene.speech if line.speaker != speakers[line.id]}
        yield "speaker", ours.speaker({one.speaker, other.speaker}, varied) == one.speaker
    if one.via and not other.via:
        yield f"via {one.via}", ours.low_share() < theirs.low_share()
    if one.stress and one.stress != other.stress:
        yield "stress", ours.prominence(one.stress) > theirs.prominence(one.stress)
    if (one.silence_s or 0) > (other.silence_s or 0):
        yield "silence", bool(ours.sounding()[0] > theirs.sounding()[0] + 30)
    if one.delivery == other.delivery:
        return
    if one.delivery == "rising":
        yield "rising or falling", ours.final_pitch() > theirs.final_pitch() + 3
    elif one.delivery == "whisper":
        yield "whisper", ours.periodicity() < theirs.periodicity()
    elif one.delivery == "slow" or (one.delivery == "fast" and other.delivery != "slow"):
        is_longer = len(ours.sounding()) > len(theirs.sounding())
        yield "slow or fast", bool(is_longer == (one.delivery == "slow"))


def main(path: str) -> None:
    dataset, results = ss.load_dataset(path), defaultdict(list)
    for versions, _ in dataset._with_items():
        for scene in versions if versions[0].quartet.value_in("voice") else ():
            other = other_version(scene, versions, "voice")
            mixes = [dataset.audio(own.scene_id)[:, 0] for own in (scene, other)]
            counterparts = {line.id: line for line in other.speech}
            for line in evidence_of(scene, "voice"):
                lines = line, counterparts[line.id]
                slot = slice(min(own.start for own in lines), max(own.end for own in lines))
                pair = [Heard(*own, slot) for own in zip((scene, other), mixes, lines)]
                for kind, is_right in verdicts(*pair):
                    results[kind].append(is_right)
                    if not is_right:
                        print(f"Missed {kind}: {scene.scene_id}, {line.voice}: {line.text}")
    for kind, marks in sorted(results.items()):
        print(f"{kind}: {sum(marks)} of {len(marks)}, {np.mean(marks):.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
