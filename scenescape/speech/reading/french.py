"""French dates, times, ordinals, amounts and abbreviations."""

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

_MONTH_NAMES = (
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
)
_MONTHS = _MONTH_NAMES.split()
_SHORT = {
    "Mmes": "Mesdames", "MM.": "Messieurs", "Mlle": "Mademoiselle", "Mr": "Monsieur",
    "Dr.": "Docteur", "Pr": "Professeur", "St": "Saint", "Ste": "Sainte", "av.": "avenue",
    "bd": "boulevard", "pl.": "place", "rdv": "rendez-vous", "RDV": "rendez-vous",
    "svp": "s'il vous plaît", "SVP": "s'il vous plaît", "stp": "s'il te plaît",
    "etc.": "et cetera", "tél.": "téléphone", "env.": "environ", "n°": "numéro", "nº": "numéro",
    "av. J.-C.": "avant Jésus-Christ", "apr. J.-C.": "après Jésus-Christ", "appt": "appartement",
    "c.-à-d.": "c'est-à-dire", "janv.": "janvier", "févr.": "février", "avr.": "avril",
    "juil.": "juillet", "oct.": "octobre", "nov.": "novembre", "déc.": "décembre", "&": "et",
    "+": "plus",
}  # fmt: skip
_UNITS = {
    "km/h": "kilomètre| heure", "km": "kilomètre|", "m²": "mètre| carré|", "m2": "mètre| carré|",
    "m³": "mètre| cube|", "cm": "centimètre|", "mm": "millimètre|", "m": "mètre|", "kg": "kilo|",
    "mg": "milligramme|", "g": "gramme|", "ml": "millilitre|", "cl": "centilitre|", "l": "litre|",
    "L": "litre|", "°C": "degré| Celsius", "°": "degré|", "%": "pour cent", "min": "minute|",
    "mn": "minute|", "Go": "gigaoctet|", "Mo": "mégaoctet|", "kWh": "kilowattheure|",
    "M€": "million| d'euros", "k€": "mille euros",
}  # fmt: skip
"""A bar marks where the plural's s goes."""
_MONEY = {"€": "euro", "EUR": "euro", "euros": "euro", "$": "dollar", "£": "livre", "CHF": "franc"}
_NUMBERED = "chapitre tome acte scène livre titre volume partie"


def _number(number: int | str, is_feminine: bool = False) -> str:
    said = shared.in_words(number, "fr")
    return re.sub(r"\bun$", "une", said) if is_feminine else said


def _with_zeros(digits: str) -> str:
    """Digits that are read as one number, after any zeros that lead them."""
    rest = digits.lstrip("0")
    return " ".join(["zéro"] * (len(digits) - len(rest)) + ([_number(rest)] if rest else []))


def _decimal(whole: int, part: str, is_feminine: bool = False) -> str:
    return f"{_number(whole)} virgule {_with_zeros(part)}" if part else _number(whole, is_feminine)


def _day(day: int) -> str:
    return "premier" if day == 1 else _number(day)


def _ordinal(match: Match) -> str:
    written, ending = match[1], match[2]
    value = int(written) if written.isdecimal() else shared.roman(written)
    plural = "s" * ending.endswith("s")
    if value == 1:
        return (
            "premier" if ending.startswith("er") and "ere" not in ending else "première"
        ) + plural
    if ending.startswith("nd"):
        return f"seco{ending}"
    return shared.in_words(value, "fr", "ordinal").replace("vingtsième", "vingtième") + plural


def _date(match: Match) -> str | None:
    day, month, year = int(match["day"]), int(match["month"]), match["year"]
    is_a_date = year or (after_word(match, "le du au") or follows(match, r"di|dimanche|'au"))
    if not (is_a_date and 1 <= day <= 31 and 1 <= month <= 12):
        return None
    return f"{_day(day)} {_MONTHS[month - 1]} {_number(year) if year else ''}"


def _clock(match: Match) -> str:
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    hours = f"{_number(hour, is_feminine=True)} heure{'s' * (hour > 1)}"
    return f"{hours} {_number(minute) if minute else ''}"


def _money(match: Match) -> str:
    (whole, part), unit = parts_of(match), _MONEY[match["sign"]]
    part = part or match.groupdict().get("cents") or ""
    if len(part) > 2:
        return f"{_decimal(whole, part)} {unit}{'s' * (whole > 1)}"
    cents = int(part.ljust(2, "0"))
    if cents and not whole:
        return f"{_number(cents)} centime{'s' * (cents > 1)}"
    of = ("d'" if unit == "euro" else "de ") if whole and whole % 1_000_000 == 0 else ""
    said = f"{_number(whole, unit == 'livre')} {of}{unit}{'s' * (whole > 1)}"
    return f"{said} {_number(cents) if cents else ''}"


def _measure(match: Match) -> str:
    (whole, part), name = parts_of(match), _UNITS[match["unit"]]
    said = _decimal(whole, part, is_feminine=name.startswith("minute"))
    return f"{said} {name.replace('|', 's' * (whole > 1))}"


