"""YAML as plain text, lists and mappings: it runs no code, and `no` or `007` stays text."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from scenescape.common.errors import ScenescapeError
from scenescape.common.files import read_text

MAX_MB = 5
MAX_NODES = 200_000
"""The most values in a recipe, with aliases and pieces written out."""
MAX_DEPTH = 40
_CURLY_QUOTES = {"“": '”"', "”": "”", "‘": "’'", "„": "“”", "‚": "‘’", "«": "»", "»": "«"}
"""Each quotation mark that a word processor opens with, and those that may close it."""
_USE_STRAIGHT_QUOTES = 'YAML does not take curly quotes for quotes: type straight ones (").'


class _Refusal(yaml.MarkedYAMLError):
    """Valid YAML that a recipe may not hold."""


def _refusal(place: Any, problem: str) -> _Refusal:
    return _Refusal(problem=problem, problem_mark=place.start_mark)


def _is_split_sentence(node: Any, key: Any) -> bool:
    """Whether a list in brackets looks like one sentence that YAML has split at its commas.

    It does if an unquoted entry ends as a sentence does, after one that does not.
    """
    if getattr(key, "value", None) in ("values", "sounds", "choice"):
        return False
    parts = [part for part in node.value if isinstance(part, yaml.ScalarNode) and not part.style]
    ends = [bool(re.search(r"[^\W\d][.!?…]+$", part.value)) for part in parts]
    return len(parts) == len(node.value) and any(not a and b for a, b in pairwise(ends))


def _split_curly_quote(node: Any) -> str | None:
    """The start of a text in curly quotes that a comma has split, in a list or mapping on one
    line."""
    pairs = node.value if isinstance(node, yaml.MappingNode) else [node.value]
    parts = [
        x.value for pair in pairs for x in pair if isinstance(x, yaml.ScalarNode) and not x.style
    ]
    for at, part in enumerate(parts):
        closers = _CURLY_QUOTES.get(part[:1], "")
        if closers:
            closes = re.compile(rf"[{closers}](?!\w)").search
            if not closes(part[1:]) and any(map(closes, parts[at + 1 :])):
                return str(part)
    return None


class _Loader(yaml.composer.Composer, yaml.CBaseLoader):
    """PyYAML's text-only loader, with limits. It also takes `<<` merges and a bare `{slot}`."""

    def __init__(self, text: str) -> None:
        yaml.CBaseLoader.__init__(self, text)
        yaml.composer.Composer.__init__(self)
        self.lines = text.split("\n")
        self.depth = 0
        self.values = 0
        self.anchor_sizes: dict[str, int] = {}

    def compose_node(self, parent: Any, index: Any) -> Any:
        event: Any = self.peek_event()
        values_before = self.values
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchor_sizes:
                raise _refusal(event, f"the alias *{event.anchor} has no anchor before it")
            self.values += self.anchor_sizes[event.anchor]
        elif event.tag and event.tag != "tag:yaml.org,2002:str":
            raise _refusal(event, f"recipes take no tags, and this is {event.tag}")
        else:
            self.values += 1
            self.anchors.pop(event.anchor, None)  # YAML lets an anchor's name be used again.
        if self.depth > MAX_DEPTH:
            raise _refusal(event, f"it is nested more than {MAX_DEPTH} deep")
        if self.values > MAX_NODES:
            raise _refusal(event, f"with its aliases written out it passes {MAX_NODES:,} values")
        self.depth += 1
        node = super().compose_node(parent, index)
        self.depth -= 1
        if not isinstance(event, yaml.AliasEvent):
            self._check_nothing_is_lost(node, index)
        if event.anchor:
            self.anchor_sizes[event.anchor] = self.values - values_before
        return node

    def _check_nothing_is_lost(self, node: Any, key: Any) -> None:
        """Refuse unquoted text that YAML would change without a word.

        It would cut `Table #4` at the `#`, and take `[Well, I never.]` for two phrasings.
        """
        if isinstance(node, yaml.ScalarNode) and not node.style and node.value:
            rest = "".join(self.lines[node.end_mark.line :][:1])[node.end_mark.column :]
            if re.match(r" #\w", rest):
                raise _refusal(
                    node,
                    f"YAML would end this text at {node.value!r} and take the rest for a comment. "
                    "Put the text in quotes, or a space after a comment's #",
                )
        if getattr(node, "flow_style", False) and (start := _split_curly_quote(node)):
            raise _refusal(node, f"the text {start}… is split at its comma. {_USE_STRAIGHT_QUOTES}")
        if (
            isinstance(node, yaml.SequenceNode)
            and node.flow_style
            and _is_split_sentence(node, key)
        ):
            whole = ", ".join(part.value for part in node.value)
            raise _refusal(
                node, f"YAML would split [{whole}] at its commas. Put each phrasing in quotes"
            )

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        found: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key_node, value_node in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                raise _refusal(key_node, "a key must be text; put a line with braces in quotes")
            key, value = key_node.value, self.construct_object(value_node, deep=True)
            if key in found:
                raise _refusal(key_node, f"the key {key!r} is given twice")
            if key == "<<" and isinstance(value, dict):
                merged |= value
            else:
                found[key] = value
        is_bare_slot = node.flow_style and list(found.values()) == [""]
        return f"{{{next(iter(found))}}}" if is_bare_slot else merged | found


