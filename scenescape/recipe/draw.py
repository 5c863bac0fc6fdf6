"""Drawing a script from a scenario.

Hidden facts are drawn last, uniformly, from a stream of their own. Nothing else can depend on
them, and the twin is the same script with one of them drawn otherwise.
"""

from collections.abc import Mapping
from typing import Any

from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import pick, stream
from scenescape.recipe.entries import Chooser, Entry, filled, head, make_cue
from scenescape.recipe.numbers import draw_numbers
from scenescape.recipe.schema import Scenario, Slot
from scenescape.recipe.slots import Dealer, NoDeal, Value, fill, mentioned
from scenescape.script.catalogue import SoundCatalogue
from scenescape.script.cues import Cue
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
    """Beds first, since they limit the sounds; then slots; then sounds given as lists."""
    entries, scope = [dict(entry) for entry in entries], dict[str, Value]()

    def deal_lists(key: str) -> None:
        for i, entry in enumerate(entries):
            if isinstance(entry.get(key), list):
                rng = stream(seed, "labels", attempt, i)
                slot = Slot.parse({"sounds": entry[key]}, key)
                entry[key] = dealer.deal(key, slot, scope, rng)[0].label

    deal_lists("bed")
    for name, slot in scenario.slots.items():
        hand = dealer.deal(name, slot, scope, stream(seed, "slot", attempt, name))
        scope |= zip(slot_names({name: slot}), hand)
    deal_lists("sound")
    return scope, entries


def _speakers(scenario: Scenario) -> list[dict[str, Any]]:
    return [
        {"id": name, **({"role": given or "speaker"} if isinstance(given, str) else given)}
        for name, given in (scenario.cast or {}).items()
    ]


def draw_script(
    name: str, scenario: Scenario, lists: Mapping[str, Slot], catalogue: SoundCatalogue, seed: int
) -> Script:
    cast = scenario.cast or {}
    chooser = Chooser(
        cast, stream(seed, "order"), stream(seed, "phrasing"), stream(seed, "numbers")
    )
    chosen = list(chooser.choose(scenario.cues))
    fixed = {
        entry[key]
        for entry in chosen
        if (key := head(entry, cast)) in ("sound", "bed") and isinstance(entry[key], str)
    }
    for attempt in range(DEALS):
        try:
            dealer = Dealer(lists, catalogue, set(fixed))
            scope, entries = _deal(scenario, chosen, dealer, seed, attempt)
            break
        except NoDeal:
            if attempt == DEALS - 1:
                raise

    ways = {key: [fill(way, scope) for way in given] for key, given in scenario.hidden.items()}
    drawn = {key: pick(stream(seed, "hidden", key), values) for key, values in ways.items()}
    cues = [make_cue(entry, cast, scope | drawn) for entry in entries]
    otherwise: list[list[Cue]] = []
    for key, values in ways.items():
        users = [entry for entry in entries if key in mentioned(entry)]
        if len(users) != 1 or "id" not in users[0]:
            raise ScenescapeError(f"the hidden fact {key!r} must appear in one cue, with an id")
        others = [scope | drawn | {key: value} for value in values if value != drawn[key]]
        if not others:
            raise ScenescapeError(f"the values of the hidden fact {key!r} are all the same")
        otherwise.append([make_cue(users[0], cast, other) for other in others])

    rng = stream(seed, "twin")
    setting = scenario.model_dump(include={"room", "mic_position", "bed_snr_db", "timing"})
    setting = {key: value for key, value in setting.items() if value not in (None, "outdoors")}
    setting["speakers"] = _speakers(scenario)
    setting = {key: draw_numbers(value, stream(seed, key)) for key, value in setting.items()}
    return Script.parse(
        filled(setting | {"facts": scenario.facts}, scope)
        | {
            "scenario": name,
            "cues": cues,
            "twins": [pick(rng, pick(rng, otherwise))] if otherwise else [],
            "alternatives": [cue for versions in otherwise for cue in versions],
        }
    )
