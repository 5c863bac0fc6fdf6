"""The steps from an item's evidence to its answer."""

from collections.abc import Collection, Iterator, Sequence

from scenescape.common.errors import ScenescapeError
from scenescape.format.annotation import Annotation, Source, SpeechSource
from scenescape.format.conversations import conversations_of
from scenescape.format.item import Item
from scenescape.format.layers import FactorLayer
from scenescape.questions.as_text import manner
from scenescape.questions.captions import joined, sentence_about, wording_for
from scenescape.questions.claims import contrast
from scenescape.questions.quartets import evidence_of, other_version
from scenescape.questions.question import capitalised, who

_LAYER_NAMES = {
    "speech": "the words",
    "events": "the sounds",
    "bed": "the background",
    "voice": "the voice",
    "broadcast": "what is announced",
}
_FARTHER, _LOUDER_DB = 1.15, 3.0
_NARROWS = (
    "Going by {layer} alone, the answer could be {choices}.",
    "From {layer}, it must be {choices}.",
    "If we had only {layer}, it would be {choices}.",
)
_ABSENT = ("There is no sound of {}.", "Nowhere is there the sound of {}.", "You do not hear {}.")
_CONCLUDES = ("So the answer is: {}", "That gives the answer: {}", "Therefore the answer is: {}")


def _steps_on(ids: Collection[str], scene: Annotation, wording: int) -> Iterator[str]:
    for source in sorted(scene.sources, key=lambda source: source.start):
        if source.id in ids:
            yield sentence_about(scene, source, wording)


def _absences(
    layer: str, scene: Annotation, others: Sequence[Annotation], wording: int
) -> list[str]:
    """Of deciding sounds that another version has where this one has nothing."""
    ids = {source.id for source in scene.sources}
    names = {sound.description for sound in scene.events + scene.beds}
    lacking = [
        source.description
        for other in others
        for source in evidence_of(other)
        if source.layer != "speech" and source.layer == layer
        if source.id not in ids and source.description not in names
    ]
    return [_ABSENT[wording].format(joined(lacking))] if lacking else []


def _left_open(layer: str, item: Item, scene: Annotation) -> list[str]:
    """The choices that the table allows once this layer's factor is known."""
    assert scene.quartet is not None and scene.variation is not None
    factor = next(name for name, own in scene.quartet.layers.items() if own == layer)
    table = scene.variation.questions[int(item.id.rpartition("-q")[2]) - 1].answers
    answers = {capitalised(e.answer) for e in table if e.cell[factor] == scene.quartet.cell[factor]}
    return [choice for choice in item.choices or () if choice in answers]


def _compared(source: Source, other: Source) -> str | None:
    """How a source differs from its counterpart in distance or level, if it clearly does."""
    if source.distance_m and other.distance_m and not (source.path or other.path):
        ratio = source.distance_m / other.distance_m
        if max(ratio, 1 / ratio) >= _FARTHER:
            return f"comes from about {source.distance_m:.1f} m away"
    if abs(source.level_lufs - other.level_lufs) >= _LOUDER_DB:
        return "is loud" if source.level_lufs > other.level_lufs else "is quiet"
    return None


def _deciding_facts(
    layer: FactorLayer, scene: Annotation, versions: Sequence[Annotation]
) -> Iterator[str]:
    """What tells a scene from the version that differs in this layer, where the sentences on its
    sources do not: the order of two sounds, a distance or a level."""
    if len({own.scene_id for own in versions}) < 4:
        return
    other = other_version(scene, versions, layer)
    claim, *_ = contrast(scene, other, layer) or [None]
    if claim and claim.after.startswith((" begins", " ends")):
        yield f"{claim.text}."
    theirs = {source.id: source for source in evidence_of(other, layer)}
    for source in evidence_of(scene):
        counterpart = theirs.get(source.id)
        is_alike = counterpart and _told(scene, source) == _told(other, counterpart)
        if counterpart and is_alike and (fact := _compared(source, counterpart)):
            yield capitalised(f"{_told(scene, source)[0]} {fact}.")
        if isinstance(source, SpeechSource) and isinstance(counterpart, SpeechSource):
            yield from _whose_voice(scene, source, counterpart)


def _whose_voice(scene: Annotation, line: SpeechSource, other: SpeechSource) -> Iterator[str]:
    """Where a line has another speaker in the other version, what its own speaker said before."""
    earlier = [own for own in scene.speech if own.speaker == line.speaker and own.end <= line.start]
    if line.speaker != other.speaker and line.text == other.text and earlier:
        varied = {source.id for source in evidence_of(scene, "speech")}
        known_by = max(earlier, key=lambda own: (own.id in varied, len(own.text)))
        yield f"That is the voice that said “{known_by.text}”"


def _told(scene: Annotation, source: Source) -> tuple[str, list[str]]:
    """All that a sentence on a source tells, but for its times."""
    if isinstance(source, SpeechSource):
        return f"the line “{source.text}”", [who(scene, source), *manner(scene, source)]
    return f"the sound of {source.description}", manner(scene, source)


def _quartet_steps(
    item: Item, scene: Annotation, others: Sequence[Annotation], wording: int
) -> Iterator[str]:
    for layer in item.requires:
        yield from _steps_on([own.id for own in evidence_of(scene, layer)], scene, wording)
        yield from _absences(layer, scene, others, wording)
        yield from _deciding_facts(layer, scene, others)
        if layer == item.requires[0] and not item.probe_of:
            choices = " or ".join(
                f"“{text.rstrip('.')}”" for text in _left_open(layer, item, scene)
            )
            yield _NARROWS[wording].format(layer=_LAYER_NAMES[layer], choices=choices)


def rationale(
    item: Item, annotations: Sequence[Annotation], wording: int | None = None
) -> str | None:
    """Give the steps from what is heard to an item's answer.

    Args:
        item: An item with choices.
        annotations: Those of its scene and the twins, which tell what an absent sound would be.
        wording: As for `caption`.

    Returns:
        English text that ends with the answer; or None if the item is open, or its evidence masked.

    Example:
        ```python
        versions = [scene.annotation, *(twin.annotation for twin in scene.twins)]
        print(rationale(scene.items[0], versions))
        ```
    """
    versions = [annotations] if isinstance(annotations, Annotation) else list(annotations)
    scene = next((own for own in versions if own.scene_id == item.scene_id), None)
    if scene is None:
        raise ScenescapeError(f"the rationale of {item.id} needs the annotation of {item.scene_id}")
    if not item.choices or (item.audibility_margin_db or 0) < 0:
        return None
    number = wording_for(scene, wording)
    if item.conversation:
        at = [own.id for own in scene.conversations].index(item.conversation)
        scene, *versions = (conversations_of(own)[at] for own in (scene, *versions))
    if item.varied:
        steps = list(_quartet_steps(item, scene, versions, number))
    else:
        steps = list(_steps_on(item.evidence, scene, number))
    return " ".join([*steps, _CONCLUDES[number].format(item.answer)])
