"""Drawing a script from a scenario with hidden facts.

Hidden facts are drawn last, uniformly, from a stream of their own. Nothing else can depend on
them, and the twin is the same script with one of them drawn otherwise.
"""

from collections.abc import Mapping

from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import pick, stream
from scenescape.recipe.draw import draw_entries, draw_setting
from scenescape.recipe.entries import make_cue
from scenescape.recipe.schema import Scenario, Slot
from scenescape.recipe.slots import fill, mentioned
from scenescape.script.catalogue import SoundCatalogue
from scenescape.script.cues import Cue
from scenescape.script.script import Script


def draw_puzzle(
    name: str, scenario: Scenario, lists: Mapping[str, Slot], catalogue: SoundCatalogue, seed: int
) -> Script:
    """Draw a script with one twin, and with every other value of its hidden facts kept aside."""
    cast = scenario.cast or {}
    scope, entries = draw_entries(scenario, lists, catalogue, seed)
    possible = {key: [fill(x, scope) for x in given] for key, given in scenario.hidden.items()}
    drawn = {key: pick(stream(seed, "hidden", key), values) for key, values in possible.items()}
    cues = [make_cue(entry, cast, scope | drawn) for entry in entries]
    otherwise: list[list[Cue]] = []
    for key, values in possible.items():
        users = [entry for entry in entries if key in mentioned(entry)]
        if len(users) != 1 or "id" not in users[0]:
            raise ScenescapeError(f"the hidden fact {key!r} must appear in one cue, with an id")
        others = [scope | drawn | {key: value} for value in values if value != drawn[key]]
        if not others:
            raise ScenescapeError(f"the values of the hidden fact {key!r} are all the same")
        otherwise.append([make_cue(users[0], cast, other) for other in others])

    rng = stream(seed, "twin")
    return Script.parse(
        draw_setting(scenario, scope, catalogue, seed)
        | {
            "scenario": name,
            "cues": cues,
            "twins": [pick(rng, pick(rng, otherwise))],
            "alternatives": [cue for versions in otherwise for cue in versions],
        }
    )
