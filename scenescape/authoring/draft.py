"""The part of the recipe language in which a model writes.

It is a list of what is allowed, so it has no key that names a file, a voice, an include or code.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, StringConstraints, model_validator

from scenescape.authoring.yaml_text import as_yaml
from scenescape.common.errors import ScenescapeError, excerpt, hint
from scenescape.common.values import Frozen, Name, without_entries
from scenescape.format.annotation import Via
from scenescape.format.quartet import QuartetTask
from scenescape.recipe.plain_yaml import parse_mapping
from scenescape.recipe.slots import REFERENCE, strings
from scenescape.script.catalogue import NOTHING
from scenescape.script.cues import Bed, Line, Pause, Sound

_PLACING = ("id", "on", "during", "after", "offset_s")
CUE_KEYS = {
    Line: (
        *_PLACING, "level_db", "where", "cut_after", "speaker", "text", "delivery", "stress", "via",
    ),
    Sound: (
        *_PLACING, "level_db", "where", "max_s", "clear_s", "duration_s", "until", "fade_s",
        "times", "every_s", "path",
    ),
    Bed: ("id", "level_db", "where", "since", "until", "fade_s"),
    Pause: ("id",),
}  # fmt: skip
_HEADS = {"sound": Sound, "bed": Bed, "pause": Pause}
_Phrase = Annotated[str, StringConstraints(min_length=1, max_length=200)]


class _Speaker(Frozen):
    role: _Phrase
    via: Via | None = None
    where: Literal["next_room", "far"] | None = None


class _Room(Frozen):
    dimensions: tuple[float, float, float] = Field(description="In metres.")
    rt60: float = Field(gt=0, le=2, description="Seconds. Most rooms have 0.3 to 0.6.")


class _Slot(Frozen):
    values: list[_Phrase] = Field(min_length=1)
    count: int | None = Field(None, description="Deals different values: {who1}, {who2} and so on.")
    entity: Name | None = Field(None, description="Such as person, place or organisation.")


class _Life(Frozen):
    sound: list[str] = Field(min_length=1)
    per_minute: float = Field(gt=0, le=30)
    where: Literal["next_room", "far"] | None = None


class _Question(Frozen):
    task: QuartetTask
    ask: list[str] = Field(min_length=1)
    answers: dict[str, dict[str, str]]


class DraftFields(Frozen):
    name: Name = Field(description="A few words in snake_case.")
    mechanic: Name = Field("quartet", description="The kind of reasoning, in snake_case.")
    room: _Room | Literal["outdoors"] = "outdoors"
    life: list[_Life] = Field(default_factory=list)
    cast: dict[Name, _Phrase | _Speaker] = Field(min_length=1, max_length=3)
    slots: dict[Name, list[_Phrase] | _Slot] = Field(default_factory=dict)
    vary: dict[Name, tuple[Name, Name]] = Field(min_length=2, max_length=2)
    cues: list[dict[str, Any]] = Field(min_length=2, max_length=20)
    questions: list[_Question] = Field(min_length=1, max_length=2)
    wanted_sounds: list[_Phrase] = Field(
        default_factory=list, max_length=20, description="Those that the library lacks."
    )

    @model_validator(mode="after")
    def _has_only_allowed_keys(self) -> Self:
        if reserved := self.cast.keys() & {*Line.model_fields, *Sound.model_fields}:
            raise ValueError(f"{min(reserved)!r} is a key of a cue, so cannot name a speaker")
        for cue in self.cues:
            kind = next((_HEADS[key] for key in cue if key in _HEADS), Line)
            allowed = {*CUE_KEYS[kind], *_HEADS, *self.cast}
            if strays := cue.keys() - allowed:
                key = min(strays)
                raise ValueError(
                    f"the cue {excerpt(cue)} may not have {key!r}. {hint(key, allowed)}"
                )
            if strays := set(strings(cue.get("speaker", []))) - self.cast.keys():
                raise ValueError(
                    f"{min(strays)!r} is not in the cast. {hint(min(strays), self.cast)}"
                )
        if any(map(REFERENCE.search, strings(self.model_dump()["slots"]))):
            raise ValueError("a slot's values are plain text, with no slots in them")
        return self


@dataclass(frozen=True)
class Draft:
    name: str
    scenario: dict[str, Any]
    """As it would stand in a recipe."""
    wanted_sounds: list[str]

    @classmethod
    def parse(cls, reply: dict[str, Any]) -> "Draft":
        """It is checked as a recipe's reader would see it, after YAML has had its say."""
        # A server that enforces a schema may have the model fill in every key.
        given = without_entries(reply, lambda _, value: value is None)
        as_read = parse_mapping(as_yaml(given), "the scenario")
        checked = DraftFields.parse(as_read)
        if as_read.keys() != given.keys():
            raise ScenescapeError("the scenario may not have the key '<<'")
        keys = [key for key in DraftFields.model_fields if key not in ("name", "wanted_sounds")]
        scenario = {key: given[key] for key in keys if given.get(key)}
        return cls(checked.name, scenario, checked.wanted_sounds)

    @property
    def labels(self) -> set[str]:
        entries = self.scenario["cues"] + self.scenario.get("life", [])
        named = strings([entry.get(key) for entry in entries for key in ("sound", "bed")])
        return {label for label in named if label != NOTHING and not REFERENCE.search(label)}


TASKS: tuple[str, ...] = get_args(QuartetTask)
