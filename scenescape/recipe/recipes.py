"""Recipes, in YAML or Python, behind one interface."""

import inspect
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

from scenescape.common.errors import ScenescapeError, located, unknown
from scenescape.common.files import shipped
from scenescape.common.plugins import is_import_path, load_object, name_of
from scenescape.common.streams import Rng, digest, stream
from scenescape.recipe.draw import draw_script
from scenescape.recipe.entries import KINDS, head, leaves
from scenescape.recipe.loading import load_scenarios
from scenescape.recipe.schema import Scenario, Slot
from scenescape.recipe.slots import REFERENCE, pool, strings
from scenescape.script.catalogue import NOTHING, SoundCatalogue
from scenescape.script.script import Script


class Recipe(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def scenarios(self) -> Collection[str]: ...

    @property
    def fingerprint(self) -> str: ...

    def draw(self, scenario: str, catalogue: SoundCatalogue, seed: int) -> Script: ...

    def vocabulary(self, scenario: str) -> Iterator[tuple[str, str]]:
        """All that the scenario could use: `("text", …)`, `("label", …)` or `("pool", label)`."""


def safe_name(text: str) -> str:
    return re.sub(r"[^\w-]+", "_", text).strip("_-")[:60] or "scene"


@dataclass(frozen=True)
class YamlRecipe:
    name: str
    lists: dict[str, Slot]
    scenarios: dict[str, Scenario]

    @classmethod
    def load(cls, path: Path) -> "YamlRecipe":
        file, lists, scenarios = load_scenarios(path)
        return cls(safe_name(file.name or path.stem), lists, scenarios)

    @cached_property
    def fingerprint(self) -> str:
        """Of what it says, so that comments and line ends do not count."""
        parts = [*self.lists.items(), *self.scenarios.items()]
        return digest(*((key, part.model_dump_json(exclude_defaults=True)) for key, part in parts))

    def draw(self, scenario: str, catalogue: SoundCatalogue, seed: int) -> Script:
        with located(f"recipe {self.name}, scenario {scenario}"):
            return draw_script(scenario, self.scenarios[scenario], self.lists, catalogue, seed)

    def vocabulary(self, scenario: str) -> Iterator[tuple[str, str]]:
        own = self.scenarios[scenario]
        for entry in leaves(own.cues):
            key = head(entry, own.cast or {})
            if key == "pause":
                continue
            for text in strings(entry[key]):
                if key not in KINDS:
                    yield "text", REFERENCE.sub("slot", text)
                elif not REFERENCE.search(text) and text != NOTHING:
                    yield "label" if isinstance(entry[key], str) else "pool", text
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
        """Those that it is seen to pick."""
        return sorted({self._call(seed).scenario for seed in range(100)})

    @cached_property
    def fingerprint(self) -> str:
        """Of its first scripts as well as its source, so that its helpers count too."""
        try:
            source = inspect.getsource(self.function)
        except (OSError, TypeError):
            source = ""
        return digest(source, *(self._call(seed).model_dump_json() for seed in range(20)))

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

    def vocabulary(self, scenario: str) -> Iterator[tuple[str, str]]:
        return iter(())


def built_in() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped("recipes").glob("*.yaml"))}


def open_recipes(recipe: object) -> list[Recipe]:
    """What `recipe=` names: one recipe, or for `all` each built-in one."""
    if callable(recipe):
        return [FunctionRecipe(recipe)]
    name, shipped_files = str(recipe), built_in()
    if name == "all":
        return [YamlRecipe.load(path) for path in shipped_files.values()]
    path = shipped_files.get(name) or Path(name).expanduser()
    if path.is_file():
        return [YamlRecipe.load(path)]
    if path.suffix.lower() in (".yaml", ".yml") or "/" in name:
        raise ScenescapeError(f"there is no recipe file {path}")
    if is_import_path(name):
        return [FunctionRecipe(load_object(name))]
    raise unknown("recipe", name, [*shipped_files, "all", *map(str, Path().glob("*.yaml"))])
