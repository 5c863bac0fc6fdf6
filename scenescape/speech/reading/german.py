"""German dates, times, ordinals, amounts and abbreviations."""

import re
import unicodedata

from scenescape.speech.reading import shared
from scenescape.speech.reading.rules import (
    Guess,
    Match,
    after_word,
    any_of,
    follows,
    precedes,
    rule,
)
from scenescape.speech.reading.shared import AMOUNT, FRACTION, one_of, parts_of

_MONTH_NAMES = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember"
_MONTHS = _MONTH_NAMES.split()
_SHORT_MONTHS = {f"{name[:3]}.": name for name in _MONTHS if len(name) > 4} | {"Sept.": "September"}
_MONTH = rf"(?:{any_of(_MONTH_NAMES)}\b|{one_of(_SHORT_MONTHS)})"
_SHORT = _SHORT_MONTHS | {
    "Prof.": "Professor", "Hr.": "Herr", "Hrn.": "Herrn", "Str.": "Straße", "Hbf.": "Hauptbahnhof",
    "Hbf": "Hauptbahnhof", "Tel.": "Telefon", "inkl.": "inklusive", "zzgl.": "zuzüglich",
    "ggf.": "gegebenenfalls", "evtl.": "eventuell", "etc.": "et cetera", "max.": "maximal",
    "mind.": "mindestens", "MwSt.": "Mehrwertsteuer", "MwSt": "Mehrwertsteuer", "St.": "Sankt",
    "PLZ": "Postleitzahl", "OG": "Obergeschoss", "EG": "Erdgeschoss", "Jh.": "Jahrhundert",
    "v. Chr.": "vor Christus", "n. Chr.": "nach Christus", "Abs.": "Absatz", "Gl.": "Gleis",
    "Zi.": "Zimmer", "Mo.": "Montag", "Di.": "Dienstag", "Mi.": "Mittwoch", "Do.": "Donnerstag",
    "Sa.": "Samstag", "i. d. R.": "in der Regel",
    "vllt.": "vielleicht", "§": "Paragraf", "&": "und", "+": "plus",
}  # fmt: skip
_UNITS = {
    "km/h": "Kilometer pro Stunde", "km": "Kilometer", "m²": "Quadratmeter", "qm": "Quadratmeter",
    "m³": "Kubikmeter", "cm": "Zentimeter", "mm": "Millimeter", "m": "Meter", "kg": "Kilogramm",
    "mg": "Milligramm", "g": "Gramm", "ml": "Milliliter", "l": "Liter", "°C": "Grad Celsius",
    "°": "Grad", "%": "Prozent", "kW": "Kilowatt", "GB": "Gigabyte", "MB": "Megabyte",
    "EL": "Esslöffel", "TL": "Teelöffel", "kWh": "Kilowattstunde|n", "Min.": "Minute|n",
    "min": "Minute|n", "Min": "Minute|n", "Std.": "Stunde|n", "Std": "Stunde|n",
    "Sek.": "Sekunde|n", "Mio.": "Million|en", "Mio": "Million|en", "Mrd.": "Milliarde|n",
    "Ct.": "Cent", "ct": "Cent",
}  # fmt: skip
"""A bar marks a feminine noun, and the ending of its plural."""
_MONEY = {"€": "Euro", "EUR": "Euro", "Euro": "Euro", "CHF": "Franken", "$": "Dollar", "£": "Pfund"}
_BEFORE_AN_N = "am im vom zum zur beim dem den des ab seit bis diesem diesen jeden"
_TAKES_THE_DATIVE = "in an auf aus bei mit nach von zu seit vor ab während"


def _number(number: int | str) -> str:
    return shared.in_words(number, "de")


def _decimal(whole: int, part: str) -> str:
    return f"{_number(whole)} Komma {shared.digit_by_digit(part, 'de')}" if part else _number(whole)


def _before_a_noun(whole: int, part: str = "", ending: str = "") -> str:
    """A number whose last "eins" agrees with the noun after it."""
    return _decimal(whole, part) if part else re.sub("eins$", f"ein{ending}", _number(whole))


def _ordinal_ending(match: Match) -> str | None:
    """What follows "dritte" after the words before the match, or None if they do not settle it."""
    if after_word(match, _BEFORE_AN_N) or follows(
        match, rf"(?i:\b(?:[msdk]?ein|ihr|unser|eur)e[mnrs]|\b{any_of(_TAKES_THE_DATIVE)} der)"
    ):
        return "n"
    if after_word(match, "die das ins") or follows(match, r"\b(?:(?:[msdk]?ein|ihr|unser)e)"):
        return ""
    # After a noun, "der" may be a genitive.
    return "" if after_word(match, "der") and not follows(match, r"\s[A-ZÄÖÜ]\w+ der") else None


