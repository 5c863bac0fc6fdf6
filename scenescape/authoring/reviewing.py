"""Putting a recipe that a person wrote through the gate."""

from scenescape.authoring.gate import Gate, Rejected
from scenescape.authoring.report import ScenarioOutcome
from scenescape.recipe.recipes import YamlRecipe


def review(recipe: YamlRecipe, gate: Gate) -> list[ScenarioOutcome]:
    admitted, rejections = {}, {}
    for name in recipe.scenarios:
        try:
            admitted[name] = gate.admit(recipe, name)
        except Rejected as error:
            rejections[name] = error.rejection
    rejections |= gate.judge_all(admitted)
    return [
        ScenarioOutcome(
            name, name not in rejections, [rejections[name]] if name in rejections else []
        )
        for name in recipe.scenarios
    ]
