"""Check that a dataset's questions need the audio. Exits non-zero on a leak.

python -m scenescape.audit dataset=out/cafe
"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import Field

from scenescape import cli
from scenescape.cli.suites import on_each_suite
from scenescape.common.errors import ScenescapeError, listing
from scenescape.common.files import write_whole
from scenescape.common.values import Frozen, Text

if TYPE_CHECKING:
    from scenescape.checks.leaks import Audit, Finding


class _Options(Frozen):
    dataset: Text = Field(description="the folder of a dataset or a benchmark")
    out: Text | None = Field(None, description="a folder for audit.json")


def _cell(found: "Finding") -> str:
    interval = (
        "proof" if found.proved == found.n else f"{100 * found.low:.0f}-{100 * found.high:.0f}"
    )
    mark = " LEAK" if found.is_leak else ""
    return f"{100 * found.accuracy:.1f} [{interval}] /{100 * found.ceiling:.0f}{mark}"


def _show(audit: "Audit", dropped: float) -> None:
    by_group: dict[str, list[Finding]] = {}
    for finding in audit.findings:
        by_group.setdefault(finding.group, []).append(finding)
    views = dict.fromkeys(finding.view for finding in audit.findings)
    cli.show_table(
        [
            "items",
            "proved",
            "tested",
            *(f"+ {view}" for view in views),
        ],
        [
            [
                f"{group} ?" if row[0].is_too_small else group,
                row[0].proved,
                row[0].n - row[0].proved,
                *map(_cell, row),
                *[""] * (len(views) - len(row)),
            ]
            for group, row in by_group.items()
        ],
        "Best blind solver on the question and choices: % right [95% interval] /ceiling",
    )
    say = cli.console.print

    def shares(values: list[float]) -> str:
        return " ".join(f"{value:.1%}" for value in values)

    say("Proved items are in whole quartets: no solver can do better than the figure shown.")
    say("The figure for subtitles is of the proved items alone.")
    say("Tested items are only tried by solvers. ? marks too few to rule out a leak of 10 points.")
    if audit.untested:
        say(f"The solvers saw the first items only, and {audit.untested} more are untested.")
    say(f"Items that need two or more layers: {audit.multi_layer_share:.1%}")
    say(f"Answer in position A to D: {shares(audit.positions)} (p = {audit.positions_p:.2f})")
    say(f"Answer shortest to longest: {shares(audit.lengths)} (p = {audit.lengths_p:.2f})")
    say(f"Scenes that repeat another's whole transcript: {audit.repeated_transcripts:.1%}")
    say(f"Lines that are distinct: {audit.distinct_lines:.1%}")
    say(f"Items dropped as inaudible: {dropped:.1%}")


def _show_guesses(audit: "Audit") -> None:
    rows = [[g.family, g.n, cli.percent(g.score), cli.percent(g.chance)] for g in audit.guesses]
    title = "Open items have no ceiling: read a model's score against these"
    cli.show_table(["family", "n", "best blind guess %", "chance %"], rows, title)


def _audit(options: _Options) -> None:
    from scenescape.checks.leaks import find_leaks
    from scenescape.dataset.reader import load_dataset
    from scenescape.marking.marks import TOLERANCE_S, mark

    dataset = load_dataset(options.dataset)
    audit = find_leaks(dataset._with_items(), lambda item, reply: mark(item, reply, TOLERANCE_S)[2])
    masked = dataset.info["counts"]["items_dropped_inaudible"]
    dropped = masked / (masked + dataset.info["counts"]["items"])
    if audit.guesses:
        _show_guesses(audit)
    if audit.findings:
        _show(audit, dropped)
    if options.out:
        report = asdict(audit) | {"dropped_inaudible": dropped}
        write_whole(Path(options.out).expanduser() / "audit.json", json.dumps(report, indent=1))
    if leaks := [found for found in audit.findings if found.is_leak]:
        causes = [
            f"{found.group}: with the question, the choices and {found.view}, "
            f"{'a' if found.solver == 'proof' else f'the {found.solver}'} solver gets "
            f"{found.accuracy:.0%}, over the ceiling of {found.ceiling:.0%}"
            for found in leaks
        ]
        raise ScenescapeError(f"the questions leak:{listing(causes)}")
    if not audit.findings:
        cli.console.print("There are no four-choice items to audit.")
    elif not audit.comparisons:
        cli.console.print(
            f"All {audit.findings[0].n} four-choice items are proved to need two layers."
        )
    elif audit.findings[0].is_too_small:
        cli.console.print("The dataset is too small to tell whether it leaks: try n=100 or more.")
    else:
        cli.console.print(f"No leak found in {audit.comparisons} comparisons.")


def _run(options: _Options) -> None:
    on_each_suite(_audit, options, options.out)


if __name__ == "__main__":
    cli.run(_Options, _run, __doc__)
