"""The way from a script to audio and annotations."""

from dataclasses import dataclass
from statistics import median

import numpy as np

from scenescape.acoustics.response import t30
from scenescape.common.units import amplitude, power_db
from scenescape.common.values import Audio
from scenescape.format.annotation import (
    SPREAD,
    Annotation,
    Edit,
    Levels,
    RoomRecord,
    SoundSource,
    SpeechSource,
)
from scenescape.options import Options
from scenescape.render.annotate import annotate
from scenescape.render.audibility import audibility_db
from scenescape.render.levels import balance, peak
from scenescape.render.provenance import made_with
from scenescape.render.resources import Resources
from scenescape.render.timeline import Change, arrange
from scenescape.render.tracks import Mix, Space, Track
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
    decays = [t30(response.taps[:, 0], space.rate) for response in space.responses.values()]
    known = [decay for decay in decays if decay]
    return space.room.model_copy(
        update={"rt60_measured": round(median(known), 3) if known else None}
    )


def _edit(change: Change, original: Mix, twin: Mix) -> Edit:
    versions = [track for track in original.tracks + twin.tracks if track.id == change.id]
    start = max(min(track.start for track in versions) - SPREAD, 0)
    end = max(track.tail_end for track in versions)
    return Edit(kind=change.kind, start=start, end=end, source=change.id)


def _bed_snr_db(version: Mix, lufs: dict[str, float]) -> float | None:
    present = {track.layer for track in version.tracks} & version.layers.keys()
    return round(lufs["speech"] - lufs["bed"], 2) if {"speech", "bed"} <= present else None


def render(
    script: Script, resources: Resources, seed: int, scene_id: str, recipe: str, split: str
) -> list[Rendering]:
    """A script's original, followed by its twins."""
    options: Options = resources.options
    timeline = arrange(script, resources, seed, split)
    stage, rate = timeline.stage, options.sample_rate
    space = Space(stage.room, stage.mic, rate, timeline.num_samples, seed, resources.rooms)
    asked_snr = options.levels.bed_snr_db
    levels = balance(
        timeline, space, options, script.bed_snr_db if asked_snr is None else asked_snr
    )
    count = len(timeline.changes)
    twin_ids = tuple(f"{scene_id}_twin{i + 1 if count > 1 else ''}" for i in range(count))
    room = _measured_room(space)
    known: dict[Track, SpeechSource | SoundSource] = {}

    def finish(version: Mix, name: str, edit: Edit | None) -> Rendering:
        sources = []
        for track in version.tracks:
            source = known.get(track)
            if source is None:
                source = known[track] = annotate(track, version, space, levels.gain_db)
            elif edit and track.offset < edit.end and track.tail_end > edit.start:
                heard = audibility_db(track, version, rate)
                source = source.model_copy(update={"audibility_db": heard})
            sources.append(source)
        lufs: dict[str, float] = {str(k): v for k, v in levels.layer_lufs.items()}
        for layer in levels.layer_lufs.keys() & version.layers.keys():
            if version.layers[layer] is not levels.original.layers[layer]:
                lufs[layer] = space.loudness(version.heard(layer))
        audio = version.total * np.float32(amplitude(levels.gain_db))
        total_lufs = space.loudness(version.heard()) if edit else levels.total_lufs
        annotation = Annotation(
            scene_id=name,
            recipe=recipe,
            scenario=script.scenario,
            split=split,
            seed=seed,
            sample_rate=rate,
            num_samples=space.num_samples,
            twin_of=scene_id if edit else None,
            twins=() if edit else twin_ids,
            edit=edit,
            room=room,
            mic=stage.mic,
            levels=Levels(
                gain_db=levels.gain_db,
                turned_down_db=levels.turned_down_db,
                loudness_lufs=round(total_lufs + levels.gain_db, 2),
                peak_dbfs=round(power_db(peak(audio) ** 2), 2),
                bed_snr_db=_bed_snr_db(version, lufs),
            ),
            sources=tuple(source for source in sources if source.layer in version.layers),
            muted=tuple(source for source in sources if source.layer not in version.layers),
            facts=script.facts,
            made_with=made_with(sources, resources),
        )
        return Rendering(audio, annotation, version)

    original = finish(levels.original, scene_id, None)
    twins = [
        finish(twin, name, _edit(change, levels.original, twin))
        for twin, name, change in zip(levels.twins, twin_ids, timeline.changes)
    ]
    return [original, *twins]
