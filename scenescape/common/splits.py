"""Dividing things among splits."""

from collections.abc import Sequence


def divide(names: Sequence[str], shares: dict[str, float]) -> dict[str, Sequence[str]]:
    """Cut a list into parts as near the shares as can be, with at least one name in each."""
    counts = dict.fromkeys(shares, 1)
    for _ in range(len(names) - len(shares)):
        counts[max(shares, key=lambda split: shares[split] * len(names) - counts[split])] += 1
    parts, at = {}, 0
    for split, count in counts.items():
        parts[split] = names[at : at + count]
        at += count
    return parts
