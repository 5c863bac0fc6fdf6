"""The rules for languages other than English: words in any script, numbers, and a few signs.

German and French have rules of their own, which are tried first. Whatever looks like a date, a code
or an abbreviation, and has no rule, is read as well as may be and marked as a guess.
"""

import re
from functools import cache
from typing import Any

import regex
from num2words import CONVERTER_CLASSES, num2words

from scenescape.script.languages import base_language
from scenescape.speech.reading import french, german
from scenescape.speech.reading.rules import (
    Guess,
    Match,
    Rule,
    after_word,
    precedes,
    rule,
    since,
)
from scenescape.speech.reading.shared import SPACE

_DECIMAL_POINT = {"zh", "cmn", "ja", "ko", "hi", "bn", "te", "kn", "th", "he", "ar", "es-419", "cy"}
"""The others write a decimal comma."""
_ORDINAL_DOT = {"de", "da", "no", "nb", "fi", "cs", "sk", "pl", "hu", "sl", "tr", "is", "lv"}
_SIGNS = {
    "de": "Euro Dollar Pfund Prozent minus bis Komma",
    "fr": "euros dollars livres pour-cent moins à virgule",
    "es": "euros dólares libras por-ciento menos a coma",
    "it": "euro dollari sterline per-cento meno a virgola",
    "pt": "euros dólares libras por-cento menos a vírgula",
    "nl": "euro dollar pond procent min tot komma",
}
_SIGN_ORDER = ("€", "$", "£", "%", "minus", "range", "point")
_SHORT = {
    "de": {
        "z. B.": "zum Beispiel", "d. h.": "das heißt", "u. a.": "unter anderem", "ca.": "circa",
        "usw.": "und so weiter", "bzw.": "beziehungsweise", "Nr.": "Nummer", "Dr.": "Doktor",
    },
    "fr": {"M.": "Monsieur", "Mme": "Madame", "Dr": "Docteur", "p. ex.": "par exemple"},
    "es": {
        "Sr.": "señor", "Sra.": "señora", "Dr.": "doctor", "Dra.": "doctora", "Ud.": "usted",
        "p. ej.": "por ejemplo",
    },
}  # fmt: skip
_WORD: Any = regex.compile(r"[\p{L}\p{M}][\p{L}\p{M}\u200c\u200d]{0,59}(?:['’][\p{L}\p{M}]+)*")
_SYMBOL: Any = regex.compile(r"[\p{Sc}%&+=@/°×]")
_OWN_RULES = {"de": german.RULES, "fr": french.RULES}
_YEARS_IN_HUNDREDS = {"nl", "sv", "da", "no", "is"}
_UNIT = r"(?:[kcm]?[mgl]|h|min|s|[A-Z]{1,3}|km/h)(?![\w'’])"


def _is_more_than_a_number(match: Match, language: str) -> bool:
    """Whether a number seems to be part of a date, a code or a measure that no rule has read."""
    before, after = match.string[: match.start()], match.string[match.end() :]
    whole = re.sub(r"\D", "", match["whole"])
    is_a_year = language in _YEARS_IN_HUNDREDS and re.fullmatch(r"1[1-9]\d\d", match[0])
    is_a_code = (len(whole) > 1 and whole[0] == "0") or (len(whole) > 5 and match[0] == whole)
    is_joined = re.match(rf"[a-zA-Zºª°]|[./:]\d| \d|\.[ºª]| {_UNIT}", after) or re.search(
        r"(?:\d[./:]|[a-zA-Z])$", before
    )
    is_a_time = language not in _DECIMAL_POINT and re.fullmatch(r"\d\d?\.\d\d", match[0])
    return bool(is_a_year or is_a_time or is_a_code or is_joined)


def _word(match: Match) -> str:
    """A word as it is written, which is a guess if it seems to be an abbreviation."""
    has_no_vowel = re.fullmatch(r"[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]+", match[0])
    is_cut_short = len(match[0]) < 6 and re.match(
        r"\.(?:\w| [a-zà-ÿ\d]|,)", match.string[match.end() :]
    )
    is_a_numeral = re.fullmatch(r"[IVX]{2,}", match[0])
    return Guess(match[0]) if has_no_vowel or is_cut_short or is_a_numeral else match[0]


