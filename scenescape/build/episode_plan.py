"""The plan of a run whose scenes are episodes: which conversations each one has."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from scenescape.build.plan import Draw, Plan
from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import seed_of, shuffled, stream
from scenescape.common.units import to_samples
from scenescape.episodes.joining import joined
from scenescape.episodes.order import in_order
from scenescape.episodes.surround import FADE_S, lengthened, mark_of, surrounded
from scenescape.episodes.talk import Talk
from scenescape.format.annotation import EPISODE
from scenescape.format.conversations import UNNAMED
from scenescape.recipe.recipes import FunctionRecipe, Recipe
from scenescape.render.rendering import SceneKey, as_asked
from scenescape.scene import Scene, scene_with_twins

MOST_FILLING_S = 30
"""The most by which the life after a conversation is lengthened, where scenarios run out."""
_USUAL_FILLING_S = 10
_CALLS_OF_A_FUNCTION = 400


class _Candidate(NamedTuple):
    """A scenario that an episode might have."""

    id: str
    """The same for any length of episode, so that a sweep has the same items."""
    first: Draw
    redraws: Iterator[Draw]


def _layers(draw: Draw) -> frozenset[str]:
    return frozenset(draw.design.layers.values())


def too_few_scenarios(count: int, minutes: float, most_minutes: float) -> ScenescapeError:
    return ScenescapeError(
        f"episode.minutes={minutes:g} needs more scenarios: no conversation comes twice, and these "
        f"{count} fill about {math.floor(most_minutes)} minute(s) at most. Ask for less, or take a "
        "larger recipe, such as recipe=all"
    )


@dataclass(frozen=True)
class EpisodePlan(Plan):
    """Episode k begins from the scenario that scene k would have. That one settles its split, and
    the two layers that it varies."""

    def scene_id(self, index: int) -> str:
        return f"{EPISODE}_{index:05d}"

    def _samples(self, seconds: float) -> int:
        return to_samples(seconds, self.options.sample_rate)

    def _scenarios(self, index: int) -> Iterator[tuple[Recipe, str, object]]:
        """An episode's scenarios after its first, recipe by recipe, each with a key for seeds."""
        if self.line_ups:
            yield from ((recipe, name, name) for recipe, name in self._line_up(index)[1:])
            return
        rng, (own, first) = stream(self.options.seed, EPISODE, index), self._turn(index)
        for recipe in [own, *shuffled(rng, [x for x in self.recipes if x is not own])]:
            if isinstance(recipe, FunctionRecipe):
                yield from ((recipe, first, (index, k)) for k in range(_CALLS_OF_A_FUNCTION))
                continue
            for name in shuffled(rng, self.scenarios[recipe.name]):
                if (recipe, name) != (own, first):
                    yield recipe, name, (index, name)

    def _candidates(self, index: int) -> Iterator[_Candidate]:
        """Each quartet of the episode's split, once."""
        scene_id, split, seen = self.scene_id(index), self.split_at(index), set[tuple[str, str]]()
        others = (self._draws_of(x, name, scene_id, key) for x, name, key in self._scenarios(index))
        for number, draws in enumerate(chain([self._draws(index)], others), 1):
            first = next(draws)
            name = first.key.recipe, first.script.scenario
            if first.script.quartet and first.key.split == split and name not in seen:
                seen |= {name} if first.script.scenario != UNNAMED else set()
                yield _Candidate(f"c{number}", first, draws)

    def _by_priority(self, index: int) -> Iterator[tuple[_Candidate, frozenset[str]]]:
        """The candidates that can vary in step, and then the others, each with the varied layers.

        With a gap, the first is one in which time may pass.
        """
        candidates, passed_over = self._candidates(index), []
        for lead in candidates:
            if self.options.episode.gap_s is None or mark_of(lead.first.design) is not None:
                break
            passed_over.append(lead)
        else:
            raise ScenescapeError("its split has no quartet that suits it")
        layers, unvaried = _layers(lead.first), []
        for candidate in chain([lead], passed_over, candidates):
            if _layers(candidate.first) == layers:
                yield candidate, layers
            else:
                unvaried.append(candidate)
        yield from ((candidate, layers) for candidate in unvaried)

    def _for_an_episode(self, draw: Draw, layers: frozenset[str]) -> Draw:
        """A draw with its surround. One that varies other layers keeps only its original."""
        is_varied = _layers(draw) == layers
        design = (
            draw.design if is_varied else replace(draw.design, versions=draw.design.versions[:1])
        )
        is_parted = is_varied and self.options.episode.gap_s is not None
        rate = self.options.sample_rate
        return draw._replace(design=surrounded(design, draw.key.seed, rate, is_parted))

    def _filled(self, chosen: Sequence[tuple[Draw, Talk]], left: int) -> list[Talk]:
        """The conversations, with `left` samples more of life after the last few."""
        talks = [talk for _, talk in chosen]
        count = min(math.ceil(left / self._samples(_USUAL_FILLING_S)), len(talks))
        for at in range(count):
            (draw, talk), extra = chosen[-1 - at], (left + at) // count
            longer = draw._replace(design=lengthened(draw.design, extra))
            talks[-1 - at] = Talk.of(talk.id, self._render(longer, self.resources), talk.as_written)
        return talks

    def _rendered(self, index: int) -> Iterator[tuple[Draw, Talk]]:
        """An episode's possible conversations in turn.

        Any that could not lie between the halves of the first are kept until last.
        """
        lead, kept = None, []
        for (name, first, redraws), layers in self._by_priority(index):
            draws = (self._for_an_episode(own, layers) for own in chain([first], redraws))
            draw, versions, as_written = self._first_audible(x for x in draws if x.script.quartet)
            talk = Talk.of(name, versions, as_written)
            if (
                lead
                and lead.is_far
                and lead.is_disturbed_by(talk, self.resources.library.catalogue)
            ):
                kept.append((draw, talk))
            else:
                lead = lead or talk
                yield draw, talk
        yield from kept

    def _talks(self, index: int) -> list[Talk]:
        """Render conversations until the next would not fit, and make them fill the episode."""
        minutes, fade = self.options.episode.minutes or 0, self._samples(FADE_S)
        chosen, left = list[tuple[Draw, Talk]](), self._samples(60 * minutes) - fade
        for draw, talk in self._rendered(index):
            if any(talk.could_be_taken_for(other) for _, other in chosen):
                continue
            needed = talk.original.num_samples - fade * len(talk.stretches)
            if needed > left and not chosen:
                raise ScenescapeError(f"{draw.script.scenario} is longer than episode.minutes")
            if needed > left:
                return self._filled(chosen, left)
            chosen.append((draw, talk))
            left -= needed
        if (missing := left - len(chosen) * self._samples(MOST_FILLING_S)) > 0:
            raise too_few_scenarios(len(chosen), minutes, minutes - missing / self._samples(60))
        return self._filled(chosen, left)

    def scene(self, index: int) -> Scene:
        """Make the episode with this number, with its three twins.

        Conversations are in a drawn order, with each recipe's together. So those that a short
        episode has are spread all through a longer one.
        """
        seed = seed_of(self.options.seed, EPISODE, index)
        chosen = self._talks(index)
        talks = sorted(
            (talk.among(chosen) for talk in chosen),
            key=lambda own: (seed_of(seed, own.original.recipe), seed_of(seed, own.id)),
        )
        gap_s, catalogue = self.options.episode.gap_s, self.resources.library.catalogue
        if not any(talk.is_varied for talk in talks):
            raise ScenescapeError(
                "no conversation can be asked about: each needs three words in a row that all its "
                "versions have and no other does, on both sides of any point at which time may pass"
            )
        gap, fade = self._samples(gap_s or 0), self._samples(FADE_S)
        pieces = in_order(talks, chosen[0].id, gap, fade, catalogue)
        if gap_s is not None and not any(piece.talk.is_far for piece in pieces):
            raise ScenescapeError(
                f"too little other talk could fill episode.gap_s={gap_s:g} without giving a clue: "
                "raise episode.minutes, or take a larger recipe"
            )
        key = SceneKey(self.scene_id(index), EPISODE, talks[0].original.split, seed)
        renderings = joined(pieces, key, self.resources)
        return scene_with_twins(as_asked(renderings, self.options), self.resources)
