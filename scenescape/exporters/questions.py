"""The four-choice items for other evaluators, with a copy of their audio."""

import json
import shutil
from pathlib import Path

from scenescape.common.errors import ScenescapeError
from scenescape.common.files import write_whole
from scenescape.dataset.reader import Dataset
from scenescape.format.item import LETTERS, Item

_DIFFICULTY = ("easy", "easy", "medium", "hard")
"""MMAU's scorer needs one. Ours only counts the layers that an item requires."""


def _with_audio(dataset: Dataset, out: Path) -> list[Item]:
    if not (items := [item for item in dataset.items if item.choices]):
        raise ScenescapeError("there are no items with choices to export")
    for name in dict.fromkeys(["ATTRIBUTION.csv", *(item.audio for item in items)]):
        source = dataset._file(name)
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, out / name)
    return items


def export_mmau(dataset: Dataset, out: Path) -> None:
    rows = [
        item.model_dump(
            include={"id", "question", "choices", "answer", "split", "pair_id", "quartet_id"}
        )
        | {
            "audio_id": f"./{item.audio}",
            "dataset": "scenescape",
            "task": "speech" if "speech" in item.requires else "sound",
            "category": item.task,
            "sub-category": item.family,
            "difficulty": _DIFFICULTY[len(item.requires)],
        }
        for item in _with_audio(dataset, out)
    ]
    write_whole(out / "mmau.json", json.dumps(rows, indent=1) + "\n")


def export_inspect(dataset: Dataset, out: Path) -> None:
    about = {"scene_id", "split", "recipe", "task", "family", "requires", "pair_id", "quartet_id"}
    lines = []
    for item in _with_audio(dataset, out):
        audio = {"type": "audio", "audio": item.audio, "format": "wav"}
        sample = {
            "id": item.id,
            "input": [
                {"role": "user", "content": [audio, {"type": "text", "text": item.question}]}
            ],
            "choices": item.choices,
            "target": LETTERS[(item.choices or ()).index(item.answer)],
            "metadata": item.model_dump(include=about),
        }
        lines.append(json.dumps(sample) + "\n")
    write_whole(out / "samples.jsonl", "".join(lines))
