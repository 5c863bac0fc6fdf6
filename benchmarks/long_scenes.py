"""The cost of a second, and the peak memory, of a 3-minute scene and of a 30-minute one.

python benchmarks/long_scenes.py

Each minute has 10 lines and 10 sounds, over a bed and in a room. Speech is cached. It needs Linux.
"""

import tempfile
from statistics import median

from commands import generate
from workload import cpu_s, half_hour, three_minutes

import scenescape as ss

peak_mb = [generate("recipe=workload:half_hour", "n=1", "workers=1").peak_mb for _ in range(2)]
print(f"a 30-minute scene peaks at {peak_mb[1]:.0f} MB, and in the run before at {peak_mb[0]:.0f}")
costs: dict[object, list[float]] = {three_minutes: [], half_hour: []}
for _ in range(4):
    for recipe, n in ((three_minutes, 20), (half_hour, 2)):
        with tempfile.TemporaryDirectory() as out:
            costs[recipe].append(cpu_s(ss.build_dataset, recipe, out, n=n, workers=1) / 3.6)
short, long = (median(own[1:]) for own in costs.values())  # The first turn fills the caches.
print(f"a second costs {short:.2f} ms in 3 minutes, and {long:.2f} ms in 30: {long / short:.2f}×")
