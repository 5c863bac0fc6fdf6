"""Written text to the words that are spoken, each tied to the characters that it came from."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from num2words import num2words

from scenescape.common.errors import ScenescapeError, excerpt

MAX_WORDS = 2000
MAX_WORD_LENGTH = 60
SENTENCE_WORDS = 40
"""Longer sentences are spoken in parts: models drift, and their memory grows with length."""

_CURRENCIES = {
    "$": ("dollar", "cent", "cents"),
    "€": ("euro", "cent", "cents"),
    "£": ("pound", "penny", "pence"),
}
_TITLES = {"Dr": "Doctor", "Mr": "Mister", "Mrs": "Missus", "Ms": "Miz", "Prof": "Professor"}
_TITLES |= {"St": "Saint", "Mt": "Mount", "Capt": "Captain"}
_SHORT = {"Dr": "Drive", "St": "Street", "Rd": "Road", "Ave": "Avenue", "Jr": "Junior"}
_SHORT |= {"etc": "et cetera", "vs": "versus", "approx": "approximately", "dept": "department"}
_SHORT |= {"e.g": "for example", "i.e": "that is"}
_UNITS = {"km": "kilometre", "kg": "kilogram", "cm": "centimetre", "mm": "millimetre"}
_UNITS |= {"ml": "millilitre", "min": "minute", "hr": "hour", "lb": "pound"}
_SYMBOLS = {"&": "and", "%": "percent", "+": "plus", "=": "equals", "@": "at", "/": "slash"}
_SYMBOLS |= {"°": "degrees", "×": "times", "½": "a half", "¼": "a quarter", "¾": "three quarters"}
_IN_ADDRESSES = {".": "dot", "-": "dash", "_": "underscore", ":": "colon", "?": "question mark"}
_IN_ADDRESSES |= {"#": "hash", "~": "tilde", **_SYMBOLS}
_PAUSES = {"—": ",", "–": ",", "-": ",", "…": ",", "(": ",", ")": ","}
_SILENT = set("\"'“”‘’«»„*_[]¿¡\u200b\u00ad\ufeff")
_NUMBER = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)"
_MERIDIEM = r"(?P<half>[AaPp])(?:\.[Mm](?:\.(?!\s*$|\s+[A-Z]))?|[Mm])(?!\w)"


@dataclass(frozen=True)
class Token:
    """A spoken word, the punctuation after it, and its span in the written text."""

    word: str
    mark: str
    start: int
    end: int


def _digits(text: str) -> str:
    return " ".join(num2words(int(digit)) for digit in text)


def _number(text: str) -> str:
    whole, _, fraction = text.replace(",", "").partition(".")
    is_code = len(whole) > 1 and (whole[0] == "0" or len(whole) > (15 if "," in text else 7))
    said = _digits(whole) if is_code else num2words(int(whole or 0)).replace(",", "")
    return f"{said} point {_digits(fraction)}" if fraction else said


def _price(match: re.Match[str]) -> str:
    unit, cent, cents = _CURRENCIES[match["sign"]]
    whole, part = match["whole"], match["part"] or ""
    if match["scale"] or len(part) > 2:
        return f"{_number(f'{whole}.{part}')}{match['scale'] or ''} {unit}s"
    small = int(part.ljust(2, "0"))
    if whole == "0" and small:
        return f"{num2words(small)} {cent if small == 1 else cents}"
    said = f"{_number(whole)} {unit}{'' if whole == '1' else 's'}"
    if 0 < small < 10:
        return f"{said} and {num2words(small)} {cent if small == 1 else cents}"
    return f"{said} {num2words(small)}" if small else said


def _time(match: re.Match[str]) -> str:
    hour, minute = int(match["hour"]), int(match.groupdict().get("minute") or 0)
    half = f" {match['half'].upper()} M" if match["half"] else ""
    if minute:
        return f"{num2words(hour)} {'oh ' if minute < 10 else ''}{num2words(minute)}{half}"
    return num2words(hour) + (half or (" o'clock" if 0 < hour <= 12 else " hundred"))


def _address(match: re.Match[str]) -> str:
    address = re.sub(r"^https?://", "", match[0]).rstrip("/").replace("www.", "W.W.W..", 1)
    parts = re.findall(r"[^\W\d_]+|\d+|.", address.replace("W.W.W.", "W W W"))
    return " ".join(
        _digits(part) if part.isdecimal() else _IN_ADDRESSES.get(part, part) for part in parts
    )


def _abbreviation(match: re.Match[str]) -> str:
    before, after = match.string[: match.start()], match.string[match.end() :]
    follows_name = re.search(r"[^.!?\s]\s+[A-Z0-9]\w*\s$", before[-60:])
    is_title = re.match(r"\s+[A-Z]", after) and not (follows_name and match[1] in _SHORT)
    if match[1] in _TITLES and (is_title or match[1] not in _SHORT):
        return _TITLES[match[1]]
    ends = match[0].endswith(".") and re.match(r"\s*$|\s+[A-Z]", after)
    return _SHORT[match[1]] + ("." if ends and match[1] not in ("e.g", "i.e", "vs") else "")


def _decade(match: re.Match[str]) -> str:
    said = num2words(int(match[1]), to="year")
    return f"{said[:-1]}ies" if said.endswith("y") else f"{said}s"


_Rule = tuple[re.Pattern[str], Callable[[re.Match[str]], str]]
_WORD: _Rule = (re.compile(r"[^\W\d_½¼¾]+(?:['’][^\W\d_]+)*"), lambda m: m[0].replace("’", "'"))
_ANY_LANGUAGE: list[_Rule] = [(re.compile(r"\w+(?:['’.,:]\w+)*"), lambda m: m[0])]
_SPELLINGS: list[tuple[str, Callable[[re.Match[str]], str]]] = [
    (r"(?:https?://|www\.)[\w./:?#~&%+=@-]*[\w/]|\w[\w.+-]{0,63}@\w[\w-]*(?:\.\w+)+", _address),
    (r"[\w-]{1,63}\.(?:com|org|net|edu|gov|io|co\.uk)\b(?:/[\w/-]*)?", _address),
    (
        rf"(?P<sign>[$£€])\s?(?P<whole>{_NUMBER})(?:\.(?P<part>\d+))?"
        r"(?P<scale> (?:thousand|million|billion)\b)?",
        _price,
    ),
    (rf"(?P<hour>[01]?\d|2[0-4]):(?P<minute>[0-5]\d)(?!\d)(?:\s?{_MERIDIEM})?", _time),
    (rf"(?P<hour>1[0-2]|[1-9])(?:\.(?P<minute>[0-5]\d))?\s?{_MERIDIEM}", _time),
    (r"(\d{1,9})(?:st|nd|rd|th)\b", lambda m: num2words(int(m[1]), to="ordinal").replace(",", "")),
    (r"((?:1\d|20)?\d0)s\b", _decade),
    (r"(?:No\.\s?|#)(?=\d)", lambda m: "number"),
    (r"(?<![\w)])[-−](?=\d)", lambda m: "minus"),
    (r"(?<=\d)–(?=\d)", lambda m: "to"),
    (r"°\s?([CF])\b", lambda m: f"degrees {'Celsius' if m[1] == 'C' else 'Fahrenheit'}"),
    (
        rf"({_NUMBER}(?:\.\d+)?)\s?({'|'.join(_UNITS)})s?\b",
        lambda m: f"{_number(m[1])} {_UNITS[m[2]]}{'' if m[1] == '1' else 's'}",
    ),
    (r"(\d\d?)p\b", lambda m: f"{_number(m[1])} pence"),
    (r"(?:1[5-9]|20)\d\d(?![\d,.]?\d)", lambda m: num2words(int(m[0]), to="year")),
    (rf"{_NUMBER}(?:\.\d+)?|(?<!\S)\.\d+", lambda m: _number(m[0])),
    (rf"({'|'.join(map(re.escape, _TITLES | _SHORT))})(?![\w'’])\.?", _abbreviation),
    (r"([Mm])m*[- ]?hm+\b", lambda m: f"{m[1]}m-hm"),
    (r"(?:[A-Z]\.){2,}", lambda m: m[0].replace(".", " ")),
    (f"[{re.escape(''.join(_SYMBOLS))}]", lambda m: _SYMBOLS[m[0]]),
]
_ENGLISH: list[_Rule] = [(re.compile(pattern), say) for pattern, say in _SPELLINGS] + [_WORD]


def _refuse(character: str, text: str) -> ScenescapeError:
    name = unicodedata.name(character, f"U+{ord(character):04X}")
    return ScenescapeError(
        f"cannot speak {character!r} ({name}) in the line {excerpt(text)}: write it out in words"
    )


def _pieces(text: str, english: bool) -> Iterator[tuple[str, int, int]]:
    """Words and punctuation marks, with their spans."""
    at = 0
    while at < len(text):
        character = text[at]
        for pattern, say in () if character.isspace() else _ENGLISH if english else _ANY_LANGUAGE:
            if match := pattern.match(text, at):
                if match.end() - at > 5 * MAX_WORD_LENGTH:
                    raise ScenescapeError(f"{excerpt(match[0])} is too long to speak as a word")
                for piece in re.findall(r"[Mm]m-hm|[^\s.-]+|\.$" if english else r".+", say(match)):
                    yield piece, at, match.end()
                at = match.end()
                break
        else:
            joins = character == "-" and text[at - 1 : at].isalnum()
            if text.startswith("...", at):
                yield ",", at, (at := at + 2)
            elif character in ".!?,;:" or (character in _PAUSES and not joins):
                yield _PAUSES.get(character, character), at, at + 1
            elif not (character.isspace() or joins or character in _SILENT):
                raise _refuse(character, text)
            at += 1


def _tokens(text: str, english: bool) -> list[Token]:
    tokens: list[Token] = []
    for piece, start, end in _pieces(text, english):
        if piece in tuple(".!?,;:"):
            if tokens and tokens[-1].mark not in tuple(".!?"):
                tokens[-1] = Token(tokens[-1].word, piece, tokens[-1].start, tokens[-1].end)
            continue
        if len(piece) > MAX_WORD_LENGTH:
            raise ScenescapeError(f"{excerpt(piece)} is over {MAX_WORD_LENGTH} letters long")
        for letter in piece:
            if english and not letter.isascii() and "LATIN" not in unicodedata.name(letter, ""):
                raise _refuse(letter, text)
        tokens.append(Token(piece, "", start, end))
        if len(tokens) > MAX_WORDS:
            raise ScenescapeError(f"the line {excerpt(text)} is over {MAX_WORDS} words long")
    if not tokens:
        raise ScenescapeError(f"the line {excerpt(text)} has no words to speak")
    return tokens


@lru_cache(maxsize=2048)
def sentences(text: str, english: bool = True) -> tuple[tuple[Token, ...], ...]:
    """Split a line (in NFC) into sentences of spoken words. Only English is written out."""
    done: list[tuple[Token, ...]] = []
    pending: list[Token] = []
    for token in _tokens(text, english):
        pending.append(token)
        if token.mark in tuple(".!?"):
            done.append(tuple(pending))
            pending = []
        elif len(pending) == SENTENCE_WORDS:
            cut = max((i + 1 for i, t in enumerate(pending) if t.mark), default=SENTENCE_WORDS)
            done.append(tuple(pending[:cut]))
            pending = pending[cut:]
    return (*done, tuple(pending)) if pending else tuple(done)


def spoken_form(text: str) -> str:
    """An English line as it is read aloud."""
    text = unicodedata.normalize("NFC", text)
    return " ".join(t.word + t.mark for sentence in sentences(text) for t in sentence)
