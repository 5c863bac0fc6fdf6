"""Finding one's way on the page: filters, search, the address, differences, sides and keys."""

import shutil

import pytest
from helpers import HUM, render, succeed
from playwright.sync_api import expect
from quartet_recipes import quartet
from scoring_helpers import evaluate, predict

import scenescape as ss

pytestmark = pytest.mark.slow
CHOSEN = ".question[aria-pressed=true]"


def visit(page, dataset, fragment=""):
    page.goto((dataset.path / "index.html").as_uri() + fragment)
    expect(page.locator("#facts")).not_to_be_empty()


def position(page):
    return page.evaluate("player.time")


@pytest.fixture(scope="module")
def scored(quartets, tmp_path_factory):
    """The dataset with two runs on its page, and the items that each got wrong."""
    folder = tmp_path_factory.mktemp("scored")
    copy = ss.load_dataset(shutil.copytree(quartets.path, folder / "d", ignore=shutil.ignore_patterns("stems")))  # fmt: skip
    wrong = {"one": [copy.items[14], copy.items[39]], "two": [copy.items[14]]}
    for name, missed in wrong.items():
        replies = [(x.id, "ABCD"[x.letter == "A"] if x in missed else x.letter) for x in copy.items]
        evaluate(copy, folder / name, predict(folder / "p.jsonl", replies))
    succeed("view", f"dataset={copy.path}", f"runs=[{folder}/one,{folder}/two]")
    return copy, wrong


def test_a_filter_lands_on_what_a_model_got_wrong_or_where_two_differ(page, scored):
    dataset, wrong = scored
    visit(page, dataset)
    page.select_option("[name=replies]", "one is wrong")
    expect(page.locator("#list button")).to_have_count(2)
    expect(page.locator(CHOSEN)).to_have_attribute("data-id", wrong["one"][0].id)
    page.click("#list button >> nth=1")
    expect(page.locator(CHOSEN)).to_have_attribute("data-id", wrong["one"][1].id)
    expect(page.locator("#facts")).to_contain_text(wrong["one"][1].scene_id)
    expect(page.locator(f"{CHOSEN} .reply")).to_contain_text(["✗ wrong · one", "✓ right · two"])
    expect(page.locator(CHOSEN)).to_be_in_viewport()
    page.select_option("[name=replies]", "one and two differ")
    expect(page.locator("#list button")).to_have_count(1)


def test_search_opens_the_version_that_has_the_match(page, quartets):
    visit(page, quartets)
    (original, *twins), items = list(quartets._with_items())[5]
    only = next(x.text for x in twins[2].speech if x.text not in {y.text for y in original.speech})
    first_with_it = next(own for own in twins if only in {line.text for line in own.speech})
    for text, scene_id in ((only, first_with_it.scene_id), (items[3].id, items[3].scene_id), (items[2].answer, items[2].scene_id)):  # fmt: skip
        page.fill("#search", text)
        page.click(f"#list [data-id={original.scene_id}]")
        expect(page.locator("#facts")).to_contain_text(f"{scene_id} ·")


def test_filters_survive_a_reload_and_back_and_the_title_names_the_scene(page, quartets):
    visit(page, quartets)
    page.select_option("[name=tasks]", "role")
    roles = page.locator("#list button").count()
    page.locator("#search").press_sequentially("cafe 0000")
    page.click("#list button >> nth=0")
    shown = page.locator("#list button").count()
    page.reload()
    expect(page.locator("#search")).to_have_value("cafe 0000")
    expect(page.locator("#list button")).to_have_count(shown)
    scene = quartets.annotation(page.get_attribute("#list button >> nth=0", "data-id"))
    expect(page).to_have_title(
        f"{scene.scenario.replace('_', ' ')} · {scene.scene_id} · scenescape"
    )
    page.go_back(), page.go_back()
    expect(page.locator("#search")).to_have_value("")
    expect(page.locator("#list button")).to_have_count(roles)
    page.go_back()
    expect(page.locator("#list button")).to_have_count(16)


