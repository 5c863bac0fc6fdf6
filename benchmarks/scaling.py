"""How time and memory grow with workers, scenes and length, and what a cold cache costs.

python benchmarks/scaling.py [cold] [workers] [scenes] [length]

Except for `length`, it times whole commands, start-up included. It needs Linux and idle cores.
"""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from workload import cpu_s, half_minute, ten_minutes

import scenescape as ss
from scenescape.speech.piper import Piper


@dataclass(frozen=True)
class Cost:
    wall_s: float
    cpu_s: float
    peak_mb: float


def generate(*arguments: str, **environment: str) -> Cost:
    with tempfile.TemporaryDirectory() as out:
        line = [sys.executable, "-m", "scenescape.generate", f"out={out}", *arguments]
        start = time.perf_counter()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(
            line, env=os.environ | environment, cwd=Path(__file__).parent, **quiet
        )
        _, status, used = os.wait4(process.pid, 0)
        assert status == 0, line
        return Cost(
            time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024
        )


def cold() -> None:
    """The engine's own time is taken inside the run, so both figures see the same machine."""
    speak, spoken = Piper.speak, []

    def timed(self: Piper, *sentence: object) -> ss.Speech:
        start = time.process_time()
        speech = speak(self, *sentence)
        spoken.append((sentence, time.process_time() - start))
        return speech

    with tempfile.TemporaryDirectory() as folder, patch.object(Piper, "speak", timed):
        with patch.dict(os.environ, SCENESCAPE_CACHE=f"{folder}/cache"):
            whole = cpu_s(ss.build_dataset, "all", f"{folder}/out", n=48, workers=1)
        memory = generate("recipe=all", "n=48", "workers=1", SCENESCAPE_CACHE=f"{folder}/other")
    bare = sum(seconds for _, seconds in spoken)
    print(f"cold: {whole:.1f} s, of which {bare:.1f} s speak {len(spoken)} sentences", end="")
    print(f" ({len({str(s) for s, _ in spoken})} different): we add {whole / bare - 1:.1%}")
    print(f"cold: a worker with Piper peaks at {memory.peak_mb:.0f} MB")


def workers() -> None:
    with tempfile.TemporaryDirectory() as cache:
        times = [
            generate("recipe=all", "n=48", f"workers={k}", SCENESCAPE_CACHE=f"{cache}/{k}")
            for k in (1, 2)
        ]
    print(
        f"workers, cold, 48 scenes: two are {times[0].wall_s / times[1].wall_s:.2f}× as fast as one"
    )
    generate("recipe=workload:half_minute", "n=50")
    times = [generate("recipe=workload:half_minute", "n=1000", f"workers={k}") for k in (1, 2)]
    print(
        f"workers, warm, 1000 scenes: two are {times[0].wall_s / times[1].wall_s:.2f}× as fast as one"
    )


def scenes() -> None:
    generate("recipe=workload:half_minute", "n=50")
    for n in (200, 2000):
        cost = generate("recipe=workload:half_minute", f"n={n}", "workers=1")
        print(f"{n} scenes: {1000 * cost.cpu_s / n:.0f} ms a scene, peak {cost.peak_mb:.0f} MB")


def length() -> None:
    costs = {half_minute: 0.0, ten_minutes: 0.0}
    for turn in range(4):
        for recipe, n in ((half_minute, 100), (ten_minutes, 5)):
            with tempfile.TemporaryDirectory() as out:
                spent = cpu_s(ss.build_dataset, recipe, out, n=n, workers=1) / n
            costs[recipe] += spent if turn else 0  # The first turn fills the caches.
    print(f"a 10-minute scene costs {costs[ten_minutes] / costs[half_minute]:.1f} of 30 s")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("cold", "workers", "scenes", "length"):
        {"cold": cold, "workers": workers, "scenes": scenes, "length": length}[name]()
