"""Tracks: takes as the microphone hears them, in a room or outdoors."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from scenescape.acoustics.diffuse import spread
from scenescape.acoustics.measured import MeasuredRooms
from scenescape.acoustics.mics import mirrored
from scenescape.acoustics.motion import Motion
from scenescape.acoustics.response import Response
from scenescape.acoustics.rooms import respond
from scenescape.audio.loops import Samples
from scenescape.audio.shaping import faded
from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import pick, seed_of, stream
from scenescape.common.units import amplitude
from scenescape.common.values import Array, Point
from scenescape.format.annotation import SPREAD, Mic, Played, RoomRecord, Spoken
from scenescape.format.layers import Layer
from scenescape.format.revisions import Revision
from scenescape.render.sums import Signal
from scenescape.render.takes import Take


@dataclass(frozen=True, eq=False)
class Track:
    """One source at the microphone, with its reverberation."""

    take: Take
    samples: Samples
    """Of shape (samples, channels), before `gain`."""
    offset: int
    """Where `samples` begins in the scene. The source is exactly zero elsewhere."""
    start: int
    """When the direct sound arrives."""
    end: int
    """When the direct sound ends."""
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
        """When each word of a line starts and ends in the scene, of shape (words, 2)."""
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
        """When the reverberation ends."""
        return self.offset + len(self.samples)

    @cached_property
    def gain(self) -> float:
        """The factor on `samples`: the dry source's own, and `gain_db`."""
        return self.take.dry.gain * amplitude(self.gain_db)

    @property
    def signal(self) -> Signal:
        """The track's samples with their place and gain, ready to be summed."""
        return Signal(self.offset, self.samples, self.gain)

    def with_gain(self, gain_db: float) -> "Track":
        """This track at a gain, which is rounded so that the annotation's figure is exact."""
        return replace(self, gain_db=round(gain_db, 3))


@dataclass(frozen=True)
class Space:
    """A scene's room, microphone and extent."""

    room: RoomRecord | None
    mic: Mic
    rate: int
    num_samples: int
    seed: int
    measured: MeasuredRooms | None
    revision: Revision
    responses: dict[tuple[str, Point | None], Response] = field(default_factory=dict)
    """Those computed so far, by the name and position of the place that they lead from."""

    def _respond(self, place: str, position: Point | None) -> Response:
        """The impulse response from a place to the microphone, measured or simulated."""
        seed = seed_of(self.seed, "room", place)
        if self.measured and self.room and self.room.irs:
            file = pick(stream(seed), self.room.irs)
            return self.measured.read(file, len(self.mic.offsets), self.rate)
        return respond(self.room, position, self.mic, self.rate, seed, self.revision)

    def _mirror_image(self, take: Take) -> Track:
        """A take on the right, heard as its counterpart on the left with the channels exchanged.

        The two then have the very same mean of channels, in any room and through any head.
        """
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
            samples=mirrored(left.samples[:], self.mic),
            response=replace(
                left.response, taps=mirrored(left.response.taps, self.mic), direct=None
            ),
            motion=left.motion and replace(left.motion, route=source.route or ()),
        )

    def _bed(self, take: Take) -> Track:
        """A bed bypasses the room. Several channels get it as a diffuse field."""
        start, samples = take.source.emitted, take.dry.samples
        if len(self.mic.offsets) > 1:
            samples = spread(samples[:][:, 0], self.mic, self.rate, self.revision)
        return Track(take, samples, start, start, start + len(samples), None)

    def hear(self, take: Take) -> Track:
        """The track that the microphone gets from a take, with no gain yet.

        Each clip is convolved alone: a whole-track FFT would change samples far from an edit.
        """
        if take.source.layer == "bed":
            return self._bed(take)
        source, clip = take.source, take.dry.samples[:]
        if source.mirror_of:
            return self._mirror_image(take)
        motion = (
            Motion(source.route, len(clip), self.mic, self.rate, self.revision)
            if source.route
            else None
        )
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
        if is_cut_short and self.revision.fades_ringing_room:
            # A scene's length does not follow its room's, so a room that still rings is faded.
            fade = np.clip(self.num_samples - end, self.rate // 50, self.rate // 2)
            wet = faded(wet, 0, int(fade))
        return Track(
            take, np.ascontiguousarray(wet), max(offset, 0), start, end, response, motion=motion
        )


def in_order(tracks: Iterable[Track]) -> tuple[Track, ...]:
    """Sort tracks: beds first, and then by arrival.

    A sum of floats depends on its order, so tracks are always summed in this one.
    """
    return tuple(sorted(tracks, key=lambda track: (track.layer != "bed", track.start, track.id)))
