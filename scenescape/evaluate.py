"""Score a model, or a file of its replies, on a dataset, a benchmark or a sweep.

python -m scenescape.evaluate dataset=out/cafe model=random
python -m scenescape.evaluate benchmark=v1-mini model=random
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from scenescape import cli
from scenescape.common.errors import ScenescapeError, listing
from scenescape.conditions.options import is_a_condition
from scenescape.scoring.evaluate_options import EvaluateOptions, with_folder_for_job

_REASONS = {
    "missed_sound": "missed the sound",
    "missed_words": "missed the words",
    "missed_voice": "missed the voice",
    "missed_both": "missed both",
    "heard_both": "heard both, but failed",
}


def _cells(row: dict[str, Any], key: str) -> list[object]:
    interval = "" if row["low"] is None else f"{100 * row['low']:.1f} to {100 * row['high']:.1f}"
    unread = [cli.percent(row[name]) for name in ("unparsed", "missing") if name in row]
    return [row["n"], cli.percent(row[key]), interval, *unread]


def _table(title: str, rows: dict[str, Any], key: str) -> None:
    if rows:
        header = [title, "n", f"{key} %", "95% interval"]
        if key != "difference":
            header += ["unparsed %", "missing %"]
        cli.show_table(header, [[name, *_cells(row, key)] for name, row in rows.items()])


def _show_diagnosis(diagnosis: dict[str, float]) -> None:
    rows = [[reason, cli.percent(diagnosis[key])] for key, reason in _REASONS.items()]
    cli.show_table([f"of {diagnosis['errors']:g} errors on quartets", "%"], rows)


def _show_sweep(report: dict[str, Any]) -> None:
    corpora = report["corpora"]
    rows = [
        [
            name,
            cli.percent(own["quartet_accuracy"]),
            *_cells(own, "accuracy"),
            cli.percent(own["masked"]),
        ]
        for name, own in corpora.items()
    ]
    header = [
        "quartets %",
        "n",
        "accuracy %",
        "95% interval",
        "unparsed %",
        "missing %",
        "masked %",
    ]
    cli.show_table(["corpus", *header], rows)
    changes = {}
    for row in report["differences"]:
        changed = (
            "scenes" in row and f" ({row['scenes_changed']} of {row['scenes']} scenes changed)"
        )
        changes[f"{row['option']}={row['value']} against {row['against']}{changed or ''}"] = row
    _table("paired by item", changes, "difference")
    for row in report["thresholds"]:
        text = row["why_none"]
        if found := row["threshold"]:
            text = "The threshold is {option}={value:.3g} ({low:.3g} to {high:.3g})".format(**found)
        cli.console.print(f"{text}{''.join(f', with {own}' for own in row['held'])}.")


def _show_study(report: dict[str, Any]) -> None:
    _table("listener", report["by_listener"], "accuracy")
    alpha = report["agreement"]
    agreement = (
        "needs items that several answered, and two letters in use"
        if alpha is None
        else f"is {alpha:.2f}"
    )
    cli.console.print(f"{report['listeners']} listener(s). Krippendorff's alpha {agreement}.")
    if hardest := report["mostly_wrong"]:
        columns = ["id", "key", "chosen", "flags"]
        title = f"Most listeners got {len(hardest)} item(s) wrong. scores.json lists them all."
        cli.show_table(columns, [[row[key] for key in columns] for row in hardest[:20]], title)


def _show_scores(report: dict[str, Any]) -> None:
    from scenescape.scoring.score_rows import listening_rows, main_rows

    _table("four choices", main_rows(report), "accuracy")
    _table("plain listening", listening_rows(report), "accuracy")
    _table("open", report["open"], "score")
    for part, share in report.get("description", {}).items():
        cli.console.print(f"Descriptions, {part.replace('_', ' ')}: {share:.1%}")
    if report.get("diagnosis", {}).get("errors"):
        _show_diagnosis(report["diagnosis"])
    if "right_in_every_rotation" in report:
        cli.console.print(f"Right in every rotation: {report['right_in_every_rotation']:.1%}")
    if report["masked"]:
        cli.console.print(f"The evidence of {report['masked']:.1%} of the items is masked.")
    if "listeners" in report:
        _show_study(report)


def _show_benchmark(report: dict[str, Any]) -> None:
    from scenescape.scoring.headline import cautions, headline_rows

    lines = []
    for name, row in headline_rows(report).items():
        items = report["suites"].get(name.removesuffix(" *"))
        keys = ("accuracy", "strict_accuracy", "unparsed", "missing")
        of_items = [cli.percent(items[key]) if items else "" for key in keys]
        lines.append([name, *_cells(row, "accuracy"), *of_items])
    header = ["quartets", "all four right %", "95% interval", "items right %", "read strictly %"]
    cli.show_table(["suite", *header, "unparsed %", "missing %"], lines)
    for name, own in cautions(report).items():
        cli.console.print(f"* {name}: {'; '.join(own)}.")


def _show(report: dict[str, Any]) -> None:
    if "suites" in report:
        return _show_benchmark(report)
    (_show_sweep if "corpora" in report else _show_scores)(report)


def _evaluate(options: EvaluateOptions, show: Callable[[dict[str, Any]], None] = _show) -> None:
    """`show` prints the report in place of the usual tables."""
    from scenescape.scoring.evaluation import Evaluation

    if options.benchmark:
        from scenescape.build.benchmark import build_if_missing

        build_if_missing(options.benchmark, options.seed, cli.progress_bar)
    with cli.progress_bar("Replies") as progress:
        evaluation = Evaluation(options, progress)
        report = evaluation.run()
    show(report)
    table = "each suite's results.csv" if "suites" in report else "results.csv"
    cli.console.print(f"Wrote scores.json, {table} and scores.png to {evaluation.folder}")
    if report.get("n") and report["low"] is None:
        cli.console.print("One scene gives no interval.")
    for note in list(dict.fromkeys(evaluation.notes))[:6]:
        cli.console.print(note)
    if evaluation.reused:
        cli.console.print(
            f"{evaluation.reused} saved replies were reused: overwrite=true asks again."
        )
    if evaluation.failures:
        raise ScenescapeError(
            "some replies are missing, and count as wrong. The same command asks for them again:"
            + listing(evaluation.failures, 20)
        )


def _evaluate_job(options: EvaluateOptions, job: cli.SweepJob) -> None:
    """Jobs that differ only in their conditions share a folder, and are reported together."""
    from scenescape.scoring.condition_sweeps import refuse_to_replace_a_run, report_on

    swept = job.swept_values
    conditions = {
        key: own for key, own in swept.items() if is_a_condition(key) and "out" not in swept
    }
    others = {key: own for key, own in swept.items() if key not in conditions}
    root = with_folder_for_job(options.out, options.default_folder(conditions), others)
    if not conditions:
        return _evaluate(options.replace(out=root))
    out = Path(with_folder_for_job(root, Path(), conditions)).expanduser()
    refuse_to_replace_a_run(out.parent)

    def show(own: dict[str, Any]) -> None:
        if together := report_on(out.parent, out, options):
            _show_sweep(together)
            cli.console.print(f"The sweep so far is in {out.parent}")
        elif "corpora" in own:
            _show_sweep(own)

    _evaluate(options.replace(out=out), show)


if __name__ == "__main__":
    cli.run(EvaluateOptions, _evaluate, __doc__, _evaluate_job)
