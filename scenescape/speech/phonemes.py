"""Which of a sentence's phonemes belong to which word.

espeak merges words ("in the" becomes one token), so splitting on spaces gives wrong times. The
sentence is aligned instead with each word's own phonemes.
"""

import re
import threading
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

from scenescape.common.errors import ScenescapeError

_NOT_SPOKEN = set(",.!?;:")
_ESPEAK_LOCK = threading.Lock()


@cache
def _espeak() -> Any:
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()


@lru_cache(maxsize=20_000)
def phonemise(text: str, language: str) -> tuple[str, ...]:
    if hum := re.search(r"(?i)\bmm-hm\b([,.!?;:]?)", text):  # espeak would spell it out.
        before, after = (
            phonemise(part, language) for part in (text[: hum.start()], text[hum.end() :])
        )
        return tuple(f"{''.join(before)} əmhˈəm{hum[1]} {''.join(after)}".strip())
    with _ESPEAK_LOCK:
        parts = _espeak().phonemize(language, text)
    return tuple(" ".join("".join(part) for part in parts).strip())


def _align(said: Sequence[str], expected: Sequence[str]) -> list[int | None]:
    """For each said symbol, its partner in a cheapest edit path."""

    def swap(a: str, b: str) -> int:
        return 0 if a == b else 3 if " " in (a, b) else 1

    cost = [list(range(len(expected) + 1))]
    for i, a in enumerate(said):
        row = [i + 1]
        for j, b in enumerate(expected):
            row.append(min(cost[i][j] + swap(a, b), cost[i][j + 1] + 1, row[j] + 1))
        cost.append(row)
    partners: list[int | None] = [None] * len(said)
    i, j = len(said), len(expected)
    while i and j:
        if cost[i][j] == cost[i - 1][j - 1] + swap(said[i - 1], expected[j - 1]):
            i, j = i - 1, j - 1
            partners[i] = j
        elif cost[i][j] == cost[i - 1][j] + 1:
            i -= 1
        else:
            j -= 1
    return partners


def word_spans(
    words: Sequence[str],
    symbols: Sequence[str],
    times: Sequence[tuple[int, int]],
    symbols_of: Callable[[str], Sequence[str]],
) -> list[tuple[int, int]]:
    """Each word's samples, from the start and end of each of the sentence's symbols."""
    expected: list[str] = []
    owners: list[int] = []
    for index, word in enumerate(words):
        own = [s for s in symbols_of(word) if s not in _NOT_SPOKEN]
        expected += [*own, " "]
        owners += [index] * (len(own) + 1)
    spoken = [i for i, symbol in enumerate(symbols) if symbol not in _NOT_SPOKEN]
    partners = _align([symbols[i] for i in spoken] + [" "], expected)
    spans: dict[int, tuple[int, int]] = {}
    current = 0
    for i, partner in zip(spoken, partners):
        if partner is not None:
            current = owners[partner] + (expected[partner] == " ")
            if expected[partner] == " " and owners[min(partner + 1, len(owners) - 1)] < current:
                current -= 1  # A space inside one word's own phonemes, as in a spelt acronym.
        if symbols[i] != " ":
            spans[current] = (spans.get(current, times[i])[0], times[i][1])
    if missing := [word for index, word in enumerate(words) if index not in spans]:
        raise ScenescapeError(f"the voice has no sounds for {missing[0]!r} in {' '.join(words)!r}")
    return [spans[index] for index in range(len(words))]
