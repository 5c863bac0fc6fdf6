"""Build a dataset of scenes, annotations and questions.

python -m scenescape.generate recipe=cafe n=10
python -m scenescape.generate -m recipe=cafe room.rt60=0.3,0.6,0.9
python -m scenescape.generate benchmark=v1-mini
"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from scenescape import cli
from scenescape.common.errors import ScenescapeError
from scenescape.common.markup import counted
from scenescape.named.definitions import name_of_copy
from scenescape.named.generate_options import GenerateOptions
from scenescape.options import RUN_OPTIONS, Options

if TYPE_CHECKING:
    from scenescape.build.run import Report


def _summarise(report: "Report") -> None:
    say, counts = cli.console.print, report.counts
    for scenario, reason in report.ruled_out.items():
        say(f"Ruled out: {scenario}: {reason}")
    for note in report.notes:
        say(f"Note: {note}")
    if counts is None:
        say(f"Wrote {counted(report.written, 'scene')} to {report.folder}.")
        if not report.failures:
            say("Other scenes are still to come. The run that writes the last adds the items.")
        return
    reused = f" ({report.reused} there already)" if report.reused else ""
    tasks = ", ".join(f"{n} {task}" for task, n in counts["items_by_task"].items())
    scenes, twins, items, pairs = (
        counted(counts[f"{x}s"], x) for x in ("scene", "twin", "item", "pair")
    )
    tasks = tasks or "questions come from a recipe's quartets or facts, and none could be asked"
    say(f"Wrote {scenes} and {twins} to {report.folder}{reused}")
    say(f"  audio/, annotations/  {counts['audio_s'] / 60:.1f} minutes")
    linked = counted(counts["quartets"], "quartet") if counts.get("quartets") else pairs
    say(f"  items.jsonl           {items} in all, {linked}: {tasks}")
    say(f"                        {counts['items_dropped_inaudible']} more dropped as inaudible")
    if masked := counts.get("items_masked"):
        say(f"                        {masked} are kept though masked: their evidence is inaudible")
    if counts["facts_unsettled"]:
        say(f"                        {counts['facts_unsettled']} facts gave no clear question")
    say("  README.md             the dataset's card; its credits are in ATTRIBUTION.csv")
    say(f"Listen and look: {(report.folder / 'index.html').as_uri()}")


def _generate(options: Options, corpora: dict[Path, Any] | None = None) -> None:
    from scenescape.build.run import build

    with cli.progress_bar("Scenes") as progress:
        report = build(options, progress, corpora)
    _summarise(report)
    report.raise_failures()


def _generate_corpus(options: Options, job: cli.SweepJob) -> None:
    from scenescape.build.run import folder_of
    from scenescape.dataset import sweeps

    if job.launcher in ("joblib", "submitit_local"):  # They fill this machine's cores with jobs.
        options = options.replace(workers=options.workers or 1)
    keys = [key for key in job.swept or job.overrides if key.partition(".")[0] not in RUN_OPTIONS]
    if job.swept and not keys:  # Such as shard=1/2,2/2: the jobs share one dataset.
        return _generate(options)
    root = folder_of(
        options if "recipe" not in job.swept or options.out else Options(out="out/sweep")
    )
    name = sweeps.corpus_name([f"{key}={job.overrides[key]}" for key in keys] or ["default"])
    keep_masked = options.items.keep_masked is not False
    sweeps.check_table(root)
    try:
        items = options.items.replace(keep_masked=keep_masked)
        corpora = {root / own: index for own, index in sweeps.indexes_in(root).items()}
        _generate(options.replace(out=root / name, items=items), corpora)
    except ScenescapeError as error:
        cli.console.print(f"The corpus {name} failed.")
        raise ScenescapeError(f"corpus {name}: {error}") from None
    finally:
        if table := sweeps.write_table(root, name, job.number):
            for change in sweeps.changes_in(root, only=name):
                cli.console.print(change.in_words)
            cli.console.print(f"The sweep's corpora are listed in {table}\n")


def _generate_benchmark(benchmark: str, options: Options) -> None:
    from scenescape.build.benchmark import build_benchmark
    from scenescape.named.record import verdict

    folder, record = build_benchmark(benchmark, options, cli.progress_bar)
    if record.digest is None:
        return cli.console.print("Other scenes are still to come. The last run finishes it.")
    cli.console.print(f"Wrote the suites {', '.join(record.suites)} to {folder}")
    cli.console.print(verdict(record, folder))
    cli.console.print(f"README.md is its datasheet. Listen and look: {folder.as_uri()}/index.html")


def _run(options: GenerateOptions) -> None:
    if options.benchmark:
        return _generate_benchmark(options.benchmark, options.plain)
    _generate(options.plain)


def _run_job(options: GenerateOptions, job: cli.SweepJob) -> None:
    """In a sweep, each benchmark or fresh copy has a folder of its own name in `out`."""
    if not options.benchmark:
        return _generate_corpus(options.plain, job)
    plain = options.plain
    if options.out and {"benchmark", "seed"} & {*job.swept}:
        plain = plain.replace(out=Path(options.out, name_of_copy(options.benchmark, options.seed)))
    _generate_benchmark(options.benchmark, plain)


if __name__ == "__main__":
    cli.run(GenerateOptions, _run, __doc__, _run_job)
