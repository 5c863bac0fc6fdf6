"""Label files to open beside the audio, in Praat or Audacity."""

from collections.abc import Iterator
from pathlib import Path

from scenescape.common.files import write_whole
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation
from scenescape.format.lanes import lanes_of

Span = tuple[int, int, str]


def _tiers(scene: Annotation) -> Iterator[tuple[str, list[Span]]]:
    for name, lane in lanes_of(scene):
        yield name, [(s.start, s.end, s.text if s.layer == "speech" else s.label) for s in lane]
        if words := [word for s in lane if s.layer == "speech" for word in s.words]:
            yield f"{name} words", [(word.start, word.end, word.text) for word in words]


def _with_gaps(spans: list[Span], length: int) -> list[Span]:
    """Praat's intervals must cover the whole file."""
    filled, at = [], 0
    for start, end, text in spans:
        filled += [(at, start, ""), (start, end, text)]
        at = end
    return [span for span in (*filled, (at, length, "")) if span[0] < span[1]]


def _quoted(text: str) -> str:
    return '"' + " ".join(text.split()).replace('"', '""') + '"'


def _textgrid(scene: Annotation) -> Iterator[str]:
    def extent(start: int, end: int) -> list[str]:
        return [f"xmin = {start / scene.sample_rate:.7f}", f"xmax = {end / scene.sample_rate:.7f}"]

    tiers, whole = list(_tiers(scene)), extent(0, scene.num_samples)
    yield from ('File type = "ooTextFile"', 'Object class = "TextGrid"', "", *whole)
    yield from ("tiers? <exists>", f"size = {len(tiers)}", "item []:")
    for i, (name, spans) in enumerate(tiers, 1):
        intervals = _with_gaps(spans, scene.num_samples)
        yield f"    item [{i}]:"
        head = ['class = "IntervalTier"', f"name = {_quoted(name)}", *whole]
        yield from (" " * 8 + line for line in (*head, f"intervals: size = {len(intervals)}"))
        for j, (start, end, text) in enumerate(intervals, 1):
            yield f"        intervals [{j}]:"
            yield from (" " * 12 + x for x in (*extent(start, end), f"text = {_quoted(text)}"))


def export_textgrid(dataset: Dataset, out: Path) -> None:
    for scene in dataset.annotations():
        write_whole(out / f"{scene.scene_id}.TextGrid", "\n".join(_textgrid(scene)) + "\n")


def export_audacity(dataset: Dataset, out: Path) -> None:
    for scene in dataset.annotations():
        lines = []
        for s in scene.sources:
            text = f"{s.speaker}: {s.text}" if s.layer == "speech" else f"{s.layer}: {s.label}"
            start, end = s.start / scene.sample_rate, s.end / scene.sample_rate
            lines.append(f"{start:.6f}\t{end:.6f}\t{' '.join(text.split())}\n")
        write_whole(out / f"{scene.scene_id}.txt", "".join(lines))
