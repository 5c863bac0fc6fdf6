"""Where a scene takes place, who speaks in it, and how they take turns."""

import math
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from scenescape.common.values import (
    MAX_SCENE_S,
    Decibels,
    Distance,
    Documented,
    Name,
    Point,
    Seconds,
    WallLength,
)
from scenescape.format.annotation import Via, Where

WALLS = ("west", "east", "south", "north", "floor", "ceiling")


class Room(Documented):
    """A shoebox. Give `rt60`, `materials` or both; with both, materials only colour the decay."""

    dimensions: tuple[WallLength, WallLength, WallLength]
    """Metres along x (ahead of the microphone), y (to its left) and z (up)."""
    rt60: Annotated[float, Field(le=10)] | None = None
    """Seconds."""
    materials: str | dict[str, str] | None = None
    """A pyroomacoustics material, or one each for `walls`, `floor`, `ceiling` or a named wall."""

    @model_validator(mode="after")
    def _can_decay_as_asked(self) -> Self:
        x, y, z = self.dimensions
        floor = max(0.05, 0.161 * x * y * z / (2 * (x * y + y * z + x * z)))
        if self.rt60 is None and self.materials is None:
            raise ValueError("a room needs rt60 or materials")
        if self.rt60 is not None and self.rt60 < floor - 1e-9:
            size = " × ".join(f"{side:.3g}" for side in self.dimensions)
            raise ValueError(
                f"rt60={self.rt60:g} is below the floor of {math.ceil(floor * 1000) / 1000:g} s "
                f"for a room of {size} m (the larger of 0.05 and 0.161·V/S)"
            )
        return self


class Speaker(Documented):
    """Someone who talks. What is left out is drawn."""

    id: Name
    role: str = "speaker"
    voice: str | None = None
    language: str | None = None
    """Such as `de` or `en-GB`. It picks the voice, and how numbers are read."""
    via: Via | None = None
    """`phone`, `loudspeaker`, `tv` or `radio`, if their lines come through a device."""
    position: Point | None = None
    distance_m: Distance | None = None
    level_db: Decibels = 0.0
    where: Where | None = None
    """`next_room` or `far`, which makes their lines quieter and duller."""
    side: Literal["left", "right"] | None = None
    """Of the listener."""
    called: Annotated[str, Field(min_length=1)] | None = None
    """How a quartet's questions name this speaker, in place of "the first speaker"."""


class Life(Documented):
    """Sounds that come by themselves, under the talk, and decide nothing."""

    labels: tuple[str, ...] = Field(min_length=1)
    """Each time, one of them is drawn."""
    per_minute: Annotated[float, Field(gt=0, le=120)] = 6.0
    level_db: Decibels = -12.0
    """Relative to speech."""
    max_s: Annotated[float, Field(ge=0.05, le=60)] = 2.5
    where: Where | None = None


class Timing(Documented):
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
