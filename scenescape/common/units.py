"""Seconds to samples, and decibels."""

import math


def to_samples(seconds: float, rate: int) -> int:
    """The one rounding rule: to the nearest sample, halves up."""
    return math.floor(seconds * rate + 0.5)


def amplitude(db: float) -> float:
    return float(10 ** (db / 20))


def power_db(ratio: float) -> float:
    return 10 * math.log10(max(ratio, 1e-30))
