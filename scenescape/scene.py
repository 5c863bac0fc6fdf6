"""The public `Scene`: rendered audio, with its annotation, twins, items and plot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal

import numpy as np

from scenescape.common.errors import unknown
from scenescape.common.units import amplitude
from scenescape.common.values import Audio
from scenescape.format.annotation import Annotation
from scenescape.format.item import Item
from scenescape.questions.derive import derive_items, notify_unsettled
from scenescape.render.again import FileLocations, render_again
from scenescape.render.dry import Dry
from scenescape.render.mixing import Mix
from scenescape.render.rendering import Rendering
from scenescape.render.resources import Resources

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False, repr=False)
class Scene:
    """A rendered scene.

    Attributes:
        audio: The mix, as float32 of shape (samples, channels).
        annotation: What is in it, and when.
        twins: Its other versions, each a `Scene` with no twins of its own.

    Example:
        ```python
        soundfile.write("scene.wav", scene.audio, scene.annotation.sample_rate)
        ```
    """

    audio: Audio
    annotation: Annotation
    twins: tuple["Scene", ...]
    _mix: Mix | None = field(kw_only=True)
    """None once the scene has been pickled."""
    _resources: Resources = field(kw_only=True)
    _versions: tuple[Annotation, ...] = field(kw_only=True, default=())
    """The original's annotation, and then its twins'."""
    _spoken: dict[str, Dry] = field(kw_only=True, default_factory=dict)
    """By id, the lines that a pickled scene brings with it."""

    def __repr__(self) -> str:
        note = self.annotation
        return f"<Scene {note.scene_id}: {note.duration_s:.1f} s, {len(note.sources)} sources>"

    def __getstate__(self) -> dict[str, object]:
        """The tracks are left out: they take many times the room of the audio, and can be made
        again. But an engine that was given as an object cannot, so its lines go along."""
        state = {own.name: getattr(self, own.name) for own in fields(self)}
        if self._mix and not isinstance(self._resources.options.tts.name, str):
            state["_spoken"] = {track.id: track.take.dry for track in self._mix.heard("speech")}
        return state | {"_mix": None, "_resources": self._resources.for_pickling()}

    @cached_property
    def _tracks(self) -> Mix:
        if self._mix:
            return self._mix
        return render_again(self.annotation, self._resources, FileLocations(), self._spoken).mix

    def _repr_html_(self) -> str:
        from scenescape.viewer.plot import notebook_html

        return notebook_html(self.annotation, self.audio)

    def plot(self) -> "Figure":
        """A Matplotlib figure of the spectrogram and the sources."""
        from scenescape.viewer.plot import plot

        return plot(self.annotation, self.audio)

    @property
    def items(self) -> list[Item]:
        """The questions on this scene and on its twins; for a twin, those on it alone."""
        original, *twins = self._versions
        batch = derive_items(original, twins, self._resources.options.items)
        for family in batch.unsettled:
            notify_unsettled(original.scenario, family)
        own = self.annotation
        return [item for item in batch.items if not own.twin_of or item.scene_id == own.scene_id]

    def stems(self, by: Literal["layers", "sources"] = "layers") -> dict[str, Audio]:
        """Arrays as long as the mix, which sum to it, keyed by layer or by source id.

        Example:
            ```python
            speech = scene.stems("layers")["speech"]
            ```
        """
        return dict(self._stems(by))

    def _stems(self, by: str) -> Iterator[tuple[str, Audio]]:
        if by not in ("layers", "sources"):
            raise unknown("kind of stems", by, ("layers", "sources"))
        gain = np.float32(amplitude(self.annotation.levels.gain_db))
        mix = self._tracks
        if by == "layers":
            yield from ((layer, mix.stem(mix.heard(layer)) * gain) for layer in mix.layers)
        else:
            yield from ((track.id, mix.stem([track]) * gain) for track in mix.heard())

    def rirs(self) -> dict[str, Audio]:
        """Each source's impulse response, with sample 0 at its emission. Beds have none."""
        return {t.id: t.response.from_emission() for t in self._tracks.heard() if t.response}


def scene_of(rendering: Rendering, versions: Sequence[Annotation], resources: Resources) -> Scene:
    """One version of a scene, without its twins. `versions` has the original's annotation first."""
    return Scene(
        rendering.audio,
        rendering.annotation,
        (),
        _mix=rendering.mix,
        _resources=resources,
        _versions=tuple(versions),
    )


def scene_with_twins(renderings: Sequence[Rendering], resources: Resources) -> Scene:
    """The first rendering is the original."""
    versions = [rendering.annotation for rendering in renderings]
    original, *twins = (scene_of(rendering, versions, resources) for rendering in renderings)
    return replace(original, twins=tuple(twins))
