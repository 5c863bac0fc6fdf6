"""Imposing a rise, a fall, a stress or a pace on speech, by Praat's overlap-add of pitch periods.

A question mark makes none of our voices rise, so every such contour is imposed.
"""

from collections.abc import Sequence
from threading import Lock
from typing import Any

import numpy as np
import parselmouth
from parselmouth.praat import call, run

from scenescape.common.errors import ScenescapeError
from scenescape.common.units import amplitude
from scenescape.common.values import Array, Audio
from scenescape.format.annotation import Delivery
from scenescape.speech.engine import Speech

_PITCH_HZ = (60, 500)
_ENDINGS = {"rising": (-2.0, 10.0), "falling": (3.0, -6.0)}
"""The pitch at which a line's last word begins and ends, in semitones from the line's median."""
_ENDING_S = (0.22, 0.5)
"""The least and the most voiced time that a rise or a fall takes."""
_LENGTHS = {"slow": 1.4, "fast": 0.76}
_ACCENT, _BEFORE_ACCENT, _AFTER_ACCENT = (0.0, 7.0, 7.0, 0.0), -1.0, -3.0
"""The pitch, likewise, at even steps through a stressed word, and around it."""
_STRESSED_LENGTH, _STRESSED_DB, _RAMP_S = 1.3, 5.0, 0.03
_PRAAT = Lock()
"""Praat keeps its objects and its random numbers in global state."""


def median_pitch_hz(speech: Speech) -> float:
    """The median pitch of some speech, or 0 if none of it is voiced."""
    with _PRAAT:
        sound = parselmouth.Sound(speech.samples.astype(float), speech.sample_rate)
        hertz = sound.to_pitch(0.01, *_PITCH_HZ).selected_array["frequency"]
    return float(np.median(hertz[hertz > 0])) if hertz.any() else 0.0


def _with_ending(times: Array, pitch: Array, word_start: float, delivery: str) -> Array:
    """The contour with a rise or a fall over its last voiced stretch. `pitch` is in semitones."""
    least, most = (round(seconds / 0.01) for seconds in _ENDING_S)
    count = min(int(np.clip((times >= word_start).sum(), least, most)), len(pitch))
    start, end = _ENDINGS[delivery]
    # The peak is reached a little before the end, where the voice still has its strength.
    ending = np.interp(np.linspace(0, 1, count), (0, 0.15, 0.85), (start, start, end))
    return np.concatenate([np.clip(pitch[:-count], -6, 6), ending])


def _with_accent(times: Array, pitch: Array, word: Array) -> Array:
    """The contour with one peak, on the word, and little movement elsewhere."""
    inside = (times >= word[0]) & (times <= word[1])
    flat = 0.3 * np.clip(pitch, -5, 5) + np.where(times < word[0], _BEFORE_ACCENT, _AFTER_ACCENT)
    flat[inside] = np.interp(np.linspace(0, 1, inside.sum()), (0, 0.2, 0.6, 1), _ACCENT)
    return flat


def _set_pitch(work: Any, edges: Array, delivery: Delivery | None, word: Array | None) -> None:
    tier = call(work, "Extract pitch tier")
    if call(tier, "Get number of points") < 5:
        raise ScenescapeError("it has too little voiced speech to be given a pitch")
    times, hertz = call(call(tier, "Down to TableOfReal", "Hertz"), "To Matrix").values.T
    median = np.median(hertz)
    pitch = 12 * np.log2(hertz / median)
    if word is not None:
        pitch = _with_accent(times, pitch, word)
    if delivery in _ENDINGS:
        pitch = _with_ending(times, pitch, edges[-1, 0], delivery)
    call(tier, "Remove points between", 0, times[-1] + 1)
    for time, semitones in zip(times, pitch):
        call(tier, "Add point", float(time), float(median * 2 ** (semitones / 12)))
    call([tier, work], "Replace pitch tier")


def _stretches(
    total_s: float, delivery: Delivery | None, word: Array | None
) -> tuple[Array, Array]:
    """The times that divide a line into stretches, and by what factor each is lengthened."""
    pace = _LENGTHS.get(delivery or "", 1.0)
    if word is None:
        return np.array([0, total_s]), np.array([pace])
    return np.array([0, *word, total_s]), pace * np.array([1, _STRESSED_LENGTH, 1])


def _set_lengths(work: Any, bounds: Array, factors: Array) -> None:
    tier = call(work, "Extract duration tier")
    for start, end, factor in zip(bounds, bounds[1:], factors):
        if end - start > 2e-4:
            call(tier, "Add point", float(start + 1e-4), float(factor))
            call(tier, "Add point", float(end - 1e-4), float(factor))
    call([tier, work], "Replace duration tier")


def _with_louder_word(samples: Audio, start: int, end: int, rate: int) -> Audio:
    ramp = _RAMP_S * rate
    corners = (
        start - ramp / 2,
        start + ramp / 2,
        max(end - ramp / 2, start + ramp / 2),
        end + ramp,
    )
    gain = amplitude(_STRESSED_DB)
    return samples * np.interp(np.arange(len(samples)), corners, (1, gain, gain, 1))


def resynthesised(
    speech: Speech, delivery: Delivery | None, stressed: Sequence[int] | None
) -> Speech:
    """Speech with its pitch periods laid out anew, and its words' times moved to match.

    `stressed` has the places of the first and the last word that are stressed.
    """
    rate, edges = speech.sample_rate, np.array(speech.spans) / speech.sample_rate
    word = None if stressed is None else np.array([edges[stressed[0], 0], edges[stressed[1], 1]])
    bounds, factors = _stretches(len(speech.samples) / rate, delivery, word)
    with _PRAAT:
        # Praat cuts unvoiced speech into pieces of random length.
        run("random_initializeWithSeedUnsafelyButPredictably(1)")
        try:
            sound = parselmouth.Sound(speech.samples.astype(float), rate)
            work = call(sound, "To Manipulation", 0.01, *_PITCH_HZ)
        except parselmouth.PraatError:
            raise ScenescapeError("it is too short to be given a delivery") from None
        if word is not None or delivery in _ENDINGS:
            _set_pitch(work, edges, delivery, word)
        if (factors != 1).any():
            _set_lengths(work, bounds, factors)
        samples = call(work, "Get resynthesis (overlap-add)").values[0]
    new_bounds = np.concatenate([[0], np.cumsum(np.diff(bounds) * factors)])
    spans = np.minimum(np.rint(np.interp(edges, bounds, new_bounds) * rate), len(samples))
    spans = spans.astype(int)
    spans[:, 0] = np.minimum(spans[:, 0], len(samples) - 1)
    spans[:, 1] = np.maximum(spans[:, 1], spans[:, 0] + 1)
    if stressed is not None:
        samples = _with_louder_word(samples, spans[stressed[0], 0], spans[stressed[1], 1], rate)
    return Speech(samples.astype(np.float32), rate, [*map(tuple, spans.tolist())], speech.timing)
