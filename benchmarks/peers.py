"""CPU time for each second of audio written, with speech cached, beside Scaper's.

python benchmarks/peers.py PYTHON_WITH_SCAPER

Scaper needs Python 3.11 or older, sox, and: pip install scaper pyroomacoustics "numpy<2"
"pandas<2.3" "setuptools<80". The pipelines take turns, and each gives the median of its rounds.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

import soundfile
from workload import half_minute

import scenescape as ss
from scenescape.audio.clips import read_clip
from scenescape.build.executors import ONE_THREAD

ROUNDS, THEIR_SCENES = 5, 12
OURS = {"recipe=cafe": ("cafe", 96), "Scaper's scene": (half_minute, 60)}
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


def ours(recipe: object, out: Path, n: int) -> float:
    start = time.process_time()
    dataset = ss.build_dataset(recipe, out, n=n, workers=1)
    return (time.process_time() - start) / dataset.info["counts"]["audio_s"]


def main(python: str) -> None:
    times: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as place:
        folder = Path(place)
        for name, (recipe, n) in OURS.items():
            ours(recipe, folder / name, n)  # This speaks the sentences.
        write_clips(ss.load_dataset(folder / "Scaper's scene"), folder / "clips")
        for _ in range(ROUNDS):
            for name, (recipe, n) in OURS.items():
                shutil.rmtree(folder / name)
                times[name].append(ours(recipe, folder / name, n))
            for method, name in PEERS.items():
                side = Path(__file__).with_name("scaper_side.py")
                line = [python, side, folder / "clips", folder, method, str(THEIR_SCENES)]
                spent = float(subprocess.check_output(line, env=os.environ | ONE_THREAD))
                times[name].append(spent / 30)
    for name, seconds in times.items():
        ratios = "".join(f"{median(seconds) / median(times[own]):7.1f}× {own}" for own in OURS)
        spread = f"{1000 * min(seconds):.2f} to {1000 * max(seconds):.2f}"
        print(f"{name:<24}{1000 * median(seconds):6.2f} ms a second ({spread}){ratios}")


if __name__ == "__main__":
    main(sys.argv[1])
