"""Sources as the microphone hears them, and their sums."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from scenescape.acoustics.diffuse import spread
from scenescape.acoustics.measured import MeasuredRooms
from scenescape.acoustics.mics import mirrored
from scenescape.acoustics.motion import Motion
from scenescape.acoustics.response import Response
from scenescape.acoustics.rooms import respond
from scenescape.audio.loudness import gated, k_weighted
from scenescape.audio.shaping import faded
from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import pick, seed_of, stream
from scenescape.common.units import amplitude
from scenescape.common.values import Array, Audio, Point
from scenescape.format.annotation import SPREAD, Mic, Played, RoomRecord, Spoken
from scenescape.format.layers import LAYERS, Layer
from scenescape.render.revisions import RENDERER_REVISION
from scenescape.render.takes import Take


@dataclass(frozen=True, eq=False)
class Track:
    take: Take
    samples: Audio
    offset: int
    """Where `samples` begins in the scene. The source is exactly zero elsewhere."""
    start: int
    end: int
    response: Response | None
    gain_db: float = 0.0
    motion: Motion | None = None

    def arrival(self, moments: Array) -> Array:
        """When samples of the dry clip reach the microphone, counted from the scene's start."""
        if self.motion is None:
            return self.start + moments
        return np.minimum(self.take.source.emitted + self.motion.arrival(moments), self.end)

    @property
    def word_spans(self) -> Array:
        """Of shape (words, 2), in the scene's samples."""
        assert self.take.dry.utterance is not None
        return self.arrival(np.array(self.take.dry.utterance.spans))

    @property
    def id(self) -> str:
        return self.take.source.id

    @property
    def layer(self) -> Layer:
        return self.take.source.layer

    @property
    def tail_end(self) -> int:
        return self.offset + len(self.samples)

    def with_gain(self, gain_db: float) -> "Track":
        """The gain is rounded first, so that the annotation's figure gives the same samples."""
        gain_db = round(gain_db, 3)
        return replace(self, samples=self.samples * np.float32(amplitude(gain_db)), gain_db=gain_db)


