"""Named benchmarks. Most tests take a v1-mini that is cut short and has the stand-in voice."""

import csv
import json
import shutil
from collections import Counter

import pytest
import yaml
from helpers import HUM, call, refusal, succeed, tree
from scoring_helpers import evaluate, predict

import scenescape as ss
from scenescape.named import definitions
from scenescape.named.definitions import definition_of
from scenescape.scoring.headline import mean_of

SUITES = ("sounds", "voices", "space", "episodes")


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """The folder of a build, which then counts as the published one."""
    frozen, data = tmp_path_factory.mktemp("frozen") / "v1", definition_of("v1-mini").model_dump(mode="json")  # fmt: skip
    data["options"]["tts"] = {"name": HUM}
    for name, suite in data["suites"].items():
        suite["scenes"] = suite["scenes"][:2] if name != "episodes" else [suite["scenes"][0][::2]]
    data["suites"]["sounds"]["scenes"][0] = data["suites"]["episodes"]["scenes"][0][:1]
    data["suites"]["episodes"]["options"]["episode"] = {"minutes": 2, "gap_s": 10}
    frozen.mkdir()
    (frozen / "v1-mini.yaml").write_text(yaml.safe_dump(data, sort_keys=False))
    (frozen / "v1-mini.json").write_text('{"benchmark": "v1-mini", "seed": 0}')
    shutil.copy(definitions.frozen_file("v1-mini", ".csv"), frozen)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(definitions, "FROZEN", frozen.parent)
        definition_of.cache_clear()
        folder = tmp_path_factory.mktemp("work") / "out/v1-mini"
        succeed("generate", "benchmark=v1-mini", f"out={folder}")
        shutil.copy(folder / "benchmark.json", frozen / "v1-mini.json")
        succeed("generate", "benchmark=v1-mini", f"out={folder}")
        yield folder
    definition_of.cache_clear()


def items_of(folder):
    return {name: ss.load_dataset(folder / name).items for name in SUITES}


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_the_datasheet_has_what_a_paper_needs(small):
    card, record = (small / "README.md").read_text("utf-8"), json.loads((small / "benchmark.json").read_text())  # fmt: skip
    assert f"with the published digest {record['digest']}" in card
    assert f"its {sum(map(len, items_of(small).values()))} items" in card
    for part in ("does not measure", "Answer with the letter", "CC-BY", "2606.25391", "2602.04085", "| all |"):  # fmt: skip
        assert part in card


def test_a_conversation_is_the_same_alone_and_in_an_episode(small):
    items = items_of(small)
    alone, within = ({(x.scenario, x.answer) for x in items[name]} for name in ("sounds", "episodes"))  # fmt: skip
    shared = {name for name, _ in alone} & {name for name, _ in within}
    assert shared and {x for x in alone if x[0] in shared} == {x for x in within if x[0] in shared}


@pytest.mark.parametrize("option", ["n=10", "recipe=cafe", "tts=kokoro", "tts.model=x", "room.rt60=1", "items.probes=true", "preset=full"])  # fmt: skip
def test_an_option_that_would_change_it_is_refused(tmp_path, option):
    message = refusal(call("generate", "benchmark=v1-mini", option, f"out={tmp_path}/b"))
    assert f"{option.partition('=')[0]} would change it" in message and not any(tmp_path.iterdir())


def test_the_headline_is_the_mean_of_the_suites_and_one_file_may_hold_all_replies(small, tmp_path):
    digest = json.loads((small / "benchmark.json").read_text())["digest"]
    rows = [
        {"id": x.id, "prediction": x.letter if name != "voices" else "A", "digest": digest}
        for name, own in items_of(small).items()
        for x in own
    ]
    (tmp_path / "p.json").write_text(json.dumps(rows))
    scores = evaluate(small, tmp_path / "s", f"predictions={tmp_path}/p.json")
    assert [own["quartet_accuracy"] for own in scores["suites"].values()] == [1, 0, 1, 1]
    assert scores["quartet_low"] < scores["quartet_accuracy"] == 0.75 < scores["quartet_high"]
    assert (scores["digest"], scores["departures"], scores["n"]) == (digest, [], len(rows))


def test_the_interval_of_a_mean_is_narrower_than_those_of_its_parts():
    mean = mean_of([{"n": 9, "accuracy": 0.5, "low": 0.3, "high": 0.9}] * 4)
    assert mean == pytest.approx({"n": 36, "accuracy": 0.5, "low": 0.4, "high": 0.7})


