"""The part of a dataset that is exported, and how."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field

from scenescape.common.errors import ScenescapeError, listing, unknown
from scenescape.common.values import Frozen, Text
from scenescape.conditions.options import Conditions
from scenescape.conditions.written_questions import as_written
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation
from scenescape.format.item import Item

SPLITS = ("train", "validation", "test")
"""Files are named for them, so a dataset may not bring others."""
_LINKS = {"pair_id": 2, "quartet_id": 4}


class ChatOptions(Frozen):
    objective: Literal["sft", "dpo", "grpo"] = Field(
        "sft", description="for chat: sft, dpo or grpo"
    )
    rationales: bool = Field(False, description="for chat: answers give their steps first")
    captions: bool = Field(False, description="for chat with sft: add each recording's captions")


class QuizOptions(Frozen):
    listeners: int = Field(3, ge=1, le=100, description="for quiz: how many hear each version")
    share: int | None = Field(
        None, ge=1, description="for quiz: the most recordings for a listener"
    )
    contact: Text | None = Field(None, description="for quiz: whom listeners send their file to")


@dataclass(frozen=True)
class Selection(Dataset):
    """An item whose partner is left out loses its `pair_id` or `quartet_id`."""

    destination: Path = Path()
    """Where the export's files will lie in the end."""
    split: str | None = None
    without: Collection[str] = ()
    """The ids of flagged items. Each takes its whole quartet with it."""
    chat: ChatOptions = field(default_factory=ChatOptions)
    quiz: QuizOptions = field(default_factory=QuizOptions)
    conditions: Conditions = field(default_factory=Conditions)
    audio_place: Path | None = None
    """Under conditions, the folder whose audio stands in for the dataset's."""

    def _file(self, name: str, folder: Path | None = None) -> Path:
        is_audio = name.startswith("audio/")
        return super()._file(name, folder or (self.audio_place if is_audio else None))

    def address_of(self, audio: str) -> Path:
        """Where an export that only points to an audio file will find it in the end."""
        return self._file(audio, self.audio_place and self.destination)

    def _audio_of(self, item: Item) -> str:
        return f"audio/{item.id}.{self._audio_format}" if self.conditions.is_spoken else item.audio

    def check(self) -> None:
        if strays := set(self.without) - {
            i.id for i in super()._each_item() if i.id in self.without
        }:
            raise ScenescapeError(
                f"flagged items are not in this dataset:{listing(sorted(strays), 20)}"
            )
        if self.split and not self.scene_ids:
            raise unknown("split", self.split, self.info["counts"]["scenes_by_split"])

    @cached_property
    def scene_ids(self) -> tuple[str, ...]:
        whole = Dataset(self.path, self.info)
        if self.split is None:
            return whole.scene_ids
        return tuple(scene.scene_id for scene in whole.annotations() if scene.split == self.split)

    @cached_property
    def left_out(self) -> set[str]:
        """The flagged items and the rest of their quartets, without which the proof is gone."""
        items = super()._each_item if self.without else tuple
        quartets = {item.quartet_id for item in items() if item.id in self.without} - {None}
        return {*self.without, *(item.id for item in items() if item.quartet_id in quartets)}

    def _is_kept(self, item: Item) -> bool:
        is_flagged = item.id in self.left_out or item.probe_of in self.left_out
        return not is_flagged and self.split in (None, item.split)

    @cached_property
    def _broken_links(self) -> set[tuple[str, str]]:
        kept = filter(self._is_kept, super()._each_item())
        sizes = Counter((link, getattr(item, link)) for item in kept for link in _LINKS)
        return {
            (link, name) for (link, name), size in sizes.items() if name and size != _LINKS[link]
        }

    def _as_exported(self, item: Item) -> Item:
        broken = [link for link in _LINKS if (link, getattr(item, link)) in self._broken_links]
        changes: dict[str, object] = dict.fromkeys(broken)
        if self.conditions.is_spoken:
            changes["audio"] = self._audio_of(item)
        return as_written(item.model_copy(update=changes) if changes else item, self.conditions.ask)

    def _each_item(self) -> Iterator[Item]:
        return map(self._as_exported, filter(self._is_kept, super()._each_item()))

    def _with_items(self) -> Iterator[tuple[list[Annotation], list[Item]]]:
        for versions, items in super()._with_items():
            if {*(scene.split for scene in versions), *(item.split for item in items)} - {*SPLITS}:
                raise ScenescapeError(f"{versions[0].scene_id} is in none of the splits {SPLITS}")
            yield versions, [self._as_exported(item) for item in items if self._is_kept(item)]
