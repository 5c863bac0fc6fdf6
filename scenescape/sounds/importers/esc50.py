"""ESC-50 (Piczak, 2015). Its ESC-10 subset is CC BY, and the rest CC BY-NC."""

from collections.abc import Iterator
from pathlib import Path

from scenescape.common.csv_files import table_rows
from scenescape.sounds.importers import freesound
from scenescape.sounds.manifest import Clip

TABLE = "meta/esc50.csv"
LABELS = {
    "chirping_birds": "birdsong",
    "church_bells": "church_bell",
    "clapping": "applause",
    "clock_alarm": "alarm_clock",
    "coughing": "cough",
    "crackling_fire": "fireplace",
    "crying_baby": "baby_cry",
    "door_wood_creaks": "door_creak",
    "door_wood_knock": "door_knock",
    "drinking_sipping": "slurp",
    "glass_breaking": "glass_break",
    "hand_saw": "saw",
    "laughing": "laughter",
    "sea_waves": "waves",
    "sneezing": "sneeze",
    "thunderstorm": "thunder",
    "train": "train_pass",
}
_ABOARD = {157492, 165606, 165791, 165845, 165933, 168446, 188796, 188945, 197118, 197121}
"""The sources of `train` that were recorded on a train, by their titles in the set's LICENSE."""


def clips(root: Path) -> Iterator[Clip]:
    by = freesound.authors(root / "LICENSE", r"people/(?P<author>[^/]+)/sounds/(?P<id>\d+)")
    for _, row in table_rows(root / TABLE, ("filename", "category", "esc10", "src_file")):
        label, source = LABELS.get(row["category"], row["category"]), row["src_file"]
        if label == "train_pass" and source.isdecimal() and int(source) in _ABOARD:
            label = "train"
        licence = "CC-BY-3.0" if row["esc10"].lower() == "true" else "CC-BY-NC-3.0"
        path = f"audio/{row['filename']}"
        yield freesound.clip(root, path, label, licence, by.get(source, ""), source)
