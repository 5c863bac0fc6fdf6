"""The table of exporters. An exporter writes a dataset into an empty folder."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from scenescape.common.plugins import load_object
from scenescape.exporters.selection import Selection


class Exporter(NamedTuple):
    function: str
    """A module of this package and its function. Only the chosen one is imported."""
    audio: Literal["copied", "pointed to"] | None = None
    has_audio_by_item: bool = False
    """Whether each question can have a file of its own."""

    def load(self) -> Callable[[Selection, Path], None]:
        return load_object(f"scenescape.exporters.{self.function}")


EXPORTERS = {
    "hf": Exporter("hf:export", "copied", has_audio_by_item=True),
    "lhotse": Exporter("lhotse:export", "pointed to"),
    "jams": Exporter("jams:export"),
    "rttm": Exporter("nist:export_rttm"),
    "ctm": Exporter("nist:export_ctm"),
    "dcase": Exporter("spreadsheets:export_dcase"),
    "textgrid": Exporter("label_tracks:export_textgrid"),
    "audacity": Exporter("label_tracks:export_audacity"),
    "mmau": Exporter("questions:export_mmau", "copied", has_audio_by_item=True),
    "inspect": Exporter("questions:export_inspect", "copied", has_audio_by_item=True),
    "csv": Exporter("spreadsheets:export_csv"),
    "seld": Exporter("seld:export", "copied"),
    "chat": Exporter("chat:export", "pointed to", has_audio_by_item=True),
    "webdataset": Exporter("webdataset:export", "copied"),
    "lmms_eval": Exporter("lmms_eval:export", "pointed to", has_audio_by_item=True),
    "quiz": Exporter("quiz:export", "copied", has_audio_by_item=True),
}
