"""Putting every take of every version at an integer sample."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise

from scenescape.common.errors import ScenescapeError, excerpt
from scenescape.common.streams import stream
from scenescape.common.units import to_samples
from scenescape.common.values import MAX_SCENE_S
from scenescape.design.design import Design, Part, Version
from scenescape.format.annotation import Scripted
from scenescape.render.as_scripted import as_scripted
from scenescape.render.layout import DoesNotFit, Layout, Placed
from scenescape.render.life import Span, life_of
from scenescape.render.resources import Resources
from scenescape.render.stage import Stage, set_stage
from scenescape.render.takes import CLEAR_S, Take, TakeMaker
from scenescape.render.under_speech import Sounding, shift_under_speech
from scenescape.script.cues import END, PLACEMENTS, Bed, Cue, Line, Pause, Sound, Timed
from scenescape.script.setting import Timing

BED_ALONE_S = 1.2
"""A featured bed is heard alone for this much longer at both ends of the scene."""
_SHORTEST_S = 0.2


@dataclass(frozen=True)
class Timeline:
    """A scene with all its times and places settled, ready for the room and the levels."""

    stage: Stage
    num_samples: int
    takes: list[list[Take]]
    """The takes of each version. A take that several versions share is one object."""
    scripted: list[tuple[Scripted, ...]]
    """What the script says of each version's lines and sounds, before any option moved them."""
    voice_likeness: float | None
    stretches: list[Span]
    """The whole scene, or its two halves if an episode will part it."""


def _simultaneous(cues: Sequence[Placed]) -> int:
    """The most cues that sound at any one moment."""
    spans = [own.sounding for own in cues if own.take]
    edges = sorted(edge for start, end in spans for edge in ((start, 1), (end, -1)))
    return max(accumulate(step for _, step in edges), default=0)


def _check_overlaps(cues: Sequence[Placed], limit: int | None) -> None:
    """Refuse a version in which a speaker's lines overlap, or over `limit` cues sound at once."""
    turns = sorted(
        (own.cue.speaker, *own.sounding, own.cue.text) for own in cues if isinstance(own.cue, Line)
    )
    for (speaker, _, end, _), (other, start, _, text) in pairwise(turns):
        if speaker == other and start < end:
            raise DoesNotFit(f"{speaker!r} would say {excerpt(text)} while still speaking")
    if limit and (most := _simultaneous(cues)) > limit:
        raise DoesNotFit(f"{most} sources sound at once, and timing.max_simultaneous is {limit}")


def _check_within(stretches: Sequence[Span], cues: Sequence[Placed]) -> None:
    """Refuse a version in which a cue is still sounding where the scene will be parted."""
    for cut, _ in stretches[1:]:
        for own in cues:
            if own.take and own.sounding[0] < cut < own.sounding[1]:
                raise DoesNotFit(f"{own.cue.id!r} would still sound when time passes: shorten it")


def _scene_length(timing: Timing, end: int, extra_s: float, seed: int, rate: int) -> int:
    """The scene's length in samples: the fixed one, or a moment past `end`, where its cues end."""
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


