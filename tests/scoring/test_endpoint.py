import base64
import io
import json
import subprocess
import threading
import time

import numpy as np
import pandas as pd
import pytest
from helpers import HUM, call, command, environment, pcm, refusal, serving
from scoring_helpers import body_of, completion

import scenescape as ss

KEY = "sk-never-write-this"


def arguments(dataset, out, address, *more):
    model = [
        "model=openai",
        f"model.base_url={address}/v1",
        "model.name=ears",
        "check_hearing=false",
    ]
    return [f"dataset={dataset.path}", f"out={out}", *model, *more]


def saved(out):
    return [json.loads(line) for line in (out / "predictions.jsonl").read_text().splitlines()]


def test_the_request_has_the_documented_shape(cafe, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    seen, item = [], cafe.items[0]

    def respond(request):
        seen.append((request.path, request.headers["Authorization"], body_of(request)))
        request.answer(200, completion("B"))

    with serving(respond) as address:
        assert call("evaluate", *arguments(cafe, tmp_path, address, "limit=1")).returncode == 0
    audio = base64.b64encode((cafe.path / item.audio).read_bytes()).decode()
    a, b, c, d = item.choices
    prompt = f"{item.question}\nA. {a}\nB. {b}\nC. {c}\nD. {d}\nAnswer with the letter of the best choice."
    content = [
        {"type": "input_audio", "input_audio": {"data": audio, "format": "wav"}},
        {"type": "text", "text": prompt},
    ]
    body = {"model": "ears", "temperature": 0, "messages": [{"role": "user", "content": content}]}
    assert seen == [("/v1/chat/completions", f"Bearer {KEY}", body)]


def test_passing_faults_are_retried(cafe, tmp_path):
    faults = [(429, b"{}"), (500, b"{}"), None, (200, completion("")), (200, b"{}")]

    def respond(request):
        body_of(request)
        fault = faults.pop(0) if faults else (200, completion("C"))
        request.answer(*fault) if fault else time.sleep(1.5)

    with serving(respond) as address:
        result = call("evaluate", *arguments(cafe, tmp_path, address, "limit=1", "model.timeout_s=1"))  # fmt: skip
    assert (result.returncode, faults, saved(tmp_path)[0]["prediction"]) == (0, [], "C")


def test_failures_are_recorded_without_the_key_and_asked_again(cafe, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    answers = [(200, completion("A")), (500, f'{{"bad": "{KEY}"}}'.encode()), (200, completion(None))]  # fmt: skip
    answers += [(200, completion("B"))] * 2

    def respond(request):
        body_of(request)
        request.answer(*answers.pop(0))

    with serving(respond) as address:
        same = arguments(cafe, tmp_path, address, "limit=3", "model.retries=0", "model.concurrency=1")  # fmt: skip
        message = refusal(call("evaluate", *same))
        assert "Error code: 500" in message and "the reply was empty" in message
        assert sum("error" in row for row in saved(tmp_path)) == 2
        assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.iterdir())
        assert KEY not in message
        assert call("evaluate", *same).returncode == 0
    assert sorted(row["prediction"] for row in saved(tmp_path)) == ["A", "B", "B"]


def test_an_endpoint_that_refuses_everything_is_soon_left_alone(cafe, tmp_path):
    with serving(lambda request: body_of(request) and request.answer(401, b"{}")) as address:
        message = refusal(call("evaluate", *arguments(cafe, tmp_path, address)))
    assert "after 20 failures in a row" in message and "AuthenticationError" in message


@pytest.mark.slow
def test_a_killed_run_loses_no_reply(cafe, tmp_path):
    asked, stuck, killed = [], threading.Event(), threading.Event()

    def respond(request):
        asked.append(body_of(request))
        if len(asked) == 4:
            stuck.set()
            killed.wait(60)
        request.answer(200, completion("A"))

    with serving(respond) as address:
        same = arguments(cafe, tmp_path, address, "limit=6", "model.concurrency=1")
        with subprocess.Popen(command("evaluate", *same), env=environment()) as process:
            assert stuck.wait(60)
            process.kill()
        killed.set()
        assert len(saved(tmp_path)) == 3
        with (tmp_path / "predictions.jsonl").open("a") as file:
            file.write('{"asked": "cut sho')
        assert call("evaluate", *same).returncode == 0
    assert (len(asked), len(saved(tmp_path))) == (7, 6)


def answered_with(body, dataset, out, *more):
    """The result of asking one item, and the requests that were made."""
    seen = []
    with serving(
        lambda request: seen.append(body_of(request)) or request.answer(200, body)
    ) as address:
        return call("evaluate", *arguments(dataset, out, address, "limit=1", *more)), seen


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (completion("A is tempting, and", finish_reason="length"), "cut_off"),
        (b'{"choices": [{"finish_reason": "content_filter"}]}', "filtered"),
        (b'{"choices": [{"message": {"content": null, "refusal": "Not A."}}]}', "refused"),
    ],
)
def test_an_end_without_an_answer_is_recorded_and_not_asked_again(cafe, tmp_path, body, cause):
    assert [len(answered_with(body, cafe, tmp_path)[1]) for _ in range(2)] == [1, 0]
    assert json.loads((tmp_path / "scores.json").read_text())["no_answer"] == {cause: 1}
    row = pd.read_csv(tmp_path / "results.csv").iloc[0]
    assert (row.cause, row.status, row.score) == (cause, "unparsed", 0)


