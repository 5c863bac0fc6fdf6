"""Hand a dataset to other tools.

python -m scenescape.export dataset=out/cafe format=hf
"""

from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from scenescape import cli
from scenescape.asking.predictions import flagged_in
from scenescape.common.values import Text
from scenescape.dataset.reader import load_dataset
from scenescape.exporters.exporting import export
from scenescape.exporters.selection import ChatOptions, Selection
from scenescape.exporters.table import EXPORTERS
from scenescape.options import Texts


class _Options(ChatOptions):
    dataset: Text = Field(description="the dataset's folder")
    format: Text = Field(description=", ".join(EXPORTERS))
    out: Text | None = Field(None, description="by default out/exports/<dataset>/<format>")
    split: Text | None = Field(None, description="only this split")
    flagged: Texts = Field((), description="files from the quiz, whose flagged items are left out")
    overwrite: bool = Field(False, description="replace files in out that are not an export's")

    @model_validator(mode="after")
    def _the_format_reads_them(self) -> Self:
        given = [key for key, value in ChatOptions() if getattr(self, key) != value]
        if given and self.format != "chat":
            raise ValueError(f"{given[0]} is an option of format=chat")
        if (self.captions and self.objective != "sft") or (
            self.rationales and self.objective == "grpo"
        ):
            raise ValueError(f"objective={self.objective} has no place for {given[-1]}")
        return self


def _export(options: _Options) -> None:
    whole = load_dataset(Path(options.dataset).expanduser().resolve())
    flagged = {
        name for file in options.flagged for name in flagged_in(Path(file).expanduser(), whole)
    }
    default = Path("out/exports", whole.path.name, options.format)
    out = Path(options.out).expanduser() if options.out else default
    selection = Selection(
        whole.path,
        whole.info,
        destination=out.absolute(),
        split=options.split,
        without=flagged,
        chat=options,
    )
    files = export(selection, options.format, options.overwrite)
    tops = sorted({"".join(file.partition("/")[:2]) for file in files})
    shown = ", ".join(tops[:4]) + (f" and {len(tops) - 4} more" if len(tops) > 4 else "")
    cli.console.print(f"Wrote {shown or 'nothing'} to {out}")
    if options.flagged:
        cli.console.print(f"Left out {len(flagged)} flagged item(s).")


if __name__ == "__main__":
    cli.run(_Options, _export, __doc__)
