"""A stored scene's layers, from the stems that were saved with it."""

import numpy as np

from scenescape.common.values import Audio
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation
from scenescape.format.layers import LAYERS


def saved_layers(dataset: Dataset, scene: Annotation) -> dict[str, Audio] | None:
    """Those that hold a source. None if the dataset has no stems, or they have the wrong shape."""
    kind = dataset.info["options"].get("stems")
    if kind not in ("layers", "sources"):
        return None
    layers: dict[str, Audio] = {}
    for layer in LAYERS:
        names = {s.id if kind == "sources" else layer for s in scene.sources if s.layer == layer}
        files = (f"stems/{scene.scene_id}/{name}.{scene.audio_format}" for name in sorted(names))
        stems = [dataset._read(file) for file in files]
        if any(stem.shape != (scene.num_samples, len(scene.mic.offsets)) for stem in stems):
            return None
        if stems:
            layers[layer] = np.sum(stems, axis=0)
    return layers