@pytest.mark.parametrize(
    ("options", "marks"),
    [
        (["model.channels=1", "model.max_audio_s=30"], {"space": "hears one channel", "episodes": "hears only 30 s"}),
        ([], {"space": "may hear only one", "episodes": "may not hear all 2 minutes"}),
        (["model.channels=2", "model.max_audio_s=600"], {}),
        (["input=subtitles"], {}),
    ],
)  # fmt: skip
def test_a_model_is_marked_on_the_suites_that_need_more_than_it_hears(small, tmp_path, options, marks):  # fmt: skip
    printed = succeed("evaluate", f"dataset={small}", "model=plugins:always_a", *options, f"out={tmp_path}")  # fmt: skip
    found = json.loads((tmp_path / "scores.json").read_text())["marks"]
    assert {name for name in SUITES if found[name]} == marks.keys()
    for name, mark in marks.items():
        assert mark in found[name][0] and f"{name} *" in printed and "mean *" in printed
    assert ("no standard run, since it sets input" in printed) == ("input=subtitles" in options)


def test_evaluate_finishes_a_build_that_lacks_a_file(small, tmp_path, monkeypatch):
    shutil.copytree(small, tmp_path / "out/v1-mini")
    (tmp_path / "out/v1-mini/space/audio/spatial_00001.wav").unlink()
    monkeypatch.chdir(tmp_path)
    assert "with the published digest" in succeed("evaluate", "benchmark=v1-mini", "model=oracle")
    assert tree(tmp_path / "out/v1-mini") == tree(small)
    scores = json.loads((tmp_path / "out/scores/v1-mini/oracle/scores.json").read_text())
    assert scores["quartet_accuracy"] == 1


def test_edited_items_are_not_called_the_benchmark(small, tmp_path):
    items = shutil.copytree(small, tmp_path / "b") / "voices/items.jsonl"
    items.write_text("".join(items.read_text("utf-8").splitlines(True)[:-1]), "utf-8")
    printed = succeed("evaluate", f"dataset={tmp_path}/b", "model=oracle", f"out={tmp_path}/s")
    assert "NOT the published v1-mini" in printed and "changed after it was built" in printed
    assert "the suite voices differs, first in voices_00001" in printed


def test_swapped_audio_is_not_called_the_benchmark(small, tmp_path):
    audio = shutil.copytree(small, tmp_path / "b") / "voices/audio"
    shutil.copy(audio / "voices_00000.wav", audio / "voices_00001.wav")
    printed = succeed("evaluate", f"dataset={tmp_path}/b", "model=oracle", f"out={tmp_path}/s")
    assert "altered, such as voices/audio/voices_00001.wav" in printed and "sounds *" in printed


def test_replies_to_a_part_are_marked_and_a_bad_file_changes_no_score(small, tmp_path):
    for name, own in items_of(small).items():
        predict(tmp_path / f"{name}.jsonl", [(x.id, x.letter) for x in own[:4]])
    files = [f"{tmp_path}/{name}.jsonl" for name in SUITES]
    scores = evaluate(small, tmp_path / "s", f"predictions=[{','.join(files)}]", "answered=true")
    assert scores["marks"]["voices"] == ["only 1 of its 2 quartets were scored"]
    before = tree(tmp_path / "s")
    result = call("evaluate", f"dataset={small}", f"predictions={files[0]}", f"out={tmp_path}/s")
    assert "no predictions for voices" in refusal(result) and tree(tmp_path / "s") == before


def test_a_refused_command_leaves_it_as_it_was(small):
    before = tree(small)
    refusal(call("generate", "benchmark=v1-mini", "overwrite=true", "shard=1/2", f"out={small}"))
    assert tree(small) == before


def test_a_build_with_another_digest_names_the_packages_that_differ(small, tmp_path):
    path = definitions.frozen_file("v1-mini", ".json")
    published = json.loads(original := path.read_text())
    published["digest"], published["versions"]["numpy"] = "0" * 16, "0.1"
    path.write_text(json.dumps(published))
    try:
        printed = succeed("generate", "benchmark=v1-mini", f"out={shutil.copytree(small, tmp_path / 'b')}")  # fmt: skip
    finally:
        path.write_text(original)
    assert f"and not {'0' * 16}" in printed and "here, and was 0.1" in printed


