"""Writing a rendered scene, and then the files that describe a whole dataset."""

from collections.abc import Iterable, Iterator, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

from scenescape.audio.wav import file_bytes, quantise, wav_bytes
from scenescape.build.card import write_card
from scenescape.build.tally import Tally
from scenescape.common.files import sha256, whole_file, write_whole
from scenescape.common.values import Array
from scenescape.common.version import __version__
from scenescape.dataset import folder as files
from scenescape.dataset.digest import RunningDigest
from scenescape.format.annotation import FORMAT_VERSION, VoiceRecord, number_of
from scenescape.format.revisions import CURRENT
from scenescape.options import Options, absolute_voice
from scenescape.questions.derive import derive_items, family_revisions, notify_unsettled
from scenescape.scene import Scene
from scenescape.sounds.library import Library
from scenescape.viewer import page
from scenescape.viewer.views import write_views

_PACKAGES = (
    "numpy", "scipy", "soundfile", "soxr", "pyroomacoustics", "piper-tts", "onnxruntime",
    "praat-parselmouth",
)  # fmt: skip


def _versions(options: Options) -> dict[str, str]:
    found = {"scenescape": __version__}
    packages = list(_PACKAGES)
    if options.tts.name == "coqui":
        packages += ["coqui-tts", "torch"]
    for package in packages:
        try:
            found[package] = metadata.version(package)
        except metadata.PackageNotFoundError:
            continue
    return found


def indexed_voices(voices: Mapping[str, VoiceRecord]) -> dict[str, Any]:
    """The voices' records as `dataset.json` stores them.

    A voice that a script names by a relative path gets its whole path too.
    """
    indexed = {}
    for name, record in sorted(voices.items()):
        path = absolute_voice(name)
        indexed[name] = record.model_dump() | ({"path": path} if path != name else {})
    return indexed


def new_index(options: Options, recipes: Iterable[str], hashes: dict[str, str]) -> dict[str, Any]:
    """`dataset.json` as a run starts. `counts` stays null until the dataset is whole."""
    return {
        "format_version": FORMAT_VERSION,
        "versions": _versions(options),
        "options": options.stored(),
        "hashes": hashes,
        "revisions": {"renderer": CURRENT.number, "families": family_revisions()},
        "voices": {},
        "recipes": list(recipes),
        "counts": None,
    }


def _files(scene: Scene, pcm: Array, options: Options) -> Iterator[tuple[str, bytes]]:
    note = scene.annotation
    yield note.audio, file_bytes(pcm, note.sample_rate, note.audio_format)
    if options.stems != "none":
        for name, stem in scene._stems(options.stems):
            data = file_bytes(quantise(stem), note.sample_rate, note.audio_format)
            yield f"stems/{note.scene_id}/{name}.{note.audio_format}", data
    if options.rirs:
        for name, response in scene.rirs().items():
            yield f"rirs/{note.scene_id}/{name}.wav", wav_bytes(response, note.sample_rate, width=4)


def save_scene(folder: Path, scene: Scene, options: Options) -> None:
    """Write the audio, annotations and page data of a scene and its twins.

    The original goes last, since its annotation marks it and its twins as finished.
    """
    versions = (*scene.twins, scene)
    mixes = [quantise(version.audio) for version in versions]
    if number_of(scene.annotation.scene_id) < page.LIMIT:
        write_views(folder, [version.annotation for version in versions], mixes)
    for version, pcm in zip(versions, mixes):
        files.write_scene(folder, version.annotation, _files(version, pcm, options))


def finish(
    folder: Path,
    index: dict[str, Any],
    scene_ids: Iterable[str],
    options: Options,
    library: Library,
    failed: int = 0,
) -> Tally:
    """Write a dataset's items, page, credits, card and index, and return its counts.

    They are made from the annotations on disk, one scene at a time.
    """
    tally, stored = Tally(failed=failed), files.ItemsByScene(folder)
    digest = RunningDigest(index["options"])
    with (
        whole_file(folder / files.ITEMS) as partial,
        partial.open("wb") as lines,
        page.page_writer(folder, index, lambda: digest.value) as add_to_page,
    ):
        for scene_id in scene_ids:
            scene = files.read_annotation(folder, scene_id)
            twins = [files.read_annotation(folder, name) for name in scene.twins]
            batch = derive_items(scene, twins, options.items)
            # Items that the folder holds already keep their wording.
            if (kept := stored.of(scene_id)) and kept != batch.items:
                tally.kept_as_stored += 1
                batch.items = kept
            tally.add(scene, twins, batch)
            digest.add([scene, *twins], batch.items)
            if number_of(scene_id) < page.LIMIT:
                add_to_page(scene, twins, batch.items)
            lines.writelines(item.model_dump_json().encode() + b"\n" for item in batch.items)
    for (scenario, family), scenes in sorted(tally.unsettled.items()):
        notify_unsettled(scenario, family, scenes)
    voices = dict(sorted((indexed_voices(tally.voice_records) | index["voices"]).items()))
    index = index | {"voices": voices, "counts": tally.counts(), "digest": digest.value}
    write_card(folder, index, tally, library)
    index["sha256"] = {name: sha256(folder / name) for name in files.DESCRIPTIONS}
    write_whole(folder / files.INDEX, files.dump(index))
    files.sweep_partials(folder)
    return tally
