"""Rendering a scene again from its annotation, with the voices and files that it was made with."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import MappingProxyType

import numpy as np

from scenescape.common.errors import ScenescapeError
from scenescape.common.hashes import file_hash
from scenescape.common.units import amplitude
from scenescape.format.annotation import Annotation, Conversation, SoundSource, SpeechSource
from scenescape.format.conversations import conversations_of
from scenescape.format.revisions import REVISIONS
from scenescape.render.dry import Dry, dry_bed, dry_event, dry_line, event_clip
from scenescape.render.mixing import Mix, mixed_down
from scenescape.render.moving import as_in_short_scene, moved_track
from scenescape.render.rendering import Rendering
from scenescape.render.resources import Resources
from scenescape.render.takes import Take
from scenescape.render.tracks import Space, Track
from scenescape.sounds.library import clip_hash
from scenescape.speech.cache import Voice


def relocated(stored: str, places: Sequence[str]) -> str:
    """Where a stored file is now, given the files or folders that the user says it has moved to."""
    path, mark, speaker = stored.partition("#")
    for place in (Path(place).expanduser().absolute() for place in places):
        for name, rest in ((Path(stored).name, ""), (Path(path).name, mark + speaker)):
            if place.name == name:
                return f"{place}{rest}"
            if (place / name).exists():
                return f"{place / name}{rest}"
    return stored


@dataclass(frozen=True)
class FileLocations:
    """What a dataset and its user know about where its voices and recordings are."""

    voice_paths: Mapping[str, str] = field(default_factory=dict)
    moved_voices: Sequence[str] = ()
    moved_recordings: Sequence[str] = ()
    piper_version: str | None = None
    """The version of Piper that made the dataset. Format 1 stored it in place of fingerprints."""


def _check_unchanged(what: str, recorded: str | None, now: str, option: str) -> None:
    if recorded and recorded != now:
        raise ScenescapeError(
            f"{what} has changed since the scene was made: pass the original in {option}="
        )


def _voice(
    line: SpeechSource, scene: Annotation, resources: Resources, where: FileLocations
) -> Voice:
    """The voice of a stored line, seeded as it was then. A voice that has changed is refused."""
    name = relocated(where.voice_paths.get(line.voice, line.voice), where.moved_voices)
    try:
        voice = resources.voice(name if line.engine == "piper" else line.voice)
    except ScenescapeError as error:
        raise ScenescapeError(f"{error}. If its files have moved, pass voices=") from None
    recorded = scene.made_with.voices.get(line.voice)
    if recorded is None and where.piper_version and line.engine in ("piper", "kokoro"):
        then = re.sub(r" \S+", f" {where.piper_version}", voice.seeded_as, count=1)
        return replace(voice, seeded_as=then)
    if recorded is None:
        return voice
    if not recorded.is_same_voice(voice.record):
        raise ScenescapeError(
            f"the voice {line.voice} has changed since the scene was made: "
            "pass its original files in voices="
        )
    return replace(voice, seeded_as=recorded.fingerprint)


def _dry(
    source: SpeechSource | SoundSource,
    scene: Annotation,
    resources: Resources,
    where: FileLocations,
) -> Dry:
    """A stored source's dry samples. A clip or a recording that has changed is refused."""
    made_with = scene.made_with
    if isinstance(source, SoundSource):
        if not source.synthetic:
            now = clip_hash(resources.library.find(source.layer, source.label, source.asset))
            recorded = made_with.clips.get(source.asset)
            _check_unchanged(f"the clip {source.asset}", recorded, now, "library")
        if source.layer == "bed":
            return dry_bed(source, scene.num_samples, resources)
        return dry_event(event_clip(source, resources), source, scene.sample_rate)
    if not source.recording:
        return dry_line(source, resources, _voice(source, scene, resources, where))
    path = Path(relocated(source.recording, where.moved_recordings))
    if not path.is_file():
        raise ScenescapeError(f"there is no recording {path}. If it has moved, pass recordings=")
    recorded = made_with.recordings.get(source.recording)
    _check_unchanged(f"the recording {path}", recorded, file_hash(path), "recordings")
    return dry_line(source.model_copy(update={"recording": str(path)}), resources)


def space_of(scene: Annotation, resources: Resources) -> Space:
    """The room, the microphone and the extent that an annotation records."""
    return Space(
        scene.room,
        scene.mic.model_copy(update={"sofa": resources.options.mic.sofa}),
        scene.sample_rate,
        scene.num_samples,
        scene.seed,
        resources.rooms,
        resources.revision,
    )


def _tracks(
    scene: Annotation, resources: Resources, where: FileLocations, spoken: Mapping[str, Dry]
) -> list[Track]:
    """The track of each source of a short scene, in the annotation's order."""
    space, tracks = space_of(scene, resources), []
    for source in scene.sources:
        dry = spoken.get(source.id) or _dry(source, scene, resources, where)
        tracks.append(space.hear(Take(source, dry, 0)).with_gain(source.gain_db))
    return tracks


def _tracks_in_episode(
    conversation: Conversation,
    scene: Annotation,
    resources: Resources,
    where: FileLocations,
    spoken: Mapping[str, Dry],
) -> list[Track]:
    """A conversation's tracks: heard as the short scene that it was made as, and then moved."""
    sources = [as_in_short_scene(source, conversation) for source in scene.sources]
    length = sum(stretch.end - stretch.start for stretch in conversation.stretches)
    short = scene.model_copy(update={"sources": sources, "num_samples": length})
    lines = {own.id: spoken[x.id] for own, x in zip(sources, scene.sources) if x.id in spoken}
    tracks = _tracks(short, resources, where, lines)
    return [moved_track(track, x, x.gain_db) for track, x in zip(tracks, scene.sources)]


def render_again(
    scene: Annotation,
    resources: Resources,
    where: FileLocations,
    spoken: Mapping[str, Dry] = MappingProxyType({}),
) -> Rendering:
    """Make one version's audio from its annotation, as its revision of the renderer did.

    A voice or a file that is not the one that the annotation records is refused. `spoken` has, by
    id, any lines that need not be spoken again.
    """
    if scene.made_with.renderer not in REVISIONS:
        raise ScenescapeError("a later scenescape rendered it: upgrade scenescape")
    resources = resources.as_of(REVISIONS[scene.made_with.renderer])
    try:
        rooms = resources.rooms
    except ScenescapeError as error:
        raise ScenescapeError(f"{error}. If it has moved, pass irs=") from None
    for name, recorded in scene.made_with.irs.items():
        if rooms:
            now = file_hash(rooms.folder / name)
            _check_unchanged(f"the impulse response {name}", recorded, now, "irs")
    try:
        head = resources.head_hash or ""
    except ScenescapeError as error:
        raise ScenescapeError(f"{error}. If it has moved, pass sofa=") from None
    _check_unchanged("the head's SOFA file", scene.made_with.head, head, "sofa")
    if scene.conversations:
        each = zip(scene.conversations, conversations_of(scene))
        tracks = [x for own in each for x in _tracks_in_episode(*own, resources, where, spoken)]
    else:
        tracks = _tracks(scene, resources, where, spoken)
    mix = Mix.of(space_of(scene, resources), tracks, resources.options.layers)
    (audio,), _ = mixed_down([mix])
    audio *= np.float32(amplitude(scene.levels.gain_db))
    return Rendering(audio, scene, mix)
