"""The page in a browser."""

import json
import shutil
import subprocess
import sys

import pytest
from helpers import HUM, call, refusal, succeed, tree, write_clip
from playwright.sync_api import expect
from scoring_helpers import evaluate, predict

import scenescape as ss


def visit(page, dataset, fragment=""):
    page.goto((dataset.path / "index.html").as_uri() + fragment)


def position(page):
    return page.evaluate("document.getElementById('audio').currentTime")


def test_it_plays_seeks_and_keeps_its_place_on_the_twin(page, cafe):
    scene = cafe.annotation("cafe_00000")
    visit(page, cafe)
    expect(page.locator("#facts")).to_contain_text(scene.scene_id)
    page.click("#play")
    page.wait_for_function("document.getElementById('audio').currentTime > 0.2")
    page.click("#play")
    assert page.locator("#playhead").evaluate("node => node.offsetLeft") > 0

    word = scene.speech[0].words[0]
    page.locator(".words .span").first.click()
    assert word.start < position(page) * 16000 < word.end
    expect(page.locator(".words .now")).to_have_text(word.text)

    item = next(item for item in cafe.items if item.pair_id)
    expect(page.locator("#lanes .evidence")).to_have_count(len(item.evidence))
    expect(page.locator(".question[aria-pressed=true] .right")).to_have_text(item.answer)
    before = position(page)
    page.click("#versions button >> nth=1")
    expect(page.locator("#facts")).to_contain_text(scene.twins[0])
    page.wait_for_function("document.getElementById('audio').readyState > 1")
    assert position(page) == pytest.approx(before, abs=0.01)
    partner = next(other for other in cafe.items if other.pair_id == item.id != other.id)
    expect(page.locator(".question[aria-pressed=true] .right")).to_have_text(partner.answer)

    page.click("#play")
    page.click("#versions button >> nth=0")
    page.wait_for_function(f"(a => a.src.endsWith('0.wav') && !a.paused && a.currentTime > {before})(document.getElementById('audio'))")  # fmt: skip


@pytest.mark.slow
def test_filters_and_search_narrow_the_list(page, everything):
    visit(page, everything, "#farm_00009_twin")
    expect(page.locator("#facts")).to_contain_text("farm_00009_twin")
    page.select_option("[name=recipes]", "cafe")
    expect(page.locator("#list button")).to_have_count(8)
    page.fill("#search", "CAFÉ 00016")
    page.click("#list button")
    expect(page.locator("#facts")).to_contain_text("cafe_00016")
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.slow
def test_a_quiz_gives_a_baseline_and_flags(page, tmp_path):
    dataset = ss.build_dataset("puzzles/cafe", tmp_path / "d", n=1, tts=HUM)
    visit(page, dataset, "#quiz")
    names = page.evaluate("[...'abcdefghijkl'].filter((name) => recordingsFor(name).has('cafe_00000'))")  # fmt: skip
    page.fill("#quiz-name", names[0])
    page.click("#quiz-begin")
    heard = [item for item in dataset.items if item.scene_id == "cafe_00000"]
    for step in range(len(heard)):
        expect(page.locator("#browse")).to_be_hidden()
        audio, question = (
            page.get_attribute("#quiz-audio", "src"),
            page.inner_text("#quiz-question"),
        )
        item = next(i for i in dataset.items if (i.audio, i.question) == (audio, question))
        if item.choices:
            page.click(f"#quiz-choices button >> nth={item.choices.index(item.answer)}")
        else:
            page.fill("#quiz-choices textarea", "\n".join(json.loads(item.answer)))
        if step == 1:
            page.check("#quiz-flag")
            flagged = item.id
        page.click("#quiz-next")
    expect(page.locator("#quiz-score")).to_contain_text(f"{len(heard) - 1} right")
    page.reload()
    with page.expect_download() as download:
        page.click("#quiz-save")
    download.value.save_as(file := tmp_path / "predictions.jsonl")
    succeed(
        "evaluate",
        f"dataset={dataset.path}",
        f"predictions={file}",
        "answered=true",
        f"out={tmp_path}/scores",
    )
    scores = json.loads((tmp_path / "scores/scores.json").read_bytes())
    assert (scores["accuracy"], scores["set_f1"]) == (1, 1)
    succeed(
        "export", f"dataset={dataset.path}", "format=csv", f"flagged={file}", f"out={tmp_path}/csv"
    )
    rows = (tmp_path / "csv/items.csv").read_text("utf-8").splitlines()[1:]
    assert {row.partition(",")[0] for row in rows} == {i.id for i in dataset.items} - {flagged}


