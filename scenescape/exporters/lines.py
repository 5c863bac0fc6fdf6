"""Files of JSON Lines that are written side by side, each begun by its first record."""

import json
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO


def write_lines(folder: Path, records: Iterable[tuple[str, Mapping[str, object]]]) -> list[str]:
    """Each record comes with its file's name. Returns those names."""
    files: dict[str, TextIO] = {}
    with ExitStack() as stack:
        for name, record in records:
            if name not in files:
                (folder / name).parent.mkdir(exist_ok=True)
                files[name] = stack.enter_context((folder / name).open("w", encoding="ascii"))
            files[name].write(f"{json.dumps(record)}\n")
    return sorted(files)
