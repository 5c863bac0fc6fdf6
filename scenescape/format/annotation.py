"""What was rendered and measured. Times are samples, and spans are half-open."""

import re
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from scenescape.common.values import Name, Point, Record
from scenescape.format.facts import StoredFact
from scenescape.format.quartet import Difference, QuartetCell, Variation

FORMAT_VERSION = 3
SPREAD = 40
"""Samples by which a fractional delay spreads a sound ahead of its `start`."""

EPISODE = "episode"
"""Begins an episode's scene id, and stands for its recipe and its scenario."""

CUT_MARK = "—"
"""Ends the text of a line that is cut off."""

Where = Literal["next_room", "far"]
Side = Literal["left", "right"]
Via = Literal["phone", "loudspeaker", "tv", "radio"]
Filter = Literal[Via, "muffled"]
Delivery = Literal["whisper", "rising", "falling", "slow", "fast"]
EditKind = Literal[
    "swap_event", "remove_event", "add_event", "move_event", "swap_bed", "change_entity"
]
AudioFormat = Literal["wav", "flac"]
WordTiming = Literal["durations", "forced_alignment", "given"]


def number_of(scene_id: str) -> int:
    """3 for `cafe_00003`, and for its twins."""
    number = re.search(r"_(\d+)(_twin\d*)?$", scene_id)
    return int(number[1]) if number else 0


def is_twin_id(scene_id: str) -> bool:
    return re.search(r"_\d+_twin\d*$", scene_id) is not None


class Word(Record):
    text: str
    start: int
    end: int


class Entity(Record):
    kind: str
    text: str
    spoken: str
    start: int
    end: int


class Reading(Record):
    """How the author says that some characters of a line's text are spoken."""

    start: int
    end: int
    spoken: str


class Emission(Record):
    """What a source needs in order to be rendered."""

    id: Name
    label: str
    emitted: int = 0
    position: Point | None = None
    filter: Filter | None = None
    where: Where | None = None
    route: tuple[Point, ...] | None = None
    """The places that a moving source passes through, at even times from its start to its end."""
    side: Side | None = None
    """Where its script put it. `azimuth_deg` says where any source is."""
    mirror_of: tuple[Point, ...] | None = None
    """It is heard as the mirror image of a source at this place or on this route, to the left."""


class Spoken(Emission):
    layer: Literal["speech"] = "speech"
    speaker: str
    role: str
    engine: str
    voice: str
    pitch: float = 1.0
    speed: float = 1.0
    blended_from: dict[str, float] = Field(default_factory=dict)
    """For a voice that is a blend: the voices in it, with their shares."""
    language: str | None = None
    """Null in format 1."""
    text: str
    readings: tuple[Reading, ...] = ()
    intended: str | None = None
    """For a line that is cut off, the whole of it. `text` has only what was spoken."""
    recording: str | None = None
    recording_times_s: tuple[tuple[float, float], ...] | None = None
    via: Via | None = None
    delivery: Delivery | None = None
    stress: str | None = None
    """The word of `text` that is stressed."""
    resynthesised: bool = False
    """Whether its pitch periods were laid out anew. All versions of a line are, or none."""
    silence_s: float | None = None
    """The silence before the line, if a factor varies that."""

    @model_validator(mode="before")
    @classmethod
    def _with_via(cls, fields: Any) -> Any:
        """Formats 1 and 2 have a line's device only as its `filter`."""
        is_older = isinstance(fields, dict) and "via" not in fields
        return fields | {"via": fields.get("filter")} if is_older else fields


class Played(Emission):
    layer: Literal["events", "bed"]
    description: str
    asset: str
    synthetic: bool
    clip_seed: int
    """Fixes a synthetic sound's design, or where in its recording a bed starts."""
    max_s: float | None = None
    cut: Literal["loudest", "liveliest"] = "loudest"
    """Which `max_s` of a longer clip is taken."""
    length: int | None = None
    """The samples that it is made to last. Null for a clip's own length, or a whole scene's."""
    loops: bool = False
    """Whether a clip shorter than `length` is joined to itself, and not repeated after gaps."""
    fade_in: int = 0
    fade_out: int = 0
    stroke_offsets: tuple[int, ...] = ()
    """For a counted sound, when each stroke begins, in samples from `emitted`."""
    is_life: bool = False
    """It came by itself, as part of the life of the place."""


