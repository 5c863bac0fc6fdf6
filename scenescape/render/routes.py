"""From a cue's `side` and `path` to the places that its source is at."""

import math
from typing import Any

import numpy as np

from scenescape.acoustics.mics import capsules, in_room, is_symmetric
from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import stream
from scenescape.common.values import Array, Point, as_point
from scenescape.format.annotation import Side
from scenescape.render.stage import MIN_DISTANCE_M, SIDE_DEG, Stage
from scenescape.script.cues import CROSSINGS, Arc, Line, Sound
from scenescape.script.setting import Speaker

WALK_M_S, DRIVE_M_S = 1.5, 8.0
MAX_SPEED_M_S = 100
_CORNER_POINTS = 200
"""A path with corners is stored as this many evenly spaced places."""


_ENDS = {"nears": (1, 0), "recedes": (0, 1), "passes": (-0.5, 0.5)}
"""Where each named path begins and ends, as shares of its length from the closest point.

A source nears from where it would recede to, so that its direction tells nothing.
"""


def _measures(
    cue: Line | Sound, stage: Stage, seconds: float, is_vehicle: bool
) -> tuple[float, float, float]:
    """Draw the shape of a named path: its direction as a share of a full turn, how close it comes
    to the microphone, and its length. The last two are in metres."""
    rng = stream(stage.seed, "path", cue.id)
    turn, gap_m = rng.random(), rng.uniform(*((3, 4) if is_vehicle else (0.9, 1.2)))
    return turn, gap_m, seconds * (cue.speed_m_s or (DRIVE_M_S if is_vehicle else WALK_M_S))


def _heading(radians: float) -> Array:
    return np.array([math.cos(radians), math.sin(radians), 0])


def _named(cue: Line | Sound, stage: Stage, seconds: float, is_vehicle: bool) -> Array:
    """The two ends of a path such as `nears`: a straight line past the microphone, as long as the
    source walks or drives in `seconds`.

    They are in the room that the script gives, before any option resizes it. Indoors the
    line may run on beyond the walls.
    """
    turn, gap_m, metres = _measures(cue, stage, seconds, is_vehicle)
    aside, along = _heading(2 * math.pi * turn), _heading(2 * math.pi * (turn + 1 / 4))
    return np.array(
        [stage.own_mic + gap_m * aside + end * metres * along for end in _ENDS[str(cue.path)]]
    )


def _on_the_left(cue: Line | Sound, stage: Stage, seconds: float, is_vehicle: bool) -> Array:
    """The two ends of a named path that begins or stays on the left, relative to the microphone."""
    turn, gap_m, metres = _measures(cue, stage, seconds, is_vehicle)
    if cue.path in CROSSINGS:
        gap_m = max(min(gap_m, metres / 3), 3 * MIN_DISTANCE_M)  # So that both ends are well aside.
        return np.array([[gap_m, metres / 2, 0], [gap_m, -metres / 2, 0]])
    aside = _heading(math.radians(np.interp(turn, (0, 1), SIDE_DEG)))
    along = _heading(0) if cue.path == "passes" else aside
    return np.array([gap_m * aside + end * metres * along for end in _ENDS[str(cue.path)]])


def _arc(arc: Arc) -> Array:
    angles = np.radians(np.linspace(arc.from_deg, arc.to_deg, _CORNER_POINTS))
    return arc.radius_m * np.array([_heading(angle) for angle in angles])


def _evenly_spaced(points: Array, count: int) -> Array:
    travelled = np.cumsum([0, *np.linalg.norm(np.diff(points, axis=0), axis=1)])
    steps = np.linspace(0, travelled[-1], count)
    return np.stack([np.interp(steps, travelled, axis) for axis in points.T], axis=1)


def _closest_m(points: Array, target: Array) -> float:
    starts, legs = points[:-1], np.diff(points, axis=0)
    shares = ((target - starts) * legs).sum(axis=1) / np.maximum((legs**2).sum(axis=1), 1e-12)
    nearest = starts + np.clip(shares, 0, 1)[:, None] * legs
    return float(np.linalg.norm(nearest - target, axis=1).min())


def _checked(points: Array, cue: Line | Sound, stage: Stage, seconds: float) -> tuple[Point, ...]:
    speed = np.linalg.norm(np.diff(points, axis=0), axis=1).sum() / seconds
    if speed > MAX_SPEED_M_S:
        raise ScenescapeError(
            f"{cue.id!r} would move at {speed:.0f} m/s, and the limit is {MAX_SPEED_M_S}: "
            "shorten its path, or give it a longer duration_s"
        )
    if min(_closest_m(points, capsule) for capsule in capsules(stage.mic)) < MIN_DISTANCE_M:
        raise ScenescapeError(f"{cue.id!r} passes within {MIN_DISTANCE_M} m of the microphone")
    if (points[:, 2] <= 0).any():
        raise ScenescapeError(f"the path of {cue.id!r} is not above the ground")
    return tuple(
        map(as_point, points if len(points) == 2 else _evenly_spaced(points, _CORNER_POINTS))
    )


def _placed(seen: Array, is_on_the_right: bool, stage: Stage) -> tuple[Array, Array | None]:
    """Turn places on the microphone's left into places in the room, mirrored if the source is on
    the right.

    The second result keeps the places on the left, if the source is to be heard as their mirror
    image.
    """
    left = in_room(stage.mic, seen)
    if not is_on_the_right:
        return left, None
    return in_room(stage.mic, seen * (1, -1, 1)), left if is_symmetric(stage.mic) else None


def place_of(who: Speaker | Sound, stage: Stage) -> dict[str, Any]:
    """The annotation's fields that say where a still source is: its position, and any side."""
    if who.side is None:
        return {"position": stage.place(who)}
    place, left = _placed(stage.on_the_left(who), who.side == "right", stage)
    mirror_of = None if left is None else (as_point(left),)
    return {"position": as_point(place), "side": who.side, "mirror_of": mirror_of}


def route_of(
    cue: Line | Sound, side: Side | None, stage: Stage, seconds: float, is_vehicle: bool
) -> dict[str, Any]:
    """The annotation's fields that say how a source moves along its cue's path in so many seconds.

    `side` counts only for a path that nears, recedes or passes.
    """
    left, path = None, cue.path
    side = side if isinstance(path, str) and path not in CROSSINGS else None
    if cue.side and not side:
        raise ScenescapeError(
            f"the path of {cue.id!r} says itself which side it is on: give no side"
        )
    if isinstance(path, Arc):
        points = in_room(stage.mic, _arc(path))
    elif not isinstance(path, str):
        points = np.array(path) * stage.stretch
    elif side or path in CROSSINGS:
        seen = _on_the_left(cue, stage, seconds, is_vehicle)
        points, left = _placed(seen, side == "right" or path == "right_to_left", stage)
    else:
        points = _named(cue, stage, seconds, is_vehicle) * stage.stretch
    route = _checked(points, cue, stage, seconds)
    mirror_of = None if left is None else tuple(map(as_point, left))
    return {"route": route, "position": route[0], "side": side, "mirror_of": mirror_of}
