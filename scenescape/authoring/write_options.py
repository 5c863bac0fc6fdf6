"""The options of `write`."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from scenescape.asking.request import Model, ModelOptions
from scenescape.common.values import Frozen, Text
from scenescape.options import MicOptions, Options, Texts, TtsOptions, by_name

_CANNOT_WRITE = ("random", "oracle", "cascade")


def model_name(model: ModelOptions) -> str:
    """It gets published, so a folder's path is cut to its name."""
    name = model.name or model.kind or ""
    return Path(name).name if name.startswith(("/", "~", ".")) else name


class WriteOptions(Frozen):
    topic: Text | None = Field(None, max_length=2000, description="what the scenarios are about")
    check: Text | None = Field(None, description="a recipe to judge, in place of writing one")
    n: int = Field(12, ge=1, le=200, description="scenarios to ask for")
    out: Text | None = Field(
        None, description="the new recipe's file; with check, a folder for the report"
    )
    tries: int = Field(3, ge=1, le=10, description="at each scenario, repairs included")
    max_calls: int = Field(500, ge=1, description="to writer and judge together, in one run")
    ask_again: bool = Field(False, description="set the saved replies aside, and ask anew")
    seed: int = Field(0, description="of the examples, and of the scenes that are judged")
    library: Texts = Field(("starter",), min_length=1, description="as in generate")
    model: Model = ModelOptions()
    judge: Model = ModelOptions()
    tts: Annotated[TtsOptions, BeforeValidator(by_name)] = TtsOptions()
    mic: Annotated[MicOptions, BeforeValidator(by_name)] = MicOptions()

    @model_validator(mode="after")
    def _has_one_job_and_its_models(self) -> Self:
        if bool(self.topic and self.topic.strip()) == bool(self.check):
            raise ValueError("give one of topic=… and check=FILE")
        if self.topic and not (self.out or "").lower().endswith((".yaml", ".yml")):
            raise ValueError("give the new recipe's file as out=NAME.yaml")
        for model in [self.chosen_judge] if self.check else [self.model, self.chosen_judge]:
            if not model.kind or model.kind in _CANNOT_WRITE:
                raise ValueError("give a language model: model=openai, hf or module:function")
        return self

    @property
    def chosen_judge(self) -> ModelOptions:
        """`judge=…` names a model of its own. Without it, `judge.name` and the like change the
        writer's options."""
        if self.judge.kind:
            return self.judge
        return self.model.replace(**self.judge.model_dump(exclude_unset=True))

    @property
    def rendering(self) -> Options:
        chosen = self.model_dump(include={"seed", "library", "tts", "mic"}, exclude_unset=True)
        return Options.parse({"recipe": self.check or self.out, **chosen})
