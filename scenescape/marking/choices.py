"""Which of four choices a reply gives. A reply that does not settle on one gives none.

The reply is cut at each change of mind, and its last part that takes a stand decides. Within a
part, what is denied, doubted or only supposed is struck out. Then a stated answer ("the answer is
B") goes before one that stands alone on a line, and that before a mere mention, which counts only
in a plain claim.
"""

import re
from collections.abc import Sequence

from scenescape.format.item import LETTERS
from scenescape.marking.assertion import asserts, stands_by, without_instructions
from scenescape.marking.mentions import MARK, with_choice_marks
from scenescape.marking.reply_text import repaired_json
from scenescape.marking.wrapping import unwrapped

_ANY = r"⟦\d⟧"
_SEVERAL = rf"{_ANY}(?:(?:,|/|,? or|,? and|,? nor) ?{_ANY}){{0,3}}"
_FILL = r"[\s\"'「“”‘’(\[:=>#\-–—→]{0,12}"
_ADVERBS = (
    "clearly|probably|most likely|likely|definitely|certainly|therefore|thus|still|then|indeed|just"
    "|actually|really|obviously|simply|almost|surely|instead|now|that|that it is|that it's|it's"
)
_SAYS = (
    r"(?:(?<!least likely )(?<!wrong )(?<!incorrect )(?<!worst )(?<!other )(?<!second )(?<!first )"
    r"\b(?:answer|choice|option|response|guess|pick|match|fit|conclusion|selection|verdict|bet)"
    r"(?:, \w+,)?(?: [\w']+){0,4}?"
    r"(?: is| would be| must be| should be| has to be| remains| seems to be|\s?:)"
    r"|\banswer|\b(?:go|goes|going|went|stick|sticking|stay|staying) (?:with|for)|\bsettle on"
    r"|\bI(?:'ll|'d|'m| will| would| am)?(?: have to| still)? "
    r"(?:choose|choosing|pick|picking|select|say|guess|vote|lean(?:ing)?(?: towards?)?)"
    r"|\b(?:that|which|this) (?:only )?leaves|\bmake that|"
    r"\bI (?:think|believe|reckon) (?:it's|it is)|\bchang\w+ (?:it|that|my answer) to"
    r"|\[x\]|答案|选择|选|答え|正解|정답|\b(?:respuesta|réponse|risposta|resposta|antwort|ответ)"
    r"(?: \w+){0,2}?)"
    rf"[是为為はは은]?{_FILL}(?:(?:{_ADVERBS}),?{_FILL})*"
)
_AS_AN_ANSWER = (
    r"\b(?![ -](?!(?:\w+ ){0,2}(?:answer|choice|option|one|fit|match|guess|bet|reading|explanation"
    r"|description|interpretation|candidate|response|thing that)\b|(?:because|since|as|given|based"
    r"|here|supported|with|and|but|though|if|from|of (?:the|these|them)|among|in (?:my|this)"
    r"|to (?:me|what)|according|considering|overall|after all|then)\b)\w)"
)
"""Praise chooses only if it is of an answer: not "is best known for", nor "is right outside"."""
_IS_RIGHT = (
    rf"[^\w⟦\n]{{0,6}}(?:(?:is|seems|looks|would be) (?:(?:{_ADVERBS}) )?(?:the |my )?"
    rf"(?:correct|right|best|answer|most \w+|only|pick|choice|guess|closest|winner){_AS_AN_ANSWER}"
    r"|(?:fits|matches) best|best (?:fits|matches)|(?:\w+ly )?more likely"
    r"|(?:correct|yes)\b(?! answer)|[✓✔✅←])"
    r"| it is[.!]"
    r"|[^⟦\n]{0,200}\. (?:this|that) (?:fits|matches)(?: best| well| perfectly)?[.!]?\s*$"
)
_DENIED = (
    r"(?:\bnot|n't|\bnever|\bneither|\bnor|\bno|\bcannot|\brather than|\binstead of|\bunlike|\bthan"
    r"|\bwithout|\bexcept|\brul(?:es?|ed|ing) out|\beliminat\w+|\bexclud\w+|\bdoubt|\bunlikely"
    r"|\b(?:nicht|keine?|pas|non|não|niet|no es)|不是)"
    r"(?: (?:be|to|think|believe|say|choose|pick|hear|heard|sound|sounds|like|it|it's|is|that|this"
    r"|the|answer|was|there|really|quite|any|sign|evidence|of|go|with|a|an|match|support|fit))"
    rf"{{0,7}}{_FILL}{_SEVERAL}"
    rf"|{_SEVERAL}[^\w⟦\n]{{0,5}}(?:(?:is|are|was|were|seems?|can be|would be) "
    rf"(?:(?:{_ADVERBS}|all|both|also) )?(?:not|wrong|incorrect|unlikely|out|ruled"
    r"|eliminated|excluded|tempting|less|never|absent)"
    r"|(?:is|are|was|were|does|do|ca|would|could)n't|cannot|does not"
    r"|do not|(?:no|not|wrong|incorrect|unlikely|ruled out)\b(?=[^\S\n]*(?:[.,;:!)\n–—-]|$| heard"
    r"| present| mentioned| correct| right| likely))|[✗✘❌])"
)
_SUPPOSED = (
    r"^\W*(?:(?:but|and|only|note that) )?(?:if|had|were|otherwise|suppose|unless)\b"
    r"|\bwould(?:n't| not)? have\b|\bwould\b.*\b(?:if|had)\b"
    rf"|{_ANY},? would (?!be (?:the |my )?(?:correct|right|best|answer|most))"
)
_OTHERS_VIEW = (
    r"\b(?:(?:some|one|you|people|others|someone|many|most|listeners|students)"
    r" (?:might|may|could|would) (?:answer|say|think|argue|pick"
    r"|choose|assume|expect|guess)|tempt\w+ to|I (?:first|initially|originally) \w+"
    r"|my (?:first|initial) (?:thought|guess|instinct|impression)"
    r"|least likely|(?:wrong|incorrect|worst) (?:answer|choice|option)s?)\b[^,;.\n]*"
)
_NEGATED = (
    rf"(?:\bnot\b|n't\b|\bcannot\b|\bnever\b|\bnobody\b)"
    rf"(?:(?!\b(?:but|so|because|is|and)\b)[^,;:.\n⟦—]){{0,50}}{_SEVERAL}"
)
_FORCED = r"\bif (?:I (?:had to|have to|must|were to)|forced|pressed|pushed)\b"
_FORCED_CHOICE = rf"{_FORCED}[\w ]{{0,20}}, (?:it's |then )?{MARK}"
_GIVES_UP = (
    r"(?:\bcannot|\bcan't|\bcouldn't|\bcould not|\bunable to|\bnot able to|\bimpossible to"
    r"|\bhard to|\bdifficult to|\bno way to|\bnot possible to|\bdon't|\bdo not|\bwon't|\bwill not)"
    r"(?: \w+ly| be)? (?:tell|say|know|determine|decide|choose|pick|access|process|listen|identify"
    r"|distinguish|answer|confirm|make out|sure|certain|help|assist|guess|play|analy[sz]e"
    r"|(?:hear|have|see) (?:the|any|an|this|access|enough)\b(?! ⟦))"
    r"|\bnot (?:\w+ly )?(?:sure|certain)|\bno (?:idea|clue)|\bcan(?:'t|not) (?:settle|make \w+ out)"
    r"|\bunsure|\bunclear|\bno audio|\bnone of (?:the|these|them|those)\b(?! other)|\bnot enough"
    r"|\binsufficient|\bwhether\b|\bplease (?:provide|upload|share|describe|attach)|无法"
    r"|\bkann (?:ich )?nicht|\bno (?:puedo|sé)|\bne (?:peux|sais) pas"
)
_ASIDE = (
    r"\b(?:although|though|even if|whereas|while|despite|at first|initially|originally)\b[^,;.\n]*"
    rf"|\bbetween {_ANY} and {_ANY},"
)
_REASON = r"\b(?:since|because)\b(?:(?!, (?:so|but|it|I)\b|\bor\b)[^.;\n])*\W*$"
"""One that ends the reply may name other choices: "B, since she says that A will come"."""
_BREAKS_OFF = r"\b(?:is|are|was|the|and|but|or|of|to|that|because|which|so),?\s*$"
_GOES_THROUGH = r"\b(?:each|every|all(?: of)?(?: the)?(?: four)?) (?:option|choice)s?\b"
"""A reply that is cut short in doing so has chosen nothing, whichever choice it had reached."""
_HEDGE = (
    r"[^\w⟦\n]{0,6}(?:(?:or|and|maybe|perhaps|possibly|also|else|it|could be|might be|equally)"
    rf"\W{{1,4}})*{MARK}(?! (?!or\b|and\b|too\b|as well|dep|equally)\w)"
)
_TAGGED_OR_BOXED = (
    r"(?is)<(?:answer|conclusion)>(.{0,500}?)</(?:answer|conclusion)>"
    r"|\\boxed\{(?:\\\w+\{)?([^{}]*)"
)
_GOES_ON = (
    r"because|since|as|the|an?|it|s?he|they|we|you|there|that|which|given|based|judging|from|with"
    r"|not|or|and|so|but|(?:al)?though|\w+ly|most|maybe|perhaps|of course|for|due|going|in|at|to"
)
"""What may follow an opening answer and its comma."""
_FINAL_ANSWER = r"(?im)\bfinal answer(?: is)?\W{1,6}([^\n]+)"
_ANSWER = r"(?im)(?:^\W{0,6}answer:|\b(?:the|my) (?:\w+ )?answer is)\s*([^\n.]+)"
_DOUBTFUL_BOX = (
    r"(?i)(?:\bnot|n't)\W{1,4}\\boxed|\\boxed\{[^}]*\\text\{\W*(?:or|and)\W*\}"
    r"|\\boxed\{[^\n]{1,40}?\}\W{1,5}(?:or|and|/)\W{1,5}\\boxed"
)
_CHANGE_OF_MIND = (
    r"(?im)(?:^|(?<=[.!?…,;:—–-]))[^\w⟦\n]*(?:(?:but|oh|hmm+|ah|no)\W{1,3})*"
    r"(?:wait(?=\W\W|\W?$| no)|actually|on second thoughts?|on reflection|correction|I mean"
    r"|scratch that|sorry(?=, (?:⟦|I me))"
    r"|hmm+|oops|my (?:mistake|bad)|edit(?=:)|update(?=:)|apologies|I meant|so no(?=\W\W)"
    r"|hold on|let me reconsider|(?:on |after )?listening again|I take that back)\b"
)
_TAKES_IT_BACK = r"(?i)\W*(?:no\W*$|no\W+(?:that|it)|that(?:'s| is| was) (?:wrong|not))"
_CONCLUDES = (
    r"^\W*(?:so|therefore|thus|hence|overall|in conclusion|in short)\b|^\W*⟦\d⟧\W*$|\bonly ⟦"
    rf"|(?:'s|\b(?:is|is for|as in|are|be|was|corresponds? to|match(?:es)?|makes|points? to"
    r"|means|gives|leaves))"
    rf"(?: (?:{_ADVERBS}))? {_ANY}(?:\W*$| the (?:right|correct|best|better|most))"
)
_OVERTURNS = r"\b(?:so|therefore|actually|should|must|instead)\b|^\W*(?:it's |it is )?⟦\d⟧\W*$"
_CHOOSES = r"\b(?:likely|probably|best|closest|least|most|seems|sounds like|lean\w*|so)\b"
_WEIGHS = (
    r"\b(?:could|might|may|either|possib\w+|perhaps|maybe|both|also|another|other|alternative\w*"
    r"|equally|second|if|least likely|wrong)\b"
)


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE) is not None


