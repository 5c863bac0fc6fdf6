"""What an episode must meet, beyond the proof for its four files as a whole."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scenescape.checks.quartet_faults import source_faults, table_faults
from scenescape.episodes.quotations import bare
from scenescape.format.annotation import Annotation
from scenescape.format.conversations import versions_of_each
from scenescape.format.layers import FACTOR_LAYERS


def _changed_layers(original: Annotation, twin: Annotation) -> set[str]:
    one, other = original.quartet, twin.quartet
    assert one is not None and other is not None
    return {layer for layer in FACTOR_LAYERS if one.value_in(layer) != other.value_in(layer)}


def _step_faults(episode: Sequence[Annotation], own: Sequence[Annotation]) -> Iterator[str]:
    """A conversation must be a whole quartet, whose factors change when the episode's do."""
    if faults := list(table_faults(own)):
        yield from faults
        return
    yield from source_faults(own)
    for whole, part in zip(episode[1:], own[1:]):
        if _changed_layers(episode[0], whole) != _changed_layers(own[0], part):
            yield f"it does not vary in step with {whole.scene_id}, which breaks the proof"


def _quotation_faults(scene: Annotation) -> Iterator[str]:
    said = [
        (line, bare(line.text)) for line in scene.sources + scene.muted if line.layer == "speech"
    ]
    for conversation in (own for own in scene.conversations if own.quartet):
        for stretch in conversation.stretches:
            words = bare(stretch.quotation or "")
            having = [line for line, text in said if words in text]
            is_there = stretch.quoted_from in {line.id for line in having}
            if not is_there or {line.conversation for line in having} != {conversation.id}:
                yield f"in {scene.scene_id}, {conversation.id} has a wrong quotation"


def episode_faults(versions: Sequence[Annotation]) -> Iterator[str]:
    """`versions` are an episode's four, the original first."""
    conversations = versions[0].conversations
    if len({tuple((x.id, x.stretches) for x in scene.conversations) for scene in versions}) > 1:
        yield "the episode's versions differ in their conversations"
        return
    for conversation, own in zip(conversations, versions_of_each(versions)):
        if any(scene.quartet for scene in own):
            yield from (f"{conversation.id}: {fault}" for fault in _step_faults(versions, own))
    names = Counter(
        (own.recipe, own.scenario) for own in conversations if own.scenario != "default"
    )
    yield from (f"the scenario {name} comes twice" for (_, name), n in names.items() if n > 1)
    for scene in versions:
        yield from _quotation_faults(scene)
