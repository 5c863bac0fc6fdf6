"""An honest baseline: a large model reads what Whisper and a tagger make of each mix.

python benchmarks/listening.py sheets DATASET FOLDER [heard|subtitles|timeline]
python benchmarks/listening.py replies DATASET FOLDER

See `tagger.py` for its set-up. `sheets` writes four sheets, which each have one version of every
scenario. Give each to another reader, to answer in `answers1.tsv` and so on. `replies` makes
`predictions.jsonl` of those, for `evaluate predictions=… answered=true`. The reader gets Whisper
base's words and the tagger's likeliest classes, both with their times, unless another view is
named.
"""

import json
import math
import re
import sys
from functools import partial
from pathlib import Path

import numpy as np
import tagger

import scenescape as ss
from scenescape.common.streams import shuffled, stream
from scenescape.format.prompt import prompt_of
from scenescape.format.subtitles import subtitles
from scenescape.questions.as_text import timeline
from scenescape.speech.asr import MODEL, _whisper

INSTRUCTIONS = """\
Each scene below is a recording, given as text{source}. Judge each by itself, and
guess if you must. For every question write one line: its number, a tab, and the best letter.
"""
BY_MACHINES = " that a speech recogniser and a sound tagger made of it, with their mistakes"
MOST_CLASSES, LEAST_SCORE = 3, 0.1


def words_in(samples: np.ndarray) -> list[tuple[float, str]]:
    """Whisper takes 30 s at a time."""
    return [
        (start + at, words)
        for start in range(0, math.ceil(len(samples) / tagger.RATE), 30)
        for at, words in _words_in_window(samples[start * tagger.RATE : (start + 30) * tagger.RATE])
    ]


def _words_in_window(samples: np.ndarray) -> list[tuple[float, str]]:
    model, processor = _whisper(MODEL)
    features = processor(samples, sampling_rate=tagger.RATE, return_tensors="pt").input_features
    tokens = model.generate(features, language="en", return_timestamps=True, max_new_tokens=200)
    text = processor.tokenizer.decode(
        tokens[0], decode_with_timestamps=True, skip_special_tokens=True
    )
    return [
        (float(at), f'words: "{said.strip()}"')
        for at, said in re.findall(r"<\|([\d.]+)\|>([^<]+)", text)
    ]


def sounds_in(samples: np.ndarray) -> list[tuple[float, str]]:
    rows = []
    for second, scores in enumerate(tagger.tag(samples, tagger.RATE)):
        best = [at for at in np.argsort(-scores)[: MOST_CLASSES + 1] if scores[at] >= LEAST_SCORE]
        names = [
            f"{tagger.class_names()[at]} {scores[at]:.1f}" for at in best if at
        ]  # 0 is speech.
        rows += [(float(second), f"tags: {'; '.join(names)}")] if names else []
    return rows


def heard(dataset: ss.Dataset, scene: ss.Annotation) -> str:
    samples = dataset.audio(scene.scene_id).mean(axis=1)
    return "\n".join(
        f"{at:.1f} s  {row}" for at, row in sorted(words_in(samples) + sounds_in(samples))
    )


def write_sheets(dataset: ss.Dataset, folder: Path, view: str = "heard") -> None:
    as_text = {"subtitles": subtitles, "timeline": timeline}.get(view) or partial(heard, dataset)
    first = {}
    for versions, items in dataset._with_items():
        name = versions[0].recipe, versions[0].scenario
        name = versions[0].scene_id if versions[0].conversations else name
        first.setdefault(name, (shuffled(stream("versions", name), versions), items))
    folder.mkdir(parents=True, exist_ok=True)
    key = {}
    for sheet in range(1, 5):
        parts, number = [INSTRUCTIONS.format(source=BY_MACHINES if view == "heard" else "")], 0
        for versions, items in shuffled(stream("sheet", sheet), list(first.values())):
            scene = versions[sheet - 1]
            parts.append(f"---\n{as_text(scene)}")
            for item in (i for i in items if i.scene_id == scene.scene_id and i.quartet_id):
                key[f"{sheet}/{(number := number + 1)}"] = item.id
                parts.append(prompt_of(item, f"Question {number}: {{question}}\n{{choices}}"))
        (folder / f"sheet{sheet}.txt").write_text("\n".join(parts) + "\n", encoding="utf-8")
    (folder / ".key.json").write_text(json.dumps(key))


def write_replies(dataset: ss.Dataset, folder: Path) -> None:
    key, rows = json.loads((folder / ".key.json").read_text()), []
    for sheet in range(1, 5):
        for line in (folder / f"answers{sheet}.tsv").read_text("utf-8").splitlines():
            number, letter = line.split()[:2]
            rows.append(
                {"id": key[f"{sheet}/{number}"], "prediction": letter, "digest": dataset._digest}
            )
    (folder / "predictions.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))


if __name__ == "__main__":
    step, path, place, *view = sys.argv[1:]
    {"sheets": write_sheets, "replies": write_replies}[step](
        ss.load_dataset(path), Path(place), *view
    )