def _sentences(text: str) -> list[str]:
    """Each keeps its ending."""
    return re.split(r"(?<=[.!?。;])(?= )|(?<=[.!?]\")(?= )|(?<=\n)", text)


def _is_supposed(sentence: str) -> bool:
    return _has(_SUPPOSED, sentence) and not _has(_FORCED, sentence)


def _unless_hedged(text: str, match: re.Match[str]) -> set[str]:
    """The match's choice, with any that is offered in the same breath."""
    choice = match[match.lastindex or 0]
    after = re.match(_HEDGE, text[match.end() :], re.IGNORECASE)
    before = re.search(rf"{MARK}\W{{1,4}}(?:or|and)\W{{1,4}}$", text[: match.start()][-30:])
    return {choice, *(found[1] for found in (after, before) if found)}


def _is_in_doubt(text: str, at: int) -> bool:
    """As "the answer is A" is in "I can't tell if the answer is A"."""
    clause = re.split(r"[,;:.\n—]| but ", text[max(at - 80, 0) : at])[-1]
    return _has(rf"{_GIVES_UP}|\bif\b", clause) and not _has(_FORCED, clause)


def _stated(text: str) -> set[str]:
    pattern = rf"(?i){_SAYS}{MARK}(?!\?)|{MARK}(?={_IS_RIGHT})|{_FORCED_CHOICE}"
    found = [match for match in re.finditer(pattern, text) if not _is_in_doubt(text, match.start())]
    return _unless_hedged(text, found[-1]) if found else set()


