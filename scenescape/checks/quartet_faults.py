"""The premises of a quartet's proof.

If the four versions share a question and its choices, each choice is right in one, each source
follows at most one factor, and a voice factor changes no word, then no solver can beat the
ceilings.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

import numpy as np

from scenescape.checks.audio import stretch
from scenescape.common.values import Audio
from scenescape.format.annotation import Annotation, SoundSource, SpeechSource
from scenescape.format.item import Item
from scenescape.format.layers import FACTOR_LAYERS, LAYERS, stem_of
from scenescape.format.subtitles import voice_shows_in_subtitles
from scenescape.format.tolerance import STEP

MONO_DB = -40
_MEASURED_IN_THE_MIX = {"audibility_db", "clear_s", "clear_margin_db", "masked_words"}
Fingerprints = Mapping[str, object]
"""By layer, something that is equal for two versions exactly when that layer is."""


def stem_fingerprints(layers: Mapping[str, Audio]) -> Fingerprints:
    """A silent stem counts as none."""
    return {
        layer: hashlib.sha256(np.ascontiguousarray(stem + 0.0).data).digest()
        for layer, stem in layers.items()
        if stem.any()
    }


def _value_in(scene: Annotation, layer: str) -> str | None:
    """The value of the factor that varies this layer, if one does."""
    return scene.quartet.value_in(layer) if scene.quartet else None


def table_faults(versions: Sequence[Annotation]) -> Iterator[str]:
    """What the four annotations must meet by themselves."""
    first = versions[0]
    if len(versions) != 4 or not all(scene.quartet for scene in versions):
        yield "the quartet does not have four versions"
        return
    assert first.quartet is not None
    layers = list(first.quartet.layers.values())
    cells = [tuple(_value_in(scene, layer) for layer in layers) for scene in versions]
    if len(layers) != 2 or len(set(layers)) != 2:
        yield "the quartet's factors are not two, in two layers"
    elif len(set(cells)) != 4 or any(len(set(values)) != 2 for values in zip(*cells)):
        yield "the quartet's versions are not the four combinations of its factors"
    elif _value_in(versions[1], "speech") != _value_in(first, "speech"):
        yield f"{versions[1].scene_id} differs from it in speech, and not in one other factor"
    shared: dict[str, list[object]] = {
        "length": [scene.num_samples for scene in versions],
        "gain": [scene.levels.gain_db for scene in versions],
        "questions": [scene.variation for scene in versions],
        "id and layers": [s.quartet and (s.quartet.id, s.quartet.layers) for s in versions],
    }
    for what, values in shared.items():
        if any(value != values[0] for value in values):
            yield f"the quartet's versions differ in their {what}"
    voices = {
        (s.speaker, s.voice, s.pitch, s.speed)
        for v in versions
        for s in v.speech
        if not s.recording
    }
    if len(voices) > len({speaker for speaker, *_ in voices}):
        yield "a speaker's voice differs between the quartet's versions"


def as_recorded(source: SpeechSource | SoundSource) -> str:
    """All that an annotation says of a source itself, and not of how it is heard among others."""
    return source.model_dump_json(exclude=_MEASURED_IN_THE_MIX)


def source_faults(versions: Sequence[Annotation]) -> Iterator[str]:
    """Each source follows at most one factor, and a voice factor shows in no subtitles."""
    variation = versions[0].variation
    assert variation is not None
    by_id = [{source.id: source for source in scene.sources + scene.muted} for scene in versions]
    for name in sorted(set[str]().union(*by_id)):
        factors = [factor for factor, names in variation.sources.items() if name in names]
        forms: dict[object, set[str | None]] = defaultdict(set)
        for scene, sources in zip(versions, by_id):
            assert scene.quartet is not None
            value = scene.quartet.cell.get(factors[0]) if factors else None
            forms[value].add(as_recorded(sources[name]) if name in sources else None)
        if any(len(own) > 1 for own in forms.values()):
            yield f"{name} changes with a factor that is not its own, which breaks the proof"
    if voice_shows_in_subtitles(versions):
        yield "the voice factor changes the words or their order, which breaks the proof"


def layer_faults(versions: Sequence[Annotation], stems: Sequence[Fingerprints]) -> Iterator[str]:
    """Each layer's stem follows its own factors, and no other."""
    muted = {source.layer for scene in versions for source in scene.muted}
    for layer in (layer for layer in LAYERS if layer not in muted):
        for (one, its), (other, others) in combinations(zip(versions, stems), 2):
            factors = [own for own in FACTOR_LAYERS if stem_of(own) == layer]
            should_match = all(_value_in(one, own) == _value_in(other, own) for own in factors)
            if should_match != (its.get(layer) == others.get(layer)):
                state = "differs" if should_match else "is the same"
                yield (
                    f"the {layer} layer {state} in {one.scene_id} and {other.scene_id}, "
                    "which breaks the quartet's proof"
                )
                break


def mix_faults(mixes: Sequence[Audio], rate: int) -> Iterator[str]:
    """With no stems too: one factor must change the same samples under both values of the other."""
    original, twin, twin2, twin3 = mixes
    if (apart := np.abs((original - twin) - (twin2 - twin3)) > 2.5 * STEP).any():
        yield f"the quartet's two factors do not change the audio apart {stretch(apart, rate)}"


def _varied(scene: Annotation, factor: str) -> list[SpeechSource | SoundSource]:
    assert scene.variation is not None
    return [source for source in scene.sources if source.id in scene.variation.sources[factor]]


def _is_mirror_image(one: SpeechSource | SoundSource, other: SpeechSource | SoundSource) -> bool:
    left, right = sorted((one, other), key=lambda source: bool(source.mirror_of))
    alike = {
        "id",
        "label",
        "emitted",
        "gain_db",
        "text",
        "speaker",
        "where",
        "length",
        "stroke_offsets",
    }
    is_alike = left.model_dump(include=alike) == right.model_dump(include=alike)
    return is_alike and right.mirror_of == (left.route or (left.position,))


def mirror_faults(versions: Sequence[Annotation], mixes: Sequence[Audio]) -> Iterator[str]:
    """Where a factor is only left against right, the mean of two channels must not show it."""
    original = versions[0]
    if mixes[0].shape[1] != 2:
        return
    for twin, mix in zip(versions[1:3], mixes[1:3]):
        for factor in {difference.factor for difference in twin.differences}:
            ours, theirs = _varied(original, factor), _varied(twin, factor)
            if ours and len(ours) == len(theirs) and all(map(_is_mirror_image, ours, theirs)):
                change, whole = (np.square(x.mean(axis=1)).sum() for x in (mix - mixes[0], mix))
                if change > whole * 10 ** (MONO_DB / 10):
                    yield f"in mono, {twin.scene_id} still differs from it, though only by side"


def item_faults(items: Sequence[Item]) -> Iterator[str]:
    by_quartet: dict[str, list[Item]] = defaultdict(list)
    for item in items:
        if item.quartet_id:
            by_quartet[item.quartet_id].append(item)
    for name, own in by_quartet.items():
        if len(own) != 4 or len({item.scene_id for item in own}) != 4:
            yield f"the quartet {name} does not have one item on each of four versions"
        elif len({(item.question, item.choices) for item in own}) != 1:
            yield f"the items of the quartet {name} differ in their question or choices"
        elif sorted(item.answer for item in own) != sorted(set(own[0].choices or ())):
            yield f"the items of the quartet {name} do not have each choice as one answer"
