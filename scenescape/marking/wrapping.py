"""Separating a model's own words from what is wrapped around them.

That is its reasoning, the marks of its chat template, an echo of the prompt, and any further turns
that it went on to invent.
"""

import re
from collections.abc import Iterator, Sequence

from scenescape.format.item import LETTERS
from scenescape.marking.reply_text import MAX_CHARACTERS, after_thinking

_COLOUR_CODE = r"\x1b\[[\d;]*m"
_BAR = "[|｜]"
_ROLE = "system|developer|user|human|assistant|model|chatbot|bot|ai|gpt"
_TURN_BEGINS = (
    rf"(?:<\|(?:im_start|start_header_id|start_of_role|start|header_start)\|>|<start_of_turn>)"
    rf"\s*({_ROLE})\b(?:<\|(?:end_header_id|end_of_role|header_end|im_sep)\|>)?"
    rf"|<{_BAR}({_ROLE})(?:_token)?{_BAR}>|\[(/?INST)\]"
    rf"|^[#*\[ ]{{0,5}}({_ROLE}|instruction|response)(?:[*\] ]{{0,3}}:\**|[*\]]{{0,2}}[^\S\n]*$)"
    r"|(?<=\S) (?-i:(ASSISTANT)):|(?<=[.!?])(?-i:(Human|User)):"
)
_TURN_ENDS = (
    rf"<{_BAR}(?:im_end|eot_id|eot|end|endoftext|end_of_text|end_of_turn|return|end▁of▁sentence)"
    rf"{_BAR}>|<end_of_turn>|</s>|<eos>"
)
_THE_MODEL = {"assistant", "model", "chatbot", "bot", "ai", "gpt", "/inst", "response"}
_CHANNEL = r"<\|channel\|>\s*(\w+)[^<]{0,80}(?:<\|constrain\|>\w+)?<\|message\|>"
_FOUR_LINES = "".join(rf"[^\S\n]*\(?{letter}[.):][^\S\n]*([^\n]*)(?:\n|\Z)" for letter in LETTERS)
_ON_ONE_LINE = r"(?<=[?:])" + "".join(rf" \(?{letter}[.)] ([^\n]{{1,200}}?)" for letter in LETTERS)
_LISTING = re.compile(rf"(?m)^{_FOUR_LINES}|{_ON_ONE_LINE}(?= Answer|$)")
_CUT_SHORT_ECHO = (
    r"[^\n]*\?\s*\nA\. [^\n]*(?:\n[B-D](?:\.[^\n]*)?){0,3}|A\. [^\n]*(?:\n[B-D]\.[^\n]*){1,2}"
)
_INSTRUCTION = r"(?i)\s*(?:please )?(?:answer|reply|respond) (?:with|using|only)\b[^.\n]*[.:]?"
_NEXT_QUESTION = r"(?im)^[#* ]{0,5}(?:next )?(?:question|Q)(?: ?\d+)?\**[:.]"


def _final_channel(text: str) -> str:
    """The final channel of a reply in OpenAI's Harmony format, whose marks may be stripped."""
    if bare := re.match(r"(?s)\s*analysis(?=[A-Z])(?:.*?assistantfinal(.*))?", text):
        return bare[1] or ""
    _, *parts = re.split(_CHANNEL, text)
    finals = [body for channel, body in zip(parts[::2], parts[1::2]) if channel == "final"]
    return "".join(finals[:1]) if parts else text


def _turns(text: str) -> Iterator[tuple[str, str]]:
    """Each turn's role and text. What comes before the first mark has an empty role."""
    role, at = "", 0
    for mark in re.finditer(_TURN_BEGINS, text, re.IGNORECASE | re.MULTILINE):
        yield role, text[at : mark.start()]
        role, at = mark[mark.lastindex or 0].lower(), mark.end()
    yield role, text[at:]


def _bare(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()


def _without_question(text: str) -> str:
    """Text that leads up to a list of choices, without the question at its end."""
    text = re.sub(r"(?i)(?:choices|options):\s*$", "", text[-MAX_CHARACTERS:]).rstrip()
    return text.rpartition("\n")[0] if text.endswith("?") else text


def _without_prompts(text: str, question: str, choices: Sequence[str]) -> str:
    """Take out an echo of this prompt, and stop at another question that the model made up."""
    ours = [_bare(choice) for choice in choices]
    for listing in _LISTING.finditer(text):
        listed = [_bare(entry) for entry in listing.groups() if entry is not None]
        before, after = text[: listing.start()], text[listing.end() :]
        instruction = re.match(_INSTRUCTION, after)
        follows_a_question = _without_question(before) != before.rstrip()
        if listed == ours and instruction:
            head = _without_question(before)
            rest = _without_prompts(after[instruction.end() :], question, ())
            return rest if rest.strip() else head
        if listed == ours:
            return _without_question(before) + "\n" + _without_prompts(after, question, ())
        if _is_another_list(listing, choices) and (follows_a_question or instruction):
            text = _without_question(before)
            break
    text = text.strip().removeprefix(question)
    if re.fullmatch(_CUT_SHORT_ECHO, text):
        return ""
    # An echo may begin within the list of choices.
    text = re.sub(r"^(?:[B-D]\. [^\n]*\n+){1,3}Answer with the letter[^.\n]*\.", "", text)
    first, *later = re.split(_NEXT_QUESTION, text)
    return first if first.strip() or not later else later[0]


def _is_another_list(listing: re.Match[str], choices: Sequence[str]) -> bool:
    return not any(_bare(choice) in _bare(listing[0]) for choice in choices)


def _asks_another_question(said: str, choices: Sequence[str]) -> bool:
    listing = _LISTING.search(said)
    return bool(choices and listing and _is_another_list(listing, choices))


def unwrapped(reply: str, question: str = "", choices: Sequence[str] = ()) -> str:
    """The first thing that the model itself said in reply. It may be empty."""
    text = _final_channel(re.sub(_COLOUR_CODE, "", reply[-MAX_CHARACTERS:]))
    # Reasoning may quote any mark, so closed blocks of it go first.
    text = re.sub(r"(?is)<think>(?:(?!<think>).)*?</think>", " ", text)
    for role, said in _turns(text):
        if role not in ("", *_THE_MODEL):
            if _asks_another_question(said, choices):
                break
        elif not role and re.match(rf"\s*(?:{_TURN_ENDS})", said):
            break
        else:
            own = after_thinking(
                re.split(_TURN_ENDS, said)[0].replace("<s>", "").replace("<bos>", "")
            )
            if own := _without_prompts(own, question, choices).strip():
                return own
            if role:
                break
    return ""
