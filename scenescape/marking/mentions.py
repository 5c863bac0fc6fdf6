"""Finding where a reply mentions a choice. Each mention becomes a mark such as `⟦1⟧`."""

import re
import unicodedata
from collections.abc import Sequence

from num2words import num2words

from scenescape.format.item import LETTERS

MARK = r"⟦(\d)⟧"
_AFTER_NO_ARTICLE = (
    "is|was|or|and|but|because|since|as|so|if|though|although|while|when|which|that|the|this|it|they"
    "|based|given|due|judging|considering|going|according|here|then|again|too|only|in|on|by|for|from"
    "|with|at|to|of|over|after|before|would|should|must|could|might|may|will|has|seems|appears|fits"
    "|matches|makes|describes|reflects|corresponds|aligns|looks|sounds|follows|explains|best|rather"
    "|does|doesn't|isn't|can't|cannot|nor|vs|versus|instead|works|remains|stands|ist|es|est"
    "|wählen|parce|porque|weil"
)
_BEFORE_A_NAME = "".join(
    rf"(?<!\b(?i:{word}) )"
    for word in (
        "speaker", "person", "voice", "plan", "vitamin", "gate", "platform", "grade", "section",
        "low", "high", "middle", "note", "key of", "a", "an", "open", "sustained",
    )
)  # fmt: skip
_AFTER_A_NAME = r"(?! (?:major|minor|sharp|flat|chord|note|string)\b|[#♯♭+])"
_NUMBERS = tuple(map(num2words, range(21)))
_VALUES = {form: n for n, spelt in enumerate(_NUMBERS) for form in (spelt, str(n))}
_ONE_AS_A_NUMBER = (
    "(?<!this )(?<!that )(?<!which )(?<!the )(?<!no )(?<!each )(?<!only )one(?! of| who| that)"
)
_LETTER = (
    rf"(?<![A-Za-z0-9À-ɏ'⟦_-])(?<!N/){_BEFORE_A_NAME}(?=.{_AFTER_A_NAME})"
    r"(?:([B-D])(?![A-Za-z0-9À-ɏ'_]|-\w|\.[A-Z]\.)"
    # "A dog barked" is not choice A, nor is "A.M."
    rf"|(A)(?![A-Za-z0-9À-ɏ'_]|-\w|\.[A-Z]\b)(?! +(?!(?:{_AFTER_NO_ARTICLE})\b)[A-Za-z0-9⟦\"]))"
    r"|(?:(?<=[Oo]ption )|(?<=[Cc]hoice )|(?<=[Ll]etter ))(A|[b-d]|a(?! \w))(?![\w'])"
    r"|\(([a-d])\)|(?m:^[^\S\n]*([a-d])(?=[.):](?!\w)|[^\S\n]*$))"
    r"|(?:(?<=is )|(?<=r: )|(?<=it's )|(?<=with )|(?<=its ))([a-d](?=[.),]|\s*$)|[b-d](?= ))"
)


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    text = re.sub(r"(?<!\w)'([A-D])'(?!\w)", r"(\1)", text)
    return re.sub(r"~~[^~\n]{1,200}~~|[*`⟦⟧$]|(?<!\w)_+|_+(?!\w)", "", text)


def _number_in(word: str) -> int | None:
    return _VALUES.get(word.lower())


def _word(word: str) -> str:
    """A small number may be given in digits or spelt out."""
    number = _number_in(word)
    return re.escape(word) if number is None else f"(?:{_NUMBERS[number]}|{number})"


def _phrase(choice: str) -> str:
    """Finds a choice's text, whatever its punctuation, and with or without its article."""
    words = re.findall(r"\w+", _plain(choice)) or [choice]
    if len(words) > 1 and words[0].lower() in ("a", "an", "the"):
        words = words[1:]
    text = r"\W{1,4}(?:(?:an?|the) )?".join(map(_word, words))
    text = re.sub(r"(?<=\w{3})ou?r", "ou?r", text)  # Neighbour, or neighbor.
    if len(words) == 1 and (number := _number_in(words[0])) is not None:
        spelt = _ONE_AS_A_NUMBER if number == 1 else _NUMBERS[number]
        as_digits = str(number) if words[0].isdecimal() else f"{number}(?![.)] )"
        text = f"(?:{spelt}|{as_digits})"
    if choice.endswith("?"):
        text += r"\??"
    return rf"(?i:(?:(?:an?|the) )?[£€]?{text})(?![^\W\u3000-\u9fff]|[.:]\d|'[st]\b)"


def _may_be_in(text: str, choice: str) -> bool:
    """Most replies are a letter, and compiling a choice's pattern would take most of a run."""
    last_word = "".join(re.findall(r"\w+", _plain(choice))[-1:]).casefold()
    return _number_in(last_word) is not None or last_word[:3] in text.casefold()


def with_choice_marks(reply: str, choices: Sequence[str]) -> str:
    """A choice whose text is itself a letter is known by its place, since the prompt asks so."""
    text = _plain(reply)
    candidates = [pair for pair in enumerate(choices) if _may_be_in(text, pair[1])]
    for index, choice in candidates:
        with_letter = rf"(?<!\w)\(?{LETTERS[index]}[.):]\s{{0,3}}{_phrase(choice)}"
        text = re.sub(with_letter, f"⟦{index}⟧", text)
    longest_first = sorted(candidates, key=lambda pair: -len(pair[1]))
    phrases = [
        f"(?P<c{index}>{_phrase(choice)})"
        for index, choice in longest_first
        if choice.strip(" .").upper() not in tuple(LETTERS)
    ]
    if phrases:
        pattern = rf"(?<![\w⟦])(?:{'|'.join(phrases)})"
        text = re.sub(pattern, lambda match: f"⟦{(match.lastgroup or '')[1:]}⟧", text)
    text = re.sub(_LETTER, lambda m: f"⟦{LETTERS.index(m[m.lastindex or 0].upper())}⟧", text)
    text = re.sub(r"(?i)\b(?:option|choice|letter) \(?(⟦\d⟧)", r"\1", text)
    text = re.sub(r"[(\[\"“]\s?(⟦\d⟧)\s?[)\]\"”]", r"\1", text)
    # A letter and then its own text are one mention.
    return re.sub(r"⟦(\d)⟧[^\w⟦\n]{0,8}⟦\1⟧\)?", r"⟦\1⟧", text)
