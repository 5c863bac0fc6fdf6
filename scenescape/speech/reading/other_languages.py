"""The rules for languages other than English: words in any script, numbers, and a few signs."""

import re
from functools import cache
from typing import Any

import regex
from num2words import CONVERTER_CLASSES, num2words

from scenescape.speech.reading.rules import Guess, Match, Rule, after_word, precedes, rule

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


def base_language(language: str) -> str:
    """`de` for `de_DE` and `de-at`. espeak calls Chinese `cmn`, and Norwegian `nb`."""
    base = re.split("[-_]", language.lower())[0]
    return {"cmn": "zh", "nb": "no"}.get(base, base)


@cache
def rules_for(language: str) -> list[Rule]:
    base = base_language(language)
    signs = dict(
        zip(_SIGN_ORDER, (word.replace("-", " ") for word in _SIGNS.get(base, "").split()))
    )
    point, group = (".", ",") if {base, language} & _DECIMAL_POINT else (",", ".")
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
            return f"{whole}{point}{part} {sign}"
        said, unit = whole_number(whole), signs.get(sign, sign)
        if part and sign in ("€", "$", "£") and len(part) == 2:
            return f"{said} {unit} {whole_number(str(int(part))) if int(part) else ''}"
        if part:
            said += f" {signs['point']} {' '.join(map(whole_number, part))}"
        # "One" agrees with its noun in most of these languages.
        is_inflected = whole == "1" and not part and (sign or precedes(match, r"\w"))
        return Guess(f"{said} {unit}") if is_inflected else f"{said} {unit}"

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
        return f"{whole_number(str(int(match[1])))} {hour} {minutes}"

    def short(written: str, said: str) -> Rule:
        return rule(re.escape(written).replace(r"\ ", " ?") + r"(?!\w)", lambda match: said)

    return [
        *(short(written, said) for written, said in _SHORT.get(base, {}).items()),
        rule(r"([01]?\d|2[0-4]):([0-5]\d)(?!\d)(?: Uhr\b)?", clock),
        *([rule(r"(\d{1,3})\.(?= \w)", ordinal)] if base in _ORDINAL_DOT else []),
        rule(rf"(?P<sign>[€$£])\s?{amount}", number),
        rule(rf"{amount}(?:\s?(?P<sign>[€$£%]))?", number),
        rule(r"(?<![\w)])[-−](?=[€$£]?\d)", lambda match: signs.get("minus") or Guess("−")),
        rule(r"(?<=\d)[-–](?=\d)", lambda match: signs.get("range") or Guess(",")),
        rule(
            r"([^\W\d_])\.(?= ?[^\W\d_]\.| [a-zà-ÿ\d])",
            lambda match: match[1] if not match.string[: match.start()][-1:].isalpha() else None,
        ),
        Rule(_WORD, lambda match: match[0]),
        Rule(_SYMBOL, lambda match: signs.get(match[0], match[0])),
    ]
