"""From conversations that have their places, to an episode's four files and their annotations."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from statistics import median
from typing import Any

from scenescape.common.units import power_db
from scenescape.episodes.order import Piece
from scenescape.episodes.talk import Talk
from scenescape.format.annotation import (
    EPISODE,
    SPREAD,
    Annotation,
    Conversation,
    Edit,
    Levels,
    MadeWith,
    Source,
    Stretch,
)
from scenescape.format.quartet import QuartetCell, Variation
from scenescape.render.again import space_of
from scenescape.render.levels import Balance, at_the_target
from scenescape.render.meter import loudness_of_mix
from scenescape.render.mixing import Mix
from scenescape.render.moving import as_in_episode, moved_track
from scenescape.render.rendering import Rendering, SceneKey
from scenescape.render.resources import Resources
from scenescape.render.tracks import Track


@dataclass
class _Placed:
    """A conversation with its pieces. `version` is always a place among the episode's four."""

    pieces: list[Piece]
    _sources: dict[int, Source] = field(default_factory=dict)
    _tracks: dict[Track, Track] = field(default_factory=dict)

    @property
    def talk(self) -> Talk:
        return self.pieces[0].talk

    def rendering(self, version: int) -> Rendering:
        return self.talk.versions[version if self.talk.is_varied else 0]

    def _named(self, name: str) -> str:
        return f"{self.talk.id}_{name}"

    def _moved(self, source: Source) -> Source:
        """A source that versions share is moved once."""
        if id(source) not in self._sources:
            begun = (x for x in self.pieces if self.talk.stretches[x.number][0] <= source.emitted)
            shift, gain_db = [*begun][-1].shift, self.talk.original.levels.gain_db
            self._sources[id(source)] = as_in_episode(source, self.talk.id, shift, gain_db)
        return self._sources[id(source)]

    def sources(self, version: int) -> dict[str, Source]:
        """By their ids in the short scene, muted ones included."""
        scene = self.rendering(version).annotation
        return {source.id: self._moved(source) for source in scene.sources + scene.muted}

    def tracks(self, version: int) -> list[Track]:
        """A track that versions share stays one object, so that it is summed once."""
        tracks, sources = self.rendering(version).mix.tracks, self.sources(version)
        for track in (track for track in tracks if track not in self._tracks):
            self._tracks[track] = moved_track(track, sources[track.id], sources[track.id].gain_db)
        return [self._tracks[track] for track in tracks]

    @cached_property
    def variation(self) -> Variation | None:
        own = self.talk.original.variation
        if not (own and self.talk.is_varied):
            return None
        sources = {factor: tuple(map(self._named, ids)) for factor, ids in own.sources.items()}
        return own.model_copy(update={"sources": sources})

    def _stretch(self, piece: Piece) -> Stretch:
        if not (quotation := self.talk.quotations[piece.number]):
            return Stretch(start=piece.start, end=piece.end)
        text, line = quotation.text, self._named(quotation.line)
        return Stretch(start=piece.start, end=piece.end, quotation=text, quoted_from=line)

    def record(self, version: int) -> Conversation:
        scene = self.rendering(version).annotation
        fields = {name: own for name, own in scene if name in Conversation.model_fields}
        fields |= {
            "id": self.talk.id,
            "stretches": [self._stretch(piece) for piece in self.pieces],
            "is_far": self.talk.is_far,
            "quartet": scene.quartet if self.talk.is_varied else None,
            "variation": self.variation,
            "differences": [
                own.model_copy(update={"source": self._named(own.source)})
                for own in scene.differences
            ],
            "scripted": [x.model_copy(update={"id": self._named(x.id)}) for x in scene.scripted],
        }
        return Conversation.model_validate(fields)


def _quartet(lead: _Placed, version: int, original_id: str) -> QuartetCell:
    """An episode's factors are named for their layers. The original has the value 0 of both."""
    first, own = (lead.rendering(at).annotation.quartet for at in (0, version))
    assert first is not None and own is not None
    cell = {layer: str(int(own.cell[x] != first.cell[x])) for x, layer in first.layers.items()}
    return QuartetCell(id=original_id, cell=cell, layers={x: x for x in first.layers.values()})


