"""Whether a reply really asserts the choice that it seems to give.

There is no end to the ways of naming a choice without choosing it. So a mention counts only in the
few shapes in which an English sentence plainly asserts it, and anything else is left unread.
"""

import re

_NEW_CLAUSE = (
    r"(?i)[.!?;][\"”]?(?:\s|$)|\n|[:→—–] |\b(?:so|but|therefore|thus|however|which|because|since)\b"
    r"|, (?:and )?(?=(?:it|they|he|she)\b)"
)
_ENGLISH = (
    r"(?i)\b(?:the|he|she|they|it|this|that|i|we|you|there|her|his|their|is|are|to|of|and|probably"
    r"|likely|definitely|respuesta|réponse|choisis|antwort|risposta)\b|答え"
)
_HOLDS_BACK = (
    r"(?i)\b(?:not|no|never|each|every"
    r"|nothing|none|neither|nor|without|cannot|could|might|may|if|whether"
    r"|too|even|including|far from|at least|at most|mistak\w+|wrong|some"
    r"|often|usually|it should not"
    r"|consider\w*|check|compare|identify|think (?:\w+ )?about|decid\w+|starting|previous|earlier"
    r"|example|such as|many|different|make sure|other)\b|n't\b"
    r"|^\W*(?:read|select|choose|write|mark|listen|call|please|note|try|look)\b"
)
_ENDS_THE_CLAIM = (
    r"(?i)(?: (?!(?:are|was|it is|can|makes?|means?)\b)[\w'⟦⟧]+){0,9}?"
    r"[\"”')」]*(?:です)?"
    r"(?:\s*$|[.!;:][\"”]?(?:\s|$)|[。\n]"
    r"|,? (?:because|since|as|which|who|given|not|rather|instead)\b"
    r"|, (?:the|near|in|at|with|and she|and he|although|a (?:wo)?man)\b)"
)
_SUBJECT_IS_HEARD = (
    r"(?i) (?:can be heard|is (?:heard|audible|what (?:you|i|we) hear|passing|the loudest)"
    r"|fits better|right after|matches|wins|makes the most sense|best describes)\b"
    r"| is (?:the )?(?:more|most) likely"
)
_SECOND_THOUGHTS = (
    r"(?i)\b(?:but|though|however|unfortunately|please|wrong|mistake|distractor|cut off|or)\b"
)
_GOING_NOWHERE = (
    r"(?i)\b(?:cannot|can't|couldn't|unable|impossible|no (?:way|basis|recording|audio)"
    r"|too \w+ to (?:tell|say))\b|[{}|=]|^\W*(?:step \d|tags|error|hint|caption|thought)\W"
)
_QUALIFIED = (
    r"(?i)\)?,? (?:only |just )?if\b|[-–]⟦|(?: ⟦\d⟧){3}"
    r"|[^.\n]{0,6} without (?:having|hearing|listening)"
    r"|\W{0,2} (?:is|was) (?:an? |the )?(?:\w+ )?(?:distractor|mistake|trap)"
    r"|\W{0,2} \d{4}\b|[^.\n]*\b(?:does not|doesn't|would expect)\b[^.\n]*\w$"
    r"| (?:не|nicht|no es|n'est|non|não)\b|[^.。，\n]{0,12}(?:ません|ではない|不是|不对|아닙)"
)
_NOT_ITS_OWN = (
    r"(?i)\b(?:for example|e\.g\.|such as|format|insert|previous|last question|earlier"
    r"|not|pas|nicht|bukan)\b(?:(?!\b(?:so|but|and|because)\b)[^.!;,\n⟦]){0,40}$"
    r"|\b(?:to (?:just |simply )?(?:say|claim|state|write)|saying|claiming)\W{1,3}[^.\n⟦]{0,25}$"
    r"|\s(?-i:[E-H])\. $|\n\W*[2-4][.)] $"
)
_INSTRUCTS = (
    r"(?i)\b(?:for example|for instance|e\.g\b|such as|like this|in place of|in the form"
    r"|your (?:own |final )?(?:reply|response|answer|letter|output)|if you (?:think|choose))"
)
_OF_THE_FORM = r"(?i)\b(?:write|reply|respon\w+|output|type|answer|letter|format)\b"


def without_instructions(text: str) -> str:
    """Text without the sentences that say how to answer, in which a letter is only an example."""
    sentences = re.split(r"(?<=[.!?)\n])(?<!e\.g\.)(?=\s)", text)
    kept = (s for s in sentences if not (re.search(_INSTRUCTS, s) and re.search(_OF_THE_FORM, s)))
    return "".join(kept)


def _mentions(text: str, choice: str) -> list[tuple[str, str]]:
    """What comes before each mention of a choice, and what comes after it."""
    found = list(re.finditer(f"⟦{choice}⟧", text))[-20:]
    return [(text[max(m.start() - 300, 0) : m.start()], text[m.end() :][:600]) for m in found]


def _is_plain_claim(before: str, after: str) -> bool:
    clause = re.split(_NEW_CLAUSE, before)[-1]
    # A later sentence that names another choice is about that one.
    about_it = re.sub(r"[.!] [^.!]*⟦[^.!]*", "", after)
    if re.search(_HOLDS_BACK, clause) or re.search(_SECOND_THOUGHTS, about_it):
        return False
    if not re.search(r"\w", clause):
        is_conclusion = re.search(r"(?i)(?:\b(?:so|therefore|thus|because),?|[:→—–]) $", before)
        stands_alone = re.match(r"[.!]?[\"”')]*(?:\s*$|(?<=[.!])\s|\n| ⟦)", after)
        if re.search(r"(?i)\bbut $", before):
            return False
        is_clause = is_conclusion and re.match(_ENDS_THE_CLAIM, after)
        return bool(stands_alone or is_clause or re.match(_SUBJECT_IS_HEARD, after))
    return bool(re.search(_ENGLISH, before[-120:]) and re.match(_ENDS_THE_CLAIM, after))


def asserts(text: str, choice: str) -> bool:
    """Whether text with marks, which only mentions a choice, does so in a plain claim."""
    last_sentence = re.split(r"[.!]\s|, but ", text.strip())[-1]
    is_cut_short = re.search(r"[a-z,]$", last_sentence) and last_sentence != text.strip()
    if is_cut_short or re.search(_GOING_NOWHERE, last_sentence) or re.match(_GOING_NOWHERE, text):
        return False
    return any(_is_plain_claim(*around) for around in _mentions(text, choice))


def stands_by(text: str, choice: str) -> bool:
    """Whether text with marks, which states an answer, does so once with no condition or denial."""
    return any(
        not (re.search(_NOT_ITS_OWN, before) or re.match(_QUALIFIED, after))
        for before, after in _mentions(text, choice)
    )
