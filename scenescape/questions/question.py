"""What a family or a skill returns, and how a question names a speaker."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation, SpeechSource
from scenescape.format.facts import Fact
from scenescape.format.item import Task
from scenescape.format.layers import Layer
from scenescape.script.speakers import speaker_name


@dataclass(frozen=True)
class Question:
    """What a family returns: a question that is not yet numbered, shuffled or paired.

    Example:
        ```python
        Question("entity", "What is heard last?", sounds, "dog", {"events": 1}, ["bark"])
        ```
    """

    task: Task
    """What the question tests, such as `entity`."""
    text: str
    """The question, as the model reads it."""
    choices: Sequence[str] | None
    """Four choices, in an order that does not depend on the answer. An open question has None."""
    answer: str
    """The right choice; or for an open question, JSON text."""
    requires: Mapping[Layer, int]
    """Each layer that the question needs, with how many choices that layer alone leaves open."""
    evidence: Sequence[str]
    """The ids of the sources that decide the answer."""
    metric: str = "choice"
    """How a reply is marked. An open question names a metric such as `set_f1`."""
    aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Other accepted names for the parts of an open answer."""
    among: Sequence[str] = ()
    """What an open answer picks from, if the question lists that."""


Ask = Callable[[Annotation, Fact, Rng], Question | None]


def who(scene: Annotation, line: SpeechSource) -> str:
    """The speaker of a line, named as a listener could: "the second speaker".

    In an episode, speakers are counted within their conversation.
    """
    lines = (own for own in scene.speech if own.conversation == line.conversation)
    return speaker_name(line.speaker, (s.speaker for s in sorted(lines, key=lambda s: s.start)))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