@pytest.mark.slow
def test_a_fresh_copy_has_the_same_scenarios_and_is_paired_by_them(small, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "v1-mini-seed7, a fresh copy" in succeed("evaluate", "benchmark=v1-mini", "seed=7", "model=random", "out=fresh")  # fmt: skip
    ours, fresh = items_of(small), items_of(tmp_path / "out/v1-mini-seed7")
    for name in SUITES:
        assert Counter(x.scenario for x in ours[name]) == Counter(x.scenario for x in fresh[name])
        assert not {*tree(small / name / "audio").values()} & {*tree(tmp_path / "out/v1-mini-seed7" / name / "audio").values()}  # fmt: skip
    evaluate(small, tmp_path / "learnt", "model=oracle")
    succeed("compare", "runs=[learnt,fresh]", "out=both")
    rows = {(x["run"], x["corpus"], x["measure"]): x for x in rows_of(tmp_path / "both/comparison.csv")}  # fmt: skip
    assert (rows["fresh", "mean", "quartets"]["difference"], rows["fresh", "sounds", "all"]["shared"]) == ("-1.0", "2")  # fmt: skip
    assert "holds v1-mini-seed7, not v1-mini" in refusal(call("generate", "benchmark=v1-mini", "out=out/v1-mini-seed7"))  # fmt: skip


def test_compare_sets_a_run_beside_the_references(small, quartets, tmp_path):
    evaluate(small, tmp_path / "mine", "model=plugins:always_a")
    printed = succeed("compare", f"runs=[{tmp_path}/mine]", f"out={tmp_path}/c")
    rows = {(x["run"], x["corpus"], x["measure"]): x for x in rows_of(tmp_path / "c/comparison.csv")}  # fmt: skip
    assert float(rows["reference: chance", "mean", "quartets"]["accuracy"]) == 1 / 256
    assert float(rows["reference: ceiling on subtitles", "voices", "all"]["accuracy"]) == 0.5
    assert "SmolLM2" in printed and "* mine, space: it needs two ears" in printed
    evaluate(quartets, tmp_path / "other", "model=random")
    assert "compare those of one benchmark" in refusal(call("compare", f"runs=[{tmp_path}/mine,{tmp_path}/other]", f"out={tmp_path}/d"))  # fmt: skip


@pytest.mark.slow
def test_the_other_commands_take_its_folder(small, tmp_path):
    folder = shutil.copytree(small, tmp_path / "b")
    assert succeed("verify", f"dataset={folder}", f"tts={HUM}").count("No faults") == 4
    assert succeed("audit", f"dataset={folder}").count("proved to need two layers") == 4
    succeed("export", f"dataset={folder}", "format=lmms_eval", f"out={tmp_path}/e")
    assert {x.stem for x in tmp_path.glob("e/*/*.yaml")} == {f"scenescape_v1-mini_{x}" for x in SUITES}  # fmt: skip
    evaluate(folder, tmp_path / "my_model", "model=random")
    succeed("view", f"dataset={folder}", f"runs={tmp_path}/my_model")
    assert all("my_model" in (folder / name / "index.html").read_text("utf-8") for name in SUITES)
    succeed("evaluate", "-m", f"dataset={folder}", "model=oracle", "channel.loss=0,0.1", f"out={tmp_path}/s")  # fmt: skip
    (row,) = json.loads((tmp_path / "s/scores.json").read_text())["differences"]
    assert row["n"] == sum(map(len, items_of(folder).values()))
    next((folder / "space/audio").iterdir()).write_bytes(b"")
    assert "in space: " in refusal(call("verify", f"dataset={folder}", f"tts={HUM}"))
    with pytest.raises(ss.ScenescapeError, match="choose one of its suites"):
        ss.load_dataset(folder)


@pytest.mark.slow
def test_shards_give_the_same_benchmark(small, tmp_path):
    assert "still to come" in succeed("generate", "benchmark=v1-mini", "shard=2/2", f"out={tmp_path}")  # fmt: skip
    assert "unfinished" in refusal(call("verify", f"dataset={tmp_path}"))
    succeed("generate", "benchmark=v1-mini", "shard=1/2", f"out={tmp_path}")
    assert tree(tmp_path) == tree(small)


def test_a_users_own_files_are_not_replaced(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert "is not scenescape's" in refusal(call("generate", "benchmark=v1-mini", f"out={tmp_path}"))  # fmt: skip
    assert tree(tmp_path).keys() == {"README.md"}
