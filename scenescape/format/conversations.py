"""An episode's conversations, each seen as a short scene, so that what serves those serves it."""

from collections import defaultdict
from collections.abc import Sequence

from scenescape.format.annotation import Annotation, Conversation, Source

UNNAMED = "default"
"""The scenario of a script that names none."""
_SHARED_FIELDS = Conversation.model_fields.keys() & Annotation.model_fields.keys()


def _by_conversation(sources: Sequence[Source]) -> dict[str | None, list[Source]]:
    grouped = defaultdict(list)
    for source in sources:
        grouped[source.conversation].append(source)
    return grouped


def conversations_of(scene: Annotation) -> list[Annotation]:
    """An annotation for each conversation of an episode; or for a short scene, just its own.

    Ids and times stay the episode's, and each annotation ends where its conversation does.
    """
    heard, muted = _by_conversation(scene.sources), _by_conversation(scene.muted)
    return [
        scene.model_copy(
            update={name: getattr(own, name) for name in _SHARED_FIELDS}
            | {
                "sources": tuple(heard[own.id]),
                "muted": tuple(muted[own.id]),
                "num_samples": own.stretches[-1].end,
                "conversations": (),
            }
        )
        for own in scene.conversations
    ] or [scene]


def versions_of_each(versions: Sequence[Annotation]) -> list[tuple[Annotation, ...]]:
    """Each conversation in all of a scene's versions."""
    return list(zip(*map(conversations_of, versions)))


def scenarios_in(original: Annotation) -> list[str]:
    """Names that two scenes share if hearing one would help with the other.

    A script with no scenario's name shares only its scene's id, with its twins.
    """
    scenes = original.conversations or (original,)
    named = [f"{own.recipe}/{own.scenario}" for own in scenes if own.scenario != UNNAMED]
    return [original.scene_id, *named]