def _fraction(match: Match) -> str:
    above, below = map(int, re.split("[/⁄]", unicodedata.normalize("NFKC", match["fraction"])))
    whole = f"{_number(match['whole'])} " if match["whole"] else ""
    if not (0 < above < below <= 4):
        return Guess(f"{whole}{_number(above)} sur {_number(below)}")
    part = {2: "demi", 3: "tiers", 4: "quart" + "s" * (above > 1)}[below]
    if whole:
        return Guess(f"{whole}et {part if below == 2 else f'{_number(above)} {part}'}")
    if after_word(match, "un une"):
        return part
    # A half agrees with its noun, and the others may need a "de" before theirs.
    is_sure = below > 2 and precedes(match, r"d[eu'’]|[.,!?]|$")
    return f"{_number(above)} {part}" if is_sure else Guess(f"{_number(above)} {part}")


def _telephone(match: Match) -> str:
    """The digits are read in the groups that they were written in, or else in pairs."""
    groups = re.findall(r"\d+", match[0])
    if len(groups) == 1:
        groups = re.findall(r"\d\d?", groups[0])
    return "plus " * (match[0][0] == "+") + " , ".join(map(_with_zeros, groups))


def _numeral(match: Match) -> str | None:
    """A Roman numeral after a name, or after a word such as "chapitre"."""
    if after_word(match, _NUMBERED):
        return _number(shared.roman(match[0]))
    if not follows(match, r"[A-ZÉ][a-zé]+"):
        return None
    said = _number(shared.roman(match[0]))
    return said if len(match[0]) > 1 else Guess(said)


RULES = [
    shared.addresses(
        "fr", {".": "point", "@": "arobase", "-": "tiret", "_": "tiret bas", "/": "slash"}
    ),
    rule(
        r"(?:0\d(?:[ .-]?\d\d){4}|0 ?8\d\d(?: \d{2,3}){2,3}|\+\d\d(?:[ .]\d{1,3}){3,5})(?!\d)",
        _telephone,
    ),
    rule(r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?!\d)", _date),
    rule(r"(?P<day>\d\d?)([/.-])(?P<month>\d\d?)\2(?P<year>\d{4}|\d\d)(?!\d|[/.-]\d)", _date),
    rule(r"(?P<day>\d\d?)/(?P<month>\d\d)(?P<year>)(?![\d/])", _date),
    rule(rf"(0?[1-9])(?= {any_of(_MONTH_NAMES)}\b)", lambda m: _day(int(m[1]))),
    rule(
        r"(\d{1,4}|[IVX]{2,5}|[IVX](?=e(?:r\b| s| [Rr]| arr)|ème))"
        r"(ers?|[èe]?res?|i?[èe]mes?|es?|nde?s?|ᵉʳ|ᵉ)(?!\w)",
        _ordinal,
    ),
    rule(r"(\d\d?)h/(\d\d?)(?!\d)", lambda m: f"{_number(m[1])} heures sur {_number(m[2])}"),
    rule(r"(\d)j/(\d)(?!\d)", lambda m: f"{_number(m[1])} jours sur {_number(m[2])}"),
    rule(r"(?P<hour>\d\d?) ?[hH](?: ?(?P<minute>[0-5]\d))?(?![\w'’])", _clock),
    rule(r"(?P<hour>[01]?\d|2[0-4]):(?P<minute>[0-5]\d)(?![\d:])", _clock),
    rule(r"(?<=h)[-–](?=\d)", lambda m: "à"),
    rule(rf"{AMOUNT} ?(?P<sign>{one_of(_MONEY)})(?:(?P<cents>\d\d))?(?!\w)", _money),
    rule(rf"(?P<sign>[€$£]) ?{AMOUNT}", _money),
    rule(r"([12]) ?m ?(\d\d)(?!\w)", lambda m: f"{_number(m[1])} mètre {_number(m[2])}"),
    rule(rf"{AMOUNT} ?(?P<unit>{one_of(_UNITS)})(?![\w/'’])", _measure),
    rule(FRACTION, _fraction),
    rule(
        r"(\d\d?)(?:,(\d))?/(10|20|100)(?![\d/])",
        lambda m: f"{_decimal(int(m[1]), m[2] or '')} sur {_number(m[3])}",
    ),
    rule(r"(\d{1,9}),(\d{1,6})(?![\d,])", lambda m: _decimal(int(m[1]), m[2])),
    rule(r"0\d{4}(?!\d)", lambda m: Guess(f"{_with_zeros(m[0][:2])} {_with_zeros(m[0][2:])}")),
    rule(r"/(?=(?:mois|an|jour|nuit|semaine|personne)\b)", lambda m: "par"),
    shared.abbreviations(_SHORT),
    rule(r"(?<!\w)[IVX]{1,5}(?![\w'’-])", _numeral),
]
