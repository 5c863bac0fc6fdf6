"""Recipes, in YAML or Python, behind one interface."""

import inspect
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

from scenescape.common.editions import edition_of
from scenescape.common.errors import ScenescapeError, located, unknown
from scenescape.common.files import shipped
from scenescape.common.plugins import is_import_path, load_object, name_of
from scenescape.common.streams import Rng, digest, stream
from scenescape.options import SPATIAL
from scenescape.recipe.draw import draw_script
from scenescape.recipe.draw_quartet import named_labels
from scenescape.recipe.entries import KINDS, leaves
from scenescape.recipe.factors import Factors
from scenescape.recipe.loading import load_scenarios
from scenescape.recipe.paths import with_files_beside
from scenescape.recipe.plain_yaml import in_scenario
from scenescape.recipe.schema import Scenario, Slot
from scenescape.recipe.slots import REFERENCE, pool, strings
from scenescape.script.catalogue import NOTHING, SoundCatalogue
from scenescape.script.script import Script

GROUPS = ("all", "puzzles")
APART = (SPATIAL, "voices")
"""The built-in recipes that `all` leaves out."""
_FINGERPRINTED_DRAWS, _CUES_TO_SEE = 20, 10_000
DRAWERS = {
    "vary": "scenescape.recipe.draw_quartet:draw_quartet",
    "hidden": "scenescape.puzzles.hidden:draw_puzzle",
}
"""By a scenario's key, the function that draws a scenario with that key."""


