from collections import Counter, defaultdict

import numpy as np
import pytest
from helpers import HUM

import scenescape as ss
from scenescape.puzzles.fact_checks import check_facts
from scenescape.questions.fact_families import FAMILIES
from scenescape.recipe.entries import KINDS, head, leaves, phrasings
from scenescape.recipe.recipes import open_recipes
from scenescape.sounds.library import open_library
from scenescape.speech.text import spoken_form

RECIPES = {recipe.name: recipe for recipe in open_recipes("puzzles")}
CATALOGUE = open_library(["starter"]).catalogue


def test_there_are_eight_recipes():
    assert RECIPES.keys() == {
        "cafe",
        "street",
        "train",
        "home",
        "office",
        "park",
        "farm",
        "harbour",
    }


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_has_varied_scenarios_that_draw_fair_scripts(name):
    recipe = RECIPES[name]
    assert len(recipe.scenarios) >= 6
    sizes = {sum(key != "pa" for key in scenario.cast) for scenario in recipe.scenarios.values()}
    assert sizes == {1, 2}
    for title, scenario in recipe.scenarios.items():
        for entry in leaves(scenario.cues):
            if (key := head(entry, scenario.cast)) not in KINDS:
                texts = phrasings(entry, key)
                assert len(texts) >= 3 or texts[0].endswith("}"), texts
        for seed in range(10):
            script = recipe.draw(title, CATALOGUE, seed)
            check_facts(script, (), CATALOGUE)
            assert len(script.twins) == 1
            assert all(spoken_form(cue.text) for cue in script.cues if isinstance(cue, ss.Line))


def test_hidden_facts_are_drawn_evenly():
    counts = Counter()
    for seed in range(300):
        script = RECIPES["cafe"].draw("let_fate_decide", CATALOGUE, seed)
        came = next(cue.label for cue in script.cues if cue.id == "signal") or "nothing"
        counts[[option.sound for option in script.facts[0].options].index(came)] += 1
    assert counts.keys() == {0, 1, 2}
    assert min(counts.values()) > 75


@pytest.mark.slow
def test_all_families_tasks_and_edits_come_out(everything):
    tasks = defaultdict(set)
    for item in everything.items:
        tasks[item.recipe].add(item.task)
    assert all(len(tasks[name]) == 4 for name in RECIPES)
    assert {item.family for item in everything.items} == {*FAMILIES, "twin"}
    counts = everything.info["counts"]
    edits = {"swap_event", "remove_event", "move_event", "swap_bed", "change_entity"}
    assert counts["twins_by_edit"].keys() >= edits
    assert counts["facts_unsettled"] <= 2  # An inventory, where the one event was drawn as nothing.
    assert 4 <= counts["items"] / counts["scenes"] <= 6


@pytest.mark.slow
def test_each_pair_has_two_answers_and_one_edit(everything):
    pairs = defaultdict(list)
    for item in everything.items:
        pairs[item.pair_id].append(item)
    del pairs[None]
    assert len(pairs) >= 64
    for item, other in pairs.values():
        twin = everything.annotation(other.scene_id)
        assert (item.question, item.choices) == (other.question, other.choices)
        assert item.answer != other.answer
        changed = np.flatnonzero(everything.audio(item.scene_id) != everything.audio(twin.scene_id))
        assert twin.edit.start <= changed[0] <= changed[-1] < twin.edit.end


@pytest.mark.slow
def test_items_come_again_from_the_annotations_alone(everything):
    again = [
        item
        for scene in everything.annotations()
        if not scene.twin_of
        for item in ss.make_items(scene, [everything.annotation(name) for name in scene.twins])
    ]
    assert tuple(again) == everything.items


@pytest.mark.slow
def test_splits_keep_scenarios_twins_and_recordings_apart(tmp_path):
    options = {"tts": HUM, "splits": {"train": 0.7}, "workers": 1, "sample_rate": 8000}
    dataset = ss.build_dataset("puzzles/farm", tmp_path, n=21, **options)
    by_scenario, by_asset = defaultdict(set), defaultdict(set)
    for scene in dataset.annotations():
        by_scenario[scene.scenario].add(scene.split)
        for event in scene.events:
            if event.label in ("dog", "cow", "sheep", "horse", "rooster", "cat"):
                by_asset[event.asset].add(scene.split)
    assert Counter(map(frozenset, by_scenario.values())) == {
        frozenset({"train"}): 4,
        frozenset({"test"}): 3,
    }
    assert all(len(splits) == 1 for splits in by_asset.values())
    assert set().union(*by_asset.values()) == {"train", "test"}
    assert all(i.split == dataset.annotation(i.scene_id).split for i in dataset.items)
    assert "| train | 12 | 57% |" in (tmp_path / "README.md").read_text()


def test_whoever_speaks_first_is_no_likelier_to_be_followed_by_a_sound():
    """The choices of a `moment` name the speakers, so a lean would show without listening."""
    after_first = defaultdict(list)
    for recipe in RECIPES.values():
        for scenario in recipe.scenarios:
            if "topic1" not in {cue.id for cue in recipe.draw(scenario, CATALOGUE, 0).cues}:
                continue
            for seed in range(60):
                cues = {cue.id: cue for cue in recipe.draw(scenario, CATALOGUE, seed).cues}
                first = next(cue.speaker for cue in cues.values() if isinstance(cue, ss.Line))
                for sound in ("marker", "decoy"):
                    said = cues[cues[sound].during.replace("gap", "topic")]
                    after_first[sound].append(said.speaker == first)
    assert [np.mean(after_first[sound]) for sound in ("marker", "decoy")] == pytest.approx(
        [0.5] * 2, abs=0.09
    )
