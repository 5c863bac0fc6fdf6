"""From a recipe file to scenarios that stand alone."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from scenescape.common.errors import ScenescapeError, hint
from scenescape.common.files import shipped
from scenescape.recipe.checking import check_scenario
from scenescape.recipe.entries import leaves
from scenescape.recipe.expansion import Expansion
from scenescape.recipe.plain_yaml import in_scenario, load_mapping
from scenescape.recipe.schema import RecipeFile, Scenario, Setting, Shared, Slot


def _with_includes(file: Shared, path: Path, chain: tuple[Path, ...] = ()) -> Shared:
    lists: dict[str, Slot] = {}
    pieces: dict[str, dict[str, Any]] = {}
    built_in = {found.stem: found for found in (shipped("recipes") / "shared").glob("*.yaml")}
    for name in dict.fromkeys(file.include):
        target = (built_in.get(name) or path.parent / name.replace("\\", "/")).resolve()
        if not target.is_file():
            raise ScenescapeError(
                f"{path}: there is no {name!r} to include. {hint(name, built_in)}"
            )
        if target in (*chain, path) or len(chain) > 4:
            raise ScenescapeError(f"{path}: including {name!r} goes in a circle, or over 5 deep")
        shared = Shared.parse(load_mapping(target), str(target))
        shared = _with_includes(shared, target, (*chain, path))
        lists, pieces = lists | shared.lists, pieces | shared.pieces
    return Shared(lists=lists | file.lists, pieces=pieces | file.pieces)


def _joined(parts: list[Mapping[str, Any]], what: str) -> dict[str, Any]:
    joined: dict[str, Any] = {}
    for part in parts:
        if twice := joined.keys() & part.keys():
            raise ScenescapeError(f"the {what} {min(twice)!r} is declared twice")
        joined |= part
    return joined


def _standalone(raw: dict[str, Any], file: RecipeFile, shared: Shared) -> Scenario:
    """A scenario that needs nothing from outside itself.

    Its `use` and `repeat` entries are written out, and it has its recipe's room, cast, slots, beds
    and other defaults.
    """
    expansion = Expansion(shared.pieces)
    own = Scenario.parse(expansion.expand(raw))
    parts = [own, *expansion.parts]
    setting = {key: getattr(file, key) for key in Setting.model_fields if key not in raw}
    has_bed = any("bed" in entry for entry in leaves(own.cues))
    return own.replace(
        **setting | {"timing": file.timing | own.timing},
        slots=_joined([file.slots | own.slots, *(part.slots for part in parts[1:])], "slot"),
        hidden=_joined([part.hidden for part in parts], "hidden fact"),
        cues=own.cues if has_bed else file.beds + own.cues,
        facts=[fact for part in parts for fact in part.facts] + file.facts,
    )


def load_scenarios(path: Path) -> tuple[RecipeFile, dict[str, Slot], dict[str, Scenario]]:
    """Read a recipe file. Returns it, its named lists, and its checked scenarios by name."""
    file = RecipeFile.parse(load_mapping(path), str(path))
    shared = _with_includes(file, path.resolve())
    scenarios = {}
    for name, raw in file.scenarios.items():
        with in_scenario(path, name):
            scenarios[name] = _standalone(raw, file, shared)
            check_scenario(scenarios[name], shared.lists)
    return file, shared.lists, scenarios
