"""Stored items against those that follow from the annotations."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from scenescape.common.errors import excerpt
from scenescape.common.files import sha256
from scenescape.dataset.folder import ITEMS
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation
from scenescape.format.item import Item
from scenescape.questions.derive import derive_items, family_revisions


def _family_of(item: Item) -> str:
    if item.probe_of:
        return "probe"
    return "quartet" if item.varied else item.base_family or item.family


def _in_stored_words(derived: Item, stored: Item) -> Item:
    """The derived item with the stored one's wording. Its answer keeps its place."""
    words = {"question": stored.question, "aliases": stored.aliases, "among": stored.among}
    old, new = stored.choices, derived.choices
    if old and new and len(old) == len(new):
        answer = derived.answer if derived.answer in old else old[new.index(derived.answer)]
        words |= {"choices": old, "answer": answer}
    return derived.model_copy(update=words)


def _first_difference(stored: Item, derived: Item) -> str | None:
    """Only fields that were stored count, since later releases add more."""
    if "subtitles" not in stored.ceilings:  # Releases 1 and 2 had no such ceiling.
        ceilings = {name: own for name, own in derived.ceilings.items() if name != "subtitles"}
        derived = derived.model_copy(update={"ceilings": ceilings})
    fields = ["answer", *(name for name in Item.model_fields if name in stored.model_fields_set)]
    return next((name for name in fields if getattr(stored, name) != getattr(derived, name)), None)


@dataclass
class ItemCheck:
    dataset: Dataset
    gaps: Counter[str]
    """What could not be checked, and how often."""

    @cached_property
    def _is_as_written(self) -> bool:
        return sha256(self.dataset.path / ITEMS) == self.dataset._index.sha256.get(ITEMS)

    @cached_property
    def _revised(self) -> set[str]:
        """The families that ask otherwise today than when the dataset was made."""
        stored = self.dataset._index.revisions
        return {name for name, now in family_revisions().items() if stored.of_family(name) != now}

    def _compare(self, stored: Item, derived: Item) -> Iterator[str]:
        """Unless someone has edited the file, stored items are the truth about their wording."""
        # A quartet's wording is its author's, and is in the annotation.
        if (
            self._is_as_written
            and _family_of(stored) != "quartet"
            and _first_difference(stored, derived)
        ):
            derived = _in_stored_words(derived, stored)
            self.gaps["item(s) keep a wording that has since changed; their keys are checked"] += 1
        if key := _first_difference(stored, derived):
            given, right = (excerpt(getattr(item, key)) for item in (stored, derived))
            yield f"the item {stored.id} has the wrong {key}: {given}, and not {right}"

    def faults(self, versions: Sequence[Annotation], stored: Sequence[Item]) -> Iterator[str]:
        """`versions` are a scene and then its twins, and `stored` the items on any of them."""
        options = self.dataset._options.items
        lacks_code = self.dataset.info["options"]["items"]["families"] and not options.families
        batch = derive_items(versions[0], versions[1:], options)
        derived = {item.id: item for item in batch.items if _family_of(item) not in self._revised}
        for item in stored:
            if lacks_code and _family_of(item) not in family_revisions():
                self.gaps["item(s) of your own families are not checked: pass families="] += 1
            elif _family_of(item) in self._revised:
                release = self.dataset._index.release
                self.gaps[f"item(s) are of a family that has changed: {release} checks them"] += 1
                if not self._is_as_written:
                    yield f"the item {item.id} cannot be checked, and {ITEMS} has been edited"
            elif item.id not in derived:
                yield f"the item {item.id} is repeated, or does not follow from the annotation"
            else:
                yield from self._compare(item, derived.pop(item.id))
        yield from (f"the item {name} is missing from {ITEMS}" for name in derived)
