"""Hand a dataset to other tools.

python -m scenescape.export dataset=out/cafe format=hf
"""

from pathlib import Path

from pydantic import Field

from scenescape import cli
from scenescape.common.values import Frozen, Text
from scenescape.dataset.reader import load_dataset
from scenescape.exporters.exporting import export, narrowed
from scenescape.exporters.table import EXPORTERS
from scenescape.options import Texts
from scenescape.scoring.predictions import flagged_in


class _Options(Frozen):
    dataset: Text = Field(description="the dataset's folder")
    format: Text = Field(description=", ".join(EXPORTERS))
    out: Text | None = Field(None, description="by default out/exports/<dataset>/<format>")
    split: Text | None = Field(None, description="only this split")
    flagged: Texts = Field((), description="files from the quiz, whose flagged items are left out")
    overwrite: bool = Field(False, description="replace files in out that are not an export's")


def _export(options: _Options) -> None:
    whole = load_dataset(options.dataset)
    flagged = {name for file in options.flagged for name in flagged_in(Path(file).expanduser())}
    default = Path("out/exports", whole.path.resolve().name, options.format)
    out = Path(options.out).expanduser() if options.out else default
    files = export(narrowed(whole, options.split, flagged), options.format, out, options.overwrite)
    tops = sorted({"".join(file.partition("/")[:2]) for file in files})
    shown = ", ".join(tops[:4]) + (f" and {len(tops) - 4} more" if len(tops) > 4 else "")
    cli.console.print(f"Wrote {shown or 'nothing'} to {out}")
    if options.flagged:
        cli.console.print(f"Left out {len(flagged)} flagged item(s).")


if __name__ == "__main__":
    cli.run(_Options, _export, __doc__)
