"""Marking a description of a scene, by the sounds that it names and the words that it quotes."""

import json
import re
from contextlib import suppress
from typing import NamedTuple

from scenescape.format.item import Item
from scenescape.marking.reply_text import MAX_CHARACTERS, named
from scenescape.sounds.labels import shipped_catalogue
from scenescape.speech.asr import plain_words, word_errors

_QUOTED = re.compile(r'“((?:[^“”]|“[^“”]*”)*)”|"([^"]*)"')
_NAMES_NO_SOUND = re.compile(
    r"(?i)(?:\b(?:no|not|without|neither)\b|n't\b)[^,;.\n]*|\bcan(?= (?:be|hear|also|clearly)\b)"
    r"|\b(?:over|on) (?:a|the) (?:tele)?phone"
)
_ORDINARY = {"can", "room", "saw", "speaker", "voices", "crowd"}
"""As names of sounds they count when they are right, but they have other uses."""


class Marks(NamedTuple):
    """Either is None if the scene has nothing of its kind."""

    sounds_f1: float | None
    word_errors: float | None

    @property
    def score(self) -> float:
        words = None if self.word_errors is None else max(1 - self.word_errors, 0)
        parts = [part for part in (self.sounds_f1, words) if part is not None]
        return sum(parts) / max(len(parts), 1)


def _quoted_words(text: str) -> list[str]:
    return [word for match in _QUOTED.findall(text) for word in plain_words("".join(match))]


def _bare(name: str) -> str:
    return re.sub(r"^(?:an?|the|someone) ", "", name)


def _sounds_f1(item: Item, prose: str) -> float:
    """A wrong sound is one of the package's labels, by its first name or its second."""
    right = {_bare(name): sound for sound, names in item.aliases.items() for name in names}
    known = shipped_catalogue().spoken_names.values()
    fair = {_bare(name) for names in known if names[0] in item.among for name in names}
    wrong = {
        _bare(name): names[0] for names in known for name in names[:2] if name not in _ORDINARY
    }
    found = named(prose, list({*right, *fair, *wrong}))
    hits = {sound for sound, names in item.aliases.items() if {*map(_bare, names)} & {*found}}
    misses = {wrong[name] for name in found if name not in right and name not in fair}
    return 2 * len(hits) / (len(hits) + len(misses) + len(item.aliases))


def mark_description(item: Item, reply: str) -> Marks:
    text = reply[:MAX_CHARACTERS]
    with suppress(ValueError, RecursionError):
        text = as_json if isinstance(as_json := json.loads(text), str) and "“" in as_json else text
    said = _quoted_words(json.loads(item.answer))
    prose = _NAMES_NO_SOUND.sub(" ", _QUOTED.sub(". ", text if said else text.strip('"')))
    transcripts = [words for words in (said, _quoted_words(" ".join(item.among))) if said and words]
    rates = [word_errors(words, _quoted_words(text)) / len(words) for words in transcripts]
    return Marks(_sounds_f1(item, prose) if item.aliases else None, min(rates, default=None))
