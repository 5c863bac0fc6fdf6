"""English numbers by themselves: counts, years, codes, fractions and ranges."""

import re
import unicodedata

from num2words import num2words

from scenescape.speech.reading.rules import (
    Guess,
    Match,
    after_word,
    any_of,
    follows,
    precedes,
    rule,
)

WHOLE = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)"
NUMBER = rf"(?:{WHOLE}(?:\.\d+)?|(?<![\w.])\.\d+)"
VULGAR = "½¼¾⅓⅔⅛⅜⅝⅞⅕⅙"
_BEFORE_A_YEAR = (
    "in since from until till by of circa c year around about before after to and AD dated"
)
_COUNTED = (
    r"(?!was\b|is\b|has\b|as\b|his\b|its\b|this\b|plus\b)[a-z]+s\b|people\b|men\b|feet\b|sheep\b"
)
_BEFORE_A_CODE = (
    "room flight extension ext pin code passcode password ref reference bus route ward cell order "
    "ticket"
)
_BEFORE_A_SCORE = (
    "won lost win lose beat beaten drew draw score scored ended finished winning losing leading "
    "trailing"
)
_STATE = any_of(
    "AL AK AZ AR CA CO CT DC DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ "
    "NM NY NC ND OH OK OR PA RI SC SD TN TX UT VT VA WA WV WI WY Alabama Alaska Arizona Arkansas "
    "California Colorado Connecticut Delaware Florida Georgia Hawaii Idaho Illinois Indiana Iowa "
    "Kansas Kentucky Louisiana Maine Maryland Massachusetts Michigan Minnesota Mississippi "
    "Missouri Montana Nebraska Nevada Hampshire Jersey Mexico York Carolina Dakota Ohio Oklahoma "
    "Oregon Pennsylvania Tennessee Texas Utah Vermont Virginia Washington Wisconsin Wyoming"
)
_MEASURES = any_of(
    "cup pint teaspoon tablespoon tsp tbsp mile inch hour pound lb litre kg acre bottle tank"
)


def cardinal(number: int) -> str:
    return str(num2words(number)).replace(",", "")


def ordinal(number: int) -> str:
    return str(num2words(number, to="ordinal")).replace(",", "")


def digits(text: str, zero: str = "zero") -> str:
    return " ".join(cardinal(int(d)) if int(d) else zero for d in text if d.isdecimal())


def number(text: str) -> str:
    whole, _, fraction = text.replace(",", "").partition(".")
    is_round = len(whole) <= 15 and whole.endswith("0000")
    is_code = len(whole) > 1 and (
        whole[0] == "0" or (len(whole) > (15 if "," in text else 7) and not is_round)
    )
    said = digits(whole) if is_code else cardinal(int(whole or 0))
    return f"{said} point {digits(fraction)}" if fraction else said


def year(text: str) -> str:
    hundreds, rest = divmod(int(text), 100)
    if 1 <= hundreds <= 10 and rest:
        return f"{cardinal(hundreds)} {'oh ' if rest < 10 else ''}{cardinal(rest)}"
    return str(num2words(int(text), to="year"))


def _maybe_year(match: Match) -> str | None:
    value = int(match[0])
    if precedes(match, r"(?:A\.?D|B\.?C|B?CE)\b") or after_word(match, "AD year"):
        return year(match[0])
    is_introduced = after_word(match, _BEFORE_A_YEAR) or follows(
        match, r"\d{3}\s?[-–]|[A-Z][a-z]+ \d\d?\w*,"
    )
    if precedes(match, _COUNTED) and not (value >= 1500 and after_word(match, "the a my our your")):
        return year(match[0]) if value > 1000 and value % 100 == 0 else None
    if value < 1000:
        return (
            Guess(year(match[0]))
            if after_word(match, "in since") and precedes(match, r"[.,!?]|$")
            else None
        )
    if value >= 1500 or is_introduced or precedes(match, r"[-–]\s?\d{4}"):
        return year(match[0])
    return None if value % 100 == 0 else Guess(year(match[0]))


def _decade(match: Match) -> str:
    said = year(match[1]) if len(match[1]) > 2 else cardinal(int(match[1]))
    return f"{said[:-1]}ies" if said.endswith("y") else f"{said}s"


