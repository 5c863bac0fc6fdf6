"""The report on what passed the gate, what did not and why, and which sounds were wanted."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from textwrap import indent

from scenescape.authoring.gate import Rejection
from scenescape.common.markup import markdown_table, plain_markdown

HEADER = ("Scenario", "Result", "Rejected as")


@dataclass(frozen=True)
class ScenarioOutcome:
    name: str
    has_passed: bool
    rejections: Sequence[Rejection]
    """One for each try that failed."""
    is_unfinished: bool = False
    last_reply: str = ""

    @property
    def row(self) -> list[str]:
        result = "passed" if self.has_passed else "unfinished" if self.is_unfinished else "rejected"
        return [self.name, result, ", ".join(rejection.stage for rejection in self.rejections)]


def _section(outcome: ScenarioOutcome) -> str:
    parts = [f"## {plain_markdown(outcome.name)}"]
    for number, rejection in enumerate(outcome.rejections, 1):
        parts.append(f"Try {number}, {rejection.stage}:")
        parts.append("\n".join(f"- {plain_markdown(reason)}" for reason in rejection.reasons))
    if outcome.last_reply and not outcome.has_passed:
        parts += ["The last reply:", indent(outcome.last_reply, "    ")]
    return "\n\n".join(parts)


def report_text(
    subject: str,
    judge: str,
    outcomes: Sequence[ScenarioOutcome],
    wanted_sounds: Collection[str] = (),
) -> str:
    passed = sum(outcome.has_passed for outcome in outcomes)
    parts = [
        f"# {plain_markdown(subject)}",
        f"{passed} of {len(outcomes)} scenarios passed. The verdicts are model-labelled, by "
        f"{plain_markdown(judge)}, from the timelines of one draw of each, and not from audio.",
        markdown_table(HEADER, [outcome.row for outcome in outcomes]),
    ]
    if wanted_sounds:
        parts.append("## Sounds that the writer wanted, and the library lacks")
        parts.append("\n".join(f"- {plain_markdown(sound)}" for sound in sorted(wanted_sounds)))
    parts += [_section(outcome) for outcome in outcomes if outcome.rejections]
    return "\n\n".join(parts) + "\n"
