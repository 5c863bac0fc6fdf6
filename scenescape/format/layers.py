"""The three layers of a scene. Every source is in one, and they sum to the mix."""

from typing import Literal

Layer = Literal["speech", "events", "bed"]
LAYERS: tuple[Layer, ...] = ("speech", "events", "bed")

FactorLayer = Literal["speech", "events", "bed", "voice", "broadcast"]
"""What a quartet's factor changes. `voice` is who says some lines, how, or through what.
`broadcast` is the words of an announcement or a programme, where the other factor changes the talk.
As a factor's layer, `speech` is any other change to the lines, above all to their words."""
FACTOR_LAYERS: tuple[FactorLayer, ...] = (*LAYERS, "voice", "broadcast")


def stem_of(layer: FactorLayer) -> Layer:
    """The layer whose samples a factor changes."""
    return "speech" if layer in ("voice", "broadcast") else layer
