"""Audio files as people really have them, turned into clean mono clips."""

from functools import lru_cache
from pathlib import Path
from threading import Lock

import numpy as np
import soxr
from cachetools import LRUCache, cached

from scenescape.audio.cutting import SILENT_PEAK, is_silent, sounding_span, without_gaps
from scenescape.audio.decoding import DECODERS, FFMPEG, Decoder, clip_stamp
from scenescape.audio.loops import FRAME_S, Cycle, Loop, loop_of
from scenescape.common.errors import ScenescapeError
from scenescape.common.hashes import Stamp
from scenescape.common.streams import stream
from scenescape.common.units import to_samples
from scenescape.common.values import Audio
from scenescape.format.revisions import CURRENT, Revision

MAX_EVENT_S = 600
_SHORTEST_BED_S = 1
WHOLE_BED_S = 90
"""Beds up to this long are decoded whole and remembered; longer ones are read in part."""
_REMEMBERED_BED_BYTES = 40 << 20
"""Of the beds whose filtered forms are kept, which take up to five times as much again."""


def resample(samples: Audio, rate: float, to: int) -> Audio:
    return samples if rate == to else soxr.resample(samples, rate, to)


def read_mono(
    path: Path,
    rate: int,
    decoder: Decoder = FFMPEG,
    start_s: float = 0.0,
    length_s: float | None = None,
) -> Audio:
    """One channel with no DC offset: the channels' mean, or the strongest where they cancel."""
    if length_s is None and decoder.duration_s(path) > MAX_EVENT_S:
        raise ScenescapeError(f"the clip {path} is over {MAX_EVENT_S} s; only beds may be")
    channels, native = decoder.read(path, start_s, length_s)
    if not np.isfinite(channels).all():
        raise ScenescapeError(f"the clip {path} has NaN or infinite samples")
    channels = channels - np.median(channels[:: 1 + len(channels) // 50_000], axis=0).astype(
        np.float32
    )
    mono = channels.mean(axis=1)
    if channels.shape[1] > 1:
        power = channels.var(axis=0)
        if mono.var() < power.mean() / (2 * channels.shape[1]):
            mono = channels[:, power.argmax()]
    return resample(np.ascontiguousarray(mono, np.float32), native, rate)


@lru_cache(maxsize=256)
def _remembered(path: Path, rate: int, decoder: Decoder, stamp: Stamp) -> Audio:
    return _trimmed(path, rate, decoder)


def _trimmed(path: Path, rate: int, decoder: Decoder) -> Audio:
    samples = read_mono(path, rate, decoder)
    if is_silent(samples):
        raise ScenescapeError(f"the clip {path} is silent")
    start, end = sounding_span(samples, rate)
    clip = samples[start:end].copy()
    clip.flags.writeable = False
    return clip


def read_clip(path: Path, rate: int, decoder: Decoder = FFMPEG) -> Audio:
    """The whole clip, less the silence at its ends."""
    stamp = clip_stamp(path)
    is_small = decoder.duration_s(path) * rate <= WHOLE_BED_S * 16000
    return _remembered(path, rate, decoder, stamp) if is_small else _trimmed(path, rate, decoder)


def _closed_up(samples: Audio, rate: int, revision: Revision) -> Audio:
    """A bed's samples without their silences; or none, if too little is left to make a bed of."""
    closed = without_gaps(samples, rate) if revision.closes_gaps_in_beds else samples
    return closed if len(closed) >= min(_SHORTEST_BED_S * rate, len(samples)) else closed[:0]


@cached(LRUCache(_REMEMBERED_BED_BYTES, getsizeof=lambda cycle: cycle.samples.nbytes), lock=Lock())
def _whole_bed(path: Path, rate: int, revision: Revision, stamp: Stamp) -> Cycle:
    samples = read_clip(path, rate, DECODERS[revision.decoder])
    frame = to_samples(FRAME_S, rate) if revision.aligns_beds else 1
    return Cycle(_closed_up(samples, rate, revision), rate, frame)


def open_bed(path: Path, rate: int, length: int, seed: int, revision: Revision = CURRENT) -> Loop:
    """`length` samples of a bed from a random offset, drawn again if the bed is silent there."""
    rng, decoder = stream(seed, "offset"), DECODERS[revision.decoder]
    total_s, needed_s = decoder.duration_s(path), length / rate + 0.1
    for _ in range(20):
        if total_s <= WHOLE_BED_S:
            recording = _whole_bed(path, rate, revision, clip_stamp(path))
        else:
            start_s = rng.random() * max(total_s - needed_s, 0)
            samples = read_mono(path, rate, decoder, start_s, needed_s)
            if is_silent(samples):
                continue
            samples = samples[slice(*sounding_span(samples, rate))]
            recording = Cycle(_closed_up(samples, rate, revision), rate)
        if not len(recording.samples):
            continue
        if (bed := loop_of(recording, length, rng.random())).peak >= SILENT_PEAK:
            return bed
    raise ScenescapeError(f"the clip {path} is silent, or nearly all of it is, so it is no bed")


def read_bed(path: Path, rate: int, length: int, seed: int) -> Audio:
    """The samples of `open_bed`, written out."""
    return open_bed(path, rate, length, seed)[:][:, 0]
