"""Episodes: their proof, their questions, far evidence, and the commands that take them."""

import base64
import hashlib
import json
import shutil
from collections import Counter
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest
from helpers import HUM, Hum, call, refusal, serving, succeed, tree
from quartet_recipes import ANSWERS, built
from scoring_helpers import body_of, completion, evaluate, predict

import scenescape as ss
from scenescape.asking import endpoint
from scenescape.episodes import joining
from scenescape.exporters.table import EXPORTERS
from scenescape.recipe.recipes import open_recipes
from scenescape.sounds.labels import shipped_catalogue
from scenescape.sounds.library import open_library

RATE = 16000


def build(out, recipe="office", **options):
    episode = {"minutes": 2} | options.pop("episode", {})
    return ss.build_dataset(recipe, out, **{"n": 1, "tts": HUM, "workers": 1, "episode": episode} | options)  # fmt: skip


def quartets_of(dataset):
    return [item for item in dataset.items if item.quartet_id]


def test_an_episode_has_its_length_and_no_conversation_twice(episodes):
    for scene in episodes.annotations():
        assert len(episodes.audio(scene.scene_id)) == scene.num_samples == 4 * 60 * RATE
        names = [own.scenario for own in scene.conversations]
        assert len(set(names)) == len(names) >= 6


def test_places_are_cross_faded_and_nobody_speaks_in_a_fade(episodes):
    scene = episodes.annotation("episode_00000")
    stretches = sorted((x.start, x.end) for own in scene.conversations for x in own.stretches)
    for (_, end), (start, _) in pairwise(stretches):
        assert end - start == 2 * RATE
        assert not any(line.start < end and line.end > start for line in scene.speech)
    bed = episodes._read("stems/episode_00000/bed.wav")[RATE:-RATE]
    assert np.abs(bed).reshape(-1, RATE // 2).max(axis=1).min() > 0


def test_each_layers_stem_takes_at_most_two_values(episodes):
    for versions, _ in episodes._with_items():
        for layer in ("speech", "events", "bed"):
            hashes = Counter(own.sha256[f"stems/{own.scene_id}/{layer}.wav"] for own in versions)
            is_varied = layer in versions[0].quartet.layers
            assert sorted(hashes.values()) == ([2, 2] if is_varied else [4])


def by_hash(prompt, audio):
    return "ABCD"[hashlib.sha256(prompt.encode() + Path(audio).read_bytes()).digest()[0] % 4]


@pytest.mark.parametrize("layer", ["speech", "events"])
def test_a_hash_of_the_input_without_a_varied_layer_gets_no_quartet(episodes, tmp_path, layer):
    with patch("plugins.by_hash", by_hash, create=True):
        scores = evaluate(episodes, tmp_path, "model=plugins:by_hash", f"ablate={layer}", f"tts={HUM}")  # fmt: skip
    assert scores["quartets"] >= 4 and scores["quartet_accuracy"] == 0
    assert scores["by_factor"][layer]["accuracy"] == 0.5


def test_verify_and_audit_pass(episodes):
    assert "premises of the proof hold" in succeed("verify", f"dataset={episodes.path}", f"tts={HUM}")  # fmt: skip
    printed = succeed("audit", f"dataset={episodes.path}")
    assert "time_when" in printed and "time_first" in printed


def test_verify_catches_a_conversation_that_varies_freely(tmp_path):
    def out_of_step(placed, version):
        is_planted = placed.talk.id == "c2"
        return placed.talk.versions[[0, 3, 2, 1][version] if is_planted else version * placed.talk.is_varied]  # fmt: skip

    with patch.object(joining._Placed, "rendering", out_of_step):
        dataset = build(tmp_path)
    faults = refusal(call("verify", f"dataset={dataset.path}", f"tts={HUM}"))
    assert "breaks the proof" in faults and "c2_" in faults


def test_each_question_quotes_words_that_only_its_conversation_has(episodes):
    for item in quartets_of(episodes):
        scene = episodes.annotation(item.scene_id)
        own = next(own for own in scene.conversations if own.id == item.conversation)
        for stretch in own.stretches:
            assert f"“{stretch.quotation}”" in item.question
            assert {x.conversation for x in scene.speech if stretch.quotation in x.text} == {own.id}
        evidence = [source for source in scene.sources if source.id in item.evidence]
        assert item.evidence_start_s - 0.1 <= min(x.start for x in evidence) / RATE
        assert item.evidence_end_s + 0.1 >= max(x.end for x in evidence) / RATE


def test_people_keep_their_voices_and_nothing_between_the_halves_is_a_clue(episodes):
    (versions, items), clash = next(episodes._with_items()), shipped_catalogue().clash
    far = [item for item in items if item.is_far and item.quartet_id]
    assert far and all(item.evidence_distance_s >= 60 for item in far)
    for scene in versions:
        assert len({(x.speaker, x.voice, x.pitch) for x in scene.speech}) == len({x.speaker for x in scene.speech})  # fmt: skip
        for item in far:
            first, second = next(x for x in scene.conversations if x.id == item.conversation).stretches  # fmt: skip
            deciding = [x.label for own in versions for x in own.events if x.id in item.evidence]
            between = [x for x in scene.sources if first.end < x.start < second.start]
            assert any(x.layer == "speech" for x in between)
            assert not any(clash(label, x.label) for label in deciding for x in between)


def test_enough_built_in_scenarios_let_time_pass():
    catalogue = open_library(["starter"]).catalogue
    scripts = [
        own.draw(name, catalogue, 0) for own in open_recipes("all") for name in own.scenarios
    ]
    assert sum(any(getattr(x, "time_may_pass", False) for x in own.cues) for own in scripts) >= 25


@pytest.mark.slow
@pytest.mark.parametrize("swept", [["episode.minutes=2,3"], ["episode.minutes=3", "episode.gap_s=0,40"]])  # fmt: skip
def test_a_sweep_has_the_same_questions(tmp_path, swept):
    succeed("generate", "-m", "recipe=office", "n=1", f"tts={HUM}", *swept, f"out={tmp_path}/d")
    one, other = (ss.load_dataset(path) for path in sorted((tmp_path / "d").glob("episode*")))
    shared = {(x.id, x.question, x.choices, x.answer) for x in one.items} & {
        (x.id, x.question, x.choices, x.answer) for x in other.items
    }
    assert len(shared) == min(len(one.items), len(other.items)) >= 16
    (row,) = evaluate(tmp_path / "d", tmp_path / "s", "model=oracle")["differences"]
    assert row["n"] >= 4 and row["difference"] == 0


@pytest.mark.parametrize(
    ("knows", "right", "wrong"),
    [
        (lambda x: x.evidence_end_s <= 30, ("by_place", "0-10 s", "10-30 s"), ("by_place", "1-2 min", "2-5 min")),
        (lambda x: x.evidence_distance_s <= 60, ("by_distance", "0-10 s"), ("by_distance", "1-2 min")),
        (lambda x: x.evidence_to_end_s <= 60, ("by_recency", "10-30 s", "30-60 s"), ("by_recency", "2-5 min")),
    ],
)  # fmt: skip
def test_a_planted_model_shows_as_what_it_is(episodes, tmp_path, knows, right, wrong):
    replies = [(x.id, x.letter if knows(x) else "A") for x in quartets_of(episodes)]
    scores = evaluate(episodes, tmp_path, predict(tmp_path / "p.jsonl", replies), "answered=true")
    for (group, *spans), accuracy in ((right, 1), (wrong, 0.25)):
        assert {scores[group][x]["accuracy"] for x in spans if x in scores[group]} == {accuracy}


def test_each_file_is_encoded_once_and_a_known_limit_is_named(episodes, tmp_path):
    sizes = []

    def respond(request):
        audio = body_of(request)["messages"][0]["content"][0]["input_audio"]["data"]
        sizes.append(len(base64.b64decode(audio)))
        request.answer(200, completion("A"))

    with serving(respond) as url, patch.object(endpoint, "_audio_part", wraps=endpoint._audio_part) as encode:  # fmt: skip
        model = ("model=openai", f"model.base_url={url}/v1", "model.name=Qwen/Qwen2-Audio-7B", "check_hearing=false", "model.concurrency=1")  # fmt: skip
        result = call("evaluate", f"dataset={episodes.path}", *model, "limit=12", f"out={tmp_path}")
    assert len(sizes) == 12 and min(sizes) > 4 * 60 * RATE * 2 and encode.call_count == 4
    assert "hears at most 30 s, and the recordings last up to 240 s" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("name", EXPORTERS)
def test_every_export_takes_episodes(episodes, tmp_path, name):
    extra = ["rationales=true", "captions=true"] if name == "chat" else []
    succeed("export", f"dataset={episodes.path}", f"format={name}", f"out={tmp_path}", *extra)
    size = sum(path.stat().st_size for path in tmp_path.rglob("*") if path.is_file())
    assert 1000 < size < 1.5 * sum(x.stat().st_size for x in (episodes.path / "audio").iterdir())


@pytest.mark.slow
def test_shards_workers_dask_resuming_and_streams_give_the_same_episodes(tmp_path):
    options = {"n": 2, "episode": {"minutes": 1}}
    whole = build(tmp_path / "whole", **options)
    for shard in ("2/2", "1/2"):
        build(tmp_path / "shards", shard=shard, **options)
    build(tmp_path / "dask", executor="dask", **options | {"workers": 2})
    shutil.copytree(whole.path, tmp_path / "resumed")
    (tmp_path / "resumed/audio/episode_00001_twin.wav").unlink()
    build(tmp_path / "resumed", **options)
    assert all(tree(tmp_path / name) == tree(whole.path) for name in ("shards", "dask", "resumed"))
    scene = ss.stream_scenes("office", tts=HUM, **options)[1]
    assert np.abs(scene.audio - whole.audio("episode_00001")).max() <= 1 / 32768
    assert scene.items == [item for item in whole.items if item.scene_id >= "episode_00001"]
    assert np.abs(sum(scene.stems().values()) - scene.audio).max() < 1e-5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("recipe", "options"),
    [
        ("spatial", {}),
        ("voices", {"items": {"probes": True}}),
        ("farm", {"seed": 2, "sample_rate": 22050, "items": {"skills": True, "describe": True}}),
        ("home", {"overlap": 1, "episode": {"minutes": 3, "gap_s": 20}, "room": {"rt60": 1.5}}),
        ("street", {"layers": {"bed": False}, "mic": "foa", "twins": False}),
        ("all", {"n": 3, "splits": {"train": 0.6}}),
    ],
)
def test_episodes_verify_under_other_recipes_and_options(tmp_path, recipe, options):
    dataset = build(tmp_path, recipe, **options)
    succeed("verify", f"dataset={tmp_path}", f"tts={HUM}")
    splits = {(own.recipe, own.scenario, x.split) for x in dataset.annotations() for own in x.conversations}  # fmt: skip
    assert dataset.items and len(splits) == len({own[:2] for own in splits})


