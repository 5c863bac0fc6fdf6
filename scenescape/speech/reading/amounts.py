"""English amounts: money, and numbers with a unit or a suffix."""

from scenescape.speech.reading.numbers import NUMBER, cardinal, number
from scenescape.speech.reading.rules import (
    Guess,
    Match,
    after_word,
    any_of,
    follows,
    precedes,
    rule,
)

_CURRENCIES = {
    "$": ("dollar", "dollars", "cent", "cents"),
    "€": ("euro", "euros", "cent", "cents"),
    "£": ("pound", "pounds", "penny", "pence"),
    "¥": ("yen", "yen", "", ""),
    "₹": ("rupee", "rupees", "paisa", "paise"),
}
_CURRENCIES |= {
    code: _CURRENCIES[sign] for code, sign in (("USD", "$"), ("EUR", "€"), ("GBP", "£"))
}
_SCALES = {
    "k": "thousand",
    "m": "million",
    "mn": "million",
    "b": "billion",
    "bn": "billion",
    "tn": "trillion",
}
_UNITS = {
    "km": "kilometre", "kg": "kilogram", "cm": "centimetre", "mm": "millimetre", "ml": "millilitre",
    "mL": "millilitre", "cl": "centilitre", "mg": "milligram", "mcg": "microgram", "min": "minute",
    "hr": "hour", "sec": "second", "lb": "pound", "oz": "ounce", "fl oz": "fluid ounce",
    "tsp": "teaspoon", "tbsp": "tablespoon", "yd": "yard", "yr": "year", "wk": "week",
    "mi": "mile", "pt": "point", "kW": "kilowatt", "kWh": "kilowatt hour", "kcal": "calorie",
    "dB": "decibel", "KB": "kilobyte", "MB": "megabyte", "GB": "gigabyte", "TB": "terabyte",
    "Mbps": "megabit| per second", "mph": "mile| per hour", "kph": "kilometre| per hour",
    "km/h": "kilometre| per hour", "m/s": "metre| per second", "mpg": "mile| per gallon",
    "bpm": "beat| per minute", "m²": "square metre", "m2": "square metre", "sq m": "square metre",
    "sqm": "square metre", "km²": "square kilometre", "m³": "cubic metre", "ft": "foot",
    "sq ft": "square foot", "g": "gram", "l": "litre", "L": "litre", "W": "watt", "V": "volt",
    "h": "hour", "m": "metre", "Hz": "hertz", "kHz": "kilohertz", "GHz": "gigahertz",
    "hp": "horsepower", "mth": "month", "cc": "C C", "rpm": "R P M", "psi": "P S I",
}  # fmt: skip
"""A bar marks where the plural's s goes."""
_UNIT = f"(?:{'|'.join(sorted(_UNITS, key=lambda unit: (-len(unit), unit)))})"
_INVARIANT = ("hertz", "power", " C", " M", " I")
_SIGN = r"[$£€¥₹]|(?:USD|EUR|GBP)\b|(?:USD|EUR|GBP)(?=\d)"
_SCALE = r"(?:(?i:bn|mn|tn|[kmb])\b| (?:thousand|million|billion|trillion|bn)\b)"
_NOT_A_NOUN = any_of(
    "a an and or in on at for to of per each off from with but is was so then that which"
)


def _describes_a_noun(match: Match) -> bool:
    """As in "a £5 note" or "a 5kg bag", where the unit is singular."""
    is_introduced = after_word(match, "a an another every") or follows(
        match, r"\b(?:[Tt]h(?:e|at|is)|[Mm]y|[Yy]our|[Oo]ur)"
    )
    return is_introduced and precedes(match, rf"(?!{_NOT_A_NOUN}\b)[a-zA-Z]")


def _scale(written: str | None) -> str:
    name = (written or "").strip().lower()
    return f" {_SCALES.get(name, name)}" if name else ""


def _sum(amount: str, scale: str | None, sign: str, is_singular: bool) -> str:
    unit, units, cent, cents = _CURRENCIES[sign]
    whole, _, part = amount.partition(".")
    named = unit if is_singular or (whole == "1" and not scale) else units
    if scale or len(part) > 2 or (part and not cent):
        return f"{number(amount)}{_scale(scale)} {unit if is_singular else units}"
    small = int(part.ljust(2, "0"))
    if whole in ("0", "") and small:
        return f"{cardinal(small)} {cent if small == 1 else cents}"
    said = f"{number(whole or '0')} {named}"
    if 0 < small < 10:
        return f"{said} and {cardinal(small)} {cent if small == 1 else cents}"
    return f"{said} {cardinal(small)}" if small else said


def _money(match: Match) -> str:
    given, is_singular = match.groupdict(), _describes_a_noun(match)
    minus = "minus " if given.get("minus") or given.get("late_minus") else ""
    if not given.get("upper"):
        return minus + _sum(given["amount"], given["scale"], given["sign"], is_singular)
    upper_scale = given["upper_scale"] or given["scale"]
    upper = _sum(given["upper"], upper_scale, given["sign"], is_singular)
    joint = "and" if after_word(match, "between") else "to"
    if "." in given["amount"] and not upper_scale:
        return f"{minus}{_sum(given['amount'], None, given['sign'], False)} {joint} {upper}"
    own_scale = "" if _scale(given["scale"]) == _scale(upper_scale) else _scale(given["scale"])
    return f"{minus}{number(given['amount'])}{own_scale} {joint} {upper}"


