"""The check that a model's replies depend on its audio."""

import base64
import json
import random
from pathlib import Path

import pytest
from helpers import call, serving
from scoring_helpers import body_of, completion, evaluate

from scenescape.scoring import hearing

SPOKEN = {(Path(hearing.__file__).parent / f"{n}.wav").read_bytes(): word for n, word in enumerate(["twelve", "forty", "seven"], 1)}  # fmt: skip
WARNING = "did not depend on the audio"


def run(dataset, out, reply, *more):
    """Returns what was printed, what was recorded, and how many requests there were."""
    heard = []

    def respond(request):
        part = body_of(request)["messages"][0]["content"][0]
        heard.append(base64.b64decode(part.get("input_audio", {}).get("data", "")))
        request.answer(200, completion(reply(heard[-1])))

    with serving(respond) as address:
        result = call("evaluate", f"dataset={dataset.path}", f"out={out}", "model=openai", f"model.base_url={address}/v1", "model.name=m", "limit=2", *more)  # fmt: skip
    assert result.returncode == 0, result.stderr
    printed = " ".join((result.stdout + result.stderr).split())
    return printed, json.loads((out / "scores.json").read_text())["hearing"], len(heard)


def test_a_model_that_listens_gets_no_warning(cafe, tmp_path):
    printed, found, requests = run(
        cafe, tmp_path, lambda audio: f"I hear {SPOKEN.get(audio, 'A')}."
    )
    assert (WARNING in printed, found["hears"], found["right"], requests) == (False, True, 3, 5)


@pytest.mark.parametrize("reply", ["B", "Seven", "I cannot hear any audio."])
def test_a_model_that_ignores_its_audio_is_warned_of_and_recorded(cafe, tmp_path, reply):
    printed, found, _ = run(cafe, tmp_path, lambda audio: reply)
    assert WARNING in printed and found["hears"] is False and found["replies"]["forty"] == reply
    assert "hearing" not in (tmp_path / "predictions.jsonl").read_text()
    printed_again, found_again, requests = run(cafe, tmp_path, lambda audio: reply)
    assert WARNING in printed_again and (found_again, requests) == (found, 0)


def test_a_model_that_guesses_seldom_passes():
    rng = random.Random(0)
    passed = [
        hearing.check_hearing(lambda request: rng.choice("ABCD"))["hears"] for _ in range(500)
    ]
    assert sum(passed) <= 35


def test_a_model_that_mishears_but_listens_is_not_called_deaf():
    found = hearing.check_hearing(lambda request: f"A voice, in {request.files[0].stat().st_size} bytes.")  # fmt: skip
    assert (found["hears"], found["right"]) == (True, 0)


def test_no_check_is_made_for_a_function_or_for_text(cafe, tmp_path):
    assert evaluate(cafe, tmp_path / "a", "model=plugins:listen", "limit=1")["hearing"] is None
    assert evaluate(cafe, tmp_path / "b", "model=plugins:listen", "limit=1", "check_hearing=true")["hearing"]  # fmt: skip
    assert run(cafe, tmp_path / "c", lambda audio: "A", "input=transcript")[1:] == (None, 2)


@pytest.mark.slow
def test_whisper_hears_the_numbers():
    pytest.importorskip("transformers")
    from scenescape.asking.cascade import transcript_of
    from scenescape.asking.request import ModelOptions

    found = hearing.check_hearing(lambda request: transcript_of(request.files[0], ModelOptions()).replace("40", "forty"))  # fmt: skip
    assert (found["hears"], found["right"]) == (True, 3)