def test_a_function_of_the_users_makes_an_episode_in_its_own_language(tmp_path):
    def recipe(rng):
        opening = f"Guten Morgen, hier spricht Zimmer {rng.integers(10, 99)}."

        def version(words, sound):
            lines = [ss.Line(speaker="a", text=text) for text in (opening, f"Es ist Nummer {words}.")]  # fmt: skip
            return ss.Script(cues=[*lines, ss.Sound(label={"x": "dog", "y": "cow"}[sound])], language="de")  # fmt: skip

        questions = [{"task": "entity", "ask": "Was meint <a>?", "answers": ANSWERS}]
        return ss.make_quartet(version, {"words": ["one", "two"], "sound": ["x", "y"]}, questions)

    class German(Hum):
        def language(self, voice):
            return "de"

    items = build(tmp_path, recipe, episode={"minutes": 1}, tts=German()).items
    assert len({item.question for item in items}) >= 3
    assert all(x.question.startswith("Diese Frage") and "innerhalb" in x.question for x in items)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["recipe=office", "episode.minutes=40"], "needs more scenarios"),
        (["recipe=puzzles/cafe", "episode.minutes=2"], "needs a recipe of quartets"),
        (["recipe=voices", "episode.minutes=3", "episode.gap_s=30"], "no cue has time_may_pass"),
        (["episode.minutes=2", "episode.gap_s=100"], "needs episode.minutes=2.67"),
        (["episode.gap_s=10"], "needs episode.minutes"),
        (["episode.minutes=61"], "episode.minutes"),
        (["episode.minutes=2", "stems=sources"], "use stems=layers"),
    ],
)
def test_what_cannot_be_an_episode_is_refused_before_anything_is_written(
    tmp_path, arguments, cause
):
    assert cause in refusal(call("generate", *arguments, f"tts={HUM}", f"out={tmp_path}/d"))
    assert not (tmp_path / "d").exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (("id: signal", "id: signal, time_may_pass: true"), "tied to the other side"),
        (("id: news", "id: news, time_may_pass: true"), "between two cues that vary"),
    ],
)
def test_a_mark_that_cannot_part_a_scenario_is_refused(tmp_path, change, cause):
    with pytest.raises(ss.ScenescapeError, match=cause):
        built(tmp_path, *change)


