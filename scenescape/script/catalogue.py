"""What sound labels are called, and which of them a listener could confuse."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

NOTHING = "nothing"
"""Stands for no sound where a recipe expects a label."""


@dataclass(frozen=True)
class SoundCatalogue:
    """All that a recipe or a question needs to know about sounds, without their clips."""

    spoken_names: Mapping[str, Sequence[str]]
    """By label, what a listener would call it. The first name is used in questions."""
    sound_alikes: Sequence[Sequence[str]]
    """Groups of labels that are easily taken for each other."""
    bed_contents: Mapping[str, Sequence[str]]
    """By bed, the sounds that its recordings may contain."""
    weather: Sequence[str]
    """Labels that come from outdoors, and so are muffled in a room."""
    vehicles: Sequence[str] = ()
    """Labels that drive along a path, where others walk."""
    available: frozenset[str] = frozenset()
    """The labels that the run's library has clips for."""

    def names(self, label: str) -> list[str]:
        return list(self.spoken_names.get(label) or [label.replace("_", " ")])

    def describe(self, label: str) -> str:
        return self.names(label)[0]

    def alike(self, label: str) -> frozenset[str]:
        """The label and those that sound like it."""
        return frozenset({label}.union(*(group for group in self.sound_alikes if label in group)))

    def may_contain(self, bed: str, label: str) -> bool:
        return label in self.bed_contents.get(bed, ())

    def clash(self, one: str, other: str) -> bool:
        """Whether having both in one scene would leave a listener unsure."""
        is_contained = self.may_contain(one, other) or self.may_contain(other, one)
        return is_contained or other in self.alike(one)
