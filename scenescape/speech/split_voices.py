"""Dividing voices so that none is in two splits, alone or as part of a blend."""

from dataclasses import dataclass, field
from pathlib import Path

from scenescape.common.splits import own_split
from scenescape.common.streams import seed_of
from scenescape.options import SplitOptions
from scenescape.speech.casting import parts_of, voices_for
from scenescape.speech.engine import Engine, language_of
from scenescape.speech.text import base_language

_ENOUGH = 3
"""For any built-in scenario. A small split gets that many, if there are as many for each."""


def _dealt(voices: set[str], splits: SplitOptions) -> dict[str, str]:
    order = sorted(voices, key=lambda voice: seed_of("split", splits.seed, voice))
    largest, *others = splits.by_size
    least = min(_ENOUGH, len(order) // len(splits.shares))
    seats: list[str] = []
    for split in others:
        seats += [split] * max(least, int(splits.shares[split] * len(order)))
    return dict(zip(order, seats + [largest] * len(order)))


@dataclass
class VoicesOfSplit:
    engine: Engine
    splits: SplitOptions
    split: str
    _by_language: dict[str, dict[str, str]] = field(default_factory=dict)

    def _split_of(self, voice: str) -> str:
        """A voice that only a script names goes by its name's hash."""
        language = base_language(language_of(self.engine, voice))
        if language not in self._by_language:
            pool = voices_for(self.engine, language)
            unblended = {part for own in pool for part in parts_of(self.engine, own)}
            self._by_language[language] = _dealt(unblended, self.splits)
        dealt, name = self._by_language[language], Path(voice).name
        return (
            dealt.get(voice)
            or dealt.get(name)
            or own_split(name, self.splits.shares, self.splits.seed)
        )

    def has(self, voice: str) -> bool:
        return all(self._split_of(part) == self.split for part in parts_of(self.engine, voice))
