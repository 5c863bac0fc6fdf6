"""What the rules of several languages are built from."""

import re
from collections.abc import Mapping

from num2words import num2words

from scenescape.speech.reading.rules import HOST, Match, Rule, rule

SPACE = "[ \u00a0\u202f]"
WHOLE = (
    rf"(?:[1-9]\d{{0,2}}(?:(?:{SPACE}\d{{3}}){{1,3}}|(?:\.\d{{3}}){{1,3}})(?!\d)|\d{{1,12}}(?!\d))"
)
"""A whole number, perhaps with spaces or full stops between its thousands."""
AMOUNT = rf"(?P<whole>{WHOLE})(?:,(?P<part>\d{{1,6}})(?!\d)|\.(?P<dotted>\d\d?)(?!\d|\.\d))?"
FRACTION = r"(?:(?P<whole>\d{1,3})(?: |(?=[½¼¾⅓⅔])))?(?P<fraction>[½¼¾⅓⅔]|\d/\d\d?(?![\d/]))"


def in_words(number: int | str, language: str, kind: str = "cardinal") -> str:
    """A whole number, which may be written with separators, as the language says it."""
    return str(num2words(int(re.sub(r"\D", "", str(number))), lang=language, to=kind))


def digit_by_digit(text: str, language: str) -> str:
    return " ".join(in_words(digit, language) for digit in text if digit.isdecimal())


def parts_of(amount: Match) -> tuple[int, str]:
    """The whole number of an `AMOUNT`, and the digits after its comma."""
    return int(re.sub(r"\D", "", amount["whole"])), amount["part"] or amount["dotted"] or ""


def one_of(written: Mapping[str, object]) -> str:
    """A pattern for any key of a table, longest first. Spaces in a key are optional."""
    keys = sorted(written, key=lambda key: (-len(key), key))
    return "(?:" + "|".join(re.escape(key).replace(r"\ ", " ?") for key in keys) + ")"


def abbreviations(table: Mapping[str, str]) -> Rule:
    """The rule that says each key of the table as its value, also with a capital letter."""
    said = {key[0].upper() + key[1:]: value for key, value in table.items()} | dict(table)
    by_letters = {key.replace(" ", ""): value for key, value in said.items()}

    def say(match: Match) -> str:
        ends_the_line = match[0].endswith(".") and match.end() == len(match.string)
        return by_letters[match[0].replace(" ", "")] + " ." * ends_the_line

    return rule(rf"(?<![^\W\d]){one_of(said)}(?![^\W\d]|['’])", say)


def addresses(language: str, signs: Mapping[str, str]) -> Rule:
    """The rule for web and e-mail addresses. `signs` has the names of `.`, `@` and the like."""

    def say(match: Match) -> str:
        address = re.sub(r"^https?://", "", match[0]).replace("www.", "w w w.", 1)
        parts = re.findall(r"[^\W\d_]+|\d{1,9}|\S", address)
        return " ".join(in_words(x, language) if x.isdecimal() else signs.get(x, x) for x in parts)

    return rule(
        rf"[\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+"
        rf"|(?:(?:https?://|www\.)[\w-]+(?:\.[\w-]+)+|{HOST})(?:/[\w-]+)*",
        say,
    )


def roman(numeral: str) -> int:
    """The value of a Roman numeral."""
    values = [{"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}[letter] for letter in numeral]
    return sum(-v if v < following else v for v, following in zip(values, [*values[1:], 0]))
