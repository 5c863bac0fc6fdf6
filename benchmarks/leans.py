"""Does any word of a choice make it likelier to be right, in one kind of question or scenario?

python benchmarks/leans.py DATASET

It looks at far smaller groups than the audit does, so it needs thousands of scenes.
"""

import re
import sys
from collections import defaultdict
from statistics import NormalDist

import scenescape as ss


def main(folder: str) -> int:
    dataset = ss.load_dataset(folder)
    scenarios = {scene.scene_id: scene.scenario for scene in dataset.annotations()}
    excess, variance = defaultdict(float), defaultdict(float)
    for item in (item for item in dataset.items if item.choices):
        kind = (item.id.rpartition("-")[2], item.family)
        words = [set(re.findall(r"\w+", choice.lower())) for choice in item.choices]
        for word in set().union(*words):
            chance = sum(word in own for own in words) / 4
            for key in ((word, *kind), (word, *kind, item.recipe, scenarios[item.scene_id])):
                excess[key] += (word in words[item.choices.index(item.answer)]) - chance
                variance[key] += chance * (1 - chance)
    scores = {key: abs(excess[key]) / v**0.5 for key, v in variance.items() if v > 5}
    limit = NormalDist().inv_cdf(1 - 0.025 / len(scores))
    for key in sorted(scores, key=scores.get)[-5:]:
        print(f"z = {scores[key]:.1f}: {' '.join(key)}")
    print(f"Over {len(scores)} comparisons, chance stays under z = {limit:.1f}.")
    return int(max(scores.values()) > limit)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
