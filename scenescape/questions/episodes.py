"""Making an item on a short scene into one on a conversation in an episode."""

from collections.abc import Sequence

from scenescape.format.annotation import Annotation, Conversation
from scenescape.format.item import Item
from scenescape.questions.audible import margin_db
from scenescape.questions.whereabouts import whereabouts
from scenescape.script.languages import pointer_to, shared_language

_LINKS = ("id", "pair_id", "quartet_id", "probe_of")


def _wording(item: Item, conversation: Conversation, scene: Annotation) -> dict[str, object]:
    """The item's question, choices and answer. Only our own wording is changed, not an author's."""
    texts, language = [item.question, item.answer, *(item.choices or ())], "en"
    if item.task in ("probe", "skill"):
        texts = [text.replace("the recording", "that part of the recording") for text in texts]
    else:
        language = shared_language(line.language for line in scene.speech)
    question, answer, *choices = texts
    quotations = [stretch.quotation or "" for stretch in conversation.stretches]
    pointer = pointer_to(quotations, " ".join(texts), language)
    return {"question": f"{pointer} {question}", "answer": answer, "choices": tuple(choices)}


def _evidence_spans(items: Sequence[Item], versions: Sequence[Annotation]) -> list[tuple[int, int]]:
    """Where any of these items has evidence. A bed counts only if nothing else does."""
    ids = {name for item in items for name in item.evidence}
    sources = [x for scene in versions for x in scene.sources + scene.muted if x.id in ids]
    in_front = [source for source in sources if source.layer != "bed"]
    return [(source.start, source.end) for source in in_front or sources]


def in_episode(
    items: Sequence[Item],
    conversation: Conversation,
    versions: Sequence[Annotation],
    episode: Annotation,
) -> list[Item]:
    """A conversation's items, each saying which conversation it means and where its evidence is.

    `versions` are the conversation's annotations. Items with one question share their whereabouts,
    and none is easier to hear than the words that point to it.
    """
    quoted = {stretch.quoted_from for stretch in conversation.stretches}
    lines = (line for scene in versions for line in scene.speech if line.id in quoted)
    quoted_db, placed = margin_db(lines, must_be_clear=False), []
    for item in items:
        alike = [x for x in items if (x.question, x.choices) == (item.question, item.choices)]
        margins = [own for own in (item.audibility_margin_db, quoted_db) if own is not None]
        links = {key: name for key in _LINKS if (name := getattr(item, key))}
        changes = {
            **{key: name.replace("-", f"-{conversation.id}-", 1) for key, name in links.items()},
            **_wording(item, conversation, versions[0]),
            **whereabouts(_evidence_spans(alike, versions), episode),
            "conversation": conversation.id,
            "is_far": conversation.is_far,
            "audibility_margin_db": min(margins, default=None),
        }
        placed.append(item.model_copy(update=changes))
    return placed