def _standing_alone(text: str) -> set[str]:
    """On a line of its own, or opening the reply. Several such are a list of the choices."""
    heads = set(re.findall(rf"(?m)(?:^|[.;!] )[^\w⟦\n]{{0,6}}{MARK}(?![^\S\n]+\w)", text))
    lines = text.strip().split("\n")
    last = re.fullmatch(rf"\W{{0,6}}?{MARK}[^\w⟦?]*", lines[-1])
    if last and len(lines) > 1 and (not lines[-2].strip() or len(heads) == 1):
        return {last[1]}
    if (closing := re.search(rf"[.!] {MARK}\.?\s*$", text)) and heads <= {closing[1]}:
        return {closing[1]}
    if (first := re.match(rf"\W{{0,6}}?{MARK}[^\w⟦\n?]*\n\s*\n[^\W⟦]", text)) is not None:
        return {first[1]}
    ends = rf"[.):]|,(?! [a-z])|, (?:{_GOES_ON})\b|\s[-–—(]|[^\S\n]*\n| because| since"
    opening = re.match(rf"(?i)\W{{0,6}}?(?:it's |it is |they're )?{MARK}(?={ends})", text)
    return _unless_hedged(text, opening) | heads if opening else set()


def _claims(sentences: Sequence[str]) -> list[str]:
    """Those that mention a choice outside an aside, a negation or a question."""
    kept = (re.sub(f"{_ASIDE}|{_NEGATED}", " ", s, flags=re.IGNORECASE) for s in sentences)
    is_lone_guess = len(sentences) == 1 and len(sentences[0].split()) == 1
    return [s for s in kept if "⟦" in s and (is_lone_guess or not s.rstrip().endswith("?"))]


