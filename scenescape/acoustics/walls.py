"""How much a room's walls absorb, and how fast it therefore decays, by octave band."""

from dataclasses import dataclass

import numpy as np
import pyroomacoustics as pra

from scenescape.acoustics.air import Air
from scenescape.acoustics.mics import SPEED_OF_SOUND
from scenescape.common.errors import unknown
from scenescape.common.values import Array
from scenescape.format.annotation import RoomRecord
from scenescape.script.setting import WALLS

BANDS_HZ = 125.0 * 2 ** np.arange(7)
_UNNAMED_WALL = "plasterboard"


@dataclass(frozen=True)
class Walls:
    loss: Array
    """Nepers of energy lost at each bounce, of shape (6 walls, bands). One band means flat."""
    rt60: Array
    """Seconds, by band."""


def _absorption(name: str) -> Array:
    table = pra.parameters.materials_absorption_table
    if name not in table:
        raise unknown("material", name, table)
    return np.interp(np.log(BANDS_HZ), np.log(table[name]["center_freqs"]), table[name]["coeffs"])


def _by_wall(materials: str | dict[str, str]) -> list[str]:
    if isinstance(materials, str):
        return [materials] * len(WALLS)
    if strays := materials.keys() - {*WALLS, "walls"}:
        raise unknown("surface", min(strays), (*WALLS, "walls"))
    sides = materials.get("walls", _UNNAMED_WALL)
    return [materials.get(wall, sides if wall in WALLS[:4] else _UNNAMED_WALL) for wall in WALLS]


def walls_of(room: RoomRecord, air: Air | None = None) -> Walls:
    """Eyring's formula. Given both, materials are scaled to meet `rt60` at 500 Hz and 1 kHz.

    Air counts only beside materials. Without them, the walls absorb whatever the air does not.
    """
    assert room.dimensions is not None
    x, y, z = room.dimensions
    areas = np.repeat([y * z, x * z, x * y], 2)
    if room.materials is None:
        loss = np.ones((len(WALLS), 1))
    else:
        absorbed = np.array([_absorption(name) for name in _by_wall(room.materials)])
        loss = -np.log(1 - np.clip(absorbed, 0.01, 0.99))
    if air and room.materials:
        loss = (
            loss + np.array(air.loss[: len(BANDS_HZ)]) * 4 * x * y * z / areas.sum()
        )  # Over the mean free path.
    rt60 = 24 * np.log(10) / SPEED_OF_SOUND * x * y * z / (areas[:, None] * loss).sum(axis=0)
    if room.rt60 is not None:
        scale = room.rt60 / (rt60[0] if len(rt60) == 1 else rt60[2:4].mean())
        loss, rt60 = loss / scale, rt60 * scale
    return Walls(loss, np.minimum(rt60, 10.0))
