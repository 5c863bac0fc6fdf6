"""What a binaural scene with one moving source costs, over the same scene still and in mono.

python benchmarks/ears.py
"""

import tempfile
from statistics import median

import numpy as np
from workload import cpu_s, half_minute

import scenescape as ss


def moving(rng: np.random.Generator) -> ss.Script:
    script = half_minute(rng)
    cues = list(script.cues)
    cues[-1] = cues[-1].replace(path="left_to_right", duration_s=3)
    return script.replace(cues=cues)


def cost(recipe: object, mic: str) -> float:
    with tempfile.TemporaryDirectory() as out:
        return cpu_s(ss.build_dataset, recipe, out, n=60, mic=mic, workers=1)


ratios = [cost(moving, "binaural") / cost(half_minute, "mono") for _ in range(4)][1:]
print(
    f"{median(ratios):.2f}×, the median of {np.round(ratios, 2)}; a first round filled the caches"
)
