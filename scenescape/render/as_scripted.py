"""Recording what a script says of order, sides and distances, and finding where a scene departs
from it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

import numpy as np

from scenescape.acoustics.mics import tells_sides
from scenescape.design.design import Design
from scenescape.format.annotation import Annotation, Arrival, PathPoint, Scripted, Side
from scenescape.render.directions import (
    CLEARLY_NEARER,
    STILL_ASIDE,
    STILL_NEARER,
    deciding_sides,
    placed_by,
    reaches,
    sides_in_turn,
)
from scenescape.render.stage import Stage
from scenescape.script.cues import Cue, Timed

CROSSED_SIDES: dict[object, tuple[Side, ...]] = {
    "left_to_right": ("left", "right"),
    "right_to_left": ("right", "left"),
}


def _featured(cue: Cue | Timed, design: Design, stage: Stage, sides: tuple[Side, ...]) -> Scripted:
    """The side and distance that the script gives a cue on which an answer turns.

    `sides` are those that follow from its coordinates.
    """
    holder, course = placed_by(cue, design), stage.as_written.course(cue, design)
    path = getattr(cue, "path", None)
    side = getattr(cue, "side", None) or getattr(holder, "side", None)
    if path in CROSSED_SIDES:
        sides = CROSSED_SIDES[path]
    elif side and course is None:
        sides = (side,)
    distance_m = None if path else getattr(holder, "distance_m", None)
    if course is not None:
        distance_m = round(float(reaches(course).min()), 3)
    return Scripted(id=cue.id or "", sides=sides, distance_m=distance_m)


def as_scripted(
    design: Design, stage: Stage, orders: Sequence[Sequence[Cue | Timed]]
) -> list[tuple[Scripted, ...]]:
    """Record, for each version, the order of its cues and the side and distance that the script
    gives each deciding one, so that the rendered scene can be checked against them.

    The record is empty if no cue decides an answer.
    """
    if not any(part.is_featured for part in design.parts):
        return [() for _ in orders]
    sides, records = deciding_sides(design, stage.as_written), {}
    for key, cue in {id(cue): cue for cues in orders for cue in cues}.items():
        if design.part_of(cue).is_featured:
            records[key] = _featured(cue, design, stage, sides.get(key, ()))
        else:
            records[key] = Scripted(id=cue.id or "")
    return [tuple(records[id(cue)] for cue in cues) for cues in orders]


def _points(source: Arrival) -> Sequence[Arrival | PathPoint]:
    """The places of a source that has any: all along its path, or the one where it stays."""
    return source.path or ([source] if source.azimuth_deg is not None else [])


def is_on_sides(scene: Annotation, source: Arrival, sides: Sequence[Side]) -> bool:
    """Whether a source is on these sides in turn, as far as the scene's microphone can tell."""
    if not (sides and tells_sides(scene.mic) and (points := _points(source))):
        return True
    turn, rise = np.radians([(p.azimuth_deg or 0, p.elevation_deg or 0) for p in points]).T
    heard = iter(sides_in_turn(np.sin(turn) * np.cos(rise), STILL_ASIDE))
    return all(side in heard for side in sides)


def _departures_in(scene: Annotation) -> Iterator[str]:
    sources = {source.id: source for source in scene.sources + scene.muted}
    if missing := [own.id for own in scene.scripted if own.id not in sources]:
        yield f"{scene.scene_id} lacks {missing[0]}, which its script has"
        return
    for first, then in pairwise(sources[own.id] for own in scene.scripted):
        if then.emitted < first.emitted:
            yield f"in {scene.scene_id}, {then.id} begins before {first.id}, against its script"
    for own in scene.scripted:
        if not is_on_sides(scene, sources[own.id], own.sides):
            sides = " and then the ".join(own.sides)
            yield f"in {scene.scene_id}, {own.id} is not on the {sides}, as its script has it"


def _distances(scene: Annotation) -> dict[str, tuple[float, float]]:
    """By source, how near it comes in the script and in the rendered scene, where both are
    known."""
    scripted = {own.id: own.distance_m for own in scene.scripted}
    return {
        source.id: (written, min(point.distance_m or 0 for point in points))
        for source in scene.sources
        if (written := scripted.get(source.id)) and (points := _points(source))
    }


def departures(versions: Sequence[Annotation]) -> Iterator[str]:
    """In words, each order, side or distance in which a scene's versions depart from its script."""
    for scene in versions:
        yield from _departures_in(scene)
    for one, other in combinations(map(_distances, versions), 2):
        for name in sorted(one.keys() & other.keys()):
            near, far = sorted((one[name], other[name]))
            if far[0] >= CLEARLY_NEARER * near[0] and far[1] < STILL_NEARER * near[1]:
                yield f"{name} is not clearly nearer in the version in which its script has it so"