def _variation(varied: Sequence[_Placed]) -> Variation:
    """By layer, the sources that any conversation varies. The questions stay with those."""
    sources: dict[str, tuple[str, ...]] = {}
    for placed in varied:
        assert placed.talk.original.quartet is not None and placed.variation is not None
        for factor, layer in placed.talk.original.quartet.layers.items():
            sources[layer] = sources.get(layer, ()) + placed.variation.sources[factor]
    return Variation(mechanic=EPISODE, sources=sources, questions=())


def _edit(varied: Sequence[_Placed], version: int) -> Edit | None:
    """The span from a twin's first difference from the original to its last."""
    first = varied[0].rendering(version).annotation.edit
    if first is None:
        return None
    edited = [
        source
        for placed in varied
        for difference in placed.rendering(version).annotation.differences
        for at in (0, version)
        if (source := placed.sources(at).get(difference.source))
    ]
    start = max(min(source.start for source in edited) - SPREAD, 0)
    end = max(source.tail_end for source in edited)
    return Edit(kind=first.kind, start=start, end=end, source=edited[0].id)


def _levels(scenes: Sequence[Annotation], levels: Balance, version: int) -> Levels:
    ratios = [own.levels.bed_snr_db for own in scenes if own.levels.bed_snr_db is not None]
    return Levels(
        gain_db=levels.gain_db,
        turned_down_db=levels.turned_down_db,
        loudness_lufs=round(loudness_of_mix(levels.audio[version], scenes[0].sample_rate), 2),
        peak_dbfs=round(power_db(levels.peaks[version] ** 2), 2),
        bed_snr_db=round(median(ratios), 2) if ratios else None,
    )


def _made_with(scenes: Sequence[Annotation]) -> MadeWith:
    merged = {
        name: {key: x for scene in scenes for key, x in getattr(scene.made_with, name).items()}
        for name in ("voices", "clips", "irs", "recordings")
    }
    return scenes[0].made_with.model_copy(update=merged)


def _contents(conversations: Sequence[_Placed], levels: Balance, version: int) -> dict[str, Any]:
    """The fields of a version's annotation that say what it holds."""
    mix, scenes = levels.mixes[version], [x.rendering(version).annotation for x in conversations]
    by_id = {x.id: x for placed in conversations for x in placed.sources(version).values()}
    sources = [
        own.model_copy(update={"level_lufs": round(own.level_lufs + levels.gain_db, 2)})
        for own in (by_id[track.id] for track in mix.tracks)
    ]
    return {
        "conversations": tuple(placed.record(version) for placed in conversations),
        "sources": tuple(source for source in sources if source.layer in mix.layers),
        "muted": tuple(source for source in sources if source.layer not in mix.layers),
        "levels": _levels(scenes, levels, version),
        "label_notes": {key: own for x in scenes for key, own in x.label_notes.items()},
        "made_with": _made_with(scenes),
    }


def joined(pieces: Sequence[Piece], key: SceneKey, resources: Resources) -> list[Rendering]:
    """Mix an episode's four versions from its pieces, of which at least one must vary."""
    by_talk: dict[Talk, _Placed] = {}
    for piece in pieces:
        by_talk.setdefault(piece.talk, _Placed([])).pieces.append(piece)
    conversations = list(by_talk.values())
    varied = [placed for placed in conversations if placed.talk.is_varied]
    shared = {
        "recipe": EPISODE,
        "scenario": EPISODE,
        "seed": key.seed,
        "num_samples": pieces[-1].end,
        "variation": _variation(varied),
        **dict.fromkeys(["written_by", "room", "voice_likeness"]),
        **dict.fromkeys(["differences", "scripted", "facts"], ()),
    }
    # The first varied conversation's annotations have the episode's ids, split and formats.
    outlines = [own.annotation.model_copy(update=shared) for own in varied[0].talk.versions]
    space, options = space_of(outlines[0], resources), resources.options
    mixes = [
        Mix.of(space, (x for own in conversations for x in own.tracks(at)), options.layers)
        for at in range(len(outlines))
    ]
    levels = at_the_target(mixes, options, partial(loudness_of_mix, rate=space.rate))
    renderings = []
    for at, outline in enumerate(outlines):
        links = {"quartet": _quartet(varied[0], at, key.scene_id), "edit": _edit(varied, at)}
        annotation = outline.model_copy(update=_contents(conversations, levels, at) | links)
        renderings.append(Rendering(levels.audio[at], annotation, mixes[at]))
    return renderings
