"""Samples do not depend on how many threads BLAS has, or on which process renders them."""

import subprocess
import sys

import pytest
from helpers import environment

PROGRAM = """
import hashlib, sys
import scenescape as ss
from threadpoolctl import threadpool_info, threadpool_limits

def digest(*arrays):
    return hashlib.sha256(b"".join(array.tobytes() for array in arrays)).hexdigest()

def scene(rng):
    cues = [
        ss.Bed(label="rain"),
        ss.Line(speaker="a", text="Is anybody there? " * 6),
        ss.Sound(label="dog", muffled=True),
    ]
    room = ss.Room(dimensions=(6, 5, 3), materials="plasterboard", rt60=0.4)
    return ss.Script(cues=cues, room=room, speakers=[ss.Speaker(id="a", via="phone")])

array = {"name": "array", "positions": [[0.02 * i, 0.01 * (i % 3), 0] for i in range(6)]}
ss.render_scene(scene(None), tts="helpers:Hum")  # Loads every BLAS that rendering uses.
for threads in (1, 2, 4):
    with threadpool_limits(threads, "blas"):
        assert {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"} == {threads}
        direct = [ss.render_scene(scene(None), tts="helpers:Hum", mic=mic).audio for mic in ("mono", array)]
        dataset = ss.build_dataset(
            scene, f"{sys.argv[1]}/{threads}", n=2, tts="helpers:Hum", workers=min(threads, 2)
        )
        stored = [dataset.audio(name) for name in dataset.scene_ids]
        again = [dataset.render(name).audio for name in dataset.scene_ids]
        assert all(((b * 32768).round() == a * 32768).all() for a, b in zip(stored, again))
        print(digest(*direct, *stored, *again))
"""


@pytest.mark.slow
def test_one_two_and_four_threads_give_the_same_samples(tmp_path):
    """With one thread the dataset is built in the calling process, and with more in workers."""
    line = [sys.executable, "-c", PROGRAM, tmp_path]
    digests = subprocess.check_output(line, env=environment(), text=True).split()
    assert len(digests) == 3
    assert len(set(digests)) == 1
