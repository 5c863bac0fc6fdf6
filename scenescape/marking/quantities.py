"""The count or the time that a reply states, among whatever other numbers it has."""

import re

from num2words import num2words

from scenescape.marking.reply_text import MAX_CHARACTERS, seconds

_WORDS = {num2words(n): str(n) for n in range(100)} | {"once": "1", "twice": "2"}
_NUMBER = r"(?<![\d.:])((?:\d{1,3}:){0,2}\d{1,9}(?:\.\d+)?)(?!\d|st\b|nd\b|rd\b|th\b)"
_SECONDS = r" ?(?:s|secs?|seconds?)\b"
_COUNTED = r"(?: \w+){0,2}? (?:speakers?|people|persons?|voices?|times?|individuals?)\b"
_REVISED = r"\b(?:answer|total|altogether|in all|actually|correction|make that|wait)\b"
_OTHER_UNITS = r"(?<![\d.:])(\d{1,9}(?:\.\d+)?) ?(ms|milliseconds?|min(?:ute)?s?)\b"
_TIME = rf"{_NUMBER}(?:{_SECONDS})?"
_SPAN_OR_END = rf"\b(?:from {_TIME} (?:to|until)|(?:ends?|ending|stops?|finishes) at|until) {_TIME}"
"""Times that are neither when something starts nor how long it lasts."""
_ABOUT = r"(?:(?:about|around|roughly|approximately|just|only|for) )*"
_LENGTHS = (
    rf"\b(?:lasts?|lasting|for|duration of) {_ABOUT}{_TIME}",
    rf"{_TIME} (?:long|recording|clip|audio|file)\b",
)
"""How long a sound or the recording is."""
_RANGE = rf"\b(?:between |from )?{_TIME} ?(?:-|–|to|until|and) ?{_TIME}"
_BARE_CLOCK = rf"(:\d\d(?:\.\d+)?)(?![\d:]|\.\d|{_SECONDS})"


def _in_seconds(amount: re.Match[str]) -> str:
    return f"{float(amount[1]) * (60 if amount[2].startswith('min') else 0.001):.3f} s"


def _in_digits(reply: str) -> str:
    """Lower case, and without the numbers that only name something."""
    text = re.sub(r"[*_`]", "", reply[-MAX_CHARACTERS:].lower())
    text = re.sub(r"\bno(?: one|body)\b(?= (?:speaks|talks|is)|\W*$)", "0", text)
    text = re.sub(
        r"\b(?:no|each|the|this|that|which|\w+st|second|other) one\b|\bone another", "", text
    )
    text = re.sub(r"[a-z]+(?:-[a-z]+)*", lambda word: _WORDS.get(word[0], word[0]), text)
    return re.sub(r"\b(?:speaker|person|voice|turn) #?\d{1,2}\b(?![.,:]\d)", "speaker", text)


def _stated(text: str, *unit_patterns: str) -> list[str]:
    """The numbers that are called the answer, or else those with the first unit that any has."""
    concluded = rf"(?:answer|total|altogether|in all)(?: is| of|\W){{1,4}}{_NUMBER}"
    patterns = [concluded, *(_NUMBER + unit for unit in unit_patterns), _NUMBER]
    return next(filter(None, (re.findall(pattern, text) for pattern in patterns)), [])


def stated_count(reply: str) -> int | None:
    text = re.sub(_NUMBER + _SECONDS, "", _in_digits(reply))
    if re.search(r"\d(?: or | to |-|–)\d", text) and "answer" not in text:
        return None
    opening = re.match(rf"\W*(?:there (?:are|is) )?{_NUMBER}(?:{_COUNTED})?(?: \w+)?[.:,;]\s", text)
    if opening and not re.search(_REVISED, text):
        text = opening[0]
    found = _stated(text, rf"(?:{_COUNTED})? in (?:all|total)", _COUNTED)
    return int(seconds(found[-1]) or 0) if found else None


def _with_plain_times(text: str) -> str:
    """Each time becomes a number of seconds, or minutes:seconds."""
    text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    text = re.sub(r"(?<=\d) and a half\b", ".5", text)
    text = re.sub(r"(?<=\d)-(?=min|sec)", " ", text)
    text = re.sub(r"\b(\d{1,3})(?: ?min(?:ute)?s?,? (?:and )?|m(?:in)? ?)(?=\d)", r"\1:", text)
    return re.sub(_OTHER_UNITS, _in_seconds, text)


def _last_time(text: str) -> float | None:
    text = re.sub(_SPAN_OR_END, "", text)
    outside_brackets = re.sub(r"\([^()]*\)", "", text)
    found = _stated(outside_brackets, _SECONDS) or _stated(text, _SECONDS)
    return seconds(found[-1]) if found else None


def stated_seconds(reply: str) -> float | None:
    """The time or the length that a reply gives."""
    return _last_time(_with_plain_times(_in_digits(reply)))


def stated_moment(reply: str) -> float | None:
    """When a reply says that something begins. Its quotations, lengths and ends are passed over."""
    text = _in_digits(re.sub(r'["“][^\W\d][^"“”]*["”]', "", reply[-MAX_CHARACTERS:]))
    text = _with_plain_times(re.sub(r"(?<![\d:])(\d),(?=\d{3}\b)", r"\1", text))
    text = re.sub(_RANGE, r"\1 s", re.sub("|".join(_LENGTHS), "", text))
    return _last_time(re.sub(_BARE_CLOCK, r"\1 s", text))
