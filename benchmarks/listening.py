"""A baseline that listens: Whisper for the words, a tagger for the sounds, and a text model.

cd benchmarks && python -m scenescape.evaluate dataset=… model=listening:answer

See `tagger.py` for its set-up. It differs from `model=cascade model.name=google/flan-t5-large`
only in that the text model is also told which of the package's labels the tagger scores highest.
"""

from functools import cache
from pathlib import Path

import tagger

from scenescape.asking.cascade import transcript_of
from scenescape.asking.local_model import LocalModel
from scenescape.asking.request import ModelOptions, Request
from scenescape.audio.clips import read_mono
from scenescape.sounds.labels import shipped_catalogue

OPTIONS = ModelOptions(name="google/flan-t5-large", max_tokens=64)
MOST_SOUNDS, LEAST_SCORE = 3, 0.1


@cache
def _reader() -> LocalModel:
    return LocalModel.load(OPTIONS.name, OPTIONS, "the listening baseline")


def sounds_in(path: Path) -> list[str]:
    best = tagger.tag(read_mono(path, tagger.RATE), tagger.RATE // 4).max(axis=0)
    scores = {label: tagger.score(best, label) for label in tagger.classes_by_label()}
    likely = sorted((x for x in scores if scores[x] >= LEAST_SCORE), key=lambda x: -scores[x])
    return [shipped_catalogue().describe(label) for label in likely[:MOST_SOUNDS]]


def answer(prompt: str, audio: Path) -> str:
    heard = (
        f"Transcript of a recording: {transcript_of(audio, OPTIONS)}\n"
        f"Sounds heard in it: {', '.join(sounds_in(audio)) or 'none'}."
    )
    (reply,) = _reader().ask([Request("", f"{heard}\n\n{prompt}")])
    return reply if isinstance(reply, str) else ""
