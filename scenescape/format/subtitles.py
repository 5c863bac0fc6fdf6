"""A scene's subtitles: its words and the names of its sounds, in order.

They have no speakers, times, manner or sides. A voice factor leaves them as they are.
"""

from collections.abc import Sequence

from scenescape.format.annotation import Annotation, SpeechSource
from scenescape.format.layers import LAYERS


def subtitles(scene: Annotation) -> str:
    """The order is that of emission, which does not follow where a speaker stands."""
    sources = sorted(scene.sources, key=lambda source: (source.emitted, source.id))
    return "\n".join(
        source.text if isinstance(source, SpeechSource) else f"[{source.description}]"
        for source in sources
    )


def subtitles_ceiling(versions: Sequence[Annotation]) -> float:
    """The best accuracy that subtitles allow on a quartet: one answer for each different text.

    Without all four versions, it is what the factors promise.
    """
    if len(versions) == 4:
        return len(set(map(subtitles, versions))) / 4
    return 0.5 if versions[0].quartet and versions[0].quartet.value_in("voice") else 1.0


def voice_shows_in_subtitles(versions: Sequence[Annotation]) -> bool:
    """Whether two versions that differ only in a voice factor have different subtitles."""
    texts: dict[tuple[str | None, ...], set[str]] = {}
    for scene in versions:
        if scene.quartet and scene.quartet.value_in("voice"):
            others = tuple(map(scene.quartet.value_in, LAYERS))
            texts.setdefault(others, set()).add(subtitles(scene))
    return any(len(own) > 1 for own in texts.values())
