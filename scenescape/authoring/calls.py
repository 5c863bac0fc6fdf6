"""Putting prompts to the writer and the judge, within a cap, and never the same one twice."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from scenescape.asking.asker import Asker, answered_ids
from scenescape.asking.request import ModelOptions, NoAnswer, Request
from scenescape.common.errors import ScenescapeError, excerpt, listing
from scenescape.common.streams import digest
from scenescape.marking.reply_text import after_thinking

MAX_REPLY_CHARACTERS = 20_000
_CAUSES = {
    "cut_off": "the reply was cut off at the limit on its length",
    "filtered": "the endpoint filtered the reply",
    "refused": "the model refused",
}


class Unfinished(ScenescapeError):
    """Some replies are missing. The same command goes on from those that are saved."""


def json_object(reply: str | NoAnswer) -> dict[str, Any]:
    """The one JSON object in a reply, which may stand in a code fence or between remarks."""
    if isinstance(reply, NoAnswer):
        raise ScenescapeError(_CAUSES[reply.cause])
    text = after_thinking(reply)
    if len(text) > MAX_REPLY_CHARACTERS:
        raise ScenescapeError(f"the reply is over {MAX_REPLY_CHARACTERS:,} characters long")
    if fenced := re.findall(r"```(?:json)?\s*(\{.*?)```", text, re.DOTALL):
        text = fenced[-1]
    if "{" not in text:
        raise ScenescapeError(f"the reply holds no JSON object: {excerpt(text)}")
    end = text.rfind("}") + 1 or None
    try:
        return dict(from_json(text[text.index("{") : end].encode(errors="replace")))
    except ValueError as error:
        raise ScenescapeError(f"the reply is not valid JSON: {error}") from None


@dataclass
class Calls:
    path: Path
    """Where the replies are saved."""
    max_calls: int
    made: int = 0
    """In this run. A saved reply costs nothing."""
    reused: int = 0
    _askers: dict[ModelOptions, Asker] = field(default_factory=dict)

    def set_saved_replies_aside(self) -> None:
        if answered_ids(self.path):
            places = (self.path.with_suffix(f".{number}.jsonl") for number in count(1))
            self.path.rename(next(place for place in places if not place.exists()))

    def ask(self, model: ModelOptions, requests: Sequence[Request]) -> list[str | NoAnswer]:
        """A reply is saved under its request's id and a hash of the model and the prompt."""
        named = [
            replace(request, id=f"{request.id} {digest(model.identity, request.prompt)[:12]}")
            for request in requests
        ]
        answered = answered_ids(self.path)
        new = [request.id for request in named if request.id not in answered]
        over_the_cap = set(new[self.max_calls - self.made :])
        self.made += len(new) - len(over_the_cap)
        allowed = [request for request in named if request.id not in over_the_cap]
        asker = self._askers.setdefault(model, Asker(model))
        replies = asker.ask_all(lambda: allowed, self.path, lambda done, total: None)
        self.reused += replies.reused
        if replies.failures:
            raise Unfinished(f"some replies are missing:{listing(replies.failures, 5)}")
        if over_the_cap:
            raise Unfinished(f"it has made the max_calls={self.max_calls} calls that one run may.")
        return [reply for request in named if (reply := replies.texts[request.id]) is not None]
