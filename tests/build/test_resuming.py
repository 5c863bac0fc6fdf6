"""However a run is split, killed or starved, the dataset has the bytes of an undisturbed one."""

import errno
import json
import os
import random
import signal
import subprocess
import time
from pathlib import Path
from unittest.mock import patch

import pytest
from helpers import HUM, call, command, environment, refusal, succeed, tree

import scenescape as ss

N = 12
OPTIONS = ("recipe=cafe", f"tts={HUM}", f"n={N}", "stems=layers")


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    out = tmp_path_factory.mktemp("undisturbed")
    succeed("generate", *OPTIONS, f"out={out}")
    return tree(out)


def start(out, *arguments):
    line = command("generate", *OPTIONS, f"out={out}", *arguments)
    return subprocess.Popen(
        line, env=environment(), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )


def wait_for_another_file(out, process):
    before = len(list(out.glob("audio/*.wav")))
    while len(list(out.glob("audio/*.wav"))) == before:
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.002)


def test_killed_runs_resume(undisturbed, tmp_path):
    rng = random.Random(0)
    for workers in (1, 2):
        process = start(tmp_path, f"workers={workers}")
        wait_for_another_file(tmp_path, process)
        time.sleep(rng.uniform(0, 0.1))
        process.kill()
        process.communicate()  # Returns only once the workers have left too.
        with pytest.raises(ss.ScenescapeError, match="unfinished"):
            ss.load_dataset(tmp_path)
    assert "there already" in succeed("generate", *OPTIONS, f"out={tmp_path}")
    assert tree(tmp_path) == undisturbed


@pytest.mark.parametrize("full_at", ["stems/cafe_00003", "README.md"])
def test_a_full_disk_is_named_and_the_run_resumes(undisturbed, tmp_path, full_at):
    replace = Path.replace

    def until_full(partial, path):
        if full_at in path.as_posix():
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return replace(partial, path)

    with patch.object(Path, "replace", until_full):
        message = refusal(call("generate", *OPTIONS, f"out={tmp_path}"))
    assert full_at in message
    assert "No space left on device" in message
    succeed("generate", *OPTIONS, f"out={tmp_path}")
    assert tree(tmp_path) == undisturbed


def test_two_runs_at_once_do_not_corrupt_each_other(undisturbed, tmp_path):
    for process in [start(tmp_path, "workers=1") for _ in range(2)]:
        errors = process.communicate()[1]
        assert process.returncode == 0, errors
    assert tree(tmp_path) == undisturbed


def test_shards_join(undisturbed, tmp_path):
    said = [succeed("generate", *OPTIONS, f"shard={k}/3", f"out={tmp_path}") for k in (3, 1, 2)]
    assert ["still to come" in text for text in said] == [True, True, False]
    assert tree(tmp_path) == undisturbed


def test_a_scene_that_fails_is_named_and_the_others_are_kept(tmp_path):
    arguments = ("recipe=plugins:unlucky", f"tts={HUM}", "n=12", f"out={tmp_path}")
    message = refusal(call("generate", *arguments))
    dataset = ss.load_dataset(tmp_path)
    failed = dataset.info["counts"]["scenes_failed"]
    assert 0 < failed == message.count("the script needs") == 12 - len(dataset.scene_ids)


def test_dask_starts_its_own_cluster(undisturbed, tmp_path):
    process = start(tmp_path, "executor=dask", "workers=1")
    errors = process.communicate()[1]
    assert process.returncode == 0, errors
    assert b"Traceback" not in errors
    assert tree(tmp_path) == undisturbed


def test_a_dask_scheduler_outlives_a_killed_worker(undisturbed, tmp_path, monkeypatch):
    from distributed import Client, LocalCluster

    monkeypatch.setenv("PYTHONPATH", environment()["PYTHONPATH"])
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 2}
    with LocalCluster(n_workers=1, **settings) as cluster, Client(cluster) as client:
        (victim,) = client.run(os.getpid).values()
        process = start(tmp_path, "executor=dask", f"executor.address={cluster.scheduler_address}")
        wait_for_another_file(tmp_path, process)
        os.kill(victim, signal.SIGKILL)
        assert len(list(tmp_path.glob("annotations/*[0-9].json"))) < N
        errors = process.communicate()[1]
    assert process.returncode == 0, errors
    assert tree(tmp_path) == undisturbed


def test_an_edited_card_is_not_written_over(tmp_path):
    ss.build_dataset("puzzles/farm", tmp_path, n=1, tts=HUM)
    (tmp_path / "README.md").write_text("Our paper")
    before = tree(tmp_path)
    with pytest.raises(ss.ScenescapeError, match=r"README\.md has been edited"):
        ss.build_dataset("puzzles/farm", tmp_path, n=2, tts=HUM)
    assert tree(tmp_path) == before


def test_an_older_dataset_extends_and_keeps_its_versions(tmp_path):
    index = ss.build_dataset("puzzles/farm", tmp_path, n=1, tts=HUM).info
    today = dict(index["versions"])
    index["versions"]["numpy"] = "1.0"
    del index["options"]["rirs"]
    (tmp_path / "dataset.json").write_text(json.dumps(index))
    info = ss.build_dataset("puzzles/farm", tmp_path, n=2, tts=HUM, workers=1).info
    assert (info["versions"]["numpy"], info["later_versions"]) == ("1.0", [today])


def test_a_mistyped_n_does_not_stick_and_no_scene_is_lost(tmp_path):
    succeed(
        "generate",
        "recipe=puzzles/farm",
        f"tts={HUM}",
        "n=100000",
        "shard=1/50000",
        f"out={tmp_path}",
    )
    assert ss.build_dataset("puzzles/farm", tmp_path, n=1, tts=HUM).info["counts"]["scenes"] == 2


@pytest.mark.parametrize("delay_s", [0.05, 0.6])
def test_ctrl_c_while_workers_start_prints_no_traceback(delay_s, tmp_path):
    line = command("generate", *OPTIONS[:2], "n=500", "workers=2", f"out={tmp_path}")
    process = subprocess.Popen(
        line, env=environment(), stderr=subprocess.PIPE, text=True, start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )  # fmt: skip
    while not (tmp_path / "dataset.json").exists():
        time.sleep(0.01)
    time.sleep(delay_s)
    os.killpg(process.pid, signal.SIGINT)
    message = process.communicate()[1]
    assert process.returncode == 130
    assert "Traceback" not in message, message
