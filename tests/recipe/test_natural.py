"""The built-in quartet recipes. A run tries each scenario only once, so these try them at length."""

from collections import Counter

import pytest
from helpers import HUM

import scenescape as ss
from scenescape.options import ItemOptions
from scenescape.questions.script_checks import check_script
from scenescape.recipe.recipes import open_recipes
from scenescape.render.wording import readings_of, tidied
from scenescape.sounds.library import open_library
from scenescape.speech.text import read

RECIPES = {recipe.name: recipe for recipe in open_recipes("all")}
CATALOGUE = open_library(["starter"]).catalogue
TASKS = {"contextual_qa", "entity", "role", "counterfactual"}


def draws(recipe, seeds):
    return [recipe.draw(name, CATALOGUE, seed) for name in recipe.scenarios for seed in seeds]


@pytest.mark.parametrize("name", RECIPES)
def test_every_draw_is_a_quartet_whose_lines_are_read_without_doubt(name):
    scripts = draws(RECIPES[name], range(6))
    for script in scripts:
        check_script(script, ItemOptions(), CATALOGUE)
        for line in (cue for cue in script._every_cue if isinstance(cue, ss.Line)):
            assert read(tidied(line.text), "en", readings_of(line))[1] == (), line.text
    assert {q.task for script in scripts for q in script.quartet.questions} == TASKS


def test_no_mechanic_and_no_pair_of_sounds_is_overused():
    scripts = [script for recipe in RECIPES.values() for script in draws(recipe, [0])]
    mechanics = Counter(script.quartet.mechanic for script in scripts)
    pairs = Counter(
        frozenset(
            cue.label
            for cue in script._every_cue
            if cue.id in script.quartet.varied_ids and not isinstance(cue, ss.Line)
        )
        for script in scripts
    )
    assert len(RECIPES) >= 12
    assert len(scripts) >= 150
    assert len(mechanics) >= 12
    assert max(mechanics.values()) <= len(scripts) / 5
    assert max(pairs.values()) <= len(scripts) / 20


def test_the_first_ten_cafe_scenes_hold_all_four_tasks(quartets):
    assert {item.task for item in quartets.items if item.scene_id < "cafe_00010"} == TASKS


def test_the_card_says_what_a_reviewer_asks(quartets):
    card = (quartets.path / "README.md").read_text("utf-8")
    scenes = list(quartets.annotations())
    events = sum(len(scene.events) for scene in scenes)
    assert "16 scenarios, 3 voices" in card
    assert f"Of the {events} events in all versions" in card
    assert all(f"| {scene.variation.mechanic} |" in card for scene in scenes)
    assert all(f"| {event.label} |" in card for scene in scenes for event in scene.events)


@pytest.mark.slow
def test_every_scenario_renders_within_half_a_minute_and_can_be_heard(tmp_path):
    rounds = max(len(recipe.scenarios) for recipe in RECIPES.values())
    dataset = ss.build_dataset("all", tmp_path, n=rounds * len(RECIPES), tts=HUM, workers=1)
    originals = [scene for scene in dataset.annotations() if not scene.twin_of]
    assert len({(s.recipe, s.scenario) for s in originals}) == sum(
        len(recipe.scenarios) for recipe in RECIPES.values()
    )
    assert max(scene.duration_s for scene in originals) <= 30
    assert dataset.info["counts"]["items_dropped_inaudible"] < 0.03 * len(dataset.items)
