"""Pieces: parts of a scenario that several scenarios share, and call with `use`."""

import re
from typing import Any

from scenescape.common.errors import ScenescapeError, unknown
from scenescape.recipe.expansion import Expansion
from scenescape.recipe.schema import Part

MAX_NESTING = 10
REQUIRED = "required"


def _arguments(entry: dict[str, Any], params: object) -> dict[str, Any]:
    """The value of each of a piece's parameters: the one in the `use` entry, or its default."""
    name = entry["use"]
    if not isinstance(params, dict):
        raise ScenescapeError(f"the params of {name!r} must map each name to its default")
    if strays := entry.keys() - params.keys() - {"use"}:
        raise unknown(f"parameter of {name}", min(strays), params)
    given = {key: entry.get(key, default) for key, default in params.items()}
    if missing := [key for key, value in given.items() if value == REQUIRED]:
        raise ScenescapeError(f"the piece {name!r} needs {missing[0]!r}")
    return given


def write_out_piece(entry: dict[str, Any], expansion: Expansion, depth: int) -> list[Any]:
    """Return the cues of the piece that a `use` entry calls, and add the piece to `expansion`."""
    name = entry["use"]
    if not isinstance(name, str) or name not in expansion.pieces:
        raise unknown("piece", name, expansion.pieces)
    if depth > MAX_NESTING:
        raise ScenescapeError(f"pieces use each other more than {MAX_NESTING} deep, at {name!r}")
    body = dict(expansion.pieces[name])
    given = _arguments(entry, body.pop("params", {}))

    def filled(text: str) -> Any:
        if not re.fullmatch(r"\$[A-Za-z_]\w*", text):
            return text
        if text[1:] not in given:
            raise unknown(f"parameter of {name}", text[1:], given)
        return expansion.copied(given[text[1:]], lambda inner: inner)

    at = len(expansion.parts)
    part = Part.parse(expansion.expand(expansion.copied(body, filled), depth + 1), f"piece {name}")
    expansion.parts.insert(at, part)
    return part.cues
