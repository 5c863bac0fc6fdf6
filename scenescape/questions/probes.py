"""Probes: a plain question on each of the two premises of a quartet's item.

A probe sets something that holds in one version against what holds in its place in the other. Its
question and choices are the same in all four versions.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from scenescape.common.streams import Rng, shuffled, stream
from scenescape.format.annotation import Annotation, Source, SpeechSource
from scenescape.format.item import Item
from scenescape.format.layers import Layer
from scenescape.questions.as_text import manner
from scenescape.questions.audible import MUTED_DB, margin_db
from scenescape.questions.decoy_sounds import absent_sounds
from scenescape.questions.quartets import evidence_of, other_version
from scenescape.questions.question import capitalised, who

REVISION = 1
_NONE = "None of these"
_MARGIN_S, _LAST_MOMENT_S = 0.15, 0.3
_UNSAID_LINES = (
    "Did anyone think to bring the spare batteries?",
    "They repainted the library last spring, I'm told.",
    "My cousin is learning to play the cello.",
    "We could always look it up in the atlas.",
    "I never did finish that crossword.",
    "The museum has a whole new wing of fossils.",
)


class _Claim(NamedTuple):
    subject: str
    """A sound's name, or a line in quotes."""
    before: str = ""
    after: str = ""

    @property
    def text(self) -> str:
        return capitalised(self.before + self.subject + self.after)


_Claims = Callable[[Annotation, Source, float], Iterator[_Claim]]
"""What holds of a source, by a margin in samples where it is a matter of timing."""


def _subject(source: Source) -> str:
    return f"“{source.text}”" if isinstance(source, SpeechSource) else source.description


def _what(scene: Annotation, source: Source, margin: float) -> Iterator[_Claim]:
    yield _Claim(_subject(source))


def _who(scene: Annotation, source: Source, margin: float) -> Iterator[_Claim]:
    if isinstance(source, SpeechSource):
        yield _Claim(_subject(source), before=f"{who(scene, source)}: ")


def _how(scene: Annotation, source: Source, margin: float) -> Iterator[_Claim]:
    yield _Claim(_subject(source), after=f" ({', '.join(manner(scene, source)) or 'close by'})")


def _when(scene: Annotation, source: Source, margin: float) -> Iterator[_Claim]:
    same = [other for other in scene.sources if _subject(other) == _subject(source)]
    edges = {"begins": min(s.start for s in same), "ends": max(s.end for s in same)}
    left = scene.num_samples - edges["ends"] - _LAST_MOMENT_S * scene.sample_rate
    for rest, gap in (
        (" ends before the recording does", left),
        (" ends only with the recording", -left),
    ):
        if gap > margin and source.layer != "speech":
            yield _Claim(_subject(source), after=rest)
    subjects = [_subject(other) for other in scene.sources]
    # What the other factor changes would not be there in every version that shares this probe.
    changing = {other.id for other in evidence_of(scene) if other.layer != source.layer}
    for mark in (other for other in scene.sources if other.id not in changing):
        if mark.layer == "bed" or mark in same or subjects.count(_subject(mark)) > 1:
            continue
        for verb, own in edges.items():
            for part, moment in (("start", mark.start), ("end", mark.end)):
                for side, gap in (("before", moment - own), ("after", own - moment)):
                    if gap > margin:
                        rest = f" {verb} {side} the {part} of {_subject(mark)}"
                        yield _Claim(_subject(source), after=rest)


def _only_in(scene: Annotation, other: Annotation, layer: Layer, claims: _Claims) -> _Claim | None:
    margin = _MARGIN_S * scene.sample_rate
    theirs = [claim for s in other.sources for claim in claims(other, s, -margin)]

    def holds_there_too(claim: _Claim) -> bool:
        """A line that is cut off is heard wherever the whole of it is."""
        words = claim.subject.strip("“”—.!?")
        return any(words in same.subject and same[1:] == claim[1:] for same in theirs)

    ours = (c for s in evidence_of(scene) if s.layer == layer for c in claims(scene, s, margin))
    return next((claim for claim in ours if not holds_there_too(claim)), None)


def _contrast(one: Annotation, other: Annotation, layer: Layer) -> list[_Claim | None]:
    """The plainest claims that tell the two apart. None stands for a version with no such claim."""
    found = [
        [_only_in(one, other, layer, claims), _only_in(other, one, layer, claims)]
        for claims in (_what, _who, _how, _when)
    ]
    return next(filter(all, found), None) or next(filter(any, found), [])


def _false_subjects(versions: Sequence[Annotation], layer: Layer, rng: Rng) -> list[str]:
    if layer != "speech":
        return absent_sounds(versions, layer, rng)
    said = {line.text for scene in versions for line in scene.speech}
    return [f"“{line}”" for line in shuffled(rng, _UNSAID_LINES) if line not in said]


def _question(claim: _Claim, layer: Layer) -> str:
    if claim.after.startswith((" begins", " ends")):
        return "Which of these is true of the recording?"
    return f"Which of these is {'said' if layer == 'speech' else 'heard'} in the recording?"


def _probes_of_layer(
    versions: Sequence[Annotation], items: Sequence[Item], layer: Layer
) -> list[Item]:
    scenes = {scene.scene_id: scene for scene in versions}
    heard = [s.model_copy(update={"sources": s.sources + s.muted}) for s in versions]
    contrast = _contrast(heard[0], other_version(heard[0], heard, layer), layer)
    if not (claims := [claim for claim in contrast if claim]):
        return []
    rng = stream(versions[0].seed, "probe", layer)
    in_original, in_other = (claim.text if claim else _NONE for claim in contrast)
    claims.sort()  # So that nothing depends on which version is the original.
    decoys = [
        claim._replace(subject=subject).text
        for claim, subject in zip(cycle(claims), _false_subjects(versions, layer, rng)[:2])
    ]
    choices = shuffled(rng, sorted([in_original, in_other, *decoys]))
    probes = []
    for item in items:
        scene = scenes[item.scene_id]
        evidence = [source for source in evidence_of(scene) if source.layer == layer]
        is_muted = any(source.layer == layer for source in scene.muted)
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
