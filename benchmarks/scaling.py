"""How time and memory grow with workers and scenes, and what a cold cache costs.

python benchmarks/scaling.py [cold] [workers] [scenes]

It times whole commands, start-up included. It needs Linux and idle cores.
"""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from statistics import median
from unittest.mock import patch

import onnxruntime
from commands import generate
from piper import PiperConfig, PiperVoice, SynthesisConfig
from workload import cpu_s

import scenescape as ss
from scenescape.speech import piper


@cache
def bare_voice(name: str) -> PiperVoice:
    model = piper._open_model(name)
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = settings.inter_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.path, settings)
    return PiperVoice(session, PiperConfig.from_dict(model.config))


def cold() -> None:
    """Piper's own package says each sentence right after we do, so both meet the same load."""
    speak, bare = piper.Piper.speak, []

    def say_bare(words: list[str], voice: str, speed: float) -> None:
        list(bare_voice(voice).synthesize(" ".join(words), SynthesisConfig(length_scale=1 / speed)))

    def say_twice(
        self: piper.Piper, words: list[str], voice: str, speed: float, seed: int
    ) -> ss.Speech:
        bare.append(cpu_s(say_bare, words, voice, speed))
        return speak(self, words, voice, speed, seed)

    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(piper.Piper, "speak", say_twice),
        patch.dict(os.environ, SCENESCAPE_CACHE=f"{folder}/cache"),
    ):
        ours = cpu_s(ss.build_dataset, "all", f"{folder}/out", n=48, workers=1) - sum(bare)
    print(
        f"cold: {len(bare)} sentences take {sum(bare):.1f} s bare, and their dataset {ours:.1f} s"
    )
    print(f"cold: we add {ours / sum(bare) - 1:.1%}")


def workers() -> None:
    with tempfile.TemporaryDirectory() as folder:
        one, two = (
            generate("recipe=all", "n=64", f"workers={k}", SCENESCAPE_CACHE=f"{folder}/{k}")
            for k in (1, 2)
        )
    print(f"a worker with Piper peaks at {one.peak_mb:.0f} MB")
    print(f"cold, 64 scenes: two workers are {one.wall_s / two.wall_s:.2f}× as fast")
    warm, ours, apart = partial(generate, "recipe=workload:half_minute"), [], []
    warm("n=50")
    for _ in range(3):
        one, two = (warm("n=1000", f"workers={k}").wall_s for k in (1, 2))
        with ThreadPoolExecutor(2) as pool:
            halves = list(pool.map(lambda _: warm("n=500", "workers=1").wall_s, range(2)))
        ours.append(round(one / two, 2))
        apart.append(round(one / max(halves), 2))
    print(f"warm, 1000 scenes: two workers are {median(ours)}× as fast, the median of {ours}")
    print(f"  two separate commands of 500 scenes, at once, are {median(apart)}×: {apart}")


def scenes() -> None:
    generate("recipe=workload:half_minute", "n=50")
    for n in (200, 2000):
        cost = generate("recipe=workload:half_minute", f"n={n}", "workers=1")
        print(f"{n} scenes: {1000 * cost.cpu_s / n:.0f} ms a scene, peak {cost.peak_mb:.0f} MB")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("cold", "workers", "scenes"):
        {"cold": cold, "workers": workers, "scenes": scenes}[name]()
