"""How often Whisper base hears a quartet's deciding words, as the babble rises.

python benchmarks/babble_curve.py DATASET PICTURE    (needs the asr extra)

The deciding words are those of an original's varied lines that their other wording lacks. Whisper
is given the whole mix, and a word is heard if its transcript has it. Chance is taken as 0.
"""

import sys
from pathlib import Path

import numpy as np

import scenescape as ss
from scenescape.conditions.applying import degraded
from scenescape.conditions.options import Conditions
from scenescape.questions.quartets import evidence_of, other_version
from scenescape.scoring.chart import Curve, draw_curves
from scenescape.scoring.intervals import mean_interval
from scenescape.scoring.thresholds import fitted_threshold
from scenescape.speech.asr import plain_words, transcribe

SNRS_DB = np.array([-10.0, -5, 0, 5, 10, 15, 25])


def deciding_words(versions: list[ss.Annotation]) -> set[str]:
    scene, other = versions[0], other_version(versions[0], versions, "speech")
    said = plain_words(" ".join(line.spoken for line in evidence_of(scene, "speech")))
    return set(said) - set(plain_words(" ".join(line.spoken for line in other.speech)))


def heard_at(snr_db: float, dataset: ss.Dataset, versions: list[ss.Annotation]) -> set[str]:
    babble = Conditions.parse({"noise": {"name": "babble", "snr_db": snr_db}})
    audio = degraded(dataset.audio(versions[0].scene_id), versions, babble)
    return set(plain_words(transcribe(audio[:, 0], versions[0].sample_rate)))


def point(right: np.ndarray, total: np.ndarray) -> dict:
    """The share of words, with an interval from resampling scenes."""
    marks = [float(word < own) for own, count in zip(right, total) for word in range(count)]
    found = mean_interval(marks, [str(at) for at, count in enumerate(total) for _ in range(count)])
    return found | {"accuracy": found["mean"], "low": max(found["low"], 0)}


dataset, right, total = ss.load_dataset(sys.argv[1]), [], []
for versions, _ in dataset._with_items():
    if versions[0].quartet.value_in("speech") and (words := deciding_words(versions)):
        right.append([len(words & heard_at(snr_db, dataset, versions)) for snr_db in SNRS_DB])
        total.append([len(words)] * len(SNRS_DB))
right, total = np.array(right), np.array(total)
points = [(snr_db, point(right[:, at], total[:, at])) for at, snr_db in enumerate(SNRS_DB)]
found = fitted_threshold(SNRS_DB, right, total, chance=0)
curves = {"noise.snr_db, with noise=babble": {"Whisper base": Curve(points, found)}}
draw_curves(Path(sys.argv[2]), curves, chance=0)
print(f"{total[:, 0].sum()} words in {len(total)} scenes")
print({float(snr_db): f"{own['accuracy']:.1%}" for snr_db, own in points})
print(f"threshold {found.value:.1f} dB ({found.low:.1f} to {found.high:.1f})")
