"""The part of the recipe language in which a model writes.

It is a list of what is allowed, so it has no key that names a file, a voice, an include or code.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self, get_args

import yaml
from pydantic import Field, StringConstraints, TypeAdapter, model_validator

from scenescape.common.errors import ScenescapeError, excerpt, hint
from scenescape.common.values import Frozen, Name
from scenescape.format.quartet import QuartetTask
from scenescape.recipe.plain_yaml import parse_mapping
from scenescape.recipe.slots import REFERENCE, strings
from scenescape.script.catalogue import NOTHING
from scenescape.script.cues import Bed, Line, Pause, Sound

Schema = dict[str, Any]
_PLACING = ("id", "on", "during", "after", "offset_s")
_CUE_KEYS = {
    Line: (*_PLACING, "level_db", "where", "cut_after"),
    Sound: (
        *_PLACING, "level_db", "where", "max_s", "clear_s", "duration_s", "until", "fade_s",
        "times", "every_s", "path",
    ),
    Bed: ("id", "level_db", "where", "since", "until", "fade_s"),
    Pause: ("id",),
}  # fmt: skip
_HEADS = {"sound": Sound, "bed": Bed, "pause": Pause}
_PLAIN_TYPES = {"where": Literal["next_room", "far"], "path": Literal["nears", "recedes", "passes"]}
_Phrase = Annotated[str, StringConstraints(min_length=1, max_length=200)]


class _Speaker(Frozen):
    role: _Phrase
    via: Literal["phone", "loudspeaker"] | None = None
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


class _Draft(Frozen):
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
        for speaker in self.cast.keys() & {*Line.model_fields, *Sound.model_fields}:
            raise ValueError(f"{speaker!r} is a key of a cue, so cannot name a speaker")
        for cue in self.cues:
            kind = next((_HEADS[key] for key in cue if key in _HEADS), Line)
            allowed = {*_CUE_KEYS[kind], *_HEADS, *self.cast}
            for key in sorted(cue.keys() - allowed):
                raise ValueError(
                    f"the cue {excerpt(cue)} may not have {key!r}. {hint(key, allowed)}"
                )
        if any(map(REFERENCE.search, strings(self.model_dump()["slots"]))):
            raise ValueError("a slot's values are plain text, with no slots in them")
        return self


class _Dumper(yaml.SafeDumper):
    """It quotes every phrase, as the manual asks of people."""

    def represent_data(self, data: Any) -> Any:
        if isinstance(data, str) and not data.replace("-", "_").isidentifier():
            return self.represent_scalar("tag:yaml.org,2002:str", data, style='"')
        return super().represent_data(data)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def as_yaml(data: dict[str, Any]) -> str:
    return yaml.dump(
        data,
        Dumper=_Dumper,
        default_flow_style=None,
        sort_keys=False,
        allow_unicode=True,
        width=200,
    )


def _without_nulls(node: Any) -> Any:
    """A server that enforces a schema may have the model fill in every key."""
    if isinstance(node, dict):
        return {key: _without_nulls(value) for key, value in node.items() if value is not None}
    return [_without_nulls(value) for value in node] if isinstance(node, list) else node


@dataclass(frozen=True)
class Draft:
    name: str
    scenario: dict[str, Any]
    """As it would stand in a recipe."""
    wanted_sounds: list[str]

    @classmethod
    def parse(cls, reply: dict[str, Any]) -> "Draft":
        """It is checked as a recipe's reader would see it, after YAML has had its say."""
        given = _without_nulls(reply)
        as_read = parse_mapping(as_yaml(given), "the scenario")
        checked = _Draft.parse(as_read)
        if as_read.keys() != given.keys():
            raise ScenescapeError("the scenario may not have the key '<<'")
        keys = [key for key in _Draft.model_fields if key not in ("name", "wanted_sounds")]
        scenario = {key: given[key] for key in keys if given.get(key)}
        return cls(checked.name, scenario, checked.wanted_sounds)

    @property
    def labels(self) -> set[str]:
        entries = self.scenario["cues"] + self.scenario.get("life", [])
        named = strings([entry.get(key) for entry in entries for key in ("sound", "bed")])
        return {label for label in named if label != NOTHING and not REFERENCE.search(label)}


def _one_or_more(item: Schema) -> Schema:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _or_switch(plain: Schema) -> Schema:
    return {"anyOf": [plain, {"type": "object", "additionalProperties": plain}]}


def _cue_schema(kind: Any, head: dict[str, Schema], others: Schema | bool = False) -> Schema:
    properties = {key: _or_switch(plain) for key, plain in head.items()}
    for key in _CUE_KEYS[kind]:
        annotation: Any = _PLAIN_TYPES.get(key) or kind.model_fields[key].annotation
        schema = TypeAdapter(annotation).json_schema()
        plain = schema.get("anyOf", [schema])[0]  # The other is null.
        properties[key] = plain if key == "id" else _or_switch(plain)
    return {
        "type": "object",
        "properties": properties,
        "required": list(head),
        "additionalProperties": others,
    }


def _without_titles(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: _without_titles(value) for key, value in node.items() if key != "title"}
    return [_without_titles(value) for value in node] if isinstance(node, list) else node


def draft_schema(events: list[str], beds: list[str]) -> Schema:
    """The JSON Schema of a reply, with the labels that it may use."""
    schema = _Draft.model_json_schema()
    schema["$defs"] |= {"event": {"enum": [*events, NOTHING]}, "bed": {"enum": [*beds, NOTHING]}}
    schema["properties"]["cues"]["items"] = {
        "anyOf": [
            _cue_schema(Sound, {"sound": _one_or_more({"$ref": "#/$defs/event"})}),
            _cue_schema(Bed, {"bed": _one_or_more({"$ref": "#/$defs/bed"})}),
            _cue_schema(Pause, {"pause": {"type": "number"}}),
            _cue_schema(Line, {}, _or_switch(_one_or_more({"type": "string"}))),
        ]
    }
    return dict(_without_titles(schema))


TASKS: tuple[str, ...] = get_args(QuartetTask)
