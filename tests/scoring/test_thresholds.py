"""Thresholds: planted listeners are recovered, and a sweep that cannot show one says why."""

import csv
import json

import numpy as np
import pytest
import soundfile
from helpers import HUM, call, refusal, succeed
from scipy.special import expit
from scoring_helpers import evaluate

import scenescape as ss
from scenescape.conditions.options import Conditions
from scenescape.scoring.chart import Curve, draw_curves
from scenescape.scoring.thresholds import NoThreshold, difference, fitted_threshold

SNRS = np.array([-15.0, -10, -5, 0, 5, 10, 15])


def planted(rng, threshold, values=SNRS, scenarios=40, width=2.5, top=0.9, spread=2.0):
    """Counts for scenarios of four items. Each scenario is harder or easier by its own amount, so
    the mean curve is still halfway at the threshold."""
    own = threshold + spread * rng.standard_normal((scenarios, 1))
    right = rng.binomial(4, 0.25 + (top - 0.25) * expit((values - own) / width))
    return values, right, np.full(right.shape, 4)


@pytest.mark.slow
@pytest.mark.parametrize("listener", [{}, {"scenarios": 16, "top": 1.0}, {"top": 0.7, "scenarios": 100, "width": -2}, {"width": 0.5, "spread": 0.5}], ids=str)  # fmt: skip
def test_the_interval_covers_a_planted_threshold_as_often_as_it_says(listener):
    rng, covered = np.random.default_rng(0), []
    for _ in range(200):
        truth = rng.uniform(-4, 4)
        found = fitted_threshold(*planted(rng, truth, **listener))
        covered.append(found.low <= truth <= found.high)
    assert 0.90 <= np.mean(covered) <= 0.99


def test_a_listener_who_fails_at_once_may_do_so_anywhere_between_two_values():
    rng = np.random.default_rng(0)
    one, other = (fitted_threshold(*planted(rng, 0.5, width=0.01, top=1, spread=0)) for _ in "ab")
    assert one.low < 0.5 and one.high > 4.5
    change = difference(one, other)
    assert change["low"] < -4 and change["high"] > 4


def test_values_that_rise_by_ratios_are_fitted_by_ratios():
    kbps = np.array([6.0, 12, 24, 48, 96, 192])
    _, right, total = planted(
        np.random.default_rng(0), np.log(20), np.log(kbps), 200, 0.3, spread=0
    )
    found = fitted_threshold(kbps, right, total)
    assert found.low < 20 < found.high < 24


@pytest.mark.parametrize(
    ("counts", "why"),
    [
        ({"threshold": -25}, "never falls halfway"),
        ({"threshold": 16}, "may lie past 15"),
        ({"threshold": 0, "values": SNRS[[0, -1]]}, "needs 3 values"),
    ],
)
def test_a_sweep_that_does_not_bracket_it_says_why(counts, why):
    with pytest.raises(NoThreshold, match=why):
        fitted_threshold(*planted(np.random.default_rng(0), **counts))


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    folder = tmp_path_factory.mktemp("thresholds")
    return ss.build_dataset("cafe", folder, n=6, tts=HUM, workers=1, sample_rate=8000, items={"skills": True})  # fmt: skip


