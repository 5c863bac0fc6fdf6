"""A scene with layers replaced by noise or silence."""

from collections.abc import Collection

import numpy as np

from scenescape.audio.loudness import loudness
from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import stream
from scenescape.common.units import amplitude, power_db
from scenescape.common.values import Audio
from scenescape.dataset.reader import Dataset
from scenescape.dataset.stems import saved_layers
from scenescape.format.annotation import Annotation
from scenescape.format.layers import LAYERS
from scenescape.format.tolerance import STEP


def _layers(dataset: Dataset, scene: Annotation) -> dict[str, Audio]:
    """From the saved stems, or else rendered again."""
    if dataset.info["options"].get("stems") not in ("layers", "sources"):
        return dataset.render(scene.scene_id).stems()
    stems, steps = saved_layers(dataset, scene), len(scene.sources) + 1
    if (
        stems is None
        or np.abs(dataset.audio(scene.scene_id) - sum(stems.values())).max() > steps * STEP
    ):
        raise ScenescapeError(f"the stems of {scene.scene_id} do not sum to its mix: run verify")
    return stems


def _noise(scene: Annotation, name: str, spans: list[slice], lufs: float) -> Audio:
    """Twins share their seed, and so their noise."""
    shape = (scene.num_samples, len(scene.mic.offsets))
    white = stream(scene.seed, "ablate", name).standard_normal(shape, dtype=np.float32)
    noise = np.zeros_like(white)
    for span in spans:
        noise[span] = white[span]
    return noise * np.float32(amplitude(lufs - loudness(noise, scene.sample_rate)))


def _quartet_noise(versions: list[Annotation], layer: str) -> Audio | None:
    """One noise for all four: wherever any of them has the layer, at the sources' mean loudness.

    Noise that followed a version's own spans or loudness would tell its count, order and length.
    """
    sources = [source for scene in versions for source in scene.sources if source.layer == layer]
    if not sources:
        return None
    lengths = np.array([source.end - source.start for source in sources])
    powers = 10 ** (np.array([source.level_lufs for source in sources]) / 10)
    lufs = power_db(float((powers * lengths).sum() / lengths.sum()))
    return _noise(versions[0], layer, [slice(s.start, s.end) for s in sources], lufs)


def _stand_in(dataset: Dataset, scene: Annotation, layer: str, stem: Audio | None) -> Audio | None:
    if scene.quartet:
        return _quartet_noise(dataset._versions_of(scene.scene_id), layer)
    spans = [slice(s.start, s.end) for s in scene.sources if s.layer == layer]
    if stem is None or not spans:
        return None
    return _noise(scene, layer, spans, loudness(stem, scene.sample_rate))


def ablated(dataset: Dataset, scene_id: str, layers: Collection[str], fill: str) -> Audio:
    """Noise sounds only when its layer did, since it would otherwise mask the layers that are
    left. With none left it is steady, so that not even timing remains."""
    scene = dataset.annotation(scene_id)
    audio = np.zeros((scene.num_samples, len(scene.mic.offsets)), np.float32)
    if not set(layers) >= set(LAYERS):
        stems = _layers(dataset, scene)
        for layer in LAYERS:
            part = stems.get(layer)
            if layer in layers:
                part = _stand_in(dataset, scene, layer, part) if fill == "noise" else None
            if part is not None:
                audio += part
    elif fill == "noise":
        heard = (scene.twin_of if scene.quartet else None) or scene_id
        audio = _noise(
            scene, "all", [slice(None)], loudness(dataset.audio(heard), scene.sample_rate)
        )
    return audio * np.float32(0.999 / max(0.999, np.abs(audio).max()))
