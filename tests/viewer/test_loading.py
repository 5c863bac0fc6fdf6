"""The page over HTTP, while a server holds its audio back."""

import threading
from contextlib import contextmanager
from urllib.parse import unquote

import pytest
from helpers import serving
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
TYPES = {".html": "text/html", ".js": "text/javascript", ".wav": "audio/wav"}


@contextmanager
def slow_server(folder):
    """Yields its address, and an event without which no audio is sent."""
    may_send = threading.Event()

    def respond(request):
        file = folder / unquote(request.path).lstrip("/")
        if file.suffix == ".wav":
            may_send.wait(20)
        request.send_response(200 if file.is_file() else 404)
        request.send_header("Content-Type", TYPES.get(file.suffix, "text/plain"))
        request.end_headers()
        request.wfile.write(file.read_bytes() if file.is_file() else b"")

    may_send.set()
    with serving(respond) as address:
        yield address, may_send
        may_send.set()


@pytest.fixture
def served(online_page, quartets):
    page = online_page
    with slow_server(quartets.path) as (address, may_send):
        page.goto(f"{address}/index.html")
        page.wait_for_function("document.getElementById('audio').readyState > 1")
        yield page, may_send


def plays(page, scene, element="audio", after_s=0.0):
    page.wait_for_function(
        "([id, length, after]) => (a => !a.paused && a.currentTime > after && Math.abs(a.duration - length) < 0.01)(document.getElementById(id))",
        arg=[element, scene.duration_s, after_s],
    )


def is_silent(page, element="audio"):
    page.wait_for_timeout(200)
    return page.eval_on_selector(f"#{element}", "a => a.readyState === 0 && a.currentTime === 0")


def test_a_new_scene_shows_its_own_position_and_play_waits_for_its_audio(served, quartets):
    page, may_send = served
    scene = quartets.annotation("cafe_00001")
    page.locator("#transcript p").last.click()
    may_send.clear()
    page.click("#list button >> nth=1")
    expect(page.locator("#clock")).to_have_text(f"0.00 / {scene.duration_s:.2f} s")
    page.click("#play")
    assert is_silent(page)
    expect(page.locator("#clock")).to_contain_text("loading")
    may_send.set()
    plays(page, scene)


def test_two_quick_switches_go_on_playing_from_the_same_place(served, quartets):
    page, may_send = served
    page.evaluate("seek(5)")
    page.click("#play")
    may_send.clear()
    for twin in ("cafe_00000_twin", "cafe_00000_twin3"):
        page.click(f"[data-version={twin}]")
        expect(page.locator("#facts")).to_contain_text(f"{twin} ·")
    assert is_silent(page)
    may_send.set()
    plays(page, quartets.annotation("cafe_00000"), after_s=5)
    heard = page.evaluate("fetch(document.getElementById('audio').src).then(r => r.arrayBuffer()).then(b => crypto.subtle.digest('SHA-256', b)).then(d => [...new Uint8Array(d)])")  # fmt: skip
    twin = quartets.annotation("cafe_00000_twin3")
    assert bytes(heard).hex() == twin.sha256[twin.audio]


def test_the_last_recording_cannot_be_played_under_the_next_question(served):
    page, may_send = served
    page.click("#mode")
    page.click("#quiz-begin")
    page.wait_for_function("document.getElementById('quiz-audio').readyState > 1")
    may_send.clear()
    page.click("#quiz-next")
    page.evaluate("void document.getElementById('quiz-audio').play().catch(() => {})")
    assert is_silent(page, "quiz-audio")
    may_send.set()
    page.wait_for_function("document.getElementById('quiz-audio').readyState > 1")