@pytest.mark.parametrize("size", [(1300, 500), (390, 600)])
def test_a_new_scene_starts_in_view(page, quartets, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    visit(page, quartets)
    page.locator("#plan").scroll_into_view_if_needed()
    expect(page.locator("#title")).not_to_be_in_viewport()
    page.evaluate("goTo('cafe_00003')")
    expect(page.locator("#facts")).to_contain_text("cafe_00003")
    expect(page.locator("#title")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]


def test_what_differs_is_in_plain_words_with_the_changed_ones_marked(page, tmp_path):
    script = quartet(lambda v: [ss.Sound(label="dog", level_db={"x": 2, "y": 0}[v], where={"x": None, "y": "next_room"}[v])])  # fmt: skip
    dataset = ss.save_dataset([ss.render_scene(script, tts=HUM)], tmp_path)
    visit(page, dataset, "#scene_00000_twin3")
    text = page.inner_text("#differences")
    assert "a dog barking (through a wall" in text and "_" not in text and "→" not in text
    changed = page.locator("#differences mark, #differences del").all_inner_texts()
    assert sorted(changed) == ["one", "through a wall, from another room or outside", "two"]


def test_a_difference_of_level_alone_is_put_in_words(page, tmp_path):
    script = quartet(lambda v: [ss.Sound(label="dog", level_db={"x": 0, "y": -8}[v])])
    visit(page, ss.save_dataset([ss.render_scene(script, tts=HUM)], tmp_path), "#scene_00000_twin")
    expect(page.locator("#differences li")).to_contain_text("a dog barking (at -")


def test_two_speakers_with_one_role_get_different_names(page, tmp_path):
    speakers = [ss.Speaker(id=name, role="flatmate") for name in "ab"]
    scene = render(
        *(ss.Line(speaker=name, text="Hello there.") for name in "ab"), speakers=speakers
    )
    visit(page, ss.save_dataset([scene], tmp_path))
    expect(page.locator("#transcript small")).to_have_text(["flatmate 1", "flatmate 2"])
    expect(page.locator("#names .speech")).to_have_text(["flatmate 1", "flatmate 2"])


def test_the_plan_has_each_source_on_the_listeners_own_side_and_none_on_the_microphone(
    page, spatial
):
    def centre(locator):
        box = locator.bounding_box()
        return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    sides = crossings = 0
    for scene in (own for own in spatial.annotations() if not own.twin_of):
        visit(page, spatial, f"#{scene.scene_id}")
        expect(page.locator("#facts")).to_contain_text(f"{scene.scene_id} ·")
        listener = centre(page.locator("#plan .listener path"))
        left, right = (centre(page.locator("#plan .side", has_text=x)) for x in ("left", "right"))
        assert left.real < listener.real < right.real
        assert all(abs(centre(dot) - listener) > 12 for dot in page.locator("#plan circle").all())
        for sound in scene.events:
            dots = page.locator("#plan g", has_text=sound.label.replace("_", " ")).locator("circle")
            if sound.side and not sound.path and dots.count() == 1:
                assert (centre(dots).real < listener.real) == (sound.side == "left")
                sides += 1
            elif sound.path and sound.path[0].azimuth_deg > 30 and sound.path[-1].azimuth_deg < -30:
                expect(page.locator("#transcript")).to_contain_text("left to right")
                crossings += 1
    assert sides >= 4 and crossings >= 1


def test_the_keyboard_reaches_lines_words_questions_and_the_list(page, cafe):
    visit(page, cafe)
    scene, keys = cafe.annotation("cafe_00000"), page.keyboard
    page.locator(".question").last.focus()
    keys.press(" ")
    expect(page.locator(".question").last).to_have_attribute("aria-pressed", "true")
    keys.press("Tab")
    expect(page.locator("#transcript p").first).to_be_focused()
    line = min(scene.speech, key=lambda own: own.start)
    for _ in (x for x in scene.events if x.start < line.start):
        keys.press("ArrowDown")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        keys.press(key)
    assert position(page) == pytest.approx(line.words[1].start / 16000, abs=0.001)
    page.focus("#search")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        keys.press(key)
    expect(page.locator("#facts")).to_contain_text("cafe_00001")
    expect(page.locator("#play")).to_be_focused()


def test_an_episodes_question_leads_to_its_evidence_and_the_page_stays_small(page, episodes):
    item = next(x for x in reversed(episodes.items) if x.is_far and x.scene_id == "episode_00000")
    scene = episodes.annotation(item.scene_id)
    evidence = sorted((x for x in scene.sources if x.id in item.evidence), key=lambda x: x.start)
    visit(page, episodes)
    page.click(".question >> nth=-1")
    page.click(f'.question[data-id="{item.id}"]')
    assert position(page) == pytest.approx(evidence[0].start / 16000, abs=0.01)
    expect(page.locator("#transcript .evidence")).to_have_count(len(evidence))
    page.click("#evidence button >> nth=-1")
    assert position(page) == pytest.approx(evidence[-1].start / 16000, abs=0.01)
    expect(page.locator("#lanes .evidence").last).to_be_in_viewport()
    page.click("[data-version=episode_00000_twin3]")
    expect(page.locator("#differences li").first).to_be_visible()
    assert page.evaluate("timed.length") < 2 * len(scene.sources) + 200
