"""Sounds that are electronic anyway, and room tone, each with seeded variety."""

from collections.abc import Callable

import numpy as np
from scipy import fft

from scenescape.common.streams import Rng, pick, stream
from scenescape.common.units import to_samples
from scenescape.common.values import Array, Audio


def _clock(seconds: float, rate: int) -> Array:
    return np.arange(to_samples(seconds, rate)) / rate


def _tone(hertz: Array, rate: int, harmonics: tuple[float, ...]) -> Array:
    """A tone that follows `hertz`, without the harmonics that would alias."""
    turns = np.cumsum(hertz / rate)
    phase = (2 * np.pi * (turns - np.floor(turns))).astype(np.float32)
    audible = [(k, a) for k, a in enumerate(harmonics, 1) if a and k * hertz.max() < 0.49 * rate]
    return sum((a * np.sin(k * phase) for k, a in audible), np.zeros(len(hertz), np.float32))


def _pulses(t: Array, on_s: float, period_s: float) -> Array:
    within = t - np.floor(t / period_s) * period_s  # As `%`, which is several times slower.
    return np.clip(np.minimum(within, on_s - within) / 0.005, 0, 1)


def _beeps(
    rate: int, hertz: float, count: int, on_s: float, period_s: float, timbre: tuple[float, ...]
) -> Array:
    t = _clock((count - 1) * period_s + on_s, rate)
    return _tone(np.full(len(t), hertz), rate, timbre) * _pulses(t, on_s, period_s)


def _phone_ring(rng: Rng, rate: int) -> Array:
    """A warble between two tones, in one long ring or a double one."""
    on_s, period_s, length_s = pick(rng, [(0.4, 0.6, 1.0), (1.6, 2.0, 1.6), (0.8, 1.2, 2.0)])
    t, low = _clock(length_s, rate), rng.uniform(850, 1250)
    hertz = np.where(t * rng.uniform(14, 22) % 1 < 0.5, low, low * rng.uniform(1.2, 1.3))
    return _tone(hertz, rate, (1, 0.15, 0.3)) * _pulses(t, on_s, period_s)


def _smoke_alarm(rng: Rng, rate: int) -> Array:
    """The three-pulse evacuation signal, near 3.1 kHz."""
    period_s = rng.uniform(0.8, 1.0)
    return _beeps(rate, rng.uniform(2950, 3350), 3, period_s * 0.55, period_s, (1, 0.1, 0.2))


def _microwave(rng: Rng, rate: int) -> Array:
    """The hum winding down, then its beeps."""
    t = _clock(0.7, rate)
    hum = _tone(np.full(len(t), pick(rng, [100.0, 120.0])), rate, (1, 0.7, 0.4, 0.3, 0.2))
    hum = 0.2 * (hum + 0.3 * rng.standard_normal(len(t))) * _pulses(t, 0.7, 1)
    beeps = _beeps(rate, rng.uniform(1950, 2150), 3, rng.uniform(0.2, 0.3), 0.5, (1, 0.05, 0.1))
    return np.concatenate([hum, np.zeros(rate // 10), beeps])


def _pa_chime(rng: Rng, rate: int) -> Array:
    """Three or four notes of a major chord, struck in turn."""
    notes = pick(rng, [(0, 4, 7), (7, 4, 0), (0, 4, 7, 12), (12, 7, 4, 0), (4, 0, 7)])
    root, step_s = rng.uniform(440, 590), rng.uniform(0.2, 0.25)
    t = _clock(step_s * (len(notes) - 1) + 0.55, rate)
    chime = np.zeros(len(t))
    for i, note in enumerate(notes):
        age = np.maximum(t - i * step_s, 0)
        tone = _tone(np.full(len(t), root * 2 ** (note / 12)), rate, (1, 0.2, 0, 0.12))
        chime += tone * np.minimum(age / 0.004, 1) * np.exp(-age / 0.3)
    return chime * np.minimum((t[-1] - t) / 0.15, 1)


def _reversing_beeper(rng: Rng, rate: int) -> Array:
    period_s = rng.uniform(0.7, 0.9)
    return _beeps(rate, rng.uniform(1000, 1350), 3, period_s / 2, period_s, (1, 0.25, 0.35))


def _siren(rng: Rng, rate: int) -> Array:
    """A wail, a yelp or two tones."""
    t, low = _clock(rng.uniform(2.2, 3.0), rate), rng.uniform(560, 720)
    sweeps = [
        1.5 - 0.5 * np.cos(2 * np.pi * t / rng.uniform(1.6, 2.4)),
        1 + np.abs(2 * (t * rng.uniform(2.5, 3.5) % 1) - 1),
        np.where(t % rng.uniform(0.9, 1.1) < 0.5, 1.33, 1.0),
    ]
    fades = np.minimum(np.minimum(t, t[-1] - t) / 0.25, 1)
    return _tone(low * pick(rng, sweeps), rate, (1, 0.3, 0.45, 0.1, 0.2)) * fades


def room_tone(seed: int, rate: int, length: int) -> Audio:
    """Ventilation: sloping noise, a duct's resonance and a faint mains hum."""
    rng = stream(seed, "room_tone")
    size = fft.next_fast_len(min(length, 20 * rate), real=True)
    hertz = fft.rfftfreq(size, 1 / rate).astype(np.float32)
    shape = (1 + hertz / rng.uniform(120, 260)) ** -rng.uniform(0.9, 1.3) * hertz / (hertz + 40)
    shape *= 1 + rng.uniform(0.5, 1.5) * np.exp(-(((hertz - rng.uniform(250, 700)) / 90) ** 2))
    mains = pick(rng, [50, 60])
    for k in (2, 4, 6):
        shape[round(k * mains * size / rate)] *= 30 / k
    noise = rng.standard_normal(2 * len(hertz), dtype=np.float32).view(np.complex64)
    tone = np.resize(fft.irfft(noise * shape, size), length)  # It is periodic, so has no seam.
    return (0.5 * tone / np.abs(tone).max()).astype(np.float32)


EVENTS: dict[str, Callable[[Rng, int], Array]] = {
    "phone_ring": _phone_ring,
    "smoke_alarm": _smoke_alarm,
    "microwave": _microwave,
    "pa_chime": _pa_chime,
    "reversing_beeper": _reversing_beeper,
    "siren": _siren,
}
BEDS = {"room_tone": room_tone}


def synthesise(label: str, seed: int, rate: int) -> Audio:
    signal = np.trim_zeros(EVENTS[label](stream(seed, label), rate))
    return (0.5 * signal / np.abs(signal).max()).astype(np.float32)
