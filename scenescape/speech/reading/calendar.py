"""English times and dates."""

import calendar

from scenescape.speech.reading.numbers import cardinal, ordinal, year
from scenescape.speech.reading.rules import (
    Guess,
    Match,
    after_word,
    any_of,
    follows,
    precedes,
    rule,
)

_MONTHS = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)
_SHORT_MONTHS = {name[:3]: name for name in _MONTHS} | {"Sept": "September"}
_DAYS = {
    "Mon": "Monday", "Tue": "Tuesday", "Tues": "Tuesday", "Wed": "Wednesday", "Weds": "Wednesday",
    "Thu": "Thursday", "Thur": "Thursday", "Thurs": "Thursday", "Fri": "Friday", "Sat": "Saturday",
    "Sun": "Sunday",
}  # fmt: skip
_MONTH = rf"(?P<month>{any_of(' '.join([*_MONTHS, *_SHORT_MONTHS]))})\b(?:\.(?= ?[\da-z]))?"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_WEEKDAY = any_of(" ".join(_DAYS))
_TH = r"(?:st|nd|rd|th)?"
_MERIDIEM = r"(?P<half>[AaPp])(?:\.[Mm](?:\.(?!\s*$|\s+[A-Z]))?|[Mm])(?!\w)"


def _time(match: Match) -> str:
    given = match.groupdict()
    hour, minute = int(given["hour"]), int(given.get("minute") or 0)
    half = f" {given['half'].upper()} M" if given.get("half") else ""
    if minute:
        return f"{cardinal(hour)} {'oh ' if minute < 10 else ''}{cardinal(minute)}{half}"
    if hour in (0, 24) and not half:
        return "midnight"
    if precedes(match, "noon|midnight|midday|o['’]clock"):
        return cardinal(hour)
    return cardinal(hour) + (half or (" o'clock" if hour <= 12 else " hundred"))


def _dotted_time(match: Match) -> str | None:
    is_time = after_word(match, "at by until till from the before after") or precedes(
        match, "train|bus|tonight|tomorrow|sharp"
    )
    return (
        Guess(_time(match))
        if is_time and not precedes(match, r"%|percent|[a-z]+s\b|[kmg]\b")
        else None
    )


def _duration(match: Match) -> str:
    parts = zip(map(int, match.groups()), ("hour", "minute", "second"))
    return Guess(
        " ".join(f"{cardinal(n)} {unit if n == 1 else unit + 's'}" for n, unit in parts if n)
        or "zero"
    )


def _the(match: Match) -> str:
    return "" if after_word(match, "the") else "the "


def _month(match: Match) -> str:
    return _SHORT_MONTHS.get(match["month"], match["month"])


def _day_first(match: Match) -> str:
    days = ordinal(int(match["day"]))
    if match["last"]:
        days += (
            f" {'and' if after_word(match, 'between') else 'to'} the {ordinal(int(match['last']))}"
        )
    return f"{_the(match)}{days} of {_month(match)}"


def _month_first(match: Match) -> str:
    last = f" to the {ordinal(int(match['last']))}" if match["last"] else ""
    return f"{_month(match)} the {ordinal(int(match['day']))}{last}"


def _numeric_date(match: Match) -> str | None:
    """The day comes first, unless it cannot."""
    day, month, written_year = int(match["day"]), int(match["month"]), match.groupdict().get("year")
    if not written_year and not (
        after_word(match, "on by until till from dated due") and len(match["month"]) == 2
    ):
        return None
    is_open = (
        day <= 12 and month <= 12 and day != month and not match[0].startswith(f"{written_year}-")
    )
    day, month = (month, day) if month > 12 else (day, month)
    if not (1 <= month <= 12 and 1 <= day <= calendar.monthrange(2000, month)[1]):
        return None
    said = f"{_the(match)}{ordinal(day)} of {_MONTHS[month - 1]}"
    if written_year:
        short = f"{'oh ' * (written_year[0] == '0')}{cardinal(int(written_year))}"
        said += f" {year(written_year) if len(written_year) == 4 else short}"
    return Guess(said) if is_open else said


