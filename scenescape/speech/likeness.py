"""Which voices a listener can tell apart.

For the built-in voices a speaker encoder has said so, in a table that is made by
`benchmarks/voice_likeness.py`. The base install has no encoder, so any other pair must lie well
apart in pitch.
"""

import csv
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from scenescape.common.notices import notify
from scenescape.common.streams import digest
from scenescape.speech.cache import Voice, number_cached, speak_cached

TABLE = Path(__file__).with_name("voice_likeness.csv")
MOST_ALIKE = 0.68
"""The greatest cosine between two voices' embeddings at which they count as two people."""
LEAST_SEMITONES = 4.0
_SAMPLE = ("Oh,", "go", "on", "then,", "have", "it", "your", "own", "way.")


@cache
def _table() -> dict[str, dict[str, str]]:
    with TABLE.open(encoding="utf-8", newline="") as file:
        return {row["voice"]: row for row in csv.DictReader(file)}


def likeness(one: str, other: str) -> float | None:
    """The encoder's cosine between two voices, or None unless the table has both."""
    one, other = (Path(voice).name.removesuffix(".onnx") for voice in (one, other))
    return int(_table()[one][other]) / 100 if {one, other} <= _table().keys() else None


def _pitch_hz(voice: Voice) -> float:
    def measure() -> float:
        from scenescape.speech.prosody import median_pitch_hz

        return median_pitch_hz(speak_cached(voice, _SAMPLE, 1.0))

    return number_cached(digest("pitch", voice.record.fingerprint, voice.name), measure)


@dataclass(frozen=True)
class Contrast:
    """The speakers of a scene whose voices must be told from all its others."""

    speakers: frozenset[str]
    open_voice: Callable[[str], Voice]
    wants_alike: bool = False
    """Whether those speakers get voices that are as alike as the limit allows."""

    def are_apart(self, one: str, other: str) -> bool:
        if (cosine := likeness(one, other)) is not None:
            return cosine <= MOST_ALIKE
        notify(
            "no speaker encoder has compared some of these voices. Where the speaker decides, they "
            f"are cast together only if their pitches lie {LEAST_SEMITONES:g} semitones apart."
        )
        low, high = sorted(_pitch_hz(self.open_voice(voice)) for voice in (one, other))
        return low > 0 and 12 * math.log2(high / low) >= LEAST_SEMITONES
