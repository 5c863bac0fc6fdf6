"""A scene with layers replaced by noise or silence."""

from collections.abc import Collection

import numpy as np

from scenescape.audio.loudness import loudness
from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import stream
from scenescape.common.units import amplitude
from scenescape.common.values import Audio
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import LAYERS, Annotation


def _layers(dataset: Dataset, scene: Annotation) -> dict[str, Audio]:
    """From the saved stems, or else rendered again."""
    kind, folder = dataset.info["options"].get("stems"), f"stems/{scene.scene_id}"
    if kind not in ("layers", "sources"):
        return dataset.render(scene.scene_id).stems()
    names: dict[str, set[str]] = {}
    for source in scene.sources:
        names.setdefault(source.layer, set()).add(source.id if kind == "sources" else source.layer)
    stems = {
        layer: np.sum([dataset._read(f"{folder}/{name}.wav") for name in sorted(own)], axis=0)
        for layer, own in names.items()
    }
    rest = dataset.audio(scene.scene_id)
    fits = all(stem.shape == rest.shape for stem in stems.values())
    if not fits or np.abs(rest - sum(stems.values())).max() > (len(scene.sources) + 1) / 32768:
        raise ScenescapeError(f"the stems of {scene.scene_id} do not sum to its mix: run verify")
    return stems


def _noise_for(audio: Audio, scene: Annotation, name: str, spans: list[slice]) -> Audio:
    """Twins share their seed, and so their noise."""
    white = stream(scene.seed, "ablate", name).standard_normal(audio.shape, dtype=np.float32)
    noise, rate = np.zeros_like(audio), scene.sample_rate
    for span in spans:
        noise[span] = white[span]
    return noise * np.float32(amplitude(loudness(audio, rate) - loudness(noise, rate)))


def ablated(dataset: Dataset, scene_id: str, layers: Collection[str], fill: str) -> Audio:
    """Noise sounds only when its layer did, since it would otherwise mask the layers that are
    left. With none left it is steady, so that not even timing remains."""
    scene, audio = dataset.annotation(scene_id), dataset.audio(scene_id)
    if set(layers) >= set(LAYERS):
        audio = _noise_for(audio, scene, "all", [slice(None)]) if fill == "noise" else 0 * audio
    else:
        stems, audio = _layers(dataset, scene), np.zeros_like(audio)
        for layer, stem in stems.items():
            spans = [slice(s.start, s.end) for s in scene.sources if s.layer == layer]
            if layer not in layers:
                audio += stem
            elif fill == "noise" and spans:
                audio += _noise_for(stem, scene, layer, spans)
    return audio * np.float32(0.999 / max(0.999, np.abs(audio).max()))
