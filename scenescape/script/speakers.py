"""Naming a speaker as a listener could."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scenescape.script.languages import shared_language, translated
from scenescape.script.setting import Speaker

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def speaker_name(speaker: str, turns: Iterable[str]) -> str:
    """Such as "the second speaker". `turns` has the speaker of each line, in order."""
    order = list(dict.fromkeys(turns))
    place = order.index(speaker)
    if len(order) == 1:
        return "the speaker"
    return f"the {_ORDINALS[place]} speaker" if place < len(_ORDINALS) else f"speaker {place + 1}"


@dataclass(frozen=True)
class Naming:
    """How an author's questions name the speakers of a script."""

    speakers: Sequence[Speaker]
    language: str | None
    """The script's own."""

    def language_of_questions(self, turns: Iterable[str]) -> str:
        """The script's language or, if it states none, the one that all its speakers have."""
        stated = {speaker.id: speaker.language for speaker in self.speakers}
        return self.language or shared_language(map(stated.get, turns))

    def name(self, speaker: str, turns: Sequence[str]) -> str:
        """What the script calls a speaker, or else "the second speaker" in its language."""
        called = next((own.called for own in self.speakers if own.id == speaker), None)
        return called or translated(speaker_name(speaker, turns), self.language_of_questions(turns))
