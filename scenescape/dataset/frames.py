"""A dataset as flat tables."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol

from scenescape.format.annotation import Annotation
from scenescape.format.item import Item

Row = dict[str, Any]
_TIMES = ("emitted", "start", "end", "tail_end")


class Contents(Protocol):
    """The part of a dataset that its tables are made from."""

    def _each_item(self) -> Iterator[Item]: ...

    def annotations(self) -> Iterator[Annotation]: ...


def _timed(row: Row, rate: int) -> Row:
    return row | {f"{name}_s": row[name] / rate for name in _TIMES if name in row}


def _items(dataset: Contents) -> Iterator[Row]:
    return (item.model_dump(mode="json") for item in dataset._each_item())


def _scenes(dataset: Contents) -> Iterator[Row]:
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


def _sources(dataset: Contents) -> Iterator[Row]:
    for scene in dataset.annotations():
        for source in scene.sources:
            row = source.model_dump(mode="json", exclude={"words", "recording_times_s"})
            yield _timed({"scene_id": scene.scene_id, **row}, scene.sample_rate)


def _words(dataset: Contents) -> Iterator[Row]:
    for scene in dataset.annotations():
        for line in scene.speech:
            where = {"scene_id": scene.scene_id, "source": line.id, "speaker": line.speaker}
            yield from (_timed(where | dict(word), scene.sample_rate) for word in line.words)


TABLES: dict[str, Callable[[Contents], Iterator[Row]]] = {
    "items": _items,
    "scenes": _scenes,
    "sources": _sources,
    "words": _words,
}
