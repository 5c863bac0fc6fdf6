"""The order of an episode's conversations, with other talk between the halves of some."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from scenescape.episodes.talk import Talk
from scenescape.script.catalogue import SoundCatalogue

_MOVES = 3
"""How often a conversation is begun earlier, before its gap is given up."""


class Piece(NamedTuple):
    """One stretch of a conversation, at its place in the episode."""

    talk: Talk
    number: int
    """Which of the conversation's stretches it is."""
    start: int

    @property
    def shift(self) -> int:
        """What is added to a time in the short scene."""
        return self.start - self.talk.stretches[self.number][0]

    @property
    def end(self) -> int:
        return self.talk.stretches[self.number][1] + self.shift


def _laid_out(
    talks: Sequence[Talk], gap: int, fade: int, disturbs: Callable[[Talk, Talk], bool]
) -> list[Piece] | Talk:
    """The pieces in turn, or else a conversation for whose gap too little other talk was left.

    A second half comes as soon as it is due. Otherwise the next conversation comes that disturbs
    none that are waiting for theirs.
    """
    pieces: list[Piece] = []
    todo, due, now = list(talks), dict[Talk, int](), 0

    def may_begin(talk: Talk) -> bool:
        return not any(disturbs(talk, own) or (talk.is_far and disturbs(own, talk)) for own in due)

    while todo or due:
        first_due = min(due, key=due.__getitem__, default=None)
        if first_due and due[first_due] <= now:
            talk, numbers = first_due, [1]
            del due[talk]
        elif begun := next(filter(may_begin, todo), None):
            talk, numbers = begun, [0] if begun.is_far else [*range(len(begun.stretches))]
            todo.remove(talk)
        else:
            return max(due, key=due.__getitem__)
        for number in numbers:
            pieces.append(Piece(talk, number, now))
            now = pieces[-1].end - fade
        if numbers[-1] + 1 < len(talk.stretches):
            due[talk] = now + gap
    return pieces


def in_order(
    talks: Sequence[Talk], lead: str, gap: int, fade: int, catalogue: SoundCatalogue
) -> list[Piece]:
    """Lay conversations end to end, as near to the given order as their gaps allow.

    Each piece overlaps the last by `fade`, and `gap` samples or more of other pieces lie between
    the halves of a conversation. One that cannot be given that has its halves together. That with
    the id `lead` is the last to lose its gap.
    """
    disturbs = cache(lambda other, waiting: waiting.is_disturbed_by(other, catalogue))
    order, moves = list(talks), Counter[Talk]()
    while isinstance(found := _laid_out(order, gap, fade, disturbs), Talk):
        moves[found] += 1
        if moves[found] > _MOVES:
            rivals = (x for x in order if x.is_far and x is not found and found.id == lead)
            given_up = next(rivals, found)
            order[order.index(given_up)] = replace(given_up, may_wait=False)
        if found in order:
            at = order.index(found)
            order.insert(at // 2 if moves[found] < _MOVES else 0, order.pop(at))
    return found
