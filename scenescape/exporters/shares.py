"""Dealing a study's recordings out to its listeners."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scenescape.common.streams import shuffled, stream


class Recording(NamedTuple):
    """One version of a scene."""

    name: str
    scenarios: frozenset[str]
    """Whoever has heard one of these knows what to listen for, and must not get it again."""


@dataclass
class _Share:
    names: list[str] = field(default_factory=list)
    heard: set[str] = field(default_factory=set)


def shares_of(recordings: Sequence[Recording], each: int, most: int | None) -> list[list[str]]:
    """For each listener, the names of their recordings in a drawn order.

    Every recording goes to `each` listeners, and nobody gets a scenario twice or over `most`
    recordings. There are as few listeners as that allows, with shares of about one size.
    """
    by_scenario: dict[str, int] = {}
    for scenario in (scenario for own in recordings for scenario in own.scenarios):
        by_scenario[scenario] = by_scenario.get(scenario, 0) + each
    fewest = max(*by_scenario.values(), -(-each * len(recordings) // (most or len(recordings))))
    shares, rng = [_Share() for _ in range(fewest)], stream("shares")
    for recording in sorted(recordings, key=lambda own: sorted(own.scenarios)):
        free = [
            share
            for share in shuffled(rng, shares)
            if share.heard.isdisjoint(recording.scenarios) and len(share.names) != most
        ]
        chosen = sorted(free, key=lambda share: len(share.names))[:each]
        more = [_Share() for _ in range(each - len(chosen))]
        shares += more
        for share in chosen + more:
            share.names.append(recording.name)
            share.heard |= recording.scenarios
    return [shuffled(rng, share.names) for share in shares]