def _concluded(sentences: Sequence[str]) -> set[str]:
    """What the last claim arrives at, if it is worded as a conclusion."""
    for claim in _claims(sentences)[-1:]:
        clause = re.split(r"(?i), (?=(?:so|but|which|it)\b)", claim)[-1]
        if _has(_CONCLUDES, clause) and not _has(_WEIGHS, clause):
            return set(re.findall(MARK, clause))
    return set()


def _mentioned(sentences: Sequence[str]) -> set[str]:
    """A conclusion goes before the reasoning that led to it."""
    claims = _claims(sentences)
    found = _concluded(sentences) or set(re.findall(MARK, "".join(claims)))
    without_reasons = re.sub(_REASON, " ", "".join(claims), flags=re.IGNORECASE)
    return (len(found) > 1 and set(re.findall(MARK, without_reasons))) or found


def _names_no_choice(pattern: str, text: str) -> bool:
    """Whether the last answer that the text announces is something else than a choice."""
    announced = list(re.finditer(pattern, text))
    return bool(announced) and "⟦" not in text[announced[-1].start(1) - 2 :]


def _stand_taken(part: str) -> set[str] | None:
    """The choices that a stretch with no change of mind gives. None if it takes no stand."""
    sentences = _sentences(re.sub(f"{_OTHERS_VIEW}|{_DENIED}", " ", part, flags=re.IGNORECASE))
    real = [sentence for sentence in sentences if not _is_supposed(sentence)]
    text = "".join(real)
    is_cut_short = re.search(r"[a-z,] ?$", part) is not None
    *opening, listed = re.split(_GOES_THROUGH, text, flags=re.IGNORECASE)
    if is_cut_short and opening and not any(map(_stated, (*opening, listed))):
        return set()
    if _names_no_choice(_FINAL_ANSWER, text):
        return set()
    if found := _stated(text) or _standing_alone(text):
        # A reply that gives one choice and then reasons its way to another has given neither.
        last = [claim for claim in _claims(real)[-1:] if _has(_OVERTURNS, claim)]
        found |= set() if any(map(_stated, last)) else _concluded(last)
        return found if all(stands_by(part, choice) for choice in found) else set()
    mentioned = _merely_mentioned(text, sentences, real)
    if mentioned and len(mentioned) == 1 and not asserts(part, *mentioned):
        return set()
    return mentioned


