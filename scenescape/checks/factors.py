"""Whether a quartet's factors still differ, in the rendered scene, as its script says they do."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from scenescape.acoustics.mics import seen_from
from scenescape.format.annotation import SPREAD, Annotation, SoundSource, Source, SpeechSource
from scenescape.format.quartet import Difference
from scenescape.options import Options
from scenescape.render.as_scripted import CROSSED_SIDES, departures, is_on_sides
from scenescape.scene import Scene
from scenescape.speech.likeness import MOST_ALIKE

_CHANGE = re.compile(r"(?:^|; )(\w+): (\w+) → (\w+)(?=; |$)")
"""One part of a difference, as in `times: 2 → 3`, if its values are single words."""
_ASIDE_DEG = (45, 135)


def _has(scene: Annotation, source: Source, key: str, value: str) -> bool:
    """Whether a source was rendered as its cue's key says. A key that leaves no trace passes."""
    if key == "times" and isinstance(source, SoundSource):
        return str(len(source.strokes) or "none") == value
    if key == "via":  # With none of its own, a line has its speaker's.
        return value in ("none", getattr(source, key, None))
    if key == "speaker" and source.conversation:
        value = f"{source.conversation}_{value}"
    if key in ("where", "label", "speaker", "delivery", "stress"):
        return (getattr(source, key, value) or "none") == value
    if key == "side" and value in ("left", "right"):
        return is_on_sides(scene, source, ["left" if value == "left" else "right"])
    if key == "path" and value in ("nears", "recedes"):
        route = np.array(source.route or [scene.mic.position])
        first, last = np.linalg.norm(seen_from(scene.mic, route[[0, -1]]), axis=1)
        return bool(first > last if value == "nears" else first < last)
    return key != "path" or is_on_sides(scene, source, CROSSED_SIDES.get(value, ()))


def _difference_faults(pair: Sequence[Annotation], difference: Difference) -> Iterator[str]:
    """`pair` is the original and a twin."""
    name = difference.source
    sources = [{s.id: s for s in scene.sources + scene.muted}.get(name) for scene in pair]
    absent_from = {"added": 0, "left out": 1}.get(difference.change.partition(": ")[0])
    for at, (scene, source) in enumerate(zip(pair, sources)):
        if (source is None) != (at == absent_from):
            yield f"{scene.scene_id} {'has' if source else 'lacks'} {name}, against its script"
        elif source and absent_from is None:
            for key, *values in _CHANGE.findall(difference.change):
                if not _has(scene, source, key, values[at]):
                    yield f"in {scene.scene_id}, {name} does not have its {key}: {values[at]}"


def _order(scene: Annotation) -> list[str]:
    return [s.id for s in sorted(scene.sources + scene.muted, key=lambda s: (s.emitted, s.id))]


def _unrecorded_faults(
    versions: Sequence[Annotation], options: Options, gaps: Counter[str]
) -> Iterator[str]:
    """For a dataset from release 2, which did not record its scripts' order and sides."""
    original, twin = versions[:2]
    changes = " ".join(difference.change for difference in twin.differences)
    if options.overlap and re.search(r"\b(after|during|on|at_s|offset_s):", changes):
        anchors = [found for found in _CHANGE.findall(changes) if found[0] in ("after", "during")]
        is_reordered = any("none" not in found for found in anchors)
        if is_reordered and _order(original) == _order(twin):
            yield f"overlap has left {twin.scene_id} in the same order, though its script moves it"
        else:
            gaps["quartet(s) turn on a time that overlap moved; their order is not known"] += 1
    if options.mic.facing_deg is not None and re.search(r"\b(position|path): [(A]", changes):
        gaps["quartet(s) turn on a place under mic.facing_deg; their sides are not known"] += 1


def _silence_before_s(scene: Annotation, line: SpeechSource) -> float:
    ends = (other.end for other in scene.speech if other.start < line.start)
    return (line.start - max(ends, default=0)) / scene.sample_rate


def _voice_faults(versions: Sequence[Annotation]) -> Iterator[str]:
    """Whether a voice factor's versions are processed alike, and their voices and silences differ
    enough to be told apart."""
    if (versions[0].voice_likeness or 0) > MOST_ALIKE:
        yield "the voices that must be told apart are too alike"
    forms = defaultdict(list)
    for scene in versions:
        for line in scene.speech:
            forms[line.id].append((line, _silence_before_s(scene, line)))
    for name, own in forms.items():
        if len({line.resynthesised for line, _ in own}) > 1:
            yield f"{name} is resynthesised in only some versions, which its artefacts would tell"
        for (one, its_s), (other, others_s) in combinations(own, 2):
            asked_s = (one.silence_s or 0) - (other.silence_s or 0)
            if asked_s and (its_s - others_s) / asked_s < 0.5:
                yield f"the silence before {name} does not differ as its script says"
                break


def factor_faults(
    versions: Sequence[Annotation], options: Options, gaps: Counter[str]
) -> Iterator[str]:
    """Each way in which a whole quartet departs from its script. `gaps` counts the unknowable."""
    yield from departures(versions)
    for twin in versions[1:3]:
        for difference in twin.differences:
            yield from _difference_faults([versions[0], twin], difference)
    yield from _voice_faults(versions)
    if not versions[0].scripted:
        yield from _unrecorded_faults(versions, options, gaps)


def heard_faults(again: Scene) -> Iterator[str]:
    """Each varied source of a version, rendered again, that is not heard as it is annotated."""
    scene, library = again.annotation, again._resources.library
    varied = {x for ids in scene.variation.sources.values() for x in ids} if scene.variation else ()
    responses = {track.id: track.response for track in again._tracks.tracks}
    for source in (source for source in scene.sources if source.id in varied):
        if isinstance(source, SoundSource) and not source.synthetic:
            clip = library.find(source.layer, source.label, source.asset)
            if not library.survives(clip, scene.sample_rate):
                yield f"the sound of {source.id} ({source.asset}) lies too high for the sample rate"
        response, azimuth = responses[source.id], source.azimuth_deg or 0
        is_aside = _ASIDE_DEG[0] <= abs(azimuth) <= _ASIDE_DEG[1] and not source.path
        if scene.mic.name == "binaural" and response and is_aside:
            left, right = np.square(response.taps[: SPREAD + scene.sample_rate // 500]).sum(axis=0)
            if (left - right) * azimuth <= 0:
                yield f"{source.id} is not louder at the ear on its side: check mic.sofa"
