"""Sounds that are not in a scene, to fill up a question's choices."""

from collections.abc import Sequence

from scenescape.common.streams import Rng, shuffled
from scenescape.format.annotation import Annotation
from scenescape.format.layers import Layer
from scenescape.sounds.labels import catalogue_of

EVENTS = sorted("""
    airplane alarm_clock applause baby_cry bell bird camera_shutter car_horn car_passing
    cash_register cat chainsaw church_bell coin_in_slot cough cow crow dog door_closing door_creak
    doorbell duck engine footsteps frog glass_break helicopter horse jackhammer keyboard_typing
    laughter level_crossing_bell microwave motorcycle owl pa_chime phone_ring pig reversing_beeper
    rooster running_tap saw sewing_machine sheep ship_horn siren slurp smoke_alarm sneeze thunder
    toilet_flush train_horn train_pass train_whistle
""".split())  # noqa: SIM905  # fmt: skip
"""Stored items need this list and the next to stay as they are."""
BEDS = ["birdsong", "crickets", "fireplace", "jazz", "rain", "street", "waves", "wind"]


def absent_sounds(versions: Sequence[Annotation], layer: Layer, rng: Rng) -> list[str]:
    """The names of sounds that no version has, and that could not be taken for one that it has."""
    catalogue = catalogue_of(versions[0])
    sounds = (s for scene in versions for s in scene.sources + scene.muted if s.layer != "speech")
    taken, names = {sound.label for sound in sounds}, []
    for label in shuffled(rng, BEDS if layer == "bed" else ()) + shuffled(rng, EVENTS):
        if not any(catalogue.clash(label, other) for other in taken):
            taken.add(label)
            names.append(catalogue.describe(label))
    return names