def _telephone(match: Match) -> str | None:
    text, groups = match[0], re.findall(r"\d+", match[0])
    count, sizes = sum(map(len, groups)), [len(group) for group in groups]
    is_dialled = after_word(match, "ring call dial phone on number is tel text")
    if (
        sizes == [3, 4]
        and "-" in text
        and not is_dialled
        and re.fullmatch(r"[1-9]\d[05]0", groups[1])
    ):
        return None  # Such as 500-1000.
    has_prefix = text[0] in "+0(" and 7 <= count <= 15
    is_grouped = (sizes[-2:] == [3, 4] and "-" in text) or (
        len(sizes) > 2 and sizes[0] > 1 and count > 8 and sizes[1:] != [3] * len(sizes[1:])
    )
    if not (has_prefix or is_grouped or (is_dialled and count >= 6 and " " in text)):
        return None
    spoken = " , ".join(map(digits, groups))
    return f"plus {spoken}" if text[0] == "+" else spoken


def _code(match: Match) -> str | None:
    """Such as a room's number, a flight's, or one to ring."""
    if match[0] in ("999", "911", "111", "112", "101") and after_word(
        match, "ring rang call called dial dialled phone phoned calling on"
    ):
        return digits(match[0], "oh")
    is_named = follows(
        match,
        rf"(?i:\b{any_of(_BEFORE_A_CODE)}\.?(?: number| no\.)?(?:'s|’s| is|:)? #?)",
    )
    is_lettered = follows(match, r"\b[A-Z]{1,3}") and match.string[match.start() - 1].isalpha()
    if (is_named or is_lettered) and not (match[0].endswith("00") or precedes(match, _COUNTED)):
        return digits(match[0], "oh")
    return None


def fraction(above: int, below: int) -> str:
    part = {2: "half", 4: "quarter"}.get(below) or ordinal(below)
    if above == 1:
        return f"{'an' if part[0] == 'e' else 'a'} {part.removeprefix('one ')}"
    return f"{cardinal(above)} {'halves' if below == 2 else f'{part}s'}"


def _fraction(match: Match) -> str | None:
    written = unicodedata.normalize("NFKC", match["fraction"])
    above, below = map(int, re.split("[/⁄]", written))
    if match["whole"]:
        return (
            f"{number(match['whole'])} and {fraction(above, below)}" if 0 < above < below else None
        )
    if written in ("24/7", "50/50", "9/11", "20/20") or above + below == 100:
        return f"{cardinal(above)} {cardinal(below)}"
    if (
        not 0 < above < below
        or not (below in (2, 3, 4, 8, 16) or precedes(match, r"of\b"))
        or after_word(match, "on by until dated")
    ):
        is_mark = above <= below and not after_word(match, "on by until dated")
        joint = "out of" if is_mark else "over" if above > 31 else "slash"
        said = f"{cardinal(above)} {joint} {cardinal(below)}"
        return said if is_mark and below in (5, 10, 20, 100) else Guess(said)
    said = fraction(above, below)
    if precedes(match, rf"{_MEASURES}s?\b") and not after_word(match, "a an the"):
        article = "an" if precedes(match, "inch|hour|acre") else "a"
        return f"half {article}" if said == "a half" else f"{said} of {article}"
    if said == "a half" and not precedes(match, r"[.,!?]|$"):
        return "half"
    return re.sub("^an? ", "", said) if after_word(match, "a an the") else said


def _score(match: Match) -> str | None:
    """Two numbers that do not rise are no range."""
    one, other = int(match[1]), int(match[2])
    is_told = follows(match, rf"(?i:\b{any_of(_BEFORE_A_SCORE)}(?: \w+)?)") or precedes(
        match, r"(?:up|down|win|draw|defeat|victory)\b"
    )
    is_hours = 0 < other < one <= 12 and (
        after_word(match, "open from work works working") or precedes(match, "[ap]\\.?m|job")
    )
    if is_hours or (one < other and not is_told):
        return None
    said = " ".join(cardinal(side) if side else "nil" for side in (one, other))
    return said if is_told or one == other or match[0] == "24-7" else Guess(said)


