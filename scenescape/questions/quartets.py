"""A quartet's items. All that they claim follows from its table and from the layers it varies."""

from collections.abc import Sequence

from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import shuffled, stream
from scenescape.format.annotation import Annotation, SoundSource, SpeechSource
from scenescape.format.item import Item
from scenescape.format.layers import FACTOR_LAYERS, LAYERS, FactorLayer, stem_of
from scenescape.questions.audible import MUTED_DB, margin_db
from scenescape.questions.question import capitalised

REVISION = 1


def evidence_of(
    scene: Annotation, layer: FactorLayer | None = None
) -> list[SpeechSource | SoundSource]:
    """The sources that this version has and a factor varies: either, or that of one layer."""
    assert scene.variation is not None and scene.quartet is not None
    factors = [name for name, own in scene.quartet.layers.items() if layer in (None, own)]
    varied = {name for factor in factors for name in scene.variation.sources[factor]}
    return [source for source in scene.sources + scene.muted if source.id in varied]


def other_version(
    scene: Annotation, versions: Sequence[Annotation], layer: FactorLayer
) -> Annotation:
    """The one of a whole quartet's versions that differs from the scene in that layer alone."""

    def differing_layers(other: Annotation) -> list[FactorLayer]:
        assert scene.quartet is not None and other.quartet is not None
        ours, theirs = scene.quartet, other.quartet
        return [own for name, own in ours.layers.items() if ours.cell[name] != theirs.cell[name]]

    return next(other for other in versions if differing_layers(other) == [layer])


def quartet_margin_db(scene: Annotation) -> float | None:
    assert scene.quartet is not None
    if any(source.layer in map(stem_of, scene.quartet.layers.values()) for source in scene.muted):
        return MUTED_DB
    return margin_db(evidence_of(scene), must_be_clear=True)


def is_audible(versions: Sequence[Annotation]) -> bool:
    return all((quartet_margin_db(scene) or 0) >= 0 for scene in versions)


def _item(scene: Annotation, number: int, from_subtitles: float) -> Item:
    assert scene.quartet is not None and scene.variation is not None
    question, cell, layers = (
        scene.variation.questions[number],
        scene.quartet.cell,
        scene.quartet.layers,
    )
    stems = [stem_of(layer) for layer in layers.values()]
    table = shuffled(stream(scene.seed, "choices", "quartet", number), question.answers)
    answers = [entry.answer for entry in table if entry.cell == cell]
    if len(answers) != 1:
        raise ScenescapeError(f"the table of {scene.scene_id} does not have one answer for {cell}")
    return Item(
        id=f"{scene.scene_id}-q{number + 1}",
        scene_id=scene.scene_id,
        audio=scene.audio,
        split=scene.split,
        recipe=scene.recipe,
        scenario=scene.scenario,
        task=question.task,
        family=scene.variation.mechanic,
        question=capitalised(question.text),
        choices=tuple(capitalised(entry.answer) for entry in table),
        answer=capitalised(answers[0]),
        requires=tuple(layer for layer in FACTOR_LAYERS if layer in layers.values()),
        evidence=tuple(source.id for source in evidence_of(scene)),
        varied={layers[factor]: value for factor, value in cell.items()},
        ceilings={
            **{layer: 2 ** stems.count(layer) / 4 for layer in LAYERS},
            "subtitles": from_subtitles,
        },
        audibility_margin_db=quartet_margin_db(scene),
    )


def quartet_items(versions: Sequence[Annotation], from_subtitles: float) -> list[Item]:
    """`versions` are the original and its twins, in order. Fewer than four prove nothing, so their
    items get no `quartet_id`. `from_subtitles` is the ceiling that subtitles allow."""
    variation, items = versions[0].variation, []
    for number in range(len(variation.questions) if variation else 0):
        asked = [_item(scene, number, from_subtitles) for scene in versions]
        for at, item in enumerate(asked):
            links = {"quartet_id": asked[0].id, "pair_id": asked[at - at % 2].id}
            items.append(item.model_copy(update=links) if len(asked) == 4 else item)
    return items
