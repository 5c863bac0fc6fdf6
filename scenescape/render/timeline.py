"""Putting every take at an integer sample."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise

import numpy as np

from scenescape.common.errors import ScenescapeError, excerpt
from scenescape.common.streams import stream
from scenescape.common.units import to_samples
from scenescape.format.annotation import EditKind, Spoken
from scenescape.render.resources import Resources
from scenescape.render.stage import Stage, set_stage
from scenescape.render.takes import Casting, Take, with_ids, words_of
from scenescape.script.cues import PLACEMENTS, Bed, Line, Pause, Sound, Timed
from scenescape.script.script import Script, edit_kind

_ENTITY_CLEARANCE_S = 0.4


class DoesNotFit(ScenescapeError):
    """The script breaks its own limit on length or overlap. Another draw may not."""


@dataclass(frozen=True)
class Change:
    """How a twin differs: the source of this id is replaced, or left out."""

    kind: EditKind
    id: str
    take: Take | None


@dataclass(frozen=True)
class Timeline:
    stage: Stage
    num_samples: int
    takes: tuple[Take, ...]
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class _Placed:
    cue: Timed
    start: int
    end: int
    take: Take | None


def _length(cue: Timed, take: Take | None, rate: int) -> int:
    if isinstance(cue, Pause):
        return to_samples(cue.duration_s, rate)
    return len(take.dry.samples) if take else 0


def _names_something(take: Take | None, start: float, end: float) -> bool:
    if take is None or take.dry.utterance is None:
        return False
    spans = take.dry.utterance.spans
    return any(spans[m.first][0] < end and spans[m.last][1] > start for m in take.mentions)


@dataclass
class _Layout:
    script: Script
    seed: int
    rate: int
    decisive: set[str | None]
    """Cues that a question rests on, which nobody interrupts."""
    placed: dict[str, _Placed] = field(default_factory=dict)
    latest: _Placed | None = None
    """The cue that the talk has reached."""

    def _may_interrupt(self, cue: Timed, take: Take | None) -> bool:
        last, clear = self.latest, _ENTITY_CLEARANCE_S * self.rate
        if not (last and isinstance(cue, Line) and isinstance(last.cue, Line)):
            return False
        return not (
            cue.speaker == last.cue.speaker
            or last.cue.id in self.decisive
            or cue.slot
            or last.end - last.start < 2 * self.script.timing.max_overlap_s * self.rate
            or _names_something(last.take, last.end - last.start - clear, np.inf)
            or _names_something(take, 0, clear)
        )

    def start_of(self, cue: Timed, take: Take | None, length: int) -> int:
        rng, timing = stream(self.seed, "pause", cue.id), self.script.timing
        offset_s = timing.pause_s * float(np.clip(rng.lognormal(0, 0.35), 0.5, 2.2))
        anchor = self.placed[cue.anchor] if cue.anchor else self.latest
        if cue.at_s is not None:
            base, offset_s = to_samples(cue.at_s, self.rate), 0.0
        elif anchor is None:
            base, offset_s = 0, rng.uniform(0.4, 0.8)
        elif cue.on:
            assert anchor.take and anchor.take.dry.utterance
            assert isinstance(anchor.take.source, Spoken)
            word = words_of(cue.on[1], anchor.take.source.text, anchor.take.dry)[0][0]
            base = anchor.take.source.emitted + anchor.take.dry.utterance.spans[word][0]
            offset_s = 0.0
        elif cue.during:
            spare = max(anchor.end - anchor.start - length, 0)
            base, offset_s = anchor.start, rng.uniform(0, spare / self.rate)
        else:
            base = anchor.end
            interrupts = rng.random() < timing.overlap_chance and not cue.after
            if interrupts and self._may_interrupt(cue, take):
                offset_s = -timing.max_overlap_s * rng.uniform(0.3, 1)
        start = base + to_samples(offset_s if cue.offset_s is None else cue.offset_s, self.rate)
        if start < 0:
            raise ScenescapeError(f"{cue.id!r} would start before the scene does")
        return start

    def fill(self, cue: Timed, take: Take | None, start: int, length: int) -> _Placed:
        if take:
            emitted = start + (length - len(take.dry.samples) if cue.align == "end" else 0)
            take = replace(take, source=take.source.model_copy(update={"emitted": emitted}))
        return _Placed(cue, start, start + length, take)

    def add(self, cue: Timed, take: Take | None, length: int) -> None:
        slot = self.fill(cue, take, self.start_of(cue, take, length), length)
        self.placed[cue.id or ""] = slot
        is_aside = isinstance(cue, Sound) and (cue.during or cue.on or cue.at_s is not None)
        if not is_aside and (self.latest is None or slot.end >= self.latest.end):
            self.latest = slot


def _check_overlaps(slots: list[_Placed], limit: int | None) -> None:
    sounding = [(s.take.source.emitted, len(s.take.dry.samples), s.cue) for s in slots if s.take]
    turns = sorted((c.speaker, at, n, c.text) for at, n, c in sounding if isinstance(c, Line))
    for (speaker, at, length, _), (other, then, _, text) in pairwise(turns):
        if speaker == other and then < at + length:
            raise DoesNotFit(f"{speaker!r} would say {excerpt(text)} while still speaking")
    edges = sorted(edge for at, n, _ in sounding for edge in ((at, 1), (at + n, -1)))
    most = max(accumulate(step for _, step in edges), default=0)
    if limit and most > limit:
        raise DoesNotFit(f"{most} sources sound at once, and timing.max_simultaneous is {limit}")


def _scene_length(script: Script, end: int, seed: int, rate: int) -> int:
    timing = script.timing
    if timing.duration_s is None and not end:
        raise ScenescapeError("a scene with nothing but beds needs timing.duration_s")
    natural = end + to_samples(stream(seed, "ending").uniform(0.6, 0.9), rate)
    length = to_samples(timing.duration_s, rate) if timing.duration_s else natural
    needed = end if timing.duration_s else natural
    limit = "duration_s" if timing.duration_s else "max_duration_s"
    if needed > to_samples(getattr(timing, limit), rate):
        raise DoesNotFit(
            f"the script needs {needed / rate:.1f} s, but timing.{limit} is "
            f"{getattr(timing, limit):g}: shorten the script or raise the limit"
        )
    return length


def arrange(script: Script, resources: Resources, seed: int, split: str) -> Timeline:
    """The time kept for each cue fits every version of it, so that no edit moves any other cue."""
    rate, stage = resources.options.sample_rate, set_stage(script, resources, seed)
    casting, cues = Casting(script, resources, stage, split), with_ids(script)
    timed = [cue for cue in cues if isinstance(cue, Timed)]
    variants = [cue for cue in script.twins + script.alternatives if isinstance(cue, Timed)]
    by_id = {cue.id: cue for cue in cues}
    takes: dict[str, Take | None] = {}
    lengths: dict[tuple[str | None, bool], int] = defaultdict(int)

    def take_of(cue: Timed) -> Take | None:
        key = cue.model_dump_json(exclude=PLACEMENTS | {"offset_s"})
        if key not in takes:
            takes[key] = casting.timed(cue)  # type: ignore[arg-type]
        return takes[key]

    def slot_key(cue: Timed) -> tuple[str | None, bool]:
        return cue.slot or cue.id, cue.slot is None

    for cue in timed + variants:
        lengths[slot_key(cue)] = max(lengths[slot_key(cue)], _length(cue, take_of(cue), rate))
    decisive = {cue.id for cue in variants} | {cue.id for cue in timed if cue.slot}
    for fact in script.facts:
        decisive |= {*fact.lines, *(option.line for option in fact.options)}
    layout = _Layout(script, seed, rate, decisive)
    for cue in timed:
        layout.add(cue, take_of(cue), lengths[slot_key(cue)])

    def in_place_of_original(cue: Timed) -> _Placed:
        slot, take = layout.placed[cue.id or ""], take_of(cue)
        start, length = slot.start, slot.end - slot.start
        if isinstance(cue, Sound) and isinstance(slot.cue, Sound) and cue.label == slot.cue.label:
            if cue.anchor is None and cue.at_s is None:
                raise ScenescapeError(f"to move {cue.id!r}, give at_s, after, during or on")
            start = layout.start_of(cue, take, length)
        return layout.fill(cue, take, start, length)

    slots = list(layout.placed.values())
    others = [in_place_of_original(cue) for cue in variants]
    for other in [*others, *slots[:1]]:
        version = [other if slot.cue.id == other.cue.id else slot for slot in slots]
        _check_overlaps(version, script.timing.max_simultaneous)
    length = _scene_length(script, max((s.end for s in slots + others), default=0), seed, rate)

    beds = [casting.sound(cue, length) for cue in cues if isinstance(cue, Bed)]
    changes = []
    twins = script.twins if resources.options.twins else ()
    for twin in twins:
        take = casting.sound(twin, length) if isinstance(twin, Bed) else None
        take = in_place_of_original(twin).take if isinstance(twin, Timed) else take
        changes.append(Change(edit_kind(by_id[twin.id], twin), twin.id or "", take))
    return Timeline(stage, length, (*beds, *(s.take for s in slots if s.take)), tuple(changes))
