"""Refusing a microphone or a room that would lose or change a direction or a distance that
decides."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from scenescape.acoustics.mics import seen_from, tells_sides
from scenescape.common.errors import ScenescapeError
from scenescape.common.notices import notify
from scenescape.common.values import Array
from scenescape.design.design import Design, Part
from scenescape.format.annotation import Mic, Side
from scenescape.script.cues import Arc, Cue, Line, Timed, sideways
from scenescape.script.setting import Speaker

CLEARLY_NEARER, CLEARLY_ASIDE = 1.4, 0.5
"""A ratio of distances, and the sine of an azimuth or a difference between two such sines."""
STILL_NEARER, STILL_ASIDE = 1.15, 0.25
"""What must be left of each, once the options have changed the scene."""
_MOMENTS = np.linspace(0, 1, 21)


@dataclass(frozen=True)
class Viewpoint:
    """A microphone, and how much the options have stretched the script's room along each axis."""

    mic: Mic
    stretch: Array

    def course(self, cue: Cue | Timed, design: Design) -> Array | None:
        """A cue's places at even moments, seen from the microphone; None unless the script gives
        them in numbers."""
        given = getattr(cue, "path", None) or getattr(placed_by(cue, design), "position", None)
        if isinstance(given, Arc):
            turns = np.radians(given.from_deg + _MOMENTS * (given.to_deg - given.from_deg))
            return given.radius_m * np.stack([np.cos(turns), np.sin(turns), 0 * turns], axis=1)
        if not isinstance(given, tuple):
            return None
        points = seen_from(self.mic, np.atleast_2d(given) * self.stretch)
        moments = np.linspace(0, 1, len(points))
        return np.stack([np.interp(_MOMENTS, moments, axis) for axis in points.T], axis=1)


def placed_by(cue: Cue | Timed, design: Design) -> Cue | Timed | Speaker:
    """What holds a cue's position and distance: a line's speaker, or else the cue itself."""
    speakers = design.setting.speakers if isinstance(cue, Line) else ()
    return next((own for own in speakers if own.id == getattr(cue, "speaker", None)), cue)


def reaches(course: Array) -> Array:
    """The distance from the microphone of each place along a source's way."""
    return np.linalg.norm(course, axis=1) + 1e-6


def leftness(course: Array) -> Array:
    """For each place along a source's way, 1 if it is straight to the left, and -1 if to the
    right."""
    return course[:, 1] / reaches(course)


def sides_in_turn(leftnesses: Array, least: float) -> tuple[Side, ...]:
    """The sides that a source is on, one after another, where it is at least so far aside."""
    sides: list[Side] = ["left" if x > 0 else "right" for x in leftnesses if abs(x) >= least]
    return tuple(side for side, before in zip(sides, [None, *sides]) if side != before)


def deciding_sides(design: Design, written: Viewpoint) -> dict[int, tuple[Side, ...]]:
    """By `id(cue)`, the sides (left or right) of each cue that is placed by coordinates and
    whose side differs between a scene's versions."""
    cues = (cue for part in design.parts if part.is_featured for cue in part.variants)
    courses = {id(cue): written.course(cue, design) for cue in cues}
    sides = {
        key: sides_in_turn(leftness(course), CLEARLY_ASIDE)
        for key, course in courses.items()
        if course is not None
    }
    return sides if len(set(sides.values())) > 1 else {}


def _takes_two_ears(one: Array, other: Array) -> bool:
    """Whether the ways of two sources differ in side and not in distance.

    Those that differ clearly in neither are refused.
    """
    if np.abs(np.log(reaches(one) / reaches(other))).max() >= np.log(CLEARLY_NEARER):
        return False
    if np.abs(leftness(one) - leftness(other)).max() < CLEARLY_ASIDE:
        raise ScenescapeError(
            "two of its versions differ only in a place, and not clearly in distance or in left "
            "and right. A listener cannot be asked front from back: move one of them"
        )
    return True


def _turns_on_sides(part: Part) -> bool:
    """Whether a source is on the left in one version of the scene and on the right in another."""
    return len(set(map(sideways, part.variants)) - {None}) > 1


def _changed_fields(part: Part) -> set[str]:
    """The names of the fields in which a cue differs between the versions of a scene."""
    first, *others = (vars(cue) for cue in part.variants)
    return {key for other in others for key, value in other.items() if value != first[key]}


def _differs_only_in_coordinates(part: Part) -> bool:
    """Whether a cue is the same in every version of a scene, but for a position or a path given
    in numbers."""
    is_named = any(isinstance(getattr(cue, "path", None), str) for cue in part.variants)
    return not is_named and set() < _changed_fields(part) <= {"position", "path"}


def may_need_two_ears(design: Design) -> bool:
    """Whether a source's direction may be all that tells two of the design's versions apart."""
    return any(_turns_on_sides(part) or _differs_only_in_coordinates(part) for part in design.parts)


def _check_sides_stay(design: Design, written: Viewpoint, asked: Viewpoint) -> None:
    """Refuse options that move a deciding source off its side, and give notice of any other."""
    deciding = deciding_sides(design, written)
    for cue in design.cues:
        before, after = written.course(cue, design), asked.course(cue, design)
        if before is None or after is None:
            continue
        was, now = leftness(before), leftness(after)
        if not ((np.abs(was) >= CLEARLY_ASIDE) & (np.sign(was) * now < STILL_ASIDE)).any():
            continue
        change = f"mic.facing_deg or room.dimensions moves {cue.id!r} off the side that it is on"
        if id(cue) in deciding:
            raise ScenescapeError(
                f"{change}, which may decide its answer. Leave that option out, or place the "
                "source with side: left or right, which turns with the listener"
            )
        if any(part.decides for part in design.parts):
            notify(f"{change}. A question that rests on that side would get a wrong key.")


def check_directions(
    design: Design, written: Viewpoint, asked: Viewpoint, is_measured: bool
) -> None:
    """Refuse a design whose versions differ in a direction or a distance that the options lose.

    `written` is the script's own microphone and room, and `asked` those that the options give.
    """
    is_changed = written.mic.facing_deg != asked.mic.facing_deg or (asked.stretch != 1).any()
    if is_changed and tells_sides(asked.mic) and not is_measured:
        _check_sides_stay(design, written, asked)
    needs_ears = any(map(_turns_on_sides, design.parts))
    for part in filter(_differs_only_in_coordinates, design.parts):
        given = (asked.course(cue, design) for cue in part.variants)
        courses = [course for course in given if course is not None]
        needs_ears |= any(_takes_two_ears(*pair) for pair in combinations(courses, 2))
    if needs_ears and (is_measured or not tells_sides(asked.mic)):
        raise ScenescapeError(
            "left and right decide its answer, and a mono microphone, an array with no width and "
            "room.irs cannot tell them apart: use mic=binaural, stereo or foa, in a simulated room"
        )
    for part in design.parts if is_measured else ():
        if set() < _changed_fields(part) <= {"position", "distance_m"}:
            raise ScenescapeError(
                f"the distance of {part.id!r} decides its answer, and room.irs has no distances: "
                "use a simulated room, or write where: far"
            )
