"""Dealing values to slots, and filling them into text."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from scenescape.common.errors import ScenescapeError, excerpt, hint, unknown
from scenescape.common.streams import Rng, shuffled
from scenescape.recipe.distributions import draw_numbers
from scenescape.recipe.schema import Slot
from scenescape.script.catalogue import SoundCatalogue
from scenescape.script.cues import Mark

REFERENCE = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
MAX_FILLED = 100_000
"""The most characters in a filled text. Slots may hold slots, so a short text could be huge."""


class NoDeal(ScenescapeError):
    """Too few values were left for a slot. Another draw may leave enough."""


@dataclass(frozen=True)
class Value:
    text: str
    label: str | None = None
    marks: tuple[Mark, ...] = ()
    """The entities in the text, and the parts that have a spoken form."""
    fields: Mapping[str, str] = field(default_factory=dict)


Scope = Mapping[str, Value]


def strings(node: Any) -> Iterator[str]:
    """Every text in nested lists and mappings, apart from the keys."""
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from strings(child)


def strings_with_keys(node: Any) -> Iterator[tuple[tuple[object, ...], str]]:
    """Every text in nested lists and mappings, with the keys and indexes that lead to it."""
    if isinstance(node, str):
        yield (), node
    elif isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from (((key, *keys), text) for keys, text in strings_with_keys(child))


def mentioned(node: Any) -> set[str]:
    """The names of the slots and factors that any text in a part of a recipe has in braces."""
    return {match[1] for text in strings(node) for match in REFERENCE.finditer(text)}


def fill(template: str, scope: Scope) -> Value:
    """Put each slot's value in place of its name in braces.

    A template that is one bare slot gives that slot's whole value, with its label.
    """

    def lookup(match: re.Match[str]) -> Value:
        if match[1] not in scope:
            raise ScenescapeError(
                f"unknown slot {match[1]!r} in {excerpt(template)}. {hint(match[1], scope)}"
            )
        value = scope[match[1]]
        if match[2] is None:
            return value
        if match[2] not in value.fields:
            raise unknown(f"field of {match[1]} ({value.text})", match[2], value.fields)
        return fill(value.fields[match[2]], {k: v for k, v in scope.items() if k != match[1]})

    if whole := REFERENCE.fullmatch(template):
        return lookup(whole)
    text, marks, at = "", [], 0
    for match in REFERENCE.finditer(template):
        value, text = lookup(match), text + template[at : match.start()]
        for mark in value.marks:
            moved = {"start": mark.start + len(text), "end": mark.end + len(text)}
            marks.append(mark.model_copy(update=moved))
        opens_sentence = re.search(r"(^|[.!?]\s+)$", template[: match.start()])
        text += value.text[:1].upper() + value.text[1:] if opens_sentence else value.text
        at = match.end()
        if len(text) > MAX_FILLED:
            raise ScenescapeError(
                f"with its slots filled, {excerpt(template)} passes {MAX_FILLED:,} characters"
            )
    return Value(text + template[at:], marks=tuple(marks))


def pool(
    slot: Slot, lists: Mapping[str, Slot], describe: Callable[[str], str] = str
) -> list[tuple[Value, str | None]]:
    """A slot's unfilled values, each with its kind of entity. `describe` names a label."""
    source: Any = slot.sounds or slot.values
    is_sound, entity = bool(slot.sounds), slot.entity
    if isinstance(source, str):
        if source not in lists:
            raise unknown("list", source, lists)
        named = lists[source]
        source, entity = named.sounds or named.values, entity or named.entity
        is_sound = is_sound or bool(named.sounds)
        if not isinstance(source, list | dict):
            raise ScenescapeError("a named list must give its values itself")
    values = []
    for key in source:
        entry = source[key] if isinstance(source, dict) else {} if is_sound else key
        record = {"text": entry} if isinstance(entry, str) else dict(entry)
        if is_sound and isinstance(key, str):
            record = {"text": describe(key), "name": describe(key)} | record
        elif is_sound or "text" not in record:
            raise ScenescapeError(
                f"{excerpt(key)} must be {'a label' if is_sound else 'have a text'}"
            )
        values.append((Value(record["text"], key if is_sound else None, fields=record), entity))
    return values


@dataclass
class Dealer:
    """Deals a scene's slots. No value comes twice, and no two sounds can be confused."""

    lists: Mapping[str, Slot]
    catalogue: SoundCatalogue
    sounds: set[str]
    """The labels in play so far."""
    texts: set[str] = field(default_factory=set)

    def deal(self, name: str, slot: Slot, scope: Scope, rng: Rng) -> list[Value]:
        count = slot.count or 1
        if slot.number:
            return [_number(slot, rng) for _ in range(count)]
        hand: list[Value] = []
        values = pool(slot, self.lists, self.catalogue.describe)
        for value, entity in shuffled(rng, values):
            if value.label:
                is_confusable = any(
                    self.catalogue.clash(value.label, other) for other in self.sounds
                )
                if is_confusable or not self.catalogue.has(value.label):
                    continue
                self.sounds.add(value.label)
            elif value.text in self.texts and len(values) > 1:
                continue
            self.texts.add(value.text)
            filled = fill(value.text, scope)
            spoken = value.fields.get("spoken") and fill(value.fields["spoken"], scope).text
            marks = _marked(filled.text, entity, spoken) or filled.marks
            hand.append(replace(value, text=filled.text, marks=marks))
            if len(hand) == count:
                # Shuffled again, since the first pick was freer than the last.
                return shuffled(rng, hand)
        absent = sorted({v.label for v, _ in values if v.label and not self.catalogue.has(v.label)})
        raise NoDeal(
            f"{name!r} needs {count} value(s), but only {len(hand)} remain: "
            + (
                f"the library has no {', '.join(absent)}. library=[yours,starter] joins two"
                if absent
                else "the others are in use, sound like one that is, or may be in the bed"
            )
        )


def _marked(text: str, entity: str | None, spoken: str | None) -> tuple[Mark, ...]:
    mark = Mark(start=0, end=len(text), text=text, entity=entity, spoken=spoken)
    return (mark,) if entity or spoken else ()


def _number(slot: Slot, rng: Rng) -> Value:
    """Draw a value for a slot that is a distribution: a whole number, if it is written in those."""
    assert slot.number is not None
    is_whole = all(re.fullmatch(r"-?\d+", text) for text in strings(slot.number))
    drawn = draw_numbers(slot.number, rng)
    if is_whole and "uniform" in slot.number:
        low, high = map(int, slot.number["uniform"])
        drawn = int(rng.integers(low, high + 1))
    text = str(round(drawn) if is_whole and isinstance(drawn, float) else drawn)
    return Value(text, marks=_marked(text, slot.entity, None))
