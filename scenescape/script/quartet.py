"""A quartet in a script: two factors in two layers, and questions with a table of answers."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Self

from pydantic import model_validator

from scenescape.common.errors import ScenescapeError
from scenescape.common.values import Frozen, Name
from scenescape.format.layers import FactorLayer, stem_of
from scenescape.format.quartet import Cell, QuestionTable
from scenescape.script.cues import Cue, layer_of


class QuartetError(ScenescapeError):
    """Something would break the proof. It says what, so that a recipe can name the line."""

    def __init__(self, message: str, cue: str | None = None, question: int | None = None) -> None:
        super().__init__(message)
        self.cue, self.question = cue, question


class Factor(Frozen):
    name: Name
    layer: FactorLayer
    cues: dict[str, dict[str, Cue | None]]
    """By value and then by id, the cues that it changes. None is a cue that is left out."""

    @property
    def values(self) -> list[str]:
        return list(self.cues)

    @property
    def ids(self) -> list[str]:
        return list(next(iter(self.cues.values())))

    @model_validator(mode="after")
    def _changes_its_own_layer(self) -> Self:
        if len(self.cues) != 2 or len({tuple(cues) for cues in self.cues.values()}) != 1:
            raise ValueError("a factor has two values, which give the same cues")
        cues = (cue for own in self.cues.values() for cue in own.values() if cue)
        if any(layer_of(cue) != stem_of(self.layer) for cue in cues):
            raise ValueError(f"the factor {self.name!r} has a cue outside its layer")
        return self


class Quartet(Frozen):
    factors: tuple[Factor, Factor]
    questions: tuple[QuestionTable, ...]
    mechanic: Name = "quartet"

    @property
    def cells(self) -> list[Cell]:
        return cells_of({factor.name: factor.values for factor in self.factors})

    @property
    def varied_ids(self) -> set[str]:
        """The ids of the cues that either factor changes."""
        return {name for factor in self.factors for name in factor.ids}

    def variants(self, cue: Cue) -> list[Cue]:
        """What a cue is in each of its factor's values. A cue that does not vary has one."""
        for factor in self.factors:
            if cue.id in factor.ids:
                return [own for cues in factor.cues.values() if (own := cues[cue.id])]
        return [cue]

    def changed_in(self, cell: Cell) -> dict[str, Cue | None]:
        first, second = (factor.cues[cell[factor.name]] for factor in self.factors)
        return first | second


def cells_of(values: Mapping[str, Sequence[str]]) -> list[Cell]:
    """The four versions, with the second factor changing fastest."""
    return [dict(zip(values, chosen)) for chosen in product(*values.values())]


def described(cell: Cell) -> str:
    return " and ".join(f"{factor}={value}" for factor, value in cell.items())
