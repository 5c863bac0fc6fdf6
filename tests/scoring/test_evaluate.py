import shutil

import numpy as np
import pandas as pd
import plugins
import pytest
from helpers import HUM, call, refusal, succeed
from hypothesis import given
from hypothesis import strategies as st
from scoring_helpers import evaluate, predict

import scenescape as ss
from scenescape.asking.ablation import ablated
from scenescape.audio.loudness import loudness
from scenescape.format.item import OPEN_METRICS
from scenescape.marking.marks import mark
from scenescape.speech.pretrained import load_pretrained


@pytest.mark.slow
def test_the_oracle_scores_one_and_random_is_at_chance(everything, tmp_path):
    oracle = evaluate(everything, tmp_path / "a", "model=oracle")
    assert {row["accuracy"] for row in oracle["by_task"].values()} == {1}
    assert (oracle["pair_accuracy"], oracle["set_f1"], len(oracle["by_task"])) == (1, 1, 4)
    random = evaluate(everything, tmp_path / "b", "model=random", "rotate=true")
    assert random["low"] < 0.25 < random["high"] < 0.3
    assert random["pair_low"] < 1 / 16 < random["pair_high"]
    assert len(pd.read_csv(tmp_path / "b/results.csv")) == len(everything.items)
    assert (tmp_path / "b/scores.png").read_bytes().startswith(b"\x89PNG")


def test_unparsed_and_missing_replies_count_as_wrong(cafe, tmp_path):
    closed = [item for item in cafe.items if item.choices]
    one, other = [item for item in closed if item.pair_id][:2]
    spoilt = {one.id: "=B1 or C", other.id: None}
    replies = [(item.id, spoilt.get(item.id, item.answer)) for item in closed]
    scores, n = evaluate(cafe, tmp_path, predict(tmp_path / "p.jsonl", replies)), len(closed)
    assert (scores["n"], scores["accuracy"]) == (n, (n - 2) / n)
    assert scores["pair_accuracy"] == (scores["pairs"] - 1) / scores["pairs"]
    assert (scores["missing"], scores["open"]["inventory"]["missing"]) == (1 / n, 1)
    assert "'=B1 or C" in (tmp_path / "results.csv").read_text(encoding="utf-8")
    replies = [(one.id, "B or C"), (other.id, other.answer)]
    scores = evaluate(cafe, tmp_path, predict(tmp_path / "p.jsonl", replies), "answered=true")
    assert (scores["n"], scores["unparsed"], scores["pair_accuracy"]) == (2, 0.5, 0)


def test_unknown_and_repeated_ids_are_named(cafe, tmp_path):
    name = cafe.items[0].id
    given = predict(tmp_path / "p.jsonl", [(name, "A"), (name, "B"), ("stray", "A")])
    message = refusal(call("evaluate", f"dataset={cafe.path}", given))
    assert f"{name} is given 2 times" in message and "stray is not an item" in message


def test_rotation_puts_a_favourite_letter_at_chance(cafe, tmp_path):
    scores = evaluate(cafe, tmp_path, "model=plugins:listen", "rotate=true")
    assert (scores["accuracy"], scores["right_in_every_rotation"]) == (0.25, 0)
    assert "choose another out" in refusal(
        call("evaluate", f"dataset={cafe.path}", f"out={tmp_path}", "model=random")
    )


def test_missing_audio_is_named_and_asked_for_once_it_is_back(cafe, tmp_path):
    copy = shutil.copytree(cafe.path, tmp_path / "copy", ignore=shutil.ignore_patterns("stems"))
    audio = (copy / "audio/cafe_00001.wav").rename(tmp_path / "away")
    result = call("evaluate", f"dataset={copy}", f"out={tmp_path / 'out'}", "model=plugins:listen")
    assert "cafe_00001.wav is missing" in refusal(result)
    audio.rename(copy / "audio/cafe_00001.wav")
    plugins.ASKED.clear()
    assert evaluate(copy, tmp_path / "out", "model=plugins:listen")["missing"] == 0
    assert len(plugins.ASKED) == sum(item.scene_id == "cafe_00001" for item in cafe.items)


@pytest.mark.parametrize("layer", ["speech", "events", "bed"])
def test_an_ablated_layer_becomes_noise_of_its_loudness(cafe, layer):
    stem, mix = cafe.render("cafe_00000").stems()[layer], cafe.audio("cafe_00000")
    rest = ablated(cafe, "cafe_00000", [layer], "silence")
    noise = ablated(cafe, "cafe_00000", [layer], "noise") - rest
    assert np.abs(rest - (mix - stem)).max() < 2e-4
    assert loudness(noise, 16000) == pytest.approx(loudness(stem, 16000), abs=0.05)
    assert abs(np.corrcoef(noise[:, 0], stem[:, 0])[0, 1]) < 0.05


