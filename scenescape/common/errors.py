"""The one exception that bad input raises, and the wording of its messages."""

import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from pydantic import ValidationError


class ScenescapeError(Exception):
    """Something the user can put right. The message names the cause."""

    _about: object = None
    """The part of a recipe in which the fault lies, so that its line can be named."""
    _keys: tuple[object, ...] = ()
    """The keys that lead from that part to the very value, where they are known."""


def hint(name: object, valid: Iterable[str]) -> str:
    """Point to the nearest valid name, or list them."""
    names = sorted(set(valid))
    if close := get_close_matches(str(name), names, n=1):
        return f"Did you mean {close[0]!r}?"
    if not names:
        return "There are none."
    return f"Choose from: {', '.join(names[:15])}{', …' if len(names) > 15 else ''}."


def unknown(what: str, name: object, valid: Iterable[str]) -> ScenescapeError:
    return ScenescapeError(f"unknown {what} {name!r}. {hint(name, valid)}")


def needs_extra(what: str, extra: str, error: ImportError) -> ScenescapeError:
    return ScenescapeError(
        f'{what} needs the {extra!r} extra: run pip install ".[{extra}]" in the clone ({error})'
    )


def first_line(error: BaseException) -> str:
    """Of another library's message, which may run to pages."""
    return (str(error).strip() or type(error).__name__).splitlines()[0][:200]


def with_place(error: BaseException) -> str:
    """An exception from a user's function, with the line of that function that raised it."""
    frames = traceback.extract_tb(error.__traceback__)[1:2]
    where = "".join(f" ({frame.filename}, line {frame.lineno})" for frame in frames)
    return f"{type(error).__name__}: {error}{where}"


def excerpt(value: object, limit: int = 60) -> str:
    text = repr(value)
    return text if len(text) <= limit else f"{text[: limit - 2]}…{text[-1]}"


def listing(problems: list[str], limit: int = 200) -> str:
    """Problems as indented lines."""
    more = [f"… and {len(problems) - limit} more"] if len(problems) > limit else []
    return "".join(f"\n  {problem}" for problem in problems[:limit] + more)


def explain(error: ValidationError) -> str:
    """Pydantic's findings as `key=value: reason`, without its links and type names."""
    found: dict[str, str] = {}
    for problem in error.errors():
        key = ".".join(str(part) for part in problem["loc"] if "[" not in str(part))
        reason = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "string_pattern_mismatch":
            reason = "a name may have only letters, digits, _ and -, as in my_hall"
        if problem["type"] == "missing":
            found.setdefault(key, f"{key} is missing")
        elif not key or isinstance(problem["input"], dict):
            found.setdefault(key, f"{key}: {reason}" if key else reason)
        else:
            found.setdefault(key, f"{key}={excerpt(problem['input'])}: {reason}")
    return "; ".join(list(found.values())[:5])


@contextmanager
def located(where: str) -> Iterator[None]:
    """Put a place in front of any error's message."""
    try:
        yield
    except ScenescapeError as error:
        raise type(error)(f"{where}: {error}") from error.__cause__


@contextmanager
def about(part: object) -> Iterator[None]:
    """Put any error down to this part of a recipe, unless it names a smaller one."""
    try:
        yield
    except ScenescapeError as error:
        error._about = part if error._about is None else error._about
        raise


@contextmanager
def under_keys(*keys: object) -> Iterator[None]:
    """Put any error down to the value that these keys lead to, in the part that it is about."""
    try:
        yield
    except ScenescapeError as error:
        error._keys = (*keys, *error._keys)
        raise
