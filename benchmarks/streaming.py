"""Streaming against `generate`, with speech cached: time, memory, and a pickled scene's size.

python benchmarks/streaming.py
"""

import pickle
import tempfile

import psutil
from workload import cpu_s, half_minute

import scenescape as ss


def stream(recipe: object, n: int) -> None:
    for scene in ss.stream_scenes(recipe, n=n):
        _ = scene.items


stream("cafe", 32)  # Fills the speech cache.
spent = {"stream": 0.0, "generate": 0.0}
for _ in range(3):
    spent["stream"] += cpu_s(stream, "cafe", 32)
    with tempfile.TemporaryDirectory() as out:
        spent["generate"] += cpu_s(ss.build_dataset, "cafe", out, n=32, workers=1)
print(f"streaming is {spent['generate'] / spent['stream']:.2f}× as fast as generate")
scene = ss.stream_scenes("cafe")[0]
audio = sum(version.audio.nbytes for version in (scene, *scene.twins))
print(f"a pickled quartet is {len(pickle.dumps(scene)) / audio:.3f}× its audio")
for count, _ in enumerate(ss.stream_scenes(half_minute, n=2000), 1):
    if count in (200, 1000, 2000):
        print(f"after {count} scenes: {psutil.Process().memory_info().rss / 1e6:.0f} MB")
