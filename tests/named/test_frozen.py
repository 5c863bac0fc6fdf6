"""The published benchmarks never change."""

import csv
import hashlib
import json
import shutil
import subprocess
import sys
import zipfile
from collections import Counter

import pytest
from helpers import ROOT, environment, serving, tree, write_clip
from scoring_helpers import body_of, completion

from scenescape.common.editions import FROZEN
from scenescape.common.streams import seed_of
from scenescape.named.definitions import definition_of, frozen_file
from scenescape.named.record import published_record
from scenescape.recipe.recipes import open_recipes
from scenescape.sounds.library import open_library

MANUAL = ROOT / "docs/benchmark.md"


def names_in(benchmark, suite):
    return [name for line_up in definition_of(benchmark).suites[suite].scenes for name in line_up]


def first_draws(benchmark, suite):
    definition = definition_of(benchmark)
    recipes = {own.name: own for own in open_recipes(definition.suites[suite].options["recipe"])}
    catalogue = open_library([definition.options["library"]]).catalogue
    for recipe, _, scenario in (name.partition("/") for name in names_in(benchmark, suite)):
        yield recipes[recipe].draw(scenario, catalogue, seed_of(seed_of("benchmark", 0), recipe, scenario, 0))  # fmt: skip


def test_the_files_of_the_edition_are_as_they_were_frozen():
    """The tables of reference scores may gain columns, so they are left out."""
    files = {name: own for name, own in tree(FROZEN / "v1").items() if name not in ("v1.csv", "v1-mini.csv")}  # fmt: skip
    assert hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16] == "e1742b5f795fcf91"


def test_todays_code_draws_the_scripts_of_v1():
    """v1 is too slow to build here. A change that fails this needs a revision that v1 can skip."""
    scripts = [x for suite in ("sounds", "voices", "space") for x in first_draws("v1", suite)]
    said = [[getattr(cue, "text", None) or getattr(cue, "label", None) for cue in x._every_cue] for x in scripts]  # fmt: skip
    assert hashlib.sha256(json.dumps(said).encode()).hexdigest()[:16] == "80045ff2e1975ee9"


def test_v1_has_every_scenario_of_its_edition_once():
    for suite, recipe in {"sounds": "all@v1", "voices": "voices@v1", "space": "spatial@v1"}.items():
        every = [f"{own.name}/{name}" for own in open_recipes(recipe) for name in own.scenarios]
        assert sorted(names_in("v1", suite)) == sorted(every)
    assert len(set(names_in("v1", "episodes"))) == len(names_in("v1", "episodes"))


@pytest.mark.parametrize("suite", ["sounds", "voices", "space", "episodes"])
def test_each_suite_of_v1_mini_is_balanced_over_the_tasks(suite):
    tasks = Counter(x.task for own in first_draws("v1-mini", suite) for x in own.quartet.questions)
    assert len(tasks) == 4 and len(set(tasks.values())) == 1


@pytest.mark.parametrize("benchmark", ["v1", "v1-mini"])
def test_the_manual_has_its_digest_and_the_references_have_its_quartets(benchmark):
    assert f"`{published_record(benchmark).digest}`" in MANUAL.read_text("utf-8")
    rows = csv.DictReader(frozen_file(benchmark, ".csv").read_text("utf-8-sig").splitlines())
    assert sorted((x["suite"], f"{x['recipe']}/{x['scenario']}") for x in rows) == sorted(
        (suite, name) for suite in definition_of(benchmark).suites for name in names_in(benchmark, suite)
    )  # fmt: skip


def edit_what_is_built_in(package):
    """Reword the recipes, rename the people and a sound, and give every label one more clip."""
    for path in (package / "data/recipes").rglob("*.yaml"):
        path.write_text(path.read_text("utf-8").replace(" the ", " that ").replace("Priya", "Pam"), "utf-8")  # fmt: skip
    labels = package / "sounds/labels.yaml"
    labels.write_text(labels.read_text("utf-8").replace("a dog", "a hound"), "utf-8")
    write_clip(package / "sounds/starter/added.wav")
    manifest = package / "data/assets_manifest.csv"
    kinds = {(x["label"], x["kind"]) for x in csv.DictReader(manifest.read_text("utf-8").splitlines())}  # fmt: skip
    with manifest.open("a", encoding="utf-8") as file:
        file.writelines(f"scenescape/sounds/starter/added.wav,{x},{kind}\n" for x, kind in sorted(kinds))  # fmt: skip


@pytest.mark.slow
def test_one_command_builds_and_scores_v1_mini_from_a_wheel_whose_recipes_were_edited(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site := tmp_path / "site")
    edit_what_is_built_in(site / "scenescape")
    kinds = Counter()

    def respond(request):
        kinds.update(part["type"] for part in body_of(request)["messages"][0]["content"])
        request.answer(200, completion("B"))

    with serving(respond) as url:
        model = ["model=openai", "model.name=mock", f"model.base_url={url}/v1", "model.concurrency=1"]  # fmt: skip
        command = [sys.executable, "-m", "scenescape.evaluate", "benchmark=v1-mini", *model]
        env = environment(PYTHONPATH=str(site), SCENESCAPE_CACHE=str(tmp_path / "cold"))
        result = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert f"with the published digest {published_record('v1-mini').digest}" in result.stdout, result  # fmt: skip
    scores = json.loads((tmp_path / "out/scores/v1-mini/mock/scores.json").read_text())
    assert (scores["n"], scores["accuracy"], scores["quartet_accuracy"]) == (320, 0.25, 0)
    assert kinds["input_audio"] == 320 + 3
    shutil.rmtree(tmp_path / "out")
