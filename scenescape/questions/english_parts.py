"""Notices of the English that would stand in the questions on a scene in another language."""

from collections.abc import Iterator

from scenescape.common.notices import notify
from scenescape.options import ItemOptions
from scenescape.questions.fact_families import FAMILIES
from scenescape.script.cues import Line
from scenescape.script.languages import ENGLISH_SPEAKER, base_language, has_phrases
from scenescape.script.script import Script
from scenescape.script.speakers import Naming
from scenescape.speech.reading.english import seems_foreign


def _texts_with_english_speakers(script: Script) -> list[str]:
    """The questions and answers of a quartet that say "the first speaker" or the like."""
    tables = script.quartet.questions if script.quartet else ()
    texts = (text for own in tables for text in (own.text, *(x.answer for x in own.answers)))
    return [text for text in texts if ENGLISH_SPEAKER.search(text)]


def _english_parts(script: Script, options: ItemOptions, language: str) -> Iterator[str]:
    if _texts_with_english_speakers(script):
        yield "its speakers' names, unless each has `called` in the cast"
    for fact in (fact for fact in script.facts if fact.family in FAMILIES):
        own = " ".join(fact.ask)
        if not fact.ask:
            yield f"the {fact.family} question, unless its fact has `ask`"
        elif "<sound>" in own or ("<" in own and not has_phrases(language)):
            yield f"what stands in angle brackets in the {fact.family} question"
        if not all(option.answer for option in fact.options):
            yield f"parts of the {fact.family} question's choices, unless each has an `answer`"
    extras = (name for name in ("probes", "skills", "describe", "bass") if getattr(options, name))
    yield from (f"the items of items.{name}" for name in extras)


def notify_of_english(script: Script, options: ItemOptions) -> None:
    """Say which parts of a script's questions stay English, if its language is another."""
    turns = (cue.speaker for cue in script.cues if isinstance(cue, Line))
    language = Naming(script.speakers, script.language).language_of_questions(turns)
    if base_language(language) != "en":
        for part in _english_parts(script, options, language):
            notify(f"the scenario {script.scenario} is in {language}, but has in English {part}.")
    elif any(
        seems_foreign(ENGLISH_SPEAKER.sub("", x)) for x in _texts_with_english_speakers(script)
    ):
        notify(
            f"the scenario {script.scenario} names its speakers in English, in a question that "
            "does not look English. Give it a language, or each speaker `called`."
        )
