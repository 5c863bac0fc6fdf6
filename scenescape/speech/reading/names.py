"""English abbreviations, titles, Roman numerals, addresses and symbols."""

import re

from scenescape.speech.reading.numbers import cardinal, digits, ordinal
from scenescape.speech.reading.rules import (
    HOST,
    Guess,
    Match,
    after_word,
    any_of,
    follows,
    precedes,
    rule,
)
from scenescape.speech.reading.shared import roman

_TITLES = {
    "Dr": "Doctor", "Mr": "Mister", "Mrs": "Missus", "Ms": "Miz", "Prof": "Professor",
    "St": "Saint", "Mt": "Mount", "Capt": "Captain", "Sgt": "Sergeant", "Lt": "Lieutenant",
    "Cllr": "Councillor", "Insp": "Inspector", "Supt": "Superintendent", "Revd": "Reverend",
}  # fmt: skip
_TITLES_OR_WORDS = {
    "Rev": "Reverend", "Gen": "General", "Col": "Colonel", "Fr": "Father", "Sen": "Senator",
    "Gov": "Governor", "Det": "Detective",
}  # fmt: skip
_SHORT = {
    "Dr": "Drive", "St": "Street", "Rd": "Road", "Ave": "Avenue", "Ln": "Lane", "Sq": "Square",
    "Blvd": "Boulevard", "Cres": "Crescent", "Gdns": "Gardens", "Ct": "Court", "Pl": "Place",
    "Jr": "Junior", "Sr": "Senior", "Ltd": "Limited", "Bros": "Brothers", "etc": "et cetera",
    "vs": "versus", "approx": "approximately", "Approx": "Approximately", "dept": "department",
    "Dept": "Department", "appt": "appointment", "e.g": "for example", "i.e": "that is",
    "w/o": "without", "c/o": "care of", "incl": "including", "excl": "excluding",
    "pcm": "per month",
}  # fmt: skip
_BEFORE_A_NUMBER = {
    "ext": "extension", "vol": "volume", "ch": "chapter", "fig": "figure", "apt": "apartment",
    "p": "page", "pp": "pages", "pg": "page", "tel": "telephone", "rm": "room", "ref": "reference",
}  # fmt: skip
_NEVER_LAST = ("e.g", "i.e", "vs", "approx", "Approx", "incl", "excl")
_SENTENCE_OPENERS = any_of(
    "I It It's I'm I'll We We're We'll You You'll He She They The There That This Then And But So "
    "Turn Take Go Just Do Don't Is Are Can Could What Where When How Why If A Its My Our Your "
    "Please"
)
_SAINTS = any_of(
    "John Mary Paul Peter James George Andrew David Patrick Thomas Michael Martin Anne Luke Mark "
    "Giles Albans Ives Pancras Helens Margaret Stephen Nicholas Joseph Catherine Louis Francis"
)
_RULERS = (
    "Henry Edward George William Richard Charles James Elizabeth Mary Louis John Paul Pius Leo "
    "Benedict Philip Napoleon Peter Catherine Alexander Nicholas Frederick Wilhelm Ramesses Gregory"
)
_NUMBERED = (
    "war part chapter act scene volume vol book grade type phase stage mark mk class level section "
    "episode series appendix article bowl apollo category tier round schedule"
)
_SYMBOLS = {"&": "and", "%": "percent", "+": "plus", "=": "equals", "@": "at", "/": "slash"}
_SYMBOLS |= {"×": "times", "÷": "divided by", "±": "plus or minus"}
_IN_ADDRESSES = {".": "dot", "-": "dash", "_": "underscore", ":": "colon", "?": "question mark"}
_IN_ADDRESSES |= {"#": "hash", "~": "tilde", **_SYMBOLS}


def _address(match: Match) -> str:
    address = re.sub(r"^https?://", "", match[0]).rstrip("/").replace("www.", "W.W.W..", 1)
    parts = re.findall(r"[^\W\d_]+|\d+|.", address.replace("W.W.W.", "W W W"))
    return " ".join(digits(p) if p.isdecimal() else _IN_ADDRESSES.get(p, p) for p in parts)


def _short(match: Match) -> str:
    ends = match[0].endswith(".") and precedes(match, r"$|\s[A-Z]") and match[1] not in _NEVER_LAST
    return _SHORT[match[1]] + ("." if ends else "")