def _unit(unit: str, is_one: bool) -> str:
    name, _, rest = _UNITS[unit].partition("|")
    if is_one or name.endswith(_INVARIANT):
        return name + rest
    return (name.replace("foot", "feet") if name.endswith("foot") else f"{name}s") + rest


def _measure(match: Match) -> str | None:
    unit, is_joined = match["unit"], match["gap"] != " "
    if len(unit) == 1 and (match["plural"] or (unit in "LWVh" and not is_joined)):
        return None
    if unit == "m" and precedes(
        match, "people|viewers|views|users|followers|copies|visitors|pounds|dollars|years"
    ):
        return f"{number(match['amount'])} million"
    if unit == "m" and follows(match, r"\d ?h"):
        unit = "min"
    is_one = match["amount"] == "1" or match["gap"] == "-" or _describes_a_noun(match)
    is_height = unit == "ft" and precedes(match, r"\d|tall")
    said = f"{number(match['amount'])} {_unit(unit, is_one or is_height)}"
    is_sure = (
        len(unit) > 1
        or unit in "glh"
        or precedes(match, "long|high|wide|tall|deep|away|from|of|bulb|battery|x")
    )
    return said if is_sure else Guess(said)


def _bare_unit(match: Match) -> str | None:
    """After a fraction or a slash, or one that is no word by itself."""
    if follows(match, r"/|\bper|\ba"):
        return _unit(match[1], True) if match[1] in _UNITS and len(match[1]) > 1 else None
    if follows(match, r"\d/\d|[½¼¾⅓⅔]") and len(match[1]) > 1:
        return _unit(match[1], not follows(match, r"\d \d/\d|\d ?[½¼¾⅓⅔]"))
    return (
        _unit(match[1], not match[2])
        if match[1] in ("tsp", "tbsp", "min", "hr", "yr") and match[2]
        else None
    )


def _thousands(match: Match) -> str:
    if match[2].lower() == "k" and (
        precedes(match, "run|race|TV|telly|screen|video|monitor")
        or after_word(match, "a my first ran")
    ):
        return f"{number(match[1])} K"
    said = f"{number(match[1])}{_scale(match[2])}"
    return Guess(said) if match[2] == "K" else said


def _degrees(match: Match) -> str:
    scale = {"C": " Celsius", "F": " Fahrenheit"}.get(match[1] or "", "")
    return f"degree{'' if follows(match, '(?<![0-9.])1') else 's'}{scale}"


def _stone(match: Match) -> str | None:
    is_weight = not match[1].endswith("1") or match[1] == "11" or precedes(match, r"\d+ ?lb")
    return f"{number(match[1])} stone" if is_weight else None


RULES = [
    rule(
        rf"(?P<minus>(?<![\w)])[-−–])?(?:US(?=\$))?(?P<sign>{_SIGN})\s?(?P<late_minus>[-−])?"
        rf"(?P<amount>{NUMBER})(?P<scale>{_SCALE})?"
        rf"(?:(?:[-–](?P=sign)?| [-–] (?P=sign))(?P<upper>{NUMBER})"
        rf"(?P<upper_scale>{_SCALE})?)?(?: (?:pounds|dollars|euros)\b)?",
        _money,
    ),
    rule(rf"(?P<amount>{NUMBER})(?P<scale>{_SCALE})?\s?(?P<sign>{_SIGN})(?!\s?\d)", _money),
    rule(r"(\d{1,3})p\b", lambda m: f"{number(m[1])} {'penny' if m[1] == '1' else 'pence'}"),
    rule(r"(\d\d?)¢", lambda m: f"{number(m[1])} cents"),
    rule(
        r"(\d)['’′] ?(\d\d?)(?:\"|”|″|''|(?![\w]))", lambda m: f"{number(m[1])} foot {number(m[2])}"
    ),
    rule(r"(\d\d?) ?st\b", _stone),
    rule(rf"({NUMBER})([kK]|bn|M)\b", _thousands),
    rule(rf"(?P<amount>{NUMBER})(?P<gap>[ -]?)(?P<unit>{_UNIT})(?P<plural>s?)(?![\w'’])", _measure),
    rule(
        rf"({NUMBER})in\b",
        lambda m: f"{number(m[1])} inch{'' if m[1] == '1' or _describes_a_noun(m) else 'es'}",
    ),
    rule(
        rf"({NUMBER})[\"”″]",
        lambda m: (
            None
            if follows(m, r"(?:^|\s)[\"“].*")
            else f"{number(m[1])} inch{'' if _describes_a_noun(m) else 'es'}"
        ),
    ),
    rule(r"°\s?([CF]\b)?", _degrees),
    rule(
        r"(?<=\d)([CF])\b",
        lambda m: (
            Guess(_degrees(m))
            if follows(
                m, r"(?i:oven|heat|bake|temperature|degrees|fever|outside|at|-|to) ?[\w ]*\d\d"
            )
            and not follows(m, r"(?i:seat|flat|room|row|gate|class) \d+")
            else None
        ),
    ),
    rule(
        rf"/(?=(?:{_UNIT}|hour|day|night|week|month|year|head|person|litre|metre|kilo|mile|mo)\b)",
        lambda m: "per",
    ),
    rule(rf"(?<![\w'’])({_UNIT})(s?)(?![\w'’])", _bare_unit),
]
