"""Naming a speaker as a listener could."""

from collections.abc import Iterable

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def speaker_name(speaker: str, turns: Iterable[str]) -> str:
    """Such as "the second speaker". `turns` has the speaker of each line, in order."""
    order = list(dict.fromkeys(turns))
    place = order.index(speaker)
    if len(order) == 1:
        return "the speaker"
    return f"the {_ORDINALS[place]} speaker" if place < len(_ORDINALS) else f"speaker {place + 1}"