@pytest.mark.slow
def test_markup_shows_as_text(page, tmp_path):
    markup, tag = (
        "</script><img src=x onerror=alert(1)> /* scripts */",
        "<img src=x onerror=alert(1)>",
    )
    write_clip(tmp_path / "sounds" / f"{tag}.wav")
    (tmp_path / "sounds/list.csv").write_text(f"path,label,kind\n{tag}.wav,{tag},event\n")

    def marked_up(scene, fact, rng):
        return ss.Question("entity", markup, [markup, "b", "c", "d"], markup, {"speech": 1}, ["x"])

    cues = [ss.Line(speaker="a", text="Placeholder", id="x"), ss.Sound(label=tag)]
    script = ss.Script(speakers=[ss.Speaker(id="a", role=markup)], cues=cues, scenario=markup)
    options = {
        "tts": HUM,
        "library": tmp_path / "sounds/list.csv",
        "items": {"families": [marked_up]},
    }
    dataset = ss.save_dataset([ss.render_scene(script, **options)], tmp_path / "<b> #1 100%")
    # No voice would say it, but a dataset may come from anyone.
    note = dataset.path / "annotations/scene_00000.json"
    note.write_text(note.read_text().replace("Placeholder", markup))
    succeed("view", f"dataset={dataset.path}")
    visit(page, dataset)
    for place in (
        "#title",
        "#list",
        ".lane.speech .span",
        "#transcript",
        "#plan",
        ".question p",
        ".right",
    ):
        expect(page.locator(place)).to_contain_text(markup)
    expect(page.locator(".lane.events .span")).to_contain_text("<img")
    page.wait_for_function("document.getElementById('audio').readyState > 1")
    page.click("#mode")
    page.click("#quiz-begin")
    expect(page.locator("#quiz-question")).to_have_text(markup)
    assert page.locator("img").count() == 0


def test_view_writes_what_generate_did(cafe, tmp_path):
    copy = shutil.copytree(
        cafe.path, tmp_path / "copy", ignore=shutil.ignore_patterns("view", "*.html")
    )
    assert (copy / "index.html").as_uri() in succeed("view", f"dataset={copy}")
    assert tree(copy) == tree(cafe.path)
    (copy / "index.html").write_text("mine")
    assert "not scenescape's page" in refusal(call("view", f"dataset={copy}"))


def test_a_scene_plots_itself_and_plays_in_a_notebook(cafe):
    scene = cafe.render("cafe_00000_twin")
    bars = scene.plot().axes[1].containers
    assert sorted(round(bar[0].get_x() * 16000) for bar in bars) == [
        s.start for s in scene.annotation.sources
    ]
    assert '<audio controls src="data:audio/wav;base64,UklGR' in scene._repr_html_()


def test_a_quartet_is_a_switch_that_keeps_its_place_and_says_what_differs(page, quartets):
    (_, *twins), items = next(quartets._with_items())
    visit(page, quartets)
    expect(page.locator("#versions button")).to_have_count(4)
    boxes = [button.bounding_box() for button in page.locator("#versions button").all()]
    assert len({box["x"] for box in boxes}) == len({box["y"] for box in boxes}) == 2
    page.locator("#transcript p").last.click()
    before = position(page)
    for twin in twins:
        page.click(f"#versions [data-version={twin.scene_id}]")
        expect(page.locator("#facts")).to_contain_text(twin.scene_id)
        expect(page.locator("#differences li")).to_have_count(len(twin.differences))
        answer = next(item.answer for item in items if item.scene_id == twin.scene_id)
        expect(page.locator(".question[aria-pressed=true] .right")).to_have_text(answer)
        page.wait_for_function("document.getElementById('audio').readyState > 1")
        assert position(page) == pytest.approx(before, abs=0.01)


@pytest.mark.slow
def test_the_address_follows_the_scene_and_the_mode_and_back_works(page, quartets):
    visit(page, quartets)
    for button in ("#list button >> nth=2", "[data-version=cafe_00002_twin2]", "#mode"):
        page.click(button)
    assert page.url.endswith("#quiz")
    for name in ("cafe_00002_twin2", "cafe_00002", "cafe_00000"):
        page.go_back()
        expect(page.locator("#facts")).to_contain_text(f"{name} ·")
        expect(page.locator("#quiz")).to_be_hidden()
        assert page.url.endswith(f"#{name}")


