"""From a schema of options to `--help`, and from the command line to Hydra's overrides."""

from collections.abc import Iterator
from typing import Any

from pydantic.fields import FieldInfo

from scenescape.common.errors import ScenescapeError, unknown
from scenescape.common.values import Frozen, Text, TextOrTexts

_TEXTS = (str, str | None, Text | None, TextOrTexts)
_BREAK = "\ue000"
"""A character for private use, which parts the `$` from the `{` on the way through Hydra."""


def _fields(schema: type[Frozen], prefix: str = "") -> Iterator[tuple[str, FieldInfo]]:
    for name, info in schema.model_fields.items():
        if isinstance(info.default, Frozen):
            yield from _fields(type(info.default), f"{prefix}{name}.")
        else:
            yield prefix + name, info


def shorthands(schema: type[Frozen]) -> dict[str, str]:
    """A group with a validator takes a bare value for its first field: `tts` for `tts.name`."""
    return {
        name: f"{name}.{next(iter(type(info.default).model_fields))}"
        for name, info in schema.model_fields.items()
        if isinstance(info.default, Frozen) and info.metadata
    }


def defaults(schema: type[Frozen]) -> dict[str, Any]:
    return {
        name: defaults(type(info.default))
        if isinstance(info.default, Frozen)
        else None
        if info.is_required()
        else info.default
        for name, info in schema.model_fields.items()
    }


def without_defaults(
    given: dict[str, Any], schema: type[Frozen], typed: set[str], prefix: str = ""
) -> dict[str, Any]:
    """Less what Hydra only repeats from `defaults`, so that a preset can tell what was chosen."""
    kept = {}
    for name, value in given.items():
        default = getattr(schema.model_fields.get(name), "default", None)
        if prefix + name in typed:
            kept[name] = value
        elif isinstance(default, Frozen) and isinstance(value, dict):
            kept[name] = without_defaults(value, type(default), typed, f"{prefix}{name}.")
        elif value != (list(default) if isinstance(default, tuple) else default):
            kept[name] = value
    return kept


def help_text(schema: type[Frozen], about: str) -> str:
    short = {full: name for name, full in shorthands(schema).items()}
    lines = [about.strip(), "", "Options, as key=value:"]
    own = schema.__annotations__  # Options that it inherits go last.
    for key, info in sorted(_fields(schema), key=lambda field: field[0].split(".")[0] not in own):
        default = info.default
        shown = f"[{','.join(default)}]" if isinstance(default, tuple) else str(default)
        shown = shown.replace("\n", "\\n")
        shown = {"None": "null", "True": "true", "False": "false"}.get(shown, shown)
        option = f"{short.get(key, key)}={'(required)' if info.is_required() else shown}"
        lines.append(f"  {option:<30} {info.description or ''}".rstrip())
    return "\n".join(lines)


def is_sweep(arguments: list[str]) -> bool:
    return bool({"-m", "--multirun"} & set(arguments))


def quoted(text: str) -> str:
    """Text as one value of Hydra's grammar."""
    escaped = text.replace("'", "\\'")
    return f"'{escaped}{chr(92) * (len(text) - len(text.rstrip(chr(92))))}'"


def _without_variables(value: str) -> str:
    """A value in which OmegaConf finds no `${…}` to fill in. `as_typed` undoes this."""
    return value.replace("\\${", "${").replace("${", f"${_BREAK}{{")


def as_typed(value: Any) -> Any:
    """A value from Hydra, with any `${` in it as the user typed it."""
    return value.replace(_BREAK, "") if isinstance(value, str) else value


def _readable(key: str, value: str, is_text: bool, sweeping: bool) -> str:
    """Quote what Hydra's grammar would refuse or misread: accents, brackets, `007`, commas."""
    from hydra.core.override_parser.overrides_parser import OverridesParser

    try:
        parsed = OverridesParser.create().parse_override(f"{key}={value}")
    except Exception:
        if value.startswith("[") and value.endswith("]"):
            return f"[{','.join(quoted(part.strip()) for part in value[1:-1].split(','))}]"
        return ",".join(map(quoted, value.split(","))) if sweeping else quoted(value)
    if parsed.is_sweep_override():
        if not sweeping and not is_text:
            raise ScenescapeError(
                f"{key}={value} has several values: add -m to sweep them (a list goes in brackets)"
            )
        return value if sweeping else quoted(value)
    is_misread = is_text and isinstance(parsed.value(), int | float | dict)
    return quoted(value) if is_misread else value


def for_hydra(schema: type[Frozen], arguments: list[str]) -> list[str]:
    fields, short = dict(_fields(schema)), shorthands(schema)
    groups = {key.partition(".")[0] for key in fields if "." in key}
    sweeping = is_sweep(arguments)
    result = []
    for before, argument in zip(["", *arguments], arguments):
        key, equals, value = argument.partition("=")
        key = key.lstrip("+")
        if key.startswith("--") and key[2:] in {*fields, *short}:
            raise ScenescapeError(f"write options as key=value: {key[2:]}={value or '…'}")
        if key.startswith(("-", "hydra.", "hydra/")) or (before.startswith("--") and not equals):
            result.append(argument)
            continue
        if not equals:
            raise ScenescapeError(f"write options as key=value, not {argument!r}")
        key = key if value.startswith("{") else short.get(key, key)
        if key not in fields and key not in groups:
            raise unknown("option", key, [*fields, *short])
        is_text = key in fields and fields[key].annotation in _TEXTS
        result.append(f"++{key}={_readable(key, _without_variables(value), is_text, sweeping)}")
    return result


def fixed_values(overrides: list[str]) -> dict[str, str]:
    """The options that have one value, with that value."""
    from hydra.core.override_parser.overrides_parser import OverridesParser

    parsed = OverridesParser.create().parse_overrides([o for o in overrides if o[:2] == "++"])
    return {
        o.key_or_group: as_typed(getattr(o.value(), "text", None) or o.get_value_element_as_str())
        for o in parsed
        if not o.is_sweep_override()
    }
