"""Writing out `use` and `repeat`, once, when a recipe is loaded."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from scenescape.common.errors import ScenescapeError, unknown
from scenescape.recipe.plain_yaml import MAX_NODES
from scenescape.recipe.schema import Part

MAX_NESTING = 10
REQUIRED = "required"


@dataclass
class Expansion:
    """Gathers the slots, hidden facts and facts of the pieces that a scenario uses."""

    pieces: dict[str, dict[str, Any]]
    parts: list[Part] = field(default_factory=list)
    nodes: int = 0

    def _mapped(self, node: Any, change: Callable[[str], Any]) -> Any:
        self.nodes += 1
        if self.nodes > MAX_NODES:
            raise ScenescapeError(f"with its pieces written out it passes {MAX_NODES:,} values")
        if isinstance(node, dict):
            return {str(change(key)): self._mapped(value, change) for key, value in node.items()}
        if isinstance(node, list):
            return [self._mapped(value, change) for value in node]
        return change(node)

    def _repeated(self, entry: dict[str, Any]) -> list[Any]:
        """`#` becomes 1, 2, 3…, or the numbers listed, in `{slot#}` and at the end of an id."""
        count = entry["repeat"]
        given = count if isinstance(count, list) else [count]
        if not all(isinstance(n, str) and n.isdecimal() and len(n) < 7 for n in given):
            raise ScenescapeError(f"repeat takes a whole number or a list of them, not {count!r}")
        numbers = map(int, count) if isinstance(count, list) else range(1, int(count) + 1)
        body = {key: value for key, value in entry.items() if key != "repeat"}

        def numbered(i: int) -> Callable[[str], str]:
            pattern = r"(\{\w+|^\w+(?=#$))#"
            return lambda text: re.sub(pattern, rf"\g<1>{i}", text) if "#" in text else text

        return [self._mapped(body, numbered(i)) for i in numbers]

    def _used(self, entry: dict[str, Any], depth: int) -> list[Any]:
        name = entry["use"]
        if not isinstance(name, str) or name not in self.pieces:
            raise unknown("piece", name, self.pieces)
        if depth > MAX_NESTING:
            raise ScenescapeError(
                f"pieces use each other more than {MAX_NESTING} deep, at {name!r}"
            )
        body = dict(self.pieces[name])
        params = body.pop("params", {})
        if not isinstance(params, dict):
            raise ScenescapeError(f"the params of {name!r} must map each name to its default")
        for key in entry.keys() - params.keys() - {"use"}:
            raise unknown(f"parameter of {name}", key, params)
        given = params | entry
        for key in (key for key in params if given[key] == REQUIRED):
            raise ScenescapeError(f"the piece {name!r} needs {key!r}")

        def filled(text: str) -> Any:
            if not re.fullmatch(r"\$[A-Za-z_]\w*", text):
                return text
            if text[1:] not in params:
                raise unknown(f"parameter of {name}", text[1:], params)
            return self._mapped(given[text[1:]], lambda inner: inner)

        at = len(self.parts)
        part = Part.parse(self.expand(self._mapped(body, filled), depth + 1), f"piece {name}")
        self.parts.insert(at, part)
        return part.cues

    def expand(self, node: Any, depth: int = 0) -> Any:
        if isinstance(node, dict):
            return {key: self.expand(value, depth) for key, value in node.items()}
        if not isinstance(node, list):
            return node
        entries = []
        for entry in node:
            if isinstance(entry, dict) and "repeat" in entry:
                entries += self.expand(self._repeated(entry), depth)
            elif isinstance(entry, dict) and "use" in entry:
                entries.append(self._used(entry, depth))
            else:
                entries.append(self.expand(entry, depth))
        return entries
