"""BASS's question and result files, in each form that it has published."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from scenescape.asking.predictions import as_reply, json_rows
from scenescape.common.errors import ScenescapeError, excerpt, first_line, located
from scenescape.common.files import is_hidden
from scenescape.marking.bass_structure import entries, spans
from scenescape.marking.reply_text import after_thinking, literal, seconds
from scenescape.scoring.bass.tasks import BassTask, task_named

HUB = "oreva/bass_music_benchmark"
SHOWN = "choices_as_shown"
"""The field in which a run of ours keeps each order that it gave the choices in."""
_SUFFIXES = (".json", ".jsonl", ".parquet")
_NOT_ROWS = ("scores.json", "replies.jsonl", "dataset_info.json", "dataset_infos.json")


@dataclass(frozen=True)
class Row:
    id: str
    """Its file and its place there."""
    task: BassTask
    answer: Any
    choices: dict[str, str]
    """Names, with their descriptions if there are any."""
    fields: dict[str, Any]

    @property
    def section(self) -> str:
        named = self.fields.get("section") or re.sub(r"\d", "", str(self.answer[0].get("section")))
        return str(named).strip().lower()

    def _strictly(self, reply: str, run: int) -> str:
        """Without its reasoning, and with a choice's number as the name that this run showed
        there. The published order will not do: it has the key first."""
        reply, orders = after_thinking(reply), self.fields.get(SHOWN)
        shown = orders[run] if isinstance(orders, list) and run < len(orders) else ()
        is_number = isinstance(value := literal(reply), int) and self.task.key == "single_gene"
        return str(shown[value - 1]) if is_number and 1 <= value <= len(shown) else reply

    def reply(self, strict: bool) -> str | None:
        """Of several runs the commonest counts, and on a tie the earliest."""
        given = self.fields.get("prediction")
        is_runs = isinstance(given, list) and all(isinstance(x, str | None) for x in given)
        runs = [
            self._strictly(text, run) if strict else text
            for run, text in enumerate(given or () if is_runs else [as_reply(given)])
            if text is not None
        ]
        counts = Counter(text.lower() for text in runs)
        return max(runs, key=lambda text: counts[text.lower()], default=None)


def parsed(value: Any) -> Any:
    """Some columns hold lists and dicts as Python literals."""
    return literal(value) if isinstance(value, str) else value


def _answer(task: BassTask, given: Any) -> Any:
    value = parsed(given)
    if task.key.endswith("lyrics"):
        answer: Any = entries(value)
    elif task.key.endswith("segmentation"):
        answer = entries(value) if spans(entries(value) or [], False, False) else None
    elif task.key in ("pairwise_gene", "gene_ranking"):
        answer = [str(name) for name in value] if isinstance(value, list | tuple) else None
    elif task.key == "single_gene" or task.classes:
        answer = given if isinstance(given, str) else None
    else:
        answer = seconds(given)
    if not answer and answer != 0:
        raise ScenescapeError(f"{excerpt(given)} is not an answer to {task.names[0]}")
    return answer


def _choices(fields: dict[str, Any]) -> dict[str, str]:
    described = parsed(fields.get("answer_choices_with_descriptions"))
    if isinstance(described, list) and len(described) == 1:
        described = parsed(described[0])
    texts = {k: v for k, v in described.items() if v} if isinstance(described, dict) else {}
    names = parsed(fields.get("answer_choices"))
    names = [str(name) for name in names] if isinstance(names, list | tuple) else []
    # In a few rows `answer_choices` holds the descriptions.
    names = list(texts) if texts and set(names) != texts.keys() else names
    return {name: texts.get(name, "") for name in names}


def _from_hub() -> Path:
    from huggingface_hub import snapshot_download

    try:
        patterns = ["*.parquet", "*.json", "*.jsonl"]
        return Path(snapshot_download(HUB, repo_type="dataset", allow_patterns=patterns))
    except Exception as error:
        reason = first_line(error)
        raise ScenescapeError(f"could not download {HUB}: {reason}") from error


def _records(file: Path) -> Iterator[Any]:
    if file.suffix.lower() != ".parquet":
        yield from (row for _, row in json_rows(file))
        return
    import pyarrow
    import pyarrow.parquet

    try:
        yield from pyarrow.parquet.read_table(file).to_pylist()
    except pyarrow.ArrowException as error:
        raise ScenescapeError(f"{file} is not a Parquet file: {error}") from None


def read_rows(source: str) -> list[Row]:
    """From a file, a folder of them, or `hub`."""
    path = _from_hub() if source == "hub" else Path(source).expanduser()
    files = {path.name: path}
    if path.is_dir():
        files = {
            file.relative_to(path).as_posix(): file
            for file in sorted(path.rglob("*"))
            if file.suffix.lower() in _SUFFIXES and file.name not in _NOT_ROWS
            if not any(is_hidden(Path(part)) for part in file.relative_to(path).parts)
        }
    rows = []
    for name, file in files.items():
        for number, fields in enumerate(_records(file), 1):
            with located(f"{file}, row {number}"):
                if not isinstance(fields, dict) or "task" not in fields:
                    raise ScenescapeError("it has no task")
                task = task_named(str(fields["task"]))
                answer = _answer(task, fields.get("gt", fields.get("answer")))
                rows.append(Row(f"{name}:{number}", task, answer, _choices(fields), fields))
    if not rows:
        raise ScenescapeError(f"{path} holds no rows of BASS")
    return rows
