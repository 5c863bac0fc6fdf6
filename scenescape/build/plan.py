"""A run's plan: which recipe, scenario and split scene k has, and how it is made."""

from dataclasses import dataclass
from functools import cached_property

from scenescape.common.errors import located
from scenescape.common.splits import divide, own_split
from scenescape.common.streams import seed_of, shuffled, stream
from scenescape.options import Options
from scenescape.questions.derive import custom_families
from scenescape.questions.fact_checks import check_facts
from scenescape.recipe.recipes import Recipe
from scenescape.render.rendering import render
from scenescape.render.resources import Resources
from scenescape.render.timeline import DoesNotFit
from scenescape.scene import Scene, scene_with_twins
from scenescape.script.script import Script

REDRAWS = 8
"""A script that breaks its limit on length or overlap is drawn again, this many times at most."""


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

    @cached_property
    def resources(self) -> Resources:
        return Resources(self.options)

    def __getstate__(self) -> dict[str, object]:
        """Workers open their own library and engine."""
        return {key: value for key, value in vars(self).items() if key != "resources"}

    def scene_id(self, index: int) -> str:
        return f"{self.recipes[index % len(self.recipes)].name}_{index:05d}"

    def split_of(self, recipe: Recipe, scenario: str) -> str:
        """Whole scenarios go to a split, by their names and `splits.seed` alone."""
        shares, key = self.options.splits.shares, (self.options.splits.seed, recipe.name)
        divided = divide(self.scenarios[recipe.name], shares, key)
        return divided.get(scenario) or own_split(scenario, shares, key)

    def lent_scenarios(self) -> dict[str, str]:
        """Those that fill a split which would be empty, and may leave it as the recipe grows."""
        splits, lent = self.options.splits, {}
        for recipe in self.recipes:
            for scenario in self.scenarios[recipe.name]:
                split = self.split_of(recipe, scenario)
                if split != own_split(scenario, splits.shares, (splits.seed, recipe.name)):
                    lent[f"{recipe.name}/{scenario}"] = split
        return lent

    def script(self, index: int, attempt: int = 0) -> tuple[Recipe, Script, int]:
        """Scenarios come in shuffled rounds, so a small dataset has each of them."""
        turn, which = divmod(index, len(self.recipes))
        recipe = self.recipes[which]
        names = self.scenarios[recipe.name]
        lap, place = divmod(turn, len(names))
        scenario = shuffled(stream(self.options.seed, "round", recipe.name, lap), names)[place]
        seed = seed_of(self.options.seed, recipe.name, index, attempt)
        return recipe, recipe.draw(scenario, self.resources.library.catalogue, seed), seed

    def scene(self, index: int) -> Scene:
        attempt = 0
        while True:
            recipe, script, seed = self.script(index, attempt)
            split = self.split_of(recipe, script.scenario)
            try:
                with located(f"scenario {script.scenario}"):
                    check_facts(script, custom_families(self.options.items))
                    renderings = render(
                        script, self.resources, seed, self.scene_id(index), recipe.name, split
                    )
                return scene_with_twins(renderings, self.resources)
            except DoesNotFit:
                if (attempt := attempt + 1) == REDRAWS:
                    raise
