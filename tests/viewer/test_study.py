"""An exported quiz: its folder, its shares, and its listeners' files pooled."""

import csv
import io
import json
import re
from collections import Counter

import numpy as np
import pytest
import soundfile
from helpers import HUM, call, refusal, succeed, tree
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect
from scoring_helpers import evaluate

import scenescape as ss
from scenescape.exporters.shares import Recording, shares_of


def exported(dataset, out, *options):
    succeed("export", f"dataset={dataset.path}", "format=quiz", f"out={out}", *options)
    return json.loads(re.search(r'(?s)application/json">(.*?)</script>', (out / "index.html").read_text("utf-8"))[1])  # fmt: skip


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study") / "ward"
    return ss.build_dataset("clinic", folder, n=3, tts=HUM, workers=1, items={"probes": True})


def items_by_audio(dataset, folder):
    """By a file's name in the quiz, its item: found by the file's bytes, as only we can."""
    items = {tree(dataset.path / "audio")[x.audio[6:]]: x for x in dataset.items if x.quartet_id}
    return {f"audio/{name}": items[own] for name, own in tree(folder / "audio").items()}


def test_nothing_in_the_folder_tells_which_choice_is_right(dataset, tmp_path):
    data = exported(dataset, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", "audio", "links.csv", "CREDITS.txt", ".exported.json"}  # fmt: skip
    names = " ".join(tree(tmp_path))
    texts = "".join(x.read_text("utf-8") for x in tmp_path.iterdir() if x.is_file())
    for scene in dataset.annotations():
        lines = [line.text for line in scene.speech]
        labels = [f'"{sound.label}"' for sound in scene.events + scene.beds]
        for secret in (scene.scene_id, scene.scenario, "twin", str(scene.seed), *lines, *labels):
            assert secret not in texts and secret not in names
    for item in (item for item in dataset.items if item.quartet_id):
        assert len({texts.count(json.dumps(choice)) for choice in item.choices}) == 1
    shown = [question for own in data["questions"].values() for question in own]
    assert {tuple(sorted(question)) for question in shown} == {
        ("audio", "choices", "id", "question")
    }
    assert Counter(Counter((x["question"], *x["choices"]) for x in shown).values()) == {4: 3}
    assert all(path.read_bytes()[36:40] == b"data" for path in (tmp_path / "audio").iterdir())


@given(
    st.lists(st.frozensets(st.sampled_from("abcdefg"), min_size=1, max_size=3), min_size=1, max_size=30),
    st.integers(1, 4),
    st.none() | st.integers(1, 5),
)  # fmt: skip
def test_each_recording_goes_to_as_many_as_asked_and_nobody_gets_a_scenario_twice(sets, each, most):
    recordings = {str(at): own for at, own in enumerate(sets)}
    shares = shares_of([Recording(*own) for own in recordings.items()], each, most)
    assert Counter(name for share in shares for name in share) == dict.fromkeys(recordings, each)
    for share in shares:
        heard = [scenario for name in share for scenario in recordings[name]]
        assert len(heard) == len(set(heard)) and 0 < len(share) <= (most or len(sets))


def test_quartets_need_four_listeners_for_each_hearing_and_puzzles_are_kept_apart(dataset, cafe, tmp_path):  # fmt: skip
    assert [*map(len, exported(dataset, tmp_path / "a", "listeners=2")["shares"])] == [3] * 8
    links = list(csv.DictReader((tmp_path / "a/links.csv").read_text("utf-8-sig").splitlines()))
    assert links[7] == {"listener": "8", "link": "index.html#listener=8", "questions": "3"}
    data = exported(cafe, tmp_path / "b", "listeners=1")
    by_hash = {own.sha256[own.audio]: own.scenario for own in cafe.annotations()}
    scenario = {f"audio/{name}": by_hash[own] for name, own in tree(tmp_path / "b/audio").items()}
    for share in data["shares"]:
        assert len({scenario[data["questions"][name][0]["audio"]] for name in share}) == len(share)


def krippendorffs_alpha(units):
    """From its definition, for nominal values."""
    units = [own for own in units if len(own) > 1]
    values = [value for own in units for value in own]
    within = sum(sum(a != b for a in own for b in own) / (len(own) - 1) for own in units)
    return 1 - within * (len(values) - 1) / sum(a != b for a in values for b in values)


@pytest.mark.slow
def test_three_listeners_take_it_and_one_command_gives_their_accuracy_and_agreement(page, quartets, tmp_path):  # fmt: skip
    data = exported(quartets, tmp_path / "quiz", "contact=the <b>lab</b>")
    key, chosen = items_by_audio(quartets, tmp_path / "quiz"), {}
    trio = [n for n, share in enumerate(data["shares"], 1) if data["shares"][0][0] in share]
    for number, wrong_every in zip(trio, (100, 4, 2), strict=True):
        page.goto("about:blank")
        page.goto((tmp_path / "quiz/index.html").as_uri() + f"#listener={number}")
        page.click("#quiz-begin")
        for step in range(1, 17):
            item = key[page.get_attribute("#quiz-audio", "src")]
            expect(page.locator("#quiz-question")).to_have_text(item.question)
            place = (item.choices.index(item.answer) + (step % wrong_every == 0)) % 4
            chosen.setdefault(item.id, []).append(place)
            page.click(f"#quiz-choices button >> nth={place}")
            page.click("#quiz-next")
        expect(page.locator("#quiz-end")).to_contain_text(f"-listener-{number}.jsonl to the <b>lab</b>.")  # fmt: skip
        with page.expect_download() as download:
            page.click("#quiz-save")
        download.value.save_as(tmp_path / "answers" / download.value.suggested_filename)
    scores = evaluate(quartets, tmp_path / "scores", f"predictions={tmp_path}/answers")
    assert (scores["listeners"], scores["n"], scores["accuracy"]) == (3, 48, 0.75)
    assert sorted(own["accuracy"] for own in scores["by_listener"].values()) == [0.5, 0.75, 1]
    assert scores["agreement"] == pytest.approx(krippendorffs_alpha(chosen.values()))
    assert scores["low"] < 0.75 < scores["high"]


@pytest.mark.slow
def test_two_ears_need_headphones_and_a_check_of_left_and_right(page, spatial, tmp_path):
    def side_of_the_tone():
        data = page.evaluate("fetch(document.getElementById('ears-audio').src).then(r => r.arrayBuffer()).then(b => [...new Uint8Array(b)])")  # fmt: skip
        left, right = np.abs(soundfile.read(io.BytesIO(bytes(data)))[0]).max(axis=0)
        assert min(left, right) == 0 < max(left, right)
        return "left" if left else "right"

    exported(spatial, tmp_path)
    for address in ((tmp_path / "index.html").as_uri() + "#listener=1", (spatial.path / "index.html").as_uri() + "#quiz"):  # fmt: skip
        page.goto(address)
        expect(page.locator("#quiz-headphones")).to_be_visible()
        page.click("#quiz-begin")
        page.click("#ears-left" if side_of_the_tone() == "right" else "#ears-right")
        expect(page.locator("#ears-problem")).to_be_visible()
        for _ in range(6):
            expect(page.locator("#quiz-item")).to_be_hidden()
            page.click(f"#ears-{side_of_the_tone()}")
        expect(page.locator("#quiz-item")).to_be_visible()


def write_answers(path, dataset, listeners, flagged=()):
    """Each listener is right but for the first `wrong` items, on which all agree."""
    items = [item for item in dataset.items if item.quartet_id]
    rows = [
        {"id": x.id, "prediction": "ABCD"[x.letter == "A"] if at < wrong else x.letter, "listener": name, "flagged": x.id in flagged}
        for name, wrong in listeners.items()
        for at, x in enumerate(items)
    ]  # fmt: skip
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return path


def test_a_folder_a_list_and_a_joined_file_give_the_same_scores(dataset, tmp_path):
    wrong = {"Ann": 0, "Bo": 2, "Cy": 4}
    files = [write_answers(tmp_path / f"files/{x}.jsonl", dataset, {x: wrong[x]}) for x in wrong]
    write_answers(tmp_path / "files/Saved again.jsonl", dataset, {"ann": 0})
    joined = write_answers(tmp_path / "joined.jsonl", dataset, wrong)
    ways = (tmp_path / "files", f"[{','.join(map(str, files))}]", joined)
    first, *others = (evaluate(dataset, tmp_path / f"s{at}", f"predictions={x}") for at, x in enumerate(ways))  # fmt: skip
    assert others == [first, first]
    assert (first["accuracy"], first["listeners"], first["quartets"]) == (30 / 36, 3, 9)
    assert [(row["id"], row["wrong"]) for row in first["mostly_wrong"]] == [
        (item.id, 2) for item in [x for x in dataset.items if x.quartet_id][:2]
    ]
    evaluate(dataset, tmp_path / "oracle", "model=oracle")
    succeed("compare", f"runs=[{tmp_path}/s0,{tmp_path}/oracle]", f"out={tmp_path}/both")
    assert "+16.7" in (tmp_path / "both/comparison.md").read_text("utf-8")


def test_two_files_that_disagree_under_one_name_are_refused(dataset, tmp_path):
    for name, wrong in (("a", 0), ("b", 1)):
        write_answers(tmp_path / f"files/{name}.jsonl", dataset, {"Ann": wrong})
    result = call("evaluate", f"dataset={dataset.path}", f"predictions={tmp_path}/files", f"out={tmp_path}/s")  # fmt: skip
    assert "another answer from Ann" in refusal(result)


def test_a_flag_takes_out_the_whole_quartet_and_its_probes(dataset, tmp_path):
    question = next(iter(exported(dataset, tmp_path / "quiz")["questions"].values()))[0]
    item = items_by_audio(dataset, tmp_path / "quiz")[question["audio"]]
    (tmp_path / "answers").mkdir()
    (tmp_path / "answers/a.jsonl").write_text(json.dumps({"id": question["id"], "prediction": None, "flagged": True}))  # fmt: skip
    succeed("export", f"dataset={dataset.path}", "format=csv", f"flagged={tmp_path}/answers", f"out={tmp_path}/csv")  # fmt: skip
    kept = {row["id"] for row in csv.DictReader((tmp_path / "csv/items.csv").read_text("utf-8-sig").splitlines())}  # fmt: skip
    assert kept == {x.id for x in dataset.items if x.scene_id[:12] != item.scene_id[:12]}


@pytest.mark.slow
def test_quizzes_under_other_conditions_keep_their_answers_apart(page, dataset, tmp_path):
    for name, options in (("plain", []), ("phone", ["channel=phone"])):
        exported(dataset, tmp_path / name, *options)
        page.goto((tmp_path / name / "index.html").as_uri() + "#listener=1")
        expect(page.locator("#quiz-left")).to_have_text("3 questions left")
        page.click("#quiz-begin")
        page.click("#quiz-choices button >> nth=0")
        with page.expect_download() as download:
            page.click("#quiz-save")
        download.value.save_as(saved := tmp_path / "answers" / download.value.suggested_filename)
    assert evaluate(dataset, tmp_path / "s", f"predictions={saved}")["heard_under"] == "channel=phone"  # fmt: skip
    result = call("evaluate", f"dataset={dataset.path}", f"predictions={saved.parent}", f"out={tmp_path}/t")  # fmt: skip
    assert "score each quiz's files apart" in refusal(result)


def test_compare_allows_for_listeners_who_differ(dataset, tmp_path):
    answers = write_answers(tmp_path / "all.jsonl", dataset, {"Ann": 0, "Bo": 0, "Cy": 12})
    pooled = evaluate(dataset, tmp_path / "people", f"predictions={answers}")
    evaluate(dataset, tmp_path / "oracle", "model=oracle")
    succeed("compare", f"runs=[{tmp_path}/people,{tmp_path}/oracle]", f"out={tmp_path}/both")
    rows = csv.DictReader((tmp_path / "both/comparison.csv").read_text("utf-8-sig").splitlines())
    people, oracle = (row for row in rows if row["measure"] == "all")
    assert float(people["low"]) == pooled["low"] < 0.3 and float(oracle["difference_low"]) <= 0