def test_an_error_inside_a_200_is_named_and_tried_a_few_times(cafe, tmp_path):
    result, seen = answered_with(b'{"error": {"message": "no such model"}}', cafe, tmp_path)
    assert "no such model" in refusal(result) and len(seen) == 3


def test_content_may_be_a_list(cafe, tmp_path):
    parts = [{"type": "thinking", "thinking": "A?"}, {"type": "text", "text": "B"}]
    answered_with(completion(parts), cafe, tmp_path)
    assert saved(tmp_path)[0]["prediction"] == "B"


def test_streaming_and_data_urls(cafe, tmp_path):
    chunks = [
        {"delta": {"content": "It is "}},
        {"delta": {"content": "C."}, "finish_reason": "stop"},
    ]
    events = [json.dumps({"choices": [chunk]}) for chunk in chunks] + ['{"choices": []}', "[DONE]"]
    body = "".join(f"data: {event}\n\n" for event in events).encode()
    _, (asked,) = answered_with(body, cafe, tmp_path, "model.stream=true", "model.data_url=true")
    assert asked["stream"] and saved(tmp_path)[0]["prediction"] == "It is C."
    assert asked["messages"][0]["content"][0]["input_audio"]["data"].startswith("data:audio/wav;base64,UklGR")  # fmt: skip


def test_ambisonics_goes_as_w_alone_and_a_large_request_is_warned_of(tmp_path, monkeypatch):
    monkeypatch.setattr("scenescape.asking.endpoint._LARGE_BYTES", 1000)
    dataset = ss.build_dataset("cafe", tmp_path / "d", n=1, tts=HUM, mic="foa", items={"keep_masked": True})  # fmt: skip
    result, (asked,) = answered_with(completion("A"), dataset, tmp_path / "out")
    sent = base64.b64decode(asked["messages"][0]["content"][0]["input_audio"]["data"])
    assert np.array_equal(pcm(io.BytesIO(sent)), pcm(dataset.path / dataset.items[0].audio)[:, :1])
    assert "over 20 MB" in result.stderr


def openai_error(message, param):
    return json.dumps({"error": {"message": message, "type": "invalid_request_error", "param": param}}).encode()  # fmt: skip


def test_a_reasoning_model_is_asked_without_the_settings_that_it_refuses(cafe, tmp_path):
    answered = []

    def respond(request):
        body = body_of(request)
        if "max_tokens" in body:
            return request.answer(400, openai_error("Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.", "max_tokens"))  # fmt: skip
        if "temperature" in body:
            return request.answer(400, openai_error("Unsupported value: 'temperature' does not support 0 with this model. Only the default (1) value is supported.", "temperature"))  # fmt: skip
        answered.append(body)
        request.answer(200, completion("B"))

    with serving(respond) as address:
        result = call("evaluate", *arguments(cafe, tmp_path, address, "limit=6", "model.max_tokens=99"))  # fmt: skip
    assert result.returncode == 0 and "refuses temperature" in result.stdout + result.stderr
    assert [(b["max_completion_tokens"], b["messages"][0]["content"][0]["type"]) for b in answered] == [(99, "input_audio")] * 6  # fmt: skip
    scores = json.loads((tmp_path / "scores.json").read_text())
    assert scores["refused_settings"] == ["max_tokens", "temperature"]


def test_a_model_that_takes_no_text_alone_is_explained(cafe, tmp_path):
    error = openai_error("This model requires that either input content or output modality contain audio.", "model")  # fmt: skip
    with serving(lambda request: body_of(request) and request.answer(400, error)) as address:
        result = call(
            "evaluate", *arguments(cafe, tmp_path, address, "limit=1", "input=transcript")
        )
    assert "use ablate=all" in refusal(result)
