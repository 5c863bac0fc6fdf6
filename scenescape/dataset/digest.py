"""A dataset's digest: a hash of its items, and of what each of its scenes holds.

It has no sample, and nothing that is measured from samples, such as a time or a level. So a
dataset that is built again on another processor has the same digest.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any

from scenescape.format.annotation import Annotation
from scenescape.format.item import Item

_OF_A_SOURCE = {
    "id", "layer", "label", "filter", "where", "side", "speaker", "engine", "voice", "pitch",
    "speed", "text", "delivery", "stress", "silence_s", "asset", "clip_seed",
}  # fmt: skip
_OF_AN_ITEM = {"id", "scene_id", "question", "choices", "answer"}


def _held_by(scene: Annotation) -> list[object]:
    """A field at its default is left out, so that a new field changes no older digest."""
    sources = [
        source.model_dump(include=_OF_A_SOURCE, exclude_defaults=True)
        for source in sorted(scene.sources, key=lambda source: source.id)
    ]
    rooms = [
        own.room and [own.room.dimensions, own.room.rt60, own.room.irs]
        for own in scene.conversations or (scene,)
    ]
    return [scene.scene_id, scene.sample_rate, scene.mic.name, *rooms, sources]


class RunningDigest:
    """The digest of the scenes that have been added so far, in the dataset's order."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self._hash = hashlib.sha256()
        levels = {name: value for name, value in options["levels"].items() if value is not None}
        self._update([levels, options.get("overlap") or 0])
        if (episode := options.get("episode")) and episode["minutes"]:
            self._update(episode)

    def _update(self, data: object) -> None:
        self._hash.update(json.dumps(data, sort_keys=True).encode())

    def add(self, versions: Iterable[Annotation], items: Iterable[Item]) -> None:
        by_id = sorted(items, key=lambda item: item.id)
        self._update([_held_by(scene) for scene in versions])
        self._update([item.model_dump(include=_OF_AN_ITEM) for item in by_id])

    @property
    def value(self) -> str:
        return self._hash.hexdigest()[:16]
