"""A run's plan: which recipe, scenario and split scene k has, and how it is made."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from scenescape.build.turns import Turns
from scenescape.common.errors import ScenescapeError, located
from scenescape.common.splits import divide, own_split
from scenescape.common.streams import seed_of
from scenescape.dataset.folder import read_annotation
from scenescape.design.design import Design
from scenescape.design.from_script import design_of
from scenescape.format.annotation import Annotation
from scenescape.options import ACOUSTIC_OPTIONS, MicOptions, Options
from scenescape.questions.quartets import is_audible
from scenescape.questions.script_checks import check_script
from scenescape.recipe.recipes import FunctionRecipe, Recipe, is_asked_for
from scenescape.recipe.slots import NoDeal
from scenescape.render.directions import may_need_two_ears
from scenescape.render.layout import DoesNotFit
from scenescape.render.rendering import Rendering, SceneKey, as_asked, render
from scenescape.render.resources import Resources
from scenescape.render.tracks import Space
from scenescape.scene import Scene, scene_with_twins
from scenescape.script.script import Script
from scenescape.sounds.library import RuledOut, TooHigh
from scenescape.speech.casting import TooFewVoices

REDRAWS = 8
"""How often a script is drawn that breaks its limit on length or overlap, or cannot be heard."""
UNSUPPLIED = (RuledOut, NoDeal, TooFewVoices)
"""A script needs sounds or voices that the options do not leave it."""
_MOST_CALLS = 1000


class Draw(NamedTuple):
    """One script that a scene might have."""

    script: Script
    design: Design
    key: SceneKey


class Rendered(NamedTuple):
    """The draw that a scene was given."""

    draw: Draw
    versions: list[Rendering]
    as_written: list[Annotation]
    """A quartet's annotations in the recipe's own room and levels, whatever the options."""


@dataclass(frozen=True)
class Plan:
    """All that is needed to make any scene of a run by its number, in any process."""

    resources: Resources
    recipes: list[Recipe]
    scenarios: dict[str, list[str]]
    """By recipe, the scenarios that were asked for and that the library can supply."""
    ruled_out: dict[str, str]
    """By `recipe/scenario`, why the library or the voices cannot supply a scenario."""
    voices: tuple[str, ...] = ()
    """The voices that the run is seen to use."""
    disjoint_splits: dict[str, str] = field(default_factory=dict)
    """With `splits.disjoint`, the split of each `recipe/scenario`."""
    tasks: Mapping[str, str] = field(default_factory=dict)
    """By `recipe/scenario`, the task of each quartet's first question."""
    sibling: Path | None = None
    """A corpus of the same sweep with the same scenes, which shows the draws that can be heard."""
    line_ups: Sequence[Sequence[str]] = ()
    """For a benchmark, each scene's `recipe/scenario`, or an episode's several. A scenario is then
    drawn alike wherever it comes."""

    @property
    def options(self) -> Options:
        return self.resources.options

    def scene_id(self, index: int) -> str:
        """The id of the scene with this number."""
        return f"{self._turn(index)[0].name}_{index:05d}"

    @cached_property
    def _splits(self) -> dict[str, str]:
        """The split of each `recipe/scenario` that the plan knows of."""
        splits = self.options.splits
        return self.disjoint_splits or {
            f"{recipe}/{scenario}": split
            for recipe, names in self.scenarios.items()
            for scenario, split in divide(names, splits.shares, (splits.seed, recipe)).items()
        }

    def split_of(self, recipe: Recipe, scenario: str) -> str:
        """The split that all scenes of a scenario go to.

        Unless splits are to be disjoint, it follows from the names and `splits.seed` alone.
        """
        shares, key = self.options.splits.shares, (self.options.splits.seed, recipe.name)
        return self._splits.get(f"{recipe.name}/{scenario}") or own_split(scenario, shares, key)

    def lent_scenarios(self) -> dict[str, str]:
        """The scenarios that are lent to a split which would be empty, each with that split.

        They may leave it as the recipe grows.
        """
        if self.disjoint_splits:
            return {}
        splits, lent = self.options.splits, {}
        for recipe in self.recipes:
            for scenario in self.scenarios[recipe.name]:
                split = self.split_of(recipe, scenario)
                if split != own_split(scenario, splits.shares, (splits.seed, recipe.name)):
                    lent[f"{recipe.name}/{scenario}"] = split
        return lent

    @cached_property
    def _turns(self) -> Turns:
        """With `scenario=`, each that is named comes once before any comes again."""
        return Turns(self.options.seed, self.scenarios, self.tasks, bool(self.options.scenario))

    def _recipe(self, name: str) -> Recipe:
        return next(recipe for recipe in self.recipes if recipe.name == name)

    def _line_up(self, index: int) -> list[tuple[Recipe, str]]:
        """The recipes and scenarios that a benchmark gives the scene with this number."""
        names = (name.partition("/") for name in self.line_ups[index])
        return [(self._recipe(recipe), scenario) for recipe, _, scenario in names]

    def _turn(self, index: int) -> tuple[Recipe, str]:
        """The recipe and the scenario of the scene with this number."""
        if self.line_ups:
            return self._line_up(index)[0]
        name, scenario = self._turns.at(index)
        return self._recipe(name), scenario

    def _draws(self, index: int) -> Iterator[Draw]:
        """The scripts that a scene might have, in the order in which they are tried."""
        recipe, scenario = self._turn(index)
        key = scenario if self.line_ups else index
        return self._draws_of(recipe, scenario, self.scene_id(index), key)

    def _draws_of(
        self, recipe: Recipe, scenario: str, scene_id: str, name: object
    ) -> Iterator[Draw]:
        """Scripts from one scenario. `name` keys their seeds.

        A function picks its own scenario, so its draws are passed over if they are ruled out, not
        asked for, or in another split than the first.
        """
        catalogue = self.resources.of_split(self.split_of(recipe, scenario)).library.catalogue
        first_split = None
        for attempt in range(_MOST_CALLS):
            seed = seed_of(self.options.seed, recipe.name, name, attempt)
            script = recipe.draw(scenario, catalogue, seed)
            is_wanted = is_asked_for(recipe.name, script.scenario, self.options.scenario)
            if is_wanted and f"{recipe.name}/{script.scenario}" not in self.ruled_out:
                split = self.split_of(recipe, script.scenario)
                if split == (first_split := first_split or split):
                    key = SceneKey(scene_id, recipe.name, split, seed)
                    yield Draw(script, design_of(script, seed, self.options.twins), key)

    def split_at(self, index: int) -> str:
        """The split of the scene with this number."""
        recipe, scenario = self._turn(index)
        if isinstance(recipe, FunctionRecipe):
            return next(self._draws(index)).key.split
        return self.split_of(recipe, scenario)

    @cached_property
    def _as_written(self) -> dict[bool, Resources]:
        """The resources with the recipe's own room and levels in place of the options', for one
        ear and for two.

        Audibility is judged in these, so that scene k is the same under every acoustic option.
        """
        defaults = {name: getattr(Options(), name) for name in ACOUSTIC_OPTIONS}
        plain = self.options.replace(**defaults)
        both = {False: plain, True: plain.replace(mic=MicOptions(name="binaural"))}
        return {
            needs_ears: self.resources if own == self.options else self.resources.under(own)
            for needs_ears, own in both.items()
        }

    def _render(
        self, draw: Draw, resources: Resources, earlier: Space | None = None
    ) -> list[Rendering]:
        """Check a draw, and render all its versions."""
        own = resources.of_split(draw.key.split)
        with located(f"scenario {draw.script.scenario}"):
            check_script(draw.script, self.options.items, own.library.catalogue)
            return render(draw.design, own, draw.key, earlier)

    def first_draws(self, index: int, count: int) -> Iterator[list[Annotation]]:
        """The annotations of each of a scene's first draws that fits, audible or not."""
        for draw in islice(self._draws(index), count):
            with suppress(DoesNotFit):
                yield [version.annotation for version in self._render(draw, self.resources)]

    def _siblings_draw(self, index: int) -> Draw | None:
        """In a sweep, which of a scene's draws an earlier corpus chose, so that this one need
        not try them again.

        None if no corpus has chosen yet.
        """
        if self.sibling is None:
            return None
        try:
            scene = read_annotation(self.sibling, self.scene_id(index))
        except ScenescapeError:
            return None
        draws = islice(self._draws(index), REDRAWS if scene.quartet else 0)
        return next((draw for draw in draws if draw.key.seed == scene.seed), None)

    def _first_audible(self, draws: Iterable[Draw]) -> Rendered:
        """Render the first draw that fits and can be heard; failing that, the last that fits."""
        misfits = (DoesNotFit, TooHigh, *(UNSUPPLIED if self.disjoint_splits else ()))
        fitting, problem = None, ScenescapeError("every draw of the recipe is ruled out")
        for draw in islice(draws, REDRAWS):
            is_judged = draw.script.quartet is not None
            as_written = self._as_written[may_need_two_ears(draw.design)]
            judged_in = as_written if is_judged else self.resources
            try:
                renderings = self._render(draw, judged_in)
            except misfits as error:
                problem = error
                continue
            fitting = draw, renderings, judged_in
            if not is_judged or is_audible([version.annotation for version in renderings]):
                break
        if fitting is None:
            raise problem
        draw, renderings, judged_in = fitting
        judged = [version.annotation for version in renderings]
        if judged_in is not self.resources:
            renderings = self._render(draw, self.resources, earlier=renderings[0].mix.space)
        return Rendered(draw, renderings, judged)

    def scene(self, index: int) -> Scene:
        """Make the scene with this number, with its twins."""
        if known := self._siblings_draw(index):
            renderings = self._render(known, self.resources)
        else:
            renderings = self._first_audible(self._draws(index)).versions
        return scene_with_twins(as_asked(renderings, self.options), self.resources)
