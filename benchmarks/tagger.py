"""YAMNet, an AudioSet tagger, as a weak listener for other benchmarks.

Set YAMNET to a `yamnet.tflite` that takes 15,600 samples, and AUDIOSET_CLASSES to a CSV of its 521
classes with a `display_name` column. It needs: pip install ai-edge-litert
"""

import csv
import os
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml

RATE, WINDOW = 16000, 15600


@cache
def _model() -> Any:
    from ai_edge_litert.interpreter import Interpreter

    model = Interpreter(os.environ["YAMNET"], num_threads=1)
    model.allocate_tensors()
    return model


@cache
def class_names() -> list[str]:
    with Path(os.environ["AUDIOSET_CLASSES"]).open(encoding="utf-8") as table:
        return [row["display_name"] for row in csv.DictReader(table)]


@cache
def classes_by_label() -> dict[str, list[int]]:
    table = yaml.safe_load(Path(__file__).with_name("tagger_classes.yaml").read_text("utf-8"))
    return {label: [*map(class_names().index, names.split("; "))] for label, names in table.items()}


def tag(samples: np.ndarray, hop: int = WINDOW // 2) -> np.ndarray:
    """Scores of shape (windows, classes), for mono audio at 16 kHz."""
    model, rows = _model(), []
    given, taken = model.get_input_details()[0], model.get_output_details()[0]
    padded = np.pad(samples.astype(np.float32), (0, max(WINDOW - len(samples), 0)))
    for start in range(0, len(padded) - WINDOW + 1, hop):
        model.set_tensor(given["index"], padded[start : start + WINDOW].reshape(given["shape"]))
        model.invoke()
        rows.append(model.get_tensor(taken["index"]).ravel().copy())
    return np.array(rows)


def score(scores: np.ndarray, label: str) -> float:
    """A label's score, from one score for each class."""
    return float(scores[classes_by_label()[label]].max())


def rank(scores: np.ndarray, label: str) -> int:
    """The place of a label's best class among all, from 1."""
    return int((scores > score(scores, label)).sum()) + 1
