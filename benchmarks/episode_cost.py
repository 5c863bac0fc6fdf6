"""The cost of a second of a 30-minute episode over that of `recipe=cafe`, and its peak memory.

python benchmarks/episode_cost.py

Both are whole commands that write 120 minutes of audio or so, with speech cached. It needs Linux.
"""

import json
import tempfile
from pathlib import Path
from statistics import median

from commands import cost_of

RUNS = {"episode": ("recipe=all", "n=1", "episode.minutes=30"), "cafe": ("recipe=cafe", "n=90")}


def measure(arguments: tuple[str, ...]) -> tuple[float, float]:
    """CPU milliseconds for each second that is written, and the peak in megabytes."""
    with tempfile.TemporaryDirectory() as out:
        cost = cost_of("generate", *arguments, "workers=1", f"out={out}")
        seconds = json.loads(Path(out, "dataset.json").read_bytes())["counts"]["audio_s"]
    return 1000 * cost.cpu_s / seconds, cost.peak_mb


cold, *rounds = ({name: measure(own) for name, own in RUNS.items()} for _ in range(4))
episode, cafe = (median(own[name][0] for own in rounds) for name in RUNS)
print(f"a second costs {episode:.2f} ms in the episode, {cafe:.2f} in cafe: {episode / cafe:.2f}×")
print(f"the episode peaks at {max(own['episode'][1] for own in rounds):.0f} MB")
print(f"in the first run, which may have had to speak, at {cold['episode'][1]:.0f} MB")
