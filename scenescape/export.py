"""Hand a dataset to other tools.

python -m scenescape.export dataset=out/cafe format=hf
"""

from pathlib import Path

from scenescape import cli
from scenescape.asking.predictions import flagged_in
from scenescape.cli.suites import on_each_suite
from scenescape.common.errors import ScenescapeError
from scenescape.conditions.options import is_a_condition
from scenescape.dataset.reader import load_dataset
from scenescape.dataset.sweeps import corpus_name
from scenescape.exporters.export_options import ExportOptions
from scenescape.exporters.exporting import export
from scenescape.exporters.selection import Selection
from scenescape.named.record import stored_record


def _folder(options: ExportOptions) -> Path:
    """Each set of conditions has a default folder of its own."""
    name = "_".join([options.format, *options.as_names()])
    default = Path("out/exports", Path(options.dataset).expanduser().resolve().name, name)
    return Path(options.out).expanduser() if options.out else default


def _export(options: ExportOptions) -> None:
    whole = load_dataset(Path(options.dataset).expanduser().resolve())
    flagged = flagged_in((Path(place).expanduser() for place in options.flagged), whole)
    out = _folder(options)
    selection = Selection(
        whole.path,
        whole.info,
        destination=out.absolute(),
        split=options.split,
        without=flagged,
        chat=options,
        quiz=options,
        conditions=options.conditions,
    )
    files = export(selection, options.format, options.overwrite)
    tops = sorted({"".join(file.partition("/")[:2]) for file in files})
    shown = ", ".join(tops[:4]) + (f" and {len(tops) - 4} more" if len(tops) > 4 else "")
    cli.console.print(f"Wrote {shown or 'nothing'} to {out}")
    if options.flagged:
        others = len(selection.left_out) - len(flagged)
        cli.console.print(
            f"Left out {len(flagged)} flagged item(s), and {others} more of their quartets."
        )


def _run(options: ExportOptions) -> None:
    if options.flagged and stored_record(Path(options.dataset).expanduser()):
        raise ScenescapeError("flagged would change a benchmark: name one suite's folder instead")
    on_each_suite(_export, options, _folder(options))


def _export_job(options: ExportOptions, job: cli.SweepJob) -> None:
    """In a sweep of conditions, each job has a folder of its own in `out`."""
    swept = [f"{key}={own}" for key, own in job.swept_values.items() if is_a_condition(key)]
    if swept and options.out and "out" not in job.swept:
        options = options.replace(out=Path(options.out, corpus_name(swept)))
    _run(options)


if __name__ == "__main__":
    cli.run(ExportOptions, _run, __doc__, _export_job)
