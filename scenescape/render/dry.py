"""Dry sources: a line, an event or a bed as it leaves its place."""

import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from scenescape.audio.clips import open_bed
from scenescape.audio.loops import Cycle, Loop, Samples
from scenescape.audio.loudness import SHORT_S, gain_to_reference, k_weighting, normalising_gain
from scenescape.audio.shaping import faded, struck, sustained
from scenescape.common.streams import digest
from scenescape.common.values import Audio
from scenescape.format.annotation import CUT_MARK, Played, SpeechSource, Spoken
from scenescape.render.resources import Resources
from scenescape.render.treatment import Treatment, filtered, filters_of, treated, treated_file
from scenescape.render.wording import words_of
from scenescape.sounds import synthetic
from scenescape.speech.cache import Voice, number_cached
from scenescape.speech.delivery import delivered
from scenescape.speech.text import as_stored, in_sentences
from scenescape.speech.utterance import (
    Utterance,
    cut_off,
    replay,
    sentences_of,
    utter,
    words_of_line,
)

_FIELDS_THAT_LEAVE_A_LINE_ALONE = {
    "id",
    "emitted",
    "speaker",
    "role",
    "position",
    "route",
    "side",
    "mirror_of",
    "blended_from",
    "silence_s",
}
_FIELDS_OF_A_LINES_SOUND = sorted(Spoken.model_fields.keys() - _FIELDS_THAT_LEAVE_A_LINE_ALONE)


@dataclass(frozen=True)
class Dry:
    """A source's samples before the room."""

    samples: Samples
    """Of shape (samples,); or for a bed, (samples, 1)."""
    gain: float = 1.0
    """What brings the samples to the reference loudness. It is applied with the track's gain."""
    weighted: Samples | None = None
    """For a bed, which bypasses the room: its samples through the loudness meter's filter."""
    utterance: Utterance | None = None
    """For a line: its words, and where they lie in the samples."""


def _file(source: Played, resources: Resources) -> Path:
    library = resources.library
    return library.fetch(library.find(source.layer, source.label, source.asset))


def dry_bed(source: Played, scene_length: int, resources: Resources) -> Dry:
    """A bed, looped to its own length or else to the scene's, and faded as its source says."""
    rate, length = resources.options.sample_rate, source.length or scene_length
    if source.synthetic:
        made = synthetic.BEDS[source.label](source.clip_seed, rate, length)
        bed = Loop(Cycle(made, rate), 0, length)
    else:
        bed = open_bed(_file(source, resources), rate, length, source.clip_seed, resources.revision)
    for sections in filters_of(source, rate):
        bed = bed.through(sections)
    weighted = bed.through(k_weighting(rate))
    if length < SHORT_S * rate:
        gain = normalising_gain(bed[:][:, 0], rate)
    else:
        gain = gain_to_reference(weighted, bed.peak, rate)
    if source.fade_in or source.fade_out:
        samples, as_metered = (
            faded(x[:], source.fade_in, source.fade_out) for x in (bed, weighted)
        )
        return Dry(samples, gain, as_metered)
    return Dry(bed, gain, weighted)


def event_clip(source: Played, resources: Resources) -> Audio:
    """An event's clip, cut, filtered and at the reference loudness, but not repeated or faded."""
    rate = resources.options.sample_rate
    how = Treatment(rate, source.cut, source.max_s, source.filter, source.where)
    if source.synthetic:
        return treated(synthetic.synthesise(source.label, source.clip_seed, rate), how)
    return treated_file(_file(source, resources), how, resources.decoder)


def dry_event(clip: Audio, source: Played, rate: int) -> Dry:
    """An event from its clip, repeated, lengthened and faded as its source says.

    The clip keeps its level, so that neither the count nor the length changes how loud it is.
    """
    if source.stroke_offsets:
        clip = struck(clip, source.stroke_offsets)
    if source.length:
        clip = sustained(clip, rate, source.length, source.loops, source.clip_seed)
    if source.fade_in or source.fade_out:
        clip = faded(clip, source.fade_in, source.fade_out)
    return Dry(clip)


def _utterance(source: Spoken, resources: Resources, voice: Voice | None) -> Utterance:
    rate, stored = resources.options.sample_rate, None
    if isinstance(source, SpeechSource) and not resources.revision.reads_text:
        stored = as_stored(source.spoken)
    if source.recording:
        words = stored or words_of_line(source, resources.revision.number)
        return replay(source, words, rate, resources.decoder)
    said = in_sentences(stored) if stored else sentences_of(source, resources.revision.number)
    return utter(source, said, voice or resources.voice(source.voice), rate)


def _stressed_words(source: Spoken, utterance: Utterance) -> tuple[int, int] | None:
    """The places of the first and the last spoken word of what a line stresses."""
    if source.stress is None:
        return None
    return words_of(source.stress, source.intended or source.text, utterance.tokens)[0]


def dry_line(source: Spoken, resources: Resources, voice: Voice | None = None) -> Dry:
    """A line, spoken or played from its recording. `voice` stands in for the one that it names."""
    rate, utterance = resources.options.sample_rate, _utterance(source, resources, voice)
    if source.intended:
        utterance = cut_off(utterance, len(source.text) - len(CUT_MARK), rate)
    utterance = delivered(utterance, source, _stressed_words(source, utterance), rate)
    samples = filtered(utterance.samples, source, rate)
    if source.recording:
        gain = normalising_gain(samples, rate)
    else:
        # A checksum takes a tenth of the time that the loudness meter does.
        name = digest("gain", source.text, rate, len(samples), zlib.crc32(samples.data))
        gain = number_cached(name, lambda: normalising_gain(samples, rate))
    return Dry(samples, gain, utterance=replace(utterance, samples=samples))


def remembered_line(source: Spoken, resources: Resources) -> Dry:
    """As `dry_line`, but a line that this run has had lately is not put together again."""
    key = tuple(getattr(source, name) for name in _FIELDS_OF_A_LINES_SOUND)
    lines, lock = resources.stock.lines, resources.stock.lines_lock
    with lock:
        dry = lines.get(key)
    if dry is None:
        dry = dry_line(source, resources)
        with lock, suppress(ValueError):  # One line may be larger than the whole cache.
            lines[key] = dry
    return dry
