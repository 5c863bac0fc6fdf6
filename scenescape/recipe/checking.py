"""Checking a scenario as far as it can be checked undrawn."""

import re
from collections.abc import Mapping
from typing import Any

from scenescape.common.errors import ScenescapeError, about, excerpt, hint, under_keys, unknown
from scenescape.common.notices import notify
from scenescape.recipe.draw import slot_names
from scenescape.recipe.entries import KINDS, Entry, head, leaves, phrasings
from scenescape.recipe.factors import Factors
from scenescape.recipe.references import check_references
from scenescape.recipe.schema import Scenario, Slot
from scenescape.recipe.slots import REFERENCE, mentioned, pool, strings, strings_with_keys
from scenescape.script.cues import Line
from scenescape.script.languages import base_language
from scenescape.script.setting import Life

_RESERVED = {*KINDS, "id", "use", "repeat", "chance", "cues", "slot", "on"}


def _check_keys(entry: Entry, allowed: set[str]) -> None:
    if strays := entry.keys() - allowed:
        key = min(strays)
        advice = "Put text with commas in quotes." if entry[key] == "" else hint(key, allowed)
        raise ScenescapeError(f"in the cue {excerpt(entry)}: unknown key {key!r}. {advice}")


def _check_phrasings(texts: list[str], entry: Entry) -> None:
    if len(texts) > 1 and isinstance(entry.get("spoken"), str):
        raise ScenescapeError(
            "one spoken form cannot fit several phrasings: give it by phrase, as {written: spoken}"
        )


def _options(node: Any) -> list[Any]:
    """The values that a cue's value may take: the options of a `choice`, or else just itself."""
    if isinstance(node, dict) and isinstance(node.get("choice"), list):
        return [option for given in node["choice"] for option in _options(given)]
    return [node]


def _check_cue(entry: Entry, cast: Mapping[str, Any], factors: Factors) -> None:
    speakers = [key for key in entry if key in cast]
    if factors.meanings and "speaker" in entry and not speakers:
        heads = ["text"]
        if "text" not in entry:
            raise ScenescapeError("a line that gives its speaker under speaker needs a text")
    elif speakers and all(factors.switched_by(key, entry[key]) for key in speakers):
        heads = speakers  # Which of them speaks depends on the version.
    else:
        heads = [head(entry, cast)]
    _check_keys(entry, {*heads, "chance", *KINDS.get(heads[0], Line).model_fields})
    for key, node in entry.items():
        for branch in factors.branches(key, node):
            if key in heads and key != "pause":
                for option in _options(branch):
                    _check_phrasings(phrasings({key: option}, key), entry)


def _check_life(entry: Entry) -> None:
    _check_keys(entry, {"sound", *Life.model_fields} - {"labels"})
    if not list(strings(entry.get("sound"))):
        raise ScenescapeError("each entry of life needs a sound, or a list of them")


def _records(scenario: Scenario, lists: Mapping[str, Slot]) -> dict[str, list[dict[str, Any]]]:
    """By slot, the fields of each value that it may have."""
    return {
        name: [] if slot.number else [dict(value.fields) for value, _ in pool(slot, lists)]
        for key, slot in scenario.slots.items()
        for name in slot_names({key: slot})
    }


def _check_braces(
    text: str, scenario: Scenario, records: Mapping[str, list[dict[str, Any]]]
) -> None:
    """Refuse a name in braces that is no slot, factor or hidden fact, or that lacks its field."""
    for name, field in REFERENCE.findall(text):
        if name not in records and name not in scenario.hidden:
            if name in (scenario.cast or {}):
                raise ScenescapeError(
                    f"{name!r} is a speaker, not a slot. In a question, write <{name}>; in a "
                    "line, write a name out"
                )
            raise unknown("slot", name, [*records, *scenario.hidden])
        lacking = [record for record in records.get(name, ()) if field not in record]
        if field and scenario.vary and lacking:
            raise unknown(f"field of {name} in {excerpt(dict(lacking[0]))}", field, lacking[0])


