"""Replies and flags belong to the dataset whose digest they have."""

import json
import shutil

import pytest
from helpers import HUM, call, refusal, succeed
from scoring_helpers import evaluate

import scenescape as ss


def build(out, **options):
    return ss.build_dataset("cafe", out, **{"n": 2, "tts": HUM, "workers": 1} | options)


@pytest.fixture(scope="module")
def ours(tmp_path_factory):
    return build(tmp_path_factory.mktemp("ours"))


@pytest.fixture(scope="module")
def other(tmp_path_factory):
    return build(tmp_path_factory.mktemp("other"), seed=1)


def test_the_digest_follows_what_scenes_hold_and_not_how_they_are_saved(ours, tmp_path):
    saved_otherwise = build(tmp_path / "flac", audio_format="flac", stems="layers")
    assert saved_otherwise.info["digest"] == ours.info["digest"]
    changes = [{"room": {"rt60": 1.1}}, {"levels": {"bed_snr_db": 9}}, {"mic": "stereo"}, {"n": 1}]
    digests = {
        build(tmp_path / str(at), **change).info["digest"] for at, change in enumerate(changes)
    }
    assert len(digests - {ours.info["digest"]}) == len(changes)


def test_the_digest_does_not_follow_the_last_bits(ours, tmp_path, monkeypatch):
    from scenescape.acoustics.response import Response

    exact = Response.apply
    monkeypatch.setattr(Response, "apply", lambda self, clip: exact(self, clip) + 3e-7)
    again = build(tmp_path)
    assert again.annotation("cafe_00000").sha256 != ours.annotation("cafe_00000").sha256
    assert again.info["digest"] == ours.info["digest"]


def test_scores_record_the_digest_of_the_items_as_they_are(ours, tmp_path):
    scores = evaluate(ours, tmp_path / "a", "model=random")
    assert (scores["digest"], scores["version"]) == (ours.info["digest"], ss.__version__)
    copy = shutil.copytree(ours.path, tmp_path / "copy")
    lines = (copy / "items.jsonl").read_text().splitlines(keepends=True)
    (copy / "items.jsonl").write_text("".join(reversed(lines)))
    assert evaluate(copy, tmp_path / "b", "model=random")["digest"] == scores["digest"]
    (copy / "items.jsonl").write_text("".join(lines[1:]))
    assert evaluate(copy, tmp_path / "c", "model=random")["digest"] != scores["digest"]


@pytest.mark.parametrize("file", ["predictions.jsonl", "results.csv"])
def test_replies_to_other_items_with_the_same_ids_are_refused(ours, other, tmp_path, file):
    evaluate(ours, tmp_path / "run", "model=oracle")
    given = f"predictions={tmp_path / 'run' / file}"
    assert evaluate(ours, tmp_path / "same", given)["accuracy"] == 1
    message = refusal(call("evaluate", f"dataset={other.path}", given, f"out={tmp_path}/x"))
    assert ours.info["digest"] in message and other.info["digest"] in message


def test_replies_still_fit_a_dataset_that_was_extended(ours, tmp_path):
    evaluate(ours, tmp_path / "run", "model=oracle")
    given = f"predictions={tmp_path}/run/predictions.jsonl"
    assert evaluate(build(tmp_path / "more", n=3), tmp_path / "x", given, "answered=true")["accuracy"] == 1  # fmt: skip


def test_flags_on_other_items_are_refused(ours, other, tmp_path):
    row = {
        "id": ours.items[0].id,
        "prediction": None,
        "flagged": True,
        "digest": ours.info["digest"],
    }
    (tmp_path / "flags.jsonl").write_text(json.dumps(row))
    arguments = ("format=csv", f"flagged={tmp_path}/flags.jsonl", f"out={tmp_path}/out")
    assert "is for other items" in refusal(call("export", f"dataset={other.path}", *arguments))
    assert "Left out" in succeed("export", f"dataset={ours.path}", *arguments)