def _weekday(match: Match) -> str | None:
    """Sat, Sun and Wed are words too."""
    is_dated = precedes(
        match,
        rf"[\d,]|[-–/&] ?{_WEEKDAY}\b|(?:to|and|or) {_WEEKDAY}\b"
        r"|the \d|morning|night|evening|afternoon|at \d",
    )
    is_day = (
        match[1] not in ("Sat", "Sun", "Wed")
        or is_dated
        or follows(
            match, rf"\b(?:on|next|last|this|until|by|every)|{_WEEKDAY} ?(?:[-–/&]|to|and|or)"
        )
    )
    return _DAYS[match[1]] if is_day else None


def _between_times(match: Match) -> str | None:
    """A dash between two times or days, with or without spaces round it."""
    if not follows(match, r"\d ?[AaPp]\.?[Mm]\.?|\b(?:noon|midnight|midday)|\d:\d\d"):
        is_between_days = follows(match, rf"\b(?:{_WEEKDAY}|[A-Z]\w+day)") and match["day"]
        return "to" if is_between_days else None
    if match["day"]:
        return None
    return "and" if follows(match, r"(?i:\bbetween) \S+(?: [ap]\.?m\.?)?") else "to"


RANGES = [
    rule(
        rf" ?[-–—] ?(?=\d\d?(?:[:.]\d\d|\s?[AaPp]\.?[Mm]\b)|(?:noon|midnight|midday)\b"
        rf"|(?P<day>{_WEEKDAY}|[A-Z]\w+day)\b)",
        _between_times,
    )
]
RULES = [
    rule(r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?!\d)", _numeric_date),
    rule(
        r"(?P<day>\d\d?)(?P<bar>[/.-])(?P<month>\d\d?)(?P=bar)(?P<year>\d{4}|\d\d)(?![\d]|[.-]\d)",
        _numeric_date,
    ),
    rule(r"(?P<day>\d\d?)/(?P<month>\d\d?)(?![\d/])", _numeric_date),
    rule(rf"(?P<day>{_DAY}){_TH}(?:[-–](?P<last>{_DAY}){_TH})? (?:of )?{_MONTH}", _day_first),
    rule(
        rf"{_MONTH} (?P<day>{_DAY}){_TH}(?:[-–](?P<last>{_DAY}){_TH})?(?![\w%]|[.,:]\d)",
        _month_first,
    ),
    rule(
        _MONTH,
        lambda m: (
            _month(m)
            if precedes(m, r"['’]?\d")
            or (after_word(m, "in since until by early late mid last next") and m["month"] != "Jan")
            else None
        ),
    ),
    rule(rf"({_WEEKDAY})\b(?:\.(?= ?[\da-z]))?", _weekday),
    rule(
        rf"(?<=[a-z])[-–](?=(?:{_WEEKDAY}|\w+day)\b)",
        lambda m: "to" if follows(m, rf"{_WEEKDAY}|day") else None,
    ),
    rule(r"(\d\d?):([0-5]\d):([0-5]\d)(?!\d)", _duration),
    rule(rf"(?P<hour>[01]?\d|2[0-4]):(?P<minute>[0-5]\d)(?!\d)(?:\s?{_MERIDIEM})?", _time),
    rule(rf"(?P<hour>1[0-2]|0?[1-9])(?:\.(?P<minute>[0-5]\d))?\s?{_MERIDIEM}", _time),
    rule(r"(?P<hour>[01]?\d|2[0-3])\.(?P<minute>[0-5][05])(?![\w%]|\.\d)", _dotted_time),
    rule(
        r"(0\d|1\d|2[0-3])00(?= ?(?:hours|hrs)\b)",
        lambda m: f"{'oh ' * (m[1][0] == '0')}{cardinal(int(m[1]))} hundred",
    ),
    rule(r"(?<=\d)ish\b", lambda m: "ish"),
]
