"""The three layers of a scene. Every source is in one, and they sum to the mix."""

from typing import Literal

Layer = Literal["speech", "events", "bed"]
LAYERS: tuple[Layer, ...] = ("speech", "events", "bed")
