"""Having a model write scenarios, and mend those that the gate sends back."""

import re
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path

from scenescape.authoring.calls import MAX_REPLY_CHARACTERS, json_object
from scenescape.authoring.draft import Draft, as_yaml
from scenescape.authoring.gate import Gate, Rejected, Rejection, rejecting_as
from scenescape.authoring.judging import Viewing
from scenescape.authoring.prompts import Prompts, repair_prompt
from scenescape.authoring.report import Outcome
from scenescape.recipe.recipes import YamlRecipe
from scenescape.scoring.replies import after_thinking
from scenescape.scoring.request import ModelOptions, NoAnswer, Request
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
class _Commission:
    """One of the scenarios that were asked for, through all its tries."""

    number: int
    prompt: str = ""
    reply: str = ""
    draft: Draft | None = None
    viewings: Sequence[Viewing] = ()
    """Set while it awaits the judges."""
    rejections: list[Rejection] = field(default_factory=list)
    has_passed: bool = False

    @property
    def name(self) -> str:
        return self.draft.name if self.draft else f"scenario {self.number + 1}"

    @property
    def is_standing(self) -> bool:
        return self.has_passed or bool(self.viewings)


@dataclass
class Writing:
    prompts: Prompts
    writer: ModelOptions
    gate: Gate
    n: int
    tries: int
    wanted_sounds: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self._commissions = [_Commission(number) for number in range(self.n)]
        self.gate.protect_built_ins()

    @property
    def accepted(self) -> list[Draft]:
        return [own.draft for own in self._commissions if own.has_passed and own.draft]

    def outcomes(self) -> list[Outcome]:
        return [
            Outcome(own.name, own.has_passed, own.rejections, not self._is_settled(own), own.reply)
            for own in self._commissions
        ]

    def _is_settled(self, own: _Commission) -> bool:
        return own.has_passed or len(own.rejections) == self.tries

    def _request(self, own: _Commission) -> Request:
        if not own.prompt:
            earlier = [x.draft for x in self._commissions if x.is_standing and x.draft]
            own.prompt = self.prompts.first(own.number, [_summary(draft) for draft in earlier])
        prompt = own.prompt
        if own.rejections:
            prompt = repair_prompt(prompt, own.reply, "\n".join(own.rejections[-1].reasons))
        name = f"write {own.number + 1} try {len(own.rejections) + 1}"
        return Request(name, prompt, schema=self.prompts.schema)

    def _with_free_name(self, draft: Draft) -> Draft:
        names = chain([draft.name], (f"{draft.name[:70]}_{number}" for number in count(2)))
        return replace(draft, name=next(x for x in names if x not in self.gate.wordings))

    def _note_wanted_sounds(self, draft: Draft) -> None:
        wanted = {label_key(sound) for sound in (*draft.wanted_sounds, *draft.labels)}
        self.wanted_sounds |= wanted - self.prompts.library.labels

    def _admit(self, draft: Draft) -> Sequence[Viewing]:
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

    def _take(self, own: _Commission, reply: str | NoAnswer) -> None:
        text = reply.text if isinstance(reply, NoAnswer) else reply
        printable = after_thinking(text).encode(errors="replace").decode()
        own.reply, own.draft = printable[:MAX_REPLY_CHARACTERS], None
        try:
            with rejecting_as("unreadable"):
                data = json_object(reply)
            with rejecting_as("invalid"):
                own.draft = self._with_free_name(Draft.parse(data))
            self._note_wanted_sounds(own.draft)
            own.viewings = self._admit(own.draft)
        except Rejected as error:
            own.rejections.append(error.rejection)

    def _due(self) -> list[_Commission]:
        """All that were sent back, and the next few new ones."""
        waiting = [x for x in self._commissions if not (self._is_settled(x) or x.viewings)]
        return [x for x in waiting if x.prompt] + [x for x in waiting if not x.prompt][:AT_ONCE]

    def _judge(self) -> None:
        admitted = [own for own in self._commissions if own.viewings]
        rejections = self.gate.judge_all({own.name: own.viewings for own in admitted})
        for own in admitted:
            own.viewings, own.has_passed = (), own.name not in rejections
            if not own.has_passed:
                own.rejections.append(rejections[own.name])

    def run(self, say: Callable[[str], None]) -> None:
        """It does the same again from the same replies, which is how a second run goes on."""
        while not all(map(self._is_settled, self._commissions)):
            while due := self._due():
                say(f"Writing {', '.join(own.name for own in due)}")
                replies = self.gate.calls.ask(self.writer, [self._request(own) for own in due])
                for own, reply in zip(due, replies):
                    self._take(own, reply)
            if admitted := sum(bool(own.viewings) for own in self._commissions):
                say(f"Judging {admitted} scenario(s)")
                self._judge()
