"""The check that a model hears: it is asked which number is spoken, in three short recordings.

The recordings lie beside this file, so that the check needs no voice. Piper's
`en_US-ljspeech-medium` spoke them, whose training data is in the public domain.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypedDict

from scenescape.asking.request import NoAnswer, Reply, Request
from scenescape.format.item import LETTERS
from scenescape.format.prompt import PROMPT, closed_prompt
from scenescape.marking.choices import parse_choice

_CHOICES = ("Seven", "Twelve", "Nineteen", "Forty")
_SPOKEN = ("Twelve", "Forty", "Seven")
DEAF = (
    "the model's replies to three plain questions did not depend on the audio, so it may be "
    "scored without hearing it. Check that the model takes audio, and that its server passes the "
    "audio on. `hearing` in scores.json has the replies."
)


class Hearing(TypedDict):
    """The outcome of the check, as `scores.json` has it."""

    hears: bool | None
    """Whether the replies depend on the audio. It is None if a request failed."""
    right: int
    replies: dict[str, str | None]
    """By the number that was spoken."""


class _Answer(NamedTuple):
    text: str | None
    meaning: str | None
    """The choice that the text gives, or else the text itself."""


def _answer(spoken: str, ask: Callable[[Request], Reply]) -> _Answer:
    prompt = closed_prompt("Which number is spoken in the recording?", _CHOICES, PROMPT)
    file = Path(__file__).with_name(f"{_SPOKEN.index(spoken) + 1}.wav")
    reply = ask(Request("hearing", prompt, LETTERS[_CHOICES.index(spoken)], LETTERS, (file,)))
    text = reply.text if isinstance(reply, NoAnswer) else reply
    place = parse_choice(text or "", _CHOICES)
    return _Answer(text, text if place is None else _CHOICES[place])


def check_hearing(ask: Callable[[Request], Reply]) -> Hearing:
    """Find whether a model's replies depend on the audio. All three have the same prompt.

    They do if all are right. If they only differ, chance may be the cause, so the three are asked
    again, and must then get the same answers or the right ones.
    """
    first = {spoken: _answer(spoken, ask) for spoken in _SPOKEN}
    right = sum(answer.meaning == spoken for spoken, answer in first.items())
    meanings = {answer.meaning for answer in first.values()}
    hears: bool | None
    if None in meanings:
        hears = None
    elif right == len(_SPOKEN) or len(meanings) == 1:
        hears = right == len(_SPOKEN)
    else:
        again = {spoken: _answer(spoken, ask).meaning for spoken in _SPOKEN}
        is_repeated = all(again[spoken] == first[spoken].meaning for spoken in _SPOKEN)
        hears = is_repeated or all(again[spoken] == spoken for spoken in _SPOKEN)
    replies = {spoken.lower(): answer.text for spoken, answer in first.items()}
    return Hearing(hears=hears, right=right, replies=replies)