def _year(digits: str) -> str:
    hundreds, rest = divmod(int(digits), 100)
    if 11 <= hundreds <= 19:
        return f"{_number(hundreds)}hundert{_number(rest) if rest else ''}"
    return _number(digits)


def _ordinal(match: Match) -> str | None:
    """Such as the "3." of "im 3. Stock", or the "3.-5." of "vom 3.-5. Mai"."""
    ending, is_a_day = _ordinal_ending(match), precedes(match, _MONTH)
    is_last = match.end() == len(match.string)
    if ending is None and (is_last or not (is_a_day or precedes(match, r"\w"))):
        return None
    if ending is None and not is_a_day and not follows(match, r"^|,|\b(?:der|und|oder)"):
        is_a_sentences_end = precedes(match, r"[A-ZÄÖÜ]")
        return Guess(f"{_number(match[1])} .") if is_a_sentences_end and not match[2] else None
    numbers = (shared.in_words(x, "de", "ordinal") for x in match.groups() if x)
    said = " bis ".join(x + ("r" if ending is None else ending) for x in numbers) + " ." * is_last
    return Guess(said) if ending is None or int(match[1]) > 99 else said


def _date(match: Match) -> str | None:
    day, month, year = int(match["day"]), int(match["month"]), match["year"]
    if not (1 <= day <= 31 and 1 <= month <= 12):
        return None
    ending = _ordinal_ending(match)
    said = shared.in_words(day, "de", "ordinal") + ("r" if ending is None else ending)
    said += f" {_MONTHS[month - 1]} {_year(year) if year else ''}"
    if not year and match.end() == len(match.string):
        said += " ."
    return Guess(said) if ending is None and not follows(match, "^|[,:]") else said


def _clock(match: Match) -> str | None:
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    is_named = match["clock"] or precedes(match, r"(?:-|–|bis|und) ?\d\d?[.:]\d\d ?Uhr")
    is_likely = after_word(match, "um ab bis gegen von vor nach seit")
    if not is_named and not (match["minute"] and (is_likely or ":" in match[0])):
        return None
    said = f"{_before_a_noun(hour)} Uhr {_number(minute) if minute else ''}"
    return said if is_named or (is_likely and ":" in match[0]) else Guess(said)


def _maybe_year(match: Match) -> str:
    """A number from 1100 to 1999 is a year, unless it counts the noun after it."""
    is_dated = follows(match, rf"(?i:\b(?:\w*jahr\w*|seit|anno))|{_MONTH}|\d{{4}} ?(?:-|–|bis)")
    if is_dated or not precedes(match, r"[A-ZÄÖÜ]"):
        is_a_code = follows(match, r"\b(?:[A-Z]{2,}|Nr\.|\w*[Nn]ummer(?: ist)?|Zimmer|Raum|Flug)")
        return Guess(_number(match[0])) if is_a_code and not is_dated else _year(match[0])
    return Guess(_number(match[0]))


def _money(match: Match) -> str:
    (whole, part), unit = parts_of(match), _MONEY[match["sign"]]
    if len(part) > 2:
        return f"{_decimal(whole, part)} {unit}"
    cents = int(part.ljust(2, "0"))
    if cents and not whole and unit == "Euro":
        return f"{_before_a_noun(cents)} Cent"
    said = f"{_before_a_noun(whole)} {unit} {_number(cents) if cents else ''}"
    return Guess(said) if whole == 1 else said  # It may be "einen" or "einem".


def _measure(match: Match) -> str:
    (whole, part), (name, _, plural) = parts_of(match), _UNITS[match["unit"]].partition("|")
    is_one = whole == 1 and not part
    said = f"{_before_a_noun(whole, part, 'e' if plural else '')} {name}{'' if is_one else plural}"
    said += " ." * (match[0].endswith(".") and match.end() == len(match.string))
    return Guess(said) if is_one else said