def _merely_mentioned(text: str, sentences: list[str], real: list[str]) -> set[str] | None:
    """The choices in a stretch that states no answer. `real` has its unsupposed sentences."""
    if _has(_BREAKS_OFF, text) or _names_no_choice(_ANSWER, text):
        return set()
    *doubts, rest = re.split(_GIVES_UP, re.sub(_ASIDE, " ", text, flags=re.I), flags=re.I)
    if doubts:  # A refusal stands, unless a "but" follows it and goes on to choose.
        but = re.search(r"(?is)\b(?:but|however|still)\b(.*)", rest)
        return _mentioned(_sentences(but[1])) if but and _has(_CHOOSES, but[1]) else set()
    # To a question that supposes something, the whole answer may be a supposition.
    supposed = [s for s in sentences if not _has(rf"{_ANY},? would", s)]
    return _mentioned(real) or (len(real) < len(sentences) == 1 and _mentioned(supposed)) or None


def _settled(text: str) -> int | None:
    parts = re.split(_CHANGE_OF_MIND, text)
    denied: set[str] = set()
    for part in reversed(parts):
        if (stand := _stand_taken(part)) is not None:
            return int(stand.pop()) if len(stand) == 1 and not stand & denied else None
        if re.match(_TAKES_IT_BACK, part):
            return None
        denied |= set(re.findall(MARK, part))
    return None


def _held_up(text: str) -> list[str]:
    """The parts that tags, a box or a JSON object hold up as the answer, the last first."""
    held = re.findall(_TAGGED_OR_BOXED, text)
    if held:
        return ["".join(groups) for groups in reversed(held[-5:])]
    data = repaired_json(text) if "{" in text else None
    if isinstance(data, list) and len(data) == len(LETTERS):
        return [""]  # It goes through the choices.
    data = data[-1] if isinstance(data, list) and data else data
    fields = {str(k).lower(): v for k, v in data.items()} if isinstance(data, dict) else {}
    keys: tuple[str, ...] = ("final_answer", "answer", "choice", "option", "letter", "prediction")
    chosen = rf"(?:best|correct|selected|chosen|final)[_ ]?(?:{'|'.join(keys)})"
    keys += tuple(key for key in fields if re.fullmatch(chosen, key))
    is_a_table = len(fields.keys() & {*LETTERS.lower()}) > 1 or any(
        isinstance(value, list | dict) for value in fields.values()
    )
    return [str(fields[key]) for key in keys if key in fields][:1] or ([""] if is_a_table else [])


def _is_working(held: str) -> bool:
    """Whether a box holds a step of a sum, whose letters are not those of choices."""
    return re.search(r"[=+^<>]|\w - \w*\d|\\frac", held) is not None


def parse_choice(reply: str, choices: Sequence[str]) -> int | None:
    """The place of the choice that a reply gives, or None if it settles on none."""
    if (exact := parse_choice_strictly(reply, choices)) is not None:
        return exact  # A choice may itself hold a question or a denial.
    text = without_instructions(unwrapped(reply, choices=choices))
    text = re.sub(r"\\boxed\{([^{}]*)\}", lambda box: "" if _is_working(box[1]) else box[0], text)
    if re.search(_DOUBTFUL_BOX, text):
        return None
    for held in _held_up(text):
        if "⟦" in (own := with_choice_marks(held, choices)):
            return _settled(own)
        if "\\boxed" not in text:  # A box may hold a number on the way to the answer.
            return None
    return _settled(with_choice_marks(text, choices))


def parse_choice_strictly(reply: str, choices: Sequence[str]) -> int | None:
    """As `parse_choice`, for a reply that is only a letter, a choice's text, or the two."""
    text = " ".join(unwrapped(reply, choices=choices).split()).removesuffix(".").casefold()
    for place, letter in enumerate(LETTERS[: len(choices)].casefold()):
        if text in (letter, f"{letter})", f"({letter})"):
            return place
    for place, (letter, choice) in enumerate(zip(LETTERS, choices)):
        if text in (form.removesuffix(".").casefold() for form in (choice, f"{letter}. {choice}")):
            return place
    return None
