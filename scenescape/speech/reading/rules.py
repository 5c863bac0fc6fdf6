"""What a rule of reading is."""

import re
from collections.abc import Callable
from dataclasses import dataclass

Match = re.Match[str]


class Guess(str):
    """A reading that may not be what the writer meant. Its line gets a notice."""


@dataclass(frozen=True)
class Rule:
    pattern: re.Pattern[str]
    say: Callable[[Match], str | None]
    """None passes the text on to the next rule."""


def rule(pattern: str, say: Callable[[Match], str | None]) -> Rule:
    return Rule(re.compile(pattern), say)


def any_of(names: str) -> str:
    """A pattern for any of these words, longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(names.split(), key=lambda x: (-len(x), x))))})"


def follows(match: Match, pattern: str) -> bool:
    """Whether the text before the match ends like this, but for spaces."""
    return (
        re.search(rf"(?:{pattern})\s*$", match.string[max(match.start() - 80, 0) : match.start()])
        is not None
    )


def precedes(match: Match, pattern: str) -> bool:
    """Whether the text after the match begins like this, but for spaces."""
    return re.compile(rf"\s*(?:{pattern})").match(match.string, match.end()) is not None


def after_word(match: Match, words: str) -> bool:
    return follows(match, rf"(?i:\b{any_of(words)}\.?)")
