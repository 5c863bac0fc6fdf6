"""A script: who says what and which sounds come, in order, with no absolute times yet."""

import math
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from scenescape.common.errors import hint, unknown
from scenescape.common.values import Frozen, Point, Text

MAX_SCENE_S = 3600.0
MAX_CUES = 5000
WALLS = ("west", "east", "south", "north", "floor", "ceiling")
PLACEMENTS = {"at_s", "after", "during", "on"}

Name = Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$", max_length=80)]
"""Safe as a file name on every system."""
Seconds = Annotated[float, Field(ge=0, le=MAX_SCENE_S)]
Decibels = Annotated[float, Field(ge=-80, le=80)]
Distance = Annotated[float, Field(ge=0.1, le=150)]
Side = Annotated[float, Field(ge=1, le=200)]
EditKind = Literal[
    "swap_event", "remove_event", "add_event", "move_event", "swap_bed", "change_entity"
]


class Room(Frozen):
    """A shoebox. Give `rt60`, `materials` or both; with both, materials only colour the decay."""

    dimensions: tuple[Side, Side, Side]
    """Metres along x (ahead of the microphone), y (to its left) and z (up)."""
    rt60: Annotated[float, Field(le=10)] | None = None
    """Seconds."""
    materials: str | dict[str, str] | None = None
    """A pyroomacoustics material, or one each for `walls`, `floor`, `ceiling` or a named wall."""

    @model_validator(mode="after")
    def _can_decay_as_asked(self) -> Self:
        x, y, z = self.dimensions
        floor = max(0.15, 0.161 * x * y * z / (2 * (x * y + y * z + x * z)))
        if self.rt60 is None and self.materials is None:
            raise ValueError("a room needs rt60 or materials")
        if self.rt60 is not None and self.rt60 < floor - 1e-9:
            size = " × ".join(f"{side:.3g}" for side in self.dimensions)
            raise ValueError(
                f"rt60={self.rt60:g} is below the floor of {math.ceil(floor * 1000) / 1000:g} s "
                f"for a room of {size} m (the larger of 0.15 and 0.161·V/S)"
            )
        return self


class Speaker(Frozen):
    """Someone who talks. What is left out is drawn."""

    id: Name
    role: str = "speaker"
    voice: str | None = None
    via: Literal["phone", "loudspeaker"] | None = None
    position: Point | None = None
    distance_m: Distance | None = None
    level_db: Decibels = 0.0


class Bed(Frozen):
    """Background or music that lasts the whole scene and bypasses the room."""

    label: str
    id: Name | None = None
    level_db: Decibels = 0.0
    """Relative to the level that `bed_snr_db` sets."""
    muffled: bool | None = None
    """As through a wall. By default, weather is muffled in a room."""


class Timed(Frozen):
    """A cue on the timeline. With no placement, it follows the talk so far after a pause."""

    id: Name | None = None
    at_s: Seconds | None = None
    after: str | None = None
    during: str | None = None
    on: tuple[str, str] | None = None
    """A line's id and a word in it."""
    offset_s: Annotated[float, Field(ge=-MAX_SCENE_S, le=MAX_SCENE_S)] | None = None
    """Replaces the drawn pause. Negative, it overlaps the cue before by so much."""
    slot: str | None = None
    """Cues that share a slot name all take as long as the longest of them."""
    align: Literal["start", "end"] = "start"
    """Where the cue sits in a slot that is longer than it."""

    @property
    def anchor(self) -> str | None:
        return self.after or self.during or (self.on[0] if self.on else None)

    @model_validator(mode="after")
    def _has_one_placement(self) -> Self:
        if sum(x is not None for x in (self.at_s, self.after, self.during, self.on)) > 1:
            raise ValueError("give only one of at_s, after, during and on")
        return self


class Line(Timed):
    """A turn of speech."""

    speaker: str
    text: str
    entities: dict[str, str] = Field(default_factory=dict)
    """Stretches of `text`, each with its kind: `{"Maya": "person"}`."""
    level_db: Decibels = 0.0
    audio: Text | None = None
    """A recording of `text`, used in place of synthesis."""
    word_times_s: tuple[tuple[float, float], ...] | None = None
    """The recording's start and end of each word. Without them it is force-aligned."""


class Sound(Timed):
    """A sound event."""

    label: str | None
    """None keeps the cue's place and plays nothing."""
    level_db: Decibels = 0.0
    """Relative to speech."""
    max_s: Annotated[float, Field(ge=0.05, le=MAX_SCENE_S)] | None = None
    """A longer clip gives its loudest stretch of this length."""
    position: Point | None = None
    distance_m: Distance | None = None
    muffled: bool | None = None


class Pause(Timed):
    """Time kept free. Other cues can be placed `during` it."""

    duration_s: Seconds = 0.0


Cue = Line | Sound | Bed | Pause


class Option(Frozen):
    """One way that a fact could turn out. Each family's module says which fields it reads."""

    answer: str | None = None
    sound: str | None = None
    """A label, or `nothing`."""
    line: str | None = None
    about: str | None = None
    role: str | None = None


