"""A dataset as flat tables."""

from collections.abc import Callable, Iterator
from typing import Any

from scenescape.dataset.reader import Dataset

Row = dict[str, Any]
_TIMES = ("emitted", "start", "end", "tail_end")


def _timed(row: Row, rate: int) -> Row:
    return row | {f"{name}_s": row[name] / rate for name in _TIMES if name in row}


def _items(dataset: Dataset) -> Iterator[Row]:
    return (item.model_dump(mode="json") for item in dataset.items)


def _scenes(dataset: Dataset) -> Iterator[Row]:
    fields = {"scene_id", "recipe", "scenario", "split", "twin_of", "sample_rate", "num_samples"}
    for scene in dataset.annotations():
        yield scene.model_dump(include=fields) | {
            "audio": scene.audio,
            "duration_s": scene.duration_s,
            "edit": scene.edit and scene.edit.kind,
            "rt60": scene.room and scene.room.rt60,
            "rt60_measured": scene.room and scene.room.rt60_measured,
            **dict(scene.levels),
        }


def _sources(dataset: Dataset) -> Iterator[Row]:
    for scene in dataset.annotations():
        for source in scene.sources:
            row = source.model_dump(mode="json", exclude={"words", "recording_times_s"})
            yield _timed({"scene_id": scene.scene_id, **row}, scene.sample_rate)


def _words(dataset: Dataset) -> Iterator[Row]:
    for scene in dataset.annotations():
        for line in scene.speech:
            where = {"scene_id": scene.scene_id, "source": line.id, "speaker": line.speaker}
            yield from (_timed(where | dict(word), scene.sample_rate) for word in line.words)


TABLES: dict[str, Callable[[Dataset], Iterator[Row]]] = {
    "items": _items,
    "scenes": _scenes,
    "sources": _sources,
    "words": _words,
}
