"""What an annotation records about the quartet that it is one version of."""

from typing import Literal

from scenescape.common.values import Record
from scenescape.format.layers import FactorLayer

QuartetTask = Literal["contextual_qa", "entity", "role", "counterfactual"]
Cell = dict[str, str]
"""One version of a quartet: each factor's value."""


class QuartetCell(Record):
    id: str
    """The original's scene id."""
    cell: Cell
    layers: dict[str, FactorLayer]
    """By factor."""

    def value_in(self, layer: str) -> str | None:
        """This version's value of the factor that varies a layer, or None if no factor does."""
        return next(
            (self.cell.get(name) for name, own in self.layers.items() if own == layer), None
        )


class TableEntry(Record):
    cell: Cell
    answer: str


class QuestionTable(Record):
    """A question, with its answer in each of the four versions."""

    task: QuartetTask
    text: str
    answers: tuple[TableEntry, ...]


class Variation(Record):
    """What a quartet varies and asks. It is the same in all four versions."""

    mechanic: str
    sources: dict[str, tuple[str, ...]]
    """By factor, the ids of the sources that it changes. A version may lack some of them."""
    questions: tuple[QuestionTable, ...]


class Difference(Record):
    """One way in which a twin differs from the original of its quartet."""

    factor: str
    source: str
    change: str
    """In words, such as `label: doorbell → phone_ring`."""
