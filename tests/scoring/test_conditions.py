"""What a model is given, and where its scores go."""

import json

import pandas as pd
import plugins
import pytest
from helpers import HUM, call, refusal, render, succeed
from scoring_helpers import evaluate, predict

import scenescape as ss
from scenescape.scoring.intervals import share_interval


@pytest.mark.parametrize("given", ["transcript", "timeline"])
def test_a_text_condition_gives_the_truth_and_no_audio(quartets, tmp_path, given):
    plugins.ASKED.clear()
    scores = evaluate(quartets, tmp_path, "model=plugins:listen", "limit=1", f"input={given}")
    ((prompt, audio),), scene = plugins.ASKED, quartets.annotation("cafe_00000")
    assert audio is None and scores["settings"]["input"] == given
    assert all(line.text in prompt for line in scene.speech)
    assert (f"background: {scene.beds[0].description}" in prompt) == (given == "timeline")


def test_the_prompts_are_options_and_are_saved(cafe, tmp_path):
    plugins.ASKED.clear()
    template = r"prompt=Listen. {question}\n{choices}\nOne letter, please."
    scores = evaluate(cafe, tmp_path, "model=plugins:listen", "limit=1", template, "model.system=Be brief.")  # fmt: skip
    prompt = plugins.ASKED[0][0]
    assert prompt.startswith(f"Be brief.\n\nListen. {cafe.items[0].question}\nA. ")
    assert scores["settings"]["prompt"].endswith("\nOne letter, please.")
    assert scores["settings"]["model"]["system"] == "Be brief."
    assert "{choices}" in refusal(call("evaluate", f"dataset={cafe.path}", "model=random", "prompt=Well?"))  # fmt: skip


def test_a_function_can_take_batches(cafe, tmp_path):
    plugins.ASKED.clear()
    evaluate(cafe, tmp_path, "model=plugins:listen_to_several", "limit=5", "model.batch_size=3")
    assert [(len(prompts), len(audios)) for prompts, audios in plugins.ASKED] == [(3, 3), (2, 2)]


def test_evidence_past_thirty_seconds_is_warned_of(tmp_path):
    late = render(ss.Sound(label="dog", at_s=31), options={"items": {"families": [plugins.last_sound]}})  # fmt: skip
    dataset = ss.save_dataset([late], tmp_path / "d")
    result = call(
        "evaluate", f"dataset={dataset.path}", "model=plugins:listen", f"out={tmp_path}/s"
    )
    assert "evidence past 30 s" in result.stderr


@pytest.mark.parametrize("shape", ["array.json", "object.json", "table.csv"])
def test_predictions_come_in_several_shapes(quartets, tmp_path, shape):
    rows = [{"id": item.id, "prediction": item.answer} for item in quartets.items]
    texts = {
        "array.json": json.dumps(rows, indent=1),
        "object.json": json.dumps({row["id"]: row["prediction"] for row in rows}),
        "table.csv": pd.DataFrame(rows).to_csv(sep=";", index=False),
    }
    (path := tmp_path / shape).write_text(texts[shape], encoding="utf-8-sig")
    assert evaluate(quartets, tmp_path / "out", f"predictions={path}")["quartet_accuracy"] == 1
    path.write_text("")
    assert shape in refusal(call("evaluate", f"dataset={quartets.path}", f"predictions={path}"))


