"""Users' own functions and classes, named by import path."""

import importlib
import re
from typing import Any

from scenescape.common.errors import ScenescapeError, unknown


def is_import_path(name: str) -> bool:
    return re.fullmatch(r"[^\W\d]\w*(\.\w+)*[.:]\w+", name) is not None


def load_object(path: str) -> Any:
    """Import `package.module:name` or `package.module.name`."""
    module_name, _, name = path.rpartition(":" if ":" in path else ".")
    try:
        module = importlib.import_module(module_name.removesuffix(".py"))
    except Exception as error:
        raise ScenescapeError(f"cannot import {path!r}: {type(error).__name__}: {error}") from error
    if not hasattr(module, name):
        raise unknown(f"name in {module_name}", name, (n for n in vars(module) if n[0] != "_"))
    return getattr(module, name)


def name_of(thing: object) -> str:
    """The import path of a function or class, or of an object's class."""
    if isinstance(thing, str):
        return thing
    named: Any = thing if hasattr(thing, "__qualname__") else type(thing)
    return f"{named.__module__}:{named.__qualname__}"
