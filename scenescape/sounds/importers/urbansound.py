"""UrbanSound8K (Salamon, Jacoby and Bello, 2014), which is CC BY-NC."""

from collections.abc import Iterator
from pathlib import Path

from scenescape.common.csv_files import table_rows
from scenescape.sounds.importers import freesound
from scenescape.sounds.manifest import Clip

TABLE = "metadata/UrbanSound8K.csv"
LABELS = {"air_conditioner": "room_tone", "dog_bark": "dog", "engine_idling": "engine"}


def clips(root: Path) -> Iterator[Clip]:
    """Only those whose sound is in the foreground: in the rest, something else is louder."""
    by = freesound.authors(root / "FREESOUNDCREDITS.txt", r"(?m)^(?P<id>\d+) by (?P<author>.+)$")
    columns = ("slice_file_name", "fsid", "salience", "fold", "class")
    for _, row in table_rows(root / TABLE, columns):
        if row["salience"] == "1":
            path, source = f"audio/fold{row['fold']}/{row['slice_file_name']}", row["fsid"]
            label = LABELS.get(row["class"], row["class"])
            yield freesound.clip(root, path, label, "CC-BY-NC-3.0", by.get(source, ""), source)
