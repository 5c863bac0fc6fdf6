"""A scene's labels against its stems: those that were saved, and those rendered again."""

from collections.abc import Iterator
from pathlib import PurePosixPath

import numpy as np

from scenescape.acoustics.response import direct_delays
from scenescape.checks.audio import stretch
from scenescape.common.values import Audio
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import SPREAD, Annotation
from scenescape.format.tolerance import STEP, differs
from scenescape.render.annotate import path_heard, strokes_heard, words_heard
from scenescape.scene import Scene


def order_faults(scene: Annotation) -> Iterator[str]:
    """What the annotation must meet by itself."""
    for source in scene.sources:
        words = source.words if source.layer == "speech" else ()
        edges = [edge for word in words for edge in (word.start, word.end)]
        times = [0, source.start, *edges, source.end, source.tail_end, scene.num_samples]
        if times != sorted(times):
            yield f"the label of {source.id} has times out of order, or outside the file"
        entities = source.entities if source.layer == "speech" else ()
        for entity in entities:
            if entity.start not in edges[::2] or entity.end not in edges[1::2]:
                yield f"the entity {entity.text!r} in {source.id} does not lie on its words"
        if source.position:
            delay = direct_delays(np.array(source.position), scene.mic, scene.sample_rate)[0]
            if off := source.start - source.emitted - delay:
                ms = 1000 * off / scene.sample_rate
                yield f"the label of {source.id} starts {ms:+.1f} ms from when its sound arrives"


def saved_stem_faults(dataset: Dataset, scene: Annotation, audio: Audio) -> Iterator[str]:
    names = [name for name in scene.sha256 if name.startswith("stems/")]
    by_layer = dataset.info["options"]["stems"] == "layers"
    rest = audio.copy()
    for name in names:
        stem, own = dataset._read(name), PurePosixPath(name).stem
        if stem.shape != audio.shape:
            return  # Its length is reported already.
        rest -= stem
        for source in scene.sources:
            if own == (source.layer if by_layer else source.id):
                stem[max(source.start - SPREAD, 0) : source.tail_end] = 0
        if stem.any():
            where = stretch(stem != 0, scene.sample_rate)
            yield f"the stem {own} sounds outside its label, {where}"
    if names and (off := np.abs(rest) > STEP * len(names)).any():
        yield f"the stems do not sum to the mix {stretch(off, scene.sample_rate)}"


def rendered_faults(scene: Annotation, audio: Audio, again: Scene) -> Iterator[str]:
    rate, tracks = scene.sample_rate, {track.id: track for track in again._tracks.tracks}
    mics = {own.id: own.mic for own in scene.conversations}
    for source in scene.sources:
        track, mic = tracks[source.id], mics.get(source.conversation or "", scene.mic)
        said = {"start": source.start, "end": source.end, "tail_end": source.tail_end}
        if off := [name for name, sample in said.items() if sample != getattr(track, name)]:
            ms = 1000 * (said[off[0]] - getattr(track, off[0])) / rate
            yield f"the label of {source.id} has its {off[0]} {ms:+.1f} ms from its stem's"
        elif source.layer == "speech" and words_heard(track) != list(source.words):
            yield f"the words of {source.id} are not as spoken, or not at their times"
        elif source.layer != "speech" and strokes_heard(track) != source.strokes:
            yield f"the strokes of {source.id} are not those that are heard"
        elif path_heard(track, mic, rate) != source.path:
            yield f"the path of {source.id} is not the one that it is heard to take"
    if (wrong := differs(scene, audio, again.audio)).any():
        suspects = [
            track.id
            for track in tracks.values()
            if track.layer != "bed" and wrong[track.start : track.end].mean() > 0.5
        ]
        labels = f", under the label of {', '.join(suspects)}" if suspects else ""
        yield f"the audio is not what its annotation renders to {stretch(wrong, rate)}{labels}"