def _years(match: Match) -> str | None:
    """Such as 1914-18."""
    return f"{year(match[1])} to {cardinal(int(match[2]))}" if match[2] > match[1][2:] else None


def _range(match: Match) -> str:
    return "and" if follows(match, r"(?i:\bbetween) \S+(?: [ap]\.?m\.?)?") else "to"


def _ordinal_fraction(match: Match) -> str | None:
    """Such as 1/3rd or 2/5ths."""
    above, below = int(match[1]), int(match[2])
    if not 0 < above < below:
        return None
    said = fraction(above, below)
    return re.sub("^an? ", "", said) if after_word(match, "a an the") else said


def _zip_code(match: Match) -> str | None:
    is_zip = follows(match, rf"[A-Z]\w+,? {_STATE},?|(?i:\b(?:zip|postal)(?: code)?(?: is|:)?)")
    return " , ".join(map(digits, match[0].split("-"))) if is_zip else None


AMERICAN_CODES = [
    rule(
        r"\+?(?:1[. ])?\d{3}\.\d{3}\.\d{4}(?!\w|\.\d)",
        lambda m: "plus " * (m[0][0] == "+") + " , ".join(map(digits, re.findall(r"\d+", m[0]))),
    ),
    rule(r"\d{5}(?:-\d{4})?(?![\w%]|[.,]\d)", _zip_code),
    rule(
        r"\d{1,4}(?:\.\d{1,4}){3,}(?!\w)",
        lambda m: Guess(" dot ".join(map(digits, m[0].split(".")))),
    ),
]
ORDINAL_FRACTIONS = [rule(r"(\d\d?)/(\d{1,3})(?:st|nd|rd|th)s?\b", _ordinal_fraction)]
CODES = [
    rule(r"\+?(?:\(\d+\) ?)?\d+(?:[ -]?\(\d+\))?(?:[ -]\d{2,})*(?![\w%]|[.,:/]\d)", _telephone),
    rule(r"\d{3,6}(?![\w%]|[.,:]\d)", _code),
]
RULES = [
    rule(r"(\d{1,9})(?:st|nd|rd|th)\b", lambda m: ordinal(int(m[1]))),
    rule(r"((?:1\d|20)?\d0)['’]?s\b", _decade),
    rule(
        rf"(?:(?P<whole>\d{{1,4}})(?: ?(?=[{VULGAR}])|[ -]))?"
        rf"(?P<fraction>[{VULGAR}]|\d{{1,3}}/\d{{1,3}}(?![\d/]))",
        _fraction,
    ),
    rule(r"(\d{1,2})[-–](\d{1,2})(?![\w%]|[.,:/-]\d)", _score),
    rule(r"((?:1\d|20)\d\d)[-–/](\d\d)(?![\d-])", _years),
    rule(r"(?:[Nn]o\.\s?|(?<=[a-z] )No |#)(?=\d)", lambda m: "number"),
    rule(
        r"(?:(?<=[\d%°])|(?<=\d[ap]m)|(?<=\d[stnr][tdh])|(?<=\d[km]))(?:[-–]| [-–] )(?=[$£€]?\d)",
        _range,
    ),
    rule(r"(?<![\w)])[-−–](?=\.?\d)", lambda m: "minus"),
    rule(r"−", lambda m: "minus"),
    rule(r"~(?=\s?[$£€]?\d)", lambda m: "about"),
    rule(
        r"(?:(?<=\d)|(?<=\d[a-z])|(?<=\d[a-z]{2}))\s?[x×](?=\s?\d)|(?<=\d)[x×]\b",
        lambda m: "by" if precedes(m, r"\d") else "times",
    ),
    rule(r"(?<=\d)\s?\*\s?(?=\d)", lambda m: "times"),
    rule(r"(?<=\d):(?=\d)", lambda m: Guess("to")),
    rule(r"(?<=\d)\.(?=\d)", lambda m: "point"),
    rule(r"(?:[1-9]\d\d|1\d\d\d|20\d\d)(?![\d%]|[,.]\d)", _maybe_year),
    rule(NUMBER, lambda m: number(m[0])),
]
