"""The cues of a script: lines, sounds, beds and pauses."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from scenescape.common.values import (
    MAX_SCENE_S,
    Decibels,
    Distance,
    Documented,
    Frozen,
    Name,
    Point,
    Seconds,
    Text,
)
from scenescape.format.annotation import Delivery, Side, Via, Where
from scenescape.format.layers import Layer

PLACEMENTS = {"at_s", "after", "during", "on"}
END = "end"
"""In `until`, the end of the scene."""


class Arc(Documented):
    """A path round the listener. Angles run anticlockwise from straight ahead, so 90 is left."""

    from_deg: Annotated[float, Field(ge=-1080, le=1080)]
    to_deg: Annotated[float, Field(ge=-1080, le=1080)]
    radius_m: Distance = 1.5


CROSSINGS = ("left_to_right", "right_to_left")
NamedPath = Literal["nears", "recedes", "passes", "left_to_right", "right_to_left"]
Path = NamedPath | Arc | Annotated[tuple[Point, ...], Field(min_length=2, max_length=1000)]
Speed = Annotated[float, Field(gt=0, le=60)]
Lasting = Annotated[float, Field(ge=0.05, le=MAX_SCENE_S)]


class Bed(Documented):
    """Background or music, which bypasses the room. By default it lasts the whole scene."""

    label: str
    id: Name | None = None
    level_db: Decibels = 0.0
    """Relative to the level that `bed_snr_db` sets."""
    muffled: bool | None = None
    """As through a wall. By default, weather is muffled in a room."""
    where: Where | None = None
    """`next_room` or `far`, which makes it quieter and duller."""
    since: str | None = None
    """The cue at whose start it fades in."""
    until: str | None = None
    """The cue at whose start it fades out."""
    fade_s: Annotated[float, Field(ge=0.01, le=60)] = 1.0
    """Of those fades, which are centred on the cue's start, so that two beds cross."""


class Timed(Documented):
    """A cue on the timeline. With no placement, it follows the talk so far after a pause."""

    id: Name | None = None
    """A name by which other cues and facts can refer to this one."""
    at_s: Seconds | None = None
    """When the cue starts, in seconds from the start of the scene."""
    after: str | None = None
    """The id of an earlier cue that this one follows."""
    during: str | None = None
    """The id of an earlier cue that this one comes within."""
    on: tuple[str, str] | None = None
    """A line's id, and the word in it on which this cue starts."""
    offset_s: Annotated[float, Field(ge=-MAX_SCENE_S, le=MAX_SCENE_S)] | None = None
    """Replaces the drawn pause. Negative, it overlaps the cue before by so much."""
    slot: str | None = None
    """The name of a span of time. Cues that share it all take as long as the longest of them."""
    align: Literal["start", "end"] = "start"
    """Where the cue sits in a slot that is longer than it."""
    time_may_pass: bool = False
    """Before this cue, an episode may put as much other talk as `episode.gap_s` asks for."""

    @property
    def anchor(self) -> str | None:
        return self.after or self.during or (self.on[0] if self.on else None)

    @model_validator(mode="after")
    def _has_one_placement(self) -> Self:
        if sum(x is not None for x in (self.at_s, self.after, self.during, self.on)) > 1:
            raise ValueError("give only one of at_s, after, during and on")
        return self


class Mark(Frozen):
    """Where a slot's value stands in a line's text."""

    start: int
    end: int
    text: str
    entity: str | None = None
    spoken: str | None = None


class Line(Timed):
    """A turn of speech."""

    speaker: str
    """The id of whoever says the line."""
    text: str
    """The words, as they are written."""
    entities: dict[str, str] = Field(default_factory=dict)
    """Stretches of `text`, each with its kind: `{"Maya": "person"}`."""
    spoken: str | dict[str, str] | None = None
    """How the line is said, or how some phrases in it are: `{"St": "Saint"}`."""
    marks: tuple[Mark, ...] = ()
    """Set by a recipe's slots."""
    level_db: Decibels = 0.0
    audio: Text | None = None
    """A recording of `text`, used in place of synthesis."""
    word_times_s: tuple[tuple[float, float], ...] | None = None
    """The recording's start and end of each word. Without them it is force-aligned."""
    cut_after: str | None = None
    """The last word that is spoken. The next speaker breaks in just before it ends."""
    where: Where | None = None
    """`next_room` or `far`, which makes it quieter and duller. By default, the speaker's."""
    path: Path | None = None
    """How the speaker moves during the line: by name, on an arc, or through points in metres."""
    side: Side | None = None
    """The listener's `left` or `right`. By default, the speaker's."""
    speed_m_s: Speed | None = None
    """Along a named path. By default, a walk."""
    delivery: Delivery | None = None
    """How the line is said: in a `whisper`, `rising` or `falling` at its end, `slow` or `fast`."""
    stress: str | None = None
    """A word of `text` that is stressed, as in a correction."""
    via: Via | None = None
    """`phone`, `loudspeaker`, `tv` or `radio`. By default, the speaker's."""

    @model_validator(mode="after")
    def _has_its_stressed_word(self) -> Self:
        if self.stress is not None:
            text = unicodedata.normalize("NFC", self.text)
            count = len(re.findall(phrase_pattern(self.stress), text)) if self.stress.strip() else 0
            if count != 1:
                raise ValueError(
                    f"stress: {self.stress!r} must be in the line once, not {count} times"
                )
        return self


