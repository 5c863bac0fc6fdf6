"""The cues of a script: lines, sounds, beds and pauses."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from scenescape.common.values import (
    MAX_SCENE_S,
    Decibels,
    Distance,
    Frozen,
    Name,
    Point,
    Seconds,
    Text,
)

PLACEMENTS = {"at_s", "after", "during", "on"}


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
    """The name of a span of time. Cues that share it all take as long as the longest of them."""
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
