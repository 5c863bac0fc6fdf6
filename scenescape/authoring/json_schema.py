"""The JSON Schema of a recipe, made from the cues' own types.

`python -m scenescape.authoring.json_schema` writes it to `recipes/recipe.schema.json`.
"""

import json
from typing import Any, get_args

from pydantic import BaseModel, TypeAdapter

from scenescape.common.files import shipped, write_whole
from scenescape.format.quartet import QuartetTask
from scenescape.recipe.schema import RecipeFile, Scenario
from scenescape.script.cues import Arc, Bed, Line, Pause, Sound
from scenescape.script.setting import Life, Room, Speaker, Timing
from scenescape.sounds.labels import shipped_catalogue

Schema = dict[str, Any]
_TEXT: Schema = {"type": "string"}
_NUMBERS = {"type": "array", "items": {"type": "number"}}
_DRAWN: Schema = {
    "description": "A slot in braces, or a distribution.",
    "anyOf": [
        {"type": "string", "pattern": r"\{.+\}|^\$"},
        {
            "type": "object",
            "properties": {"uniform": _NUMBERS, "normal": _NUMBERS, "choice": {"type": "array"}},
            "additionalProperties": {"type": "null"},  # YAML reads a bare {slot} as this.
        },
    ],
}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _mapping(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def one_or_more(item: Schema) -> Schema:
    return {"anyOf": [item, _list(item)]}


def _object(properties: Schema, *required: str) -> Schema:
    closed = {"type": "object", "properties": properties, "additionalProperties": False}
    return closed | ({"required": list(required)} if required else {})


def _switchable(plain: Schema) -> Schema:
    return {"anyOf": [plain, _ref("drawn"), _mapping({"anyOf": [plain, _ref("drawn")]})]}


def _loosened(schema: Any) -> Any:
    """Any member of a list of numbers may be drawn too."""
    if not isinstance(schema, dict):
        return schema
    if schema.get("$ref") == "#/$defs/Arc":
        return _ref("arc")
    if "prefixItems" in schema:
        members = [{"anyOf": [member, _ref("drawn")]} for member in schema["prefixItems"]]
        return {
            "type": "array",
            "items": members,
            "minItems": len(members),
            "maxItems": len(members),
        }
    return {
        key: [*map(_loosened, value)] if isinstance(value, list) else _loosened(value)
        for key, value in schema.items()
    }


def _fields(model: type[BaseModel], *left_out: str) -> Schema:
    fields = {}
    for name, field in model.model_fields.items():
        if name not in left_out:
            own = _loosened(TypeAdapter(field.rebuild_annotation()).json_schema())
            own.pop("$defs", None)
            own = {"enum": ["here", "next_room", "far"]} if name == "where" else own
            fields[name] = _switchable(own) | (
                {"description": field.description} if field.description else {}
            )
    return fields


def _cue() -> Schema:
    """Any label is allowed. Those that ship are offered."""
    label = one_or_more(
        {"anyOf": [{"enum": [*shipped_catalogue().spoken_names, "nothing"]}, _TEXT]}
    )
    chance = {"chance": _switchable({"type": "number", "minimum": 0, "maximum": 1}), "repeat": {}}
    words = _switchable(one_or_more(_TEXT))
    line = {
        "type": "object",
        "properties": _fields(Line, "text", "marks") | chance | {"text": words},
    }
    heads = ("sound", "bed", "pause", "use", "cues", "shuffle", "one_of")
    line |= {"additionalProperties": words, "not": {"anyOf": [{"required": [x]} for x in heads]}}
    cues = _list(_ref("cue"))
    return {
        "anyOf": [
            _object({"sound": _switchable(label)} | _fields(Sound, "label") | chance, "sound"),
            _object({"bed": _switchable(label)} | _fields(Bed, "label") | chance, "bed"),
            _object({"pause": {}} | _fields(Pause, "duration_s") | chance, "pause"),
            *(_object({group: cues} | chance, group) for group in ("cues", "shuffle", "one_of")),
            {"type": "object", "required": ["use"]},
            line,
            cues,
        ]
    }


def _setting() -> Schema:
    return {
        "cast": _mapping({"anyOf": [_TEXT, {"type": "null"}, _object(_fields(Speaker, "id"))]}),
        "room": {"anyOf": [{"const": "outdoors"}, _object(_fields(Room), "dimensions")]},
        "bed_snr_db": {"anyOf": [{"type": "number"}, _ref("drawn")]},
        "language": _TEXT,
        "written_by": _TEXT,
        "timing": _object(_fields(Timing)),
        "life": _list(_object({"sound": one_or_more(_TEXT)} | _fields(Life, "labels"), "sound")),
    }


def _scenario() -> Schema:
    question = {
        "task": {"enum": list(get_args(QuartetTask))},
        "ask": one_or_more(_TEXT),
        "answers": _mapping(_mapping({"type": ["string", "number", "object"]})),
    }
    two = {"minItems": 2, "maxItems": 2, "minProperties": 2, "maxProperties": 2}
    return _object(
        {name: {} for name in Scenario.model_fields}
        | _setting()
        | {
            "cues": _list(_ref("cue")),
            "vary": _mapping({"type": ["array", "object"]} | two)
            | {"minProperties": 2, "maxProperties": 2},
            "questions": _list(_object(question, *question)),
            "mechanic": _TEXT,
        }
    )


def recipe_schema() -> Schema:
    own = {"beds": _list(_ref("cue")), "scenarios": _mapping(_ref("scenario"))}
    recipe = _object({name: {} for name in RecipeFile.model_fields} | _setting() | own, "scenarios")
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A scenescape recipe",
        **recipe,
        "definitions": {
            "drawn": _DRAWN,
            "arc": _object(_fields(Arc), "from_deg", "to_deg"),
            "cue": _cue(),
            "scenario": _scenario(),
        },
    }


def schema_text() -> str:
    return json.dumps(recipe_schema(), separators=(",", ":")) + "\n"


if __name__ == "__main__":
    write_whole(shipped("recipes") / "recipe.schema.json", schema_text())
