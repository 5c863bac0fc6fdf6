"""scenescape's side of `peers.py`, for any release. It prints CPU seconds for a second of audio.

The first build speaks the sentences and reads the clips, and the second is timed.
"""

import sys
import tempfile
import time

import scenescape as ss

recipe, n = sys.argv[1:]
for _ in range(2):
    with tempfile.TemporaryDirectory() as out:
        start = time.process_time()
        dataset = ss.build_dataset(recipe, out, n=int(n), workers=1)
        spent = time.process_time() - start
print(spent / dataset.info["counts"]["audio_s"])
