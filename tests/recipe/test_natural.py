"""The built-in quartet recipes. A run tries each scenario only once, so these try them at length."""

import re
from collections import Counter

import pytest
from helpers import HUM

import scenescape as ss
from scenescape.build.preflight import _check_phrasing, make_plan
from scenescape.options import ItemOptions, Options
from scenescape.questions.quartets import evidence_of
from scenescape.questions.script_checks import check_script
from scenescape.recipe.recipes import built_in, open_recipes
from scenescape.render.wording import readings_of, tidied
from scenescape.sounds.library import open_library
from scenescape.speech.text import read

RECIPES = {
    recipe.name: recipe for name in ("all", "spatial", "voices") for recipe in open_recipes(name)
}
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


def first_draws(recipes):
    return [script for recipe in recipes for script in draws(recipe, [0])]


def deciding_labels(script):
    varied = (cue for cue in script._every_cue if cue.id in script.quartet.varied_ids)
    return frozenset(cue.label for cue in varied if not isinstance(cue, ss.Line))


def test_no_mechanic_and_no_pair_of_sounds_is_overused():
    scripts = first_draws(open_recipes("all"))
    mechanics = Counter(script.quartet.mechanic for script in scripts)
    pairs = Counter(filter(None, map(deciding_labels, scripts)))
    assert len(scripts) >= 160
    assert max(mechanics.values()) <= 0.12 * len(scripts)
    assert max(pairs.values()) <= len(scripts) / 20
    assert min(mechanics[name] for name in ("behind_the_talk", "two_steps", "change_of_plan", "order", "stops")) >= 4  # fmt: skip


def test_a_label_with_one_deciding_recording_decides_in_few_scenarios():
    clips = open_library(["starter"]).clips
    lone = {label for (_, label), own in clips.items() if sum(c.decides and bool(c.file) for c in own) == 1}  # fmt: skip
    uses = Counter(x for script in first_draws(RECIPES.values()) for x in deciding_labels(script))
    assert 0 < max(uses[label] for label in lone) <= 5


def test_every_built_in_room_can_be_swept_down_to_a_third_of_a_second():
    for script in (script for recipe in RECIPES.values() for script in draws(recipe, range(2))):
        assert script.room is None or script.room.replace(rt60=0.3).rt60 == 0.3


def test_the_voices_recipe_is_wide_enough():
    scripts = first_draws([RECIPES["voices"]])
    layers = [{factor.layer for factor in script.quartet.factors} for script in scripts]
    assert len(scripts) >= 60 and all("voice" in own for own in layers)
    assert len({script.quartet.mechanic for script in scripts}) >= 10
    assert sum(script.scenario.startswith("assistant_") for script in scripts) >= 15
    assert sum("speech" not in own for own in layers) >= 10


def test_the_first_ten_cafe_scenes_hold_all_four_tasks_and_a_voice_factor(quartets):
    first = [item for item in quartets.items if item.scene_id < "cafe_00010"]
    assert {item.task for item in first} == TASKS
    assert any("voice" in item.requires for item in first)


def test_any_sixteen_scenes_of_all_hold_the_four_tasks_evenly():
    plan = make_plan(Options.parse({"recipe": "all", "tts": HUM, "seed": 3}))
    tasks = [plan.tasks["/".join(plan._turns.at(index))] for index in range(400)]
    for start in range(len(tasks) - 16):
        assert Counter(tasks[start : start + 16]) == dict.fromkeys(TASKS, 4)


def test_named_scenarios_all_come_before_any_comes_again():
    names = [f"cafe/{name}" for name in RECIPES["cafe"].scenarios][:5] + ["home/first_visit"]
    plan = make_plan(Options.parse({"recipe": "all", "tts": HUM, "scenario": names}))
    assert {"/".join(plan._turns.at(index)) for index in range(6)} == set(names)


def test_the_card_says_what_a_reviewer_asks(quartets):
    card = (quartets.path / "README.md").read_text("utf-8")
    scenes = list(quartets.annotations())
    events = sum(len(scene.events) for scene in scenes)
    assert "16 scenarios, 3 voices" in card
    assert f"Of the {events} events in all versions" in card
    assert all(f"| {scene.variation.mechanic} |" in card for scene in scenes)
    assert all(f"| {event.label} |" in card for scene in scenes for event in scene.events)
    deciding = {(s.label, s.asset) for scene in scenes for s in evidence_of(scene) if s.layer != "speech" and not s.synthetic}  # fmt: skip
    for label, count in Counter(label for label, _ in deciding).items():
        assert re.search(rf"\| {label} \| \d+ \| {count} \|", card)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["all", "voices"])
def test_every_scenario_renders_within_half_a_minute_and_can_be_heard(tmp_path, name):
    names = [f"{own.name}/{scenario}" for own in open_recipes(name) for scenario in own.scenarios]
    dataset = ss.build_dataset(name, tmp_path, scenario=names, n=len(names), tts=HUM, workers=1)
    originals = [scene for scene in dataset.annotations() if not scene.twin_of]
    assert {f"{scene.recipe}/{scene.scenario}" for scene in originals} == set(names)
    assert max(scene.duration_s for scene in originals) <= 30
    assert dataset.info["counts"]["items_dropped_inaudible"] < 0.03 * len(dataset.items)


def test_every_built_in_phrasing_can_be_read_aloud():
    """A run checks this only for a user's recipe."""
    recipes = [own for name in built_in() for own in open_recipes(name)]
    phrasings = {x for own in recipes for name in own.scenarios for kind, x in own.vocabulary(name) if kind == "text"}  # fmt: skip
    assert len(phrasings) > 2000
    for text in phrasings:
        _check_phrasing(text, {"en"})
