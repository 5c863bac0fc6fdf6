"""How long a manifest of wrong file names takes to refuse, over a right one to read.

python benchmarks/manifests.py
"""

import tempfile
from pathlib import Path

from workload import cpu_s

from scenescape.sounds.library import gather

ROWS = 50_000

with tempfile.TemporaryDirectory() as place:
    for number in range(ROWS):
        Path(place, f"clip{number}.wav").touch()
    seconds = {}
    for name in ("clip", "klip"):
        rows = "".join(f"{name}{number}.wav,dog,event\n" for number in range(ROWS))
        Path(place, f"{name}.csv").write_text(f"path,label,kind\n{rows}")
        seconds[name] = cpu_s(gather, [f"{place}/{name}.csv"], None)
right, wrong = seconds.values()
print(f"{ROWS} rows: {right:.1f} s to read, {wrong:.1f} s to refuse ({wrong / right:.1f}×)")
