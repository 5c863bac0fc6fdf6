"""Parquet with audio, and the card, as the Hugging Face hub and `datasets` take them."""

import json
import shutil
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from scenescape.common.files import read_text, write_whole
from scenescape.dataset.channels import notify_if_sides_are_lost
from scenescape.exporters.selection import SPLITS, Selection
from scenescape.format.annotation import Annotation

Row = dict[str, Any]
_ROWS_A_GROUP, _GROUPS_A_FILE = 50, 10
_TEXT, _TEXTS = pa.string(), pa.list_(pa.string())
_TIMES = {"start_s": pa.float64(), "end_s": pa.float64()}
_AUDIO = {"audio": pa.struct({"bytes": pa.binary(), "path": _TEXT})}
_WORD = pa.struct({"text": _TEXT, **_TIMES})
_SOURCE = dict.fromkeys(["id", "layer", "label", "speaker", "role", "text"], _TEXT) | _TIMES
_COLUMNS = {
    "items": dict.fromkeys(["id", "scene_id", "recipe", "task", "family", "question"], _TEXT)
    | {"choices": _TEXTS, "answer": _TEXT, "requires": _TEXTS, "evidence": _TEXTS}
    | {
        "base_family": _TEXT,
        "pair_id": _TEXT,
        "quartet_id": _TEXT,
        "probe_of": _TEXT,
        "metric": _TEXT,
        "audibility_margin_db": pa.float64(),
        "conversation": _TEXT,
        **dict.fromkeys(["tolerance_s", "evidence_start_s", "evidence_end_s"], pa.float64()),
        "evidence_distance_s": pa.float64(),
        **_AUDIO,
    },
    "scenes": dict.fromkeys(["scene_id", "recipe", "scenario", "twin_of", "annotation"], _TEXT)
    | {"sources": pa.list_(pa.struct({**_SOURCE, "words": pa.list_(_WORD)})), **_AUDIO},
}


def _scene_row(scene: Annotation) -> Row:
    def timed(row: Row) -> Row:
        return row | {f"{edge}_s": row[edge] / scene.sample_rate for edge in ("start", "end")}

    row: Row = scene.model_dump() | {"audio": scene.audio, "annotation": scene.model_dump_json()}
    sources = [timed(s) | {"words": [*map(timed, s.get("words", ()))]} for s in row["sources"]]
    return row | {"sources": sources}


def _has_episodes(dataset: Selection) -> bool:
    return bool(dataset.info["options"].get("episode", {}).get("minutes"))


def _columns(dataset: Selection, config: str) -> Row:
    """An episode has dozens of items, so its audio is not repeated in each one's row. With spoken
    questions, only the items have audio."""
    without_audio = "scenes" if dataset.conditions.is_spoken else _has_episodes(dataset) and "items"
    left_out = _AUDIO if config == without_audio else {}
    return {name: kind for name, kind in _COLUMNS[config].items() if name not in left_out}


def _rows(dataset: Selection, config: str, split: str) -> Iterator[Row]:
    if config == "items":
        rows = (item.model_dump() for item in dataset._each_item() if item.split == split)
    else:
        rows = (_scene_row(scene) for scene in dataset.annotations() if scene.split == split)
    for row in rows:
        path = dataset._file(row["audio"])
        has_audio = "audio" in _columns(dataset, config)
        yield row | {"audio": {"bytes": path.read_bytes(), "path": path.name}} if has_audio else row


def _write(rows: Iterator[Row], schema: pa.Schema, stem: Path, rows_a_group: int) -> bool:
    """Returns whether there were any."""
    groups = iter(lambda: list(islice(rows, rows_a_group)), [])
    number = -1
    for number, first in enumerate(groups):
        stem.parent.mkdir(exist_ok=True)
        with pq.ParquetWriter(f"{stem}-{number:05d}.parquet", schema) as writer:
            for group in chain([first], islice(groups, _GROUPS_A_FILE - 1)):
                writer.write_table(pa.Table.from_pylist(group, schema))
    return number >= 0


def export(dataset: Selection, out: Path) -> None:
    notify_if_sides_are_lost(dataset, "a model that is fed by `datasets`")
    audio = {"_type": "Audio", "sampling_rate": dataset.info["options"]["sample_rate"]}
    metadata = {"huggingface": json.dumps({"info": {"features": {"audio": audio}}})}
    configs: list[Row] = []
    for name in _COLUMNS:
        columns = _columns(dataset, name)
        schema = pa.schema(columns, metadata if "audio" in columns else None)
        rows_a_group = 1 if _has_episodes(dataset) and "audio" in columns else _ROWS_A_GROUP
        files = [
            {"split": split, "path": f"{name}/{split}-*.parquet"}
            for split in SPLITS
            if _write(_rows(dataset, name, split), schema, out / name / split, rows_a_group)
        ]
        if files:
            configs.append({"config_name": name, "default": not configs, "data_files": files})
    having = [f"`{name}`" for name in _COLUMNS if "audio" in _columns(dataset, name)]
    audio_note = f"They share `scene_id`, and the audio is in {' and '.join(having)}."
    if dataset.conditions.in_use:
        audio_note += " It has been changed as `conditions.json` says."
    note = (
        f"\n## This export\n\nIt holds {sum(1 for _ in dataset._each_item())} of the questions, on "
        f"{len(dataset.scene_ids)} recordings, as Parquet in place of the folders named above. The "
        "configuration `items` has a row for each question, and `scenes` one for each recording, "
        f"with its sources and annotation. {audio_note}\n"
    )
    card = read_text(dataset.path / "README.md", limit_mb=100)
    card = card.removeprefix("---\n") if card.startswith("---\n") else f"---\n{card}"
    write_whole(out / "README.md", f"---\nconfigs: {json.dumps(configs)}\n{card}{note}")
    shutil.copyfile(dataset.path / "ATTRIBUTION.csv", out / "ATTRIBUTION.csv")
