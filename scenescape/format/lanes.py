"""A scene's sources in rows in which none overlap, as plots and TextGrids need them."""

from scenescape.format.annotation import Annotation, SoundSource, SpeechSource
from scenescape.format.layers import LAYERS

Lane = tuple[str, list[SpeechSource | SoundSource]]


def lanes_of(scene: Annotation) -> list[Lane]:
    """Speakers in the order in which they first speak, then events, then beds.

    An episode has too many speakers for a row each, so they share the rows of `speech`.
    """
    rows: dict[str, list[list[SpeechSource | SoundSource]]] = {}
    for source in sorted(scene.sources, key=lambda source: LAYERS.index(source.layer)):
        name: str = source.layer
        if isinstance(source, SpeechSource) and not scene.conversations:
            name = f"speaker {source.speaker}"
        own = rows.setdefault(name, [])
        if free := next((row for row in own if row[-1].end <= source.start), None):
            free.append(source)
        else:
            own.append([source])
    return [
        (f"{name} {i + 1}" if i else name, row)
        for name, own in rows.items()
        for i, row in enumerate(own)
    ]
