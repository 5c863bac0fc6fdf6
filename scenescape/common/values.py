"""The base of every immutable value, and the types that many values share."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from scenescape.common.errors import ScenescapeError, explain, hint

Audio = NDArray[np.float32]
"""Samples: (samples,) for a dry clip, (samples, channels) from the microphone on."""

Array = NDArray[Any]
Point = tuple[float, float, float]
Progress = Callable[[int, int], None]
"""It is told how many are done, and of how many."""

MAX_SCENE_S = 3600.0
Name = Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$", max_length=80)]
"""Safe as a file name on every system."""
Seconds = Annotated[float, Field(ge=0, le=MAX_SCENE_S)]
Degrees = Annotated[float, Field(ge=-360, le=360)]
Decibels = Annotated[float, Field(ge=-80, le=80)]
Distance = Annotated[float, Field(ge=0.1, le=150)]
WallLength = Annotated[float, Field(ge=1, le=200)]
"""In metres."""


def as_point(values: Array) -> Point:
    """To a micrometre."""
    x, y, z = (round(float(value), 6) for value in values)
    return x, y, z


def with_leaves(node: Any, change: Callable[[Any], Any]) -> Any:
    """A copy of nested lists and dictionaries, with each plain value changed."""
    if isinstance(node, dict):
        return {key: with_leaves(value, change) for key, value in node.items()}
    return (
        [with_leaves(value, change) for value in node] if isinstance(node, list) else change(node)
    )


def without_entries(node: Any, is_unwanted: Callable[[str, Any], bool]) -> Any:
    """A copy of nested lists and dictionaries, less the unwanted entries."""
    if isinstance(node, dict):
        kept = {key: value for key, value in node.items() if not is_unwanted(key, value)}
        return {key: without_entries(value, is_unwanted) for key, value in kept.items()}
    return (
        [without_entries(value, is_unwanted) for value in node] if isinstance(node, list) else node
    )


def as_text(value: Any) -> Any:
    """Hydra reads `out=2024` as a number, and Python users pass paths."""
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return str(value) if is_number or isinstance(value, os.PathLike) else value


Text = Annotated[str, BeforeValidator(as_text)]
TextOrTexts = Text | tuple[Text, ...] | None


class Frozen(BaseModel):
    """An immutable value that users write: a misspelt key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _keys_are_known(cls, data: Any) -> Any:
        if isinstance(data, dict) and (strays := data.keys() - cls.__pydantic_fields__.keys()):
            key = min(map(str, strays))
            raise ValueError(f"unknown key {key!r}. {hint(key, cls.model_fields)}")
        return data

    if not TYPE_CHECKING:  # Type checkers should go on seeing each model's own fields.

        def __init__(self, /, **data: Any) -> None:
            try:
                super().__init__(**data)
            except ValidationError as error:
                raise ScenescapeError(f"{type(self).__name__}: {explain(error)}") from None

        # Without this pydantic would call __init__ for nested models, and lose the key's path.
        __init__.__pydantic_base_init__ = True

    @classmethod
    def parse(cls, data: object, where: str = "") -> Self:
        """Validate, reporting problems as one short `ScenescapeError`."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            refusal = ScenescapeError(f"{where}{': ' if where else ''}{explain(error)}")
            refusal._keys = error.errors()[0]["loc"]
            raise refusal from None

    def replace(self, **changes: Any) -> Self:
        """A validated copy with some fields changed."""
        return self.parse({**dict(self), **changes})


class Documented(Frozen):
    """Its fields' docstrings reach the recipes' JSON Schema, and so an editor."""

    model_config = ConfigDict(use_attribute_docstrings=True)


class Record(BaseModel):
    """An immutable value read from a dataset: fields that others have added are passed over."""

    model_config = ConfigDict(frozen=True, extra="ignore")


def listed(value: Any) -> Any:
    """One value is short for a list of it."""
    return value if value is None or isinstance(value, list | tuple) else [value]
