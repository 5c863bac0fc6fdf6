"""Judges, each of whom reads one version's timeline and never sees the key."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from scenescape.asking.request import NoAnswer, Request
from scenescape.authoring.calls import json_object
from scenescape.common.errors import ScenescapeError, excerpt, explain
from scenescape.format.annotation import Annotation
from scenescape.format.item import LETTERS, Item
from scenescape.format.layers import FactorLayer
from scenescape.format.subtitles import subtitles
from scenescape.marking.choices import parse_choice
from scenescape.questions.as_text import timeline
from scenescape.questions.quartets import evidence_of
from scenescape.scene import Scene

_LAYER_NAMES = {
    "speech": "speech",
    "events": "sound events",
    "bed": "background",
    "voice": "voices",
    "broadcast": "announcement or programme",
}
_FIELDS = """\
Reply with one JSON object, with these keys:
"why": a sentence or two of reasons.
"answer": the letter of the best choice.
"settled": true if a careful listener would give that answer; false if another is defensible."""
FAULTS = Path(__file__).with_name("faults.md").read_text("utf-8")
"""What makes a scene hard to believe. The writer and the judges are both told."""
_NATURAL = f"""
"natural": true if the scene could be overheard in real life (people with a motive, talking as
people do, among sounds that fit). False if it is contrived, like a game or a test, or makes no
sense. Be as strict as a sceptical reviewer of a benchmark paper.

{FAULTS}"""


class _Answer(BaseModel):
    why: str = ""
    answer: str = Field(json_schema_extra={"enum": list(LETTERS)})
    settled: bool


class _Verdict(_Answer):
    natural: bool


@dataclass(frozen=True)
class JudgeQuestion:
    """A question on one version, as a judge gets it."""

    annotation: Annotation
    item: Item
    hidden: FactorLayer | None = None

    @property
    def _form(self) -> type[_Answer]:
        return _Answer if self.hidden else _Verdict

    @property
    def _choices(self) -> dict[str, str]:
        return dict(zip(LETTERS, self.item.choices or ()))

    @property
    def _name(self) -> str:
        assert self.annotation.quartet is not None
        cell, layers = self.annotation.quartet.cell, self.annotation.quartet.layers
        shown = " + ".join(value for factor, value in cell.items() if layers[factor] != self.hidden)
        return f"{shown} without its {_LAYER_NAMES[self.hidden]}" if self.hidden else shown

    @property
    def _hidden_ids(self) -> set[str]:
        """The sources of the hidden layer. Of speech, an announcement that varies is another."""
        if self.hidden is None:
            return set()
        announced = {source.id for source in evidence_of(self.annotation, "broadcast")}
        own = {source.id for source in self.annotation.sources if source.layer == self.hidden}
        return announced if self.hidden == "broadcast" else own - announced

    @property
    def _recording(self) -> str:
        """The recording as text, with a sentence on what is left out of it."""
        opening = "Here is a short recording, written out as"
        unsettled = "so what is left may or may not settle the question."
        if self.hidden == "voice":
            gap = f"Who says each line, and how, cannot be shown to you, {unsettled}"
            return f"{opening} subtitles. {gap}\n\n{subtitles(self.annotation)}"
        gap = ""
        if self.hidden:
            name = _LAYER_NAMES[self.hidden]
            gap = f" Its {name}, if it had any, cannot be shown to you, {unsettled}"
        return f"{opening} a timeline.{gap}\n\n{timeline(self.annotation, self._hidden_ids)}"

    @property
    def prompt(self) -> str:
        choices = "\n".join(f"{x}. {choice}" for x, choice in self._choices.items())
        return (
            f"{self._recording}\n\n{self.item.question}\n{choices}\n\n"
            f"{_FIELDS}{'' if self.hidden else _NATURAL}"
        )

    def request(self, name: str) -> Request:
        return Request(name, self.prompt, schema=self._form.model_json_schema())

    def _read(self, reply: str | NoAnswer) -> tuple[_Answer, str]:
        """The verdict, and the text of its choice."""
        try:
            verdict = self._form.model_validate(json_object(reply))
        except ValidationError as error:
            raise ScenescapeError(explain(error)) from None
        choices = list(self._choices.values())
        if (place := parse_choice(verdict.answer, choices)) is not None:
            return verdict, choices[place]
        if verdict.settled:
            raise ScenescapeError(f"{excerpt(verdict.answer)} is none of the choices")
        return verdict, "nothing"

    def can_read(self, reply: str | NoAnswer) -> bool:
        try:
            return bool(self._read(reply))
        except ScenescapeError:
            return False

    def objection(self, reply: str | NoAnswer) -> str | None:
        """Why the judge's reply counts against the scenario, if it does."""
        judge = f"The judge of the version {self._name}"
        try:
            verdict, chosen = self._read(reply)
        except ScenescapeError as error:
            return f"{judge} gave no verdict: {error}."
        fault = self._fault(verdict, chosen)
        return fault and f"{judge} {fault}. {verdict.why[:500]}".strip()

    def _fault(self, verdict: _Answer, chosen: str) -> str | None:
        if not isinstance(verdict, _Verdict):
            # No judge could be right on all four without the layer, so that would prove nothing.
            # One who is sure has been told too much by the rest, or is misled in some version.
            return f"was still sure of {chosen!r}" if verdict.settled else None
        if chosen != self.item.answer:
            return f"chose {chosen!r}, where the key is {self.item.answer!r}"
        if not verdict.settled:
            return "found another choice as good as the key"
        return None if verdict.natural else "found the scene unnatural"


def judge_questions(scene: Scene) -> Sequence[JudgeQuestion]:
    """For each question, the four versions, and the two that are left without each varied layer."""
    versions = {
        version.annotation.scene_id: version.annotation for version in (scene, *scene.twins)
    }
    items = [item for item in scene.items if item.quartet_id]
    whole = [JudgeQuestion(versions[item.scene_id], item) for item in items]
    partial = {}
    for question in whole:
        for layer in question.item.requires:
            others = tuple(value for own, value in question.item.varied.items() if own != layer)
            key = (question.item.quartet_id, layer, others)
            partial[key] = JudgeQuestion(question.annotation, question.item, layer)
    return [*whole, *partial.values()]
