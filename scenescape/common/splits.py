"""Dividing things among splits, so that adding one thing does not move the others."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import accumulate

from scenescape.common.streams import seed_of

Shares = Mapping[str, float]


def _place(name: str, key: object) -> float:
    """A number from 0 to 1 that depends on nothing but the name and the key."""
    return seed_of("split", key, name) / 2**48


def _bounds(shares: Shares) -> dict[str, tuple[float, float]]:
    ends = list(accumulate(shares.values()))
    return dict(zip(shares, zip([0.0, *ends], ends)))


def own_split(name: str, shares: Shares, key: object) -> str:
    """The split that a name's hash puts it in."""
    place = _place(name, key)
    return next((s for s, (_, end) in _bounds(shares).items() if place < end), list(shares)[-1])


def divide(names: Iterable[str], shares: Shares, key: object) -> dict[str, str]:
    """Each name's split. A split that would be empty borrows the name that lies nearest to it."""
    splits = {name: own_split(name, shares, key) for name in sorted(names)}
    for split, (start, end) in _bounds(shares).items():
        sizes = Counter(splits.values())
        spare = [name for name, own in splits.items() if sizes[own] > 1]
        if spare and not sizes[split]:
            nearest = min(spare, key=lambda name: abs(_place(name, key) - (start + end) / 2))
            splits[nearest] = split
    return splits
