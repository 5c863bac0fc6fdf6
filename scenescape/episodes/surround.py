"""Giving a short scene's design the time round it that it needs in an episode."""

from dataclasses import replace

from scenescape.common.streams import stream
from scenescape.common.units import to_samples
from scenescape.design.design import Design, Part, Surround
from scenescape.script.cues import END, Cue, Pause, Sound

FADE_S = 2.0
"""For how long one place is faded into the next."""
_BEFORE_S, _AFTER_S = (2.0, 3.5), (3.0, 8.0)
_BREAK = Pause(id="_time_passes", duration_s=2 * (FADE_S + 1.5))


def mark_of(design: Design) -> int | None:
    """The place among a design's parts of the one before which time may pass, if there is one."""
    are_marked = (any(getattr(x, "time_may_pass", False) for x in own.cues) for own in design.parts)
    return next((at for at, is_marked in enumerate(are_marked) if is_marked), None)


def _fading_with_its_place(cue: Cue) -> Cue:
    """A sound that goes on to the end must not be heard to stop."""
    goes_on = isinstance(cue, Sound) and cue.until == END
    return cue.model_copy(update={"fade_s": FADE_S}) if goes_on else cue


def surrounded(design: Design, seed: int, rate: int, is_parted: bool) -> Design:
    """The design with its place heard before and after the talk. If `is_parted`, and time may pass
    in it, it also has a break there."""
    rng, faded = stream(seed, "surround"), {id(x): _fading_with_its_place(x) for x in design.cues}
    before, after = (to_samples(rng.uniform(*span), rate) for span in (_BEFORE_S, _AFTER_S))
    parts = [
        replace(own, variants=tuple(faded[id(cue)] for cue in own.variants)) for own in design.parts
    ]
    versions = tuple(
        replace(own, changed={name: cue and faded[id(cue)] for name, cue in own.changed.items()})
        for own in design.versions
    )
    mark = mark_of(design) if is_parted else None
    if mark is not None:
        parts.insert(mark, Part((_BREAK,)))
    break_id = None if mark is None else _BREAK.id
    surround = Surround(before, after, to_samples(FADE_S, rate), break_id)
    return replace(design, parts=tuple(parts), versions=versions, surround=surround)


def lengthened(design: Design, samples: int) -> Design:
    """The design with so much more of its place heard after the talk."""
    return replace(design, surround=replace(design.surround, after=design.surround.after + samples))
