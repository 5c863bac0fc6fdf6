"""How well rooms decay as asked, and their clarity beside pyroomacoustics' ray tracing.

python benchmarks/rooms.py
"""

import tempfile
import time
from pathlib import Path

import numpy as np
import pyroomacoustics as pra
import soundfile
from scipy.signal import butter, sosfilt

import scenescape as ss

ROOMS = {(5, 4, 2.7): 0.4, (9, 7, 3.2): 0.6, (4, 3, 2.5): 0.9, (20, 4, 3): 0.8, (40, 20, 10): 1.8}
RATE = 16000


def t30(taps: np.ndarray) -> float:
    decay = 10 * np.log10(np.cumsum(taps[::-1] ** 2)[::-1] + 1e-30)
    (inside,) = np.nonzero((decay <= decay[0] - 5) & (decay >= decay[0] - 35))
    return -60 / np.polyfit(inside / RATE, decay[inside], 1)[0]


def c50(taps: np.ndarray, direct: int) -> float:
    split = direct + RATE // 20
    return 10 * np.log10(np.sum(taps[:split] ** 2) / np.sum(taps[split:] ** 2))


def saved(room: ss.Room, count: int, seed: int, method: str = "hybrid") -> tuple:
    """A scene with sources all over the room, and their responses as read back from disk."""
    places = np.random.default_rng(seed).uniform(0.3, np.array(room.dimensions) - 0.3, (count, 3))
    cues = [ss.Sound(label="dog", at_s=0, max_s=0.1, position=tuple(place)) for place in places]
    scene = ss.render_scene(ss.Script(cues=cues, room=room), seed=seed, room={"method": method})
    with tempfile.TemporaryDirectory() as folder:
        ss.save_dataset([scene], folder, rirs=True)
        note = scene.annotation
        files = [Path(folder, "rirs", note.scene_id, f"{source.id}.wav") for source in note.sources]
        return note, [soundfile.read(file)[0] for file in files]


def worst_error(room: ss.Room) -> float:
    x, y, z = room.dimensions
    floor = max(0.05, 0.161 * x * y * z / (2 * (x * y + y * z + x * z)))
    errors = [
        t30(taps) / rt60 - 1
        for seed, rt60 in enumerate(np.geomspace(floor, 2.5, 12))
        for taps in saved(room.replace(rt60=rt60), 40, seed)[1]
    ]
    return max(errors, key=abs)


def worst_octave(room: ss.Room) -> float:
    """The error of the mean T30 over 20 places, in the worst octave from 250 Hz to 4 kHz."""
    responses, errors = saved(room, 20, 0)[1], []
    for hertz in (250, 500, 1000, 2000, 4000):
        band = butter(3, (hertz / 2**0.5, hertz * 2**0.5), "bandpass", fs=RATE, output="sos")
        errors.append(np.mean([t30(sosfilt(band, taps)) for taps in responses]) / room.rt60 - 1)
    return max(errors, key=abs)


def clarity_gap(room: ss.Room) -> float:
    note, responses = saved(room, 20, 0)
    pra.random.seed(0)
    material = pra.Material(pra.inverse_sabine(room.rt60, room.dimensions)[0], 0.1)
    box = pra.ShoeBox(room.dimensions, RATE, materials=material, max_order=3, ray_tracing=True)
    box.add_microphone(note.mic.position)
    for source in note.sources:
        box.add_source(source.position)
    box.compute_rir()
    directs = [source.start - source.emitted for source in note.sources]
    ours = [c50(taps, direct) for taps, direct in zip(responses, directs)]
    return np.mean(ours) - np.mean([c50(t, direct + 40) for t, direct in zip(box.rir[0], directs)])


def main() -> None:
    for i, (dimensions, rt60) in enumerate(ROOMS.items()):
        room = ss.Room(dimensions=dimensions, rt60=rt60)
        print(f"{dimensions}: worst T30 error of 480 responses {worst_error(room):+.1%}")
        print(f"  worst octave at {rt60} s: {worst_octave(room):+.1%}")
        if i < 3:
            print(f"  C50 less ray tracing's, at {rt60} s: {clarity_gap(room):+.2f} dB")
        for method in ("hybrid", "raytrace", "image"):
            start = time.process_time()
            decay = np.median([t30(taps) for taps in saved(room, 5, 0, method)[1]])
            spent = 1000 * (time.process_time() - start) / 5
            print(f"  {method}: T30 {decay:.2f} s for {rt60} s asked, {spent:.0f} ms a source")


if __name__ == "__main__":
    main()
