"""Putting every take of every version at an integer sample."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise

from scenescape.common.errors import ScenescapeError, excerpt
from scenescape.common.streams import stream
from scenescape.common.units import to_samples
from scenescape.common.values import MAX_SCENE_S
from scenescape.render.layout import DoesNotFit, Layout, Placed
from scenescape.render.life import Span, life_of
from scenescape.render.resources import Resources
from scenescape.render.stage import Stage, set_stage
from scenescape.render.takes import CLEAR_S, Take, TakeMaker
from scenescape.render.under_speech import shift_under_speech
from scenescape.render.versions import Version, versions_of
from scenescape.script.cues import PLACEMENTS, Bed, Cue, Line, Pause, Sound, Timed, with_ids
from scenescape.script.script import Script

BED_ALONE_S = 1.2
"""A bed that decides an answer is heard alone for this much longer at both ends of the scene."""
_SHORTEST_S = 0.2


@dataclass(frozen=True)
class Timeline:
    stage: Stage
    num_samples: int
    versions: list[Version]
    takes: list[list[Take]]
    """Of each version. A take that several share is one object."""


def _simultaneous(ways: Sequence[Placed]) -> int:
    spans = [way.sounding for way in ways if way.take]
    edges = sorted(edge for start, end in spans for edge in ((start, 1), (end, -1)))
    return max(accumulate(step for _, step in edges), default=0)


def _check_overlaps(ways: Sequence[Placed], limit: int | None) -> None:
    turns = sorted(
        (w.cue.speaker, *w.sounding, w.cue.text) for w in ways if isinstance(w.cue, Line)
    )
    for (speaker, _, end, _), (other, start, _, text) in pairwise(turns):
        if speaker == other and start < end:
            raise DoesNotFit(f"{speaker!r} would say {excerpt(text)} while still speaking")
    if limit and (most := _simultaneous(ways)) > limit:
        raise DoesNotFit(f"{most} sources sound at once, and timing.max_simultaneous is {limit}")


def _scene_length(script: Script, end: int, extra_s: float, seed: int, rate: int) -> int:
    timing = script.timing
    if timing.duration_s is None and not end:
        raise ScenescapeError("a scene with nothing but beds needs timing.duration_s")
    natural = end + to_samples(stream(seed, "ending").uniform(0.6, 0.9) + extra_s, rate)
    length = to_samples(timing.duration_s, rate) if timing.duration_s else natural
    needed = end if timing.duration_s else natural
    limit = "duration_s" if timing.duration_s else "max_duration_s"
    if needed > to_samples(getattr(timing, limit), rate):
        can_raise = needed <= to_samples(MAX_SCENE_S, rate)
        remedy = (
            " or raise the limit" if can_raise else f", since no scene may pass {MAX_SCENE_S:g} s"
        )
        raise DoesNotFit(
            f"the script needs {needed / rate:.1f} s, but timing.{limit} is "
            f"{getattr(timing, limit):g}: shorten the script{remedy}"
        )
    return length


def _key(cue: Cue | Timed) -> str:
    return cue.model_dump_json()


@dataclass
class _Arrangement:
    """The steps of `arrange`, in order, and what they have placed so far."""

    script: Script
    casting: TakeMaker
    layout: Layout
    placed: dict[str, Placed] = field(default_factory=dict)
    """Every way that a timed cue may go, by `_key`."""
    _takes: dict[str, Take | None] = field(default_factory=dict)

    def _take(self, cue: Timed) -> Take | None:
        key = cue.model_dump_json(exclude=PLACEMENTS | {"offset_s"})
        if key not in self._takes:
            self._takes[key] = self.casting.timed(cue)
        return self._takes[key]

    def _length(self, cue: Timed) -> int:
        if isinstance(cue, Pause):
            return to_samples(cue.duration_s, self.layout.rate)
        if isinstance(cue, Sound) and cue.until:
            return to_samples(cue.clear_s or CLEAR_S, self.layout.rate)
        take = self._take(cue)
        return len(take.dry.samples) if take else 0

    def lay_out(self) -> None:
        """A quartet's ways all steer the talk. A twin's cue only takes its original's place."""
        quartet, lengths = self.script.quartet, defaultdict[object, int](int)
        for cue in self.script._every_cue:
            if isinstance(cue, Timed):
                span = cue.slot or (cue.id,)
                lengths[span] = max(lengths[span], self._length(cue))
        for cue in self.script.cues:
            ways = [c for c in (quartet.ways(cue) if quartet else [cue]) if isinstance(c, Timed)]
            if ways:
                length = max(lengths[way.slot or (way.id,)] for way in ways)
                for way in self.layout.add([(way, self._take(way)) for way in ways], length):
                    self.placed[_key(way.cue)] = way
        for cue in self.script.twins + self.script.alternatives:
            if isinstance(cue, Timed):
                self.placed.setdefault(_key(cue), self._in_place_of_original(cue))

    def _in_place_of_original(self, cue: Timed) -> Placed:
        own, take = self.layout.spans[cue.id or ""], self._take(cue)
        start, length = own.start, own.end - own.start
        if isinstance(cue, Sound) and isinstance(own.cue, Sound) and cue.label == own.cue.label:
            if cue.anchor is None and cue.at_s is None and cue != own.cue:
                raise ScenescapeError(f"to move {cue.id!r}, give at_s, after, during or on")
            start = self.layout.start_of(cue, take, length)
        return Placed(cue, take, start, start + length)

    def _deciding_sounds(self) -> dict[str, Placed]:
        deciding = self.script._deciding_ids
        return {
            k: w
            for k, w in self.placed.items()
            if isinstance(w.cue, Sound) and w.cue.id in deciding
        }

    def kept_clear(self) -> list[Span]:
        """When a deciding sound or bed is to be heard without the life of the place."""
        spans = [(way.start, way.end) for way in self._deciding_sounds().values()]
        return [*spans, (0, to_samples(self.layout.opening_s, self.layout.rate))]

    def move_under_speech(self, share: float, scene_length: int) -> None:
        if not (share and self.script.quartet and (deciding := self._deciding_sounds())):
            return
        everything = list(self.placed.values())
        most = shift_under_speech(
            list(deciding.values()), everything, scene_length, self.layout.rate
        )
        shift = round(share * most)
        for key, way in deciding.items():
            self.placed[key] = replace(way, start=way.start + shift, end=way.end + shift)

    def _moment(self, name: str, scene_length: int) -> int:
        """Of a cue's start, or of the scene's end."""
        return self.layout.spans[name].start if name in self.layout.spans else scene_length

    def _check_lasts(self, cue: Sound | Bed, length: int) -> None:
        if length < to_samples(_SHORTEST_S, self.layout.rate):
            raise DoesNotFit(f"{cue.id!r} would stop as it starts: give it a later cue in until")

    def end_sustained_sounds(self, scene_length: int) -> None:
        for key, way in self.placed.items():
            if isinstance(way.cue, Sound) and way.cue.until and way.cue.label:
                end = self._moment(way.cue.until, scene_length)
                self._check_lasts(way.cue, end - way.start)
                take = self.casting.sound(way.cue, end - way.start)
                self.placed[key] = Placed(way.cue, take, way.start, end)

    def bed(self, cue: Bed, scene_length: int) -> Take:
        if not (cue.since or cue.until):
            return self.casting.bed(cue, scene_length)
        half_fade = to_samples(cue.fade_s / 2, self.layout.rate)
        start = self._moment(cue.since, scene_length) if cue.since else 0
        end = self._moment(cue.until, scene_length) if cue.until else scene_length
        self._check_lasts(cue, end - start)
        span = max(start - half_fade, 0), min(end + half_fade, scene_length)
        return self.casting.bed(cue, scene_length, span)

    def cues_of(self, version: Version) -> list[Cue]:
        cues = (version.cues.get(cue.id or "", cue) for cue in self.script.cues)
        return [cue for cue in cues if cue]

    def timed_in(self, version: Version) -> list[Placed]:
        return [self.placed[_key(cue)] for cue in self.cues_of(version) if isinstance(cue, Timed)]


