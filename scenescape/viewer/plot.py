"""A scene as a figure, and as a notebook's output."""

import base64
import io

import numpy as np
from matplotlib.figure import Figure

from scenescape.audio.wav import quantise, wav_bytes
from scenescape.common.values import Audio
from scenescape.format.annotation import Annotation
from scenescape.format.lanes import lanes_of
from scenescape.viewer.spectrogram import BANDS, band_edges_hz, spectrograms

_COLOURS = {"speech": "#a9cdff", "events": "#ffc391", "bed": "#a5e3c1"}


def plot(scene: Annotation, audio: Audio) -> Figure:
    lanes, rate = lanes_of(scene), scene.sample_rate
    heights = [2.0, 0.32 * max(len(lanes), 1)]
    figure = Figure(figsize=(12, sum(heights) + 0.9), layout="constrained")
    above, below = figure.subplots(2, sharex=True, height_ratios=heights)
    extent = (0, scene.duration_s, 0, BANDS)
    (picture,) = spectrograms([quantise(audio[:, 0])], rate)
    above.imshow(picture, "magma", aspect="auto", extent=extent, vmin=0, vmax=255)
    marks = [khz for khz in (0.5, 1, 2, 4, 8, 16) if khz <= rate / 2000]
    places = np.interp(marks, band_edges_hz(rate) / 1000, range(BANDS + 1))
    above.set_yticks(places, [f"{khz:g} kHz" for khz in marks])
    above.set_title(scene.scene_id, loc="left", parse_math=False)
    for row, (_, sources) in enumerate(lanes):
        for source in sources:
            start, length = source.start / rate, (source.end - source.start) / rate
            (bar,) = below.barh(row, length, left=start, color=_COLOURS[source.layer], ec="white")
            text = source.text if source.layer == "speech" else source.label.replace("_", " ")
            label = below.text(start, row, f" {text}", va="center", size=8, parse_math=False)
            label.set_in_layout(False)
            if source.layer == "speech":
                label.set(clip_on=True, clip_path=bar)
    if scene.edit:
        below.axvspan(scene.edit.start / rate, scene.edit.end / rate, color="crimson", alpha=0.1)
    below.set_yticks(range(len(lanes)), [name for name, _ in lanes], parse_math=False)
    below.set(xlim=extent[:2], ylim=(max(len(lanes), 1) - 0.5, -0.5), xlabel="Seconds")
    return figure


def notebook_html(scene: Annotation, audio: Audio) -> str:
    plot(scene, audio).savefig(png := io.BytesIO(), format="png", dpi=90)
    heard = audio if audio.shape[1] <= 2 else audio[:, :1]
    picture, sound = (
        base64.b64encode(data).decode()
        for data in (png.getvalue(), wav_bytes(heard, scene.sample_rate))
    )
    return (
        f'<img alt="The scene" style="max-width:100%" src="data:image/png;base64,{picture}"><br>'
        f'<audio controls src="data:audio/wav;base64,{sound}"></audio>'
    )