@dataclass
class _Arrangement:
    """The steps of `arrange`, in order, and what they have placed so far.

    Cues are known by their identity, since each of a design's is one object in all its versions.
    """

    design: Design
    maker: TakeMaker
    layout: Layout
    placed: dict[int, Placed] = field(default_factory=dict)
    """Every cue that has a time, by `id(cue)`."""
    _takes: dict[str, Take | None] = field(default_factory=dict)

    def _take(self, cue: Timed) -> Take | None:
        """A cue's voice or clip, with its dry samples.

        Cues that differ only in when they come share one.
        """
        is_by_voice = self.design.part_of(cue).turns_on_voice  # Its record has its silence.
        key = cue.model_dump_json(exclude=PLACEMENTS | (set() if is_by_voice else {"offset_s"}))
        if key not in self._takes:
            self._takes[key] = self.maker.timed(cue)
        return self._takes[key]

    def _length(self, cue: Timed, take: Take | None) -> int:
        """How many samples of the timeline a cue needs."""
        if isinstance(cue, Pause):
            return to_samples(cue.duration_s, self.layout.rate)
        if isinstance(cue, Sound) and cue.until:
            return to_samples(cue.clear_s or CLEAR_S, self.layout.rate)
        return len(take.dry.samples) if take else 0

    def lay_out(self) -> None:
        """Give every line, sound and pause its span of time, in the script's order.

        A span fits the longest cue that any version has there. Cues that replace another in a
        twin are placed last, so that they move nothing else.
        """
        timed = [cue for cue in self.design.cues if isinstance(cue, Timed)]
        takes, lengths = {id(cue): self._take(cue) for cue in timed}, defaultdict[object, int](int)
        for cue in timed:
            span = cue.slot or (cue.id,)
            lengths[span] = max(lengths[span], self._length(cue, takes[id(cue)]))
        for part in self.design.parts:
            if variants := [cue for cue in part.variants if isinstance(cue, Timed)]:
                length = max(lengths[cue.slot or (cue.id,)] for cue in variants)
                placed = self.layout.add([(cue, takes[id(cue)]) for cue in variants], length)
                self.placed |= {id(own.cue): own for own in placed}
        for cue in (cue for cue in timed if id(cue) not in self.placed):
            self.placed[id(cue)] = self._standing_in(cue, takes[id(cue)])

    def _standing_in(self, cue: Timed, take: Take | None) -> Placed:
        """Place a cue that replaces another in a changed version: in the span of the one that it
        replaces or, if it only moves that sound, where it says."""
        own = self.layout.spans[cue.id or ""]
        if cue == own.cue:
            return replace(own, cue=cue)
        start, length = own.start, own.end - own.start
        if isinstance(cue, Sound) and isinstance(own.cue, Sound) and cue.label == own.cue.label:
            if cue.anchor is None and cue.at_s is None:
                raise ScenescapeError(f"to move {cue.id!r}, give at_s, after, during or on")
            start = self.layout.start_of(cue, take, length)
        return Placed(cue, take, start, start + length)

    def scene_length(self, seed: int) -> int:
        """The scene's length in samples. Its script's limits do not count its surround."""
        layout, surround = self.layout, self.design.surround
        pause = layout.spans.get(surround.break_id or "")
        added = surround.before + (pause.end - pause.start if pause else 0)
        end = max((own.end - added for own in self.placed.values()), default=0)
        own = _scene_length(self.design.setting.timing, end, layout.opening_s, seed, layout.rate)
        return own + added + surround.after

    def _sounds(self, is_wanted: Callable[[Part], bool]) -> list[Placed]:
        """The sounds that have been given their times, of those script entries that pass a test."""
        sounds = (own for own in self.placed.values() if isinstance(own.cue, Sound))
        return [own for own in sounds if is_wanted(self.design.part_of(own.cue))]

    def kept_clear(self, scene_length: int) -> list[Span]:
        """The spans in which no incidental sound may come, since an answer turns on a sound, a
        bed or a voice there, or since the place is fading."""
        spans = [(own.start, own.end) for own in self._sounds(lambda part: part.decides)]
        for own in self.placed.values():
            if self.design.part_of(own.cue).turns_on_voice:
                whole = self.layout.spans[own.cue.id or ""]
                spans.append((whole.start - self.layout.rate // 4, whole.end))
        if fade := self.design.surround.fade:
            edges = {edge for stretch in self.stretches(scene_length) for edge in stretch}
            spans += [(edge - fade, edge + fade) for edge in edges]
        return [*spans, (0, to_samples(self.layout.opening_s, self.layout.rate))]

    def _soundings(self, cues: Sequence[Cue | Timed], scene_length: int) -> Iterator[Sounding]:
        """When each cue sounds. A bed gives the moments at which it comes in or goes out."""
        for cue in cues:
            if isinstance(cue, Bed):
                for name in {cue.since, cue.until} - {None, END}:
                    moment = self._moment(name or "", scene_length)
                    yield Sounding(cue, moment, moment)
            elif isinstance(cue, Sound) and cue.until and cue.label:
                yield Sounding(
                    cue, self.placed[id(cue)].start, self._moment(cue.until, scene_length)
                )
            elif self.placed[id(cue)].take:
                yield Sounding(cue, *self.placed[id(cue)].sounding)

    def orders(self, scene_length: int) -> list[list[Cue | Timed]]:
        """The lines and sounds of each version, in the order in which they begin."""
        by_version = (self.design.cues_of(version) for version in self.design.versions)
        timed = ([cue for cue in cues if not isinstance(cue, Bed)] for cues in by_version)
        soundings = (self._soundings(cues, scene_length) for cues in timed)
        return [[x.cue for x in sorted(own, key=lambda x: x.start)] for own in soundings]

    def move_under_speech(self, share: float, scene_length: int) -> None:
        """Move the sounds that may be moved by a share of the way to where the talk covers them."""
        if not (share and (moved := self._sounds(lambda part: part.may_go_under_speech))):
            return
        ids = {own.cue.id for own in moved}
        fixed = [cue for cue in self.design.cues if cue.id not in ids]
        marks = list(self._soundings(fixed, scene_length))
        if pause := self.layout.spans.get(self.design.surround.break_id or ""):
            marks.append(Sounding(pause.cue, pause.start, pause.end))
        most = shift_under_speech(
            list(self._soundings([own.cue for own in moved], scene_length)),
            marks,
            scene_length,
            self.layout.rate,
        )
        shift = round(share * most)
        for own in moved:
            self.placed[id(own.cue)] = replace(own, start=own.start + shift, end=own.end + shift)

    def _moment(self, name: str, scene_length: int) -> int:
        """The sample at which the named cue starts, or for `end`, at which the scene ends."""
        return self.layout.spans[name].start if name in self.layout.spans else scene_length

    def _check_lasts(self, cue: Sound | Bed, length: int) -> None:
        if length < to_samples(_SHORTEST_S, self.layout.rate):
            raise DoesNotFit(f"{cue.id!r} would stop as it starts: give it a later cue in until")

    def end_sustained_sounds(self, scene_length: int) -> None:
        """Make the takes of the sounds that last until another cue, now that its time is known."""
        for key, own in self.placed.items():
            if isinstance(own.cue, Sound) and own.cue.until and own.cue.label:
                end = self._moment(own.cue.until, scene_length)
                self._check_lasts(own.cue, end - own.start)
                take = self.maker.sound(own.cue, end - own.start)
                self.placed[key] = Placed(own.cue, take, own.start, end)

    def stretches(self, scene_length: int) -> list[Span]:
        """The whole scene, or its two halves if an episode will part it."""
        pause = self.layout.spans.get(self.design.surround.break_id or "")
        middle = [(pause.start + pause.end) // 2] if pause else []
        return list(pairwise([0, *middle, scene_length]))

    def _span_of(self, cue: Bed, scene_length: int) -> Span:
        """From the start of a bed's fade in to the end of its fade out."""
        half_fade = to_samples(cue.fade_s / 2, self.layout.rate)
        start = self._moment(cue.since, scene_length) if cue.since else 0
        end = self._moment(cue.until, scene_length) if cue.until else scene_length
        self._check_lasts(cue, end - start)
        return max(start - half_fade, 0), min(end + half_fade, scene_length)

    def beds(self, cue: Bed, scene_length: int) -> list[Take]:
        """A bed's take in each stretch of the scene that has it."""
        edge_fade, own_fade = self.design.surround.fade, to_samples(cue.fade_s, self.layout.rate)
        if not (cue.since or cue.until or edge_fade):
            return [self.maker.bed(cue, scene_length)]
        takes: list[Take] = []
        since, until = self._span_of(cue, scene_length)
        for first, last in self.stretches(scene_length):
            start, end = max(since, first), min(until, last)
            if end - start >= to_samples(_SHORTEST_S, self.layout.rate):
                fade_in = edge_fade if start == first else own_fade
                fade_out = edge_fade if end == last else own_fade
                take = self.maker.bed(cue, scene_length, (start, end), (fade_in, fade_out))
                name = f"{cue.id}_later" if takes else cue.id
                takes.append(replace(take, source=take.source.model_copy(update={"id": name})))
        return takes

    def possible_versions(self) -> list[list[Placed]]:
        """The timed cues of each version of the scene, and of each that could have been drawn in
        its place."""
        design = self.design
        unplayed = [Version({part.id: cue}) for part in design.parts for cue in part.stand_ins]
        return [
            [self.placed[id(cue)] for cue in design.cues_of(version) if isinstance(cue, Timed)]
            for version in (*design.versions, *unplayed)
        ]

    def takes_by_version(self, scene_length: int) -> list[list[Take]]:
        """For each version of the scene, the dry audio of its scripted cues, each with its time."""
        takes = {key: [_at_its_time(own)] for key, own in self.placed.items()}
        versions = [self.design.cues_of(version) for version in self.design.versions]
        for cue in (cue for cues in versions for cue in cues):
            if isinstance(cue, Bed) and id(cue) not in takes:
                takes[id(cue)] = [*self.beds(cue, scene_length)]
        return [[take for cue in cues for take in takes[id(cue)] if take] for cues in versions]


def _at_its_time(placed: Placed) -> Take | None:
    """A cue's dry audio, with the time that it has been given."""
    if placed.take is None:
        return None
    source = placed.take.source.model_copy(update={"emitted": placed.emitted})
    return replace(placed.take, source=source)


def arrange(design: Design, resources: Resources, seed: int, split: str) -> Timeline:
    """Give every cue of a design its voice or clip, its place and its time.

    Raises `DoesNotFit` if this draw breaks the script's limits on length or overlap.
    """
    options, timing = resources.options, design.setting.timing
    has_featured_bed = any(isinstance(p.variants[0], Bed) and p.is_featured for p in design.parts)
    layout = Layout(design, seed, options.sample_rate, BED_ALONE_S if has_featured_bed else 0.0)
    stage = set_stage(design, resources, seed)
    work = _Arrangement(design, TakeMaker(design, resources, stage, split), layout)
    work.lay_out()
    length = work.scene_length(seed)
    life = list(life_of(work.maker, length, work.kept_clear(length)))
    scripted = as_scripted(design, stage, work.orders(length))
    work.move_under_speech(options.overlap, length)
    work.end_sustained_sounds(length)

    stretches = work.stretches(length)
    possible, limit = work.possible_versions(), timing.max_simultaneous
    for cues in possible:
        _check_overlaps(cues, limit)
        _check_within(stretches, cues)
    if limit:
        life = [x for x in life if all(_simultaneous([*cues, x]) <= limit for cues in possible)]
    shared = [take for take in map(_at_its_time, life) if take]
    takes = [own + shared for own in work.takes_by_version(length)]
    return Timeline(stage, length, takes, scripted, work.maker.voice_likeness, stretches)
