"""The time and memory of every command that reads a dataset, at 1,000 scenes and at 10,000.

python benchmarks/growth.py FOLDER [COMMAND…]

The datasets are `recipe=cafe` with skills, at 8 kHz and with the tests' stand-in voice. They are
kept in FOLDER, which needs 50 GB. Times are the CPU's, so other work may go on beside it.
"""

import os
import sys
import tempfile
from pathlib import Path

from commands import cost_of

from scenescape.exporters.table import EXPORTERS

SIZES, VOICE = (1000, 10_000), "tts=helpers:Hum"
COMMANDS = {
    "audit": ["audit"],
    "evaluate": ["evaluate", "model=random"],
    **{name: ["export", f"format={name}"] for name in EXPORTERS},
    "verify": ["verify", VOICE],
}

folder, root = Path(sys.argv[1]).absolute(), Path(__file__).parents[1]
os.environ["PYTHONPATH"] = os.pathsep.join([str(root), str(root / "tests")])
for n in SIZES:
    made = ("recipe=cafe", f"n={n}", VOICE, "sample_rate=8000", "items.skills=true", "workers=1")
    if not (folder / f"{n}/items.jsonl").exists():
        cost_of("generate", *made, f"out={folder}/{n}")
for name in sys.argv[2:] or COMMANDS:
    costs = []
    for n in SIZES:
        with tempfile.TemporaryDirectory(dir=folder) as out:
            costs.append(cost_of(*COMMANDS[name], f"dataset={folder}/{n}", f"out={out}"))
    small, large = costs
    print(
        f"{name}: {small.cpu_s:.0f} s and {large.cpu_s:.0f} s ({large.cpu_s / small.cpu_s:.1f}×), "
        f"{small.peak_mb:.0f} MB and {large.peak_mb:.0f} MB",
        flush=True,
    )
