"""A recipe's cue entries: walking them, choosing among them, and making cues of them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from scenescape.common.errors import ScenescapeError, excerpt, hint
from scenescape.common.streams import Rng, pick, shuffled
from scenescape.recipe.distributions import draw_numbers
from scenescape.recipe.slots import REFERENCE, Scope, fill
from scenescape.script.catalogue import NOTHING
from scenescape.script.cues import Bed, Cue, Line, Pause, Sound

Entry = dict[str, Any]
GROUPS = ("cues", "shuffle", "one_of")
KINDS: dict[str, type[Cue]] = {"sound": Sound, "bed": Bed, "pause": Pause}


def leaves(node: Any) -> Iterator[Entry]:
    """Every cue entry in a scenario's list of cues, including those inside groups."""
    if isinstance(node, list):
        for child in node:
            yield from leaves(child)
    elif not isinstance(node, dict):
        raise ScenescapeError(f"a cue must be a mapping such as `sound: dog`, not {excerpt(node)}")
    elif group := next((key for key in GROUPS if key in node), None):
        if node.keys() - {group, "chance"} or not (isinstance(node[group], list) and node[group]):
            raise ScenescapeError(f"{group} takes a list of cues, and only `chance` beside it")
        yield from leaves(node[group])
    else:
        yield node


def head(entry: Entry, cast: Collection[str]) -> str:
    """The key that says what the entry is: `sound`, `bed`, `pause` or a speaker."""
    heads = [key for key in entry if key in KINDS or key in cast]
    if len(heads) != 1:
        advice = hint(next(iter(entry), ""), [*KINDS, *cast]) if not heads else ""
        raise ScenescapeError(
            f"the cue {excerpt(entry)} must have exactly one of sound, bed, pause or a name "
            f"from the cast. {advice}"
        )
    return heads[0]


def phrasings(entry: Entry, key: str) -> list[str]:
    texts = entry[key] if isinstance(entry[key], list) else [entry[key]]
    if not texts or not all(isinstance(text, str) for text in texts):
        raise ScenescapeError(
            f"{key} takes a text or a list of texts, not {excerpt(entry[key])}. "
            "Put text with braces or colons in quotes."
        )
    return texts


@dataclass
class Chooser:
    """Draws the order of a scenario's cues, which optional ones come, their phrasings and their
    numbers. Slots stay unfilled."""

    cast: Collection[str]
    order: Rng
    wording: Rng
    numbers: Rng
    unused: dict[tuple[str, ...], list[int]] = field(default_factory=dict)

    def _happens(self, entry: Entry) -> bool:
        if "chance" not in entry:
            return True
        try:
            chance = float(draw_numbers(entry["chance"], self.numbers))
        except (TypeError, ValueError):
            chance = -1
        if not 0 <= chance <= 1:
            raise ScenescapeError(f"chance must be from 0 to 1, not {entry['chance']!r}")
        return bool(self.order.random() < chance)

    def happening(self, node: Any) -> Iterator[Entry]:
        """Draw which cue entries come about and in what order, and yield them unchanged."""
        if isinstance(node, list):
            for child in node:
                yield from self.happening(child)
        elif not self._happens(node):
            return
        elif "cues" in node:
            yield from self.happening(node["cues"])
        elif "shuffle" in node:
            yield from self.happening(shuffled(self.order, node["shuffle"]))
        elif "one_of" in node:
            yield from self.happening(pick(self.order, node["one_of"]))
        else:
            yield node

    def choose(self, cues: Any) -> Iterator[Entry]:
        for node in self.happening(cues):
            entry = draw_numbers({k: v for k, v in node.items() if k != "chance"}, self.numbers)
            if (key := head(entry, self.cast)) not in KINDS:
                # Lines that share phrasings use them all up before any comes again.
                texts = phrasings(entry, key)
                shape = tuple(REFERENCE.sub("", text) for text in texts)
                left = self.unused.get(shape) or shuffled(self.wording, range(len(texts)))
                entry[key], self.unused[shape] = texts[left[0]], left[1:]
            yield entry


def filled(node: Any, scope: Scope) -> Any:
    """A copy of part of a recipe, with its slots filled from the scope.

    Under the key `sound` or `bed` a slot gives its label, and anywhere else its text.
    """
    if isinstance(node, list):
        return [filled(child, scope) for child in node]
    if not isinstance(node, dict):
        return fill(node, scope).text if isinstance(node, str) else node
    return {
        key: (value := fill(child, scope)).label or value.text
        if key in ("sound", "bed") and isinstance(child, str)
        else filled(child, scope)
        for key, child in node.items()
    }


def make_cue(entry: Entry, cast: Collection[str], scope: Scope) -> Cue:
    key, fields = head(entry, cast), filled(entry, scope)
    value = fields.pop(key)
    if fields.get("where") == "here":
        del fields["where"]
    where = f"the cue {key}: {excerpt(value, 40)}"
    if key == "pause":
        return Pause.parse(fields | {"duration_s": value or 0}, where)
    if key in KINDS:
        return KINDS[key].parse(fields | {"label": None if value == NOTHING else value}, where)
    text = value[:1].upper() + value[1:] if entry[key].startswith("{") else value
    marks = fill(entry[key], scope).marks
    return Line.parse(fields | {"speaker": key, "text": text, "marks": marks}, where)
