"""Giving each speaker a voice of their own."""

from collections.abc import Sequence

import numpy as np

from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import pick, stream
from scenescape.script.setting import Speaker
from scenescape.speech.engine import Engine, blended_from

VARIANTS = ((1.0, 1.0), (0.94, 1.04), (1.06, 1.06), (1.0, 1.1))
"""Pitch and speed. There are few, so that the sentence cache is hit often."""


def parts_of(engine: Engine, voice: str) -> list[str]:
    """The voices that it was blended from, or itself."""
    return list(blended_from(engine, voice)) or [voice]


def cast_voices(
    speakers: Sequence[Speaker], engine: Engine, seed: int
) -> dict[str, tuple[str, float, float]]:
    """Voice, pitch and speed by speaker. A voice that the script names is used as it is."""
    cast = {s.id: (s.voice, 1.0, 1.0) for s in speakers if s.voice}
    named = [voice for voice, _, _ in cast.values()]
    if len(set(named)) < len(named):
        raise ScenescapeError(f"two speakers in a scene share a voice: {', '.join(named)}")
    waiting = [speaker for speaker in speakers if not speaker.voice]
    free = {voice: weight for voice, weight in engine.voices().items() if voice not in named}
    if len(free) < len(waiting):
        raise ScenescapeError(
            f"the scene has {len(speakers)} speakers, but the engine has only "
            f"{len(free) + len(named)} voices; add some with tts.voices"
        )
    for speaker in waiting:
        rng = stream(seed, "voice", speaker.id)
        in_use = {part for voice, _, _ in cast.values() for part in parts_of(engine, voice)}
        unlike = {v: w for v, w in free.items() if in_use.isdisjoint(parts_of(engine, v))} or free
        weights = np.array(list(unlike.values()), float)
        voice = list(unlike)[rng.choice(len(unlike), p=weights / weights.sum())]
        del free[voice]
        cast[speaker.id] = (voice, *pick(rng, VARIANTS))
    return cast
