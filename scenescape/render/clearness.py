"""For how long a sound is heard in the clear, which is what it takes to recognise it.

`audibility_db` says that a sound can be detected. A moment is *clear* if the sound is near its own
peak there, well above any speech, and above all other sounds. `benchmarks/recognising.py` shows how
the rule bears on a tagger.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from scipy.ndimage import maximum_filter1d

from scenescape.audio.loops import FRAME_S
from scenescape.audio.loudness import frame_powers
from scenescape.common.units import to_samples
from scenescape.common.values import Array
from scenescape.format.annotation import Stroke
from scenescape.render.audibility import LIMIT_DB
from scenescape.render.meter import Meter
from scenescape.render.sums import Signal, add_to
from scenescape.render.tracks import Track

OVER_SPEECH_DB = 10.0
NEEDED_S = {"events": 0.5, "bed": 1.0}
NEEDED_SHARE = 0.6
"""The share that must be clear of a sound or a stroke that is too short to have `NEEDED_S`."""
MASKS_FRAMES = 3
"""Speech masks a sound for so many frames before and after itself."""
_STROKE_S = 0.1
_NEAR_PEAK_DB = {"events": 20.0, "bed": 30.0}


@dataclass
class Clearness:
    """Measures `clear_s` and `clear_margin_db` on one channel."""

    meter: Meter
    floor: float
    """The power, before the scene's gain, under which nothing is heard."""
    channel: int = 0
    _powers: dict[Track, Signal] = field(default_factory=dict)

    @cached_property
    def _hop(self) -> int:
        return to_samples(FRAME_S, self.meter.space.rate)

    def _power(self, track: Track) -> Signal:
        """The track's K-weighted power in each of the scene's frames that it fills."""
        if track not in self._powers:
            hop, (_, weighted, gain) = self._hop, self.meter.weighted(track)
            if self.meter.channels > 1:
                weighted = weighted[:][:, self.channel]
            powers = frame_powers(weighted, hop, -track.offset % hop) * gain**2
            self._powers[track] = Signal(-(-track.offset // hop), powers)
        return self._powers[track]

    def _margins_db(self, track: Track, others: Sequence[Track]) -> Array:
        """By how much the track is in the clear, in each of its frames.

        Speech masks for a moment around itself, so the gaps between words do not count as clear.
        """
        first, own, _ = self._power(track)
        lines = (self._power(other) for other in others if other.layer == "speech")
        sounds = (self._power(other) for other in others if other.layer != "speech")
        speech = add_to(np.zeros(len(own) + 2 * MASKS_FRAMES), first - MASKS_FRAMES, lines)
        around = maximum_filter1d(speech, 2 * MASKS_FRAMES + 1)[MASKS_FRAMES:-MASKS_FRAMES]
        rest = add_to(np.zeros(len(own)), first, sounds)
        rest = np.maximum(around * 10 ** (OVER_SPEECH_DB / 10), rest) + self.floor
        return 10 * np.log10((own[:] + 1e-30) / rest)

    def measure(
        self, track: Track, others: Sequence[Track], strokes: tuple[Stroke, ...]
    ) -> dict[str, float]:
        """The fields `clear_s` and `clear_margin_db` of a sound, among the others near it in time.

        The margin of a counted sound is that of its weakest stroke.
        """
        (first, power, _), margins = self._power(track), self._margins_db(track, others)
        is_sounding = power[:] >= power[:].max(initial=0) * 10 ** (-_NEAR_PEAK_DB[track.layer] / 10)
        needed_s = _STROKE_S if strokes else NEEDED_S[track.layer]
        clear_frames, margin = 0, LIMIT_DB
        for part in strokes or (track,):
            ends = (part.start // self._hop - first, part.end // self._hop + 1 - first)
            frames = slice(*(max(end, 0) for end in ends))
            best_first = np.sort(margins[frames][is_sounding[frames]])[::-1]
            needed = max(round(min(needed_s / FRAME_S, NEEDED_SHARE * len(best_first))), 1)
            margin = min(margin, best_first[needed - 1] if len(best_first) else -LIMIT_DB)
            clear_frames += int(np.count_nonzero(best_first >= 0))
        return {
            "clear_s": round(clear_frames * FRAME_S, 2),
            "clear_margin_db": round(max(float(margin), -LIMIT_DB), 1),
        }
