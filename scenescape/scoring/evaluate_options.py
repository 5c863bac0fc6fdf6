"""The options of `evaluate`."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from scenescape.asking.request import Model, ModelOptions
from scenescape.common.own_files import free_folder
from scenescape.common.values import Text, TextOrTexts, listed
from scenescape.conditions.options import Conditions
from scenescape.dataset.overrides import MovedFiles
from scenescape.dataset.sweeps import corpus_name
from scenescape.format.prompt import PROMPT
from scenescape.marking.marks import TOLERANCE_S
from scenescape.named.definitions import BenchmarkName, default_folder

_IN_DEFAULT_NAMES = {"dataset", "benchmark", "seed", "predictions", "model", "model.name", "input"}
Ablated = Annotated[tuple[Literal["speech", "events", "bed", "all"], ...], BeforeValidator(listed)]


def _portable(name: str) -> str:
    return re.sub(r"[^\w.=-]+", "_", name)[:150]


def label_of(predictions: str | None, model: ModelOptions) -> str:
    return _portable(Path(predictions).stem if predictions else model.name or model.kind or "")


def with_folder_for_job(out: str | None, default: Path, swept: Mapping[str, str]) -> str:
    """Each job of a sweep gets a folder of its own: in `out`, or beside the default."""
    if "out" in swept or not swept:
        return out or str(default)
    name = corpus_name([f"{key}={value}" for key, value in swept.items()])
    if out:
        return str(Path(out, name))
    is_named_already = swept.keys() <= _IN_DEFAULT_NAMES
    return str(default if is_named_already else default.with_name(f"{default.name}_{name}"))


class EvaluateOptions(MovedFiles, Conditions):
    dataset: Text | None = Field(
        None, description="the folder of a dataset, a benchmark or a sweep; or a sweep's index.csv"
    )
    benchmark: BenchmarkName | None = Field(
        None, description="v1 or v1-mini, in place of dataset; it is built in out/ if it is missing"
    )
    seed: int = Field(0, description="with benchmark, any other takes a fresh copy")
    predictions: TextOrTexts = Field(
        None, description="ids and replies, in JSON Lines, JSON or CSV; or a folder or list of them"
    )
    model: Model = ModelOptions()
    out: Text | None = Field(None, description="by default out/scores/<dataset>/<model>")
    overwrite: bool = Field(False, description="ask again, in place of the replies saved in out")
    input: Literal["audio", "subtitles", "transcript", "timeline"] = Field(
        "audio", description="or, as text and with no audio: subtitles, transcript or timeline"
    )
    prompt: Text = Field(PROMPT, description="a template for items with choices; \\n breaks a line")
    rotate: bool = Field(False, description="ask every rotation of the choices")
    ablate: Ablated = Field((), description="speech, events, bed, a list of them, or all")
    fill: Literal["noise", "silence"] = Field("noise", description="in an ablated layer's place")
    check_hearing: bool | None = Field(
        None,
        description="first test that replies depend on the audio; by default for openai and hf",
    )
    split: Text | None = Field(None, description="only this split")
    limit: int | None = Field(None, ge=1, description="only the first so many items")
    answered: bool = Field(False, description="only items with a reply, as from part of a quiz")
    tolerance_s: float = Field(
        TOLERANCE_S, ge=0, description="for times, where an item allows less"
    )
    tts: Text | None = Field(None, description="to ablate without stems, a custom engine")

    @field_validator("prompt")
    @classmethod
    def _has_the_question_and_choices(cls, prompt: str) -> str:
        if set(re.findall(r"\{(\w+)\}", prompt)) != {"question", "choices"}:
            raise ValueError("it must hold {question} and {choices}, and no other name in braces")
        return prompt.replace("\\n", "\n")

    @model_validator(mode="after")
    def _has_one_thing_to_score(self) -> Self:
        if bool(self.dataset) == bool(self.benchmark):
            raise ValueError("give one of dataset=FOLDER and benchmark=v1-mini")
        if self.seed and not self.benchmark:
            raise ValueError("seed chooses a fresh copy of a benchmark, so it needs benchmark=…")
        return self

    @model_validator(mode="after")
    def _has_one_source_of_replies(self) -> Self:
        if bool(self.predictions) == bool(self.model.kind):
            raise ValueError("give one of predictions=FILE and model=…")
        if self.predictions and (self.ablate or self.input != "audio" or self.prompt != PROMPT):
            raise ValueError("ablate, input and prompt change what a model gets, so need model=…")
        if self.ablate and self.input != "audio":
            raise ValueError(f"input={self.input} gives no audio, so there is nothing to ablate")
        if self.in_use and (self.predictions or self.input != "audio"):
            raise ValueError(
                f"{next(iter(self.in_use))} changes the audio that a model gets, so it needs "
                "model=… and input=audio"
            )
        return self

    @property
    def place(self) -> Path:
        """The whole path of what is scored."""
        named = self.dataset or default_folder(self.benchmark or "", self.seed)
        return Path(named).expanduser().resolve()

    @property
    def prediction_paths(self) -> list[Path]:
        return [Path(place).expanduser() for place in listed(self.predictions) or ()]

    @property
    def layers(self) -> list[str]:
        return ["bed", "events", "speech"] if "all" in self.ablate else sorted(set(self.ablate))

    @property
    def checks_hearing(self) -> bool:
        by_default = self.model.kind in ("openai", "hf")
        is_asked_for = by_default if self.check_hearing is None else self.check_hearing
        return is_asked_for and self.input == "audio"

    @property
    def model_label(self) -> str:
        """The model, and what it is given apart from any conditions."""
        without = f"_without_{'_'.join(self.layers)}_{self.fill}" if self.layers else ""
        given = "" if self.input == "audio" else f"_given_{self.input}"
        files = [str(path) for path in self.prediction_paths]
        name = "listeners" if files[1:] else label_of(next(iter(files), None), self.model)
        return name + without + given

    def label(self, swept: Collection[str] = ()) -> str:
        """The model with its conditions. Of those that are swept, only the names are given."""
        return "_".join([self.model_label, *self.as_names(swept)])

    def default_folder(self, swept: Collection[str] = ()) -> Path:
        place = self.place
        name = f"{place.parent.name}_sweep" if place.is_file() else place.name
        return free_folder(Path("out/scores", name, self.label(swept)), self.sources)

    @property
    def folder(self) -> Path:
        return Path(self.out).expanduser() if self.out else self.default_folder()

    @property
    def sources(self) -> list[str]:
        """What is scored."""
        return [str(x.resolve()) for x in (self.place, *self.prediction_paths)]

    @property
    def settings(self) -> dict[str, Any]:
        kept = self.model_dump(
            include={
                "rotate",
                "fill",
                "split",
                "limit",
                "answered",
                "tolerance_s",
                "input",
                "prompt",
            }
        )
        model = self.model.kind and self.model.identity
        return kept | {"ablate": self.layers, "model": model, "conditions": self.in_use}