def _check_names(scenario: Scenario, lists: Mapping[str, Slot], factors: Factors) -> None:
    """Refuse a name that a scenario declares twice, or uses without declaring it."""
    records = _records(scenario, lists)
    if twice := records.keys() & {*scenario.hidden, *factors.meanings}:
        name = min(twice)
        other = "hidden fact" if name in scenario.hidden else "factor"
        raise ScenescapeError(f"{name!r} is both a slot and a {other}")
    if used := mentioned([scenario.facts, scenario.cast]) & scenario.hidden.keys():
        name = min(used)
        raise ScenescapeError(f"only a cue may use the hidden fact {name!r}: facts hold no answers")
    for factor, meanings in factors.meanings.items():
        records[factor] = [m if isinstance(m, dict) else {"text": m} for m in meanings.values()]
    for text in strings([scenario.cues, scenario.facts, scenario.hidden, list(records.values())]):
        with about(text):
            _check_braces(text, scenario, records)
    for question in scenario.questions:
        for keys, text in strings_with_keys(question):
            with about(question), under_keys(*keys):
                _check_braces(text, scenario, records)


def _check_quartet(scenario: Scenario, factors: Factors) -> None:
    if scenario.hidden:
        raise ScenescapeError("a scenario has either vary or hidden: make the hidden fact a factor")
    for meaning in (m for meanings in factors.meanings.values() for m in meanings.values()):
        for texts in meaning.values() if isinstance(meaning, dict) else [meaning]:
            with about(meaning):
                phrasings({"a factor's value": texts}, "a factor's value")
    for part in (*scenario.questions, *scenario.facts, scenario.cast):
        for keys, text in strings_with_keys(part):
            with about(part), under_keys(*keys):
                if named := mentioned(text) & factors.meanings.keys():
                    raise ScenescapeError(
                        f"only a cue may use {{{min(named)}}}: the questions, choices and cast are "
                        "the same in all four versions. Write each answer out, or use a slot"
                    )
    for question in scenario.questions:
        for keys, text in strings_with_keys(question):
            with about(question), under_keys(*keys):
                if strays := set(re.findall(r"<(\w+)>", text)) - set(scenario.cast or {}):
                    raise unknown("speaker", min(strays), scenario.cast or {})


def _notify_of_english_names(scenario: Scenario, lists: Mapping[str, Slot]) -> None:
    """Give notice of a slot of sounds that would put our English names into another language."""
    if base_language(scenario.language or "en") == "en":
        return
    entries = leaves(scenario.cues)
    said = [node for entry in entries for key, node in entry.items() if key not in KINDS]
    answers = [
        x.get("answer")
        for fact in scenario.facts
        for x in fact.get("options", ())
        if isinstance(x, dict)
    ]
    shown = mentioned([said, scenario.questions, answers])
    for name, slot in scenario.slots.items():
        is_shown = not slot.number and shown.intersection(slot_names({name: slot}))
        if is_shown and any(not value.text for value, _ in pool(slot, lists, lambda label: "")):
            notify(
                f"the slot {name} puts English names of sounds into text in {scenario.language}. "
                "Give each label its words, as in sounds: {dog: …}."
            )


def check_scenario(scenario: Scenario, lists: Mapping[str, Slot]) -> None:
    """Refuse a scenario whose keys, names or references would fail in any of its draws."""
    cast, factors = scenario.cast or {}, Factors.of(scenario)
    if isinstance(scenario.room, str) and scenario.room != "outdoors":
        raise ScenescapeError(f"room must be `outdoors` or a mapping, not {scenario.room!r}")
    if reserved := cast.keys() & _RESERVED:
        raise ScenescapeError(
            f"{min(reserved)!r} is a word of the recipe language, so cannot name a speaker"
        )
    if scenario.questions and not factors.meanings:
        raise ScenescapeError("questions are answered by a quartet's versions, so they need vary")
    for entry in leaves(scenario.cues):
        with about(entry):
            _check_cue(entry, cast, factors)
    for entry in scenario.life or ():
        with about(entry):
            _check_life(entry)
    _check_names(scenario, lists, factors)
    if factors.meanings:
        _check_quartet(scenario, factors)
    check_references(scenario, lists, factors)
    _notify_of_english_names(scenario, lists)
