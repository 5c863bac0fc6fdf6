"""From cues to takes: each line gets its voice, each sound its clip, and both a place."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from scenescape.common.errors import ScenescapeError, excerpt
from scenescape.common.streams import pick, seed_of, stream
from scenescape.common.values import Point
from scenescape.format.annotation import Played, Spoken
from scenescape.render.resources import Dry, Resources
from scenescape.render.stage import Stage
from scenescape.script.cues import Bed, Cue, Line, Sound
from scenescape.script.script import Script
from scenescape.script.setting import Speaker
from scenescape.speech.casting import cast_voices


@dataclass(frozen=True)
class Mention:
    """An entity in a line, as a range of its words."""

    kind: str
    text: str
    first: int
    last: int


@dataclass(frozen=True)
class Take:
    source: Spoken | Played
    dry: Dry
    level_db: float
    mentions: tuple[Mention, ...] = ()


def words_of(phrase: str, text: str, dry: Dry) -> list[tuple[int, int]]:
    """The first and last spoken word of each place where a phrase stands in a line."""
    assert dry.utterance is not None
    pattern = rf"(?<!\w){re.escape(unicodedata.normalize('NFC', phrase))}(?!\w)"
    found = []
    for match in re.finditer(pattern, text, re.IGNORECASE):
        tokens = enumerate(dry.utterance.tokens)
        if inside := [i for i, t in tokens if t.start < match.end() and t.end > match.start()]:
            found.append((inside[0], inside[-1]))
    if not found:
        raise ScenescapeError(f"{phrase!r} is not in the line {excerpt(text)}")
    return found


def with_ids(script: Script) -> list[Cue]:
    """The cues, with `line1`, `sound1`, `bed1` and so on for those that have no id."""
    taken = {cue.id for cue in script.cues}
    counts: Counter[str] = Counter()
    cues = []
    for cue in script.cues:
        name, kind = cue.id, type(cue).__name__.lower()
        while name is None or (cue.id is None and name in taken):
            counts[kind] += 1
            name = f"{kind}{counts[kind]}"
        cues.append(cue.model_copy(update={"id": name}))
    return cues


@dataclass
class Casting:
    """Makes a scene's takes. A choice depends on the cue's id and label alone, so a cue and
    its alternatives come out the same whichever of them was drawn."""

    script: Script
    resources: Resources
    stage: Stage
    split: str
    speakers: dict[str, Speaker] = field(init=False)
    voices: dict[str, tuple[str, float, float]] = field(init=False)
    places: dict[str, Point] = field(default_factory=dict)

    def __post_init__(self) -> None:
        lines = [cue for cue in self.script.cues if isinstance(cue, Line)]
        self.speakers = {line.speaker: Speaker.parse({"id": line.speaker}) for line in lines}
        self.speakers |= {speaker.id: speaker for speaker in self.script.speakers}
        # Those with most to say choose first, which leaves a rare, slow voice the least to do.
        turns = Counter(line.speaker for line in lines if line.audio is None)
        talkers = [self.speakers[name] for name, _ in turns.most_common()]
        self.voices = (
            cast_voices(talkers, self.resources.engine, self.stage.seed) if talkers else {}
        )

    def line(self, cue: Line) -> Take:
        speaker, tts = self.speakers[cue.speaker], self.resources.options.tts
        voice, pitch, speed = ("recorded", 1.0, 1.0) if cue.audio else self.voices[cue.speaker]
        if speaker.id not in self.places:
            self.places[speaker.id] = self.stage.place(speaker)
        source = Spoken(
            id=cue.id or "",
            label="speech",
            position=self.places[speaker.id],
            filter=speaker.via,
            speaker=speaker.id,
            role=speaker.role,
            engine="recorded" if cue.audio else tts.model_dump(mode="json")["name"],
            voice=voice,
            pitch=pitch,
            speed=speed,
            text=" ".join(unicodedata.normalize("NFC", cue.text).split()),
            recording=cue.audio and str(Path(cue.audio).expanduser().resolve()),
            recording_times_s=cue.word_times_s,
        )
        dry = self.resources.dry(source)
        mentions = [
            Mention(kind, text, first, last)
            for text, kind in cue.entities.items()
            for first, last in words_of(text, source.text, dry)
        ]
        mentions.sort(key=lambda mention: mention.first)
        return Take(source, dry, cue.level_db + speaker.level_db, tuple(mentions))

    def sound(self, cue: Sound | Bed, length: int = 0) -> Take:
        assert cue.label is not None
        options, seed = self.resources.options, seed_of(self.stage.seed, "clip", cue.id, cue.label)
        is_event = isinstance(cue, Sound)
        clips = self.resources.library.in_split(
            "events" if is_event else "bed", cue.label, options.splits, self.split
        )
        clip = pick(stream(seed), clips)
        catalogue = self.resources.library.catalogue
        through_walls = self.script.room is not None and cue.label in catalogue.weather
        source = Played(
            id=cue.id or "",
            layer="events" if is_event else "bed",
            label=cue.label,
            description=catalogue.describe(cue.label),
            position=self.stage.place(cue) if isinstance(cue, Sound) else None,
            filter="muffled" if (through_walls if cue.muffled is None else cue.muffled) else None,
            asset=clip.path,
            synthetic=clip.file is None,
            clip_seed=seed,
            max_s=cue.max_s if isinstance(cue, Sound) else None,
        )
        level_db = cue.level_db + (options.levels.event_gain_db if is_event else 0)
        return Take(source, self.resources.dry(source, length), level_db)

    def timed(self, cue: Cue) -> Take | None:
        """None for a pause, or a sound that is left out."""
        if isinstance(cue, Line):
            return self.line(cue)
        return self.sound(cue) if isinstance(cue, Sound) and cue.label else None
