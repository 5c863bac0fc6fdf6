"""Setting gains. The original decides them all, and its twins take them over."""

import math
from dataclasses import dataclass

import numpy as np

from scenescape.audio.loudness import REFERENCE_LUFS
from scenescape.common.errors import ScenescapeError
from scenescape.common.units import amplitude, power_db
from scenescape.common.values import Audio
from scenescape.format.annotation import LAYERS, Layer
from scenescape.options import Options
from scenescape.render.timeline import Timeline
from scenescape.render.tracks import Mix, Space, Track, mix


@dataclass(frozen=True)
class Balance:
    original: Mix
    twins: tuple[Mix, ...]
    gain_db: float
    turned_down_db: float
    layer_lufs: dict[Layer, float]
    """The original's speech and bed, before `gain_db`."""
    total_lufs: float


def peak(audio: Audio) -> float:
    return float(max(audio.max(), -audio.min()))


def _at_its_level(track: Track, bed_gain_db: float = 0.0) -> Track:
    """Levels are set at the microphone, so the gain undoes the response's broadband loss."""
    loss_db = -power_db(track.response.energy) if track.response else bed_gain_db
    return track.with_gain(track.take.level_db + loss_db)


def balance(timeline: Timeline, space: Space, options: Options, bed_snr_db: float) -> Balance:
    heard = [space.hear(take) for take in timeline.takes]
    tracks = [_at_its_level(track) for track in heard if track.layer != "bed"]
    beds = [track for track in heard if track.layer == "bed"]
    layer_lufs: dict[Layer, float] = {}
    if speech := [track for track in tracks if track.layer == "speech"]:
        layer_lufs["speech"] = space.loudness(speech)
    bed_gain_db = 0.0
    if beds:
        top_db = max(bed.take.level_db for bed in beds)
        measured = REFERENCE_LUFS + top_db
        if len(beds) > 1 or len(space.mic.offsets) > 1:
            measured = space.loudness(map(_at_its_level, beds))
        layer_lufs["bed"] = layer_lufs.get("speech", REFERENCE_LUFS) - bed_snr_db + top_db
        bed_gain_db = layer_lufs["bed"] - measured
        tracks += [_at_its_level(bed, bed_gain_db) for bed in beds]

    on = [layer for layer in LAYERS if getattr(options.layers, layer)]
    original = mix(space, tracks, on, {})
    twins = []
    for change in timeline.changes:
        old = [track for track in tracks if track.id == change.id]
        new = [_at_its_level(space.hear(change.take), bed_gain_db)] if change.take else []
        ready = {k: v for k, v in original.layers.items() if k != (old + new)[0].layer}
        twins.append(mix(space, [t for t in tracks if t not in old] + new, on, ready))

    # Stems count too: one may peak above the mix, and none may clip.
    parts = {
        id(audio): audio
        for version in (original, *twins)
        for audio in (
            version.total,
            *version.layers.values(),
            *(track.samples for track in version.tracks if track.layer in on),
        )
    }
    highest = max(map(peak, parts.values()))
    if not np.isfinite(highest):
        raise ScenescapeError("the mix is not finite")
    total_lufs = space.loudness(original.heard())
    wanted = options.levels.loudness_lufs - total_lufs if original.heard() else 0.0
    ceiling = amplitude(options.levels.peak_dbfs) - 1 / 32768  # Leaves room for rounding.
    allowed = 2 * power_db(ceiling / highest) if highest else wanted
    gain_db = math.floor(min(wanted, allowed) * 1000) / 1000
    turned_down = round(max(wanted - allowed, 0.0), 2)
    return Balance(original, tuple(twins), gain_db, turned_down, layer_lufs, total_lufs)
