"""Exports for training and for lmms-eval, from a dataset in FLAC."""

import io
import json
import runpy
import shutil

import numpy as np
import pytest
import soundfile
from helpers import HUM, call, pcm, refusal, succeed
from scoring_helpers import evaluate

import scenescape as ss
from scenescape.exporters.table import EXPORTERS

OPTIONS = {"n": 4, "tts": HUM, "workers": 1, "splits": {"train": 0.5, "seed": 1}, "stems": "layers"}


@pytest.fixture(scope="module")
def flac(tmp_path_factory):
    return ss.build_dataset("park", tmp_path_factory.mktemp("flac"), audio_format="flac", **OPTIONS)


def export(dataset, out, name, *more):
    succeed("export", f"dataset={dataset.path}", f"format={name}", f"out={out}", *more)
    return {row["id"]: row for file in out.glob("*.jsonl") for row in map(json.loads, file.read_text().splitlines())}  # fmt: skip


@pytest.mark.slow
def test_flac_holds_the_same_samples_and_every_command_takes_it(flac, tmp_path):
    wav = ss.build_dataset("park", tmp_path / "wav", **OPTIONS)
    assert not list(flac.path.rglob("*.wav"))
    assert all(np.array_equal(flac.audio(name), wav.audio(name)) for name in wav.scene_ids)
    for command in (["verify", f"tts={HUM}"], ["audit"], ["view"]):
        succeed(*command, f"dataset={flac.path}")
    assert evaluate(flac, tmp_path / "s", "model=plugins:listen", "ablate=bed")["missing"] == 0
    for name in EXPORTERS:
        succeed("export", f"dataset={flac.path}", f"format={name}", f"out={tmp_path / name}")
    assert ".flac" in (tmp_path / "dcase/events.tsv").read_text()
    assert soundfile.info(next(tmp_path.glob("inspect/audio/*"))).format == "WAV"
    copy = shutil.copytree(flac.path, tmp_path / "copy")
    ss.build_dataset("park", copy, n=1, tts=HUM, overwrite=True)
    assert not list(copy.rglob("*.flac"))


def test_sft_has_the_prompt_of_evaluate_and_can_add_steps_and_captions(flac, tmp_path):
    rows = export(flac, tmp_path / "a", "chat")
    for item in flac.items:
        user, assistant = rows[item.id]["messages"]
        assert user["content"].startswith(f"<audio>{item.question}\nA. ")
        assert assistant["content"] == f"{item.letter}. {item.answer}"
        assert rows[item.id]["audios"] == [str(flac.path / item.audio)]
    rows = export(flac, tmp_path / "b", "chat", "rationales=true", "captions=true")
    assert len(rows) == len(flac.items) + 2 * len(flac.scene_ids)
    (tmp_path / "p.json").write_text(json.dumps({i.id: rows[i.id]["messages"][1]["content"] for i in flac.items}))  # fmt: skip
    assert evaluate(flac, tmp_path / "s", f"predictions={tmp_path / 'p.json'}")["accuracy"] == 1


def test_dpo_prefers_the_right_answer_over_the_twins(flac, tmp_path):
    rows = export(flac, tmp_path, "chat", "objective=dpo")
    for item in flac.items:
        (twin,) = (i for i in flac.items if i.pair_id == item.pair_id and i != item)
        assert rows[item.id]["rejected_response"] == rows[twin.id]["messages"][1]["content"]
    entry = json.loads((tmp_path / "dataset_info.json").read_text())["scenescape_train"]
    ranked = json.loads((tmp_path / entry["file_name"]).read_text().splitlines()[0])
    assert entry["ranking"] and len(ranked["messages"]) == 1
    assert ranked["chosen"] == rows[ranked["id"]]["messages"][1] != ranked["rejected"]


def test_grpo_has_a_solution_and_no_answer(flac, tmp_path):
    rows = export(flac, tmp_path, "chat", "objective=grpo")
    assert [(len(rows[i.id]["messages"]), rows[i.id]["solution"]) for i in flac.items] == [(1, i.letter) for i in flac.items]  # fmt: skip
    assert "option of format=chat" in refusal(call("export", f"dataset={flac.path}", "format=hf", "objective=dpo"))  # fmt: skip


def test_webdataset_reads_its_shards_back(flac, tmp_path, monkeypatch):
    webdataset = pytest.importorskip("webdataset")
    monkeypatch.setattr("scenescape.exporters.webdataset.SHARD_BYTES", 1)
    export(flac, tmp_path, "webdataset")
    shards = sorted(map(str, tmp_path.glob("*.tar")))
    samples = list(webdataset.WebDataset(shards, shardshuffle=False))
    assert len(shards) == 4 and sorted(s["__key__"] for s in samples) == sorted(flac.scene_ids)
    for sample in samples:
        assert np.array_equal(pcm(io.BytesIO(sample["flac"])), pcm(flac.path / f"audio/{sample['__key__']}.flac"))  # fmt: skip
        assert all(
            i["rationale"].endswith(i["answer"]) for i in json.loads(sample["json"])["items"]
        )


def test_the_lmms_eval_task_scores_with_our_parser(flac, tmp_path):
    documents = list(export(flac, tmp_path, "lmms_eval").values())
    task = runpy.run_path(str(tmp_path / "utils.py"))
    replies = ["I can't tell.", *(f"I think it is **{doc['letter']}**." for doc in documents[1:])]
    results = [task["process_results"](doc, [reply]) for doc, reply in zip(documents, replies)]
    assert task["accuracy"]([r["accuracy"] for r in results]) == 1 - 1 / len(documents)
    assert task["quartet_accuracy"]([r["quartet_accuracy"] for r in results]) == 1 - 4 / len(
        documents
    )
    assert task["doc_to_visual"](documents[0])[0]["array"].ndim == 1
