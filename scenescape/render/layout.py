"""Finding when each cue starts.

A part keeps a span of time that holds all its variants. Later parts see only that span, so
nothing that a version changes can move another cue.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import Rng, stream
from scenescape.common.units import to_samples
from scenescape.design.design import Design
from scenescape.format.annotation import Spoken
from scenescape.render.takes import CLEAR_S, Take
from scenescape.render.wording import words_of
from scenescape.script.cues import Line, Sound, Timed

_ENTITY_CLEARANCE_S = 0.4
_BREAKING_IN_S = 0.2
"""A speaker who cuts another off starts this long before the cut."""


class DoesNotFit(ScenescapeError):
    """The script breaks its own limit on length or overlap. Another draw may not."""


@dataclass(frozen=True)
class Placed:
    """A cue and its audio, in the span of samples that is kept for them."""

    cue: Timed
    take: Take | None
    start: int
    end: int

    @property
    def emitted(self) -> int:
        """When the cue's audio begins, which is later than its span does if it is aligned to the
        end."""
        is_cut_off = isinstance(self.cue, Line) and self.cue.cut_after
        if self.take and (self.cue.align == "end" or is_cut_off):
            return self.end - len(self.take.dry.samples)
        return self.start

    @property
    def sounding(self) -> tuple[int, int]:
        """When the cue's audio begins and ends, in samples."""
        return self.emitted, self.emitted + (len(self.take.dry.samples) if self.take else 0)


def _names_something(take: Take | None, start: float, end: float) -> bool:
    """Whether a line names an entity between these samples of its take."""
    if take is None or take.dry.utterance is None:
        return False
    spans = take.dry.utterance.spans
    return any(spans[m.first][0] < end and spans[m.last][1] > start for m in take.mentions)


@dataclass
class Layout:
    """The spans of time that a scene's lines, sounds and pauses have been given so far."""

    design: Design
    seed: int
    rate: int
    opening_s: float = 0.0
    """Seconds that are added before the first cue."""
    spans: dict[str, Placed] = field(default_factory=dict)
    """By id, the span that holds all of a part's variants, with the first of them."""
    latest: Placed | None = None
    """The cue that the talk has reached, ending where the talk may go on."""

    def _may_interrupt(self, cue: Timed, take: Take | None) -> bool:
        """Whether a line may start before the last has ended, with no harm to a question."""
        last, clear = self.latest, _ENTITY_CLEARANCE_S * self.rate
        if not (last and isinstance(cue, Line) and isinstance(last.cue, Line)):
            return False
        return not (
            cue.speaker == last.cue.speaker
            or self.design.part_of(last.cue).decides
            or last.cue.slot
            or self.design.part_of(cue).is_featured
            or cue.slot
            or last.end - last.start < 2 * self.design.setting.timing.max_overlap_s * self.rate
            or _names_something(last.take, last.end - last.start - clear, np.inf)
            or _names_something(take, 0, clear)
        )

    def _following_s(self, cue: Timed, take: Take | None, last: Timed, rng: Rng) -> float | None:
        """The seconds by which a cue overlaps the one before, as a negative offset; or None."""
        timing = self.design.setting.timing
        if isinstance(last, Line) and last.cut_after:
            if isinstance(cue, Line):
                return None if cue.speaker == last.speaker else -_BREAKING_IN_S
            return -_BREAKING_IN_S / 4
        interrupts = rng.random() < timing.overlap_chance and not cue.after
        if interrupts and self._may_interrupt(cue, take):
            return -timing.max_overlap_s * rng.uniform(0.3, 1)
        return None

    def start_of(self, cue: Timed, take: Take | None, length: int) -> int:
        """The sample at which a cue begins: as its placement says, or after a drawn pause."""
        rng, timing = stream(self.seed, "pause", cue.id), self.design.setting.timing
        offset_s = timing.pause_s * float(np.clip(rng.lognormal(0, 0.35), 0.5, 2.2))
        anchor = self.spans[cue.anchor] if cue.anchor else self.latest
        before = self.design.surround.before
        if cue.at_s is not None:
            base, offset_s = before + to_samples(cue.at_s, self.rate), 0.0
        elif anchor is None:
            base, offset_s = before + to_samples(self.opening_s, self.rate), rng.uniform(0.4, 0.8)
        elif cue.on:
            assert anchor.take and anchor.take.dry.utterance
            assert isinstance(anchor.take.source, Spoken)
            word = words_of(cue.on[1], anchor.take.source.text, anchor.take.dry.utterance.tokens)[
                0
            ][0]
            base, offset_s = anchor.emitted + anchor.take.dry.utterance.spans[word][0], 0.0
        elif cue.during:
            spare = max(anchor.end - anchor.start - length, 0)
            base, offset_s = anchor.start, rng.uniform(0, spare / self.rate)
        else:
            base, offset_s = anchor.end, self._following_s(cue, take, anchor.cue, rng) or offset_s
        if take and isinstance(take.source, Spoken) and take.source.silence_s is not None:
            offset_s = take.source.silence_s
        start = base + to_samples(offset_s if cue.offset_s is None else cue.offset_s, self.rate)
        if start < 0:
            raise ScenescapeError(f"{cue.id!r} would start before the scene does")
        return start

    def _waited_for_s(self, cue: Sound) -> float | None:
        """How long the talk waits for a sound.

        None means the default: for the whole sound, or not at all if it is placed within the talk.
        """
        if cue.clear_s is not None:
            return cue.clear_s
        if self.design.part_of(cue).is_featured:
            return 3600.0 if cue.times or cue.path else CLEAR_S
        return CLEAR_S if cue.until and not _is_aside(cue) else None

    def _talk_resumes(self, placed: Placed) -> int | None:
        """When the talk may go on after a cue, or None if the cue does not hold it up."""
        if not isinstance(placed.cue, Sound):
            return placed.end
        waited_s = self._waited_for_s(placed.cue)
        if waited_s is None:
            return None if _is_aside(placed.cue) else placed.end
        clear_from = max(placed.start, self.latest.end if self.latest else 0)
        resumes = clear_from + to_samples(waited_s, self.rate)
        return resumes if placed.cue.until else min(resumes, placed.end)

    def add(self, variants: Sequence[tuple[Timed, Take | None]], length: int) -> list[Placed]:
        """Give the script's next cue its time, and likewise each cue that replaces it in another
        version.

        `length` is that of the longest, in samples.
        """
        placed = []
        for cue, take in variants:
            start = self.start_of(cue, take, length)
            placed.append(Placed(cue, take, start, start + length))
        first, start = placed[0], min(own.start for own in placed)
        end = max(own.end for own in placed)
        self.spans[first.cue.id or ""] = Placed(first.cue, first.take, start, end)
        resumes = [at for at in map(self._talk_resumes, placed) if at is not None]
        if resumes and (self.latest is None or max(resumes) >= self.latest.end):
            self.latest = Placed(first.cue, first.take, start, max(resumes))
        return placed


def _is_aside(cue: Sound) -> bool:
    """Whether a sound is placed within the talk, and not in a pause of its own."""
    return bool(cue.during or cue.on or cue.at_s is not None)
