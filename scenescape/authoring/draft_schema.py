"""The JSON Schema of a model's reply."""

from typing import Any, Literal

from pydantic import TypeAdapter

from scenescape.authoring.draft import CUE_KEYS, DraftFields
from scenescape.authoring.json_schema import Schema, one_or_more
from scenescape.common.values import without_entries
from scenescape.script.catalogue import NOTHING
from scenescape.script.cues import Bed, Line, Pause, Sound

_PLAIN_TYPES = {"where": Literal["next_room", "far"], "path": Literal["nears", "recedes", "passes"]}
_UNCOMPILABLE = {
    "pattern", "minLength", "maxLength", "propertyNames", "minProperties", "maxProperties",
}  # fmt: skip


def _or_switch(plain: Schema) -> Schema:
    return {"anyOf": [plain, {"type": "object", "additionalProperties": plain}]}


def _cue_schema(kind: Any, head: dict[str, Schema], others: Schema | bool = False) -> Schema:
    properties = {key: _or_switch(plain) for key, plain in head.items()}
    for key in CUE_KEYS[kind]:
        annotation: Any = _PLAIN_TYPES.get(key) or kind.model_fields[key].annotation
        schema = TypeAdapter(annotation).json_schema()
        plain = schema.get("anyOf", [schema])[0]  # The other is null.
        plain = one_or_more(plain) if key == "text" else plain
        properties[key] = plain if key == "id" else _or_switch(plain)
    return {
        "type": "object",
        "properties": properties,
        "required": list(head),
        "additionalProperties": others,
    }


def _compilable(node: Any) -> Any:
    """A looser schema, which servers can compile. A draft is checked in full when it is read.

    llama.cpp cannot compile `\\w` in a pattern, and makes a rule for each step of a length. vLLM
    refuses a pattern beside a length, and any rule on an object's keys.
    """
    if isinstance(node, list):
        return [_compilable(entry) for entry in node]
    if not isinstance(node, dict):
        return node
    kept = {key: _compilable(value) for key, value in node.items() if key not in _UNCOMPILABLE}
    for of_any_key in kept.pop("patternProperties", {}).values():
        kept["additionalProperties"] = of_any_key
    return kept


def draft_schema(events: list[str], beds: list[str]) -> Schema:
    """The JSON Schema of a reply, with the labels that it may use."""
    schema = DraftFields.model_json_schema()
    schema["$defs"] |= {"event": {"enum": [*events, NOTHING]}, "bed": {"enum": [*beds, NOTHING]}}
    schema["properties"]["cues"]["items"] = {
        "anyOf": [
            _cue_schema(Sound, {"sound": one_or_more({"$ref": "#/$defs/event"})}),
            _cue_schema(Bed, {"bed": one_or_more({"$ref": "#/$defs/bed"})}),
            _cue_schema(Pause, {"pause": {"type": "number"}}),
            _cue_schema(Line, {}, _or_switch(one_or_more({"type": "string"}))),
        ]
    }
    return dict(without_entries(_compilable(schema), lambda key, _: key == "title"))
