"""The life of a place: sounds that come by themselves, the same in every version of a scene."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from scenescape.common.streams import Rng, shuffled, stream
from scenescape.common.units import to_samples
from scenescape.design.design import Design
from scenescape.render.layout import Placed
from scenescape.render.takes import TakeMaker
from scenescape.script.catalogue import SoundCatalogue
from scenescape.script.cues import Bed, Sound
from scenescape.sounds.library import TooHigh

Span = tuple[int, int]
_TRIES = 12
_LEVEL_SPREAD_DB = 2.0
_END_S = 0.3
"""Seconds kept free at the end of the scene, for a sound to arrive and ring."""


def _unmistakable(labels: Sequence[str], design: Design, catalogue: SoundCatalogue) -> list[str]:
    """The labels that may serve as incidental sounds: they sound like no scripted event or
    deciding bed, and like nothing that a question names."""
    in_play: set[str | None] = set(design.named_labels)
    for cue in design.cues:
        if isinstance(cue, Sound) or (isinstance(cue, Bed) and design.part_of(cue).decides):
            in_play.add(cue.label)
    return [
        label for label in labels if not any(catalogue.are_alike(label, x) for x in in_play if x)
    ]


def _free_start(length: int, latest: int, taken: Sequence[Span], rng: Rng) -> int | None:
    """Draw a start before `latest` at which `length` samples overlap no taken span, or give up."""
    for _ in range(_TRIES if latest > 0 else 0):
        start = int(rng.integers(latest))
        if not any(start < end and start + length > begin for begin, end in taken):
            return start
    return None


def life_of(maker: TakeMaker, scene_length: int, kept_clear: Sequence[Span]) -> Iterator[Placed]:
    """Place a scene's incidental sounds: at random times, one at a time, and never in a span
    that is kept clear for a sound on which an answer turns."""
    design, rate = maker.design, maker.resources.options.sample_rate
    catalogue, taken = maker.resources.library.catalogue, list(kept_clear)
    ids = {part.id for part in design.parts}
    names = (f"life{n}" for n in range(1, 100_000) if f"life{n}" not in ids)
    for number, life in enumerate(design.setting.life):
        labels = _unmistakable(life.labels, design, catalogue)
        rng = stream(maker.stage.seed, "life", number)
        count = rng.poisson(life.per_minute * scene_length / rate / 60) if labels else 0
        for label in islice(cycle(shuffled(rng, labels)), count):
            cue = Sound(
                id=next(names),
                label=label,
                level_db=round(life.level_db + rng.uniform(-1, 1) * _LEVEL_SPREAD_DB, 1),
                max_s=life.max_s,
                where=life.where,
            )
            try:
                take = maker.sound(cue, is_life=True)
            except TooHigh:
                continue  # The library has said so, and the place can do without this sound.
            length = len(take.dry.samples)
            start = _free_start(
                length, scene_length - length - to_samples(_END_S, rate), taken, rng
            )
            if start is not None:
                taken.append((start, start + length))
                yield Placed(cue, take, start, start + length)