def test_files_of_one_name_get_a_default_folder_each(cafe, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("a", "b", "a"):
        (tmp_path / folder).mkdir(exist_ok=True)
        given = predict(tmp_path / folder / "predictions.jsonl", [(cafe.items[0].id, folder)])
        succeed("evaluate", f"dataset={cafe.path}", given)
    tables = sorted(tmp_path.glob("out/scores/*/*/results.csv"))
    assert [pd.read_csv(table).prediction[0] for table in tables] == ["a", "b"]


@pytest.mark.parametrize("name", ["results.csv", "scores.json", "scores.png"])
def test_a_users_own_file_is_never_replaced(cafe, tmp_path, name):
    arguments = (f"dataset={cafe.path}", "model=random", f"out={tmp_path}", "overwrite=true")
    (tmp_path / name).write_text("mine")
    assert "is not scenescape's" in refusal(call("evaluate", *arguments))
    (tmp_path / name).unlink()
    succeed("evaluate", *arguments)
    (tmp_path / name).write_text("edited")
    assert "has been edited" in refusal(call("evaluate", *arguments))
    assert (tmp_path / name).read_text() == "edited"


def test_scores_with_no_record_as_release_1_left_them_are_replaced(cafe, tmp_path):
    evaluate(cafe, tmp_path, "model=random", "limit=2")
    (tmp_path / ".written.json").unlink()
    assert evaluate(cafe, tmp_path, "model=random", "limit=1")["n"] == 1


def test_a_sweep_of_models_gives_a_folder_for_each(cafe, tmp_path):
    succeed("evaluate", "-m", f"dataset={cafe.path}", "model=plugins:listen", "model.name=a,b", "limit=1", f"out={tmp_path}")  # fmt: skip
    assert sorted(p.parent.name for p in tmp_path.glob("*/scores.json")) == ["model.name=a", "model.name=b"]  # fmt: skip


@pytest.fixture(scope="module")
def sweep(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sweep")
    succeed("generate", "-m", "recipe=cafe", "n=3", f"tts={HUM}", "levels.bed_snr_db=10,-5,20", f"out={folder}")  # fmt: skip
    return folder


@pytest.mark.slow
def test_a_sweeps_baseline_is_its_first_value_as_typed(sweep, tmp_path):
    changes = evaluate(sweep, tmp_path, "model=random")["differences"]
    assert [(c["value"], c["against"]) for c in changes] == [("-5.0", "10.0"), ("20.0", "10.0")]


@pytest.mark.slow
def test_compare_pairs_each_run_with_the_first(quartets, tmp_path):
    worse = [(i.id, i.answer) for i in quartets.items if not i.scene_id.endswith("0_twin")]
    evaluate(quartets, tmp_path / "oracle", "model=oracle")
    evaluate(quartets, tmp_path / "worse", predict(tmp_path / "p.jsonl", worse))
    runs = f"runs=[{tmp_path}/oracle,{tmp_path}/worse]"
    succeed("compare", runs, "names=['=a|b','50% & x_1']", f"out={tmp_path}/out")
    rows = pd.read_csv(tmp_path / "out/comparison.csv").set_index(["run", "measure"])
    change = rows.loc["50% & x_1", "all"]
    assert change.difference == pytest.approx(len(worse) / len(quartets.items) - 1)
    assert change.difference_low < change.difference < change.difference_high < 0.02
    assert rows.loc["50% & x_1", "quartets"].difference == pytest.approx(4 * change.difference)
    assert rows.loc["'=a|b", "all"].accuracy == 1
    assert r"=a\|b" in (tmp_path / "out/comparison.md").read_text()
    assert r"50\% \& x\_1" in (tmp_path / "out/comparison.tex").read_text()
    assert "from evaluate" in refusal(call("compare", f"runs=[{tmp_path}/oracle,{tmp_path}]"))


@pytest.mark.slow
def test_runs_that_always_agree_are_not_called_certainly_equal(quartets, tmp_path):
    for name in ("a", "b"):
        evaluate(quartets, tmp_path / name, "model=oracle")
    succeed("compare", f"runs=[{tmp_path}/a,{tmp_path}/b]", f"out={tmp_path}/out")
    rows = pd.read_csv(tmp_path / "out/comparison.csv").set_index(["run", "measure"])
    change, scenarios = rows.loc["b", "all"], {scene.scenario for scene in quartets.annotations()}
    assert change.difference == 0
    wilson = 1.96**2 / (len(scenarios) + 1.96**2)
    assert change.difference_high == -change.difference_low == pytest.approx(wilson)


@pytest.mark.slow
def test_compare_says_when_runs_are_on_other_items(cafe, quartets, tmp_path):
    for name, dataset in (("a", cafe), ("b", quartets)):
        evaluate(dataset, tmp_path / name, "model=oracle")
    result = call("compare", f"runs=[{tmp_path}/a,{tmp_path}/b]", f"out={tmp_path}/out")
    assert "b shares 0 of its" in result.stderr
    assert pd.read_csv(tmp_path / "out/comparison.csv").difference.isna().all()


@pytest.mark.slow
def test_compare_draws_a_curve_for_each_model_over_a_numeric_sweep(sweep, tmp_path, monkeypatch):
    for model in ("random", "oracle"):
        evaluate(sweep, tmp_path / model, f"model={model}")
    arguments = (f"runs=[{tmp_path}/random,{tmp_path}/oracle]", f"out={tmp_path}/out")
    figures = []
    monkeypatch.setattr(
        "scenescape.scoring.chart._save", lambda figure, path: figures.append(figure)
    )
    succeed("compare", *arguments)
    (axes,) = figures[0].axes
    assert axes.get_xlabel() == "levels.bed_snr_db"
    assert [text.get_text() for text in axes.get_legend().get_texts()] == ["random", "oracle", "items masked, %"]  # fmt: skip
    _, oracle = (line for line in axes.lines if line.get_marker() == "o")
    assert oracle.get_xydata().tolist() == [[-5, 100], [10, 100], [20, 100]]


def test_compare_and_evaluate_agree_on_quartets_under_rotation(quartets, tmp_path):
    ids = [item.id + ending for item in quartets.items for ending in ("", "#1", "#2", "#3")]
    given = predict(tmp_path / "always_a.jsonl", [(name, "A") for name in ids])
    assert evaluate(quartets, tmp_path / "a", given, "rotate=true")["quartet_accuracy"] == 0
    succeed("compare", f"runs=[{tmp_path}/a]", f"out={tmp_path}/compared")
    table = pd.read_csv(tmp_path / "compared/comparison.csv").set_index("measure")
    assert (table.accuracy["all"], table.accuracy["quartets"]) == (0.25, 0)


def test_a_model_that_cannot_be_opened_costs_no_saved_reply(cafe, tmp_path):
    evaluate(cafe, tmp_path, "model=random")
    saved = (tmp_path / "predictions.jsonl").read_bytes()
    arguments = (f"dataset={cafe.path}", f"out={tmp_path}", "model=openai", "overwrite=true")
    assert "model.name" in refusal(call("evaluate", *arguments))
    assert (tmp_path / "predictions.jsonl").read_bytes() == saved


def test_two_scenarios_that_score_alike_give_no_certainty():
    found = share_interval([1, 0, 1, 0] * 2, ["one"] * 4 + ["two"] * 4)
    assert found["low"] < 0.25 and found["high"] > 0.75


def test_a_function_with_the_wrong_arguments_is_refused_before_it_is_scored(cafe, tmp_path):
    result = call("evaluate", f"dataset={cafe.path}", "model=textwrap:dedent", f"out={tmp_path}")
    assert "(prompt, audio)" in refusal(result) and not (tmp_path / "scores.json").exists()
