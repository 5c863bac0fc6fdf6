"""Named randomness: each decision draws from its own stream."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

T = TypeVar("T")
Rng = np.random.Generator


def digest(*key: object) -> str:
    return hashlib.sha256("\x1f".join(map(str, key)).encode("utf-8", "replace")).hexdigest()


def seed_of(*key: object) -> int:
    """48 bits, so that the number survives JSON readers that hold it as a double."""
    return int(digest(*key)[:12], 16)


def stream(*key: object) -> Rng:
    return np.random.default_rng(seed_of(*key))


def pick(rng: Rng, values: Sequence[T]) -> T:
    return values[int(rng.integers(len(values)))]


def shuffled(rng: Rng, values: Sequence[T]) -> list[T]:
    return [values[i] for i in rng.permutation(len(values))]
