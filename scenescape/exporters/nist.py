"""RTTM for who spoke when, and CTM for the words. Channels count from 1."""

from pathlib import Path

from scenescape.dataset.reader import Dataset
from scenescape.exporters.speakers import speaker_name
from scenescape.format.annotation import Annotation, Arrival, Word


def _place(scene: Annotation, span: Arrival | Word) -> str:
    start, length = span.start / scene.sample_rate, (span.end - span.start) / scene.sample_rate
    return f"{scene.scene_id} 1 {start:.7f} {length:.7f}"


def export_rttm(dataset: Dataset, out: Path) -> None:
    with (out / "speakers.rttm").open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(
            f"SPEAKER {_place(scene, line)} <NA> <NA> {speaker_name(scene, line)} <NA> <NA>\n"
            for scene in dataset.annotations()
            for line in scene.speech
        )


def export_ctm(dataset: Dataset, out: Path) -> None:
    with (out / "words.ctm").open("w", encoding="utf-8", newline="\n") as file:
        for scene in map(dataset.annotation, sorted(dataset.scene_ids)):
            words = sorted((w for line in scene.speech for w in line.words), key=lambda w: w.start)
            file.writelines(f"{_place(scene, word)} {word.text}\n" for word in words)
