"""Score a model, or a file of its replies, on a dataset or a sweep.

python -m scenescape.evaluate dataset=out/cafe model=random
"""

from typing import Any

from scenescape import cli
from scenescape.common.errors import ScenescapeError, listing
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


def _evaluate(options: EvaluateOptions) -> None:
    from scenescape.scoring.evaluation import Evaluation, chart_rows

    with cli.progress_bar("Replies") as progress:
        evaluation = Evaluation(options, progress)
        report = evaluation.run()
    if "corpora" in report:
        _table("corpus", report["corpora"], "accuracy")
        changes = {
            f"{d['option']}={d['value']} against {d['against']} "
            f"({d['scenes_changed']} of {d['scenes']} scenes changed)": d
            for d in report["differences"]
        }
        _table("paired by item", changes, "difference")
    else:
        _table("four choices", chart_rows(report), "accuracy")
        _table("open", report["open"], "score")
        for part, share in report.get("description", {}).items():
            cli.console.print(f"Descriptions, {part.replace('_', ' ')}: {share:.1%}")
        if report.get("diagnosis", {}).get("errors"):
            _show_diagnosis(report["diagnosis"])
        if "right_in_every_rotation" in report:
            cli.console.print(f"Right in every rotation: {report['right_in_every_rotation']:.1%}")
    cli.console.print(f"Wrote scores.json, results.csv and scores.png to {evaluation.folder}")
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
    out = with_folder_for_job(options.out, options.folder, job.swept_values)
    _evaluate(options.replace(out=out))


if __name__ == "__main__":
    cli.run(EvaluateOptions, _evaluate, __doc__, _evaluate_job)
