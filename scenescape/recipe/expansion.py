"""Writing out `use` and `repeat`, once, when a recipe is loaded."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from scenescape.common.errors import ScenescapeError
from scenescape.common.plugins import load_object
from scenescape.recipe.plain_yaml import MAX_NODES
from scenescape.recipe.schema import Part

_WRITE_OUT_PIECE = "scenescape.puzzles.pieces:write_out_piece"


@dataclass
class Expansion:
    """Writes out one scenario, and counts its values, which may not pass `MAX_NODES`."""

    pieces: dict[str, dict[str, Any]]
    parts: list[Part] = field(default_factory=list)
    """The pieces that were used, whose slots, hidden facts and facts the scenario takes over."""
    nodes: int = 0

    def copied(self, node: Any, change: Callable[[str], Any]) -> Any:
        """A copy of nested lists and mappings, with `change` applied to each key and text."""
        self.nodes += 1
        if self.nodes > MAX_NODES:
            raise ScenescapeError(f"with its pieces written out it passes {MAX_NODES:,} values")
        if isinstance(node, dict):
            return {str(change(key)): self.copied(value, change) for key, value in node.items()}
        if isinstance(node, list):
            return [self.copied(value, change) for value in node]
        return change(node)

    def _repeated(self, entry: dict[str, Any]) -> list[Any]:
        """The copies of an entry that has `repeat`.

        In `{slot#}` and at the end of an id, `#` becomes 1, 2, 3…, or the numbers listed.
        """
        count = entry["repeat"]
        given = count if isinstance(count, list) else [count]
        if not all(isinstance(n, str) and n.isdecimal() and len(n) < 7 for n in given):
            raise ScenescapeError(f"repeat takes a whole number or a list of them, not {count!r}")
        numbers = map(int, count) if isinstance(count, list) else range(1, int(count) + 1)
        body = {key: value for key, value in entry.items() if key != "repeat"}

        def numbered(i: int) -> Callable[[str], str]:
            pattern = r"(\{\w+|^\w+(?=#$))#"
            return lambda text: re.sub(pattern, rf"\g<1>{i}", text) if "#" in text else text

        return [self.copied(body, numbered(i)) for i in numbers]

    def expand(self, node: Any, depth: int = 0) -> Any:
        """A copy of part of a recipe, with every `repeat` and `use` written out."""
        if isinstance(node, dict):
            return {key: self.expand(value, depth) for key, value in node.items()}
        if not isinstance(node, list):
            return node
        entries = []
        for entry in node:
            if isinstance(entry, dict) and "repeat" in entry:
                entries += self.expand(self._repeated(entry), depth)
            elif isinstance(entry, dict) and "use" in entry:
                entries.append(load_object(_WRITE_OUT_PIECE)(entry, self, depth))
            else:
                entries.append(self.expand(entry, depth))
        return entries
