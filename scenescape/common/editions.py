"""Frozen copies of the built-in recipes and libraries, from which a benchmark is made.

`all@v1` is what `all` was when the edition `v1` was frozen, and likewise `starter@v1`.
"""

from pathlib import Path

from scenescape.common.files import PACKAGE

FROZEN = PACKAGE / "frozen"
EDITIONS = ("v1",)


def edition_of(name: str) -> tuple[str, Path | None]:
    """A name without its edition, and that edition's folder. Any other name is left whole."""
    plain, _, edition = name.rpartition("@")
    return (plain, FROZEN / edition) if plain and edition in EDITIONS else (name, None)
