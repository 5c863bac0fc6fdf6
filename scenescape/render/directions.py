"""Refusing versions that differ only in a direction which the microphone cannot tell."""

from itertools import combinations

import numpy as np

from scenescape.acoustics.mics import seen_from, tells_sides
from scenescape.common.errors import ScenescapeError
from scenescape.common.values import Array
from scenescape.format.annotation import Mic
from scenescape.script.cues import Arc, Cue
from scenescape.script.script import Script

_CLEARLY_NEARER, _CLEARLY_ASIDE = 1.4, 0.5
"""A ratio of distances, and a difference between the sines of two azimuths."""
_MOMENTS = np.linspace(0, 1, 21)


def _course(cue: Cue, mic: Mic, stretch: Array) -> Array | None:
    """Its places at even moments, as the microphone has them; None unless the script gives them."""
    given = getattr(cue, "path", None) or getattr(cue, "position", None)
    if isinstance(given, Arc):
        turns = np.radians(given.from_deg + _MOMENTS * (given.to_deg - given.from_deg))
        return given.radius_m * np.stack([np.cos(turns), np.sin(turns), 0 * turns], axis=1)
    if not isinstance(given, tuple):
        return None
    points = seen_from(mic, np.atleast_2d(given) * stretch)
    moments = np.linspace(0, 1, len(points))
    return np.stack([np.interp(_MOMENTS, moments, axis) for axis in points.T], axis=1)


def _takes_two_ears(one: Array, other: Array) -> bool:
    reaches = [np.linalg.norm(course, axis=1) + 1e-6 for course in (one, other)]
    if np.abs(np.log(reaches[0] / reaches[1])).max() >= np.log(_CLEARLY_NEARER):
        return False
    if np.abs(one[:, 1] / reaches[0] - other[:, 1] / reaches[1]).max() < _CLEARLY_ASIDE:
        raise ScenescapeError(
            "two of its versions differ only in a place, and not clearly in distance or in left "
            "and right. A listener cannot be asked front from back: move one of them"
        )
    return True


def check_directions(script: Script, mic: Mic, stretch: Array, is_measured: bool) -> None:
    """`stretch` takes the script's own room to the one that the options ask for."""
    needs_ears = script._turns_on_sides
    for ways in script._moved_cues:
        courses = [course for way in ways if (course := _course(way, mic, stretch)) is not None]
        needs_ears |= any(_takes_two_ears(*pair) for pair in combinations(courses, 2))
    if needs_ears and (is_measured or not tells_sides(mic)):
        raise ScenescapeError(
            "left and right decide its answer, and a mono microphone, an array with no width and "
            "room.irs cannot tell them apart: use mic=binaural, stereo or foa, in a simulated room"
        )