def listener_with_limit(dataset, limit):
    """It is right if under a share `limit` of the packets is lost, and otherwise says A."""
    items = [(item, dataset.audio(item.scene_id)[:, 0]) for item in dataset.items]

    def listen(prompt, audio):
        heard = soundfile.read(audio, dtype="float32")[0]
        lost = 1 - heard[: len(heard) // 160 * 160].reshape(-1, 160).any(axis=1).mean()
        own = (x for x in items if prompt.startswith(x[0].question) and x[0].choices[0] in prompt and len(x[1]) == len(heard))  # fmt: skip
        item, _ = min(own, key=lambda x: np.abs(x[1] - heard)[heard != 0].sum())
        return item.letter if lost < limit else "A"

    return listen


@pytest.mark.slow
def test_a_sweep_of_conditions_gives_a_threshold_that_compare_can_set_against_another(dataset, tmp_path, monkeypatch):  # fmt: skip
    for name, limit in (("weak", 0.15), ("strong", 0.35)):
        monkeypatch.setattr(f"plugins.{name}", listener_with_limit(dataset, limit), raising=False)
        printed = succeed("evaluate", "-m", f"dataset={dataset.path}", f"model=plugins:{name}", "channel.loss=0,0.1,0.2,0.3,0.4,0.5", f"out={tmp_path / name}")  # fmt: skip
        scores = json.loads((tmp_path / name / "scores.json").read_text())
        assert set(scores["threshold"]) == {"option", "value", "low", "high"}
        assert scores["threshold"]["option"] == "channel.loss"
        assert scores["threshold"]["value"] == pytest.approx(limit, abs=0.05)
        assert "The threshold is channel.loss=" in printed
        assert [row["against"] for row in scores["differences"]] == ["0.0"] * 5
    printed = succeed(
        "compare", f"runs=[{tmp_path}/weak,{tmp_path}/strong]", f"out={tmp_path}/both"
    )
    _, row = csv.DictReader((tmp_path / "both/thresholds.csv").read_text("utf-8-sig").splitlines())
    assert row["differs"] == "True" and float(row["difference"]) == pytest.approx(0.2, abs=0.05)
    assert "differs from weak" in (tmp_path / "both/comparison.md").read_text("utf-8")


@pytest.mark.parametrize(("model", "why"), [("oracle", "never falls"), ("plugins:always_a", "nowhere clearly over chance")])  # fmt: skip
def test_a_flat_sweep_has_none_and_its_default_folder_is_its_own(dataset, tmp_path, monkeypatch, model, why):  # fmt: skip
    monkeypatch.chdir(tmp_path)
    succeed("evaluate", "-m", f"dataset={dataset.path}", f"model={model}", "noise=steady", "noise.snr_db=-10,0,30")  # fmt: skip
    folder = (
        tmp_path
        / f"out/scores/{dataset.path.name}/{model.replace(':', '_')}_noise=steady_by_noise.snr_db"
    )
    scores = json.loads((folder / "scores.json").read_text())
    assert scores["threshold"] is None and why in scores["threshold_note"]
    assert [own["masked"] for own in scores["corpora"].values()][::2] == [0, 1]


def test_a_sweep_of_corpora_gives_a_threshold(tmp_path):
    succeed("generate", "-m", "recipe=cafe", "n=4", f"tts={HUM}", "sample_rate=8000", "levels.bed_snr_db=-10,0,10,20", f"out={tmp_path}/d")  # fmt: skip
    (tmp_path / "p").mkdir()
    for snr in (-10, 0, 10, 20):
        name = f"levels.bed_snr_db={snr}"
        rows = [{"id": x.id, "prediction": x.letter if snr > 5 else "A"} for x in ss.load_dataset(tmp_path / "d" / name).items]  # fmt: skip
        (tmp_path / f"p/{name}.json").write_text(json.dumps(rows))
    scores = evaluate(tmp_path / "d", tmp_path / "s", f"predictions={tmp_path}/p")
    assert 0 < scores["threshold"]["value"] < 10


def test_the_table_leads_with_quartets_and_shows_skills_apart(dataset, tmp_path):
    printed = succeed("evaluate", f"dataset={dataset.path}", "model=oracle", f"out={tmp_path}")
    main, listening = printed.split("plain listening")
    assert main.index("quartets, all four right") < main.index("the four tasks")
    assert "skill" not in main and "task skill" in listening
    scores = json.loads((tmp_path / "scores.json").read_text())
    assert scores["n"] == len(dataset.items) > scores["four_tasks"]["n"] == 24
    assert scores["by_scenario"] == {
        f"cafe/{x.scenario}": {"n": 4, "accuracy": 1} for x in dataset.items
    }
    assert scores["masked"] == 0


@pytest.mark.slow
def test_a_sweep_from_no_noise_is_paired_and_leaves_a_plain_run_alone(dataset, tmp_path):
    arguments = ("-m", f"dataset={dataset.path}", "model=oracle", "noise=null,steady", "limit=8")
    succeed("evaluate", *arguments, f"out={tmp_path}/sweep")
    (row,) = json.loads((tmp_path / "sweep/scores.json").read_text())["differences"]
    assert (row["option"], row["n"]) == ("noise", 8)
    assert "is a sweep of conditions" in refusal(call("view", f"dataset={dataset.path}", f"runs={tmp_path}/sweep"))  # fmt: skip
    plain = evaluate(dataset, tmp_path / "plain", "model=oracle")
    assert "holds another run's scores" in refusal(call("evaluate", *arguments, f"out={tmp_path}/plain"))  # fmt: skip
    assert json.loads((tmp_path / "plain/scores.json").read_text()) == plain


def test_default_folders_tell_conditions_apart(tmp_path):
    def name(swept=(), **noise):
        return "_".join(Conditions(noise=noise).as_names(swept))

    assert name(name=str(tmp_path / "a/noises")) != name(name=str(tmp_path / "b/noises"))
    assert name(["noise"], name="babble", snr_db=0) == "noise.snr_db=0_by_noise"
    assert name(["noise"], name="babble") == name(["noise"]) == "by_noise"


def test_a_sweep_with_no_four_choice_item_still_gets_its_chart(tmp_path):
    draw_curves(tmp_path / "chart.png", {"room.rt60": {"run": Curve([], None)}})
    assert (tmp_path / "chart.png").stat().st_size
