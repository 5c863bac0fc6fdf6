"""The way from a script to audio and annotations."""

from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

from scenescape.acoustics.measured import measured_decay
from scenescape.acoustics.response import t30_below_8_khz
from scenescape.common.units import amplitude, power_db
from scenescape.common.values import Audio
from scenescape.format.annotation import (
    SPREAD,
    Annotation,
    Edit,
    Levels,
    RoomRecord,
)
from scenescape.format.quartet import QuartetCell, Variation
from scenescape.options import Options
from scenescape.render.annotate import Annotator
from scenescape.render.levels import Balance, balance, peak
from scenescape.render.provenance import made_with
from scenescape.render.resources import Resources
from scenescape.render.timeline import arrange
from scenescape.render.tracks import Mix, Space
from scenescape.render.versions import Version
from scenescape.script.catalogue import label_key
from scenescape.script.script import Script


@dataclass(frozen=True)
class Rendering:
    """One version of a scene: its samples, its annotation, and the tracks that were mixed."""

    audio: Audio
    annotation: Annotation
    mix: Mix


def _measured_room(space: Space) -> RoomRecord | None:
    if space.room is None:
        return None
    decay_of = measured_decay if space.room.irs else t30_below_8_khz
    decays = [decay_of(response.taps[:, 0], space.rate) for response in space.responses.values()]
    known = [decay for decay in decays if decay]
    return space.room.model_copy(
        update={"rt60_measured": round(median(known), 3) if known else None}
    )


def _edit(version: Version, original: Mix, twin: Mix) -> Edit | None:
    if version.edit is None:
        return None
    edited = [track for track in original.tracks + twin.tracks if track.id in version.edited]
    start = max(min(track.start for track in edited) - SPREAD, 0)
    end = max(track.tail_end for track in edited)
    return Edit(kind=version.edit, start=start, end=end, source=version.edited[0])


def _levels(version: Mix, audio: Audio, levels: Balance, space: Space) -> Levels:
    speech, beds = version.heard("speech"), version.heard("bed")
    bed_snr_db = space.loudness(speech) - space.loudness(beds) if speech and beds else None
    return Levels(
        gain_db=levels.gain_db,
        turned_down_db=levels.turned_down_db,
        loudness_lufs=round(space.loudness(version.heard()) + levels.gain_db, 2),
        peak_dbfs=round(power_db(peak(audio) ** 2), 2),
        bed_snr_db=bed_snr_db and round(bed_snr_db, 2),
    )


def _quartet_fields(script: Script, version: Version, scene_id: str) -> dict[str, Any]:
    if script.quartet is None or version.cell is None:
        return {}
    factors = script.quartet.factors
    layers = {factor.name: factor.layer for factor in factors}
    return {
        "quartet": QuartetCell(id=scene_id, cell=version.cell, layers=layers),
        "variation": Variation(
            mechanic=script.quartet.mechanic,
            sources={factor.name: tuple(factor.ids) for factor in factors},
            questions=script.quartet.questions,
        ),
        "differences": version.differences,
    }


def _scene_ids(scene_id: str, count: int, is_quartet: bool) -> list[str]:
    if is_quartet:
        return [scene_id + ending for ending in ("", "_twin", "_twin2", "_twin3")]
    return [scene_id, *(f"{scene_id}_twin{i if count > 2 else ''}" for i in range(1, count))]


def render(
    script: Script, resources: Resources, seed: int, scene_id: str, recipe: str, split: str
) -> list[Rendering]:
    """A script's original, followed by its twins. A quartet gives all four: see `as_asked`."""
    options = resources.options
    timeline = arrange(script, resources, seed, split)
    stage, rate = timeline.stage, options.sample_rate
    space = Space(stage.room, stage.mic, rate, timeline.num_samples, seed, resources.rooms)
    asked_snr = options.levels.bed_snr_db
    levels = balance(
        timeline, space, options, script.bed_snr_db if asked_snr is None else asked_snr
    )
    names = _scene_ids(scene_id, len(timeline.versions), script.quartet is not None)
    room, annotator = _measured_room(space), Annotator(space, levels.gain_db)
    labels = {take.source.label for takes in timeline.takes for take in takes}
    labels |= {option.sound for fact in script.facts for option in fact.options if option.sound}
    notes = resources.library.notes
    label_notes = {key: notes[key] for key in sorted(set(map(label_key, labels)) & notes.keys())}
    renderings = []
    for name, version, mixed in zip(names, timeline.versions, levels.mixes):
        sources = [annotator.source(track, mixed) for track in mixed.tracks]
        audio = mixed.total * np.float32(amplitude(levels.gain_db))
        annotation = Annotation(
            scene_id=name,
            recipe=recipe,
            scenario=script.scenario,
            written_by=script.written_by,
            split=split,
            seed=seed,
            sample_rate=rate,
            num_samples=space.num_samples,
            audio_format=options.audio_format,
            twin_of=scene_id if version.edit else None,
            twins=() if version.edit else tuple(names[1:]),
            edit=_edit(version, levels.mixes[0], mixed),
            room=room,
            mic=stage.mic.model_copy(update={"sofa": stage.mic.sofa and Path(stage.mic.sofa).name}),
            levels=_levels(mixed, audio, levels, space),
            sources=tuple(source for source in sources if source.layer in mixed.layers),
            muted=tuple(source for source in sources if source.layer not in mixed.layers),
            facts=script.facts,
            label_notes=label_notes,
            made_with=made_with(sources, resources),
            **_quartet_fields(script, version, scene_id),
        )
        renderings.append(Rendering(audio, annotation, mixed))
    return renderings


def as_asked(renderings: list[Rendering], options: Options) -> list[Rendering]:
    """With `twins=false`, the original alone."""
    if options.twins:
        return renderings
    original = renderings[0]
    return [replace(original, annotation=original.annotation.model_copy(update={"twins": ()}))]