def _explained(error: yaml.YAMLError, text: str, where: str) -> ScenescapeError:
    mark = getattr(error, "problem_mark", None)
    problem = getattr(error, "problem", None) or str(error).splitlines()[0]
    if mark is None:
        return ScenescapeError(f"{where}: not valid YAML: {problem}.")
    where += f", line {mark.line + 1}"
    if isinstance(error, _Refusal):
        return ScenescapeError(f"{where}: {problem}")
    line, advice = "".join(text.split("\n")[mark.line :][:1]), ""
    if re.search(r"\{\w|: .*: ", line):
        advice += " Put text with braces or colons in quotes."
    if set(line) & _CURLY_QUOTES.keys():
        advice += f" {_USE_STRAIGHT_QUOTES}"
    if "\t" in line:
        advice += " Indent with spaces, not tabs."
    return ScenescapeError(f"{where}: not valid YAML: {problem}.{advice}")


def parse_mapping(text: str, where: str) -> dict[str, Any]:
    """The one mapping that a YAML text holds. `where` names the text in messages."""
    try:
        documents = [document for document in yaml.load_all(text, _Loader) if document != ""]
    except yaml.YAMLError as error:
        raise _explained(error, text, where) from None
    if len(documents) != 1 or not isinstance(documents[0], dict):
        raise ScenescapeError(f"{where} must hold one YAML mapping")
    return documents[0]


def load_mapping(path: Path) -> dict[str, Any]:
    return parse_mapping(read_text(path, MAX_MB), str(path))


def _child(node: Any, key: str) -> tuple[Any, Any]:
    """The nodes of a key in a YAML mapping and of its value, or two Nones.

    In a list the key is an index, and both nodes are the entry's.
    """
    if isinstance(node, yaml.SequenceNode):
        return next(
            ((own, own) for at, own in enumerate(node.value) if str(at) == key), (None, None)
        )
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next(((name, value) for name, value in pairs if name.value == key), (None, None))


def _find(node: Any, part: object, loader: _Loader) -> Any:
    """The first YAML node, at any depth, whose value equals `part`."""
    if node is None or loader.construct_object(node, deep=True) == part:
        return node
    children = [] if isinstance(node, yaml.ScalarNode) else node.value
    values = (child[1] if isinstance(child, tuple) else child for child in children)
    return next(filter(None, (_find(value, part, loader) for value in values)), None)


def line_of(path: Path, scenario: str, part: object, keys: Sequence[object] = ()) -> int | None:
    """The line of a part of a scenario, or failing that of the scenario. The file is read again.

    `keys` lead further into the part, as far as it has them.
    """
    try:
        loader = _Loader(read_text(path, MAX_MB))
        root = loader.get_single_node()
        name, body = _child(_child(root, "scenarios")[1], scenario)
        found = part is not None and (_find(body, part, loader) or _find(root, part, loader))
    except (ScenescapeError, yaml.YAMLError):
        return None
    node = found or name
    for key in keys:
        key_node, found = _child(found, str(key))
        node = key_node or node
    return node.start_mark.line + 1 if node else None


@contextmanager
def in_scenario(path: Path, scenario: str) -> Iterator[None]:
    """Put the file, the line and the scenario in front of any error's message."""
    try:
        yield
    except ScenescapeError as error:
        line = line_of(path, scenario, error._about, error._keys)
        where = f"{path}, line {line}" if line else str(path)
        raise type(error)(f"{where}, scenario {scenario}: {error}") from error.__cause__
