"""How well `time_count` can be guessed from how common a word is, without the recording.

python benchmarks/count_guesses.py DATASET

The guesser knows how often each word comes in the dataset's other recordings. For each of a
question's two subjects it takes the count that is the likelier for such a word, and for a sound the
smaller one.
"""

import re
import sys
from collections import Counter

from scipy.stats import poisson

import scenescape as ss

SUBJECT = r"(?:“(\w+)”)? (once|twice|\d+)(?: times)?(?=, and |$)"

dataset = ss.load_dataset(sys.argv[1])
said = {
    scene.scene_id: Counter(word.text.lower() for line in scene.speech for word in line.words)
    for scene in dataset.annotations()
    if not scene.twin_of
}
in_all = sum(said.values(), Counter())


def likelihood(choice: str, scene_id: str) -> float:
    total = 0.0
    for word, count in re.findall(SUBJECT, choice):
        usual = (in_all[word] - said[scene_id][word] + 0.5) / (len(said) - 1)
        total += poisson.logpmf(int({"once": 1, "twice": 2}.get(count, count)), usual)
    return total


items = [item for item in dataset.items if item.family == "time_count"]
right = sum(max(x.choices, key=lambda own: likelihood(own, x.scene_id)) == x.answer for x in items)
print(f"{right} of {len(items)}: {right / len(items):.1%}, where chance is 25%")
