"""Refusing versions that differ only in a direction which the microphone cannot tell."""

from itertools import combinations

import numpy as np

from scenescape.acoustics.mics import seen_from, tells_sides
from scenescape.common.errors import ScenescapeError
from scenescape.common.values import Array
from scenescape.design.design import Design, Part
from scenescape.format.annotation import Mic
from scenescape.script.cues import Arc, Cue, sideways

_CLEARLY_NEARER, _CLEARLY_ASIDE = 1.4, 0.5
"""A ratio of distances, and a difference between the sines of two azimuths."""
_MOMENTS = np.linspace(0, 1, 21)


def _course(cue: Cue, mic: Mic, stretch: Array) -> Array | None:
    """A cue's places at even moments, seen from the microphone; None if the cue gives none."""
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
    """Whether two courses differ in side and not in distance. Those that differ clearly in neither
    are refused."""
    reaches = [np.linalg.norm(course, axis=1) + 1e-6 for course in (one, other)]
    if np.abs(np.log(reaches[0] / reaches[1])).max() >= np.log(_CLEARLY_NEARER):
        return False
    if np.abs(one[:, 1] / reaches[0] - other[:, 1] / reaches[1]).max() < _CLEARLY_ASIDE:
        raise ScenescapeError(
            "two of its versions differ only in a place, and not clearly in distance or in left "
            "and right. A listener cannot be asked front from back: move one of them"
        )
    return True


def _turns_on_sides(part: Part) -> bool:
    """Whether the part is on the left in one version and on the right in another."""
    return len(set(map(sideways, part.variants)) - {None}) > 1


def _differs_only_in_coordinates(part: Part) -> bool:
    """Whether the part's variants are the same but for a position or a path given in numbers."""
    first, *others = part.variants
    changed = {
        key
        for other in others
        for key, value in vars(other).items()
        if value != getattr(first, key)
    }
    is_named = any(isinstance(getattr(cue, "path", None), str) for cue in part.variants)
    return bool(changed) and changed <= {"position", "path"} and not is_named


def may_need_two_ears(design: Design) -> bool:
    """Whether a source's direction may be all that tells two of the design's versions apart."""
    return any(_turns_on_sides(part) or _differs_only_in_coordinates(part) for part in design.parts)


def check_directions(design: Design, mic: Mic, stretch: Array, is_measured: bool) -> None:
    """Refuse a design whose versions differ in a direction that this microphone cannot tell.

    `stretch` takes the script's own room to the one that the options ask for.
    """
    needs_ears = any(map(_turns_on_sides, design.parts))
    for part in filter(_differs_only_in_coordinates, design.parts):
        given = (_course(cue, mic, stretch) for cue in part.variants)
        courses = [course for course in given if course is not None]
        needs_ears |= any(_takes_two_ears(*pair) for pair in combinations(courses, 2))
    if needs_ears and (is_measured or not tells_sides(mic)):
        raise ScenescapeError(
            "left and right decide its answer, and a mono microphone, an array with no width and "
            "room.irs cannot tell them apart: use mic=binaural, stereo or foa, in a simulated room"
        )
