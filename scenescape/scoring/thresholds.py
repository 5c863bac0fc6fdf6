"""The value of a swept option at which accuracy has fallen halfway from its top to chance.

A logistic curve with its floor at chance is fitted by maximum likelihood. The search is over a
grid, so that one matrix product fits every resample, and no fit can fail to converge.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import expit

from scenescape.common.streams import stream
from scenescape.common.values import Array
from scenescape.scoring.intervals import share_interval, units_of, widened_interval
from scenescape.scoring.results import Result

CHANCE = 0.25
_RESAMPLES, _RESAMPLES_AT_ONCE = 500, 100
_FEWEST_VALUES = 3
_MIDDLES = np.linspace(-0.5, 1.5, 241)
"""Where the threshold may lie, on a scale on which the sweep runs from 0 to 1."""
_STEEPNESSES = np.geomspace(3, 60, 12)
_TOPS = 1 - np.linspace(0.07, 0.95, 20) ** 2
"""As shares of the way from chance to 100%. They are densest near that, where likelihood is."""
_WIDE_RATIO = 8
_STEP, _LESS_LIKELY = 1000, 1.92
"""The steepness of a step, and the fall in log-likelihood that bounds a 95% interval."""


class NoThreshold(Exception):
    """A sweep does not show its threshold. The message says why."""


@dataclass(frozen=True)
class Scale:
    """Maps a sweep's values to 0 to 1: by ratios if they rise by ratios, and else evenly."""

    low: float
    high: float
    is_logarithmic: bool

    @classmethod
    def of(cls, values: Array) -> "Scale":
        """`values` are in rising order."""
        low, high = float(values[0]), float(values[-1])
        is_wide = low > 0 and high >= _WIDE_RATIO * low
        middle = np.median(values)
        is_nearer = is_wide and abs(middle - (low * high) ** 0.5) < abs(middle - (low + high) / 2)
        return cls(low, high, bool(is_nearer))

    def place_of(self, values: Array) -> Array:
        if self.is_logarithmic:
            return np.log(values / self.low) / np.log(self.high / self.low)
        return (values - self.low) / (self.high - self.low)

    def value_at(self, places: Array) -> Array:
        if self.is_logarithmic:
            return self.low * (self.high / self.low) ** places
        return self.low + places * (self.high - self.low)


@dataclass(frozen=True)
class Threshold:
    value: float
    low: float
    high: float
    """The 95% interval."""
    resampled: Array
    """The value in each resample. Runs on the same scenarios have the same resamples."""
    units: int
    """How many scenarios were resampled."""
    slack: tuple[float, float]
    """How far the interval reaches past that of the resamples, below and above."""
    curve: tuple[Array, Array]
    """Many values over the sweep, and the fitted accuracy at each."""

    def as_stored(self, option: str) -> dict[str, Any]:
        return {"option": option} | {
            key: round(getattr(self, key), 4) for key in ("value", "low", "high")
        }


def _accuracy(places: Array, parameters: Array, chance: float) -> Array:
    """Of shape (curves, places). `parameters` has each curve's middle, steepness and top."""
    middle, steepness, top = parameters.T[:, :, None]
    return chance + (1 - chance) * top * expit(steepness * (places - middle))


def _curves(places: Array, steepnesses: Array, chance: float) -> tuple[Array, Array]:
    """The parameters of each curve on the grid, and the log-likelihoods under it of a right answer
    at each place, followed by those of a wrong one."""
    grid = np.stack(np.meshgrid(_MIDDLES, steepnesses, _TOPS), -1).reshape(-1, 3)
    shares = _accuracy(places, grid, chance).clip(1e-9, 1 - 1e-9)
    return grid, np.hstack([np.log(shares), np.log1p(-shares)]).T