def test_the_mark_changes_no_short_scene(tmp_path):
    (tmp_path / "a").mkdir(), (tmp_path / "b").mkdir()
    marked = built(tmp_path / "a", "id: protest", "id: protest, time_may_pass: true")
    assert tree(marked.path / "audio") == tree(built(tmp_path / "b").path / "audio")
    assert json.loads((marked.path / "dataset.json").read_text())["counts"]["quartets"] == 1


@pytest.mark.slow
@pytest.mark.parametrize(("recipe", "minutes", "gap_s"), [("office", 2, 60), ("all", 3, 90)])
def test_the_longest_gap_that_is_accepted_can_be_filled(tmp_path, recipe, minutes, gap_s):
    dataset = build(tmp_path, recipe, n=6, episode={"minutes": minutes, "gap_s": gap_s})  # fmt: skip
    assert len({item.scene_id for item in dataset.items if item.is_far}) == 6 * 4


def rooms_recipe(rng):
    """Every conversation opens with the same long line, and its answers are names with no tag."""
    own, names = f"Room {rng.integers(10, 99)} here.", ["Ann", "Bob", "Col", "Dee"]
    sounds = rng.permutation(["cow", "doorbell", "siren", "cough", "thunder", "guitar"]).tolist()

    def version(words, sound):
        first, second = names[:2] if words == "one" else names[2:4]
        lines = [ss.Line(speaker="a", text=x) for x in ("Good morning to everybody in the whole building.", own, f"{first} or {second} then.")]  # fmt: skip
        later = ss.Line(speaker="a", text=f"Make that {own}", time_may_pass=True)
        return ss.Script(cues=[*lines, later, ss.Sound(label=sounds[sound == "y"], max_s=2)])

    answers = {"one": dict(zip("xy", names[:2])), "two": dict(zip("xy", names[2:4]))}
    return ss.make_quartet(version, {"words": ["one", "two"], "sound": ["x", "y"]}, [{"task": "entity", "ask": "Who is it?", "answers": answers}])  # fmt: skip


