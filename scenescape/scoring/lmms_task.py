"""What an exported lmms-eval task calls. Exported folders import these names, so they must stay."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import soundfile

from scenescape.audio.wav import wav_bytes
from scenescape.common.files import cache_dir, sha256, write_whole
from scenescape.marking.choices import parse_choice


def doc_to_visual(doc: Mapping[str, Any]) -> list[dict[str, Any]]:
    """A document's audio as one channel: of ambisonics W, and otherwise the mean.

    lmms-eval's chat models need its `type` and the `path` of a WAV file, and its older ones the
    `array`. A part with no type is taken for video, and some models then drop it.
    """
    path = Path(doc["audio_file"])
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    mono = samples[:, 0] if doc["is_ambisonic"] else samples.mean(axis=1)
    if samples.shape[1] > 1 or path.suffix != ".wav":
        path = cache_dir() / "mono" / f"{sha256(path)}.wav"
        if not path.exists():
            write_whole(path, wav_bytes(mono, rate))
    return [{"type": "audio", "path": str(path), "array": mono, "sampling_rate": rate}]


def process_results(doc: Mapping[str, Any], results: Sequence[str]) -> dict[str, Any]:
    chosen = parse_choice(results[0] or "", doc["choices"])
    score = float(chosen is not None and doc["choices"][chosen] == doc["answer"])
    return {"accuracy": score, "quartet_accuracy": {"quartet": doc["quartet_id"], "score": score}}


def accuracy(scores: Sequence[float]) -> float:
    return fmean(scores)


def quartet_accuracy(results: Sequence[Mapping[str, Any]]) -> float:
    scores: dict[str, list[float]] = defaultdict(list)
    for result in results:
        scores[result["quartet"]].append(result["score"])
    whole = [min(own) for name, own in scores.items() if name and len(own) == 4]
    return fmean(whole) if whole else float("nan")
