"""Moving what was rendered as a short scene to its time in an episode, and back."""

from dataclasses import replace
from typing import Any

import numpy as np

from scenescape.common.values import Record
from scenescape.format.annotation import Conversation, Played, Source, SpeechSource, Spoken
from scenescape.render.tracks import Track
from scenescape.speech.engine import ENGINES


def lightened(track: Track) -> Track:
    """A track without the samples that only placing and measuring it needed.

    A line from a user's own engine keeps them, since a pickled scene cannot have it spoken again.
    """
    dry, source = replace(track.take.dry, weighted=None), track.take.source
    if source.layer == "events" or (isinstance(source, Spoken) and source.engine in ENGINES):
        dry = replace(dry, samples=np.zeros(0, np.float32), utterance=None)
    return replace(track, take=replace(track.take, dry=dry))


def moved_track(track: Track, source: Spoken | Played, gain_db: float) -> Track:
    """A track at the time and the gain that its source has in the episode."""
    by = source.emitted - track.take.source.emitted
    take = replace(track.take, source=source)
    moved = {name: getattr(track, name) + by for name in ("offset", "start", "end")}
    return replace(track, take=take, **moved).with_gain(gain_db)


def _later(record: Record, by: int, *times: str) -> dict[str, Any]:
    return {name: getattr(record, name) + by for name in times}


def as_in_episode(source: Source, conversation: str, by: int, gain_db: float) -> Source:
    """A short scene's source with its conversation's id, `by` samples later, and with the gain on
    that whole scene made its own."""
    changes = _later(source, by, "emitted", "start", "end", "tail_end") | {
        "id": f"{conversation}_{source.id}",
        "conversation": conversation,
        "gain_db": round(source.gain_db + gain_db, 3),
        "path": source.path
        and tuple(x.model_copy(update=_later(x, by, "sample")) for x in source.path),
    }
    for name in ("words", "entities") if isinstance(source, SpeechSource) else ("strokes",):
        spans = getattr(source, name)
        changes[name] = tuple(x.model_copy(update=_later(x, by, "start", "end")) for x in spans)
    if isinstance(source, SpeechSource):
        changes["speaker"] = f"{conversation}_{source.speaker}"
    return source.model_copy(update=changes)


def as_in_short_scene(source: Source, conversation: Conversation) -> Source:
    """An episode's source with the names and the time of emission that it was rendered with."""
    stretches = conversation.stretches
    earlier = sum(min(max(source.emitted - own.start, 0), own.end - own.start) for own in stretches)
    names = {key: getattr(source, key) for key in ("id", "speaker") if hasattr(source, key)}
    bare = {key: name.removeprefix(f"{conversation.id}_") for key, name in names.items()}
    return source.model_copy(update=bare | {"emitted": earlier})
