"""The table of exporters. An exporter writes a dataset into an empty folder."""

from collections.abc import Callable
from pathlib import Path

from scenescape.common.plugins import load_object
from scenescape.exporters.selection import Selection

EXPORTERS = {
    "hf": "hf:export",
    "lhotse": "lhotse:export",
    "jams": "jams:export",
    "rttm": "nist:export_rttm",
    "ctm": "nist:export_ctm",
    "dcase": "spreadsheets:export_dcase",
    "textgrid": "label_tracks:export_textgrid",
    "audacity": "label_tracks:export_audacity",
    "mmau": "questions:export_mmau",
    "inspect": "questions:export_inspect",
    "csv": "spreadsheets:export_csv",
    "seld": "seld:export",
    "chat": "chat:export",
    "webdataset": "webdataset:export",
    "lmms_eval": "lmms_eval:export",
}
"""By format, a module of this package and its function. Only the chosen one is imported."""


def exporter_of(name: str) -> Callable[[Selection, Path], None]:
    """The function that writes the named format."""
    return load_object(f"scenescape.exporters.{EXPORTERS[name]}")
