"""Plain statements that are true of one version of a quartet, and false of another."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from scenescape.format.annotation import Annotation, Source, SpeechSource
from scenescape.format.layers import FactorLayer
from scenescape.questions.as_text import manner, plain_manner
from scenescape.questions.quartets import evidence_of
from scenescape.questions.question import capitalised, who

_MARGIN_S, _LAST_MOMENT_S = 0.15, 0.3


class Claim(NamedTuple):
    subject: str
    """A sound's name, or a line in quotes."""
    before: str = ""
    after: str = ""
    notes: frozenset[str] = frozenset()
    """For a claim on how a source is heard: the notes that must all be true of it."""

    @property
    def text(self) -> str:
        return capitalised(self.before + self.subject + self.after)


_Claims = Callable[[Annotation, Source, float], Iterator[Claim]]
"""What holds of a source, by a margin in samples where it is a matter of timing."""


def _subject(source: Source) -> str:
    return f"“{source.text}”" if isinstance(source, SpeechSource) else source.description


def _what(scene: Annotation, source: Source, margin: float) -> Iterator[Claim]:
    yield Claim(_subject(source))


def _who(scene: Annotation, source: Source, margin: float) -> Iterator[Claim]:
    if isinstance(source, SpeechSource):
        yield Claim(_subject(source), before=f"{who(scene, source)}: ")


def _how(scene: Annotation, source: Source, margin: float) -> Iterator[Claim]:
    """How a source is heard: what is unusual, and then that with each usual thing in turn.

    With a negative margin, which asks for all that might be taken as true, it is all at once.
    """
    unusual, usual = manner(scene, source), plain_manner(scene, source)
    if margin < 0:
        lists = [[*unusual, *usual, *(() if source.where else ["close by"])]]
    else:
        lists = [unusual, *([*unusual, note] for note in usual)]
    for notes in filter(None, lists):
        yield Claim(_subject(source), after=f" ({', '.join(notes)})", notes=frozenset(notes))


def _when(scene: Annotation, source: Source, margin: float) -> Iterator[Claim]:
    same = [other for other in scene.sources if _subject(other) == _subject(source)]
    edges = {"begins": min(s.start for s in same), "ends": max(s.end for s in same)}
    left = scene.num_samples - edges["ends"] - _LAST_MOMENT_S * scene.sample_rate
    for rest, gap in (
        (" ends before the recording does", left),
        (" ends only with the recording", -left),
    ):
        if gap > margin and source.layer != "speech":
            yield Claim(_subject(source), after=rest)
    subjects = [_subject(other) for other in scene.sources]
    # What the other factor changes would not be there in every version that shares this probe.
    by_factor = scene.variation.sources.values() if scene.variation else ()
    changing = {name for names in by_factor if source.id not in names for name in names}
    for mark in (other for other in scene.sources if other.id not in changing):
        if mark.layer == "bed" or mark in same or subjects.count(_subject(mark)) > 1:
            continue
        for verb, own in edges.items():
            for part, moment in (("start", mark.start), ("end", mark.end)):
                for side, gap in (("before", moment - own), ("after", own - moment)):
                    if gap > margin:
                        rest = f" {verb} {side} the {part} of {_subject(mark)}"
                        yield Claim(_subject(source), after=rest)


def _only_in(
    scene: Annotation, other: Annotation, layer: FactorLayer, claims: _Claims
) -> Claim | None:
    """The first claim on a varied source of the layer that holds in `scene` and not in `other`."""
    margin = _MARGIN_S * scene.sample_rate
    theirs = [claim for s in other.sources for claim in claims(other, s, -margin)]

    def holds_there_too(claim: Claim) -> bool:
        """A line that is cut off is heard wherever the whole of it is."""
        words = claim.subject.strip("“”—.!?")
        return any(
            words in same.subject
            and (claim.notes <= same.notes if claim.notes else same[1:] == claim[1:])
            for same in theirs
        )

    ours = (c for s in evidence_of(scene, layer) for c in claims(scene, s, margin))
    return next((claim for claim in ours if not holds_there_too(claim)), None)


def contrast(one: Annotation, other: Annotation, layer: FactorLayer) -> list[Claim | None]:
    """The plainest claims that tell the two apart. None stands for a version with no such claim."""
    found = [
        [_only_in(one, other, layer, claims), _only_in(other, one, layer, claims)]
        for claims in (_what, _who, _how, _when)
    ]
    return next(filter(all, found), None) or next(filter(any, found), [])
