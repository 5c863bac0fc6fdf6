"""Tables: written to be safe in a spreadsheet, and read as spreadsheets save them."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from scenescape.common.errors import ScenescapeError
from scenescape.common.files import read_text, whole_file

MAX_MB = 200
Row = Mapping[str, object]
_UNCLOSED = 'a quote (") opens there and is not closed, so it would swallow the rows after it'
_SYNONYMS = {"license": "licence", "source": "source_url"}


def _inert(cell: object) -> object:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    if isinstance(cell, str) and (cell.lstrip()[:1] in tuple("=+-@") or cell[:1] in ("\t", "\r")):
        return f"'{cell}"
    return cell


@contextmanager
def csv_writer(path: Path, columns: Sequence[str]) -> Iterator[Callable[[Row], object]]:
    """Yields a function that adds a row. Tab-separated if the name ends in `.tsv`."""
    with whole_file(path) as partial, partial.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, "excel-tab" if path.suffix == ".tsv" else "excel")
        writer.writerow(map(_inert, columns))
        yield lambda row: writer.writerow([_inert(row.get(column)) for column in columns])


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Row]) -> None:
    with csv_writer(path, columns) as add:
        for row in rows:
            add(row)


def as_written(cell: str) -> str:
    """A cell of one of our own files, without the apostrophe that made it inert."""
    return cell[1:] if cell[:1] == "'" and _inert(cell[1:]) == cell else cell


def _column(cell: str) -> str:
    name = re.sub(r"[\s-]+", "_", cell.strip().lower())
    return _SYNONYMS.get(name, name)


def _clean(cell: str) -> str:
    cell = unicodedata.normalize("NFC", cell).strip().strip("\u200b\ufeff")
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell


def _check_quotes_close(lines: Sequence[str], delimiter: str, where: str) -> None:
    """Refuse a row that runs over several lines only because a quote in it is never closed."""
    text = (f"{line.rstrip(' ')}\n" for line in lines)
    try:
        list(csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        raise ScenescapeError(f"{where}: {_UNCLOSED}") from None


def table_rows(path: Path, required: tuple[str, ...]) -> Iterator[tuple[int, dict[str, str]]]:
    """Line numbers and rows. The header is the first line that has the required columns."""
    lines = read_text(path, MAX_MB).split("\n")
    for top, line in enumerate(lines[:100]):
        for delimiter in ",;\t|":
            cells = next(
                csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), []
            )
            header = [_column(cell) for cell in cells]
            if not set(required) <= set(header):
                continue
            if twice := [name for name in required if header.count(name) > 1]:
                raise ScenescapeError(f"{path} has two columns named {twice[0]!r}")
            body = (f"{own}\n" for own in lines[top + 1 :])
            reader = csv.reader(body, delimiter=delimiter, skipinitialspace=True, strict=False)
            try:
                first = top + 1
                for cells in reader:
                    if (end := top + 1 + reader.line_num) > first + 1:
                        _check_quotes_close(
                            lines[first:end], delimiter, f"{path}, line {first + 1}"
                        )
                    first = end
                    cells = [_clean(cell) for cell in cells]
                    is_header = (
                        cells[:1]
                        and _column(cells[0]) == header[0]
                        and [*map(_column, cells)] == header
                    )
                    if any(cells) and not is_header:
                        row = dict.fromkeys(header, "") | dict(zip(header, cells))
                        yield top + 1 + reader.line_num, row | {"": "".join(cells[len(header) :])}
            except csv.Error as error:
                advice = f". Perhaps {_UNCLOSED}" if "limit" in str(error) else ""
                raise ScenescapeError(f"{path}, line {first + 1}: {error}{advice}") from None
            return
    raise ScenescapeError(f"{path} has no header row with the columns {', '.join(required)}")
