"""From a cue's `path` to the places that its source passes through."""

import math

import numpy as np

from scenescape.acoustics.mics import capsules
from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import stream
from scenescape.common.values import Array, Point
from scenescape.render.stage import MIN_DISTANCE_M, Stage, as_point
from scenescape.script.cues import Line, Sound

WALK_M_S, DRIVE_M_S = 1.5, 8.0
MAX_SPEED_M_S = 100
_CORNER_POINTS = 200
"""A path with corners is stored as this many evenly spaced places."""


def _named(cue: Line | Sound, stage: Stage, seconds: float, is_vehicle: bool) -> Array:
    """A straight line past the microphone. Indoors it may run on beyond the walls."""
    rng = stream(stage.seed, "path", cue.id)
    turn, gap_m = rng.uniform(0, 2 * math.pi), rng.uniform(*((3, 4) if is_vehicle else (0.9, 1.2)))
    aside = np.array([math.cos(turn), math.sin(turn), 0])
    along = np.array([-aside[1], aside[0], 0])
    closest = stage.own_mic + gap_m * aside
    metres = seconds * (cue.speed_m_s or (DRIVE_M_S if is_vehicle else WALK_M_S))
    # It nears from the place to which it would recede, so that direction alone tells nothing.
    ends = {"nears": (1, 0), "recedes": (0, 1), "passes": (-0.5, 0.5)}[str(cue.path)]
    return np.array([closest + end * metres * along for end in ends])


def _evenly_spaced(points: Array, count: int) -> Array:
    travelled = np.cumsum([0, *np.linalg.norm(np.diff(points, axis=0), axis=1)])
    steps = np.linspace(0, travelled[-1], count)
    return np.stack([np.interp(steps, travelled, axis) for axis in points.T], axis=1)


def _closest_m(points: Array, target: Array) -> float:
    starts, legs = points[:-1], np.diff(points, axis=0)
    shares = ((target - starts) * legs).sum(axis=1) / np.maximum((legs**2).sum(axis=1), 1e-12)
    nearest = starts + np.clip(shares, 0, 1)[:, None] * legs
    return float(np.linalg.norm(nearest - target, axis=1).min())


def route_of(
    cue: Line | Sound, stage: Stage, seconds: float, is_vehicle: bool
) -> tuple[Point, ...]:
    own = (
        _named(cue, stage, seconds, is_vehicle) if isinstance(cue.path, str) else np.array(cue.path)
    )
    points = own * stage.stretch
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
