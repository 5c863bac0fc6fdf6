"""Does a tagger, hearing the final mix, prefer a quartet's deciding sound to its alternative?

python benchmarks/recognising.py DATASET [DATASET…]

See `tagger.py` for its set-up. It covers the quartets that set one label against another. An event
is scored by the tagger's best window over its span, and a bed by the mean of the windows in which
nobody speaks. Results are split by whether the rule on being in the clear was met, so datasets
made with several values of `overlap` and `items.keep_masked=true` show what that rule is worth.
"""

import sys
from collections import defaultdict

import numpy as np
import tagger
from tagger import RATE, WINDOW

import scenescape as ss
from scenescape.questions.quartets import evidence_of


def scores_of(sound, scene: ss.Annotation, audio: np.ndarray) -> np.ndarray:
    if sound.layer == "events":
        spare = max(WINDOW - (sound.end - sound.start), 0) // 2
        return tagger.tag(audio[max(sound.start - spare, 0) : sound.end + spare], RATE // 4).max(0)
    starts = np.arange(sound.start, sound.end - WINDOW + 1, RATE // 4)
    talk = sum(
        np.maximum(np.minimum(starts + WINDOW, line.end) - np.maximum(starts, line.start), 0)
        for line in scene.speech
    )
    quietest = starts[talk == talk.min()]
    return np.mean([tagger.tag(audio[start : start + WINDOW])[0] for start in quietest], axis=0)


results, misses = defaultdict(list), defaultdict(int)
for dataset in map(ss.load_dataset, sys.argv[1:]):
    for versions, _ in dataset._with_items():
        for scene, other in (versions[:2], versions[1::-1]) if versions[0].quartet else ():
            rivals = {source.id: source.label for source in evidence_of(other)}
            for sound in evidence_of(scene):
                if rivals.get(sound.id, sound.label) != sound.label:
                    scores = scores_of(sound, scene, dataset.audio(scene.scene_id)[:, 0])
                    is_right = tagger.score(scores, sound.label) > tagger.score(
                        scores, rivals[sound.id]
                    )
                    is_known = tagger.rank(scores, sound.label) <= 10
                    clear = "in the clear" if sound.clear_margin_db >= 0 else "not in the clear"
                    results[sound.layer, clear].append((is_right, is_known))
                    misses[f"{sound.label} for {rivals[sound.id]}"] += not is_right
for (layer, clear), marks in sorted(results.items()):
    two_way, top_ten = np.mean(marks, axis=0)
    print(f"{layer}, {clear}: {len(marks)} sounds, preferred {two_way:.1%}, top ten {top_ten:.1%}")
print("Most missed:", sorted(misses.items(), key=lambda miss: -miss[1])[:12])
