"""A scene as the renderer sees it: its versions, what decides, and how its clips are cut."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from scenescape.common.values import Point
from scenescape.format.annotation import EditKind
from scenescape.format.layers import FactorLayer
from scenescape.format.quartet import Cell, Difference, QuartetCell
from scenescape.script.cues import Cue, Timed
from scenescape.script.setting import Life, Room, Speaker, Timing


@dataclass(frozen=True)
class Setting:
    """What all versions of a scene share besides their cues. The fields are `Script`'s."""

    speakers: tuple[Speaker, ...]
    language: str | None
    room: Room | None
    mic_position: Point | None
    mic_facing_deg: float
    bed_snr_db: float
    timing: Timing
    life: tuple[Life, ...]


@dataclass(frozen=True)
class Part:
    """One place in the order of a scene's cues, with every cue that may fill it."""

    variants: tuple[Cue, ...]
    """The cues that the layout makes room for. Later parts wait for all of them."""
    stand_ins: tuple[Cue, ...] = ()
    """Cues that take the first variant's span of time, or go elsewhere without moving others."""
    decides: bool = False
    """An answer rests on this part: nobody interrupts it, and life keeps quiet for it."""
    is_featured: bool = False
    """This part must be recognised, and not just heard. It gets a clip that is marked as fit to
    decide, the talk waits for it, and it interrupts nobody."""
    may_go_under_speech: bool = False
    """The `overlap` option may move this part."""
    turns_on_voice: bool = False
    """An answer rests on who says this line or how, so life keeps quiet for it and before it."""

    @property
    def id(self) -> str:
        return self.variants[0].id or ""

    @property
    def cues(self) -> tuple[Cue, ...]:
        """The variants, and then the stand-ins."""
        return self.variants + self.stand_ins


@dataclass(frozen=True)
class Cutting:
    """How the clip of a sound is cut, unless its cue says."""

    stretch: Literal["loudest", "liveliest"] = "loudest"
    """Which stretch of a long clip is taken."""
    max_s: float | None = None
    """The most that is taken."""


@dataclass(frozen=True)
class Version:
    """One audio file of a scene."""

    changed: Mapping[str, Cue | None] = field(default_factory=dict)
    """By part, the cue that is played in place of the first variant. None plays nothing."""
    ending: str = ""
    """What follows the original's scene id in this version's, such as `_twin`."""
    edit: EditKind | None = None
    """The kind of change that makes this version from the original. The original has None."""
    edited: tuple[str, ...] = ()
    """The ids of the parts in which this version differs from the original."""
    cell: Cell | None = None
    """Each factor's value in this version, if the scene has factors."""
    differences: tuple[Difference, ...] = ()


@dataclass(frozen=True)
class Surround:
    """The time round a conversation in an episode, in which only its place is heard. All lengths
    are in samples."""

    before: int = 0
    after: int = 0
    fade: int = 0
    """Over which the place comes in and goes out, at both ends and on both sides of the break."""
    break_id: str | None = None
    """The pause in whose middle the scene will be parted, so that time passes there."""


@dataclass(frozen=True)
class Design:
    """A script with its versions worked out, ready to be given voices, clips and times."""

    setting: Setting
    parts: tuple[Part, ...]
    versions: tuple[Version, ...]
    """The original, and then its twins."""
    cutting: Cutting
    named_labels: frozenset[str]
    """The labels that a question names, whether the scene has them or not."""
    annotated: Mapping[str, Any]
    """Fields of the annotation that come straight from the script, such as its facts."""
    layers: Mapping[str, FactorLayer] = field(default_factory=dict)
    """By factor, the layer that the factor changes."""
    told_by_voice: frozenset[str] = frozenset()
    """The speakers whom a listener must know by their voices."""
    surround: Surround = Surround()

    @cached_property
    def _parts_by_id(self) -> dict[str, Part]:
        return {part.id: part for part in self.parts}

    def part_of(self, cue: Cue | Timed) -> Part:
        """The part that a cue fills. A cue from elsewhere, such as life, is a plain part."""
        return self._parts_by_id.get(cue.id or "") or Part(())

    @property
    def cues(self) -> list[Cue]:
        """Every cue that could be played, in any version."""
        return [cue for part in self.parts for cue in part.cues]

    def cues_of(self, version: Version) -> list[Cue]:
        """The cues that one version plays, in the script's order."""
        chosen = (version.changed.get(part.id, part.variants[0]) for part in self.parts)
        return [cue for cue in chosen if cue]

    def annotation_fields(self, version: Version, original_id: str) -> dict[str, Any]:
        """What a version's annotation says that does not depend on how it was rendered."""
        has_twins = version.edit is None
        return {
            **self.annotated,
            "scene_id": original_id + version.ending,
            "twin_of": None if has_twins else original_id,
            "twins": tuple(original_id + twin.ending for twin in self.versions[1:] if has_twins),
            "quartet": version.cell
            and QuartetCell(id=original_id, cell=version.cell, layers=dict(self.layers)),
            "differences": version.differences,
        }
