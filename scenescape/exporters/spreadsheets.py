"""Tables: everything as CSV, and events as DCASE's TSV."""

import json
from collections.abc import Iterator
from pathlib import Path

from scenescape.common.csv_files import write_csv
from scenescape.dataset.frames import TABLES, Row
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation


def _flat(row: Row) -> Row:
    return {
        key: json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value
        for key, value in row.items()
    }


def export_csv(dataset: Dataset, out: Path) -> None:
    for name, rows_of in TABLES.items():
        if columns := list({key: None for row in rows_of(dataset) for key in row}):
            write_csv(out / f"{name}.csv", columns, map(_flat, rows_of(dataset)))


def _events(scene: Annotation) -> Iterator[Row]:
    """DCASE's scorers refuse overlaps within a class, so those are joined. A file with no events
    has a row with only its name."""
    joined: list[tuple[str, int, int]] = []
    for label, start, end in sorted(
        (s.label, s.start, s.end) for s in scene.sources if s.layer != "bed"
    ):
        if joined and joined[-1][0] == label and start <= joined[-1][2]:
            _, start, reached = joined.pop()
            end = max(end, reached)
        joined.append((label, start, end))
    name, rate = {"filename": Path(scene.audio).name}, scene.sample_rate
    for label, start, end in sorted(joined, key=lambda event: event[1]):
        yield name | {"onset": start / rate, "offset": end / rate, "event_label": label}
    if not joined:
        yield name


def export_dcase(dataset: Dataset, out: Path) -> None:
    events = (row for scene in dataset.annotations() for row in _events(scene))
    write_csv(out / "events.tsv", ("filename", "onset", "offset", "event_label"), events)
    lengths = (
        {"filename": Path(s.audio).name, "duration": s.duration_s} for s in dataset.annotations()
    )
    write_csv(out / "durations.tsv", ("filename", "duration"), lengths)
