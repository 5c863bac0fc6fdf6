"""The gate that a scenario must pass, whoever wrote it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain

from scenescape.asking.request import ModelOptions, NoAnswer
from scenescape.authoring.calls import Calls
from scenescape.authoring.copies import Wording, built_in_scenarios, find_original, wording_of
from scenescape.authoring.judging import JudgeQuestion, judge_questions
from scenescape.build.preflight import plan_of
from scenescape.common.errors import ScenescapeError
from scenescape.common.notices import collected_notices
from scenescape.format.annotation import Annotation
from scenescape.questions.audible import margin_db
from scenescape.questions.quartets import evidence_of, is_audible
from scenescape.recipe.recipes import YamlRecipe
from scenescape.render.resources import Resources

_DRAWS = 4
"""Half of these must be audible. A scenario that seldom is would lose its items in `generate`."""


@dataclass(frozen=True)
class Rejection:
    stage: str
    """`unreadable`, `invalid`, `copy`, `inaudible`, `judged` or `no verdict`."""
    reasons: tuple[str, ...]


class Rejected(Exception):
    def __init__(self, stage: str, reason: str) -> None:
        self.rejection = Rejection(stage, (reason,))


@contextmanager
def rejecting_as(stage: str) -> Iterator[None]:
    try:
        yield
    except ScenescapeError as error:
        raise Rejected(stage, str(error)) from None


def _unheard(draws: Sequence[Sequence[Annotation]]) -> str:
    sources = {
        getattr(source, "label", None) or f"the line {getattr(source, 'text', '')!r}"
        for version in chain.from_iterable(draws)
        for source in evidence_of(version)
        if (margin_db([source], must_be_clear=True) or 0) < 0
    }
    if not sources:
        return "most draws break its limit on length: shorten it"
    return (
        f"{' and '.join(sorted(sources))} could not be heard clearly in most draws. Raise its "
        "level_db, bring it nearer, or move it out from under the other sounds"
    )


@dataclass
class Gate:
    resources: Resources
    judge: ModelOptions
    calls: Calls
    wordings: dict[str, Wording] = field(default_factory=dict)
    """Of the scenarios that may not be copied: those that have passed, or await the judges."""

    def __post_init__(self) -> None:
        """A library or a voice that cannot be had is no scenario's fault, so it must fail now."""
        _ = self.resources.library
        for voice in self.resources.engine.voices():
            self.resources.voice(voice)

    def protect_built_ins(self) -> None:
        self.wordings |= {name: wording_of(own) for name, own in built_in_scenarios().items()}

    def admit(self, recipe: YamlRecipe, name: str) -> Sequence[JudgeQuestion]:
        """The checks that need no model. It raises `Rejected`, or gives what the judges get."""
        scenario = recipe.scenarios[name]
        if not (scenario.vary and scenario.questions):
            raise Rejected("invalid", "it is no quartet: it needs vary and questions")
        if original := find_original(wording := wording_of(scenario), self.wordings):
            raise Rejected("copy", f"it shares too much of its wording with {original}")
        with rejecting_as("invalid"), collected_notices():  # `generate` will give the notices.
            alone = replace(recipe, scenarios={name: scenario})
            plan = plan_of([alone], self.resources)
            scene, draws = plan.scene(0), list(plan.first_draws(0, _DRAWS))
        if 2 * sum(map(is_audible, draws)) < _DRAWS:
            raise Rejected("inaudible", _unheard(draws))
        self.wordings[name] = wording
        return judge_questions(scene)

    def judge_all(self, admitted: dict[str, Sequence[JudgeQuestion]]) -> dict[str, Rejection]:
        """Of the scenarios that were admitted, those that the judges reject."""
        asked = {
            f"judge {name} {number}": question
            for name, questions in admitted.items()
            for number, question in enumerate(questions, 1)
        }
        replies, rejections = iter(self._verdicts(asked)), {}
        for name, questions in admitted.items():
            answered = [(question, next(replies)) for question in questions]
            objections = [question.objection(reply) for question, reply in answered]
            if any(objections):
                is_read = all(question.can_read(reply) for question, reply in answered)
                stage = "judged" if is_read else "no verdict"
                rejections[name] = Rejection(stage, tuple(filter(None, objections)))
                del self.wordings[name]
        return rejections

    def _verdicts(self, asked: dict[str, JudgeQuestion]) -> list[str | NoAnswer]:
        """A reply that cannot be read is no fault of the scenario, so it is asked for once more."""
        requests = [question.request(name) for name, question in asked.items()]
        replies = dict(zip(asked, self.calls.ask(self.judge, requests)))
        again = [
            replace(request, prompt=f"{request.prompt}\nWrite nothing but the JSON object.")
            for request in requests
            if not asked[request.id].can_read(replies[request.id])
        ]
        replies |= zip((request.id for request in again), self.calls.ask(self.judge, again))
        return list(replies.values())
