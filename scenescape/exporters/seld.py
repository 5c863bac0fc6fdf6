"""DCASE's labels for localisation and detection: for each recording, a row for each source in each
100 ms. The columns are frame, class, source, azimuth, elevation, and distance in centimetres."""

from bisect import bisect
from collections.abc import Iterator, Mapping
from pathlib import Path

from scenescape.audio.clips import resample
from scenescape.audio.wav import wav_bytes
from scenescape.common.errors import ScenescapeError
from scenescape.common.files import write_whole
from scenescape.common.notices import notify
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation, Arrival, PathPoint, SoundSource, SpeechSource

FRAMES_A_SECOND = 10
_BASELINE_RATE, _BASELINE_CLASSES = 24000, 13
_FOLDS = {"train": 3, "test": 4, "validation": 5}
"""The baseline trains on folds 1 to 3, and tests on fold 4. It leaves fold 5 alone."""


def _frames(source: SpeechSource | SoundSource, rate: int) -> list[int]:
    """Those that it sounds in. A counted sound is silent between its strokes."""
    spans = (source.strokes if isinstance(source, SoundSource) else ()) or (source,)
    edges = (
        (s.start * FRAMES_A_SECOND // rate, (s.end - 1) * FRAMES_A_SECOND // rate) for s in spans
    )
    return sorted({frame for first, last in edges for frame in range(first, last + 1)})


def _bearing(source: Arrival, sample: float) -> tuple[int, int, int]:
    point: Arrival | PathPoint = source
    if source.path:
        after = bisect(source.path, sample, key=lambda own: own.sample)
        point = min(
            source.path[max(after - 1, 0) : after + 1], key=lambda own: abs(own.sample - sample)
        )
    if point.azimuth_deg is None or point.elevation_deg is None or point.distance_m is None:
        raise ScenescapeError("format=seld needs directions, which a measured room does not have")
    return round(point.azimuth_deg), round(point.elevation_deg), round(100 * point.distance_m)


def _rows(scene: Annotation, classes: Mapping[str, int]) -> Iterator[tuple[int, ...]]:
    """A speaker keeps one source number through all their lines."""
    numbers: dict[tuple[str, str], int] = {}
    for source in scene.speech + scene.events:
        name = (source.layer, source.speaker if isinstance(source, SpeechSource) else source.id)
        number = numbers.setdefault(name, len(numbers) + 1)
        for frame in _frames(source, scene.sample_rate):
            middle = (frame + 0.5) * scene.sample_rate / FRAMES_A_SECOND
            yield frame, classes[source.label], number, *_bearing(source, middle)


def _write_for_baseline(dataset: Dataset, scene: Annotation, labels: str, out: Path) -> None:
    """Write a recording and its labels where DCASE's baseline of 2024 looks for them."""
    audio = resample(dataset.audio(scene.scene_id), scene.sample_rate, _BASELINE_RATE)
    name = f"dev-{scene.split}-scenescape/fold{_FOLDS[scene.split]}_{scene.scene_id}"
    data = wav_bytes(audio / max(1, abs(audio).max() / 0.999), _BASELINE_RATE)
    write_whole(out / "foa_dev" / f"{name}.wav", data)
    write_whole(out / "metadata_dev" / f"{name}.csv", labels)


def _notify_of_settings(dataset: Dataset, classes: int) -> None:
    """Say which options, of ours or of the baseline's, keep it from using the export."""
    options = dataset.info["options"]
    if (mic := options["mic"]["name"]) != "foa":
        unheard = "no model can hear these directions, and " if mic == "mono" else ""
        notify(
            f"the audio is {mic}, so {unheard}only the labels are written. DCASE's baseline needs "
            "a dataset that was generated with mic=foa."
        )
        return
    if classes > _BASELINE_CLASSES:
        notify(f"in the baseline's parameters.py, set unique_classes to {classes}.")
    if options["sample_rate"] < _BASELINE_RATE:
        notify(
            f"the audio is resampled to the baseline's {_BASELINE_RATE} Hz, and its top is empty: "
            f"generate with sample_rate={_BASELINE_RATE} to fill it."
        )
    if not {"train", "test"} <= dataset.info["counts"]["scenes_by_split"].keys():
        notify("to train, the baseline needs both splits: generate with splits.train=0.8, say.")


def export(dataset: Dataset, out: Path) -> None:
    """Classes are numbered over the whole dataset, so that its splits agree."""
    whole = Dataset(dataset.path, dataset.info).annotations()
    labels = sorted({source.label for scene in whole for source in scene.speech + scene.events})
    _notify_of_settings(dataset, len(labels))
    write_whole(out / "classes.txt", "".join(f"{' '.join(label.split())}\n" for label in labels))
    classes = {label: number for number, label in enumerate(labels)}
    for scene in dataset.annotations():
        rows = {row[:3]: row for row in _rows(scene, classes)}  # Two lines may share a frame.
        table = "".join(",".join(map(str, rows[key])) + "\n" for key in sorted(rows))
        write_whole(out / f"{scene.scene_id}.csv", table)
        if scene.mic.name == "foa" and scene.split in _FOLDS:
            _write_for_baseline(dataset, scene, table, out)
