"""The point in a quartet's script at which time may pass."""

from collections.abc import Sequence

from scenescape.script.cues import Bed, Cue, Sound
from scenescape.script.quartet import Quartet, QuartetError


def _is_tied_across(cue: Cue, is_later: bool, earlier: set[str | None]) -> bool:
    """Whether a cue's time depends on the other half of its script."""
    if isinstance(cue, Bed):
        return False
    if is_later:
        return cue.at_s is not None or (cue.anchor is not None and cue.anchor in earlier)
    return isinstance(cue, Sound) and cue.until is not None and cue.until not in earlier


def check_time_passing(quartet: Quartet, cues: Sequence[Cue]) -> None:
    """Refuse a mark that does not part a script in two halves, each with some of its evidence."""
    marked = [
        at
        for at, cue in enumerate(cues)
        if any(getattr(own, "time_may_pass", False) for own in quartet.variants(cue))
    ]
    if not marked:
        return
    mark, earlier = cues[marked[-1]].id, {cue.id for cue in cues[: marked[0]]}
    if len(marked) > 1:
        raise QuartetError("time may pass at only one point of a scenario", mark)
    if any(factor.layer == "bed" for factor in quartet.factors):
        raise QuartetError("time cannot pass where the bed varies, since both halves have it", mark)
    if not (quartet.varied_ids & earlier and quartet.varied_ids - earlier):
        raise QuartetError("time may pass only between two cues that vary", mark)
    for at, cue in enumerate(cues):
        if any(_is_tied_across(own, at >= marked[0], earlier) for own in quartet.variants(cue)):
            raise QuartetError(
                "this cue is tied to the other side of the point at which time may pass: place or "
                "end it by a cue on its own side",
                cue.id,
            )
