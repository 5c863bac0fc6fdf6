"""Imposing a rise, a fall, a stress or a pace on speech, by Praat's overlap-add of pitch periods.

A question mark makes none of our voices rise, so every such contour is imposed.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Lock
from typing import Any, NamedTuple, Self

import numpy as np
import parselmouth
from parselmouth.praat import call, run
from scipy.ndimage import uniform_filter1d

from scenescape.common.errors import ScenescapeError
from scenescape.common.units import amplitude
from scenescape.common.values import Array, Audio
from scenescape.format.annotation import Delivery
from scenescape.speech.engine import Speech

Span = tuple[float, float]
"""A start and an end, in seconds."""
_PITCH_HZ, _STEP_S = (60, 500), 0.01
_ENDINGS = {"rising": (-1.0, 9.0), "falling": (3.0, -4.0)}
"""The pitch at which a line's ending begins and ends, in semitones from the line's median."""
_ENDING_S = (0.25, 0.45)
"""The least and the most voiced time that a rise or a fall takes."""
_ENDING_LENGTH, _ENDING_MOST_DB = 1.35, 12.0
"""A voice lets its last word die away, and a room would then blur its pitch. So the ending is
lengthened, and turned up to the level of the rest."""
_LENGTHS = {"slow": 1.4, "fast": 0.76}
_ACCENT, _BEFORE_ACCENT, _AFTER_ACCENT = (0.0, 7.0, 7.0, 2.0), -1.0, -3.0
"""The pitch, likewise, at even steps through a stressed word, and around it."""
_STRESSED_LENGTH, _STRESSED_DB, _RAMP_S = 1.3, 5.0, 0.03
_PRAAT = Lock()
"""Praat keeps its objects and its random numbers in global state."""


def median_pitch_hz(speech: Speech) -> float:
    """The median pitch of some speech, or 0 if none of it is voiced."""
    with _PRAAT:
        sound = parselmouth.Sound(speech.samples.astype(float), speech.sample_rate)
        hertz = sound.to_pitch(_STEP_S, *_PITCH_HZ).selected_array["frequency"]
    return float(np.median(hertz[hertz > 0])) if hertz.any() else 0.0


@dataclass
class _Contour:
    """The pitch of a line at its voiced moments, in semitones from its median."""

    times: Array
    semitones: Array
    median_hz: float

    @classmethod
    def of(cls, work: Any) -> Self:
        tier = call(work, "Extract pitch tier")
        if call(tier, "Get number of points") < 5:
            raise ScenescapeError("it has too little voiced speech to be given a pitch")
        times, hertz = call(call(tier, "Down to TableOfReal", "Hertz"), "To Matrix").values.T
        return cls(times, 12 * np.log2(hertz / np.median(hertz)), float(np.median(hertz)))

    def accent(self, word: Span) -> None:
        """Give it one peak, on the word, and little movement elsewhere."""
        inside = (self.times >= word[0]) & (self.times <= word[1])
        around = np.where(self.times < word[0], _BEFORE_ACCENT, _AFTER_ACCENT)
        self.semitones = 0.3 * np.clip(self.semitones, -5, 5) + around
        steps = np.linspace(0, 1, inside.sum())
        self.semitones[inside] = np.interp(steps, (0, 0.2, 0.7, 1), _ACCENT)

    def end(self, delivery: str, last_word_s: float) -> Span:
        """Let it rise or fall over its last word, and return the span of that."""
        least, most = (round(seconds / _STEP_S) for seconds in _ENDING_S)
        count = min(int(np.clip((self.times >= last_word_s).sum(), least, most)), len(self.times))
        self.semitones = np.clip(self.semitones, -6, 6)
        # The pitch is held at the end, for long enough to be heard through a room's echoes.
        self.semitones[-count:] = np.interp(np.linspace(0, 1, count), (0, 0.6), _ENDINGS[delivery])
        return self.times[-count], self.times[-1]

    def impose_on(self, work: Any) -> None:
        tier = call(work, "Extract pitch tier")
        call(tier, "Remove points between", 0, self.times[-1] + 1)
        for time, semitones in zip(self.times, self.semitones):
            call(tier, "Add point", float(time), float(self.median_hz * 2 ** (semitones / 12)))
        call([tier, work], "Replace pitch tier")


class _Warp(NamedTuple):
    """How a line is stretched: the times that divide it, and the factor between each two."""

    bounds: Array
    factors: Array

    @classmethod
    def of(cls, total_s: float, pace: float, longer: Sequence[tuple[Span, float]]) -> "_Warp":
        bounds = np.unique([0, total_s, *(edge for span, _ in longer for edge in span)])
        factors = np.full(len(bounds) - 1, pace)
        for (start, end), factor in longer:
            factors[(bounds[:-1] >= start) & (bounds[1:] <= end)] *= factor
        return cls(bounds, factors)

    def impose_on(self, work: Any) -> None:
        tier = call(work, "Extract duration tier")
        for start, end, factor in zip(self.bounds, self.bounds[1:], self.factors):
            if end - start > 2e-4 and (self.factors != 1).any():
                call(tier, "Add point", float(start + 1e-4), float(factor))
                call(tier, "Add point", float(end - 1e-4), float(factor))
        call([tier, work], "Replace duration tier")

    def samples_at(self, seconds: Array | Span, rate: int) -> Array:
        """Where moments of the plain line lie in the stretched one."""
        stretched = np.concatenate([[0], np.cumsum(np.diff(self.bounds) * self.factors)])
        return np.rint(np.interp(seconds, self.bounds, stretched) * rate).astype(int)


def _turned_up(samples: Audio, span: Array, gain: float | Array, rate: int) -> Audio:
    """The samples with a gain, steady or by sample, faded in and out around a span."""
    ramp = _RAMP_S * rate / 2
    corners = (span[0] - ramp, span[0] + ramp, max(span[1], span[0] + ramp), span[1] + 2 * ramp)
    share = np.interp(np.arange(len(samples)), corners, (0, 1, 1, 0))
    return samples * (1 + share * (gain - 1))


def _gain_to_even_level(samples: Audio, rate: int) -> Array:
    level = np.sqrt(np.abs(uniform_filter1d(np.square(samples), int(0.08 * rate))) + 1e-12)
    return np.clip(np.percentile(level, 70) / level, 1, amplitude(_ENDING_MOST_DB))


def _manipulation(speech: Speech) -> Any:
    # Praat cuts unvoiced speech into pieces of random length.
    run("random_initializeWithSeedUnsafelyButPredictably(1)")
    try:
        sound = parselmouth.Sound(speech.samples.astype(float), speech.sample_rate)
        return call(sound, "To Manipulation", _STEP_S, *_PITCH_HZ)
    except parselmouth.PraatError:
        raise ScenescapeError("it is too short to be given a delivery") from None


def resynthesised(
    speech: Speech, delivery: Delivery | None, stressed: Sequence[int] | None
) -> Speech:
    """Speech with its pitch periods laid out anew, and its words' times moved to match.

    `stressed` has the places of the first and the last word that are stressed.
    """
    rate, edges = speech.sample_rate, np.array(speech.spans) / speech.sample_rate
    word = None if stressed is None else (edges[stressed[0], 0], edges[stressed[1], 1])
    ending = None
    with _PRAAT:
        work = _manipulation(speech)
        if word or delivery in _ENDINGS:
            contour = _Contour.of(work)
            if word:
                contour.accent(word)
            if delivery in _ENDINGS:
                ending = contour.end(delivery, edges[-1, 0])
            contour.impose_on(work)
        longer = [(word, _STRESSED_LENGTH), (ending, _ENDING_LENGTH)]
        pace, total_s = _LENGTHS.get(delivery or "", 1.0), len(speech.samples) / rate
        warp = _Warp.of(total_s, pace, [(span, factor) for span, factor in longer if span])
        warp.impose_on(work)
        samples = call(work, "Get resynthesis (overlap-add)").values[0]
    if ending:
        gain = _gain_to_even_level(samples, rate)
        samples = _turned_up(samples, warp.samples_at(ending, rate), gain, rate)
    if word:
        samples = _turned_up(samples, warp.samples_at(word, rate), amplitude(_STRESSED_DB), rate)
    starts, ends = np.minimum(warp.samples_at(edges, rate), (len(samples) - 1, len(samples))).T
    spans = list(zip(starts.tolist(), np.maximum(ends, starts + 1).tolist()))
    return Speech(samples.astype(np.float32), rate, spans, speech.timing)
