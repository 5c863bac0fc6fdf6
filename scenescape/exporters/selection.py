"""The part of a dataset that is exported, and how."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field

from scenescape.common.errors import ScenescapeError, listing, unknown
from scenescape.common.values import Frozen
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


@dataclass(frozen=True)
class Selection(Dataset):
    """An item whose partner is left out loses its `pair_id` or `quartet_id`."""

    destination: Path = Path()
    """Where the export's files will lie in the end."""
    split: str | None = None
    without: Collection[str] = ()
    chat: ChatOptions = field(default_factory=ChatOptions)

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

    def _is_kept(self, item: Item) -> bool:
        is_flagged = item.id in self.without or item.probe_of in self.without
        return not is_flagged and self.split in (None, item.split)

    @cached_property
    def _broken_links(self) -> set[tuple[str, str]]:
        kept = filter(self._is_kept, super()._each_item())
        sizes = Counter((link, getattr(item, link)) for item in kept for link in _LINKS)
        return {
            (link, name) for (link, name), size in sizes.items() if name and size != _LINKS[link]
        }

    def _relinked(self, item: Item) -> Item:
        broken = [link for link in _LINKS if (link, getattr(item, link)) in self._broken_links]
        return item.model_copy(update=dict.fromkeys(broken)) if broken else item

    def _each_item(self) -> Iterator[Item]:
        return map(self._relinked, filter(self._is_kept, super()._each_item()))

    def _with_items(self) -> Iterator[tuple[list[Annotation], list[Item]]]:
        for versions, items in super()._with_items():
            if {*(scene.split for scene in versions), *(item.split for item in items)} - {*SPLITS}:
                raise ScenescapeError(f"{versions[0].scene_id} is in none of the splits {SPLITS}")
            yield versions, [self._relinked(item) for item in items if self._is_kept(item)]
