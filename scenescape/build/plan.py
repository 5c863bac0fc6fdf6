"""A run's plan: which recipe, scenario and split scene k has, and how it is made."""

from dataclasses import dataclass
from functools import cached_property

from scenescape.common.errors import located
from scenescape.common.splits import divide, own_split
from scenescape.common.streams import seed_of, shuffled, stream
from scenescape.options import Options
from scenescape.questions.quartets import is_audible
from scenescape.questions.script_checks import check_script
from scenescape.recipe.recipes import Recipe
from scenescape.render.layout import DoesNotFit
from scenescape.render.rendering import as_asked, render
from scenescape.render.resources import Resources
from scenescape.scene import Scene, scene_with_twins
from scenescape.script.script import Script

REDRAWS = 8
"""How often a script is drawn that breaks its limit on length or overlap, or cannot be heard."""
_ACOUSTIC = ("room", "mic", "levels", "layers", "overlap")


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
        return {
            key: value
            for key, value in vars(self).items()
            if key not in ("resources", "_as_written")
        }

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

    @cached_property
    def _as_written(self) -> Resources:
        """With the recipe's own room, microphone and levels. Audibility is judged in these, so that
        scene k is the same scene under every value of those options."""
        options = self.options.replace(**{name: getattr(Options(), name) for name in _ACOUSTIC})
        return self.resources if options == self.options else self.resources.under(options)

    def scene(self, index: int) -> Scene:
        """The first draw that fits and can be heard; failing that, the last that fits."""
        fitting = None
        for attempt in range(REDRAWS):
            recipe, script, seed = self.script(index, attempt)
            names = (
                seed,
                self.scene_id(index),
                recipe.name,
                self.split_of(recipe, script.scenario),
            )
            judged_in = self._as_written if script.quartet else self.resources
            try:
                with located(f"scenario {script.scenario}"):
                    check_script(script, self.options.items, self.resources.library.catalogue)
                    renderings = render(script, judged_in, *names)
            except DoesNotFit:
                if attempt == REDRAWS - 1 and not fitting:
                    raise
                continue
            fitting = script, names, renderings, judged_in
            if not script.quartet or is_audible([version.annotation for version in renderings]):
                break
        assert fitting is not None
        script, names, renderings, judged_in = fitting
        if judged_in is not self.resources:
            with located(f"scenario {script.scenario}"):
                renderings = render(script, self.resources, *names)
        return scene_with_twins(as_asked(renderings, self.options), self.resources)
