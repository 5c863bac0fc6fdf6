"""Setting gains. The original decides them all, and its twins take them over."""

import math
from dataclasses import dataclass

import numpy as np

from scenescape.audio.loudness import REFERENCE_LUFS
from scenescape.common.errors import ScenescapeError
from scenescape.common.units import amplitude, power_db
from scenescape.common.values import Audio
from scenescape.format.layers import LAYERS, Layer
from scenescape.options import Options
from scenescape.render.timeline import Timeline
from scenescape.render.tracks import Mix, Space, Track, mix


@dataclass(frozen=True)
class Balance:
    mixes: list[Mix]
    """Of each version, the original first."""
    gain_db: float
    turned_down_db: float


def peak(audio: Audio) -> float:
    return float(max(audio.max(), -audio.min()))


def _at_its_level(track: Track, bed_gain_db: float = 0.0) -> Track:
    """Levels are set at the microphone, so the gain undoes the response's broadband loss."""
    loss_db = -power_db(track.response.energy) if track.response else bed_gain_db
    return track.with_gain(track.take.level_db + loss_db)


def _bed_gain_db(versions: list[list[Track]], space: Space, bed_snr_db: float) -> float:
    """One gain for every bed of every version, from the first version that has each layer."""

    def first_with(layer: Layer) -> list[Track]:
        by_version = ([track for track in tracks if track.layer == layer] for tracks in versions)
        return next(filter(None, by_version), [])

    speech, beds = first_with("speech"), first_with("bed")
    if not beds:
        return 0.0
    top_db = max(bed.take.level_db for bed in beds)
    measured = REFERENCE_LUFS + top_db
    if len(beds) > 1 or len(space.mic.offsets) > 1:
        measured = space.loudness([_at_its_level(bed) for bed in beds])
    return (space.loudness(speech) if speech else REFERENCE_LUFS) - bed_snr_db + top_db - measured


def _highest_peak(mixes: list[Mix]) -> float:
    """Stems count too: one may peak above the mix, and none may clip."""
    parts = {
        id(audio): audio
        for version in mixes
        for audio in (
            version.total,
            *version.layers.values(),
            *(t.samples for t in version.heard()),
        )
    }
    highest = max(map(peak, parts.values()))
    if not np.isfinite(highest):
        raise ScenescapeError("the mix is not finite")
    return highest


def balance(timeline: Timeline, space: Space, options: Options, bed_snr_db: float) -> Balance:
    distinct = dict.fromkeys(take for takes in timeline.takes for take in takes)
    tracks = {take: space.hear(take) for take in distinct}
    tracks |= {take: _at_its_level(track) for take, track in tracks.items() if track.layer != "bed"}
    versions = [[tracks[take] for take in takes] for takes in timeline.takes]
    bed_gain_db = _bed_gain_db(versions, space, bed_snr_db)
    tracks |= {
        take: _at_its_level(t, bed_gain_db) for take, t in tracks.items() if t.layer == "bed"
    }

    on = [layer for layer in LAYERS if getattr(options.layers, layer)]
    sums: dict[tuple[Track, ...], Audio] = {}
    mixes = [mix(space, (tracks[take] for take in takes), on, sums) for takes in timeline.takes]
    highest, original = _highest_peak(mixes), mixes[0].heard()
    wanted = options.levels.loudness_lufs - space.loudness(original) if original else 0.0
    ceiling = amplitude(options.levels.peak_dbfs) - 1 / 32768  # Leaves room for rounding.
    allowed = 2 * power_db(ceiling / highest) if highest else wanted
    gain_db = math.floor(min(wanted, allowed) * 1000) / 1000
    return Balance(mixes, gain_db, round(max(wanted - allowed, 0.0), 2))
