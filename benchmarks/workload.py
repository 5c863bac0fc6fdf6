"""The scene that speed is measured on: a bed, 8 lines by 2 speakers and 4 events in each 30 s."""

import itertools
import time
from collections.abc import Callable
from functools import partial

import numpy as np

import scenescape as ss
from scenescape.common.streams import pick

ROOM = ss.Room(dimensions=(9, 7, 3.2), rt60=0.6)
BEDS = ("rain", "wind", "street")
EVENTS = ("dog", "cow", "rooster", "sheep", "cat", "frog")
LINES = [
    f"{who} {what} {when}."
    for who, what, when in itertools.product(
        ("My sister", "The baker", "Our neighbour", "A stranger"),
        ("left the keys here", "ordered two coffees", "asked about the train"),
        ("this morning", "last night"),
    )
]
SPEAKERS = (
    ss.Speaker(id="a", voice="en_US-ljspeech-medium"),
    ss.Speaker(id="b", voice="en_US-john-medium"),
)


def _script(stretches: int, lines: int, events: int, rng: np.random.Generator) -> ss.Script:
    """So many stretches of 30 s, each with so many lines and events."""
    cues: list[ss.Bed | ss.Line | ss.Sound] = [ss.Bed(label=pick(rng, BEDS))]
    for start in range(0, 30 * stretches, 30):
        for i in range(lines):
            at_s = start + 0.5 + 27.2 / lines * i
            cues.append(ss.Line(speaker="ab"[i % 2], text=pick(rng, LINES), at_s=at_s))
        for _ in range(events):
            cues.append(ss.Sound(label=pick(rng, EVENTS), max_s=3, at_s=start + rng.uniform(0, 26)))
    timing = ss.Timing(duration_s=30 * stretches)
    return ss.Script(cues=tuple(cues), speakers=SPEAKERS, room=ROOM, timing=timing)


def half_minute(rng: np.random.Generator) -> ss.Script:
    return _script(1, 8, 4, rng)


def three_minutes(rng: np.random.Generator) -> ss.Script:
    return _script(6, 5, 5, rng)


def half_hour(rng: np.random.Generator) -> ss.Script:
    return _script(60, 5, 5, rng)


def cpu_s(work: Callable[..., object], *arguments: object, **options: object) -> float:
    start = time.process_time()
    partial(work, *arguments, **options)()
    return time.process_time() - start
