"""Build a dataset of scenes, annotations and questions.

python -m scenescape.generate recipe=cafe n=10
"""

from typing import TYPE_CHECKING

from scenescape import cli
from scenescape.options import Options

if TYPE_CHECKING:
    from scenescape.dataset.build import Report


def _summarise(report: "Report") -> None:
    say, counts = cli.console.print, report.counts
    for scenario, reason in report.ruled_out.items():
        say(f"Ruled out by licences: {scenario}: {reason}")
    if counts is None:
        say(f"Wrote {report.written} scenes to {report.folder}.")
        if not report.failures:
            say("Other scenes are still to come. The run that writes the last adds the items.")
        return
    reused = f" ({report.reused} scenes were there already)" if report.reused else ""
    tasks = ", ".join(f"{n} {task}" for task, n in counts["items_by_task"].items())
    say(f"Wrote {counts['scenes']} scenes and {counts['twins']} twins to {report.folder}{reused}")
    say(f"  audio/, annotations/  {counts['audio_s'] / 60:.1f} minutes")
    say(f"  items.jsonl           {counts['items']} items in all, {counts['pairs']} pairs: {tasks}")
    say(f"                        {counts['items_dropped_inaudible']} more dropped as inaudible")
    if counts["facts_unsettled"]:
        say(f"                        {counts['facts_unsettled']} facts gave no clear question")
    say("  README.md             the dataset's card; its credits are in ATTRIBUTION.csv")


def _generate(options: Options) -> None:
    from scenescape.dataset.build import build

    with cli.progress_bar("Scenes") as progress:
        report = build(options, progress)
    _summarise(report)
    report.raise_failures()


if __name__ == "__main__":
    cli.run(Options, _generate, __doc__)
