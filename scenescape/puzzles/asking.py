"""What the families share: finding a fact's lines and sounds in a scene, and wording a question."""

from collections.abc import Iterable, Sequence

from scenescape.common.streams import Rng, pick
from scenescape.format.annotation import Annotation, SoundSource, SpeechSource
from scenescape.format.facts import Fact
from scenescape.questions.question import capitalised
from scenescape.script.catalogue import SoundCatalogue
from scenescape.script.languages import shared_language, translated
from scenescape.sounds.labels import catalogue_of

ADJACENT_S = 1.5
"""A sound and a line further apart than this are not heard as belonging together."""
_SLACK_S = 0.1


def wording(scene: Annotation, fact: Fact, defaults: Sequence[str], rng: Rng, **blanks: str) -> str:
    """One of the fact's own wordings, or else of the family's, with its blanks filled.

    In the fact's own, speakers and words such as "before" are put in the scene's language.
    """
    text = pick(rng, fact.ask or defaults)
    language = shared_language(line.language for line in scene.speech) if fact.ask else "en"
    blanks |= {key: translated(blanks[key], language) for key in blanks.keys() - {"sound", "kind"}}
    for blank, filling in blanks.items():
        text = text.replace(f"<{blank}>", filling)
    return capitalised(text)


def line(scene: Annotation, name: str) -> SpeechSource:
    return next(source for source in scene.speech if source.id == name)


def sounds(scene: Annotation, names: Iterable[str]) -> list[SoundSource]:
    """Those of the named sounds that are in the scene, in order of arrival."""
    wanted = set(names)
    return sorted((s for s in scene.events + scene.beds if s.id in wanted), key=lambda s: s.start)


def only_sound(scene: Annotation, fact: Fact) -> SoundSource | None:
    """The fact's sound, if it is there and naming it would point to nothing else."""
    found = sounds(scene, fact.heard[:1])
    same = [s for s in scene.events + scene.beds if found and s.label == found[0].label]
    return found[0] if len(same) == 1 else None


def stated(fact: Fact) -> list[str]:
    """The lines that state the fact's options."""
    return [option.line for option in fact.options if option.line]


def choices_of(fact: Fact, catalogue: SoundCatalogue) -> list[str]:
    return [option.answer or catalogue.describe(option.sound or "") for option in fact.options]


def answers(scene: Annotation, fact: Fact) -> list[str]:
    return choices_of(fact, catalogue_of(scene))


def answer_for(scene: Annotation, fact: Fact, label: str) -> str | None:
    return next((a for o, a in zip(fact.options, answers(scene, fact)) if o.sound == label), None)


def follows(
    scene: Annotation, first: SoundSource | SpeechSource, then: SoundSource | SpeechSource
) -> bool:
    """Whether `then` comes straight after `first`, with nothing starting in between."""
    gap_s = (then.start - first.end) / scene.sample_rate
    between = any(
        first.start < other.start < then.start for other in (*scene.speech, *scene.events)
    )
    return -_SLACK_S <= gap_s <= ADJACENT_S and first.start < then.start and not between


def sound_before(scene: Annotation, fact: Fact) -> SoundSource | None:
    """The fact's sound that its first line reacts to."""
    remark = line(scene, fact.lines[0])
    return next((s for s in sounds(scene, fact.heard) if follows(scene, s, remark)), None)


def line_beside(
    scene: Annotation, sound: SoundSource, names: Iterable[str], side: str
) -> SpeechSource | None:
    for spoken in (line(scene, name) for name in names):
        if follows(scene, spoken, sound) if side == "before" else follows(scene, sound, spoken):
            return spoken
    return None


def named_in(scene: Annotation, fact: Fact, lines: Iterable[SpeechSource]) -> list[str]:
    """The fact's answers that these lines name as entities."""
    named = {entity.text.casefold() for spoken in lines for entity in spoken.entities}
    return [answer for answer in answers(scene, fact) if answer.casefold() in named]
