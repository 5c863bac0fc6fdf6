"""Which recipe and scenario each scene of a run has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import gcd
from typing import get_args

from scenescape.common.streams import shuffled, stream
from scenescape.format.quartet import QuartetTask

_TASKS: tuple[str, ...] = get_args(QuartetTask)


@lru_cache(maxsize=256)
def _round(seed: int, name: str, lap: int, size: int) -> list[int]:
    """The order in which some scenarios come in one lap through them all."""
    return shuffled(stream(seed, "round", name, lap), range(size))


@dataclass(frozen=True)
class Turns:
    """Recipes take turns, and each one's scenarios come in shuffled rounds, so a small dataset has
    each of them.

    Where several recipes all have every task, the tasks take turns too.
    """

    seed: int
    scenarios: Mapping[str, Sequence[str]]
    """By recipe."""
    tasks: Mapping[str, str]
    """By `recipe/scenario`, the task of a quartet's first question."""
    is_one_round: bool = False
    """Whether all recipes' scenarios share one round, so that each comes once before any again."""

    def _of_task(self, recipe: str, task: str) -> list[str]:
        return [own for own in self.scenarios[recipe] if self.tasks.get(f"{recipe}/{own}") == task]

    @cached_property
    def _tasks_take_turns(self) -> bool:
        """The two cycles must have no common factor, or a recipe would meet only some tasks."""
        count = len(self.scenarios)
        are_all_known = len(self.tasks) >= sum(map(len, self.scenarios.values()))
        has_each = all(self._of_task(recipe, task) for recipe in self.scenarios for task in _TASKS)
        return count > 1 and gcd(count, len(_TASKS)) == 1 and are_all_known and has_each

    @cached_property
    def _all(self) -> list[tuple[str, str]]:
        return [(recipe, own) for recipe, names in self.scenarios.items() for own in names]

    def at(self, index: int) -> tuple[str, str]:
        """The recipe and the scenario of the scene with this number."""
        if self.is_one_round:
            lap, place = divmod(index, len(self._all))
            return self._all[
                _round(self.seed, " ".join(self.scenarios), lap, len(self._all))[place]
            ]
        turn, which = divmod(index, len(self.scenarios))
        recipe = key = list(self.scenarios)[which]
        names = self.scenarios[recipe]
        if self._tasks_take_turns:
            task = _TASKS[index % len(_TASKS)]
            turn, names, key = turn // len(_TASKS), self._of_task(recipe, task), f"{recipe} {task}"
        lap, place = divmod(turn, len(names))
        return recipe, names[_round(self.seed, key, lap, len(names))[place]]
