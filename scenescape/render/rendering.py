"""From a design to the audio and the annotation of each of its versions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from scenescape.acoustics.measured import measured_decay
from scenescape.common.errors import ScenescapeError
from scenescape.common.units import power_db
from scenescape.common.values import Audio
from scenescape.design.design import Design, Version
from scenescape.format.annotation import SPREAD, Annotation, Edit, LabelNotes, Levels, RoomRecord
from scenescape.format.subtitles import voice_shows_in_subtitles
from scenescape.options import Options
from scenescape.render.annotate import Annotator
from scenescape.render.as_scripted import departures
from scenescape.render.layout import DoesNotFit
from scenescape.render.levels import Balance, balance
from scenescape.render.meter import Meter
from scenescape.render.mixing import Mix
from scenescape.render.provenance import made_with
from scenescape.render.resources import Resources
from scenescape.render.timeline import Timeline, arrange
from scenescape.render.tracks import Space
from scenescape.script.catalogue import label_key


@dataclass(frozen=True)
class SceneKey:
    """Which scene of a dataset is being rendered."""

    scene_id: str
    """The id of the original."""
    recipe: str
    split: str
    seed: int
    """Keys the scene's random streams."""


@dataclass(frozen=True)
class Rendering:
    """One version of a scene: its samples, its annotation, and the tracks that were mixed."""

    audio: Audio
    annotation: Annotation
    mix: Mix
    stretches: Sequence[tuple[int, int]] = ()
    """As its timeline has them."""


def _space(timeline: Timeline, resources: Resources, earlier: Space | None) -> Space:
    """The scene's room and microphone.

    If `earlier` has the same ones, its impulse responses are used again.
    """
    stage, rate = timeline.stage, resources.options.sample_rate
    is_same = earlier and (earlier.room, earlier.mic) == (stage.room, stage.mic)
    return Space(
        stage.room,
        stage.mic,
        rate,
        timeline.num_samples,
        stage.seed,
        resources.rooms,
        resources.revision,
        dict(earlier.responses) if earlier and is_same else {},
    )


def _measured_room(space: Space) -> RoomRecord | None:
    """The room, with the median decay that its responses really have."""
    if space.room is None:
        return None
    decays = [
        measured_decay(response.taps[:, 0], space.rate)
        if space.room.irs
        else response.decay_s(space.rate)
        for response in space.responses.values()
    ]
    known = [decay for decay in decays if decay]
    return space.room.model_copy(
        update={"rt60_measured": round(median(known), 3) if known else None}
    )


def _edit(version: Version, original: Mix, twin: Mix) -> Edit | None:
    """The span of samples outside which a changed version of a scene equals the original.

    The original has None.
    """
    if version.edit is None:
        return None
    edited = [track for track in original.tracks + twin.tracks if track.id in version.edited]
    start = max(min(track.start for track in edited) - SPREAD, 0)
    end = max(track.tail_end for track in edited)
    return Edit(kind=version.edit, start=start, end=end, source=version.edited[0])


def _levels(mix: Mix, peak: float, levels: Balance, meter: Meter) -> Levels:
    """The gains of one version, and its loudness, peak and speech-to-bed ratio as measured."""
    speech, beds = mix.heard("speech"), mix.heard("bed")
    bed_snr_db = meter.loudness(speech) - meter.loudness(beds) if speech and beds else None
    return Levels(
        gain_db=levels.gain_db,
        turned_down_db=levels.turned_down_db,
        loudness_lufs=round(meter.loudness(mix.heard()) + levels.gain_db, 2),
        peak_dbfs=round(power_db(peak**2), 2),
        bed_snr_db=bed_snr_db and round(bed_snr_db, 2),
    )


def _label_notes(design: Design, timeline: Timeline, resources: Resources) -> dict[str, LabelNotes]:
    """What the user's manifests say about the labels that the scene plays or its questions name."""
    played = {take.source.label for takes in timeline.takes for take in takes}
    keys, notes = set(map(label_key, played | design.named_labels)), resources.library.notes
    return {key: notes[key] for key in sorted(keys & notes.keys())}


def render(
    design: Design, resources: Resources, key: SceneKey, earlier: Space | None = None
) -> list[Rendering]:
    """Render each version of a design, the original first.

    `earlier` is the space of the same scene under other options, which saves computing its room.
    """
    options = resources.options
    timeline = arrange(design, resources, key.seed, key.split)
    space = _space(timeline, resources, earlier)
    meter, asked_snr_db = Meter(space), options.levels.bed_snr_db
    bed_snr_db = design.setting.bed_snr_db if asked_snr_db is None else asked_snr_db
    levels = balance(timeline, meter, options, bed_snr_db)
    annotator = Annotator(meter, levels.gain_db)
    sources = [annotator.sources(mix) for mix in levels.mixes]
    shared = {
        "recipe": key.recipe,
        "split": key.split,
        "seed": key.seed,
        "sample_rate": space.rate,
        "num_samples": space.num_samples,
        "audio_format": options.audio_format,
        "voice_likeness": timeline.voice_likeness,
        "room": _measured_room(space),
        "mic": space.mic.model_copy(update={"sofa": space.mic.sofa and Path(space.mic.sofa).name}),
        "label_notes": _label_notes(design, timeline, resources),
    }
    renderings = []
    for at, (version, mix) in enumerate(zip(design.versions, levels.mixes)):
        own = {
            "edit": _edit(version, levels.mixes[0], mix),
            "scripted": timeline.scripted[at],
            "levels": _levels(mix, levels.peaks[at], levels, meter),
            "sources": [source for source in sources[at] if source.layer in mix.layers],
            "muted": [source for source in sources[at] if source.layer not in mix.layers],
            "made_with": made_with(sources[at], resources),
        }
        fields = design.annotation_fields(version, key.scene_id) | shared | own
        annotation = Annotation.model_validate(fields)
        renderings.append(Rendering(levels.audio[at], annotation, mix, timeline.stretches))
    annotations = [own.annotation for own in renderings]
    if voice_shows_in_subtitles(annotations):
        raise DoesNotFit(
            "a line whose silence varies changes places with another cue, which subtitles would "
            "show: place nothing during that line"
        )
    if departure := next(departures(annotations), None):
        raise ScenescapeError(f"the options change what its answer rests on: {departure}")
    return renderings


def as_asked(renderings: list[Rendering], options: Options) -> list[Rendering]:
    """The renderings that are to be kept: all, or with `twins=false` the original alone."""
    if options.twins:
        return renderings
    original = renderings[0]
    return [replace(original, annotation=original.annotation.model_copy(update={"twins": ()}))]
