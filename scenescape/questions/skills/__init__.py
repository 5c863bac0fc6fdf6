"""Listening skills: one module each, and one line in this table.

Where it can, a skill draws its answer first and then finds a question that has it. It asks only
if every answer could have been drawn, so that a question's being there tells nothing either.
"""

from collections.abc import Callable, Sequence

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.questions.question import Question
from scenescape.questions.skills import absent, count, during, longest, order, overlap, side, travel

Skill = Callable[[Annotation, Sequence[Annotation], Rng], Question | None]
"""It gets an original and its twins, and asks about the original."""
SKILLS: dict[str, Skill] = {
    "skill_order": order.ask,
    "skill_count": count.ask,
    "skill_longest": longest.ask,
    "skill_absent": absent.ask,
    "skill_during": during.ask,
    "skill_overlap": overlap.ask,
    "skill_side": side.ask,
    "skill_travel": travel.ask,
}
_REWORDED = ("skill_order", "skill_longest", "skill_absent", "skill_overlap")
REVISIONS = {name: 2 if name in _REWORDED else 1 for name in SKILLS}
