"""scenescape's side of `peers.py`, for any release.

For each line of its input, which has a recipe and a number of scenes, it builds a dataset and
prints the CPU seconds spent on a second of audio.
"""

import sys
import tempfile
import time

import scenescape as ss

for line in sys.stdin:
    recipe, n = line.split()
    with tempfile.TemporaryDirectory() as out:
        start = time.process_time()
        dataset = ss.build_dataset(recipe, out, n=int(n), workers=1)
        spent = time.process_time() - start
    print(spent / dataset.info["counts"]["audio_s"], flush=True)
