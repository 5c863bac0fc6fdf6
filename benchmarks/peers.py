"""CPU time for each second of audio written, with speech cached, beside Scaper's and release 2's.

python benchmarks/peers.py PYTHON_WITH_SCAPER PYTHON_WITH_RELEASE_2

Scaper needs Python 3.11 or older, sox, and: pip install scaper pyroomacoustics "numpy<2"
"pandas<2.3" "setuptools<80". Release 2 is commit 1336ad8, installed in an environment of its own.
The pipelines take turns. A ratio is taken within each round, since a machine's speed drifts, and
the median of the rounds is given.
"""

import os
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from subprocess import PIPE, Popen

import soundfile
from workload import half_minute

import scenescape as ss
from scenescape.audio.clips import read_clip
from scenescape.build.executors import ONE_THREAD
from scenescape.render.dry import dry_line

ROUNDS, THEIR_SCENES = 7, 4
OURS = {"recipe=cafe": "cafe 96", "Scaper's scene": "workload:half_minute 30"}
PEERS = {
    "none": "Scaper, no room",
    "raytrace": "Scaper, ray tracing",
    "image": "Scaper, image sources",
}


def write_clips(dataset: ss.Dataset, folder: Path) -> None:
    """The same speech and recordings, in Scaper's layout."""
    resources = dataset._resources
    for scene in dataset.annotations():
        for source in scene.sources:
            if source.layer == "speech":
                name, clip = f"{source.speaker} {source.text}", dry_line(source, resources).samples
            else:
                found = resources.library.find(source.layer, source.label, source.asset)
                name, clip = found.file.stem, read_clip(found.file, 16000)
            place = (
                folder / ("background" if source.layer == "bed" else "foreground") / source.label
            )
            place.mkdir(parents=True, exist_ok=True)
            soundfile.write(place / f"{name}.wav", clip / abs(clip).max() / 2, 16000)


@contextmanager
def side(python: str, script: str, *arguments: Path) -> Iterator[Callable[[str], float]]:
    """Start one side's process, and yield a function that has it time a workload."""
    line = [python, Path(__file__).with_name(script), *arguments]
    with Popen(line, stdin=PIPE, stdout=PIPE, text=True, env=os.environ | ONE_THREAD) as process:

        def timed(workload: str) -> float:
            assert process.stdin and process.stdout
            print(workload, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield timed


def measure(scaper: str, release_2: str, folder: Path) -> dict[str, list[float]]:
    """By pipeline, the cost in each round but the first, which fills the caches."""
    times: dict[str, list[float]] = defaultdict(list)
    with (
        side(sys.executable, "our_side.py") as ours,
        side(release_2, "our_side.py") as released,
        side(scaper, "scaper_side.py", folder / "clips", folder) as theirs,
    ):
        for _ in range(1 + ROUNDS):
            for name, workload in OURS.items():
                times[name].append(ours(workload))
                times[f"release 2, {name}"].append(released(workload))
            for method, name in PEERS.items():
                times[name].append(theirs(f"{method} {THEIR_SCENES}"))
    return {name: seconds[1:] for name, seconds in times.items()}


def main(scaper: str, release_2: str) -> None:
    with tempfile.TemporaryDirectory() as place:
        folder = Path(place)
        write_clips(ss.build_dataset(half_minute, folder / "scenes", n=60), folder / "clips")
        times = measure(scaper, release_2, folder)

    def ratios(name: str, other: str) -> list[float]:
        return [one / two for one, two in zip(times[name], times[other])]

    for name, seconds in times.items():
        over = "".join(f"{median(ratios(name, own)):7.2f}× {own}" for own in OURS)
        spread = f"{1000 * min(seconds):.2f} to {1000 * max(seconds):.2f}"
        print(f"{name:<27}{1000 * median(seconds):6.2f} ms a second ({spread}){over}")
    for name in OURS:
        saved = [1 - ratio for ratio in ratios(name, f"release 2, {name}")]
        spread = f"{min(saved):.0%} to {max(saved):.0%}"
        print(f"{name} is {median(saved):.1%} cheaper than in release 2 ({spread})")


if __name__ == "__main__":
    main(*sys.argv[1:])
