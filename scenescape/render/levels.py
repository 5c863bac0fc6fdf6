"""Setting gains. The original decides them all, and its twins take them over."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from scenescape.audio.loudness import REFERENCE_LUFS
from scenescape.common.errors import ScenescapeError
from scenescape.common.units import amplitude, power_db
from scenescape.common.values import Audio
from scenescape.format.layers import Layer
from scenescape.options import Options
from scenescape.render.meter import Meter
from scenescape.render.mixing import Mix, mixed_down, peak
from scenescape.render.timeline import Timeline
from scenescape.render.tracks import Track


@dataclass(frozen=True)
class Balance:
    """A scene's versions at their final levels. Each list has the original first."""

    mixes: list[Mix]
    audio: list[Audio]
    peaks: list[float]
    """The largest sample of each version's audio."""
    gain_db: float
    """The gain on the whole scene, which `audio` has already."""
    turned_down_db: float
    """How far the ceiling on peaks kept the scene under its loudness target."""


def _at_its_level(track: Track, bed_gain_db: float = 0.0) -> Track:
    """The track at the level that its cue asks for.

    Levels are set at the microphone, so the gain undoes the response's broadband loss.
    """
    loss_db = -power_db(track.response.energy) if track.response else bed_gain_db
    return track.with_gain(track.take.level_db + loss_db)


def _bed_gain_db(versions: list[list[Track]], meter: Meter, bed_snr_db: float) -> float:
    """The one gain for the beds of every version, which puts them `bed_snr_db` under the speech.

    Each layer is measured in the first version that has it.
    """

    def first_with(layer: Layer) -> list[Track]:
        by_version = ([track for track in tracks if track.layer == layer] for tracks in versions)
        return next(filter(None, by_version), [])

    speech, beds = first_with("speech"), first_with("bed")
    if not beds:
        return 0.0
    top_db = max(bed.take.level_db for bed in beds)
    measured = REFERENCE_LUFS + top_db
    if len(beds) > 1 or len(meter.space.mic.offsets) > 1:
        measured = meter.loudness([_at_its_level(bed) for bed in beds])
    return (meter.loudness(speech) if speech else REFERENCE_LUFS) - bed_snr_db + top_db - measured


def _mixes(timeline: Timeline, meter: Meter, options: Options, bed_snr_db: float) -> list[Mix]:
    """Each version's tracks at their own levels. A take that versions share is heard once."""
    distinct = dict.fromkeys(take for takes in timeline.takes for take in takes)
    tracks = {take: meter.space.hear(take) for take in distinct}
    beds = {take: track for take, track in tracks.items() if track.layer == "bed"}
    tracks |= {take: _at_its_level(track) for take, track in tracks.items() if take not in beds}
    versions = [[tracks[take] for take in takes] for takes in timeline.takes]
    bed_gain_db = _bed_gain_db(versions, meter, bed_snr_db)
    tracks |= {take: _at_its_level(track, bed_gain_db) for take, track in beds.items()}
    return [
        Mix.of(meter.space, (tracks[take] for take in takes), options.layers)
        for takes in timeline.takes
    ]


def _peaks_of_sources(mixes: list[Mix]) -> list[float]:
    """The peak of each track that shares its layer. One that is alone has its layer's peak."""
    layers = (mix.heard(layer) for mix in mixes for layer in mix.layers)
    tracks = {track for own in layers if len(own) > 1 for track in own}
    return [peak(track.samples[:]) * track.gain for track in tracks]


def balance(timeline: Timeline, meter: Meter, options: Options, bed_snr_db: float) -> Balance:
    """Give every take its level, and mix the versions."""
    mixes = _mixes(timeline, meter, options, bed_snr_db)
    return at_the_target(mixes, options, lambda _: meter.loudness(mixes[0].heard()))


def at_the_target(
    mixes: list[Mix], options: Options, loudness_of_original: Callable[[Audio], float]
) -> Balance:
    """Mix every version, and bring the original to the loudness target as far as the peaks allow.

    Stems count as well as mixes: one may peak above the mix, and none may clip.
    """
    totals, peaks_of_layers = mixed_down(mixes)
    peaks = [peak(total) for total in totals]
    highest = float(np.max([*peaks, *peaks_of_layers, *_peaks_of_sources(mixes)]))
    if not math.isfinite(highest):
        raise ScenescapeError("the mix is not finite")
    original = mixes[0].heard()
    wanted = options.levels.loudness_lufs - loudness_of_original(totals[0]) if original else 0.0
    ceiling = amplitude(options.levels.peak_dbfs) - 1 / 32768  # Leaves room for rounding.
    allowed = 2 * power_db(ceiling / highest) if highest else wanted
    gain_db = math.floor(min(wanted, allowed) * 1000) / 1000
    gain = np.float32(amplitude(gain_db))
    for total in totals:
        total *= gain
    turned_down_db = round(max(wanted - allowed, 0.0), 2)
    return Balance(mixes, totals, [float(own * gain) for own in peaks], gain_db, turned_down_db)
