"""Finding when each cue starts.

A cue keeps a span of time that holds every way in which it may go. Later cues see only that span,
so nothing that a version changes can move another cue.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import Rng, stream
from scenescape.common.units import to_samples
from scenescape.format.annotation import Spoken
from scenescape.render.takes import CLEAR_S, Take
from scenescape.render.wording import words_of
from scenescape.script.cues import Line, Sound, Timed
from scenescape.script.script import Script

_ENTITY_CLEARANCE_S = 0.4
_BREAKING_IN_S = 0.2
"""A speaker who cuts another off starts this long before the cut."""


class DoesNotFit(ScenescapeError):
    """The script breaks its own limit on length or overlap. Another draw may not."""


@dataclass(frozen=True)
class Placed:
    """One way that a cue may go, in the span that is kept for it."""

    cue: Timed
    take: Take | None
    start: int
    end: int

    @property
    def emitted(self) -> int:
        is_cut_off = isinstance(self.cue, Line) and self.cue.cut_after
        if self.take and (self.cue.align == "end" or is_cut_off):
            return self.end - len(self.take.dry.samples)
        return self.start

    @property
    def sounding(self) -> tuple[int, int]:
        return self.emitted, self.emitted + (len(self.take.dry.samples) if self.take else 0)


def _names_something(take: Take | None, start: float, end: float) -> bool:
    if take is None or take.dry.utterance is None:
        return False
    spans = take.dry.utterance.spans
    return any(spans[m.first][0] < end and spans[m.last][1] > start for m in take.mentions)


@dataclass
class Layout:
    script: Script
    seed: int
    rate: int
    decisive: set[str | None]
    """Cues that a question rests on, which nobody interrupts."""
    varied: set[str]
    """The cues that a quartet's factors change."""
    opening_s: float = 0.0
    """Added before the first cue."""
    spans: dict[str, Placed] = field(default_factory=dict)
    """By id, the span that holds all of a cue's ways, with the first of them."""
    latest: Placed | None = None
    """The cue that the talk has reached, ending where the talk may go on."""

    def _may_interrupt(self, cue: Timed, take: Take | None) -> bool:
        last, clear = self.latest, _ENTITY_CLEARANCE_S * self.rate
        if not (last and isinstance(cue, Line) and isinstance(last.cue, Line)):
            return False
        return not (
            cue.speaker == last.cue.speaker
            or last.cue.id in self.decisive
            or cue.id in self.varied
            or cue.slot
            or last.end - last.start < 2 * self.script.timing.max_overlap_s * self.rate
            or _names_something(last.take, last.end - last.start - clear, np.inf)
            or _names_something(take, 0, clear)
        )

    def _following_s(self, cue: Timed, take: Take | None, last: Timed, rng: Rng) -> float | None:
        """The overlap with the cue before, as a negative offset, if there is one."""
        timing = self.script.timing
        if isinstance(last, Line) and last.cut_after:
            if isinstance(cue, Line):
                return None if cue.speaker == last.speaker else -_BREAKING_IN_S
            return -_BREAKING_IN_S / 4
        interrupts = rng.random() < timing.overlap_chance and not cue.after
        if interrupts and self._may_interrupt(cue, take):
            return -timing.max_overlap_s * rng.uniform(0.3, 1)
        return None

    def start_of(self, cue: Timed, take: Take | None, length: int) -> int:
        rng, timing = stream(self.seed, "pause", cue.id), self.script.timing
        offset_s = timing.pause_s * float(np.clip(rng.lognormal(0, 0.35), 0.5, 2.2))
        anchor = self.spans[cue.anchor] if cue.anchor else self.latest
        if cue.at_s is not None:
            base, offset_s = to_samples(cue.at_s, self.rate), 0.0
        elif anchor is None:
            base, offset_s = to_samples(self.opening_s, self.rate), rng.uniform(0.4, 0.8)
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
        start = base + to_samples(offset_s if cue.offset_s is None else cue.offset_s, self.rate)
        if start < 0:
            raise ScenescapeError(f"{cue.id!r} would start before the scene does")
        return start

    def _waited_for_s(self, cue: Sound) -> float | None:
        """None if the talk waits for all of it, or, where it is placed in the talk, for none."""
        if cue.clear_s is not None:
            return cue.clear_s
        if cue.id in self.varied:
            return 3600.0 if cue.times or cue.path else CLEAR_S
        return CLEAR_S if cue.until and not _is_aside(cue) else None

    def _talk_resumes(self, way: Placed) -> int | None:
        if not isinstance(way.cue, Sound):
            return way.end
        waited_s = self._waited_for_s(way.cue)
        if waited_s is None:
            return None if _is_aside(way.cue) else way.end
        clear_from = max(way.start, self.latest.end if self.latest else 0)
        resumes = clear_from + to_samples(waited_s, self.rate)
        return resumes if way.cue.until else min(resumes, way.end)

    def add(self, ways: Sequence[tuple[Timed, Take | None]], length: int) -> list[Placed]:
        """Place each way that a cue may go. `length` is that of the longest."""
        placed = []
        for cue, take in ways:
            start = self.start_of(cue, take, length)
            placed.append(Placed(cue, take, start, start + length))
        first, start = placed[0], min(way.start for way in placed)
        end = max(way.end for way in placed)
        self.spans[first.cue.id or ""] = Placed(first.cue, first.take, start, end)
        resumes = [at for at in map(self._talk_resumes, placed) if at is not None]
        if resumes and (self.latest is None or max(resumes) >= self.latest.end):
            self.latest = Placed(first.cue, first.take, start, max(resumes))
        return placed


def _is_aside(cue: Sound) -> bool:
    return bool(cue.during or cue.on or cue.at_s is not None)
