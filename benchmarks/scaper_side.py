"""Scaper's side of `peers.py`. It runs in Scaper's own environment.

For each line of its input, which has a method and a number of scenes, it prints the CPU seconds
spent on a second of audio. Its clips are WAV files at the scenes' rate already, which is the
quickest for it.
"""

import os
import sys
import warnings
from pathlib import Path

import numpy as np
import pyroomacoustics as pra
import scaper
import soundfile

RATE, SCENE_S, DIMENSIONS, RT60 = 16000, 30, (9, 7, 3.2), 0.6


def in_room(tracks: list[np.ndarray], method: str, rng: np.random.RandomState) -> np.ndarray:
    absorbed, order = pra.inverse_sabine(RT60, DIMENSIONS)
    rays = method == "raytrace"
    material = pra.Material(absorbed, 0.2 if rays else 0.0)
    room = pra.ShoeBox(
        DIMENSIONS, RATE, materials=material, max_order=3 if rays else order, ray_tracing=rays
    )
    for track in tracks:
        room.add_source(rng.uniform(0.5, np.array(DIMENSIONS) - 0.5), signal=track[:, 0])
    room.add_microphone([4.2, 3.6, 1.2])
    room.simulate()
    return room.mic_array.signals.T[: len(tracks[0])]


def scene(clips: Path, out: Path, method: str, seed: int) -> None:
    maker = scaper.Scaper(
        SCENE_S, str(clips / "foreground"), str(clips / "background"), random_state=seed
    )
    maker.sr, maker.ref_db = RATE, -40
    maker.add_background(("choose", []), ("choose", []), ("const", 0))
    events = [name for name in maker.fg_labels if name != "speech"]
    for i in range(12):
        label = ("const", "speech") if i < 8 else ("choose", events)
        start = ("const", 0.5 + 3.4 * i) if i < 8 else ("uniform", 0, 26)
        maker.add_event(
            label, ("choose", []), ("const", 0), start, ("const", 3), ("const", 15), None, None
        )
    wav, jams = str(out / f"{seed}.wav"), str(out / f"{seed}.jams")
    if method == "none":
        maker.generate(wav, jams, reverb=None)
        return
    bed, *tracks = maker.generate(None, jams, reverb=None)[3]
    places = [sum(tracks[0:8:2]), sum(tracks[1:8:2]), *tracks[8:]]
    soundfile.write(wav, bed + in_room(places, method, np.random.RandomState(seed)), RATE)


def main(clips: str, out: str) -> None:
    warnings.simplefilter("ignore")
    pra.constants.set("num_threads", 1)
    for line in sys.stdin:
        method, count = line.split()
        start = sum(os.times()[:4])  # With its children, since it calls sox.
        for seed in range(int(count)):
            scene(Path(clips), Path(out), method, seed)
        print((sum(os.times()[:4]) - start) / int(count) / SCENE_S, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
