"""A run's plan: which recipe, scenario and split scene k has, and how it is made."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from itertools import islice
from uuid import uuid4

from scenescape.common.errors import ScenescapeError, located
from scenescape.common.splits import divide, own_split
from scenescape.common.streams import seed_of, shuffled, stream
from scenescape.format.annotation import Annotation
from scenescape.options import MicOptions, Options
from scenescape.questions.quartets import is_audible
from scenescape.questions.script_checks import check_script
from scenescape.recipe.recipes import FunctionRecipe, Recipe
from scenescape.recipe.slots import NoDeal
from scenescape.render.layout import DoesNotFit
from scenescape.render.rendering import Rendering, as_asked, render
from scenescape.render.resources import Resources, reopened
from scenescape.scene import Scene, scene_with_twins
from scenescape.script.script import Script
from scenescape.sounds.library import RuledOut
from scenescape.speech.casting import TooFewVoices

REDRAWS = 8
"""How often a script is drawn that breaks its limit on length or overlap, or cannot be heard."""
UNSUPPLIED = (RuledOut, NoDeal, TooFewVoices)
"""A script needs sounds or voices that the options do not leave it."""
_MOST_CALLS = 1000
_ACOUSTIC = ("room", "mic", "levels", "layers", "overlap")


@lru_cache(maxsize=64)
def _round(seed: int, recipe: str, lap: int, size: int) -> list[int]:
    return shuffled(stream(seed, "round", recipe, lap), range(size))


@dataclass(frozen=True)
class Plan:
    options: Options
    recipes: list[Recipe]
    scenarios: dict[str, list[str]]
    """By recipe, those that the library can supply."""
    ruled_out: dict[str, str]
    """The others, with the reason."""
    voices: tuple[str, ...] = ()
    """Those that the run is seen to use."""

    disjoint_splits: dict[str, str] = field(default_factory=dict)
    """With `splits.disjoint`, the split of each `recipe/scenario`."""
    token: str = field(default_factory=lambda: uuid4().hex)
    """That of its resources."""

    @cached_property
    def resources(self) -> Resources:
        return reopened(self.token, self.options)

    def __getstate__(self) -> dict[str, object]:
        """Workers open their own library and engine."""
        return {own.name: getattr(self, own.name) for own in fields(self)}

    def scene_id(self, index: int) -> str:
        return f"{self.recipes[index % len(self.recipes)].name}_{index:05d}"

    @cached_property
    def _splits(self) -> dict[str, str]:
        splits = self.options.splits
        return self.disjoint_splits or {
            f"{recipe}/{scenario}": split
            for recipe, names in self.scenarios.items()
            for scenario, split in divide(names, splits.shares, (splits.seed, recipe)).items()
        }

    def split_of(self, recipe: Recipe, scenario: str) -> str:
        """Whole scenarios go to a split: unless it is to be disjoint, by their names and
        `splits.seed` alone."""
        shares, key = self.options.splits.shares, (self.options.splits.seed, recipe.name)
        return self._splits.get(f"{recipe.name}/{scenario}") or own_split(scenario, shares, key)

    def lent_scenarios(self) -> dict[str, str]:
        """Those that fill a split which would be empty, and may leave it as the recipe grows."""
        if self.disjoint_splits:
            return {}
        splits, lent = self.options.splits, {}
        for recipe in self.recipes:
            for scenario in self.scenarios[recipe.name]:
                split = self.split_of(recipe, scenario)
                if split != own_split(scenario, splits.shares, (splits.seed, recipe.name)):
                    lent[f"{recipe.name}/{scenario}"] = split
        return lent

    def _turn(self, index: int) -> tuple[Recipe, str]:
        """Scenarios come in shuffled rounds, so a small dataset has each of them."""
        turn, which = divmod(index, len(self.recipes))
        recipe = self.recipes[which]
        names = self.scenarios[recipe.name]
        lap, place = divmod(turn, len(names))
        return recipe, names[_round(self.options.seed, recipe.name, lap, len(names))[place]]

    def script(self, index: int, attempt: int = 0) -> tuple[Recipe, Script, int]:
        recipe, scenario = self._turn(index)
        library = self.resources.of_split(self.split_of(recipe, scenario)).library
        seed = seed_of(self.options.seed, recipe.name, index, attempt)
        return recipe, recipe.draw(scenario, library.catalogue, seed), seed

    def _draws(self, index: int) -> Iterator[tuple[Script, int, str]]:
        """Each with its seed and split. A function picks its own scenario, so its draws are passed
        over if they are ruled out, or in another split than the first."""
        first_split = None
        for attempt in range(_MOST_CALLS):
            recipe, script, seed = self.script(index, attempt)
            if f"{recipe.name}/{script.scenario}" not in self.ruled_out:
                split = self.split_of(recipe, script.scenario)
                if split == (first_split := first_split or split):
                    yield script, seed, split

    def split_at(self, index: int) -> str:
        recipe, scenario = self._turn(index)
        if isinstance(recipe, FunctionRecipe):
            return next(self._draws(index))[2]
        return self.split_of(recipe, scenario)

    @cached_property
    def _as_written(self) -> dict[bool, Resources]:
        """With the recipe's own room and levels, and by whether it needs two ears. Audibility is
        judged in these, so that scene k is the same scene under every value of those options."""
        plain = self.options.replace(**{name: getattr(Options(), name) for name in _ACOUSTIC})
        both = {False: plain, True: plain.replace(mic=MicOptions(name="binaural"))}
        return {
            needs_ears: self.resources if own == self.options else self.resources.under(own)
            for needs_ears, own in both.items()
        }

    def _render(
        self, index: int, draw: tuple[Script, int, str], resources: Resources
    ) -> list[Rendering]:
        script, seed, split = draw
        own, recipe = resources.of_split(split), self._turn(index)[0]
        with located(f"scenario {script.scenario}"):
            check_script(script, self.options.items, own.library.catalogue)
            return render(script, own, seed, self.scene_id(index), recipe.name, split)

    def first_draws(self, index: int, count: int) -> Iterator[list[Annotation]]:
        """The versions of each draw that fits, whether they can be heard or not."""
        for draw in islice(self._draws(index), count):
            with suppress(DoesNotFit):
                yield [version.annotation for version in self._render(index, draw, self.resources)]

    def scene(self, index: int) -> Scene:
        """The first draw that fits and can be heard; failing that, the last that fits."""
        misfits = (DoesNotFit, *(UNSUPPLIED if self.disjoint_splits else ()))
        fitting, problem = None, ScenescapeError("every draw of the recipe is ruled out")
        for draw in islice(self._draws(index), REDRAWS):
            script = draw[0]
            may_need_ears = script._turns_on_sides or bool(script._moved_cues)
            judged_in = self._as_written[may_need_ears] if script.quartet else self.resources
            try:
                renderings = self._render(index, draw, judged_in)
            except misfits as error:
                problem = error
                continue
            fitting = draw, renderings, judged_in
            if not script.quartet or is_audible([version.annotation for version in renderings]):
                break
        if fitting is None:
            raise problem
        draw, renderings, judged_in = fitting
        if judged_in is not self.resources:
            renderings = self._render(index, draw, self.resources)
        return scene_with_twins(as_asked(renderings, self.options), self.resources)
