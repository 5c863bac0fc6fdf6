"""Having a model write scenarios, and mend those that the gate sends back."""

import re
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path

from scenescape.asking.request import ModelOptions, NoAnswer, Request
from scenescape.authoring.calls import MAX_REPLY_CHARACTERS, json_object
from scenescape.authoring.draft import Draft
from scenescape.authoring.gate import Gate, Rejected, Rejection, rejecting_as
from scenescape.authoring.judging import JudgeQuestion
from scenescape.authoring.prompts import Prompts, repair_prompt
from scenescape.authoring.report import ScenarioOutcome
from scenescape.authoring.yaml_text import as_yaml
from scenescape.marking.reply_text import after_thinking
from scenescape.recipe.recipes import YamlRecipe
from scenescape.script.catalogue import label_key

AT_ONCE = 4
"""New scenarios that are asked for together. Each knows of those that came before its batch."""
_SETTING = {"bed_snr_db": 17, "timing": {"max_duration_s": 30}}


def recipe_text(topic: str, model: str, drafts: Iterable[Draft]) -> str:
    opening = as_yaml({"description": topic, "written_by": model, **_SETTING})
    scenarios = (as_yaml({"scenarios": {draft.name: draft.scenario}}) for draft in drafts)
    return (
        "# Model-written. Keep written_by, which the card of a dataset repeats.\n"
        f"{opening}\nscenarios:\n" + "\n".join(text.partition("\n")[2] for text in scenarios)
    )


def _summary(draft: Draft) -> str:
    sounds = ", ".join(sorted(replace(draft, scenario=draft.scenario | {"life": []}).labels))
    return f"{draft.name}, with {sounds}: {draft.scenario['questions'][0]['ask'][0]}"


@dataclass
class _ScenarioAttempts:
    """One of the scenarios that were asked for, through all its tries."""

    number: int
    prompt: str = ""
    reply: str = ""
    draft: Draft | None = None
    questions: Sequence[JudgeQuestion] = ()
    """Set while it awaits the judges."""
    rejections: list[Rejection] = field(default_factory=list)
    has_passed: bool = False

    @property
    def name(self) -> str:
        return self.draft.name if self.draft else f"scenario {self.number + 1}"

    @property
    def is_passed_or_pending(self) -> bool:
        return self.has_passed or bool(self.questions)


@dataclass
class Writing:
    prompts: Prompts
    writer: ModelOptions
    gate: Gate
    n: int
    tries: int
    wanted_sounds: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self._scenarios = [_ScenarioAttempts(number) for number in range(self.n)]
        self.gate.protect_built_ins()

    @property
    def accepted(self) -> list[Draft]:
        return [
            attempts.draft for attempts in self._scenarios if attempts.has_passed and attempts.draft
        ]

    def outcomes(self) -> list[ScenarioOutcome]:
        return [
            ScenarioOutcome(
                attempts.name,
                attempts.has_passed,
                attempts.rejections,
                not self._is_settled(attempts),
                attempts.reply,
            )
            for attempts in self._scenarios
        ]

    def _is_settled(self, attempts: _ScenarioAttempts) -> bool:
        return attempts.has_passed or len(attempts.rejections) == self.tries

    def _request(self, attempts: _ScenarioAttempts) -> Request:
        if not attempts.prompt:
            standing = (other for other in self._scenarios if other.is_passed_or_pending)
            summaries = [_summary(other.draft) for other in standing if other.draft]
            attempts.prompt = self.prompts.first(attempts.number, summaries)
        prompt = attempts.prompt
        if attempts.rejections:
            prompt = repair_prompt(
                prompt, attempts.reply, "\n".join(attempts.rejections[-1].reasons)
            )
        name = f"write {attempts.number + 1} try {len(attempts.rejections) + 1}"
        return Request(name, prompt, schema=self.prompts.schema)

    def _with_free_name(self, draft: Draft) -> Draft:
        names = chain([draft.name], (f"{draft.name[:70]}_{number}" for number in count(2)))
        return replace(draft, name=next(name for name in names if name not in self.gate.wordings))

    def _note_wanted_sounds(self, draft: Draft) -> None:
        wanted = {label_key(sound) for sound in (*draft.wanted_sounds, *draft.labels)}
        self.wanted_sounds |= wanted - self.prompts.library.labels

    def _admit(self, draft: Draft) -> Sequence[JudgeQuestion]:
        """It goes through a file, so that what is checked is what will be written."""
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "draft.yaml")
            path.write_text(recipe_text("", "", [draft]), encoding="utf-8")
            try:
                with rejecting_as("invalid"):
                    recipe = YamlRecipe.load(path)
                return self.gate.admit(recipe, draft.name)
            except Rejected as error:
                place = rf"{re.escape(str(path))}(, line \d+)?(, scenario [\w-]+)?: "
                reason = re.sub(place, "", error.rejection.reasons[0])
                raise Rejected(error.rejection.stage, reason) from None

    def _take(self, attempts: _ScenarioAttempts, reply: str | NoAnswer) -> None:
        text = reply.text if isinstance(reply, NoAnswer) else reply
        printable = after_thinking(text).encode(errors="replace").decode()
        attempts.reply, attempts.draft = printable[:MAX_REPLY_CHARACTERS], None
        try:
            with rejecting_as("unreadable"):
                data = json_object(reply)
            with rejecting_as("invalid"):
                attempts.draft = self._with_free_name(Draft.parse(data))
            self._note_wanted_sounds(attempts.draft)
            attempts.questions = self._admit(attempts.draft)
        except Rejected as error:
            attempts.rejections.append(error.rejection)

    def _due(self) -> list[_ScenarioAttempts]:
        """All that were sent back, and the next few new ones."""
        waiting = [
            attempts
            for attempts in self._scenarios
            if not (self._is_settled(attempts) or attempts.questions)
        ]
        sent_back = [attempts for attempts in waiting if attempts.prompt]
        new = [attempts for attempts in waiting if not attempts.prompt]
        return sent_back + new[:AT_ONCE]

    def _judge(self) -> None:
        admitted = [attempts for attempts in self._scenarios if attempts.questions]
        rejections = self.gate.judge_all(
            {attempts.name: attempts.questions for attempts in admitted}
        )
        for attempts in admitted:
            attempts.questions, attempts.has_passed = (), attempts.name not in rejections
            if not attempts.has_passed:
                attempts.rejections.append(rejections[attempts.name])

    def run(self, say: Callable[[str], None]) -> None:
        """It does the same again from the same replies, which is how a second run goes on."""
        while not all(map(self._is_settled, self._scenarios)):
            while due := self._due():
                say(f"Writing {', '.join(attempts.name for attempts in due)}")
                replies = self.gate.calls.ask(
                    self.writer, [self._request(attempts) for attempts in due]
                )
                for attempts, reply in zip(due, replies):
                    self._take(attempts, reply)
            if admitted := sum(bool(attempts.questions) for attempts in self._scenarios):
                say(f"Judging {admitted} scenario(s)")
                self._judge()
