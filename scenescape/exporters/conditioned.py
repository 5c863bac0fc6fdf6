"""An export under conditions: its audio is made first, and the exporter is given that."""

import json
from dataclasses import replace
from pathlib import Path, PurePosixPath

from scenescape.asking.presenting import Presenter
from scenescape.audio.wav import file_bytes, quantise
from scenescape.common.errors import ScenescapeError
from scenescape.common.files import write_whole
from scenescape.common.values import Audio
from scenescape.conditions.noises import fingerprint_of
from scenescape.dataset.reader import Dataset
from scenescape.exporters.selection import Selection
from scenescape.exporters.table import EXPORTERS, Exporter


def check_conditions(dataset: Selection, name: str) -> None:
    """Refuse conditions that a format has no place for."""
    is_spoken = dataset.conditions.is_spoken

    def has_place(exporter: Exporter) -> bool:
        return exporter.has_audio_by_item if is_spoken else exporter.audio is not None

    if not has_place(EXPORTERS[name]):
        others = ", ".join(key for key, exporter in EXPORTERS.items() if has_place(exporter))
        what = "a file for each question" if is_spoken else "audio"
        raise ScenescapeError(f"these options need a format with {what}, not {name}: {others}")
    if is_spoken and dataset.chat.captions:
        raise ScenescapeError("ask=spoken has no place for captions")


def with_conditions(dataset: Selection, place: Path) -> Selection:
    """Write the audio that an export needs into a folder, and return the dataset that reads it."""
    presenter = Presenter(Dataset(dataset.path, dataset.info), dataset.conditions)

    def write(name: str, audio: Audio) -> None:
        kind, rate = PurePosixPath(name).suffix[1:], dataset.info["options"]["sample_rate"]
        write_whole(dataset._file(name, place), file_bytes(quantise(audio), rate, kind))

    for versions, items in Dataset._with_items(dataset):
        for item in sorted(filter(dataset._is_kept, items), key=lambda item: item.scene_id):
            if dataset.conditions.is_spoken:
                write(dataset._audio_of(item), presenter.item_audio(item))
        for scene in () if dataset.conditions.is_spoken else versions:
            write(scene.audio, presenter.scene_audio(scene.scene_id))
    return replace(dataset, audio_place=place)


def record_conditions(dataset: Selection, out: Path) -> None:
    """Write `conditions.json`, since the audio is no longer the dataset's."""
    about = {"digest": dataset._digest, "conditions": dataset.conditions.in_use}
    if recordings := fingerprint_of(dataset.conditions.noise):
        about["noise_recordings"] = recordings
    write_whole(out / "conditions.json", json.dumps(about, indent=1) + "\n")
