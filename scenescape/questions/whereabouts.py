"""Where in a recording an item's evidence lies."""

from collections.abc import Iterable
from itertools import accumulate

from scenescape.format.annotation import Annotation


def whereabouts(spans: Iterable[tuple[int, int]], scene: Annotation) -> dict[str, float]:
    """The fields of an item whose evidence has these spans of samples."""
    starts, ends = zip(*sorted(spans))
    reached = list(accumulate(ends, max))
    samples = {
        "evidence_start_s": starts[0],
        "evidence_end_s": reached[-1],
        "evidence_distance_s": max([0, *(start - end for start, end in zip(starts[1:], reached))]),
        "evidence_to_end_s": scene.num_samples - starts[0],
    }
    return {name: round(count / scene.sample_rate, 1) for name, count in samples.items()}
