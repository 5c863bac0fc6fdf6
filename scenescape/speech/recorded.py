"""A recording with a transcript, standing in for synthesis."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from scenescape.audio.clips import read_mono
from scenescape.audio.cutting import is_silent
from scenescape.audio.decoding import Decoder
from scenescape.common.errors import ScenescapeError
from scenescape.common.files import sha256
from scenescape.common.units import to_samples
from scenescape.common.values import Audio
from scenescape.speech.align import force_align
from scenescape.speech.cache import Voice, speak_cached
from scenescape.speech.engine import Speech


@dataclass(frozen=True)
class _Aligner:
    """It poses as an engine, so that the speech cache remembers each alignment."""

    path: Path
    samples: Audio
    rate: int

    def voices(self) -> Mapping[str, float]:
        return {}

    def fingerprint(self, voice: str) -> str:
        return f"recorded {sha256(self.path)} {self.rate}"

    def speak(self, words: Sequence[str], voice: str, speed: float, seed: int) -> Speech:
        spans = force_align(self.samples, self.rate, words)
        return Speech(self.samples, self.rate, spans, "forced_alignment")


def recorded_speech(
    path: Path,
    words: Sequence[str],
    times_s: Sequence[tuple[float, float]] | None,
    rate: int,
    decoder: Decoder,
) -> Speech:
    samples = read_mono(path, rate, decoder)
    if is_silent(samples):
        raise ScenescapeError(f"the clip {path} is silent")
    if times_s is None:
        return speak_cached(Voice.of(_Aligner(path, samples, rate), "recorded"), words, 1.0)
    spans = [(to_samples(start, rate), to_samples(end, rate)) for start, end in times_s]
    edges = [0, *(edge for span in spans for edge in span), len(samples) + rate // 50]
    if len(spans) != len(words):
        raise ScenescapeError(f"{path} has {len(spans)} word times for {len(words)} words")
    if edges != sorted(edges):
        raise ScenescapeError(
            f"the word times of {path} are out of order, or outside its {len(samples) / rate:.2f} s"
        )
    return Speech(samples, rate, spans, "given")
