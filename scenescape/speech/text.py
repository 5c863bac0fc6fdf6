"""Written text to the words that are spoken, each tied to the characters that it came from."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import regex

from scenescape.common.errors import ScenescapeError, excerpt
from scenescape.common.notices import notify
from scenescape.format.annotation import Reading
from scenescape.format.revisions import CURRENT
from scenescape.script.languages import base_language
from scenescape.speech.reading import english
from scenescape.speech.reading.other_languages import rules_for
from scenescape.speech.reading.rules import Guess

MAX_WORDS = 2000
MAX_WORD_LENGTH = 60
SENTENCE_WORDS = 40
"""Longer sentences are spoken in parts: models drift, and their memory grows with length."""

_ENDS, _MARKS = tuple(".!?"), tuple(".!?,;:")
_AS_MARKS = dict.fromkeys("—–-…()，、،（）", ",") | dict.fromkeys("。।॥۔．።", ".")
_AS_MARKS |= {"！": "!", "？": "?", "؟": "?", "；": ";", "؛": ";", "：": ":"}
_SILENT = set("\"'“”‘’«»„‚‹›「」『』《》·¿¡\u200b\u200e\u200f\u00ad\ufeff")
_DROPPED = set("*_[]")
"""Nobody says these, but they may have meant something, as around a stage direction."""
_DIRECTION = regex.compile(
    r"\[[^\]]*\p{L}[^\]]*\]|(?<=^|[.!?…] )(?:\(\p{L}[^)]*\)|\*\p{L}[^*]*\*)"
    r"|[(*](?:\p{L}+ ){0,2}\p{L}*(?i:ing|ly|laughs|sighs|coughs|whispers|pauses?|beat|aside)[)*]"
)
"""Words in square brackets; or in round ones or stars, if they open a sentence or tell a manner."""


@dataclass(frozen=True)
class Token:
    """A spoken word, the punctuation after it, and its span in the written text."""

    word: str
    mark: str
    start: int
    end: int


Sentences = tuple[tuple[Token, ...], ...]


def _refusal(character: str, text: str) -> ScenescapeError:
    name = unicodedata.name(character, f"U+{ord(character):04X}")
    remedy = "give the speaker a language" if character.isalpha() else "write it out in words"
    if re.search(r"<\w+>", text):
        remedy += ". A speaker's <name> is filled in only in questions"
    return ScenescapeError(
        f"cannot speak {character!r} ({name}) in the line {excerpt(text)}: {remedy}"
    )


@dataclass
class _Reader:
    text: str
    language: str
    revision: int
    doubts: list[str]

    @property
    def _is_english(self) -> bool:
        return base_language(self.language) == "en"

    def _by_rule(self, at: int) -> tuple[list[str], int] | None:
        """The words and marks for what starts here, and where that ends."""
        for rule in english.RULES if self._is_english else rules_for(self.language):
            match = rule.since <= self.revision and rule.pattern.match(self.text, at)
            if not match or match.end() == at:
                continue
            if match.end() - at > 5 * MAX_WORD_LENGTH:
                raise ScenescapeError(f"{excerpt(match[0])} is too long to speak as a word")
            if (said := rule.say(match)) is None:
                continue
            if isinstance(said, Guess):
                self.doubts.append(
                    f"{match[0].strip()!r} is read as {said.strip()!r}, which is a guess"
                )
            word = r"[Mm]m-hm|[^\s.-]+|\.$" if self._is_english else r"\S+"
            return re.findall(word, said), match.end()
        return None

    def _punctuation(self, at: int) -> tuple[list[str], int]:
        character = self.text[at]
        if self.text.startswith("...", at):
            return [","], at + 3
        if character in _DROPPED:
            self.doubts.append(f"{character!r} is not spoken")
        elif character == "-" and self.text[at - 1 : at].isalnum():
            pass  # It joins two words.
        elif character in _MARKS or character in _AS_MARKS:
            return [_AS_MARKS.get(character, character)], at + 1
        elif not (character.isspace() or character in _SILENT):
            raise _refusal(character, self.text)
        return [], at + 1

    def pieces(self, readings: Sequence[Reading]) -> Iterator[tuple[str, int, int]]:
        """Words and punctuation marks, with their spans. Rules never see past a given reading."""
        at = 0
        for reading in (*sorted(readings, key=lambda given: given.start), None):
            own = replace(self, text=self.text[: reading.start]) if reading else self
            while at < len(own.text):
                # Only a number's rules look at the space after it.
                is_plain_space = own.text[at] == " " and not re.search(
                    r"\d", own.text[max(at - 3, 0) : at]
                )
                said, end = (not is_plain_space and own._by_rule(at)) or own._punctuation(at)
                yield from ((piece, at, end) for piece in said)
                at = end
            if reading:
                given = replace(self, text=reading.spoken).pieces(())
                yield from ((piece, reading.start, reading.end) for piece, _, _ in given)
                at = reading.end

    def tokens(self, readings: Sequence[Reading]) -> list[Token]:
        tokens: list[Token] = []
        for piece, start, end in self.pieces(readings):
            if piece in _MARKS:
                if tokens and tokens[-1].mark not in _ENDS:
                    tokens[-1] = replace(tokens[-1], mark=piece)
                continue
            if len(piece) > MAX_WORD_LENGTH:
                raise ScenescapeError(f"{excerpt(piece)} is over {MAX_WORD_LENGTH} letters long")
            foreign = [x for x in piece if not (x.isascii() or "LATIN" in unicodedata.name(x, ""))]
            if foreign and self._is_english:
                raise _refusal(foreign[0], self.text)
            tokens.append(Token(piece, "", start, end))
            if len(tokens) > MAX_WORDS:
                raise ScenescapeError(
                    f"the line {excerpt(self.text)} is over {MAX_WORDS} words long"
                )
        if not tokens:
            raise ScenescapeError(f"the line {excerpt(self.text)} has no words to speak")
        if self._is_english and not readings and english.seems_foreign(self.text):
            self.doubts.append("it does not look like English, which is the language of its voice")
        return tokens


def in_sentences(tokens: Sequence[Token]) -> Sentences:
    done: list[tuple[Token, ...]] = []
    pending: list[Token] = []
    for token in tokens:
        pending.append(token)
        if token.mark in _ENDS:
            done.append(tuple(pending))
            pending = []
        elif len(pending) == SENTENCE_WORDS:
            cut = max((i + 1 for i, t in enumerate(pending) if t.mark), default=SENTENCE_WORDS)
            done.append(tuple(pending[:cut]))
            pending = pending[cut:]
    return (*done, tuple(pending)) if pending else tuple(done)


def _directions(text: str, readings: Sequence[Reading]) -> Iterator[str]:
    """A doubt for each stage direction in a line, unless its author has said how it is spoken."""
    for found in _DIRECTION.finditer(text):
        if not any(own.start < found.end() and own.end > found.start() for own in readings):
            yield (
                f"{found[0].strip()!r} will be read aloud. If it is a stage direction, take it out "
                "and write a cue instead, such as `sound: laughter`, `pause: 1` or `level_db: -8`"
            )


@lru_cache(maxsize=2048)
def read(
    text: str,
    language: str = "en",
    readings: tuple[Reading, ...] = (),
    revision: int = CURRENT.number,
) -> tuple[Sentences, tuple[str, ...]]:
    """A line (in NFC) as sentences of spoken words, and what is doubtful about that reading."""
    reader = _Reader(text, language, revision, [])
    tokens = reader.tokens(readings)
    return in_sentences(tokens), tuple(
        dict.fromkeys([*_directions(text, readings), *reader.doubts])
    )


def sentences(
    text: str,
    language: str = "en",
    readings: tuple[Reading, ...] = (),
    revision: int = CURRENT.number,
) -> Sentences:
    """A line (in NFC) as sentences of spoken words. Any doubt about the reading gets a notice."""
    found, doubts = read(text, language, readings, revision)
    if doubts:
        notify(
            f"in the line {excerpt(text, 120)}, {'; '.join(doubts)}. "
            "To settle it, give the line a spoken form, or its speaker a language."
        )
    return found


def as_written(text: str) -> list[Token]:
    """Its words with nothing written out, for a recording whose word times are given."""
    found = regex.finditer(r"(\w+(?:['’.,:]\w+)*)[\"'”’)]*([.!?,;:]?)", text)
    return [Token(match[1], match[2], match.start(1), match.end(1)) for match in found]


def as_stored(spoken: str) -> list[Token]:
    """From an annotation's `spoken`, whatever rules wrote that."""
    marked = (re.fullmatch(r"(.+?)([.!?,;:]?)", word) for word in spoken.split())
    return [Token(match[1], match[2], 0, 0) for match in marked if match]


def spoken_form(text: str) -> str:
    """An English line as it is read aloud."""
    found, _ = read(unicodedata.normalize("NFC", text))
    return " ".join(token.word + token.mark for sentence in found for token in sentence)
