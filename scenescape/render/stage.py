"""Where the microphone and the sources stand.

Places are drawn in the script's own room and then stretched to the room that the options ask
for, so a sweep over dimensions keeps them as fractions of the room.
"""

import math
from dataclasses import dataclass

import numpy as np

from scenescape.acoustics.mics import capsules, distances, in_room, make_mic, seen_from
from scenescape.acoustics.simulated import image_order
from scenescape.acoustics.walls import walls_of
from scenescape.common.errors import ScenescapeError
from scenescape.common.notices import notify
from scenescape.common.streams import Rng, pick, stream
from scenescape.common.values import Array, Point, as_point
from scenescape.design.design import Design
from scenescape.format.annotation import Mic, RoomRecord
from scenescape.options import MicOptions
from scenescape.render.directions import Viewpoint, check_directions
from scenescape.render.resources import Resources
from scenescape.script.cues import Sound
from scenescape.script.setting import Room, Speaker

MIN_DISTANCE_M = 0.1
_WALL_MARGIN_M = 0.3
_FAR_M = (25, 45)
SIDE_DEG = (60, 100)
"""The azimuths that count as on the left."""
_SIDE_MARGIN_M = 0.1
_PLAIN_MIC = MicOptions()


def _check_inside(what: str, position: Array | Point, dimensions: Point | None) -> None:
    """Refuse a position that is outside a room of these dimensions or, with None, under ground."""
    if dimensions is None:
        problem = position[2] <= 0 and "is not above the ground"
    else:
        is_inside = all(0 < value < side for value, side in zip(position, dimensions))
        problem = not is_inside and f"is outside the room of {list(dimensions)} m"
    if problem:
        raise ScenescapeError(f"{what} at {list(as_point(np.array(position)))} {problem}")


def _room(own: Room, resources: Resources, seed: int) -> RoomRecord:
    """The script's room as the options change it, or one of the measured rooms in its place."""
    if resources.rooms:
        files = pick(stream(seed, "measured room"), resources.rooms.rooms)
        return RoomRecord(dimensions=None, rt60=None, method="measured", irs=files)
    asked = resources.options.room
    changes = asked.model_dump(include={"rt60", "dimensions", "materials"}, exclude_none=True)
    if asked.materials and not asked.rt60:
        changes["rt60"] = None
    room = RoomRecord(**dict(Room.parse(dict(own) | changes, "room")), method=asked.method)
    walls_of(room)  # Refuses unknown materials.
    if room.method == "image":
        image_order(room)  # Refuses a decay that would not fit in memory.
    return room


