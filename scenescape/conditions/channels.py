"""What a line or a codec does to audio. Each keeps the audio's length, and takes its delay out."""

import io
from typing import NamedTuple

import numpy as np
from scipy.signal import firwin, oaconvolve

from scenescape.audio.clips import resample
from scenescape.common.streams import Rng
from scenescape.common.units import amplitude, to_samples
from scenescape.common.values import Array, Audio
from scenescape.conditions.options import KBPS, ChannelOptions

_PACKET_S, _PACKETS_A_BURST, _RAMP_S = 0.02, 3, 0.001
_MP3_RATES = (16000, 22050, 24000, 32000, 44100, 48000)
_TAIL_S = 0.1
"""Silence after the audio, so that a codec gives back all of it."""


class _Codec(NamedTuple):
    encoder: str
    container: str
    """It records the encoder's delay, which the decoder then takes out."""
    rate: int
    band_hz: tuple[int, int] | None = None
    delay: int = 0
    """Samples of delay that no container records."""


def _mp3_rate(rate: int, kbps: float) -> int:
    """MP3 has its lowest bit rates only up to 24 kHz, and its highest only above that."""
    is_low_only, is_high_only = kbps < 32 or kbps == 144, kbps > 160
    allowed = _MP3_RATES[3 * is_high_only : 3 if is_low_only else None]
    return next((own for own in allowed if own >= rate), allowed[-1])


def _codec(name: str, rate: int, kbps: float) -> _Codec:
    return {
        "phone": _Codec("pcm_mulaw", "wav", 8000, band_hz=(300, 3400)),
        "wideband": _Codec("g722", "wav", 16000, band_hz=(50, 7000), delay=22),
        "opus": _Codec("libopus", "ogg", 48000),
        "mp3": _Codec("libmp3lame", "mp3", _mp3_rate(rate, kbps)),
    }[name]


def _within(samples: Audio, band_hz: tuple[int, int], rate: int) -> Audio:
    """A band of the samples, by a symmetric filter, which delays nothing."""
    taps = firwin(rate // 16 + 1, band_hz, pass_zero=False, fs=rate).astype(np.float32)
    return oaconvolve(samples, taps, mode="same").astype(np.float32)


def _encoded(samples: Audio, codec: _Codec, kbps: float) -> io.BytesIO:
    import av

    pcm, file = np.rint(samples * 32767).clip(-32768, 32767).astype(np.int16), io.BytesIO()
    with av.open(file, "w", format=codec.container) as container:
        stream = container.add_stream(codec.encoder, rate=codec.rate, layout="mono")
        assert isinstance(stream, av.AudioStream)
        if kbps:
            stream.bit_rate = round(1000 * kbps)
        for at in range(0, len(pcm), codec.rate):
            frame = av.AudioFrame.from_ndarray(pcm[None, at : at + codec.rate], "s16", "mono")
            frame.sample_rate, frame.pts = codec.rate, at
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    file.seek(0)
    return file


def _decoded(file: io.BytesIO) -> Audio:
    import av

    with av.open(file, "r") as container:
        frames = [frame.to_ndarray()[0] for frame in container.decode(audio=0)]
    samples = np.concatenate(frames)
    return samples.astype(np.float32) / np.float32(32768 if samples.dtype.kind == "i" else 1)


def _through_codec(samples: Audio, name: str, rate: int, kbps: float) -> Audio:
    codec = _codec(name, rate, kbps)
    sent = resample(np.pad(samples, (0, to_samples(_TAIL_S, rate))), rate, codec.rate)
    if codec.band_hz:
        sent = _within(sent, codec.band_hz, codec.rate)
    received = _decoded(_encoded(sent, codec, kbps))[codec.delay :]
    return resample(received, codec.rate, rate)[: len(samples)]


def _parts_of(total: int, count: int, rng: Rng) -> Array:
    """So many random whole numbers, each at least 1, that add up to a total."""
    cuts = np.sort(rng.choice(total - 1, count - 1, replace=False)) + 1
    return np.diff([0, *cuts, total])


def _arrives(packets: int, share: float, rng: Rng) -> Array:
    """For each packet, whether it arrives. Exactly that share is lost, in bursts."""
    lost = round(share * packets)
    if not 0 < lost < packets - 1:
        return np.full(packets, not lost)
    bursts = min(max(round(lost / _PACKETS_A_BURST), 1), packets - lost - 1)
    lengths = np.empty(2 * bursts + 1, int)
    lengths[::2] = _parts_of(packets - lost, bursts + 1, rng)
    lengths[1::2] = _parts_of(lost, bursts, rng)
    return np.repeat(np.arange(len(lengths)) % 2 == 0, lengths)


def _with_losses(audio: Audio, share: float, rate: int, rng: Rng) -> Audio:
    """A lost packet is silence. The packets beside it fade for a moment, or they would click."""
    size, ramp = to_samples(_PACKET_S, rate), to_samples(_RAMP_S, rate)
    arrives = _arrives(-(-len(audio) // size), share, rng)
    gain = np.repeat(arrives.astype(np.float32), size).reshape(-1, size)
    rising = np.linspace(0, 1, ramp + 2, dtype=np.float32)[1:-1]
    gain[1:, :ramp][~arrives[:-1]] *= rising
    gain[:-1, -ramp:][~arrives[1:]] *= rising[::-1]
    return audio * gain.reshape(-1, 1)[: len(audio)]


def through_channel(audio: Audio, rate: int, channel: ChannelOptions, rng: Rng) -> Audio:
    """Clip the audio, code each of its channels by itself, and lose packets, in that order."""
    if channel.clip_db:
        limit = np.float32(np.abs(audio).max() * amplitude(-channel.clip_db))
        audio = audio.clip(-limit, limit)
    if channel.name:
        kbps = channel.kbps or KBPS.get(channel.name, (0, 0, 0))[1]
        audio = np.stack([_through_codec(own, channel.name, rate, kbps) for own in audio.T], axis=1)
    return _with_losses(audio, channel.loss, rate, rng) if channel.loss else audio