class Stroke(Record):
    start: int
    end: int


class PathPoint(Record):
    sample: int
    """When the sound that left this place reaches the microphone."""
    position: Point
    azimuth_deg: float
    elevation_deg: float
    distance_m: float


class Arrival(Record):
    """What the microphone got from a source."""

    start: int
    end: int
    tail_end: int
    gain_db: float
    """Applied to the dry clip at -23 LUFS, before the scene's own gain."""
    level_lufs: float
    audibility_db: float
    azimuth_deg: float | None = None
    elevation_deg: float | None = None
    distance_m: float | None = None
    ir: str | None = None
    """The measured response that it was heard through."""
    path: tuple[PathPoint, ...] | None = None
    conversation: str | None = None
    """In an episode, the id of the conversation that it belongs to."""


class SpeechSource(Arrival, Spoken):
    spoken: str
    words: tuple[Word, ...]
    word_timing: WordTiming
    entities: tuple[Entity, ...]
    masked_words: tuple[int, ...] | None = None
    """If `audibility_db` is negative, the places in `words` of those that other sounds cover.
    Before the renderer's third revision this was not measured."""


class SoundSource(Arrival, Played):
    strokes: tuple[Stroke, ...] = ()
    clear_s: float | None = None
    """For how long it is heard in the clear. Format 1 did not measure this."""
    clear_margin_db: float | None = None
    """How much quieter it could be, and still be in the clear for long enough."""


Source = Annotated[SpeechSource | SoundSource, Field(discriminator="layer")]


class Edit(Record):
    kind: EditKind
    start: int
    end: int
    source: str


class Scripted(Record):
    """What a quartet's script says of a line or a sound, before any option has changed the
    scene."""

    id: str
    sides: tuple[Side, ...] = ()
    """The sides that it is on in turn, if it is varied and its side may decide an answer."""
    distance_m: float | None = None
    """How near it comes, if it is varied and the script says."""


class RoomRecord(Record):
    dimensions: Point | None
    """Null for measured impulse responses."""
    rt60: float | None
    rt60_measured: float | None = None
    method: str = "hybrid"
    materials: str | dict[str, str] | None = None
    irs: tuple[str, ...] = ()
    """The measured responses that the scene's places draw from."""


class Mic(Record):
    name: str
    position: Point
    offsets: tuple[Point, ...]
    """Each channel's place, in metres from `position`, along the room's axes."""
    facing_deg: float = 0.0
    """Anticlockwise from +x. Azimuths count from here."""
    sofa: str | None = None
    """The file of a binaural microphone's head, unless it is the one that ships."""


class Levels(Record):
    gain_db: float
    """The gain on the whole scene, which its twins share."""
    turned_down_db: float
    """How far the peak ceiling kept the scene under its loudness target."""
    loudness_lufs: float
    peak_dbfs: float
    bed_snr_db: float | None
    """Speech over bed, as measured."""


class VoiceRecord(Record):
    fingerprint: str
    """The engine's own. It seeds the voice's sentences."""
    files: dict[str, str] = Field(default_factory=dict)
    """The hashes of its model's files, if the engine names them."""

    def is_same_voice(self, other: "VoiceRecord") -> bool:
        """Fingerprints hold packages' versions too, so files decide where both have them."""
        if self.files and other.files:
            return self.files == other.files
        return self.fingerprint == other.fingerprint


class LabelNotes(Record):
    """What a user's manifest says about a label."""

    names: tuple[str, ...] = ()
    sounds_like: tuple[str, ...] = ()
    may_contain: tuple[str, ...] = ()


