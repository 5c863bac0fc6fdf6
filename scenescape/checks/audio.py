"""A scene's audio files: their hashes, shape and levels, and a twin's against its original's."""

import warnings
from collections.abc import Iterator

import numpy as np
import pyloudnorm
import soundfile

from scenescape.audio.loudness import metered
from scenescape.common.files import sha256
from scenescape.common.units import amplitude, to_samples
from scenescape.common.values import Array, Audio
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation
from scenescape.format.tolerance import STEP
from scenescape.options import LevelOptions

_LOUDNESS_LU = 0.2


def stretch(differs: Array, rate: int) -> str:
    """From the first to the last sample of a mask over (samples, channels)."""
    (where,) = np.nonzero(differs.any(axis=1))
    return f"from {where[0] / rate:.3f} to {(where[-1] + 1) / rate:.3f} s"


def file_faults(dataset: Dataset, scene: Annotation) -> Iterator[str]:
    for name in dict.fromkeys([scene.audio, *scene.sha256]):
        if not (path := dataset._file(name)).is_file():
            yield f"{name} is missing"
            continue
        if sha256(path) != scene.sha256.get(name):
            yield f"{name} does not have the hash in its annotation: it was changed or swapped"
        try:
            with path.open("rb") as file:
                info = soundfile.info(file)
        except soundfile.LibsndfileError:
            yield f"{name} is not readable as audio"
            continue
        if (info.samplerate, info.channels) != (scene.sample_rate, len(scene.mic.offsets)):
            yield f"{name} has {info.channels} channel(s) at {info.samplerate} Hz, not as annotated"
        if info.frames != scene.num_samples and not name.startswith("rirs/"):
            yield f"{name} has the wrong length: {info.frames} samples, not {scene.num_samples}"


def level_faults(scene: Annotation, audio: Audio, asked: LevelOptions) -> Iterator[str]:
    """Loudness is measured by pyloudnorm's own meter, and not by ours that set it."""
    levels, peak = scene.levels, float(np.abs(audio).max())
    if peak >= 1 - STEP:
        yield "the audio clips"
    elif peak > amplitude(asked.peak_dbfs):
        yield f"the audio peaks over the ceiling of {asked.peak_dbfs} dBFS"
    elif abs(peak - amplitude(levels.peak_dbfs)) > 0.001 * peak + STEP:
        yield f"the audio does not peak at the annotated {levels.peak_dbfs} dBFS"
    hop = to_samples(0.1, scene.sample_rate)
    if len(audio) >= 4 * hop and levels.loudness_lufs > -55:  # The meter's gate is at -70.
        # The standard leaves out a last, partial block, which pyloudnorm would count.
        whole_blocks = metered(audio)[: len(audio) // hop * hop]
        with warnings.catch_warnings(action="ignore"):
            measured = pyloudnorm.Meter(scene.sample_rate).integrated_loudness(whole_blocks)
        if abs(measured - levels.loudness_lufs) > _LOUDNESS_LU:
            yield f"the loudness is {measured:.2f} LUFS, not the annotated {levels.loudness_lufs}"
    aim = levels.loudness_lufs + levels.turned_down_db
    if scene.sources and not scene.twin_of and abs(aim - asked.loudness_lufs) > _LOUDNESS_LU:
        yield f"the loudness aims at {aim:.2f} LUFS, not at the target of {asked.loudness_lufs}"


def twin_faults(twin: Annotation, audio: Audio, original: Audio) -> Iterator[str]:
    if twin.edit is None or audio.shape != original.shape:
        yield f"the twin has no edit, or not the length of {twin.twin_of}"
        return
    differs = audio != original
    if not differs.any() and twin.edit.source in {source.id for source in twin.sources}:
        yield f"the twin has the same samples as {twin.twin_of}, even in its edit"
    differs[twin.edit.start : twin.edit.end] = False
    if differs.any():
        where = stretch(differs, twin.sample_rate)
        yield f"the twin differs from {twin.twin_of} outside its edit, {where}"
