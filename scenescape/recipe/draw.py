"""Drawing a script from a scenario: the steps that every kind of scenario shares."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Any

from scenescape.common.errors import about
from scenescape.common.streams import Rng, stream
from scenescape.recipe.distributions import drawn_from_own_stream
from scenescape.recipe.entries import Chooser, Entry, filled, head, make_cue
from scenescape.recipe.schema import Scenario, Slot
from scenescape.recipe.slots import Dealer, NoDeal, Scope, Value, strings
from scenescape.script.catalogue import SoundCatalogue
from scenescape.script.script import Script

DEALS = 60


def slot_names(slots: Mapping[str, Slot]) -> list[str]:
    return [
        f"{name}{i + 1 if slot.count else ''}"
        for name, slot in slots.items()
        for i in range(slot.count or 1)
    ]


def _deal(
    scenario: Scenario, entries: list[Entry], dealer: Dealer, seed: int, attempt: int
) -> tuple[dict[str, Value], list[Entry]]:
    """One attempt at `deal`, which raises `NoDeal` if no fitting label is left for some cue.

    Beds are dealt first, since they limit the sounds; then slots; then sounds given as lists.
    """
    entries, scope = [dict(entry) for entry in entries], dict[str, Value]()

    def dealt(key: str, labels: Any, rng: Callable[[], Rng]) -> Any:
        if isinstance(labels, dict):  # A quartet's switch.
            return {value: dealt(key, branch, rng) for value, branch in labels.items()}
        if isinstance(labels, list):
            return dealer.deal(key, Slot.parse({"sounds": labels}, key), scope, rng())[0].label
        return labels

    def deal_lists(key: str) -> None:
        for i, entry in enumerate(entries):
            if isinstance(entry.get(key), list | dict):
                with about(entry):
                    entry[key] = dealt(
                        key, entry[key], cache(partial(stream, seed, "labels", attempt, i))
                    )

    deal_lists("bed")
    for name, slot in scenario.slots.items():
        hand = dealer.deal(name, slot, scope, stream(seed, "slot", attempt, name))
        scope |= zip(slot_names({name: slot}), hand)
    deal_lists("sound")
    return scope, entries


def deal(
    scenario: Scenario, entries: list[Entry], new_dealer: Callable[[], Dealer], seed: int
) -> tuple[dict[str, Value], list[Entry]]:
    """Draw a value for each slot, and one label for each entry that lists several.

    Returns the values by slot, and the entries with their labels.
    """
    for attempt in range(DEALS - 1):
        with suppress(NoDeal):
            return _deal(scenario, entries, new_dealer(), seed, attempt)
    return _deal(scenario, entries, new_dealer(), seed, DEALS - 1)


def _speakers(scenario: Scenario) -> list[dict[str, Any]]:
    return [
        {"id": name, **({"role": given or "speaker"} if isinstance(given, str) else given)}
        for name, given in (scenario.cast or {}).items()
    ]


def _life(scenario: Scenario, catalogue: SoundCatalogue) -> Iterator[dict[str, Any]]:
    """The incidental sounds that a scenario lists under `life`, less any label that the library
    lacks."""
    for entry in scenario.life or ():
        if labels := [x for x in strings(entry["sound"]) if catalogue.has(x)]:
            yield {key: value for key, value in entry.items() if key != "sound"} | {
                "labels": labels
            }


def draw_setting(
    scenario: Scenario, scope: Scope, catalogue: SoundCatalogue, seed: int
) -> dict[str, Any]:
    """Draw the fields of a script other than its cues: the room, speakers, timing and so on."""
    setting = scenario.model_dump(
        include={"room", "mic_position", "mic_facing_deg", "bed_snr_db", "timing", "language"}
    )
    setting = {key: value for key, value in setting.items() if value not in (None, "outdoors")}
    setting |= {"speakers": _speakers(scenario), "life": list(_life(scenario, catalogue))}
    setting = {key: drawn_from_own_stream(value, seed, key) for key, value in setting.items()}
    return filled(setting | {"facts": scenario.facts}, scope) | {"written_by": scenario.written_by}


def new_chooser(scenario: Scenario, seed: int) -> Chooser:
    streams = (stream(seed, purpose) for purpose in ("order", "phrasing", "numbers"))
    order, wording, numbers = streams
    return Chooser(scenario.cast or {}, order, wording, numbers)


def draw_entries(
    scenario: Scenario, lists: Mapping[str, Slot], catalogue: SoundCatalogue, seed: int
) -> tuple[dict[str, Value], list[Entry]]:
    """The slots' values, and the cue entries that come about, each with one phrasing and label."""
    cast = scenario.cast or {}
    chosen = list(new_chooser(scenario, seed).choose(scenario.cues))
    fixed = {
        entry[key]
        for entry in chosen
        if (key := head(entry, cast)) in ("sound", "bed") and isinstance(entry[key], str)
    }
    return deal(scenario, chosen, lambda: Dealer(lists, catalogue, set(fixed)), seed)


def draw_script(
    name: str, scenario: Scenario, lists: Mapping[str, Slot], catalogue: SoundCatalogue, seed: int
) -> Script:
    """Draw a script from a scenario that has only one version."""
    scope, entries = draw_entries(scenario, lists, catalogue, seed)
    cues = [make_cue(entry, scenario.cast or {}, scope) for entry in entries]
    setting = draw_setting(scenario, scope, catalogue, seed)
    return Script.parse(setting | {"scenario": name, "cues": cues})
