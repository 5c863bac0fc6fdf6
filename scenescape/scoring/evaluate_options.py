"""The options of `evaluate`."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from scenescape.common.values import Text
from scenescape.dataset.overrides import MovedFiles
from scenescape.options import listed
from scenescape.scoring.request import Model, ModelOptions

Ablated = Annotated[tuple[Literal["speech", "events", "bed", "all"], ...], BeforeValidator(listed)]


def label_of(predictions: str | None, model: ModelOptions) -> str:
    name = Path(predictions).stem if predictions else model.name or model.kind or ""
    return re.sub(r"[^\w.-]+", "_", name)


class EvaluateOptions(MovedFiles):
    dataset: Text = Field(description="a dataset's folder, or a sweep's folder or index.csv")
    predictions: Text | None = Field(None, description='JSON Lines of {"id":…,"prediction":…}')
    model: Model = ModelOptions()
    out: Text | None = Field(None, description="by default out/scores/<dataset>/<model>")
    overwrite: bool = Field(False, description="ask again, in place of the replies saved in out")
    rotate: bool = Field(False, description="ask every rotation of the choices")
    ablate: Ablated = Field((), description="speech, events, bed, a list of them, or all")
    fill: Literal["noise", "silence"] = Field("noise", description="in an ablated layer's place")
    split: Text | None = Field(None, description="only this split")
    limit: int | None = Field(None, ge=1, description="only the first so many items")
    answered: bool = Field(False, description="only items with a reply, as from part of a quiz")
    tolerance_s: float = Field(0.5, ge=0, description="for the times of BASS-style items")
    tts: Text | None = Field(None, description="to ablate without stems, a custom engine")

    @model_validator(mode="after")
    def _has_one_source_of_replies(self) -> Self:
        if bool(self.predictions) == bool(self.model.kind):
            raise ValueError("give one of predictions=FILE and model=…")
        if self.predictions and self.ablate:
            raise ValueError("ablate changes what a model hears, so it needs model=…")
        return self

    @property
    def layers(self) -> list[str]:
        return ["bed", "events", "speech"] if "all" in self.ablate else sorted(set(self.ablate))

    @property
    def label(self) -> str:
        without = f"_without_{'_'.join(self.layers)}_{self.fill}" if self.layers else ""
        return label_of(self.predictions, self.model) + without

    @property
    def folder(self) -> Path:
        place = Path(self.dataset).resolve()
        name = f"{place.parent.name}_sweep" if place.is_file() else place.name
        default = Path("out/scores", name, self.label)
        return Path(self.out).expanduser() if self.out else default

    @property
    def settings(self) -> dict[str, Any]:
        kept = self.model_dump(
            include={"rotate", "fill", "split", "limit", "answered", "tolerance_s"}
        )
        return kept | {"ablate": self.layers, "model": self.model.kind and self.model.identity}
