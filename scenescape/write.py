"""Have a language model write a recipe of quartets, each of which must pass a gate.

python -m scenescape.write topic="a hospital ward" model=openai model.name=NAME out=ward.yaml
python -m scenescape.write check=mine.yaml model=openai model.name=NAME

Here, model and judge take only a language model: openai, hf, or a function's import path.
"""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from scenescape import cli
from scenescape.authoring.write_options import WriteOptions, model_name
from scenescape.common.errors import ScenescapeError
from scenescape.common.files import write_new, write_whole
from scenescape.common.own_files import recording, refuse_to_replace

if TYPE_CHECKING:
    from scenescape.authoring.gate import Gate
    from scenescape.authoring.report import ScenarioOutcome

_REPORT, _REPLIES = "report.md", "replies.jsonl"
_GO_ON = "The same command goes on from the saved replies."


def _open_gate(options: WriteOptions, folder: Path) -> "Gate":
    from scenescape.authoring.calls import Calls
    from scenescape.authoring.gate import Gate
    from scenescape.render.resources import Resources

    refuse_to_replace(folder, [_REPORT])
    calls = Calls(folder / _REPLIES, options.max_calls)
    gate = Gate(Resources.of(options.rendering), options.chosen_judge, calls)
    if options.ask_again:
        calls.set_saved_replies_aside()
    return gate


def _report(
    gate: "Gate",
    subject: str,
    outcomes: Sequence["ScenarioOutcome"],
    wanted_sounds: Collection[str] = (),
) -> None:
    from scenescape.authoring.report import HEADER, report_text

    path = gate.calls.path.with_name(_REPORT)
    with recording(path.parent, [_REPORT]):
        write_whole(path, report_text(subject, model_name(gate.judge), outcomes, wanted_sounds))
    cli.show_table(HEADER, [outcome.row for outcome in outcomes])
    for outcome in (x for x in outcomes if x.rejections and not x.has_passed):
        reason = "".join(filter(str.isprintable, outcome.rejections[-1].reasons[0]))
        cli.console.print(f"{outcome.name}: {reason}")
    cli.console.print(f"Calls made: {gate.calls.made}. The report is in {path}")
    if gate.calls.reused:
        cli.console.print(
            f"{gate.calls.reused} saved replies were reused: ask_again=true asks anew."
        )


def _write(options: WriteOptions) -> None:
    from scenescape.authoring.calls import Unfinished
    from scenescape.authoring.prompts import Prompts
    from scenescape.authoring.writing import Writing, recipe_text

    out, topic = Path(options.out or "").expanduser(), (options.topic or "").strip()
    if out.exists() or out.is_symlink():
        raise ScenescapeError(f"{out} exists already: move it, or choose another out")
    gate = _open_gate(options, out.with_suffix(".writing"))
    prompts = Prompts(topic, gate.resources.library, options.seed)
    writing = Writing(prompts, options.model, gate, options.n, options.tries)
    try:
        writing.run(cli.console.print)
    except Unfinished as error:
        _report(gate, topic, writing.outcomes(), writing.wanted_sounds)
        raise ScenescapeError(f"{error}\n{_GO_ON}") from None
    _report(gate, topic, writing.outcomes(), writing.wanted_sounds)
    if not writing.accepted:
        raise ScenescapeError("no scenario passed the gate, so no recipe was written")
    write_new(out, recipe_text(topic, model_name(options.model), writing.accepted))
    cli.console.print(f"Wrote {len(writing.accepted)} of {options.n} scenarios to {out}")


def _check(options: WriteOptions) -> None:
    from scenescape.authoring.calls import Unfinished
    from scenescape.authoring.reviewing import review
    from scenescape.recipe.recipes import YamlRecipe, is_built_in, open_recipes

    recipe, *others = open_recipes(options.check)
    if others or not isinstance(recipe, YamlRecipe):
        raise ScenescapeError("check takes one recipe, in YAML")
    gate = _open_gate(options, Path(options.out or f"out/checks/{recipe.name}").expanduser())
    if not is_built_in(options.check):
        gate.protect_built_ins()
    try:
        outcomes = review(recipe, gate)
    except Unfinished as error:
        raise ScenescapeError(f"{error}\n{_GO_ON}") from None
    _report(gate, recipe.name, outcomes)
    if rejected := sum(not outcome.has_passed for outcome in outcomes):
        raise ScenescapeError(f"{rejected} of {len(outcomes)} scenarios did not pass")


if __name__ == "__main__":
    cli.run(WriteOptions, lambda options: (_check if options.check else _write)(options), __doc__)
