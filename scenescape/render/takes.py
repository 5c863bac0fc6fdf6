"""From cues to takes: each line gets its voice, each sound its clip, and both a place."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path
from typing import Any, Literal, TypeVar

from scenescape.common.plugins import name_of
from scenescape.common.splits import own_split
from scenescape.common.streams import seed_of, stream
from scenescape.common.units import to_samples
from scenescape.design.design import Design, Part
from scenescape.format.annotation import Played, Spoken, Where
from scenescape.render.dry import Dry, dry_bed, dry_event, event_clip, remembered_line
from scenescape.render.resources import Resources
from scenescape.render.routes import place_of, route_of
from scenescape.render.stage import Stage
from scenescape.render.wording import Mention, cut_text, mentions_of, readings_of, tidied
from scenescape.script.catalogue import label_key
from scenescape.script.cues import Bed, Line, Sound, Timed
from scenescape.script.setting import Speaker
from scenescape.script.voice_factor import differ_in_silence, silence_s
from scenescape.sounds.library import RuledOut, Use
from scenescape.sounds.manifest import Clip
from scenescape.speech.casting import Casting, cast_voices
from scenescape.speech.engine import blended_from, language_of
from scenescape.speech.likeness import Contrast, likeness
from scenescape.speech.utterance import words_of_line

S = TypeVar("S", Spoken, Played)
QUIETER_DB: dict[Where | None, float] = {None: 0.0, "next_room": -8.0, "far": -9.0}
_WHISPER_DB = -5.0
CLEAR_S = 1.5
"""How long the talk waits for a featured sound, or for one that goes on, unless its cue says."""
_DYING_AWAY_S = 1.3
"""A featured sound with no length of its own dies away under the talk for at most this long."""
MOVING_S = 4.0
"""How long a sound on a path lasts, unless its cue says."""
_STROKE_S, _STROKE_GAP_S = 1.3, 0.35
_BLIP_S, _FEW_BLIPS_S = 0.35, 1.3
"""A clip as short as one tap of a hammer is no event alone, so a lively cut repeats it."""
_STOP_S = 0.05
"""A sound that is stopped still needs a moment, or it would click."""


@dataclass(frozen=True, eq=False)
class Take:
    """A cue that has been given its voice or clip and its place in the room, with its dry
    samples."""

    source: Spoken | Played
    dry: Dry
    level_db: float
    mentions: tuple[Mention, ...] = ()


def use_of(cue: Sound | Bed, part: Part) -> Use:
    """What a cue's clip must be fit for. `best` takes a poor one only if the label has no other."""
    if isinstance(cue, Sound) and cue.times:
        return "counted"
    return "deciding" if part.is_featured else "best" if part.decides else "any"