class Sound(Timed):
    """A sound event."""

    label: str | None
    """None keeps the cue's place and plays nothing."""
    level_db: Decibels = 0.0
    """Relative to speech."""
    max_s: Lasting | None = None
    """A longer clip gives its loudest stretch of this length."""
    position: Point | None = None
    distance_m: Distance | None = None
    muffled: bool | None = None
    """Duller, and as loud as before."""
    where: Where | None = None
    """`next_room` or `far`, which makes it quieter and duller."""
    clear_s: Seconds | None = None
    """How long the talk waits for it. Then the talk goes on over whatever is left of it."""
    duration_s: Lasting | None = None
    """It is looped, repeated or cut to last this long."""
    until: str | None = None
    """It goes on until a later cue starts, or until `end`."""
    fade_s: Lasting | None = None
    """It dies away over its last so many seconds."""
    times: Annotated[int, Field(ge=1, le=24)] | None = None
    """So many strokes, each of which is annotated."""
    every_s: Annotated[float, Field(ge=0.2, le=60)] | None = None
    """From one stroke to the next. By default it suits the clip."""
    path: Path | None = None
    """`nears`, `left_to_right` or the like; an arc; or points in metres, passed at one speed."""
    side: Side | None = None
    """The listener's `left` or `right`."""
    speed_m_s: Speed | None = None
    """Along a named path. By default a vehicle drives, and anything else walks."""

    @model_validator(mode="after")
    def _has_one_length_and_place(self) -> Self:
        if sum(x is not None for x in (self.duration_s, self.until, self.times)) > 1:
            raise ValueError("give only one of duration_s, until and times")
        if self.every_s and not self.times:
            raise ValueError("every_s is the time between strokes, so it needs times")
        if self.position and (self.path or self.side):
            raise ValueError(f"give a position or a {'path' if self.path else 'side'}, not both")
        return self


class Pause(Timed):
    """Time kept free. Other cues can be placed `during` it."""

    duration_s: Seconds = 0.0


Cue = Line | Sound | Bed | Pause


def sideways(cue: Cue) -> str | None:
    """The side that a cue is on, or the way that it crosses."""
    if not isinstance(cue, Line | Sound):
        return None
    return str(cue.path) if cue.path in CROSSINGS else cue.side


def layer_of(cue: Cue) -> Layer | None:
    """The layer that a cue sounds in, or None for a pause."""
    layers: dict[type[Cue], Layer] = {Line: "speech", Sound: "events", Bed: "bed"}
    return layers.get(type(cue))


def with_ids(cues: Sequence[Cue]) -> list[Cue]:
    """The cues, with `line1`, `sound1`, `bed1` and so on for those that have no id."""
    taken = {cue.id for cue in cues}
    counts: Counter[str] = Counter()
    named = []
    for cue in cues:
        name, kind = cue.id, type(cue).__name__.lower()
        while name is None or (cue.id is None and name in taken):
            counts[kind] += 1
            name = f"{kind}{counts[kind]}"
        named.append(cue if cue.id else cue.model_copy(update={"id": name}))
    return named


def phrase_pattern(phrase: str) -> str:
    """Finds a phrase among a line's words, in any letter case."""
    return rf"(?i)(?<!\w){re.escape(unicodedata.normalize('NFC', phrase))}(?!\w)"


def changed_fields(one: Cue, other: Cue) -> list[str]:
    """The names of the fields in which two cues of one kind differ."""
    return [key for key, value in vars(one).items() if getattr(other, key) != value]
