"""Other tools' formats. An exporter writes a dataset into an empty folder."""

from collections.abc import Callable
from pathlib import Path

from scenescape.dataset.exporters import hf, jams, labels, lhotse, nist, questions, tables
from scenescape.dataset.reader import Dataset

EXPORTERS: dict[str, Callable[[Dataset, Path], None]] = {
    "hf": hf.export,
    "lhotse": lhotse.export,
    "jams": jams.export,
    "rttm": nist.export_rttm,
    "ctm": nist.export_ctm,
    "dcase": tables.export_dcase,
    "textgrid": labels.export_textgrid,
    "audacity": labels.export_audacity,
    "mmau": questions.export_mmau,
    "inspect": questions.export_inspect,
    "csv": tables.export_csv,
}
