"""Giving a line its delivery and stress, whichever engine or recording it comes from."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib.metadata import version

from scenescape.common.errors import excerpt, located
from scenescape.common.streams import digest
from scenescape.format.annotation import Spoken
from scenescape.speech.cache import speech_cached
from scenescape.speech.engine import Speech
from scenescape.speech.utterance import Utterance

_METHOD = 5
"""Keys the cache, so it is raised when a delivery would give other samples."""


@cache
def _praat_version() -> str:
    return version("praat-parselmouth")


def _made(speech: Speech, line: Spoken, stressed: Sequence[int] | None) -> Speech:
    # Praat is slow to import, and a run whose speech is cached never needs it.
    from scenescape.speech.prosody import resynthesised
    from scenescape.speech.whisper import whispered

    if line.resynthesised:
        with located(f"the line {excerpt(line.text)}"):
            speech = resynthesised(speech, line.delivery, stressed)
    if line.delivery == "whisper":
        speech = replace(speech, samples=whispered(speech.samples, speech.sample_rate))
    return speech


def delivered(
    utterance: Utterance, line: Spoken, stressed: Sequence[int] | None, rate: int
) -> Utterance:
    """An utterance as its line is to be said. `stressed` has its first and last stressed word."""
    if not (line.resynthesised or line.delivery):
        return utterance
    plain = Speech(utterance.samples, rate, utterance.spans, utterance.timing)
    how = (_METHOD, _praat_version(), line.resynthesised, line.delivery, stressed)
    key = digest(hashlib.sha256(plain.samples.tobytes()).hexdigest(), rate, plain.spans, *how)
    speech = speech_cached(key, lambda: _made(plain, line, stressed))
    return replace(utterance, samples=speech.samples, spans=speech.spans)
