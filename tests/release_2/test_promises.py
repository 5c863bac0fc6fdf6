"""What is particular to release 2. `tests/test_releases.py` opens its datasets."""

import inspect
import json
import re
import runpy
import shutil
from pathlib import Path

import numpy as np
import pydantic
import pytest
from helpers import succeed, tree
from releases import RELEASES, cold_cache, no_file_changes, stored_scenes  # noqa: F401

import scenescape as ss
from scenescape.build.preflight import plan_of
from scenescape.format.revisions import REVISIONS
from scenescape.options import Options
from scenescape.recipe.recipes import open_recipes
from scenescape.render.resources import Resources

FROZEN = RELEASES[2]
PUBLIC = json.loads((FROZEN / "public.json").read_text())
EXTRA_ITEMS = {"probes": True, "skills": True, "describe": True, "bass": True}
REWORDED = ("skill_order", "skill_longest", "skill_absent", "skill_overlap")


def unrevised(items):
    """The items whose families still ask as they did, less what has since grown: their ceilings,
    and the sounds that a description may name."""
    kept = [item for item in items if item.family not in REWORDED]
    kept = [x.model_copy(update={"among": ()}) if x.task == "description" else x for x in kept]
    return [x.model_copy(update={"ceilings": x.ceilings | {"subtitles": 1}}) for x in kept]


@pytest.mark.parametrize("name", PUBLIC["names"])
def test_its_public_names_keep_their_arguments(name):
    thing, promised = getattr(ss, name), PUBLIC["names"][name]
    assert name in ss.__all__
    if isinstance(thing, type) and issubclass(thing, pydantic.BaseModel):
        assert set(promised) <= set(thing.model_fields)
    elif promised:
        assert [own for own in inspect.signature(thing).parameters if own in promised] == promised


@pytest.mark.parametrize("command", PUBLIC["commands"])
def test_its_commands_keep_their_options(command):
    options = re.findall(r"(?m)^  ([\w.]+)=", succeed(command, "--help"))
    assert set(PUBLIC["commands"][command]) <= set(options)


@pytest.mark.parametrize(("recipe", "count"), [("all", 15), ("spatial", 5), ("puzzles", 8)])
def test_its_annotations_still_give_the_stored_items(recipe, count):
    files = (FROZEN / f"questions/{recipe}.{kind}.jsonl.gz" for kind in ("annotations", "items"))
    scenes = list(stored_scenes(*files))
    assert len(scenes) == count
    for scene, twins, items in scenes:
        assert unrevised(ss.make_items(scene, twins, **EXTRA_ITEMS)) == unrevised(items)


@pytest.mark.parametrize(
    ("name", "recipe", "options"),
    [
        ("lane", "recipe.yaml", {"n": 3, "mic": "binaural", "items": EXTRA_ITEMS}),
        (
            "kitchen",
            "puzzle.yaml",
            {
                "n": 2,
                "library": [FROZEN / "sounds.csv", "starter"],
                "sample_rate": 8000,
                "splits": {"train": 0.5},
                "items": {"skills": True},
            },
        ),
    ],
)
def test_its_recipes_still_draw_the_same_scenes(name, recipe, options):
    """In the revision of the renderer that it had, the samples are the same too."""
    stored = ss.load_dataset(FROZEN / "datasets" / name)
    resources = Resources.of(Options.parse(options)).as_of(REVISIONS[2])
    plan = plan_of(open_recipes(FROZEN / recipe), resources)
    scenes = [plan.scene(number) for number in range(options["n"])]
    versions = [version for scene in scenes for version in (scene, *scene.twins)]
    assert tuple(version.annotation.scene_id for version in versions) == stored.scene_ids
    items = [item for scene in scenes for item in scene.items]
    assert [(x.id, x.question, x.choices) for x in unrevised(items) if x.task != "description"] == [
        (x.id, x.question, x.choices) for x in unrevised(stored.items) if x.task != "description"
    ]
    for version in versions:
        assert np.abs(version.audio - stored.audio(version.annotation.scene_id)).max() <= 4 / 32768


def test_the_command_that_made_a_dataset_still_succeeds_and_keeps_its_scenes():
    copy = shutil.copytree(FROZEN / "datasets/lane", Path("copy"))
    extras = [f"items.{name}=true" for name in EXTRA_ITEMS]
    options = ("n=3", "mic=binaural", "audio_format=flac", "out=copy", *extras)
    succeed("generate", f"recipe={FROZEN / 'recipe.yaml'}", *options)
    for name in ("audio", "annotations"):
        assert tree(copy / name) == tree(FROZEN / "datasets/lane" / name)
    assert ss.load_dataset(copy).items == ss.load_dataset(FROZEN / "datasets/lane").items


def test_its_scores_can_be_compared_with_new_ones():
    succeed("evaluate", f"dataset={FROZEN / 'datasets/lane'}", "model=oracle", "out=new")
    succeed("compare", f"runs=[{FROZEN / 'scores/random'},new]", "names=[old,new]", "out=both")
    assert "100.0" in Path("both/comparison.md").read_text("utf-8")


def test_its_exported_lmms_eval_task_still_scores():
    task = runpy.run_path(str(FROZEN / "lmms_eval/utils.py"))
    document = json.loads((FROZEN / "lmms_eval/test.jsonl").read_text().splitlines()[0])
    assert task["process_results"](document, [document["letter"]])["accuracy"] == 1
    moved = document | {"audio_file": str(FROZEN / "datasets/lane/audio/lane_00000.flac")}
    assert task["doc_to_visual"](moved)[0]["array"].ndim == 1
