"""A whole line as one clip, with its words' places in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import soxr

from scenescape.audio.clips import resample
from scenescape.audio.cutting import sounding_span
from scenescape.audio.decoding import Decoder
from scenescape.audio.shaping import faded
from scenescape.common.units import to_samples
from scenescape.common.values import Audio
from scenescape.format.annotation import Spoken, WordTiming
from scenescape.speech.cache import Voice, fitted_cached
from scenescape.speech.engine import Speech
from scenescape.speech.recorded import recorded_speech
from scenescape.speech.text import Sentences, Token, as_written, sentences

SENTENCE_GAP_S = 0.22
_BREAK_S = 0.02


@dataclass(frozen=True)
class Utterance:
    samples: Audio
    tokens: Sequence[Token]
    spans: Sequence[tuple[int, int]]
    timing: WordTiming


def _fit(speech: Speech, pitch: float, rate: int) -> Speech:
    """Resample, trim the silence, and keep each word inside what is left."""
    samples = resample(speech.samples, speech.sample_rate * pitch, rate)
    start, end = sounding_span(samples, rate)
    count, spans, last = len(speech.spans), [], 0
    for i, span in enumerate(speech.spans):
        begin, finish = (to_samples(x / (speech.sample_rate * pitch), rate) - start for x in span)
        latest = end - start - (count - i)
        begin = min(max(begin, last), latest)
        last = min(max(finish, begin + 1), latest + 1)
        spans.append((begin, last))
    return Speech(samples[start:end], rate, spans, speech.timing)


def cut_off(utterance: Utterance, characters: int, rate: int) -> Utterance:
    """Only the words within the line's first so many characters. The last one stops short."""
    tokens = [token for token in utterance.tokens if token.start < characters]
    tokens[-1] = replace(tokens[-1], mark="")
    spans = utterance.spans[: len(tokens)]
    samples = faded(utterance.samples[: spans[-1][1]], 0, to_samples(_BREAK_S, rate))
    return Utterance(samples, tokens, spans, utterance.timing)


def sentences_of(line: Spoken, revision: int) -> Sentences:
    """The whole of a line as spoken words, by the rules of that revision of the renderer."""
    return sentences(line.intended or line.text, line.language or "en", line.readings, revision)


def words_of_line(line: Spoken, revision: int) -> list[Token]:
    """The spoken words of the whole of a line.

    A recording's given times are those of the words as written, so its text is left as it is.
    """
    if line.recording_times_s is not None:
        return as_written(line.intended or line.text)
    return [token for sentence in sentences_of(line, revision) for token in sentence]


def replay(line: Spoken, tokens: Sequence[Token], rate: int, decoder: Decoder) -> Utterance:
    path, words = Path(line.recording or ""), [token.word for token in tokens]
    speech = recorded_speech(path, words, line.recording_times_s, rate, decoder)
    fitted = _fit(speech, 1.0, rate)
    return Utterance(fitted.samples, tokens, fitted.spans, fitted.timing)


def utter(line: Spoken, said: Sentences, voice: Voice, rate: int) -> Utterance:
    """Playing slower speech faster moves its pitch and formants, and leaves its pace."""
    parts: list[Audio] = []
    tokens: list[Token] = []
    spans: list[tuple[int, int]] = []
    how, fit = f"{line.pitch} {rate} {soxr.__version__}", partial(_fit, pitch=line.pitch, rate=rate)
    at = 0
    for sentence in said:
        words = [token.word + token.mark for token in sentence]
        speech = fitted_cached(voice, words, round(line.speed / line.pitch, 4), how, fit)
        samples, own = speech.samples, speech.spans
        gap = np.zeros(to_samples(SENTENCE_GAP_S, rate) if sentence[-1].mark else 0, np.float32)
        parts += [samples, gap]
        tokens += sentence
        spans += [(at + start, at + end) for start, end in own]
        at += len(samples) + len(gap)
    return Utterance(np.concatenate(parts[:-1]), tokens, spans, speech.timing)