def _title_or_street(match: Match) -> str:
    """Dr and St stand before a person's name, and after a street's."""
    before_a_name = precedes(match, rf"\s(?!{_SENTENCE_OPENERS}(?![\w'’]))[A-Z]")
    after_a_name = follows(match, r"[^.!?\s]\s+(?:[A-Z][\w'’]*|\d+(?:st|nd|rd|th))")
    if not before_a_name:
        return (
            _TITLES["Dr"]
            if match[1] == "Dr" and after_word(match, "the a my your")
            else _short(match)
        )
    if not after_a_name or (match[1] == "St" and precedes(match, rf"{_SAINTS}")):
        return _TITLES[match[1]]
    if follows(
        match, r"(?:\d\w?|\b(?:on|at|down|along|off|onto|into|up)) (?:[A-Z]\w+ ?){1,2}"
    ) and not follows(match, r"day"):
        return Guess(_short(match))
    return _TITLES["Dr"] if match[1] == "Dr" else Guess(_short(match))


def _roman(match: Match) -> str | None:
    value = roman(match[1])
    owner = "'s" if match[2] else ""
    is_pronoun = (
        match[1] == "I"
        and not precedes(match, r"[.,;!?]|$|(?:and|of|in|or|to|is|ended|began|diabetes|listed)\b")
        and not match[2]
    )
    if after_word(match, _NUMBERED) and (not is_pronoun or follows(match, r"\s[A-Z]\w+")):
        return cardinal(value) + owner if match[1] not in "LC" else None
    if follows(match, rf"\b{any_of(_RULERS)}") and match[1] not in "LC":
        if is_pronoun and follows(
            match,
            r"(?i:\b(?:tell|told|ask|asked|remind|promised?|show|with|to|sorry|thanks|know),?) \w+",
        ):
            return None
        is_titled = follows(match, r"(?:King|Queen|Pope|Emperor|Tsar) \w+")
        said = f"the {ordinal(value)}{owner}"
        return Guess(said) if is_pronoun and not is_titled else said
    if (
        len(match[1]) > 1
        and set(match[1]) <= set("IVX")
        and match[1] != "XXX"
        and follows(match, r"[A-Z]\w+")
    ):
        return Guess(cardinal(value) + owner)
    return None


HOSTS = [rule(rf"(?![\w.+-]*@|www\.){HOST}(?:/[\w/-]*)?", _address)]
ADDRESSES = [
    rule(r"(?:https?://|www\.)[\w./:?#~&%+=@-]*[\w/]|\w[\w.+-]{0,63}@\w[\w-]*(?:\.\w+)+", _address),
    rule(r"[\w-]{1,63}\.(?:com|org|net|edu|gov|io|co\.uk)\b(?:/[\w/-]*)?", _address),
]
RULES = [
    rule(r"(Dr|St)(?![\w'’])\.?", _title_or_street),
    rule(rf"({any_of(' '.join(_TITLES))})(?![\w'’])\.?", lambda m: _TITLES[m[1]]),
    rule(
        rf"({any_of(' '.join(_TITLES_OR_WORDS))})\.?(?= [A-Z][a-z])",
        lambda m: _TITLES_OR_WORDS[m[1]],
    ),
    rule(rf"({any_of(' '.join(_SHORT))})(?![\w'’])\.?", _short),
    rule(
        rf"((?i:{any_of(' '.join(_BEFORE_A_NUMBER))}))(\.?)(?= ?\d)",
        lambda m: _BEFORE_A_NUMBER[m[1].lower()] if m[2] or len(m[1]) > 2 else None,
    ),
    rule(r"w/(?= )", lambda m: "with"),
    rule(r"WW(I|II|1|2)\b", lambda m: f"World War {'one' if m[1] in ('I', '1') else 'two'}"),
    rule(
        r"(?<![\w'’])(?=[IVXLC])(C?(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3}))(['’]s)?(?![\w'’-]|\.[A-Z])",
        lambda m: _roman(m) if m[1] else None,
    ),
    rule(r"([Mm])m*[- ]?hm+\b", lambda m: f"{m[1]}m-hm"),
    rule(r"(?:[A-Z]\.){2,}", lambda m: m[0].replace(".", " ")),
    rule(
        r"([A-HJ-Z])\.(?= [A-Z][a-z.])",
        lambda m: (
            m[1]
            if not follows(m, r"\b(?:[a-z]+|Plan|Gate)") or follows(m, r"\b(?:by|to|for|from|with)")
            else None
        ),
    ),
    rule(r"[<>](?=\s?[$£€]?\d)", lambda m: "less than" if m[0] == "<" else "more than"),
    rule(r"(?<=[a-z])/(?=[a-z])", lambda m: "" if precedes(m, r"or\b") else Guess("or")),
    rule(f"[{re.escape(''.join(_SYMBOLS))}]", lambda m: _SYMBOLS[m[0]]),
]
