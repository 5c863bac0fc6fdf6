"""Which of four choices a reply gives. A reply that does not settle on one gives none.

Each mention of a choice, by its text or its letter, is first turned into a mark such as `⟦1⟧`.
"""

import re
import unicodedata
from collections.abc import Sequence

from scenescape.format.item import LETTERS
from scenescape.scoring.replies import MAX_CHARACTERS, after_thinking, repaired_json

_MARK = r"⟦(\d)⟧"
_FILL = r"[\s\"'“”‘’(\[:=\-–—]{0,12}"
_SAYS = (
    r"(?i:\b(?:answer|choice|option|response)(?: \w+)?(?: is| would be| must be| should be|\s?:)"
    r"|\banswer|\b(?:go|going) with|\bI(?:'ll|'d| will| would)? (?:choose|pick|select|say))"
    rf"{_FILL}(?i:(?:clearly|probably|most likely|definitely|option|choice|letter){_FILL})*"
)
_IS_RIGHT = r"\W{0,4}(?i:is (?:the )?(?:correct|right|best|answer))"
_DOUBT = (
    r"(?i)\b(?:actually|wait|on second thoughts?|on reflection|correction|I mean|scratch that)\b"
)
_HEDGE = rf"(?i)[^\w⟦\n]{{0,6}}(?:(?:or|and|maybe|perhaps|possibly)\W{{1,4}})*{_MARK}"
_DENIED = (
    rf"(?i)(?:\bnot|n't(?: be)?|\bneither|\bnor|\bcannot be|\brather than|\binstead of){_FILL}⟦\d⟧"
    r"|⟦\d⟧\W{0,3}(?:is not|isn't|is wrong|is incorrect|can't be|cannot be)"
)
_AFTER_NO_ARTICLE = (
    "is|was|or|and|but|because|since|as|so|if|though|although|while|when|which|that|the|this|it|they"
    "|based|given|due|judging|considering|going|according|here|then|again|too|only|in|on|by|for|from"
    "|with|at|to|of|over|after|before|would|should|must|could|might|may|will|has|seems|appears|fits"
    "|matches|makes|describes|reflects|corresponds|aligns|looks|sounds|follows|explains|best"
)
_LETTER = (
    r"(?<![\w'’⟦-])(?:([B-D])(?![\w'’]|-\w)"
    # "A dog barked" is not choice A.
    rf"|(A)(?![\w'’]|-\w)(?! +(?!(?:{_AFTER_NO_ARTICLE})\b)[\w⟦]))"
    r"|(?:(?<=[Oo]ption )|(?<=[Cc]hoice )|(?<=[Ll]etter ))(A)(?![\w'’])"
    r"|\(([a-d])\)|^\s*([a-d])(?=[.):]|\s*$)|(?<=is |r: )([a-d])(?=[.)]|\s*$)"
)


def _marked(text: str, choices: Sequence[str]) -> str:
    text = re.sub(r"[*`⟦⟧$]|(?<!\w)_+|_+(?!\w)", "", unicodedata.normalize("NFKC", text))
    text = text.replace("’", "'")
    phrases = []
    for index, choice in sorted(enumerate(choices), key=lambda pair: -len(pair[1])):
        words = re.findall(r"\w+", unicodedata.normalize("NFKC", choice)) or [choice]
        words = words[1:] if len(words) > 1 and words[0].lower() in ("a", "an", "the") else words
        phrases.append(rf"(?P<c{index}>" + r"\W{1,4}".join(map(re.escape, words)) + ")")
    pattern = rf"(?i)(?<!\w)(?:(?:an?|the) )?(?:{'|'.join(phrases)})(?!\w|[.:]\d)"
    text = re.sub(pattern, lambda match: f"⟦{(match.lastgroup or '')[1:]}⟧", text)
    text = re.sub(_LETTER, lambda m: f"⟦{LETTERS.index(m[m.lastindex or 0].upper())}⟧", text)
    # A letter and then its own text are one mention.
    return re.sub(r"⟦(\d)⟧[^\w⟦\n]{0,8}⟦\1⟧", r"⟦\1⟧", text)


def _settled(text: str) -> int | None:
    """The choice that a stretch with no change of mind settles on."""
    text = re.sub(_DENIED, " ", text)
    stated = list(re.finditer(rf"{_SAYS}[£€]?{_MARK}|{_MARK}(?={_IS_RIGHT})", text))
    opening = re.match(rf"\W{{0,6}}?{_MARK}(?=[.):]|[^\S\n]*\n)", text)
    mentioned = set(re.findall(_MARK, text))
    if stated:
        match = stated[-1]
        if re.search(rf"(?i){_MARK}\W{{1,4}}(?:or|and)\W{{1,4}}$", text[: match.start()][-30:]):
            return None
    elif len(mentioned) == 1:
        return int(mentioned.pop())
    elif opening and not re.search(rf"(?m)(?:^|[.;] )\W{{0,6}}{_MARK}", text[opening.end() :]):
        match = opening
    else:
        return None
    choice, hedge = match[match.lastindex or 0], re.match(_HEDGE, text[match.end() :])
    return None if hedge and hedge[1] != choice else int(choice)


def _from_markup(text: str) -> str:
    """The part that tags, a box or a JSON object hold up as the answer."""
    if held := re.findall(r"(?is)<answer>(.{0,500}?)</answer>|\\boxed\{(?:\\\w+\{)?([^{}]*)", text):
        return "".join(held[-1])
    data = repaired_json(text) if "{" in text else None
    data = data[-1] if isinstance(data, list) and data else data
    fields = {str(k).lower(): v for k, v in data.items()} if isinstance(data, dict) else {}
    keys = ("final_answer", "answer", "choice", "option", "letter", "prediction")
    return next((str(fields[key]) for key in keys if key in fields), text)


def parse_choice(reply: str, choices: Sequence[str]) -> int | None:
    text = _marked(_from_markup(after_thinking(reply)[-MAX_CHARACTERS:]), choices)
    for part in reversed(re.split(_DOUBT, text)):
        if "⟦" in part:
            return _settled(part)
        if re.match(r"(?i)\W*(?:no\b|that's (?:wrong|not))", part):
            return None  # Taken back, with nothing in its place.
    return None
