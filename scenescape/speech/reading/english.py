"""The rules for English, in the order in which they are tried."""

import re

from scenescape.speech.reading import amounts, calendar, names, numbers
from scenescape.speech.reading.rules import rule, since

_LETTER = rf"[^\W\d_{numbers.VULGAR}²³]"
RULES = [
    *since(
        3, [*names.HOSTS, *numbers.AMERICAN_CODES, *numbers.ORDINAL_FRACTIONS, *calendar.RANGES]
    ),
    *names.ADDRESSES,
    *calendar.RULES,
    *amounts.RULES,
    *numbers.CODES,
    *numbers.RULES,
    *names.RULES,
    rule(rf"{_LETTER}+(?:['’]{_LETTER}+)*", lambda m: m[0].replace("’", "'")),
]
_FOREIGN = (
    "el los las una está dónde qué por para con muy gracias der das und ist nicht ich sie ein eine "
    "mit für wir les est une je vous nous pas avec où très merci il che sono della grazie não você "
    "uma het een niet ik la le de"
)
_NATIVE = "the a an and is are was to of in it you i we that this for on with at my be have"


def seems_foreign(text: str) -> bool:
    """By its commonest words. A borrowed phrase in an English sentence does not count."""
    words = re.findall(r"[^\W\d_]+", text.lower())
    foreign, native = (
        sum(word in known.split() for word in words) for known in (_FOREIGN, _NATIVE)
    )
    return "¿" in text or "¡" in text or (foreign >= 2 and foreign > native)
