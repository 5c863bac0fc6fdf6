"""Word times by forced alignment with wav2vec2, for speech that comes with no durations."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from scenescape.audio.clips import resample
from scenescape.common.errors import ScenescapeError, excerpt
from scenescape.common.units import to_samples
from scenescape.common.values import Array, Audio
from scenescape.speech.pretrained import load_pretrained

MODEL = "facebook/wav2vec2-base-960h"
MAX_S = 120
_RATE, _FRAME_S = 16000, 0.02


@cache
def _aligner() -> tuple[Any, dict[str, int]]:
    model = load_pretrained("Wav2Vec2ForCTC", MODEL, "forced alignment").eval()
    return model, load_pretrained("AutoTokenizer", MODEL, "forced alignment").get_vocab()


def best_path(scores: Array, targets: Sequence[int], blank: int) -> Array | None:
    """For each frame, the index of the target that it emits, or -1 for a blank."""
    states = np.full(2 * len(targets) + 1, blank)
    states[1::2] = targets
    may_skip = np.r_[False, False, states[2:] != states[:-2]]
    total = np.full(len(states), -np.inf)
    total[:2] = scores[0, states[:2]]
    steps = np.zeros((len(scores), len(states)), np.int8)
    for frame in range(1, len(scores)):
        shifted = np.r_[-np.inf, -np.inf, total]
        ways = np.stack([total, shifted[1:-1], np.where(may_skip, shifted[:-2], -np.inf)])
        steps[frame] = ways.argmax(axis=0)
        total = ways.max(axis=0) + scores[frame, states]
    state = len(states) - 2 + int(total[-2:].argmax())
    if not np.isfinite(total[state]):
        return None
    path = np.zeros(len(scores), int)
    for frame in reversed(range(len(scores))):
        path[frame] = state
        state -= int(steps[frame, state])
    return np.where(path % 2, path // 2, -1)


def force_align(samples: Audio, rate: int, words: Sequence[str]) -> list[tuple[int, int]]:
    """Each word's start and end sample. English only."""
    text = excerpt(" ".join(words))
    if len(samples) > MAX_S * rate:
        raise ScenescapeError(f"cannot align over {MAX_S} s of speech at once: split {text}")
    model, vocabulary = _aligner()
    import torch

    targets, owners = [], []
    for index, word in enumerate(words):
        letters = [c for c in unicodedata.normalize("NFD", word.upper()) if c in vocabulary]
        targets += [vocabulary[c] for c in letters or ["<unk>"]] + [vocabulary["|"]]
        owners += [index] * max(len(letters), 1) + [-1]
    audio = np.pad(resample(samples, rate, _RATE), (0, 400))
    audio = (audio - audio.mean()) / (audio.std() + 1e-7)
    with torch.inference_mode():
        scores = model(torch.from_numpy(audio)[None]).logits[0].log_softmax(-1).numpy()
    path = best_path(scores, targets[:-1], vocabulary["<pad>"])
    if path is None:
        raise ScenescapeError(f"{len(samples) / rate:.2f} s of audio is too short to hold {text}")
    owner = np.where(path >= 0, np.array(owners)[path], -1)
    frames = [np.flatnonzero(owner == index) for index in range(len(words))]
    return [
        (
            min(to_samples(own[0] * _FRAME_S, rate), len(samples)),
            min(to_samples((own[-1] + 1) * _FRAME_S, rate), len(samples)),
        )
        for own in frames
    ]
