"""Files of predictions."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from scenescape.asking.request import CAUSES, NoAnswer, Reply
from scenescape.common.csv_files import as_written, table_rows
from scenescape.common.errors import ScenescapeError, listing
from scenescape.common.files import read_text
from scenescape.dataset.reader import Dataset

MAX_MB = 2000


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
            yield {"id": cells["id"], "prediction": prediction, "digest": cells.get("digest")}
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


def read_predictions(
    path: Path, dataset: Dataset, is_known: Callable[[str], bool]
) -> dict[str, Reply]:
    """Read the replies to a dataset's items, from JSON Lines, a JSON array or object, or CSV."""
    digests = set[str]()
    replies: dict[str, Reply] = {}
    counts: Counter[str] = Counter()
    for row in _rows(path, is_known):
        counts[row["id"]] += 1
        digests.add(str(row.get("digest") or ""))
        text, cause = as_reply(row["prediction"]), row.get("cause")
        replies[row["id"]] = NoAnswer(cause) if text is None and cause in CAUSES else text
    dataset._refuse_if_for_another(digests, path)
    problems = [f"{name} is given {n} times" for name, n in counts.items() if n > 1]
    problems += [f"{name} is not an item of the dataset" for name in counts if not is_known(name)]
    if problems:
        raise ScenescapeError(f"{path} does not fit the ids in items.jsonl:{listing(problems, 20)}")
    if not replies:
        raise ScenescapeError(f"{path} holds no predictions")
    return replies


def flagged_in(path: Path, dataset: Dataset) -> set[str]:
    """The ids of the dataset's items that a listener flagged in the page's quiz."""
    rows = [row for _, row in json_rows(path) if isinstance(row, dict)]
    dataset._refuse_if_for_another({str(row.get("digest") or "") for row in rows}, path)
    return {str(row.get("id")) for row in rows if row.get("flagged")}