def _likely_middles(places: Array, counts: Array, direction: int, chance: float) -> Array:
    """The middles of all curves, steps included, that fit nearly as well as the best.

    If accuracy falls at once between two values, every resample has the same fit, although the
    threshold may lie anywhere between them.
    """
    grid, logs = _curves(places, direction * np.append(_STEEPNESSES, _STEP), chance)
    likelihoods = counts @ logs
    return grid[likelihoods >= likelihoods.max() - _LESS_LIKELY, 0]


def _best_fits(places: Array, counts: Array, direction: int, chance: float) -> Array:
    """The likeliest curve's parameters for each row of counts."""
    grid, logs = _curves(places, direction * _STEEPNESSES, chance)
    chunks = np.array_split(counts, -(-len(counts) // _RESAMPLES_AT_ONCE))
    return grid[np.concatenate([(chunk @ logs).argmax(axis=1) for chunk in chunks])]


def fitted_threshold(
    values: Array, right: Array, total: Array, chance: float = CHANCE
) -> Threshold:
    """Fit counts of shape (scenarios, values), whose values rise. Raises `NoThreshold`."""
    if len(values) < _FEWEST_VALUES or len(right) < 2:
        raise NoThreshold(f"it needs {_FEWEST_VALUES} values or more, and two scenes or more")
    scale, accuracy = Scale.of(values), right.sum(axis=0) / total.sum(axis=0)
    if accuracy.min() > (accuracy.max() + chance) / 2:
        raise NoThreshold("accuracy never falls halfway to chance: sweep on to harder values")
    places, count = scale.place_of(values), len(right)
    direction = 1 if np.cov(places, accuracy)[0, 1] > 0 else -1
    drawn = stream("threshold").multinomial(count, np.full(count, 1 / count), _RESAMPLES)
    weights = np.vstack([np.ones(count), drawn])
    counts = weights @ np.hstack([right, total - right])
    fits = _best_fits(places, counts, direction, chance)
    of_resamples = widened_interval(fits[0, 0], fits[1:, 0], count)
    possible = [*of_resamples, *_likely_middles(places, counts[0], direction, chance)]
    low, high = min(possible), max(possible)
    if low < 0 or high > 1:
        end = scale.low if -low > high - 1 else scale.high
        raise NoThreshold(f"it may lie past {end:g}: sweep further that way, or use more scenes")
    value, low, high, *inner = scale.value_at(np.r_[fits[0, 0], low, high, of_resamples]).tolist()
    slack = inner[0] - low, high - inner[1]
    fine = np.linspace(0, 1, 101)
    curve = scale.value_at(fine), _accuracy(fine, fits[:1], chance)[0]
    return Threshold(value, low, high, scale.value_at(fits[1:, 0]), count, slack, curve)


def threshold_of(by_value: Mapping[float, Sequence[Result]]) -> Threshold:
    """The threshold of a sweep's results, from resampling scenarios. Raises `NoThreshold`."""
    values = sorted(by_value)
    if not all(by_value.values()):
        raise NoThreshold("some values have no four-choice items")
    best = max(by_value.values(), key=lambda own: np.mean([result.score for result in own]))
    if (share_interval([result.score for result in best], units_of(best))["low"] or 1) <= CHANCE:
        raise NoThreshold("accuracy is nowhere clearly over chance: sweep on to easier values")
    results = [result for value in values for result in by_value[value]]
    columns = np.array([at for at, value in enumerate(values) for _ in by_value[value]])
    units, rows = np.unique(units_of(results), return_inverse=True)
    right, total = np.zeros((2, len(units), len(values)))
    np.add.at(right, (rows, columns), [result.score for result in results])
    np.add.at(total, (rows, columns), 1)
    return fitted_threshold(np.array(values, float), right, total)


def difference(first: Threshold, other: Threshold) -> dict[str, float]:
    """How far the other threshold lies from the first, with its 95% interval."""
    change = other.value - first.value
    units = min(first.units, other.units)
    low, high = widened_interval(change, other.resampled - first.resampled, units)
    below, above = other.slack[0] + first.slack[1], other.slack[1] + first.slack[0]
    return {"difference": change, "low": low - below, "high": high + above}
