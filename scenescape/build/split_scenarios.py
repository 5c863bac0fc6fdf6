"""Giving scenarios to splits that share no voices or recordings."""

from collections.abc import Mapping
from dataclasses import dataclass

from scenescape.common.errors import ScenescapeError, listing
from scenescape.common.streams import seed_of
from scenescape.options import SplitOptions
from scenescape.questions.fact_families import FAMILIES, family_named
from scenescape.script.script import Script


@dataclass(frozen=True)
class Candidate:
    """A scenario that needs a split: the tasks that it asks, and which splits cannot supply it."""

    tasks: frozenset[str]
    obstacles: Mapping[str, str]
    """By split, why it cannot be there."""


def tasks_of(script: Script) -> set[str]:
    tasks: set[str] = {family_named(f.family).task for f in script.facts if f.family in FAMILIES}
    if script.quartet:
        return tasks | {question.task for question in script.quartet.questions}
    return tasks | {"counterfactual"} if tasks and script.twins else tasks


def _refuse(split: str, what: str, reasons: list[str]) -> ScenescapeError:
    return ScenescapeError(
        f"splits.disjoint leaves the {split} split with no {what}. Add voices with tts.voices or "
        f"tts=kokoro, or recordings with library=. What stands in the way:{listing(reasons, 8)}"
    )


def assign(candidates: Mapping[str, Candidate], splits: SplitOptions) -> dict[str, str]:
    """Give each scenario a split that has the sounds and voices it needs; return them by scenario.

    Each split first gets a scenario of every task. Then, the smallest first, each is filled up to
    its share of all the scenarios.
    """
    order = sorted(candidates, key=lambda name: seed_of("split", splits.seed, name))
    assigned: dict[str, str] = {}

    def free_for(split: str) -> list[str]:
        """The unassigned scenarios that a split can have.

        Those that the fewest splits could have come first.
        """
        free = [n for n in order if n not in assigned and split not in candidates[n].obstacles]
        return sorted(free, key=lambda name: -len(candidates[name].obstacles))

    def has(name: str, task: str | None) -> bool:
        return task is None or task in candidates[name].tasks

    tasks = sorted({task for candidate in candidates.values() for task in candidate.tasks})
    for split in sorted(splits.shares, key=lambda split: len(free_for(split))):
        for task in (*tasks, None):
            if any(home == split and has(name, task) for name, home in assigned.items()):
                continue
            if not (fitting := [name for name in free_for(split) if has(name, task)]):
                reasons = [
                    f"{name}: {candidates[name].obstacles.get(split, 'another split needs it')}"
                    for name in order
                    if has(name, task)
                ]
                raise _refuse(split, f"{task} question" if task else "scenario", reasons)
            assigned[fitting[0]] = split
    for split in reversed(splits.by_size):
        wanted = round(splits.shares[split] * len(order)) - list(assigned.values()).count(split)
        assigned |= dict.fromkeys(free_for(split)[: max(wanted, 0)], split)
    for split in splits.by_size:
        assigned |= dict.fromkeys(free_for(split), split)
    return assigned