class Fact(Frozen):
    """What some cues mean. It never holds the answer, which is read off the rendered scene."""

    family: str
    heard: tuple[str, ...] = ()
    """Ids of the sounds or beds that decide it."""
    lines: tuple[str, ...] = ()
    """Ids of the lines that it rests on."""
    options: tuple[Option, ...] = ()
    side: Literal["before", "after"] = "before"
    """Where the line asked about lies, relative to the sound."""
    ask: tuple[str, ...] = ()
    """Wordings of the question, in place of the family's own."""


class Timing(Frozen):
    """Turn-taking, and limits on length and overlap."""

    pause_s: Annotated[float, Field(gt=0, le=60)] = 0.3
    """The median pause between cues; pauses are log-normal."""
    overlap_chance: Annotated[float, Field(ge=0, le=1)] = 0.25
    """How often a turn starts before the last has ended, unless a question rests on either."""
    max_overlap_s: Seconds = 0.2
    max_simultaneous: Annotated[int, Field(ge=1)] | None = None
    duration_s: Annotated[float, Field(gt=0, le=MAX_SCENE_S)] | None = None
    """A fixed length. By default the scene ends just after its last cue."""
    max_duration_s: Seconds = MAX_SCENE_S


class Script(Frozen):
    """Everything about a scene but its voices, clips and times. No room means outdoors."""

    cues: tuple[Cue, ...] = Field(min_length=1, max_length=MAX_CUES)
    speakers: tuple[Speaker, ...] = ()
    """Those that need a role, voice or place; any other name in a line gets the defaults."""
    room: Room | None = None
    mic_position: Point | None = None
    bed_snr_db: Decibels = 15.0
    timing: Timing = Timing()
    facts: tuple[Fact, ...] = ()
    scenario: str = "default"
    twins: tuple[Cue, ...] = ()
    """Each replaces the cue of its id, and makes one twin."""
    alternatives: tuple[Cue, ...] = ()
    """What else a cue might have been. Its slot fits them all, so no pause gives it away."""

    def with_twin(self, cue: str, /, **changes: Any) -> Self:
        """Add a twin in which one cue differs: in `label` (None removes), `text` or placement."""
        cues = {c.id: c for c in self.cues if c.id}
        if cue not in cues:
            raise unknown("cue", cue, cues)
        if PLACEMENTS & changes.keys():
            changes = dict.fromkeys(PLACEMENTS) | changes
        return self.replace(twins=(*self.twins, cues[cue].replace(**changes)))

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        seen: dict[str, Cue] = {}
        for cue in self.cues:
            for version in (cue, *(c for c in self.twins if cue.id and c.id == cue.id)):
                _check_anchor(version, seen)
            if cue.id in seen:
                raise ValueError(f"two cues have the id {cue.id!r}")
            if cue.id:
                seen[cue.id] = cue
        named = [cue.id or "" for cue in self.twins + self.alternatives]
        for fact in self.facts:
            named += [*fact.heard, *fact.lines]
            named += [name for o in fact.options for name in (o.line, o.about) if name]
        for name in named:
            if name not in seen:
                raise ValueError(f"no cue has the id {name!r}. {hint(name, seen)}")
        for twin in self.twins:
            edit_kind(seen[twin.id or ""], twin)
        if len({speaker.id for speaker in self.speakers}) < len(self.speakers):
            raise ValueError("two speakers have the same id")
        return self


def _check_anchor(cue: Cue, earlier: dict[str, Cue]) -> None:
    if isinstance(cue, Bed) or cue.anchor is None:
        return
    timed = [name for name, other in earlier.items() if not isinstance(other, Bed)]
    if cue.anchor not in timed:
        raise ValueError(f"{cue.anchor!r} is not an earlier cue. {hint(cue.anchor, timed)}")
    if cue.on and not isinstance(earlier[cue.anchor], Line):
        raise ValueError(f"'on' needs a line, and {cue.anchor!r} is not one")


def edit_kind(original: Cue, twin: Cue) -> EditKind:
    """Name the one edit that turns a cue into its twin."""
    changed = {key for key, value in original if getattr(twin, key, None) != value}
    if type(original) is type(twin) and changed:
        if isinstance(twin, Bed) and changed == {"label"}:
            return "swap_bed"
        if isinstance(twin, Line) and changed - {"entities", "audio", "word_times_s"} == {"text"}:
            if twin.audio and "audio" not in changed:
                raise ValueError(f"a twin that changes the text of {twin.id!r} needs its own audio")
            return "change_entity"
        if isinstance(twin, Sound) and isinstance(original, Sound):
            if changed == {"label"} and None in (original.label, twin.label):
                return "remove_event" if twin.label is None else "add_event"
            if changed == {"label"}:
                return "swap_event"
            if twin.label and changed <= PLACEMENTS | {"offset_s"}:
                return "move_event"
    raise ValueError(
        f"a twin of {original.id!r} must change a sound's label or placement, a bed's label or a "
        f"line's text; this one changes {', '.join(sorted(changed)) or 'nothing'}"
    )
