"""A source that moves: its delay, level and direction change with every sample.

The direct sound follows the source, and so does the ground's reflection outdoors. A room's
reflections are those of the route's nearest place, fed with the sound as it arrives.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import soxr

from scenescape.acoustics.air import air_of
from scenescape.acoustics.head import open_head
from scenescape.acoustics.mics import SPEED_OF_SOUND, capsules, directions_to, pickup
from scenescape.acoustics.response import Response, direct_delays
from scenescape.acoustics.rooms import GROUND_REFLECTION
from scenescape.common.values import Array, Audio, Point, as_point
from scenescape.format.annotation import SPREAD, Mic, RoomRecord
from scenescape.format.revisions import Revision

_STEP = 32
"""Samples between the moments at which the geometry is worked out."""
_OVERSAMPLING = 8
"""The clip is read between its samples from a copy at this many times the rate."""
_INSIDE_M = 0.3


@dataclass(frozen=True)
class Motion:
    route: tuple[Point, ...]
    length: int
    """Of the clip that the source plays along the route, in samples."""
    mic: Mic
    rate: int
    revision: Revision

    def places(self, moments: Array) -> Array:
        """Of shape (moments, 3). Moments are samples from the source's start."""
        knots = np.linspace(0, self.length, len(self.route))
        return np.stack([np.interp(moments, knots, axis) for axis in np.array(self.route).T], 1)

    @cached_property
    def moments(self) -> Array:
        return np.append(np.arange(0, self.length, _STEP), self.length)

    @cached_property
    def track(self) -> Array:
        """The places at `moments`."""
        return self.places(self.moments)

    @cached_property
    def _metres(self) -> Array:
        """To each capsule, of shape (channels, moments)."""
        return np.linalg.norm(self.track - capsules(self.mic)[:, None], axis=2)

    def _delay(self, metres: Array) -> Array:
        return metres / SPEED_OF_SOUND * self.rate

    @cached_property
    def first(self) -> int:
        return direct_delays(self.track[0], self.mic, self.rate)[0]

    @cached_property
    def end(self) -> int:
        """When the last of it reaches the farthest capsule, in samples from its start."""
        return self.length + direct_delays(self.track[-1], self.mic, self.rate)[1]

    def arrival(self, moments: Array) -> Array:
        """When what leaves the source at these moments reaches the nearest capsule."""
        delays = np.interp(moments, self.moments, self._delay(self._metres.min(axis=0)))
        return np.floor(moments + delays + 0.5).astype(int)

    def nearest_place(self, room: RoomRecord | None) -> Point:
        """Kept inside the room: a route may leave it, as through an open door."""
        place = self.track[self._metres.min(axis=0).argmin()]
        if room and room.dimensions:
            place = np.clip(place, _INSIDE_M, np.array(room.dimensions) - _INSIDE_M)
        return as_point(place)

    def _carried(self, fine: Audio, metres: Array, gains: Array, count: int) -> Audio:
        """The oversampled clip as it arrives over changing distances, from `first - SPREAD` on."""
        arrivals = self.moments + self._delay(metres)
        heard_at = np.arange(count) + (self.first - SPREAD)
        # One sample before and after the clip, so that it is zero beyond.
        arrivals = np.concatenate([[arrivals[0] - 1], arrivals, [arrivals[-1] + 1]])
        moments = np.concatenate([[-1], self.moments, [self.length + 1]])
        index = (np.interp(heard_at, arrivals, moments) + 1) * _OVERSAMPLING
        whole = index.astype(np.intp)
        low = fine[whole]
        samples = low + (fine[whole + 1] - low) * (index - whole).astype(np.float32)
        return samples * np.interp(heard_at, arrivals, np.pad(gains, 1)).astype(np.float32)

    def _straight(self, fine: Audio, places: Array, gain: float, count: int) -> Audio:
        directions = directions_to(self.mic, places)
        to_centre = np.linalg.norm(places - self.mic.position, axis=1)
        reaching = self.moments + self._delay(to_centre) - (self.first - SPREAD)
        if self.mic.name == "binaural":
            at_centre = self._carried(fine, to_centre, gain / (4 * np.pi * to_centre), count)
            heard = open_head(self.mic.sofa, self.rate, self.revision).follow(
                at_centre, reaching, directions
            )
        else:
            distances = np.linalg.norm(places - capsules(self.mic)[:, None], axis=2)
            channels = [
                self._carried(fine, metres, gain * weight / (4 * np.pi * metres), count)
                for metres, weight in zip(distances, pickup(self.mic, directions))
            ]
            heard = np.stack(channels, axis=1)
        metres = np.interp(np.arange(count), reaching, to_centre)
        return air_of(self.revision).dull(heard, metres, self.rate)

    def _share_inside(self, dimensions: Point) -> Array:
        """How strongly each place drives the room: fully from inside, and less from further out."""
        centre = np.array(self.mic.position)
        towards = self.track - centre
        room_that_way = np.where(towards > 0, np.array(dimensions) - centre, centre)
        return 1 / np.maximum((np.abs(towards) / room_that_way).max(axis=1), 1)

    def hear(self, clip: Audio, room: RoomRecord | None, nearest: Response) -> Audio:
        """As `Response.apply`: it begins `SPREAD` samples before `first`."""
        padded = np.pad(clip, (1, 3))
        fine = soxr.resample(padded, self.rate, self.rate * _OVERSAMPLING)
        arriving = self.end - self.first
        metres = self._metres.min(axis=0)
        if room is None:
            count = arriving + SPREAD + self.rate // 20
            ground = self._straight(fine, self.track * (1, 1, -1), GROUND_REFLECTION, count)
            return self._straight(fine, self.track, 1.0, count) + ground
        if room.dimensions is None:  # A measured room has no geometry, so only the level moves.
            gains = metres.min() / metres
            return nearest.apply(self._carried(fine, metres, gains, arriving + SPREAD)[SPREAD:])
        feed = self._carried(fine, metres, self._share_inside(room.dimensions), arriving + SPREAD)
        wet = nearest.without_direct_sound().apply(feed[SPREAD:])
        count = min(arriving + SPREAD + self.rate // 50, len(wet))  # A head rings for a moment.
        wet[:count] += self._straight(fine, self.track, 1.0, count)
        return wet