def _layout(script: Script, seed: int, rate: int) -> Layout:
    varied = script.quartet.varied_ids if script.quartet else set()
    decisive: set[str | None] = {cue.id for cue in script.twins + script.alternatives}
    decisive |= varied | {cue.id for cue in script.cues if isinstance(cue, Timed) and cue.slot}
    for fact in script.facts:
        decisive |= {*fact.lines, *(option.line for option in fact.options)}
    bed_decides = any(isinstance(cue, Bed) and cue.id in varied for cue in script.cues)
    return Layout(script, seed, rate, decisive, varied, BED_ALONE_S if bed_decides else 0.0)


def _at_its_time(way: Placed) -> Take | None:
    if way.take is None:
        return None
    return replace(way.take, source=way.take.source.model_copy(update={"emitted": way.emitted}))


def arrange(script: Script, resources: Resources, seed: int, split: str) -> Timeline:
    options = resources.options
    script = script.model_copy(update={"cues": tuple(with_ids(script.cues))})
    stage, layout = set_stage(script, resources, seed), _layout(script, seed, options.sample_rate)
    work = _Arrangement(script, TakeMaker(script, resources, stage, split), layout)
    work.lay_out()
    end = max((way.end for way in work.placed.values()), default=0)
    length = _scene_length(script, end, layout.opening_s, seed, layout.rate)
    life = list(life_of(work.casting, length, work.kept_clear()))
    work.move_under_speech(options.overlap, length)
    work.end_sustained_sounds(length)

    versions, limit = versions_of(script, seed, options.twins), script.timing.max_simultaneous
    unrendered = [Version({cue.id or "": cue}) for cue in script.twins + script.alternatives]
    possible = [work.timed_in(version) for version in versions + unrendered]
    for ways in possible:
        _check_overlaps(ways, limit)
    if limit:
        life = [
            way for way in life if all(_simultaneous([*ways, way]) <= limit for ways in possible)
        ]

    shared = [take for take in map(_at_its_time, life) if take]
    takes = {key: _at_its_time(way) for key, way in work.placed.items()}
    by_version = []
    for version in versions:
        keys = {_key(cue): cue for cue in work.cues_of(version)}
        for key, cue in keys.items():
            if isinstance(cue, Bed) and key not in takes:
                takes[key] = work.bed(cue, length)
        by_version.append([take for key in keys if (take := takes[key])] + shared)
    return Timeline(stage, length, versions, by_version)
