"""A conversation that has been rendered as a short scene, and waits for its place in an episode."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Self

import numpy as np

from scenescape.episodes.quotations import Quotation, bare, quotations_from
from scenescape.format.annotation import Annotation, SoundSource, Source, SpeechSource
from scenescape.questions.quartets import evidence_of
from scenescape.render.moving import lightened
from scenescape.render.rendering import Rendering
from scenescape.script.catalogue import SoundCatalogue


@dataclass(frozen=True, eq=False)
class Talk:
    id: str
    versions: Sequence[Rendering]
    """All four; or one, if the conversation is to be the same in all of the episode's versions."""
    as_written: Sequence[Annotation]
    """The versions at the recipe's own levels. Quotations are chosen from these, so that a sweep
    of levels has the same questions."""
    said_by_others: str = ""
    """The words of the episode's other conversations, which its quotations avoid."""
    may_wait: bool = True
    """False once its gap has been given up, so that its halves come together."""

    @classmethod
    def of(
        cls, name: str, renderings: Sequence[Rendering], as_written: Sequence[Annotation]
    ) -> Self:
        """The audio is let go, since the episode is mixed from the tracks.

        A conversation that no quotation could point to cannot be asked about, so it does not vary.
        """
        light, silence = cache(lightened), np.zeros((0, 1), np.float32)
        mixes = (replace(x.mix, tracks=tuple(map(light, x.mix.tracks))) for x in renderings)
        versions = [replace(own, audio=silence, mix=mix) for own, mix in zip(renderings, mixes)]
        talk = cls(name, versions, as_written)
        return talk if all(talk._quotable) else talk.unvaried()

    def among(self, talks: Sequence["Talk"]) -> Self:
        """The conversation with quotations that none of the others has, or else unvaried."""
        talk = replace(self, said_by_others="|".join(x._said for x in talks if x is not self))
        return talk if all(talk.quotations) else talk.unvaried()

    def unvaried(self) -> Self:
        return replace(self, versions=self.versions[:1])

    @property
    def is_varied(self) -> bool:
        return len(self.versions) > 1

    @property
    def is_far(self) -> bool:
        """Whether other talk must come between its halves."""
        return self.may_wait and self.is_varied and len(self.stretches) > 1

    @property
    def original(self) -> Annotation:
        return self.versions[0].annotation

    @property
    def stretches(self) -> Sequence[tuple[int, int]]:
        """The spans of the short scene that go into the episode, each in one piece."""
        return self.versions[0].stretches

    @cached_property
    def _quotable(self) -> list[list[Quotation]]:
        """For each stretch, with the best first. A conversation that does not vary needs none."""
        return [
            quotations_from(self.as_written, *own) if self.is_varied else []
            for own in self.stretches
        ]

    @cached_property
    def quotations(self) -> list[Quotation | None]:
        """For each stretch, the best that no other conversation has."""
        return [
            next((x for x in own if bare(x.text) not in self.said_by_others), None)
            for own in self._quotable
        ]

    @cached_property
    def _sources(self) -> list[Source]:
        scenes = (version.annotation for version in self.versions)
        return [source for scene in scenes for source in scene.sources + scene.muted]

    @cached_property
    def _said(self) -> str:
        """The words of all its versions."""
        return "|".join({bare(x.text) for x in self._sources if isinstance(x, SpeechSource)})

    def could_be_taken_for(self, other: "Talk") -> bool:
        """Whether either conversation has all the words that could point to the other."""
        stretches = ((own, b) for a, b in ((self, other), (other, self)) for own in a._quotable)
        return any(own and all(bare(x.text) in b._said for x in own) for own, b in stretches)

    @cached_property
    def _labels(self) -> set[str]:
        return {source.label for source in self._sources if isinstance(source, SoundSource)}

    @cached_property
    def _deciding(self) -> tuple[set[str], set[str]]:
        """The labels of the sounds that it varies, and the names that its answers turn on."""
        variation = self.original.variation
        assert variation is not None
        varied = (source for own in self.versions for source in evidence_of(own.annotation))
        answers = " ".join(x.answer for own in variation.questions for x in own.answers)
        lines = (source for source in self._sources if isinstance(source, SpeechSource))
        tagged = {bare(entity.text) for line in lines for entity in line.entities}
        said = [bare(" ".join(x.text for x in own.annotation.speech)) for own in self.versions]
        capitalised = {bare(word) for word in re.findall(r"\w{3,}", answers) if word.istitle()}
        untagged = {x for x in capitalised if 0 < sum(x in own for own in said) < len(said)}
        labels = {source.label for source in varied if isinstance(source, SoundSource)}
        return labels, untagged | {name for name in tagged if name in bare(answers)}

    def is_disturbed_by(self, other: "Talk", catalogue: SoundCatalogue) -> bool:
        """Whether another conversation, if it came between this one's halves, could be taken to
        settle this one's question."""
        labels, names = self._deciding
        has_such_a_sound = any(catalogue.clash(x, y) for x in labels for y in other._labels)
        return has_such_a_sound or any(name in other._said for name in names)
