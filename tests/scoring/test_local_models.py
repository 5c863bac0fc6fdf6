"""`model=hf`, on tiny checkpoints of real architectures with random weights."""

import json

import pytest
from helpers import call, refusal
from scoring_helpers import evaluate

from scenescape.asking.local_model import LocalModel
from scenescape.asking.request import ModelOptions, Request
from scenescape.speech import pretrained

pytestmark = pytest.mark.slow
FAMILIES = ["qwen2_audio", "audio_flamingo_3", "qwen2_5_omni", "qwen3_omni", "gemma_3n", "voxtral", "granite_speech", "phi_4"]  # fmt: skip


@pytest.fixture
def checkpoint(tmp_path):
    def build(family, **settings):
        pytest.importorskip("transformers").set_seed(0)
        getattr(pytest.importorskip("tiny_checkpoints"), family)(tmp_path / "model", **settings)
        return tmp_path / "model"

    return build


def refused(dataset, folder, *more):
    return refusal(call("evaluate", f"dataset={dataset.path}", "model=hf", f"model.name={folder}", "limit=1", f"out={folder.parent}/x", *more))  # fmt: skip


@pytest.mark.parametrize("family", FAMILIES)
def test_two_recordings_reach_the_model_as_different_inputs(quartets, checkpoint, family):
    options = ModelOptions(kind="hf", max_tokens=2, system="Listen.")
    local, given = LocalModel.load(str(checkpoint(family)), options, "a test"), []
    logits = []
    local.model.register_forward_pre_hook(
        lambda _, __, named: given.append(named), with_kwargs=True
    )
    local.model.register_forward_hook(lambda _, __, out: logits.append(out.logits[0, -1]))
    firsts = []
    for name in quartets.scene_ids[:2]:
        local.ask([Request("x", "Who speaks?", files=(quartets.path / f"audio/{name}.wav",))])
        features = next(value for key, value in given[0].items() if key.endswith("input_features"))
        firsts.append((given[0]["input_ids"], features, logits[0]))
        given.clear(), logits.clear()
    same_text, same_features, same_output = (one.equal(other) for one, other in zip(*firsts))
    assert (same_text, same_features, same_output) == (True, False, False)
    assert family != "phi_4" or local.model.active_adapters() == ["speech"]


@pytest.mark.parametrize("family", FAMILIES)
def test_a_model_replies_alike_in_batches_and_to_text(quartets, checkpoint, tmp_path, family):
    model = ("model=hf", f"model.name={checkpoint(family)}", "model.max_tokens=6", "limit=3", "model.system=Listen.", "check_hearing=false")  # fmt: skip

    def replies(name, *more):
        evaluate(quartets, tmp_path / name, *model, *more)
        rows = map(json.loads, (tmp_path / name / "predictions.jsonl").read_text().splitlines())
        return [row.get("text", row["prediction"]) for row in rows]

    alone = replies("alone")
    assert all(alone) and alone == replies("batched", "model.batch_size=3")
    assert all(replies("reading", "input=transcript"))


def test_a_template_that_drops_the_audio_is_refused(quartets, checkpoint):
    message = refused(quartets, checkpoint("audio_flamingo_3", audio=""))
    assert "audio" in message and "missing" in message


def test_an_unknown_device_is_refused(quartets, checkpoint):
    assert "model.device=nowhere" in refused(quartets, checkpoint("qwen2_audio"), "model.device=nowhere")  # fmt: skip


@pytest.mark.parametrize(("kind", "command"), [("qwen2_5_omni", "torchvision"), ("gemma3n", "torchvision timm"), ("voxtral", '"mistral-common[audio]"'), ("granite_speech", "torchaudio peft")])  # fmt: skip
def test_a_missing_package_is_named_before_any_weights_are_read(quartets, tmp_path, monkeypatch, kind, command):  # fmt: skip
    pytest.importorskip("transformers").AutoConfig.for_model(kind).save_pretrained(tmp_path / "m")
    monkeypatch.setattr(pretrained, "find_spec", lambda module: None)
    assert f"pip install {command}" in " ".join(refused(quartets, tmp_path / "m").split())


def test_a_models_own_code_runs_only_when_it_is_trusted(
    quartets, checkpoint, tmp_path, monkeypatch
):
    monkeypatch.setattr("builtins.input", lambda _: pytest.fail("It asked at the terminal."))
    folder = checkpoint("qwen2_audio")
    monkeypatch.setattr(
        "transformers.dynamic_module_utils.HF_MODULES_CACHE", str(tmp_path / "code")
    )
    config = json.loads((folder / "config.json").read_text())
    config |= {"model_type": "own", "architectures": ["Own"], "auto_map": {"AutoConfig": "own.OwnConfig", "AutoModelForCausalLM": "own.Own"}}  # fmt: skip
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "own.py").write_text(
        f"import transformers\nopen({str(tmp_path / 'ran')!r}, 'w').close()\n"
        "class OwnConfig(transformers.Qwen2AudioConfig):\n    model_type = 'own'\n"
        "class Own(transformers.Qwen2AudioForConditionalGeneration):\n    config_class = OwnConfig\n"
    )
    assert "model.trust_remote_code=true" in refused(quartets, folder)
    assert not (tmp_path / "ran").exists()
    trusted = ("model=hf", f"model.name={folder}", "model.trust_remote_code=true", "model.max_tokens=2", "limit=1")  # fmt: skip
    scores = evaluate(quartets, tmp_path / "scores", *trusted)
    assert scores["missing"] == 0 and len(scores["hearing"]["replies"]) == 3
    assert (tmp_path / "ran").exists()
