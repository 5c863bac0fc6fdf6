"""Whisper base's word errors on lines with a delivery or a stress, beside those on plain lines.

python benchmarks/delivery_errors.py DATASET    (needs the asr extra)

Each line is heard once, in the final mix. The plain lines are as many, from the same scenes.
"""

import sys
from collections import defaultdict

import scenescape as ss
from scenescape.speech.asr import hear_lines

dataset, hearings = ss.load_dataset(sys.argv[1]), defaultdict(list)
for versions, _ in dataset._with_items():
    lines = {
        (line.text, line.delivery or (line.stress and "stress"), line.stress): (scene, line)
        for scene in versions
        for line in scene.speech
        if not line.via
    }
    shaped = [key for key in lines if key[1]]
    plain = [key for key in lines if not key[1]][: len(shaped)]
    for key in shaped + plain:
        scene, line = lines[key]
        alone = scene.model_copy(update={"sources": (line,)})
        heard = hear_lines(alone, dataset.audio(scene.scene_id))
        hearings[key[1] or "plain"] += heard
        hearings["any delivery"] += heard if key[1] else []
for kind, own in sorted(hearings.items()):
    errors, words = sum(h.errors for h in own), sum(h.words for h in own)
    print(f"{kind}: {errors} errors in {words} words, {errors / words:.1%}")
    for worst in sorted(own, key=lambda hearing: -hearing.errors)[:2]:
        print(f"    {worst.text!r} heard as {worst.heard!r}")