@dataclass
class TakeMaker:
    """Makes a scene's takes. A choice depends on the cue's id and label alone, so a cue and
    its alternatives come out the same whichever of them was drawn."""

    design: Design
    resources: Resources
    stage: Stage
    split: str
    speakers: dict[str, Speaker] = field(init=False)
    voices: dict[str, Casting] = field(init=False)
    _places: dict[Speaker, dict[str, Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """Cast the speakers once, from the lines of all versions."""
        setting = self.design.setting
        cues = (cue for part in self.design.parts for cue in part.variants)
        lines = [cue for cue in cues if isinstance(cue, Line)]
        for line in lines:
            self._check_split_of_recording(line)
        self.speakers = {line.speaker: Speaker.parse({"id": line.speaker}) for line in lines}
        self.speakers |= {speaker.id: speaker for speaker in setting.speakers}
        for name, speaker in self.speakers.items():
            if setting.language and not speaker.language:
                self.speakers[name] = speaker.replace(language=setting.language)
        # Those with most to say choose first, which leaves a rare, slow voice the least to do.
        turns = Counter(line.speaker for line in lines if line.audio is None)
        talkers = [self.speakers[name] for name, _ in turns.most_common()]
        self.voices = self._cast(talkers) if talkers else {}

    def _cast(self, talkers: list[Speaker]) -> dict[str, Casting]:
        resources, contrast = self.resources, None
        if told_by_voice := self.design.told_by_voice:
            contrast = Contrast(
                told_by_voice, resources.voice, resources.options.casting == "alike"
            )
        return cast_voices(talkers, resources.engine, self.stage.seed, resources.may_cast, contrast)

    @property
    def voice_likeness(self) -> float | None:
        """How alike the voices are that a listener must tell apart, if an encoder has said."""
        voices = [self.voices[name][0] for name in self.design.told_by_voice & self.voices.keys()]
        known = (likeness(*pair) for pair in combinations(sorted(voices), 2))
        return max((own for own in known if own is not None), default=None)

    def _check_split_of_recording(self, line: Line) -> None:
        """Refuse recorded speech that belongs to another split.

        Whose voice a recording has is not known, so each recording is kept to one split.
        """
        splits, split = self.resources.options.splits, self.resources.split
        if (
            line.audio
            and split
            and own_split(Path(line.audio).name, splits.shares, splits.seed) != split
        ):
            raise RuledOut(f"the recorded speech {line.audio} belongs to another split")

    def _moving(self, source: S, cue: Line | Sound, dry: Dry) -> S:
        """The source with the route of its cue's path, if the cue has one."""
        if cue.path is None:
            return source
        is_vehicle = label_key(source.label) in self.resources.library.catalogue.vehicles
        seconds = len(dry.samples) / self.resources.options.sample_rate
        side = cue.side or source.side
        return source.model_copy(update=route_of(cue, side, self.stage, seconds, is_vehicle))

    def language_of(self, cue: Line) -> str:
        """The language that a line is read in: its speaker's, or else its voice's."""
        if language := self.speakers[cue.speaker].language:
            return language
        return (
            "en" if cue.audio else language_of(self.resources.engine, self.voices[cue.speaker][0])
        )

    def _manner(self, cue: Line) -> dict[str, Any]:
        """The fields of a line's record that say how it is said.

        If any version of a line is resynthesised, all are, or the artefacts would tell them apart.
        """
        part = self.design.part_of(cue)
        versions = [own for own in (cue, *part.cues) if isinstance(own, Line)]
        is_shaped = (own.stress or own.delivery not in (None, "whisper") for own in versions)
        has_varied_silence = part.turns_on_voice and differ_in_silence(versions)
        return {
            "delivery": cue.delivery,
            "stress": cue.stress,
            "resynthesised": any(is_shaped),
            "silence_s": silence_s(cue) if has_varied_silence else None,
        }

    def line(self, cue: Line) -> Take:
        """Speak a line in its speaker's voice, at its speaker's place."""
        speaker, tts = self.speakers[cue.speaker], self.resources.options.tts
        voice, pitch, speed = ("recorded", 1.0, 1.0) if cue.audio else self.voices[cue.speaker]
        where = cue.where or speaker.where
        placed = speaker.model_copy(update={"where": where, "side": cue.side or speaker.side})
        if cue.via not in (None, speaker.via):  # The device is not where the speaker stands.
            placed = placed.model_copy(
                update={"via": cue.via, "position": None, "distance_m": None}
            )
        if placed not in self._places:
            self._places[placed] = place_of(placed, self.stage)
        whole = tidied(cue.text)
        source = Spoken(
            id=cue.id or "",
            label="speech",
            **self._places[placed],
            filter=placed.via,
            via=placed.via,
            **self._manner(cue),
            where=where,
            speaker=speaker.id,
            role=speaker.role,
            engine="recorded" if cue.audio else name_of(tts.name),
            voice=voice,
            pitch=pitch,
            speed=speed,
            blended_from={} if cue.audio else blended_from(self.resources.engine, voice),
            language=self.language_of(cue),
            readings=readings_of(cue),
            text=whole,
            recording=cue.audio and str(Path(cue.audio).expanduser().resolve()),
            recording_times_s=cue.word_times_s,
        )
        tokens = words_of_line(source, self.resources.revision.number)
        if cue.cut_after:
            cut = {"text": cut_text(whole, cue.cut_after, tokens), "intended": whole}
            source = source.model_copy(update=cut)
        dry = remembered_line(source, self.resources)
        assert dry.utterance is not None
        mentions = mentions_of(cue, tokens, len(dry.utterance.tokens))
        level_db = cue.level_db + speaker.level_db + QUIETER_DB[where]
        level_db += _WHISPER_DB if cue.delivery == "whisper" else 0
        return Take(self._moving(source, cue, dry), dry, level_db, mentions)

    def _played(self, cue: Sound | Bed) -> tuple[Played, Clip]:
        """Draw the clip of a sound or a bed, and begin the record of how it is played."""
        assert cue.label is not None
        library, seed = self.resources.library, seed_of(self.stage.seed, "clip", cue.id, cue.label)
        layer: Literal["events", "bed"] = "events" if isinstance(cue, Sound) else "bed"
        use, splits = use_of(cue, self.design.part_of(cue)), self.resources.options.splits
        clips = library.in_split(layer, cue.label, use, splits, self.split)
        clip = library.drawn(clips, self.resources.options.sample_rate, stream(seed))
        through_walls = (
            self.design.setting.room is not None
            and label_key(cue.label) in library.catalogue.weather
        )
        is_muffled = (through_walls and not cue.where) if cue.muffled is None else cue.muffled
        source = Played(
            id=cue.id or "",
            layer=layer,
            label=cue.label,
            description=library.catalogue.describe(cue.label),
            filter="muffled" if is_muffled else None,
            where=cue.where,
            asset=clip.path,
            synthetic=clip.file is None,
            clip_seed=seed,
        )
        return source, clip

    def bed(
        self,
        cue: Bed,
        scene_length: int,
        span: tuple[int, int] | None = None,
        fades: tuple[int, int] = (0, 0),
    ) -> Take:
        """Make a bed's take: for the whole scene, or for `span`, which includes its `fades`."""
        source, _ = self._played(cue)
        if span:
            start, end = span
            fade_in, fade_out = (min(fade, (end - start) // 2) for fade in fades)
            shape = {"emitted": start, "length": end - start}
            source = source.model_copy(update=shape | {"fade_in": fade_in, "fade_out": fade_out})
        dry = dry_bed(source, scene_length, self.resources)
        return Take(source, dry, cue.level_db + QUIETER_DB[cue.where])

    def _dies_away_after_s(self, cue: Sound) -> float | None:
        """When a sound on which an answer turns begins to fade, if the script gives it no
        length; None for any other sound."""
        is_featured = self.design.part_of(cue).is_featured
        has_length = cue.max_s or cue.duration_s or cue.until or cue.times or cue.path or cue.fade_s
        return (cue.clear_s or CLEAR_S) if is_featured and not has_length else None

    def _max_s(self, cue: Sound, length: int | None) -> float | None:
        """The most seconds that are cut from a sound's clip, or None to take all of it."""
        if cue.times:
            room_s = max(cue.every_s - 0.1, 0.1) if cue.every_s else _STROKE_S
            return min(cue.max_s or room_s, room_s)
        if length and not cue.max_s:
            return max(length / self.resources.options.sample_rate, 0.05) + 0.2
        if waited_s := self._dies_away_after_s(cue):
            return waited_s + _DYING_AWAY_S
        return cue.max_s or self.design.cutting.max_s

    def _stroke_offsets(self, cue: Sound, stroke: int) -> tuple[int, ...]:
        """When each stroke of a counted sound begins, in samples from the first.

        A given `every_s` is kept to, as by a clock. Otherwise the strokes are a little uneven.
        """
        assert cue.times is not None
        rate, rng = self.resources.options.sample_rate, stream(self.stage.seed, "strokes", cue.id)
        offsets = [0]
        for _ in range(cue.times - 1):
            gap = to_samples(_STROKE_GAP_S * rng.uniform(0.85, 1.25), rate)
            offsets.append(
                offsets[-1] + (to_samples(cue.every_s, rate) if cue.every_s else stroke + gap)
            )
        return tuple(offsets)

    def sound(self, cue: Sound, length: int | None = None, is_life: bool = False) -> Take:
        """Make a sound's take. `length` is in samples, for a sound that lasts until another cue."""
        options = self.resources.options
        rate = options.sample_rate
        if length is None and (cue.duration_s or (cue.path and not cue.times)):
            length = to_samples(cue.duration_s or MOVING_S, rate)
        source, clip = self._played(cue)
        is_lively = is_life or length or self.design.cutting.stretch == "liveliest"
        stop_s = 0.2 if cue.path else _STOP_S
        shape: dict[str, Any] = {
            **({} if cue.path else place_of(cue, self.stage)),
            "max_s": self._max_s(cue, length),
            "cut": "liveliest" if is_lively and not cue.times else "loudest",
            "length": length,
            "loops": bool(length) and clip.loops,
            "fade_in": to_samples(0.2, rate) if cue.path and not cue.times else 0,
            "fade_out": to_samples(cue.fade_s or (stop_s if length else 0), rate),
            "is_life": is_life,
        }
        source = source.model_copy(update=shape)
        samples = event_clip(source, self.resources)
        if cue.times:
            offsets = self._stroke_offsets(cue, len(samples))
            source = source.model_copy(update={"stroke_offsets": offsets})
        waited_s = self._dies_away_after_s(cue)
        if waited_s and clip.loops:
            longer: dict[str, Any] = {
                "length": to_samples(waited_s + _DYING_AWAY_S, rate),
                "loops": True,
            }
            source = source.model_copy(update=longer)
        elif is_lively and not (length or cue.times) and len(samples) < _BLIP_S * rate:
            longer = {"length": to_samples(min(_FEW_BLIPS_S, source.max_s or _FEW_BLIPS_S), rate)}
            source = source.model_copy(update=longer)
        if waited_s:
            under_talk = (source.length or len(samples)) - to_samples(waited_s, rate)
            source = source.model_copy(update={"fade_out": max(under_talk, 0)})
        dry = dry_event(samples, source, rate)
        level_db = cue.level_db + QUIETER_DB[cue.where] + options.levels.event_gain_db
        return Take(self._moving(source, cue, dry), dry, level_db)

    def timed(self, cue: Timed) -> Take | None:
        """The take of a line or a sound.

        A pause has None, as has a sound that is left out or whose end is not yet known.
        """
        if isinstance(cue, Line):
            return self.line(cue)
        return self.sound(cue) if isinstance(cue, Sound) and cue.label and not cue.until else None