@cache
def rules_for(language: str) -> list[Rule]:
    base = base_language(language)
    signs = dict(
        zip(_SIGN_ORDER, (word.replace("-", " ") for word in _SIGNS.get(base, "").split()))
    )
    point, group = (".", ",") if {base, language} & _DECIMAL_POINT else (",", ".")
    spaced = rf"(?P<whole>[1-9]\d{{0,2}}(?:{SPACE}\d{{3}})+)(?!\d)(?:[.,](?P<part>\d+))?"
    amount = rf"(?P<whole>\d{{1,3}}(?:[{group}\u202f]\d{{3}})+(?!\d)|\d+)(?:[.,](?P<part>\d+))?"

    def whole_number(digits: str, kind: str = "cardinal") -> str:
        """Where num2words lacks the language, the voice's own front end reads the digits."""
        if base not in CONVERTER_CLASSES or len(digits) > 12:
            return digits
        if len(digits) > 1 and int(digits[0]) == 0:
            return " ".join(map(whole_number, digits))
        return str(num2words(int(digits), lang=base, to=kind)).replace(",", "")

    def number(match: Match) -> str:
        whole, part = re.sub(r"\D", "", match["whole"]), match["part"]
        sign = match.groupdict().get("sign") or ""
        if part and "point" not in signs:
            return Guess(f"{whole}{point}{part} {sign}")
        said, unit = whole_number(whole), signs.get(sign, sign)
        if part and sign in ("€", "$", "£") and len(part) == 2:
            return f"{said} {unit} {whole_number(str(int(part))) if int(part) else ''}"
        if part:
            said += f" {signs['point']} {' '.join(map(whole_number, part))}"
        # "One" agrees with its noun in most of these languages.
        ends_in_one = whole == "1" or (base not in ("de", "nl") and re.search("[02-68]1$", whole))
        is_inflected = ends_in_one and not part and (sign or precedes(match, r"\w"))
        has_no_rule = any(map(str.isdigit, said)) or (sign and sign not in signs)
        is_a_guess = is_inflected or has_no_rule or _is_more_than_a_number(match, base)
        return Guess(f"{said} {unit}") if is_a_guess else f"{said} {unit}"

    def ordinal(match: Match) -> str | None:
        if base != "de":
            is_known = precedes(match, r"[^\W\dA-Z]") and base in CONVERTER_CLASSES
            return Guess(whole_number(match[1], "ordinal")) if is_known else None
        if after_word(match, "am im vom zum zur beim dem den des"):
            return whole_number(match[1], "ordinal") + "n"
        return whole_number(match[1], "ordinal") if after_word(match, "der die das") else None

    def clock(match: Match) -> str:
        hour = {"de": "Uhr", "fr": "heures"}.get(base, "")
        minutes = whole_number(str(int(match[2]))) if int(match[2]) else ""
        said = f"{whole_number(str(int(match[1])))} {hour} {minutes}"
        return said if hour else Guess(said)

    def short(written: str, said: str) -> Rule:
        return rule(re.escape(written).replace(r"\ ", " ?") + r"(?!\w)", lambda match: said)

    return [
        *since(3, _OWN_RULES.get(base, [])),
        *since(3, [rule(rf"{spaced}(?:\s?(?P<sign>[€$£%]))?", number)]),
        *(short(written, said) for written, said in _SHORT.get(base, {}).items()),
        rule(r"([01]?\d|2[0-4]):([0-5]\d)(?!\d)(?: Uhr\b)?", clock),
        *([rule(r"(\d{1,3})\.(?= \w)", ordinal)] if base in _ORDINAL_DOT else []),
        rule(rf"(?P<sign>[€$£])\s?{amount}", number),
        rule(rf"{amount}(?:\s?(?P<sign>[€$£%]))?", number),
        rule(r"(?<![\w)])[-−](?=[€$£]?\d)", lambda match: signs.get("minus") or Guess("−")),
        rule(r"(?<=\d)[-–](?=\d)", lambda match: signs.get("range") or Guess(",")),
        rule(
            r"([^\W\d_])\.(?= ?[^\W\d_]\.| [a-zà-ÿ\d])",
            lambda match: None if match.string[: match.start()][-1:].isalpha() else Guess(match[1]),
        ),
        Rule(_WORD, _word),
        Rule(_SYMBOL, lambda match: signs.get(match[0]) or Guess(match[0])),
    ]
