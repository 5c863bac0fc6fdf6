"""A stored dataset's audio as a model is given it: with layers ablated, and under conditions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from scenescape.asking.ablation import ablated
from scenescape.common.recent import Recent
from scenescape.common.streams import digest
from scenescape.common.values import Audio
from scenescape.conditions.applying import degraded, is_under_the_noise, with_question
from scenescape.conditions.noises import fingerprint_of
from scenescape.conditions.options import Conditions
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation, number_of
from scenescape.format.item import Item


@dataclass(frozen=True)
class Presenter:
    """It keeps what it made last, since a recording has several questions."""

    dataset: Dataset
    conditions: Conditions
    ablated_layers: Sequence[str] = ()
    fill: str = "noise"
    _versions: Recent[list[Annotation]] = field(default_factory=lambda: Recent(2))
    _scenes: Recent[Audio] = field(default_factory=lambda: Recent(1))

    @property
    def changes_audio(self) -> bool:
        return bool(self.ablated_layers or self.conditions.in_use)

    @cached_property
    def _treatment(self) -> str:
        text = f" {list(self.ablated_layers)} {self.fill}" if self.ablated_layers else ""
        if settings := self.conditions.in_use:
            text += f" {settings} {fingerprint_of(self.conditions.noise)}"
        return text

    def fingerprint(self, item: Item, scene: Annotation) -> str:
        """Text that changes when an item's audio does."""
        spoken = [item.question, item.choices if self.conditions.ask.choices else ()]
        question = f" {digest(*spoken)}" if self.conditions.is_spoken else ""
        return scene.sha256.get(item.audio, "") + self._treatment + question

    def versions_of(self, scene_id: str) -> list[Annotation]:
        """The annotations of a scene's original and its twins."""
        return self._versions.get(number_of(scene_id), partial(self.dataset._versions_of, scene_id))

    def _degraded(self, scene_id: str) -> Audio:
        if self.ablated_layers:
            audio = ablated(self.dataset, scene_id, self.ablated_layers, self.fill)
        else:
            audio = self.dataset.audio(scene_id)
        if not self.conditions.in_use:
            return audio
        return degraded(audio, self.versions_of(scene_id), self.conditions)

    def scene_audio(self, scene_id: str) -> Audio:
        """A version's audio, with no question in it."""
        return self._scenes.get(scene_id, partial(self._degraded, scene_id))

    def item_audio(self, item: Item) -> Audio:
        """All that is played for an item."""
        audio = self.scene_audio(item.scene_id)
        if not self.conditions.is_spoken:
            return audio
        return with_question(audio, item, self.versions_of(item.scene_id), self.conditions)

    def is_masked(self, item: Item) -> bool:
        """Whether an item's evidence is inaudible in its scene, or quieter than the added noise."""
        if (item.audibility_margin_db or 0) < 0 or not self.conditions.noise.name:
            return (item.audibility_margin_db or 0) < 0
        return is_under_the_noise(item, self.versions_of(item.scene_id), self.conditions)
