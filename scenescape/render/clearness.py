"""For how long a sound is heard in the clear, which is what it takes to recognise it.

`audibility_db` says that a sound can be detected. A moment is *clear* if the sound is near its own
peak there, well above any speech, and above all other sounds. `benchmarks/recognising.py` shows how
the rule bears on a tagger.
"""

from dataclasses import dataclass, field

import numpy as np
from scipy.ndimage import maximum_filter1d

from scenescape.common.units import to_samples
from scenescape.common.values import Array
from scenescape.format.annotation import Stroke
from scenescape.render.audibility import FRAME_S, LIMIT_DB
from scenescape.render.tracks import Mix, Space, Track

OVER_SPEECH_DB = 10.0
NEEDED_S = {"events": 0.5, "bed": 1.0}
NEEDED_SHARE = 0.6
"""Of a sound too short to have `NEEDED_S`, and of each stroke of a counted one."""
_STROKE_S = 0.1
_NEAR_PEAK_DB = {"events": 20.0, "bed": 30.0}


@dataclass
class Clearness:
    space: Space
    floor: float
    channel: int = 0
    _powers: dict[Track, Array] = field(default_factory=dict)

    @property
    def _hop(self) -> int:
        return to_samples(FRAME_S, self.space.rate)

    def _power(self, track: Track) -> Array:
        """In each frame of the scene, as the loudness meter hears the channel."""
        if track not in self._powers:
            hop, power = self._hop, np.zeros(self.space.num_samples // self._hop + 1)
            weighted = self.space.weighted(track)[-track.offset % hop :, self.channel]
            frames = weighted[: len(weighted) // hop * hop].reshape(-1, hop)
            first = -(-track.offset // hop)
            power[first : first + len(frames)] = np.einsum("ij,ij->i", frames, frames) / hop
            self._powers[track] = power
        return self._powers[track]

    def _margins_db(self, track: Track, mix: Mix) -> Array:
        """For each frame. Speech masks for a moment around itself, so its gaps do not count."""
        speech, sounds = np.zeros((2, len(self._power(track))))
        for other in mix.heard():
            if other is not track:
                (speech if other.layer == "speech" else sounds)[:] += self._power(other)
        around = maximum_filter1d(speech, 7)
        rest = np.maximum(around * 10 ** (OVER_SPEECH_DB / 10), sounds) + self.floor
        return 10 * np.log10((self._power(track) + 1e-30) / rest)

    def measure(self, track: Track, mix: Mix, strokes: tuple[Stroke, ...]) -> dict[str, float]:
        """`clear_s` and `clear_margin_db`."""
        if track.layer not in mix.layers:
            return {"clear_s": 0.0, "clear_margin_db": -LIMIT_DB}
        power, margins = self._power(track), self._margins_db(track, mix)
        is_sounding = power >= power.max() * 10 ** (-_NEAR_PEAK_DB[track.layer] / 10)
        needed_s = _STROKE_S if strokes else NEEDED_S[track.layer]
        clear_frames, margin = 0, LIMIT_DB
        for part in strokes or (track,):
            frames = slice(part.start // self._hop, part.end // self._hop + 1)
            best_first = np.sort(margins[frames][is_sounding[frames]])[::-1]
            needed = max(round(min(needed_s / FRAME_S, NEEDED_SHARE * len(best_first))), 1)
            margin = min(margin, best_first[needed - 1] if len(best_first) else -LIMIT_DB)
            clear_frames += int((best_first >= 0).sum())
        return {
            "clear_s": round(clear_frames * FRAME_S, 2),
            "clear_margin_db": round(max(float(margin), -LIMIT_DB), 1),
        }
