"""Hand a dataset to other tools.

python -m scenescape.export dataset=out/cafe format=hf
"""

from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from scenescape import cli
from scenescape.asking.predictions import flagged_in
from scenescape.cli.suites import on_each_suite
from scenescape.common.errors import ScenescapeError
from scenescape.common.values import Text
from scenescape.conditions.options import Conditions, is_a_condition
from scenescape.dataset.reader import load_dataset
from scenescape.dataset.sweeps import corpus_name
from scenescape.exporters.exporting import export
from scenescape.exporters.selection import ChatOptions, QuizOptions, Selection
from scenescape.exporters.table import EXPORTERS
from scenescape.named.record import stored_record
from scenescape.options import Texts

_OF_ONE_FORMAT = {"chat": ChatOptions, "quiz": QuizOptions}


class _Options(ChatOptions, QuizOptions, Conditions):
    dataset: Text = Field(description="the folder of a dataset or a benchmark")
    format: Text = Field(description=", ".join(EXPORTERS))
    out: Text | None = Field(None, description="by default out/exports/<dataset>/<format>")
    split: Text | None = Field(None, description="only this split")
    flagged: Texts = Field(
        (), description="a quiz's files or their folder; flagged quartets are left out"
    )
    overwrite: bool = Field(False, description="replace files in out that are not an export's")

    @model_validator(mode="after")
    def _the_format_reads_them(self) -> Self:
        for name, options in _OF_ONE_FORMAT.items():
            given = [key for key, default in options() if getattr(self, key) != default]
            if given and self.format != name:
                raise ValueError(f"{given[0]} is an option of format={name}")
        if self.rationales and self.ask.choices:
            raise ValueError("rationales quote the choices, so leave out ask.choices")
        extra = "captions" if self.captions else "rationales"
        if (self.captions and self.objective != "sft") or (
            self.rationales and self.objective == "grpo"
        ):
            raise ValueError(f"objective={self.objective} has no place for {extra}")
        return self


def _folder(options: _Options) -> Path:
    """Each set of conditions has a default folder of its own."""
    name = "_".join([options.format, *options.as_names()])
    default = Path("out/exports", Path(options.dataset).expanduser().resolve().name, name)
    return Path(options.out).expanduser() if options.out else default


def _export(options: _Options) -> None:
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


def _run(options: _Options) -> None:
    if options.flagged and stored_record(Path(options.dataset).expanduser()):
        raise ScenescapeError("flagged would change a benchmark: name one suite's folder instead")
    on_each_suite(_export, options, _folder(options))


def _export_job(options: _Options, job: cli.SweepJob) -> None:
    """In a sweep of conditions, each job has a folder of its own in `out`."""
    swept = [f"{key}={own}" for key, own in job.swept_values.items() if is_a_condition(key)]
    if swept and options.out and "out" not in job.swept:
        options = options.replace(out=Path(options.out, corpus_name(swept)))
    _run(options)


if __name__ == "__main__":
    cli.run(_Options, _run, __doc__, _export_job)
