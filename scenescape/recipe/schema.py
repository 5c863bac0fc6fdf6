"""The shape of a recipe file. Numbers stay raw here, since any of them may be a distribution."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from scenescape.common.values import Frozen, Name


def _slot(value: Any) -> Any:
    """A slot in its long form: `who: names` and `who: [Ann, Bo]` mean `who: {values: …}`."""
    if isinstance(value, dict) and value.keys() & {"uniform", "normal", "choice"}:
        return {"number": value}
    return value if isinstance(value, dict | Frozen) else {"values": value}


class Slot(Frozen):
    values: str | list[str | dict[str, str]] | None = None
    """Texts, or records with a `text`; or the name of a list of them."""
    sounds: str | list[str] | dict[str, str | dict[str, str]] | None = None
    """Labels, each with its text or record if wanted; or the name of a list of them."""
    number: dict[str, Any] | None = None
    entity: str | None = None
    """The kind of entity that its values are."""
    count: Annotated[int, Field(ge=1, le=1000)] | None = None
    """Deals so many different values, as `name1`, `name2` and so on."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if sum(bool(source) for source in (self.values, self.sounds, self.number)) != 1:
            raise ValueError("give one of values, sounds or a distribution, and not an empty one")
        return self


Slots = dict[str, Annotated[Slot, BeforeValidator(_slot)]]


class Part(Frozen):
    """The keys that a scenario has in common with a piece, which is a run of cues that scenarios
    share."""

    slots: Slots = Field(default_factory=dict)
    hidden: dict[str, Annotated[list[str], Field(min_length=2)]] = Field(default_factory=dict)
    cues: list[Any] = Field(default_factory=list)
    facts: list[dict[str, Any]] = Field(default_factory=list)


class Setting(Frozen):
    """The keys that a recipe may set for all its scenarios, and a scenario for itself."""

    cast: dict[Name, str | dict[str, Any]] | None = None
    room: str | dict[str, Any] | None = None
    mic_position: list[Any] | None = None
    mic_facing_deg: Any = None
    bed_snr_db: Any = None
    timing: dict[str, Any] = Field(default_factory=dict)
    language: str | None = None
    life: list[dict[str, Any]] | None = None
    written_by: str | None = None
    """The language model that wrote it, if one did."""


class Scenario(Part, Setting):
    vary: dict[Name, list[str] | dict[str, Any]] | None = None
    """A quartet's two factors: each one's two values, by name or with what they stand for."""
    questions: list[dict[str, Any]] = Field(default_factory=list)
    mechanic: Name = "quartet"


class Shared(Frozen):
    """A file of named lists and runs of cues, which recipes include."""

    include: list[str] = Field(default_factory=list)
    lists: Slots = Field(default_factory=dict)
    pieces: dict[str, dict[str, Any]] = Field(default_factory=dict)


class RecipeFile(Shared, Setting):
    name: Name | None = None
    format_version: int = Field(1, le=1)
    description: str = ""
    slots: Slots = Field(default_factory=dict)
    beds: list[dict[str, Any]] = Field(default_factory=list)
    """For the scenarios that have no bed of their own."""
    facts: list[dict[str, Any]] = Field(default_factory=list)
    scenarios: dict[Name, dict[str, Any]] = Field(min_length=1)