@pytest.mark.slow
def test_ablation_needs_no_stems(cafe, everything, tmp_path):
    plugins.ASKED.clear()
    common = ["model=plugins:listen", "limit=1", f"tts={HUM}"]
    evaluate(everything, tmp_path / "a", *common, "ablate=[speech,events]", "fill=silence")
    evaluate(everything, tmp_path / "b", *common, "ablate=all")
    (_, alone), (_, deaf) = plugins.ASKED
    assert np.abs(alone - everything.render("cafe_00000").stems()["bed"][:, 0]).max() < 1e-4
    levels = deaf[: len(deaf) // 8000 * 8000].reshape(-1, 8000).std(axis=1)
    assert levels.max() < 1.1 * levels.min()
    assert loudness(deaf, 16000) == pytest.approx(-23, abs=0.5)


def test_a_sweep_gives_paired_differences(tmp_path):
    for snr in (10, 5):
        options = {"n": 3, "tts": HUM, "workers": 1, "items": {"keep_masked": True}}
        corpus = ss.build_dataset("puzzles/farm", tmp_path / f"sweep/{snr}", levels={"bed_snr_db": snr}, **options)  # fmt: skip
        closed = [item for item in corpus.items if item.choices]
        predict(tmp_path / f"{snr}.jsonl", [(i.id, i.answer) for i in closed[: snr // 5]])
    report = evaluate(tmp_path / "sweep", tmp_path / "out", f"predictions={tmp_path}")
    (change,) = report["differences"]
    assert (change["option"], change["value"], change["against"]) == (
        "levels.bed_snr_db",
        "10.0",
        "5.0",
    )
    assert change["low"] <= change["difference"] == 1 / len(closed) < change["high"]


@pytest.fixture(scope="module")
def bass_items(everything):
    scenes = (scene for scene in everything.annotations() if not scene.twin_of)
    return [i for scene in scenes for i in ss.make_items(scene, bass=True) if i.task == "bass"]


@pytest.mark.slow
def test_the_oracle_scores_one_on_bass_style_items(bass_items):
    assert len({item.family for item in bass_items}) == 9
    assert {mark(item, item.answer, 0.5) for item in bass_items} == {("read", None, 1)}


@pytest.mark.slow
def test_the_time_tolerance_is_an_option(bass_items):
    item = next(item for item in bass_items if item.family == "bass_first_entry")
    late = f"At {float(item.answer) + 0.6:.2f} seconds."
    assert [mark(item, late, tolerance)[2] for tolerance in (0.5, 1)] == [0, 1]


@pytest.fixture(scope="module")
def by_metric(everything, bass_items):
    described = ss.make_items(next(iter(everything.annotations())), describe=True)
    return {item.metric: item for item in (*everything.items, *bass_items, *described)}


@given(reply=st.text() | st.text('[]{}":,1a ') | st.sampled_from(['[{"start": 1}]', "{}", "[[]]"]))
@pytest.mark.slow
def test_no_reply_crashes_an_open_items_scorer(by_metric, reply):
    assert all(0 <= mark(by_metric[metric], reply, 0.5)[2] <= 1 for metric in OPEN_METRICS)


@pytest.mark.slow
def test_the_cascade_answers_from_the_words(tmp_path):
    pytest.importorskip("transformers")
    script = ss.Script(cues=[ss.Line(speaker="a", text="My favourite animal is the cow.", id="x")])

    def said(scene, fact, rng):
        return ss.Question("entity", "Which animal is named?", ["dog", "cow", "owl", "pig"], "cow", {"speech": 1}, ["x"])  # fmt: skip

    dataset = ss.save_dataset([ss.render_scene(script, items={"families": [said]})], tmp_path / "d")
    assert (
        evaluate(dataset, tmp_path / "out", "model=cascade", "model.asr=openai/whisper-tiny")[
            "accuracy"
        ]
        == 1
    )


def test_a_tokenizer_with_no_vocabulary_is_refused(tmp_path):
    pytest.importorskip("transformers").T5Config().save_pretrained(tmp_path)
    with pytest.raises(ss.ScenescapeError, match="could not load"):
        load_pretrained("AutoTokenizer", str(tmp_path), "a test")


@pytest.mark.slow
def test_a_model_downloaded_for_its_encoder_is_completed_before_it_writes(tmp_path, monkeypatch):
    transformers = pytest.importorskip("transformers")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    transformers.WhisperModel.from_pretrained("openai/whisper-tiny")
    assert any(tmp_path.rglob("config.json")) and not any(tmp_path.rglob("generation_config.json"))
    model = load_pretrained("WhisperForConditionalGeneration", "openai/whisper-tiny", "a test")
    assert "<|en|>" in model.generation_config.lang_to_id


def test_saved_replies_are_said_to_be_reused_and_overwrite_asks_again(cafe, tmp_path):
    arguments = (f"dataset={cafe.path}", "model=plugins:listen", "limit=3", f"out={tmp_path}")
    plugins.ASKED.clear()
    assert "reused" not in succeed("evaluate", *arguments)
    assert "3 saved replies were reused" in succeed("evaluate", *arguments)
    assert len(plugins.ASKED) == 3
    succeed("evaluate", *arguments, "overwrite=true")
    assert len(plugins.ASKED) == 6


def test_a_perfect_score_on_few_scenes_is_not_certain(cafe, tmp_path):
    scores = evaluate(cafe, tmp_path, "model=oracle")
    assert (scores["low"], scores["high"]) == (pytest.approx(8 / (8 + 1.96**2)), 1)
