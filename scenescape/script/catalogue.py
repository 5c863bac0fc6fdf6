"""What sound labels are called, and which of them a listener could confuse."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from scenescape.format.annotation import LabelNotes

NOTHING = "nothing"
"""Stands for no sound where a recipe expects a label."""
_NUMBERING = re.compile(r"^(?:0\d*[\s._-]+|\d{3,}[\s._-]+|\d+\s*[-.)]\s+)(?=[^\W\d_])")
"""As in the folder `001 - Dog bark`."""


@lru_cache(maxsize=10_000)
def label_key(label: str) -> str:
    """What is the same for labels that differ only in letter case, spaces or numbering."""
    return re.sub(r"[\s_]+", "_", _NUMBERING.sub("", label.strip())).casefold()


def _plain_name(label: str) -> str:
    bare = _NUMBERING.sub("", label).replace("_", " ")
    return bare[:1].lower() + bare[1:] if bare != label.replace("_", " ") else bare


@dataclass(frozen=True)
class SoundCatalogue:
    """All that a recipe or a question needs to know about sounds, without their clips.

    It holds labels as `label_key` gives them, and its methods take them in any form.
    """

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

    def with_notes(self, notes: Mapping[str, LabelNotes]) -> "SoundCatalogue":
        """With what users' manifests say. Their names come first; the rest is added."""
        if not notes:
            return self
        names, contents = dict(self.spoken_names), dict(self.bed_contents)
        alikes = list(self.sound_alikes)
        for label, own in notes.items():
            if own.names:
                names[label] = own.names
            alikes += [(label, label_key(other)) for other in own.sounds_like]
            contents[label] = [*contents.get(label, ()), *map(label_key, own.may_contain)]
        return replace(self, spoken_names=names, sound_alikes=alikes, bed_contents=contents)

    def has(self, label: str) -> bool:
        return label_key(label) in self.available

    def names(self, label: str) -> list[str]:
        return list(self.spoken_names.get(label_key(label)) or [_plain_name(label)])

    def describe(self, label: str) -> str:
        return self.names(label)[0]

    @cached_property
    def _alike_pairs(self) -> frozenset[tuple[str, str]]:
        return frozenset((a, b) for group in self.sound_alikes for a in group for b in group)

    def are_alike(self, one: str, other: str) -> bool:
        """A label is like itself too."""
        pair = label_key(one), label_key(other)
        return pair[0] == pair[1] or pair in self._alike_pairs

    def may_contain(self, bed: str, label: str) -> bool:
        return label_key(label) in self.bed_contents.get(label_key(bed), ())

    def clash(self, one: str, other: str) -> bool:
        """Whether having both in one scene would leave a listener unsure."""
        is_contained = self.may_contain(one, other) or self.may_contain(other, one)
        return is_contained or self.are_alike(one, other)
