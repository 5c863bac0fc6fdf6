"""Probes: a plain question on each of the two premises of a quartet's item.

A probe sets something that holds in one version against what holds in its place in the other. Its
question and choices are the same in all four versions.
"""

from collections.abc import Sequence
from itertools import cycle

from scenescape.common.streams import Rng, shuffled, stream
from scenescape.format.annotation import Annotation
from scenescape.format.item import Item
from scenescape.format.layers import FactorLayer, stem_of
from scenescape.questions.audible import MUTED_DB, margin_db
from scenescape.questions.claims import Claim, contrast
from scenescape.questions.decoy_sounds import absent_sounds
from scenescape.questions.quartets import evidence_of, other_version

REVISION = 2
_NONE = "None of these"
_UNSAID_LINES = (
    "Did anyone think to bring the spare batteries?",
    "They repainted the library last spring, I'm told.",
    "My cousin is learning to play the cello.",
    "We could always look it up in the atlas.",
    "I never did finish that crossword.",
    "The museum has a whole new wing of fossils.",
)


def _false_subjects(versions: Sequence[Annotation], layer: FactorLayer, rng: Rng) -> list[str]:
    if stem_of(layer) != "speech":
        return absent_sounds(versions, stem_of(layer), rng)
    said = {line.text for scene in versions for line in scene.speech}
    return [f"“{line}”" for line in shuffled(rng, _UNSAID_LINES) if line not in said]


def _question(claim: Claim, layer: FactorLayer) -> str:
    if layer == "voice" or claim.after.startswith((" begins", " ends")):
        return "Which of these is true of the recording?"
    return (
        f"Which of these is {'said' if stem_of(layer) == 'speech' else 'heard'} in the recording?"
    )


def _probes_of_layer(
    versions: Sequence[Annotation], items: Sequence[Item], layer: FactorLayer
) -> list[Item]:
    scenes = {scene.scene_id: scene for scene in versions}
    heard = [s.model_copy(update={"sources": s.sources + s.muted}) for s in versions]
    contrasted = contrast(heard[0], other_version(heard[0], heard, layer), layer)
    if not (claims := [claim for claim in contrasted if claim]):
        return []
    rng = stream(versions[0].seed, "probe", layer)
    in_original, in_other = (claim.text if claim else _NONE for claim in contrasted)
    claims.sort(key=lambda claim: claim[:3])  # So nothing depends on which version is the original.
    decoys = [
        claim._replace(subject=subject).text
        for claim, subject in zip(cycle(claims), _false_subjects(versions, layer, rng)[:2])
    ]
    choices = shuffled(rng, sorted([in_original, in_other, *decoys]))
    probes = []
    for item in items:
        scene = scenes[item.scene_id]
        evidence = evidence_of(scene, layer)
        is_muted = any(source.layer == stem_of(layer) for source in scene.muted)
        own = {
            "id": f"{item.id}-probe-{layer}",
            "task": "probe",
            "family": f"probe_{layer}",
            "probe_of": item.id,
            "question": _question(claims[0], layer),
            "choices": tuple(choices),
            "answer": in_original if item.varied[layer] == items[0].varied[layer] else in_other,
            "requires": (layer,),
            "evidence": tuple(source.id for source in evidence),
            "varied": {layer: item.varied[layer]},
            "audibility_margin_db": MUTED_DB if is_muted else margin_db(evidence, True),
        }
        unlinked = {"pair_id": None, "quartet_id": None}
        probes.append(item.model_copy(update={**own, **unlinked, "ceilings": {}}))
    return probes


def probes_of(versions: Sequence[Annotation], items: Sequence[Item]) -> list[Item]:
    """`items` are a whole quartet's, the original's first. A factor that no claim can put into
    words, such as a change of level, leaves the quartet without any."""
    by_layer = [_probes_of_layer(versions, items, layer) for layer in items[0].requires]
    return [probe for pair in zip(*by_layer) for probe in pair]