@dataclass(frozen=True)
class Space:
    """A scene's room, microphone and extent."""

    room: RoomRecord | None
    mic: Mic
    rate: int
    num_samples: int
    seed: int
    measured: MeasuredRooms | None
    revision: int = RENDERER_REVISION
    responses: dict[tuple[str, Point | None], Response] = field(default_factory=dict)
    _weighted: dict[Track, Audio] = field(default_factory=dict)
    _sums: dict[tuple[Track, ...], Audio] = field(default_factory=dict)
    _loudness: dict[tuple[Track, ...], float] = field(default_factory=dict)

    def _respond(self, place: str, position: Point | None) -> Response:
        seed = seed_of(self.seed, "room", place)
        if self.measured and self.room and self.room.irs:
            file = pick(stream(seed), self.room.irs)
            return self.measured.read(file, len(self.mic.offsets), self.rate)
        return respond(self.room, position, self.mic, self.rate, seed, self.revision > 1)

    def _mirror_image(self, take: Take) -> Track:
        """Its counterpart on the left, with the channels exchanged. So the two have the very same
        mean of channels, in any room and through any head."""
        source = take.source
        assert source.mirror_of is not None
        places = {"position": source.mirror_of[0], "route": source.route and source.mirror_of}
        left = self.hear(
            replace(take, source=source.model_copy(update=places | {"mirror_of": None}))
        )
        assert left.response is not None
        return replace(
            left,
            take=take,
            samples=mirrored(left.samples, self.mic),
            response=replace(
                left.response, taps=mirrored(left.response.taps, self.mic), direct=None
            ),
            motion=left.motion and replace(left.motion, route=source.route or ()),
        )

    def hear(self, take: Take) -> Track:
        """Each clip is convolved alone: a whole-track FFT would change samples far from an edit."""
        source, clip = take.source, take.dry.samples
        if source.layer == "bed":
            start, samples = source.emitted, spread(clip, self.mic, self.rate)
            return Track(take, samples, start, start, start + len(clip), None)
        if source.mirror_of:
            return self._mirror_image(take)
        motion = Motion(source.route, len(clip), self.mic, self.rate) if source.route else None
        place = f"speaker {source.speaker}" if isinstance(source, Spoken) else source.id
        position = motion.nearest_place(self.room) if motion else source.position
        if (place, position) not in self.responses:
            self.responses[place, position] = self._respond(place, position)
        response = self.responses[place, position]
        first, last = (
            (motion.first, motion.end) if motion else (response.first, response.last + len(clip))
        )
        start, end = source.emitted + first, source.emitted + last
        if (
            isinstance(source, Played)
            and source.emitted + len(clip) == self.num_samples
            and source.length
        ):
            end = self.num_samples  # It goes on to the end of the scene.
        if end > self.num_samples:
            raise ScenescapeError(
                f"{source.id!r} would reach the microphone until {end / self.rate:.3f} s, after "
                f"the scene ends at {self.num_samples / self.rate:.3f} s: raise timing.duration_s"
            )
        offset = start - SPREAD
        wet = motion.hear(clip, self.room, response) if motion else response.apply(clip)
        is_cut_short = offset + len(wet) > self.num_samples
        wet = wet[max(-offset, 0) : self.num_samples - offset]
        if is_cut_short and self.revision > 1:
            # A scene's length does not follow its room's, so a room that still rings is faded.
            fade = np.clip(self.num_samples - end, self.rate // 50, self.rate // 2)
            wet = faded(wet, 0, int(fade))
        return Track(take, wet, max(offset, 0), start, end, response, motion=motion)

    def sum(self, tracks: Sequence[Track]) -> Audio:
        if len(tracks) == 1 and len(tracks[0].samples) == self.num_samples:
            return tracks[0].samples
        total = np.zeros((self.num_samples, len(self.mic.offsets)), np.float32)
        for track in tracks:
            total[track.offset : track.tail_end] += track.samples
        return total

    def weighted(self, track: Track) -> Audio:
        if track not in self._weighted:
            dry = track.take.dry.weighted
            self._weighted[track] = (
                dry * np.float32(amplitude(track.gain_db))
                if dry is not None and len(self.mic.offsets) == 1
                else k_weighted(track.samples, self.rate)
            )
        return self._weighted[track]

    def weighted_sum(self, tracks: Iterable[Track]) -> Audio:
        """The meter's filter is linear, so each track passes it just once, however many layers and
        twins it is measured in."""
        ordered = in_order(tracks)
        if len(ordered) == 1 and len(ordered[0].samples) == self.num_samples:
            return self.weighted(ordered[0])
        if ordered not in self._sums:
            total = np.zeros((self.num_samples, 2 if len(self.mic.offsets) == 2 else 1), np.float32)
            for track in ordered:
                total[track.offset : track.tail_end] += self.weighted(track)
            self._sums[ordered] = total
        return self._sums[ordered]

    def loudness(self, tracks: Iterable[Track]) -> float:
        """Of their sum."""
        ordered = in_order(tracks)
        if ordered not in self._loudness:
            self._loudness[ordered] = gated(self.weighted_sum(ordered), self.rate)
        return self._loudness[ordered]


@dataclass(frozen=True)
class Mix:
    """One version of a scene, before the gain on the whole."""

    tracks: tuple[Track, ...]
    """In order of arrival, muted ones included."""
    layers: dict[Layer, Audio]
    """Only those that are switched on."""
    total: Audio

    def heard(self, layer: Layer | None = None) -> list[Track]:
        """The tracks that are switched on: all, or one layer's."""
        return [t for t in self.tracks if t.layer in self.layers and layer in (None, t.layer)]


def in_order(tracks: Iterable[Track]) -> tuple[Track, ...]:
    """Float sums depend on order, so there is just one."""
    return tuple(sorted(tracks, key=lambda track: (track.layer != "bed", track.start, track.id)))


def mix(
    space: Space, tracks: Iterable[Track], on: Iterable[Layer], sums: dict[tuple[Track, ...], Audio]
) -> Mix:
    """`sums` remembers each layer's sum, for the other versions that have the same tracks in it."""
    ordered, layers = in_order(tracks), {}
    total = space.sum(())
    for layer in (layer for layer in LAYERS if layer in on):
        own = tuple(track for track in ordered if track.layer == layer)
        if own not in sums:
            sums[own] = space.sum(own)
        layers[layer] = sums[own]
        total += sums[own]
    return Mix(ordered, layers, total)
