"""CPU time for each second of audio written, with speech cached, beside Scaper's and release 2's.

python benchmarks/peers.py PYTHON_WITH_SCAPER PYTHON_WITH_RELEASE_2

Scaper needs Python 3.11 or older, sox, and: pip install scaper pyroomacoustics "numpy<2"
"pandas<2.3" "setuptools<80". Release 2 is commit 1336ad8, installed in an environment of its own.
The pipelines take turns, each in a new process, and each gives the median of its rounds.
"""

import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

import soundfile
from workload import half_minute

import scenescape as ss
from scenescape.audio.clips import read_clip
from scenescape.build.executors import ONE_THREAD
from scenescape.render.dry import dry_line

ROUNDS, THEIR_SCENES = 7, 8
OURS = {"recipe=cafe": ("cafe", 96), "Scaper's scene": ("workload:half_minute", 60)}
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


def printed_by(python: str, script: str, *arguments: object) -> float:
    line = [python, Path(__file__).with_name(script), *map(str, arguments)]
    return float(subprocess.check_output(line, env=os.environ | ONE_THREAD))


def main(scaper: str, release_2: str) -> None:
    times: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as place:
        folder = Path(place)
        write_clips(ss.build_dataset(half_minute, folder / "scenes", n=60), folder / "clips")
        for _ in range(ROUNDS):
            for name, workload in OURS.items():
                times[name].append(printed_by(sys.executable, "our_side.py", *workload))
                times[f"release 2, {name}"].append(printed_by(release_2, "our_side.py", *workload))
            for method, name in PEERS.items():
                arguments = (folder / "clips", folder, method, THEIR_SCENES)
                times[name].append(printed_by(scaper, "scaper_side.py", *arguments) / 30)
    for name, seconds in times.items():
        ratios = "".join(f"{median(seconds) / median(times[own]):7.2f}× {own}" for own in OURS)
        spread = f"{1000 * min(seconds):.2f} to {1000 * max(seconds):.2f}"
        print(f"{name:<27}{1000 * median(seconds):6.2f} ms a second ({spread}){ratios}")
    for name in OURS:
        saved = 1 - median(times[name]) / median(times[f"release 2, {name}"])
        print(f"{name} is {saved:.0%} cheaper than in release 2")


if __name__ == "__main__":
    main(*sys.argv[1:])