def test_a_line_that_all_conversations_share_is_not_the_one_quoted(tmp_path):
    questions = {item.question for item in build(tmp_path, rooms_recipe, episode={"minutes": 1}).items}  # fmt: skip
    assert len(questions) >= 2 and not any("morning" in question for question in questions)


def test_nobody_in_a_gap_says_a_name_that_the_answers_have(tmp_path):
    with pytest.raises(ss.ScenescapeError, match="without giving a clue"):
        build(tmp_path, rooms_recipe, episode={"minutes": 2, "gap_s": 30})


def test_tools_for_diarisation_know_an_episodes_speakers_by_voice(episodes, tmp_path):
    succeed("export", f"dataset={episodes.path}", "format=rttm", f"out={tmp_path}")
    rows = [row.split() for row in (tmp_path / "speakers.rttm").read_text().splitlines()]
    voices = {f"episode_00000-{x.voice}" for x in episodes.annotation("episode_00000").speech}
    assert {row[7] for row in rows if row[1] == "episode_00000"} == voices


def test_overwriting_replaces_the_episodes_that_were_there(tmp_path):
    first = build(tmp_path, episode={"minutes": 1}).info["digest"]
    assert build(tmp_path, episode={"minutes": 1}, seed=1, overwrite=True).info["digest"] != first
