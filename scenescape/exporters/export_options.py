"""The options of `export`."""

from typing import Self

from pydantic import Field, model_validator

from scenescape.common.values import Text
from scenescape.conditions.options import Conditions
from scenescape.exporters.selection import ChatOptions, QuizOptions
from scenescape.exporters.table import EXPORTERS
from scenescape.options import Texts

_OF_ONE_FORMAT = {"chat": ChatOptions, "quiz": QuizOptions}


class ExportOptions(ChatOptions, QuizOptions, Conditions):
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
