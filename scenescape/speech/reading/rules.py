"""What a rule of reading is."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

Match = re.Match[str]
HOST = (
    r"(?:[\w-]{1,63}\.){1,5}"
    r"(?:com|org|net|edu|gov|io|info|app|dev|eu|uk|ie|au|nz|ca|de|ch|fr|es|nl|pt)(?![\w'’-]|\.\w)"
)
"""The name of a web site, such as shop.example.org."""


class Guess(str):
    """A reading that may not be what the writer meant. Its line gets a notice."""


@dataclass(frozen=True)
class Rule:
    pattern: re.Pattern[str]
    say: Callable[[Match], str | None]
    """None passes the text on to the next rule."""
    since: int = 2
    """The renderer's first revision that has this rule. Older datasets are read without it."""


def rule(pattern: str, say: Callable[[Match], str | None]) -> Rule:
    return Rule(re.compile(pattern), say)


def since(revision: int, rules: list[Rule]) -> list[Rule]:
    """These rules, as ones that came with that revision of the renderer."""
    return [replace(own, since=revision) for own in rules]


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
