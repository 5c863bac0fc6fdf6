"""Giving each speaker a voice of their own."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import pick, stream
from scenescape.script.languages import base_language
from scenescape.script.setting import Speaker
from scenescape.speech.engine import Engine, blended_from, language_of
from scenescape.speech.likeness import Contrast, likeness

VARIANTS = ((1.0, 1.0), (0.94, 1.04), (1.06, 1.06), (1.0, 1.1))
"""Pitch and speed. There are few, so that the sentence cache is hit often."""
Casting = tuple[str, float, float]
"""A speaker's voice, pitch and speed."""


class TooFewVoices(ScenescapeError):
    """A scene has more speakers than there are voices for them."""


def parts_of(engine: Engine, voice: str) -> list[str]:
    """The voices that it was blended from, or itself."""
    return list(blended_from(engine, voice)) or [voice]


def _speaks(engine: Engine, voice: str, language: str) -> bool:
    return base_language(language_of(engine, voice)) == base_language(language)


def voices_for(engine: Engine, language: str | None) -> dict[str, float]:
    """With how often to cast each. With no language stated, any of the engine's voices will do."""
    voices = dict(engine.voices())
    if language is None:
        return voices
    own = {voice: weight for voice, weight in voices.items() if _speaks(engine, voice, language)}
    if own or not hasattr(engine, "spare_voices"):
        return own
    return {
        voice: 1.0 for voice in engine.spare_voices(language) if _speaks(engine, voice, language)
    }


def _are_two_people(one: str, other: str, engine: Engine, contrast: Contrast) -> bool:
    """Blends that share a voice never are."""
    shares_a_part = not set(parts_of(engine, one)).isdisjoint(parts_of(engine, other))
    return not shares_a_part and contrast.are_apart(one, other)


def _rivals(speaker: str, cast: Mapping[str, Casting], contrast: Contrast) -> list[str]:
    """The voices cast so far from which a speaker's must be told."""
    others = (name for name in cast if name != speaker)
    return [cast[name][0] for name in others if contrast.speakers & {speaker, name}]


def _check_named_voices(cast: Mapping[str, Casting], engine: Engine, contrast: Contrast) -> None:
    for speaker, (voice, _, _) in cast.items():
        for rival in _rivals(speaker, cast, contrast):
            if not _are_two_people(voice, rival, engine, contrast):
                raise ScenescapeError(
                    f"the answer turns on who speaks, but the voices {voice} and {rival} are too "
                    "alike to be told apart: name another, or leave one to be drawn"
                )


def _voice_apart(
    speaker: str, drawn: list[str], cast: Mapping[str, Casting], engine: Engine, contrast: Contrast
) -> str:
    """The first of the drawn voices that can be told from its rivals, or the most alike."""
    partners = [cast[name][0] for name in cast if {speaker, name} <= contrast.speakers]
    if contrast.wants_alike and partners:
        known = {voice: own for voice in drawn if (own := likeness(voice, partners[0])) is not None}
        if not known:
            raise ScenescapeError("casting=alike needs Piper's default voices, or Kokoro's")
        drawn = sorted(known, key=lambda voice: -known[voice])
    rivals = _rivals(speaker, cast, contrast)
    for voice in drawn:
        if all(_are_two_people(voice, rival, engine, contrast) for rival in rivals):
            return voice
    raise TooFewVoices(
        f"the answer turns on who speaks, but no voice that is left for {speaker} can be told from "
        f"{' and '.join(rivals)}; add some with tts.voices"
    )


def cast_voices(
    speakers: Sequence[Speaker],
    engine: Engine,
    seed: int,
    may_cast: Callable[[str], bool] = lambda voice: True,
    contrast: Contrast | None = None,
) -> dict[str, Casting]:
    """Give each speaker a voice. One that the script names is used as it is.

    With a contrast no voice's pitch is shifted, since they were compared as they are.
    """
    cast = {s.id: (s.voice, 1.0, 1.0) for s in speakers if s.voice}
    named = [voice for voice, _, _ in cast.values()]
    if len(set(named)) < len(named):
        raise ScenescapeError(f"two speakers in a scene share a voice: {', '.join(named)}")
    if strays := [voice for voice in named if not may_cast(voice)]:
        raise TooFewVoices(f"the voice {strays[0]} belongs to another split")
    for speaker in speakers:
        if (
            speaker.voice
            and speaker.language
            and not _speaks(engine, speaker.voice, speaker.language)
        ):
            raise ScenescapeError(f"the voice {speaker.voice} does not speak {speaker.language}")
    if contrast:
        _check_named_voices(cast, engine, contrast)
    for speaker in (speaker for speaker in speakers if not speaker.voice):
        taken = [voice for voice, _, _ in cast.values()]
        pool = voices_for(engine, speaker.language)
        whose = "the engine" if all(map(may_cast, pool)) else "its split"
        pool = {voice: weight for voice, weight in pool.items() if may_cast(voice)}
        free = {voice: weight for voice, weight in pool.items() if voice not in taken}
        if not free:
            of_language = f" for {speaker.language}" if speaker.language else ""
            raise TooFewVoices(
                f"the scene has {len(speakers)} speakers, but {whose} has only "
                f"{len({*pool, *named})} voices{of_language}; add some with tts.voices"
            )
        in_use = {part for voice in taken for part in parts_of(engine, voice)}
        unlike = {v: w for v, w in free.items() if in_use.isdisjoint(parts_of(engine, v))} or free
        rng, weights = stream(seed, "voice", speaker.id), np.array(list(unlike.values()), float)
        if contrast:
            # Sorting by exponential times draws the whole order by the weights.
            drawn = [list(unlike)[at] for at in np.argsort(rng.exponential(1 / weights))]
            voice = _voice_apart(speaker.id, drawn, cast, engine, contrast)
            cast[speaker.id] = (voice, *pick(rng, [own for own in VARIANTS if own[0] == 1]))
        else:
            voice = list(unlike)[rng.choice(len(unlike), p=weights / weights.sum())]
            cast[speaker.id] = (voice, *pick(rng, VARIANTS))
    return cast