class Recipe(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def scenarios(self) -> Collection[str]: ...

    @property
    def fingerprint(self) -> str: ...

    def draw(self, scenario: str, catalogue: SoundCatalogue, seed: int) -> Script: ...

    def examples(self, scenario: str, catalogue: SoundCatalogue, count: int) -> list[Script]:
        """Up to `count` scripts that are drawn from the scenario."""

    def blaming(self, scenario: str) -> AbstractContextManager[None]:
        """Puts the scenario's place in front of any error's message."""

    def vocabulary(self, scenario: str) -> Iterator[tuple[str, str]]:
        """Each phrasing and label that the scenario could use, after its kind.

        The kind is `text` for a line, `label` for a sound that a cue names outright, and `pool`
        for one of several that a cue may draw.
        """


def safe_name(text: str) -> str:
    return re.sub(r"[^\w-]+", "_", text).strip("_-")[:60] or "scene"


@dataclass(frozen=True)
class YamlRecipe:
    name: str
    lists: dict[str, Slot]
    scenarios: dict[str, Scenario]
    path: Path

    @classmethod
    def load(cls, path: Path) -> "YamlRecipe":
        file, lists, scenarios = load_scenarios(path)
        return cls(safe_name(file.name or path.stem), lists, scenarios, path)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of what the recipe says, so that comments and line ends do not count."""
        parts = [*self.lists.items(), *self.scenarios.items()]
        return digest(*((key, part.model_dump_json(exclude_defaults=True)) for key, part in parts))

    def draw(self, scenario: str, catalogue: SoundCatalogue, seed: int) -> Script:
        own = self.scenarios[scenario]
        draw = next(
            (load_object(x) for key, x in DRAWERS.items() if getattr(own, key)), draw_script
        )
        with self.blaming(scenario):
            return with_files_beside(draw(scenario, own, self.lists, catalogue, seed), self.path)

    def examples(self, scenario: str, catalogue: SoundCatalogue, count: int) -> list[Script]:
        return [self.draw(scenario, catalogue, seed) for seed in range(count)]

    def blaming(self, scenario: str) -> AbstractContextManager[None]:
        return in_scenario(self.path, scenario)

    def vocabulary(self, scenario: str) -> Iterator[tuple[str, str]]:
        own = self.scenarios[scenario]
        factors = Factors.of(own)
        for entry in leaves(own.cues):
            named = named_labels(entry, factors)
            yield from (("label", label) for label in named)
            for key in entry.keys() & {"sound", "bed"}:
                listed = {text for text in strings(entry[key]) if not REFERENCE.search(text)}
                yield from (("pool", label) for label in sorted(listed - {NOTHING, *named}))
            for key in entry.keys() & {*(own.cast or {}), "text"} - KINDS.keys():
                if not entry.keys() & {"spoken", "audio"}:
                    yield from (("text", text) for text in strings(entry[key]))
        for entry in own.life or ():
            yield from (("pool", label) for label in strings(entry["sound"]))
        for slot in own.slots.values():
            if slot.number:
                continue
            for value, _ in pool(slot, self.lists):
                if value.label:
                    yield "pool", value.label


@dataclass(frozen=True)
class FunctionRecipe:
    """A function from a NumPy random generator to a script. It picks its own scenario."""

    function: Callable[[Rng], Script]

    @property
    def name(self) -> str:
        return safe_name(name_of(self.function).rpartition(":")[2].rpartition(".")[2])

    @cached_property
    def scenarios(self) -> Collection[str]:
        """The scenarios that the function is seen to pick."""
        return sorted({script.scenario for script in self._first_draws})

    @cached_property
    def _first_draws(self) -> list[Script]:
        """The scripts that the function gives for its first 100 seeds, or fewer if they are
        long."""
        scripts = [self._call(seed) for seed in range(_FINGERPRINTED_DRAWS)]
        while len(scripts) < 100 and sum(len(own.cues) for own in scripts) < _CUES_TO_SEE:
            scripts.append(self._call(len(scripts)))
        return scripts

    def examples(self, scenario: str, catalogue: SoundCatalogue, count: int) -> list[Script]:
        return [own for own in self._first_draws if own.scenario == scenario][:count]

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the function's source and of its first scripts, so that its helpers count."""
        try:
            source = inspect.getsource(self.function)
        except (OSError, TypeError):
            source = ""
        scripts = self._first_draws[:_FINGERPRINTED_DRAWS]
        return digest(source, *(script.model_dump_json() for script in scripts))

    def draw(self, scenario: str, catalogue: SoundCatalogue, seed: int) -> Script:
        return self._call(seed)

    def _call(self, seed: int) -> Script:
        try:
            script = self.function(stream(seed, "recipe"))
        except Exception as error:
            where = inspect.trace()[1:2]
            line = f" ({where[0].filename}, line {where[0].lineno})" if where else ""
            raise ScenescapeError(
                f"the recipe {self.name} raised {type(error).__name__}{line}: {error}"
            ) from error
        if not isinstance(script, Script):
            raise ScenescapeError(f"the recipe {self.name} must return a Script, not {script!r}")
        return script

    def blaming(self, scenario: str) -> AbstractContextManager[None]:
        return located(f"recipe {self.name}, scenario {scenario}")

    def vocabulary(self, scenario: str) -> Iterator[tuple[str, str]]:
        return iter(())


def built_in(edition: Path | None = None) -> dict[str, Path]:
    """The file of each built-in recipe, by its name. Puzzles are named `puzzles/cafe` and so on."""
    folder = edition / "recipes" if edition else shipped("recipes")
    paths = [*sorted(folder.glob("*.yaml")), *sorted(folder.glob("puzzles/*.yaml"))]
    return {path.relative_to(folder).with_suffix("").as_posix(): path for path in paths}


def open_recipes(recipe: object) -> list[Recipe]:
    """Open what the option `recipe` names: one recipe, or for `all` and `puzzles` a list of
    them."""
    if callable(recipe):
        return [FunctionRecipe(recipe)]
    name, edition = edition_of(str(recipe)) if is_built_in(recipe) else (str(recipe), None)
    shipped_files = built_in(edition)
    if name in GROUPS:
        is_puzzle = name == "puzzles"
        keys = [key for key in shipped_files if ("/" in key) == is_puzzle and key not in APART]
        return [YamlRecipe.load(shipped_files[key]) for key in keys]
    path = shipped_files.get(name) or Path(name).expanduser()
    if path.is_file():
        return [YamlRecipe.load(path)]
    if path.suffix.lower() in (".yaml", ".yml") or ("/" in name and path.parent.name != "puzzles"):
        raise ScenescapeError(f"there is no recipe file {path}")
    if is_import_path(name):
        return [FunctionRecipe(load_object(name))]
    raise unknown("recipe", name, [*shipped_files, *GROUPS, *map(str, Path().glob("*.yaml"))])


def is_built_in(recipe: object) -> bool:
    if not isinstance(recipe, str):
        return False
    name, edition = edition_of(recipe)
    names = built_in(edition)
    return name in names or name == "all" or (name in GROUPS and not edition)


def is_asked_for(recipe: str, scenario: str, asked: Collection[str] | None) -> bool:
    """Whether a recipe's scenario is among the names that the user asked to build.

    If the user named none, every scenario is.
    """
    return asked is None or scenario in asked or f"{recipe}/{scenario}" in asked


def chosen_scenarios(recipes: list[Recipe], asked: Collection[str] | None) -> dict[str, list[str]]:
    """By recipe, the scenarios that the user asked to build. An unknown name is refused."""
    pairs = [(recipe.name, scenario) for recipe in recipes for scenario in recipe.scenarios]
    for name in asked or ():
        if not any(is_asked_for(*pair, [name]) for pair in pairs):
            known = (f"{recipe}/{own}" if "/" in name else own for recipe, own in pairs)
            raise unknown("scenario", name, known)
    return {
        recipe.name: [own for own in recipe.scenarios if is_asked_for(recipe.name, own, asked)]
        for recipe in recipes
    }
