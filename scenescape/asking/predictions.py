"""Files of predictions."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from scenescape.asking.request import CAUSES, NoAnswer, Reply
from scenescape.common.csv_files import as_written, table_rows
from scenescape.common.errors import ScenescapeError, listing
from scenescape.common.files import is_hidden, read_text
from scenescape.dataset.folder import read_items
from scenescape.dataset.quiz_names import ids_by_name_in_quiz, is_name_in_quiz
from scenescape.dataset.reader import Dataset
from scenescape.named.record import stored_record

MAX_MB = 2000
_SUFFIXES = (".jsonl", ".json", ".csv", ".tsv")


def json_rows(path: Path) -> Iterator[tuple[str, Any]]:
    """The entries of JSON Lines or of a JSON array, each with its place."""
    text = read_text(path, MAX_MB)
    is_array = text.lstrip().startswith("[")
    for number, line in enumerate([text] if is_array else text.split("\n"), 1):
        try:
            data = json.loads(line) if line.strip() else None
        except (ValueError, RecursionError) as error:
            where = number - 1 + getattr(error, "lineno", 1)
            reason = getattr(error, "msg", error)
            raise ScenescapeError(f"{path}, line {where}: not valid JSON: {reason}") from None
        if is_array:
            yield from ((f"{path}, entry {i}", row) for i, row in enumerate(data or (), 1))
        elif data is not None:
            yield f"{path}, line {number}", data


def as_reply(prediction: object) -> str | None:
    """A prediction that was saved parsed is read as the JSON that it came from."""
    return prediction if isinstance(prediction, str | None) else json.dumps(prediction)


def _by_id(path: Path) -> list[tuple[str, Any]] | None:
    """The entries of a file that is one JSON object from ids to replies, repeats and all."""
    text = read_text(path, MAX_MB)
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if not isinstance(whole, dict) or whole.keys() & {"id", "prediction"}:
        return None
    return [(name, whole[name]) for name, _ in json.loads(text, object_pairs_hook=list)]


def _rows(path: Path, is_known: Callable[[str], bool]) -> Iterator[dict[str, Any]]:
    if path.suffix.lower() in (".csv", ".tsv"):
        for number, cells in table_rows(path, ("id", "prediction")):
            if cells[""]:
                raise ScenescapeError(f"{path}, line {number}: quote a reply that has a comma")
            if any(map(is_known, re.findall(r"\n([^,;\t|\n]+)[,;\t|]", cells["prediction"]))):
                raise ScenescapeError(
                    f'{path}, line {number}: a quote (") that opens in the reply to {cells["id"]} '
                    "closes only here, and has swallowed the rows between"
                )
            prediction = as_written(cells["prediction"]) or None
            about = {name: as_written(cells.get(name) or "") for name in ("digest", "listener")}
            yield {"id": cells["id"], "prediction": prediction, **about}
    elif (entries := _by_id(path)) is not None:
        about = {name: given for name, given in entries if name == "digest"}
        for name, given in (entry for entry in entries if entry[0] not in about):
            is_row = isinstance(given, dict) and "prediction" in given
            yield about | (given if is_row else {"prediction": given}) | {"id": name}
    else:
        for where, row in json_rows(path):
            if not (
                isinstance(row, dict) and isinstance(row.get("id"), str) and "prediction" in row
            ):
                raise ScenescapeError(f'{where}: expected {{"id": "…", "prediction": "…"}}')
            yield row


def files_in(places: Iterable[Path]) -> list[Path]:
    """The files that are named, and those of predictions in the folders that are."""
    files = []
    for place in places:
        inside = sorted(place.iterdir()) if place.is_dir() else []
        found = [x for x in inside if x.suffix.lower() in _SUFFIXES and not is_hidden(x)]
        if place.is_dir() and not found:
            raise ScenescapeError(f"{place} has no files that end in {', '.join(_SUFFIXES)}")
        files += found or [place]
    return list(dict.fromkeys(files))


@dataclass
class Predictions:
    """The rows of some files, with the dataset's own ids in place of an exported quiz's."""

    dataset: Dataset
    is_known: Callable[[str], bool]
    by_listener: dict[str, dict[str, Reply]] = field(default_factory=dict)
    """A file whose rows name no listener counts as one, under its own name."""
    flagged: set[tuple[str, str]] = field(default_factory=set)
    """Each item that was flagged, with the listener who flagged it."""
    conditions: str | None = None
    """Those under which a quiz was exported, by name."""
    is_from_a_quiz: bool = False
    files: int = 0
    """How many of the files had rows on this dataset."""

    @cached_property
    def _ids(self) -> dict[str, str]:
        return ids_by_name_in_quiz(self.dataset)

    def _of_this_suite(self, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """One file may hold the replies to all of a benchmark's suites, under its digest."""
        folder = self.dataset.path.parent
        if not (record := stored_record(folder)) or self.dataset.path.name not in record.suites:
            return rows
        others = (folder / name for name in record.suites if name != self.dataset.path.name)
        theirs = {item.id for suite in others for item in read_items(suite)}
        own = (row for row in rows if row["id"].partition("#")[0] not in theirs)
        return [row | {"digest": ""} if row.get("digest") == record.digest else row for row in own]

    def _read(self, path: Path) -> list[dict[str, Any]]:
        if not (rows := list(_rows(path, self.is_known))):
            raise ScenescapeError(f"{path} holds no predictions")
        rows = self._of_this_suite(rows)
        self.dataset._refuse_if_for_another({str(row.get("digest") or "") for row in rows}, path)
        for row in (row for row in rows if is_name_in_quiz(row["id"])):
            row["id"], self.is_from_a_quiz = self._ids.get(row["id"], row["id"]), True
        counts = Counter((str(row.get("listener") or ""), row["id"]) for row in rows)
        problems = [f"{name} is given {n} times" for (_, name), n in counts.items() if n > 1]
        strays = dict.fromkeys(row["id"] for row in rows if not self.is_known(row["id"]))
        problems += [f"{name} is not an item of the dataset" for name in strays]
        if problems:
            raise ScenescapeError(
                f"{path} does not fit the ids in items.jsonl:{listing(problems, 20)}"
            )
        self.files += bool(rows)
        return rows

    def _note_conditions(self, conditions: str | None, path: Path) -> None:
        if self.by_listener and conditions != self.conditions:
            raise ScenescapeError(
                f"{path} was heard under {conditions or 'no conditions'}, and earlier answers "
                f"under {self.conditions or 'none'}: score each quiz's files apart"
            )
        self.conditions = conditions

    def add(self, path: Path) -> None:
        """Read JSON Lines, a JSON array or object, or CSV. A listener may have saved twice."""
        for row in self._read(path):
            self._note_conditions(row.get("conditions") or None, path)
            typed, name = str(row.get("listener") or path.stem), row["id"]
            known = (own for own in self.by_listener if own.casefold() == typed.casefold())
            listener = next(known, typed)
            text, cause = as_reply(row["prediction"]), row.get("cause")
            reply = NoAnswer(cause) if text is None and cause in CAUSES else text
            replies = self.by_listener.setdefault(listener, {})
            if None not in (replies.get(name), reply) and replies[name] != reply:
                raise ScenescapeError(
                    f"{path} has another answer from {listener} to {name} than an earlier file. "
                    "Keep one of the two files, or if they are two people's, change `listener`"
                )
            self.flagged |= {(name, listener)} if row.get("flagged") else set()
            replies[name] = replies.get(name) if reply is None else reply


def flagged_in(places: Iterable[Path], dataset: Dataset) -> set[str]:
    """The ids of the dataset's items that any listener flagged in a quiz."""
    flagged = set[str]()
    for path in files_in(places):
        if path.suffix.lower() in (".csv", ".tsv"):
            raise ScenescapeError(
                f"{path} is a table: flags are read from the files that a quiz saves"
            )
        rows = [row for _, row in json_rows(path) if isinstance(row, dict)]
        dataset._refuse_if_for_another({str(row.get("digest") or "") for row in rows}, path)
        flagged |= {str(row.get("id")) for row in rows if row.get("flagged")}
    ids = ids_by_name_in_quiz(dataset) if any(map(is_name_in_quiz, flagged)) else {}
    return {ids.get(name, name) for name in flagged}
