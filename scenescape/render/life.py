"""The life of a place: sounds that come by themselves, the same in every version of a scene."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from scenescape.common.streams import Rng, shuffled, stream
from scenescape.common.units import to_samples
from scenescape.render.layout import Placed
from scenescape.render.takes import TakeMaker
from scenescape.script.catalogue import SoundCatalogue
from scenescape.script.cues import Bed, Sound
from scenescape.script.script import Script

Span = tuple[int, int]
_TRIES = 12
_LEVEL_SPREAD_DB = 2.0
_END_S = 0.3
"""Kept free at the end of the scene, for a sound to arrive and ring."""


def _unmistakable(labels: Sequence[str], script: Script, catalogue: SoundCatalogue) -> list[str]:
    """Those that sound like no scripted event, and like nothing that a question names."""
    deciding = script._deciding_ids
    in_play = {option.sound for fact in script.facts for option in fact.options}
    for cue in script._every_cue:
        if isinstance(cue, Sound) or (isinstance(cue, Bed) and cue.id in deciding):
            in_play.add(cue.label)
    return [
        label for label in labels if not any(catalogue.are_alike(label, x) for x in in_play if x)
    ]


def _free_start(length: int, latest: int, taken: Sequence[Span], rng: Rng) -> int | None:
    for _ in range(_TRIES if latest > 0 else 0):
        start = int(rng.integers(latest))
        if not any(start < end and start + length > begin for begin, end in taken):
            return start
    return None


def life_of(casting: TakeMaker, scene_length: int, kept_clear: Sequence[Span]) -> Iterator[Placed]:
    """They come at random times, one at a time, and not while a deciding sound is to be heard."""
    script, rate = casting.script, casting.resources.options.sample_rate
    catalogue, taken = casting.resources.library.catalogue, list(kept_clear)
    names = (f"life{n}" for n in range(1, 100_000) if f"life{n}" not in {c.id for c in script.cues})
    for number, life in enumerate(script.life):
        labels = _unmistakable(life.labels, script, catalogue)
        rng = stream(casting.stage.seed, "life", number)
        count = rng.poisson(life.per_minute * scene_length / rate / 60) if labels else 0
        for label in islice(cycle(shuffled(rng, labels)), count):
            cue = Sound(
                id=next(names),
                label=label,
                level_db=round(life.level_db + rng.uniform(-1, 1) * _LEVEL_SPREAD_DB, 1),
                max_s=life.max_s,
                where=life.where,
            )
            take = casting.sound(cue, is_life=True)
            length = len(take.dry.samples)
            start = _free_start(
                length, scene_length - length - to_samples(_END_S, rate), taken, rng
            )
            if start is not None:
                taken.append((start, start + length))
                yield Placed(cue, take, start, start + length)
