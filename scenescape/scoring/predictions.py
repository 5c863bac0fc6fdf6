"""Files of predictions."""

import json
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from scenescape.common.errors import ScenescapeError, listing
from scenescape.common.files import read_text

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


def read_predictions(path: Path, known: Collection[str]) -> dict[str, str | None]:
    rows = []
    for where, row in json_rows(path):
        if not (isinstance(row, dict) and isinstance(row.get("id"), str) and "prediction" in row):
            raise ScenescapeError(f'{where}: expected {{"id": "…", "prediction": "…"}}')
        rows.append(row)
    counts = Counter(row["id"] for row in rows)
    problems = [f"{name} is given {n} times" for name, n in counts.items() if n > 1]
    problems += [f"{name} is not an item of the dataset" for name in counts if name not in known]
    if problems:
        raise ScenescapeError(f"{path} does not fit the dataset:{listing(problems, 20)}")
    return {row["id"]: as_reply(row["prediction"]) for row in rows}


def flagged_in(path: Path) -> set[str]:
    """The items that a listener flagged in the page's quiz."""
    return {
        str(row.get("id"))
        for _, row in json_rows(path)
        if isinstance(row, dict) and row.get("flagged")
    }
