"""How many seconds and channels of audio a model takes in, where that is known."""

import re

from scenescape.asking.request import ModelOptions

_LIMITS_S = {
    "qwen2audio": 30,
    "gemma3n": 30,
    "qwen25omni": 300,
    "audioflamingo3": 600,
    "voxtral": 2400,
}
"""By a part of a model's name. The first four are where transformers' processors cut the audio
off, and the last is what the model's context holds."""


def limit_s(options: ModelOptions) -> float | None:
    """The most seconds that a model hears: as the user says, or as its name does."""
    name = re.sub(r"[\W_]", "", (options.name or "").lower())
    known = (seconds for part, seconds in _LIMITS_S.items() if part in name)
    return options.max_audio_s or (None if options.kind == "cascade" else next(known, None))


def channels_of(options: ModelOptions) -> int | None:
    """How many channels a model hears apart. Our local paths average them, as servers do."""
    if options.kind in ("hf", "cascade"):
        return 1
    return options.channels or (1 if options.kind == "openai" else None)
