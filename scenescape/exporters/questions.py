"""The four-choice items for other evaluators, with a copy of their audio."""

import json
import shutil
from collections.abc import Iterator
from itertools import chain
from pathlib import Path, PurePosixPath

from scenescape.audio.wav import converted
from scenescape.common.errors import ScenescapeError
from scenescape.common.files import write_whole
from scenescape.common.notices import notify
from scenescape.dataset.channels import notify_if_sides_are_lost
from scenescape.dataset.reader import Dataset
from scenescape.format.item import Item

_DIFFICULTY = ("easy", "easy", "medium", "hard")
"""MMAU's scorer needs one. Ours only counts the layers that an item requires."""


def closed_items(dataset: Dataset) -> Iterator[Item]:
    if dataset.info["options"]["items"].get("probes"):
        notify("probes are left out, since another evaluator would count them in its accuracy.")
    items = (item for item in dataset._each_item() if item.choices and item.task != "probe")
    if (first := next(items, None)) is None:
        raise ScenescapeError("there are no items with choices to export")
    return chain([first], items)


def _with_audio(dataset: Dataset, out: Path) -> Iterator[Item]:
    """As WAV, since not all of these tools take FLAC."""
    shutil.copyfile(dataset.path / "ATTRIBUTION.csv", out / "ATTRIBUTION.csv")
    for item in closed_items(dataset):
        source, name = dataset._file(item.audio), PurePosixPath(item.audio).with_suffix(".wav")
        if not (out / name).exists():
            write_whole(out / name, converted(source, "wav"))
        yield item.model_copy(update={"audio": str(name)})


def _mmau_row(item: Item) -> dict[str, object]:
    kept = {"id", "question", "choices", "answer", "split", "pair_id", "quartet_id"}
    return item.model_dump(include=kept) | {
        "audio_id": f"./{item.audio}",
        "dataset": "scenescape",
        "task": "speech" if {"speech", "voice"} & {*item.requires} else "sound",
        "category": item.task,
        "sub-category": item.family,
        "difficulty": _DIFFICULTY[len(item.requires)],
    }


def export_mmau(dataset: Dataset, out: Path) -> None:
    notify_if_sides_are_lost(dataset, "a model that MMAU's scripts run")
    with (out / "mmau.json").open("w", encoding="ascii") as file:
        for number, item in enumerate(_with_audio(dataset, out)):
            file.write(f"{',' if number else '['}\n{json.dumps(_mmau_row(item), indent=1)}")
        file.write("\n]\n")


def _inspect_sample(item: Item) -> dict[str, object]:
    about = {"scene_id", "split", "recipe", "task", "family", "requires", "pair_id", "quartet_id"}
    audio = {"type": "audio", "audio": item.audio, "format": "wav"}
    return {
        "id": item.id,
        "input": [{"role": "user", "content": [audio, {"type": "text", "text": item.question}]}],
        "choices": item.choices,
        "target": item.letter,
        "metadata": item.model_dump(include=about),
    }


def export_inspect(dataset: Dataset, out: Path) -> None:
    notify_if_sides_are_lost(dataset, "a model that Inspect runs")
    with (out / "samples.jsonl").open("w", encoding="ascii") as file:
        file.writelines(f"{json.dumps(_inspect_sample(i))}\n" for i in _with_audio(dataset, out))