@pytest.mark.slow
def test_an_unknown_id_says_so(page, quartets):
    visit(page, quartets, "#cafe_00099")
    expect(page.locator("#problem")).to_contain_text("no scene cafe_00099")
    expect(page.locator("#play")).to_be_hidden()
    page.click("#list button >> nth=1")
    expect(page.locator("#problem")).to_be_hidden()


@pytest.mark.slow
def test_seeking_works_under_pythons_own_server(online_page, quartets):
    page = online_page
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    with subprocess.Popen(command, cwd=quartets.path, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:  # fmt: skip
        try:
            page.goto(f"http://127.0.0.1:{server.stdout.readline().split()[5]}/")
            page.wait_for_function("document.getElementById('audio').readyState > 1")
            page.locator("#transcript p").last.click()
            page.wait_for_function("!document.getElementById('audio').seeking")
            assert position(page) > 3
        finally:
            server.kill()


@pytest.mark.slow
def test_search_finds_what_any_version_shows_and_tasks_filter(page, quartets):
    visit(page, quartets)
    for (scene, *twins), _ in list(quartets._with_items())[:4]:
        for text in {s.spoken if s.layer == "speech" else s.description for s in twins[2].sources}:
            page.fill("#search", text)
            expect(page.locator(f"#list [data-id={scene.scene_id}]")).to_be_visible()
    page.fill("#search", "")
    page.select_option("[name=tasks]", "role")
    with_roles = {item.scene_id[:10] for item in quartets.items if item.task == "role"}
    expect(page.locator("#list button")).to_have_count(len(with_roles))


@pytest.mark.slow
def test_play_is_a_few_tabs_away(page, quartets):
    visit(page, quartets)
    expect(page.locator("#versions button")).to_have_count(4)
    reached = []
    for _ in range(7):
        page.keyboard.press("Tab")
        reached.append(page.evaluate("document.activeElement.id"))
    assert "play" in reached
    page.locator("#list button").nth(9).press("Enter")
    expect(page.locator("#play")).to_be_focused()


@pytest.mark.slow
def test_a_chosen_questions_evidence_scrolls_into_view_on_a_phone(page, cafe):
    page.set_viewport_size({"width": 360, "height": 600})
    visit(page, cafe)
    page.locator(".question[aria-pressed=false]").last.evaluate("card => card.scrollIntoView()")
    expect(page.locator("#lanes")).not_to_be_in_viewport()
    page.locator(".question[aria-pressed=false]").last.click()
    expect(page.locator("#lanes .evidence").first).to_be_in_viewport()


@pytest.mark.slow
def test_each_models_reply_stands_beside_its_question(page, cafe, quartets, tmp_path):
    copy = ss.load_dataset(shutil.copytree(quartets.path, tmp_path / "d", ignore=shutil.ignore_patterns("stems")))  # fmt: skip
    item = copy.items[0]
    evaluate(copy, tmp_path / "oracle", "model=oracle")
    evaluate(copy, tmp_path / "mine", predict(tmp_path / "p.jsonl", [(item.id, "<img src=x>")]))
    runs = f"runs=[{tmp_path}/oracle,{tmp_path}/mine]"
    succeed("view", f"dataset={copy.path}", runs, "limit=1")
    visit(page, copy)
    replies = page.locator(".question").first.locator(".reply")
    expect(replies).to_contain_text(
        [f"✓ right · oracle: {item.answer}", "✗ wrong · mine: unparsed<img src=x>"]
    )
    assert "is not on the dataset" in refusal(call("view", f"dataset={cafe.path}", runs))


@pytest.mark.slow
def test_the_plan_shows_a_source_moving_as_it_plays(page, tmp_path):
    cue = ss.Sound(label="dog", path=[(2, 4, 1), (2, -4, 1)])
    visit(page, ss.save_dataset([ss.render_scene(ss.Script(cues=[cue]), tts=HUM)], tmp_path))
    dot = page.locator("#plan circle")
    before = dot.bounding_box()["x"]
    page.click("#play")
    page.wait_for_function("document.getElementById('audio').currentTime > 2")
    assert dot.bounding_box()["x"] > before + 50
