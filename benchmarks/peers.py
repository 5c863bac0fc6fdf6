"""CPU time a scene, with speech cached and files written, beside Scaper's on the same workload.

python benchmarks/peers.py PYTHON_WITH_SCAPER

Scaper needs Python 3.11 or older, sox, and: pip install scaper pyroomacoustics "numpy<2"
"pandas<2.3" "setuptools<80". The pipelines take turns, and each gives the median of its rounds.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import soundfile
from workload import cpu_s, half_minute

import scenescape as ss
from scenescape.audio.clips import read_clip
from scenescape.build.executors import ONE_THREAD

ROUNDS, OUR_SCENES, THEIR_SCENES = 5, 60, 12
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
                name, clip = f"{source.speaker} {source.text}", resources.dry(source).samples
            else:
                found = resources.library.find(source.layer, source.label, source.asset)
                name, clip = found.file.stem, read_clip(found.file, 16000)
            place = (
                folder / ("background" if source.layer == "bed" else "foreground") / source.label
            )
            place.mkdir(parents=True, exist_ok=True)
            soundfile.write(place / f"{name}.wav", clip / abs(clip).max() / 2, 16000)


def main(python: str) -> None:
    times: dict[str, list[float]] = {name: [] for name in ("scenescape", *PEERS.values())}
    options = {"n": OUR_SCENES, "workers": 1}
    with tempfile.TemporaryDirectory() as place:
        folder = Path(place)
        write_clips(ss.build_dataset(half_minute, folder / "warm", **options), folder / "clips")
        for turn in range(ROUNDS):
            spent = cpu_s(ss.build_dataset, half_minute, folder / str(turn), **options)
            times["scenescape"].append(spent / OUR_SCENES)
            for method, name in PEERS.items():
                side = Path(__file__).with_name("scaper_side.py")
                line = [python, side, folder / "clips", folder, method, str(THEIR_SCENES)]
                times[name].append(
                    float(subprocess.check_output(line, env=os.environ | ONE_THREAD))
                )
    for name, seconds in times.items():
        ratio = median(seconds) / median(times["scenescape"])
        spread = f"{1000 * min(seconds):.0f} to {1000 * max(seconds):.0f}"
        print(f"{name:<24}{1000 * median(seconds):6.0f} ms a scene ({spread}){ratio:6.1f}×")


if __name__ == "__main__":
    main(sys.argv[1])
