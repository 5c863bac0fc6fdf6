"""How varied and how life-like a dataset is, from its annotations.

python benchmarks/variety.py DATASET
"""

import re
import sys
from collections import Counter

import scenescape as ss
from scenescape.build.tally import events_under_speech
from scenescape.questions.quartets import evidence_of

dataset = ss.load_dataset(sys.argv[1])
words, clips, under_speech, conditional, lengths, casts = set(), set(), [], [], [], Counter()
mechanics, deciding = {}, {}
for versions, _ in dataset._with_items():
    first, name = versions[0], (versions[0].recipe, versions[0].scenario)
    lengths.append(first.duration_s)
    casts[len({line.speaker for line in first.speech})] += 1
    conditional.append(sum(bool(re.search(r"(?i)\bif\b", line.text)) for line in first.speech) >= 2)
    for scene in versions:
        words |= {word.text.lower() for line in scene.speech for word in line.words}
        clips |= {sound.asset for sound in scene.events + scene.beds if not sound.synthetic}
        under_speech += [(events_under_speech(scene), len(scene.events))]
    if first.variation:
        mechanics[name] = first.variation.mechanic
        labels = {source.label for scene in versions for source in evidence_of(scene)}
        deciding.setdefault(name, " and ".join(sorted(labels - {"speech"})) or name)

closed = [item for item in dataset.items if item.choices]
counts = dataset.info["counts"]
print(f"Scenarios: {len(mechanics)}, in {len({recipe for recipe, _ in mechanics})} recipes")
for what, found in (("Mechanics", mechanics), ("Sets of deciding sounds", deciding)):
    (commonest, count), *others = Counter(found.values()).most_common()
    print(f"{what}: {1 + len(others)}; the commonest is {commonest}, in {count / len(found):.1%}")
print(f"Four-choice items in quartets: {sum(bool(i.quartet_id) for i in closed) / len(closed):.1%}")
print({task: f"{n / len(closed):.1%}" for task, n in Counter(i.task for i in closed).items()})
print(f"Scenes with two or more lines with 'if': {sum(conditional) / len(conditional):.1%}")
covered, events = map(sum, zip(*under_speech))
print(f"Events that overlap speech: {covered / events:.1%}")
print(f"Different words: {len(words)}; recordings: {len(clips)}")
print(f"Scenes by number of speakers: {dict(sorted(casts.items()))}; longest {max(lengths):.1f} s")
print(f"Items dropped as inaudible: {counts['items_dropped_inaudible']} of {counts['items']}")
