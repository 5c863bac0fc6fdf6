"""Other tools' own code, given our exports, puts the audio in front of the model."""

import base64
import io
import json
import wave

import numpy as np
import pytest
import soundfile
from helpers import HUM, call, pcm, serving
from scoring_helpers import body_of

import scenescape as ss


@pytest.fixture(scope="module")
def foa(tmp_path_factory):
    options = {"n": 3, "tts": HUM, "workers": 1, "mic": "foa", "splits": {"train": 0.5}}
    return ss.build_dataset("cafe", tmp_path_factory.mktemp("foa"), **options)


def export(dataset, out, name):
    result = call("export", f"dataset={dataset.path}", f"format={name}", f"out={out}")
    assert result.returncode == 0, result.stderr
    return " ".join((result.stdout + result.stderr).split())


@pytest.mark.parametrize("name", ["chat", "inspect", "hf", "lmms_eval", "mmau"])
def test_an_export_says_that_its_channels_will_be_averaged(foa, quartets, tmp_path, name):
    assert "left and right" in export(foa, tmp_path / "foa", name)
    assert "left and right" not in export(quartets, tmp_path / "mono", name)


def test_lmms_eval_is_given_a_typed_part_with_a_mono_file(foa, tmp_path):
    from scenescape.scoring.lmms_task import doc_to_visual

    export(foa, tmp_path, "lmms_eval")
    doc = json.loads(next(tmp_path.glob("*.jsonl")).read_text().splitlines()[0])
    (part,) = doc_to_visual(doc)
    assert part["type"] == "audio" and np.array_equal(
        pcm(part["path"]), pcm(doc["audio_file"])[:, :1]
    )


@pytest.mark.slow
def test_a_request_from_lmms_evals_chat_path_carries_the_audio(quartets, tmp_path):
    tasks = pytest.importorskip("lmms_eval.tasks")
    from lmms_eval.protocol import ChatMessages

    export(quartets, tmp_path, "lmms_eval")
    manager = tasks.TaskManager(include_path=str(tmp_path), include_defaults=False)
    task = tasks.get_task_dict(["scenescape"], manager, task_type="chat")["scenescape"]
    chat = ChatMessages(messages=task.doc_to_messages(task.test_docs()[0]))
    images, videos, audios = chat.extract_media()
    assert (images, videos, audios) == ([], [], [str(quartets.path / quartets.items[0].audio)])
    assert "\n\n" not in task.config.generation_kwargs["until"]


@pytest.mark.slow
def test_a_request_from_inspect_carries_the_audio(quartets, tmp_path):
    inspect_ai = pytest.importorskip("inspect_ai")
    from inspect_ai.dataset import json_dataset
    from inspect_ai.scorer import choice
    from inspect_ai.solver import multiple_choice

    export(quartets, tmp_path, "inspect")
    item, bodies = quartets.items[0], []

    def respond(request):
        bodies.append(body_of(request))
        message = {"role": "assistant", "content": f"ANSWER: {item.letter}"}
        reply = {"id": "1", "model": "m", "choices": [{"index": 0, "message": message, "finish_reason": "stop"}]}  # fmt: skip
        request.answer(200, json.dumps(reply).encode())

    task = inspect_ai.Task(json_dataset(str(tmp_path / "samples.jsonl")), solver=multiple_choice(), scorer=choice())  # fmt: skip
    with serving(respond) as address:
        (log,) = inspect_ai.eval(task, model="openai-api/mock/m", model_base_url=f"{address}/v1", model_args={"api_key": "none"}, limit=1, log_dir=str(tmp_path / "logs"), display="none")  # fmt: skip
    parts = {part["type"]: part for part in bodies[0]["messages"][-1]["content"]}
    sent = base64.b64decode(parts["input_audio"]["input_audio"]["data"])
    assert np.array_equal(soundfile.read(io.BytesIO(sent), dtype="int16")[0], pcm(quartets.path / item.audio)[:, 0])  # fmt: skip
    assert all(text in parts["text"]["text"] for text in (item.question, *item.choices))
    assert log.samples[0].scores["choice"].value == "C"


def test_seld_has_the_folders_names_and_rate_that_dcases_baseline_reads(foa, tmp_path):
    assert "resampled" in export(foa, tmp_path, "seld")
    for scene in foa.annotations():
        name = f"dev-{scene.split}-scenescape/fold{3 if scene.split == 'train' else 4}_{scene.scene_id}"
        labels = (tmp_path / f"metadata_dev/{name}.csv").read_text()
        assert labels and labels == (tmp_path / f"{scene.scene_id}.csv").read_text()
        with wave.open(str(tmp_path / f"foa_dev/{name}.wav")) as file:
            assert file.getparams()[:3] == (4, 2, 24000)
            assert file.getnframes() == pytest.approx(24000 * scene.duration_s, abs=1)


def test_seld_names_the_option_that_the_baseline_needs(quartets, tmp_path):
    assert "mic=foa" in export(quartets, tmp_path, "seld")
    assert not (tmp_path / "foa_dev").exists()
