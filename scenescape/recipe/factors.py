"""A scenario's `vary`, and the two ways in which a cue can follow it.

A cue may name a factor, as in `sound: "{ring}"`. Or any of its values may be a *switch*: a mapping
from a factor's values to what each gives, as in `sound: {door: doorbell, phone: phone_ring}`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from scenescape.common.errors import ScenescapeError, about, excerpt, hint
from scenescape.format.quartet import Cell
from scenescape.recipe.entries import Entry
from scenescape.recipe.schema import Scenario
from scenescape.recipe.slots import mentioned
from scenescape.script.varying import check_values

_DISTRIBUTIONS = {"uniform", "normal", "choice"}


@dataclass(frozen=True)
class Factors:
    meanings: Mapping[str, Mapping[str, Any]]
    """By factor and value, what `{factor}` stands for: a text, phrasings, or a record of them."""

    @classmethod
    def of(cls, scenario: Scenario) -> "Factors":
        vary = scenario.vary or {}
        with about(vary):
            if scenario.vary is not None:
                check_values({name: list(values) for name, values in vary.items()})
            if reserved := {v for values in vary.values() for v in values} & _DISTRIBUTIONS:
                raise ScenescapeError(
                    f"{min(reserved)!r} is a word of the recipe language: rename it"
                )
        return cls({f: v if isinstance(v, dict) else dict(zip(v, v)) for f, v in vary.items()})

    @property
    def values(self) -> dict[str, list[str]]:
        return {factor: list(meanings) for factor, meanings in self.meanings.items()}

    def switched_by(self, key: str, node: Any) -> str | None:
        """The name of the factor that a cue's value under `key` switches on, or None.

        A switch is a mapping whose keys are that factor's values.
        """
        if not (self.meanings and node and isinstance(node, dict)) or node.keys() & _DISTRIBUTIONS:
            return None
        owners = [factor for factor, own in self.meanings.items() if node.keys() <= own.keys()]
        if len(owners) > 1:
            raise ScenescapeError(
                f"{excerpt(node)} could follow {' or '.join(owners)}: give their values other names"
            )
        if not owners and key not in ("entities", "spoken", "path"):
            known = [value for own in self.meanings.values() for value in own]
            stray = next((name for name in node if name not in known), None)
            if stray is None:
                raise ScenescapeError(f"{key} follows both factors: let it follow one")
            raise ScenescapeError(
                f"under {key}, {stray!r} is no value of a factor. {hint(stray, known)} "
                "Put text with commas, colons or braces in quotes."
            )
        return owners[0] if owners else None

    def branches(self, key: str, node: Any) -> Iterator[Any]:
        """Each value that a cue has under `key` in any of a quartet's four versions."""
        if self.switched_by(key, node):
            for branch in node.values():
                yield from self.branches(key, branch)
        else:
            yield node

    def _switches(self, key: str, node: Any) -> Iterator[str]:
        if factor := self.switched_by(key, node):
            yield factor
            for branch in node.values():
                yield from self._switches(key, branch)

    def followed_by(self, entry: Entry) -> set[str]:
        """The factors that a cue entry depends on: those that it names in braces, and those whose
        values are the keys of a mapping in it, as in `sound: {door: doorbell}`."""
        switched = {factor for key, node in entry.items() for factor in self._switches(key, node)}
        return (switched | mentioned(entry)) & self.meanings.keys()

    def in_cell(self, entry: Entry, cell: Cell) -> Entry:
        """A cue entry as one version has it.

        Each mapping from a factor's values is replaced by this version's entry, and a key whose
        mapping has none is left out.
        """
        chosen = {}
        for key, node in entry.items():
            while factor := self.switched_by(key, node):
                node = node.get(cell[factor])
            if node is not None:
                chosen[key] = node
        return chosen
