"""The quiz gives a baseline that holds, whoever takes it and in however many tabs."""

import json
import shutil
from pathlib import Path

import plugins
import pytest
from helpers import render
from playwright.sync_api import expect

import scenescape as ss

pytestmark = pytest.mark.slow


def begin(page, folder, name, length="10"):
    page.goto((folder / "index.html").as_uri() + "#quiz")
    page.fill("#quiz-name", name)
    page.select_option("#quiz-length", length)
    page.click("#quiz-begin")


def answer(page, times=1):
    """Returns the files that were played."""
    played = []
    for _ in range(times):
        played.append(Path(page.get_attribute("#quiz-audio", "src")).stem)
        page.click("#quiz-choices button >> nth=0")
        page.click("#quiz-next")
    return played


def saved(page):
    with page.expect_download() as download:
        page.click("#quiz-save")
    return [json.loads(line) for line in download.value.path().read_text().splitlines()]


def test_a_second_listener_starts_afresh_and_the_first_keeps_theirs(page, quartets):
    begin(page, quartets.path, "Ann")
    answer(page, 2)
    page.click("#quiz-leave")
    page.fill("#quiz-name", "Bo")
    expect(page.locator("#quiz-kept")).to_contain_text("Bo: 0 questions")
    page.fill("#quiz-name", "Ann")
    assert [row["listener"] for row in saved(page)] == ["Ann", "Ann"]


def test_a_second_tab_erases_nothing(page, quartets):
    other = page.context.new_page()
    begin(page, quartets.path, "Ann")
    begin(other, quartets.path, "Ann", "all")
    first = page.evaluate("current().id")
    answer(page)
    other.evaluate(f"ask(sitting.round.findIndex((id) => id !== '{first}'))")
    answer(other)
    expect(page.locator("#quiz-kept")).to_contain_text("2 questions")
    assert len(saved(page)) == 2


def test_two_datasets_with_the_same_options_share_no_answers(page, tmp_path):
    for label in ("dog", "cow"):
        scene = render(ss.Sound(label=label), options={"items": {"families": [plugins.last_sound]}})
        begin(page, ss.save_dataset([scene], tmp_path / label).path, "Ann")
        expect(page.locator("#quiz-kept")).to_contain_text("0 questions")
        answer(page)


def test_a_reload_keeps_the_round_and_shows_no_key(page, quartets):
    page.goto((quartets.path / "index.html").as_uri())
    page.click("#mode")
    page.click("#quiz-begin")
    answer(page, 3)
    question = page.inner_text("#quiz-question")
    page.reload()
    expect(page.locator("#quiz-step")).to_have_text("4 of 10")
    expect(page.locator("#quiz-question")).to_have_text(question)
    assert page.locator(".right").count() == 0


def test_missing_audio_is_named_and_cannot_be_answered(online_page, quartets, tmp_path):
    shutil.copy(quartets.path / "index.html", tmp_path)
    with online_page as page:
        begin(page, tmp_path, "Ann")
        expect(page.locator("#quiz-problem")).to_contain_text("Cannot play audio/cafe_")
        expect(page.locator("#quiz-choices button").first).to_be_disabled()


def test_a_listener_hears_one_version_of_each_quartet_and_others_hear_the_rest(page, quartets):
    heard = []
    for name in ("Ann", "Bo"):
        begin(page, quartets.path, name, "all")
        heard.append(set(answer(page, len(quartets.items) // 4)))
        page.click("#quiz-more")
        expect(page.locator("#quiz-left")).to_have_text("0 questions left")
        assert len(heard[-1]) == len({played[:10] for played in heard[-1]}) == 16
    assert len(heard[0] & heard[1]) < 10
    assert len({played[10:] for played in heard[0] | heard[1]}) == 4


@pytest.mark.parametrize("name", ["Ann", "Bo", ""])
def test_nobody_gets_two_versions_of_a_puzzle_or_a_scenario_twice(page, everything, name):
    rounds = []
    for _ in range(2):
        begin(page, everything.path, name, "all")
        rounds.append(page.evaluate("sitting.round"))
        page.click("#quiz-leave")
    assert sorted(rounds[0]) == sorted(rounds[1])
    scenes = [everything.annotation(x) for x in {name.partition("-")[0] for name in rounds[0]}]
    assert len(scenes) == len({(scene.recipe, scene.scenario) for scene in scenes}) > 10


def test_going_back_to_the_scenes_in_mid_round_warns_first(page, quartets):
    begin(page, quartets.path, "Ann")
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.click("#mode")
    expect(page.locator("#quiz-step")).to_have_text("1 of 10")
    assert page.locator(".right").count() == 0 and page.evaluate("location.hash") == "#quiz"
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#mode")
    expect(page.locator(".right").first).to_be_visible()


def test_a_double_click_skips_nothing_and_what_is_skipped_is_pointed_out(page, quartets):
    begin(page, quartets.path, "Ann")
    first = page.inner_text("#quiz-question")
    page.dblclick("#quiz-next")
    expect(page.locator("#quiz-step")).to_have_text("2 of 10")
    answer(page, 9)
    expect(page.locator("#quiz-end")).to_contain_text("You skipped 1 question.")
    assert "python" not in page.inner_text("#quiz-end") and "send the file" in page.inner_text("#quiz-end")  # fmt: skip
    page.click("#quiz-return")
    expect(page.locator("#quiz-question")).to_have_text(first)
    answer(page)
    expect(page.locator("#quiz-skipped")).to_be_hidden()
    with page.expect_download() as download:
        page.click("#quiz-save")
    assert download.value.suggested_filename == f"{quartets.path.name}-Ann.jsonl"
    assert {row["dataset"] for row in saved(page)} == {quartets.path.name}


def test_the_quiz_can_be_taken_by_keyboard_and_each_question_starts_in_view(page, quartets):
    page.set_viewport_size({"width": 390, "height": 420})
    page.goto((quartets.path / "index.html").as_uri() + "#quiz")
    page.keyboard.type("Ann")
    page.keyboard.press("Enter")
    expect(page.locator("#quiz-audio")).to_be_focused()
    page.locator("#quiz-choices button").last.press(" ")
    expect(page.locator("#quiz-next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#quiz-step")).to_have_text("2 of 10")
    expect(page.locator("#quiz-audio")).to_be_focused()
    expect(page.locator("#quiz-audio")).to_be_in_viewport()
