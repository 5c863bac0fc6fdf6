"""Left and right, where a microphone can tell them by a clear margin. Never front from back."""

import math

from scenescape.acoustics.mics import tells_sides
from scenescape.format.annotation import Annotation, Arrival, PathPoint, Side

_CLEARLY_ASIDE = math.sin(math.radians(30))


def _side_at(point: Arrival | PathPoint) -> Side | None:
    if point.azimuth_deg is None or point.elevation_deg is None:
        return None
    aside = math.sin(math.radians(point.azimuth_deg)) * math.cos(math.radians(point.elevation_deg))
    return None if abs(aside) < _CLEARLY_ASIDE else "left" if aside > 0 else "right"


def sides_of(scene: Annotation, source: Arrival) -> list[Side]:
    """The sides that a source is on, in turn: one if it stays there, and two if it crosses."""
    if not tells_sides(scene.mic):
        return []
    points: tuple[Arrival | PathPoint, ...] = source.path or (source,)
    sides = [side for side in map(_side_at, points) if side]
    if len(sides) < len(points) / 2 and len(set(sides)) == 1:
        return []
    return [side for side, before in zip(sides, [None, *sides]) if side != before]