def _fraction(match: Match) -> str:
    above, below = map(int, re.split("[/⁄]", unicodedata.normalize("NFKC", match["fraction"])))
    part = "halb" if below == 2 else f"{shared.in_words(below, 'de', 'ordinal')}l"
    if not 0 < above < below:
        return Guess(" ".join(_number(x) for x in (match["whole"], above, below) if x is not None))
    said = f"{_before_a_noun(above)} {part}"
    if match["whole"]:
        return _before_a_noun(int(match["whole"])) + (
            said.replace(" ", "") if below == 2 else f" {said}"
        )
    # "Ein halb" agrees with its noun, and an article may stand before it already.
    return Guess(said) if above == 1 else said


def _telephone(match: Match) -> str | None:
    groups = re.findall(r"\d+", match[0])
    if len("".join(groups)) < 6:
        return None
    said = " , ".join(shared.digit_by_digit(group, "de") for group in groups)
    return f"plus {said}" if match[0][0] == "+" else said


def _emergency(match: Match) -> str | None:
    is_dialled = follows(match, r"(?i:\b(?:w[aä]hl|ruf|notruf|nummer)\w*(?: \w+){0,3})")
    return shared.digit_by_digit(match[0], "de") if is_dialled else None


def _postcode(match: Match) -> str | None:
    said = shared.digit_by_digit(match[0], "de")
    if follows(match, r"(?:PLZ|Postleitzahl)(?: ist| lautet|:)?"):
        return said
    is_before_a_town = precedes(match, rf"(?!{one_of(_MONEY)})[A-ZÄÖÜ]")
    if is_before_a_town and follows(match, r"\d\w?,?|\b(?:in|nach|aus)"):
        return said if follows(match, r"\d\w?,?(?: in)?") else Guess(said)
    return None


def _numeral(match: Match) -> str | None:
    """A Roman numeral after a name or a noun. With a full stop, it may be a ruler's."""
    value = shared.roman(match[1])
    if not follows(match, r"[A-ZÄÖÜ]\w+|\b(?:im|des)"):
        return None
    if not match[2]:
        return Guess(_number(value))
    if (ending := _ordinal_ending(match)) is not None:
        return shared.in_words(value, "de", "ordinal") + ending
    return Guess(f"der {shared.in_words(value, 'de', 'ordinal')}")


RULES = [
    shared.addresses(
        "de", {".": "Punkt", "@": "at", "-": "Bindestrich", "_": "Unterstrich", "/": "Schrägstrich"}
    ),
    rule(r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?!\d)", _date),
    rule(r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4}|\d\d)?(?!\d)", _date),
    rule(r"(?P<day>\d\d?)\. (?P<month>\d\d?)\. (?P<year>\d{4})(?!\d)", _date),
    rule(r"(?:\+\d\d|\(0\d+\)|0\d{2,})(?:(?: ?[/-] ?| )?(?:\(0\) ?)?\d+)*+(?![.,:]\d)", _telephone),
    rule(rf"(?P<sign>[€$£]|EUR|CHF) ?{AMOUNT}(?:,-+)?", _money),
    rule(rf"{AMOUNT}(?:,[-–]+)? ?(?P<sign>{one_of(_MONEY)})(?!\w)", _money),
    rule(rf"{AMOUNT} ?(?P<unit>{one_of(_UNITS)})(?![\w/])", _measure),
    rule(
        r"(?P<hour>[01]?\d|2[0-4])(?:[.:](?P<minute>[0-5]\d))?(?!\d|[.:]\d)(?P<clock> ?Uhr\b)?",
        _clock,
    ),
    rule(r"(\d\d?):(\d\d?)(?![\d:])", lambda m: f"{_number(m[1])} zu {_number(m[2])}"),
    rule(r"11[02](?!\w|[.,]\d)", _emergency),
    rule(r"(\d{1,3})\.(?: ?(?:-|–|bis) ?(\d\d?)\.)?(?!\d)", _ordinal),
    rule(FRACTION, _fraction),
    rule(r"(\d{4}|\d\d)(ern?)\b", lambda m: _year(m[1]) + m[2]),
    rule(r"(\d{1,4}) ?(?:x|×|-mal)(?!\w)(?! ?\d)", lambda m: f"{_before_a_noun(int(m[1]))}mal"),
    rule(r"(?<=\d) ?[x×] ?(?=\d)", lambda m: "mal"),
    rule(r"1[1-9]\d\d(?!\w|[.,]\d)", _maybe_year),
    rule(r"\d{5}(?!\w|[.,]\d)", _postcode),
    rule(r"([^\W\d]+)str\.", lambda m: f"{m[1]}straße"),
    shared.abbreviations(_SHORT),
    rule(r"(?<!\w)([IVX]{2,5}|[IVX](?=\.))(?!\w)(\.)?", _numeral),
]