@dataclass(frozen=True)
class Stage:
    """A scene's room and microphone, which gives each source its place."""

    room: RoomRecord | None
    mic: Mic
    seed: int
    own_dimensions: Point | None
    """Of the script's own room, before the options change it. None outdoors."""
    own_mic: Array
    """The microphone's place in the script's own room."""
    stretch: Array
    """By axis, the factor from the script's own room to the one that is rendered."""
    as_written: Viewpoint
    """The microphone as the script places and turns it, in the script's own room."""

    def _doorway(self, turn: float, rise: float) -> Array:
        """The place by a wall from which a source outside the room is heard, in a direction."""
        assert self.own_dimensions is not None
        beyond = self.own_mic + (1000 * math.cos(turn), 1000 * math.sin(turn), rise)
        return np.clip(beyond, _WALL_MARGIN_M, np.array(self.own_dimensions) - _WALL_MARGIN_M)

    def _reach(self, who: Speaker | Sound, rng: Rng) -> tuple[float, float]:
        """Draw how far a source is from the microphone along the ground, and how far above it."""
        if isinstance(who, Sound):
            reach, height = (1.5, 3.5) if self.own_dimensions else (4, 15), rng.uniform(0.5, 1.8)
        elif who.via == "loudspeaker":
            reach, height = (1.8, 2.6) if self.own_dimensions else (5, 10), rng.uniform(2.0, 2.3)
        elif who.via in ("tv", "radio"):
            reach, height = (2.2, 3.0), rng.uniform(0.8, 1.1)
        elif who.via == "phone":
            reach, height = (0.4, 0.6), rng.uniform(1.1, 1.4)
        else:
            reach, height = (0.7, 1.2), rng.uniform(1.2, 1.7)
        if who.where == "far" and not self.own_dimensions:
            reach = _FAR_M
        distance = who.distance_m or rng.uniform(*reach)
        rise = float(np.clip(height - self.own_mic[2], -0.7 * distance, 0.7 * distance))
        return math.sqrt(distance**2 - rise**2), rise

    def _draw(self, who: Speaker | Sound) -> Array:
        """Draw a place in the script's own room for a source that has no position."""
        rng = stream(self.seed, "place", type(who).__name__, who.id)
        across, rise = self._reach(who, rng)
        if who.where and self.own_dimensions and not who.distance_m:
            return self._doorway(rng.uniform(0, 2 * math.pi), rise)
        for turn in rng.uniform(0, 2 * math.pi, 64):
            place = self.own_mic + (across * math.cos(turn), across * math.sin(turn), rise)
            if self.own_dimensions is None:
                return place
            inside = np.clip(place, _WALL_MARGIN_M, np.array(self.own_dimensions) - _WALL_MARGIN_M)
            if (inside == place).all():
                return place
        if who.distance_m:
            raise ScenescapeError(f"{who.id!r} does not fit in the room at {who.distance_m:g} m")
        return inside

    def on_the_left(self, who: Speaker | Sound) -> Array:
        """Draw a place on the microphone's left whose mirror image is in the room too.

        The place is relative to the microphone: x ahead, y to its left and z up.
        """
        if who.position is not None:
            raise ScenescapeError(f"{who.id!r} has both a position and a side: give one")
        rng = stream(self.seed, "place", type(who).__name__, who.id)
        across, rise = self._reach(who, rng)
        turn = math.radians(rng.uniform(*SIDE_DEG))
        seen = np.array([across * math.cos(turn), across * math.sin(turn), rise])
        while self.room and self.room.dimensions:
            both = in_room(self.mic, np.array([seen, seen * (1, -1, 1)]))
            if (both > _SIDE_MARGIN_M).all() and (
                both < np.subtract(self.room.dimensions, _SIDE_MARGIN_M)
            ).all():
                break
            seen *= 0.95
            if who.distance_m or np.linalg.norm(seen) < _WALL_MARGIN_M:
                raise ScenescapeError(
                    f"the room has no space for {who.id!r} on both sides of the microphone"
                )
        if self._is_too_near(in_room(self.mic, seen)):
            raise ScenescapeError(f"{who.id!r} is within {MIN_DISTANCE_M} m of the microphone")
        return seen

    def _is_too_near(self, position: Array) -> bool:
        nearest = distances(self.mic, position[None]).min()
        return bool(nearest < MIN_DISTANCE_M - 1e-5)  # Places are rounded to a micrometre.

    def place(self, who: Speaker | Sound) -> Point:
        """A still source's position in the rendered room: the one that it gives, or a drawn one."""
        own = self._draw(who) if who.position is None else np.array(who.position)
        _check_inside(repr(who.id), own, self.own_dimensions)
        position = own * self.stretch
        if self._is_too_near(position):
            if who.position is not None:
                raise ScenescapeError(f"{who.id!r} is within {MIN_DISTANCE_M} m of the microphone")
            notify(f"{who.id!r} is moved out to {MIN_DISTANCE_M} m from the nearest capsule.")
        while self._is_too_near(position):
            position = self.mic.position + 1.02 * (position - self.mic.position)
        return as_point(position)


def set_stage(design: Design, resources: Resources, seed: int) -> Stage:
    """Choose the scene's room, and put the microphone in it."""
    setting, rng = design.setting, stream(seed, "mic")
    own, room, stretch = None, None, np.ones(3)
    place = np.array([0.0, 0.0, 1.5])
    if setting.room:
        own, room = setting.room.dimensions, _room(setting.room, resources, seed)
        stretch = np.divide(room.dimensions or own, own)
        place = np.array(own) * rng.uniform(0.38, 0.62, 3)
        place[2] = min(rng.uniform(1.1, 1.3), 0.45 * own[2])
    if setting.mic_position:
        place = np.array(setting.mic_position)
    mic = make_mic(resources.options.mic, as_point(place * stretch), setting.mic_facing_deg)
    own_mic = make_mic(_PLAIN_MIC, as_point(place), setting.mic_facing_deg)
    written = Viewpoint(own_mic, np.ones(3))
    check_directions(design, written, Viewpoint(mic, stretch), is_measured=bool(resources.rooms))
    for capsule in capsules(mic):
        _check_inside("the microphone", capsule, (room and room.dimensions) or own)
    return Stage(room, mic, seed, own, place, stretch, written)


def bearing(position: Point, mic: Mic) -> dict[str, float]:
    """A position's azimuth, elevation and distance from the microphone, as annotation fields.

    Azimuth runs anticlockwise from straight ahead, and elevation up from the horizontal.
    """
    x, y, z = seen_from(mic, np.array(position)).tolist()
    return {
        "azimuth_deg": round(math.degrees(math.atan2(y, x)), 2),
        "elevation_deg": round(math.degrees(math.atan2(z, math.hypot(x, y))), 2),
        "distance_m": round(math.hypot(x, y, z), 4),
    }