class MadeWith(Record):
    """What a scene was rendered with. The defaults stand for format 1, which did not say."""

    renderer: int = 1
    voices: dict[str, VoiceRecord] = Field(default_factory=dict)
    clips: dict[str, str] = Field(default_factory=dict)
    """Hashes, by `asset`."""
    irs: dict[str, str] = Field(default_factory=dict)
    """Hashes, by `ir`."""
    recordings: dict[str, str] = Field(default_factory=dict)
    """Hashes, by `recording`."""
    head: str | None = None
    """The hash of a binaural microphone's SOFA file."""


class Stretch(Record):
    """A span of an episode in which one conversation and its place are heard, fades included."""

    start: int
    end: int
    quotation: str | None = None
    """Words by which a question points to it. They are in every version, and nowhere else."""
    quoted_from: str | None = None
    """The id of the line that has those words."""


class Conversation(Record):
    """One scenario in an episode. Its other fields are as a short scene's annotation has them."""

    id: Name
    """It begins the ids of the conversation's sources and speakers."""
    stretches: tuple[Stretch, ...]
    """One, or two if time passes in the middle."""
    recipe: str
    scenario: str
    written_by: str | None = None
    seed: int
    room: RoomRecord | None
    mic: Mic
    is_far: bool = False
    """Whether `episode.gap_s` of other talk lies between its two stretches."""
    quartet: QuartetCell | None = None
    """Null if the conversation is the same in all four versions, and so has no question."""
    variation: Variation | None = None
    differences: tuple[Difference, ...] = ()
    scripted: tuple[Scripted, ...] = ()
    voice_likeness: float | None = None


class Annotation(Record):
    """What one version of a scene holds, as it was rendered and measured.

    `docs/format.md` describes each field. `speech`, `events` and `beds` give one layer's sources:

        for line in annotation.speech:
            print(line.speaker, line.start / annotation.sample_rate, line.text)
    """

    format_version: int = FORMAT_VERSION
    scene_id: Name
    recipe: str
    scenario: str
    written_by: str | None = None
    """The language model that wrote the scenario, if one did."""
    split: str
    seed: int
    """Keys the scene's streams. Its twins share it."""
    sample_rate: int
    num_samples: int
    audio_format: AudioFormat = "wav"
    """Of its mix and stems."""
    twin_of: str | None
    twins: tuple[str, ...]
    edit: Edit | None
    quartet: QuartetCell | None = None
    variation: Variation | None = None
    differences: tuple[Difference, ...] = ()
    scripted: tuple[Scripted, ...] = ()
    """A quartet's lines and sounds in the order in which its script has them begin."""
    voice_likeness: float | None = None
    """If an answer turns on who speaks, how alike a speaker encoder finds those voices."""
    conversations: tuple[Conversation, ...] = ()
    """For an episode, its scenarios in the order in which they begin. Each has its own room."""
    room: RoomRecord | None
    mic: Mic
    levels: Levels
    sources: tuple[Source, ...]
    muted: tuple[Source, ...] = ()
    """Sources of layers that were switched off. They are not in the audio."""
    facts: tuple[StoredFact, ...]
    label_notes: dict[str, LabelNotes] = Field(default_factory=dict)
    """For the labels in the scene and its facts, so that items need nothing but annotations."""
    made_with: MadeWith = MadeWith()
    sha256: dict[str, str] = Field(default_factory=dict)
    """The hash of each of the scene's files, by its path in the dataset."""
    sizes: dict[str, int] = Field(default_factory=dict)
    """And its size in bytes."""

    @property
    def audio(self) -> str:
        return f"audio/{self.scene_id}.{self.audio_format}"

    @property
    def duration_s(self) -> float:
        return self.num_samples / self.sample_rate

    @property
    def speech(self) -> list[SpeechSource]:
        return [source for source in self.sources if isinstance(source, SpeechSource)]

    @property
    def events(self) -> list[SoundSource]:
        return [s for s in self.sources if isinstance(s, SoundSource) and s.layer == "events"]

    @property
    def beds(self) -> list[SoundSource]:
        return [s for s in self.sources if isinstance(s, SoundSource) and s.layer == "bed"]
