"""YAML as plain text, lists and mappings: it runs no code, and `no` or `007` stays text."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from scenescape.common.errors import ScenescapeError
from scenescape.common.files import read_text

MAX_MB = 5
MAX_NODES = 200_000
"""Counted with aliases and pieces written out, so a small file cannot stand for a huge one."""
MAX_DEPTH = 40
_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class _Builder:
    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self.path, self.events = path, events
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.nodes = 0

    def refuse(self, event: Any, problem: str) -> ScenescapeError:
        return ScenescapeError(f"{self.path}, line {event.start_mark.line + 1}: {problem}")

    def children(self, depth: int) -> Iterator[tuple[Any, Any]]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event, self.build(event, depth + 1)

    def mapping(self, start: Any, depth: int) -> Any:
        found: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        children = self.children(depth)
        for event, key in children:
            value = next(children)[1]
            if not isinstance(key, str):
                raise self.refuse(event, "a key must be text; put a line with braces in quotes")
            if key in found:
                raise self.refuse(event, f"the key {key!r} is given twice")
            if key == "<<" and isinstance(value, dict):
                merged |= value
            else:
                found[key] = value
        if start.flow_style and list(found.values()) == [""]:
            return f"{{{next(iter(found))}}}"  # An unquoted {slot}.
        return merged | found

    def build(self, event: Any, depth: int) -> Any:
        before = self.nodes
        self.nodes += 1
        if depth > MAX_DEPTH:
            raise self.refuse(event, f"it is nested more than {MAX_DEPTH} deep")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refuse(event, f"the alias *{event.anchor} has no anchor before it")
            value, size = self.anchors[event.anchor]
            self.nodes += size
        elif event.tag and event.tag != "tag:yaml.org,2002:str":
            raise self.refuse(event, f"recipes take no tags, and this is {event.tag}")
        elif isinstance(event, yaml.ScalarEvent):
            value = event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [child for _, child in self.children(depth)]
        else:
            value = self.mapping(event, depth)
        if self.nodes > MAX_NODES:
            raise self.refuse(event, f"with its aliases written out it passes {MAX_NODES:,} values")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = (value, self.nodes - before)
        return value


def load_mapping(path: Path) -> dict[str, Any]:
    text = read_text(path, MAX_MB)
    try:
        events = yaml.parse(text, _Parser)
        builder = _Builder(path, events)
        documents = [builder.build(e, 0) for e in events if isinstance(e, yaml.NodeEvent)]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = text.split("\n")[mark.line :][:1] if mark else []
        advice = " Put text with braces or colons in quotes." * any(
            re.search(r"\{\w|: .*: ", found) for found in line
        )
        advice += " Indent with spaces, not tabs." * any("\t" in found for found in line)
        where = f", line {mark.line + 1}" if mark else ""
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        raise ScenescapeError(f"{path}{where}: not valid YAML: {problem}.{advice}") from None
    documents = [document for document in documents if document != ""]
    if len(documents) != 1 or not isinstance(documents[0], dict):
        raise ScenescapeError(f"{path} must hold one YAML mapping")
    return documents[0]
