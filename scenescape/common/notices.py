"""Things that a user should know, and that stop nothing. They are Python warnings."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager


class Notice(UserWarning):
    """The commands print these as notes."""


def notify(message: str) -> None:
    warnings.warn(message, Notice, stacklevel=2)


@contextmanager
def collected_notices() -> Iterator[list[str]]:
    """Gather the notices given inside the block, each once. Other warnings go their usual way."""
    messages: list[str] = []
    with warnings.catch_warnings():
        show = warnings.showwarning

        def collect(message: Warning | str, category: type[Warning], *place: object) -> None:
            if category is not Notice:
                show(message, category, *place)  # type: ignore[arg-type]
            elif str(message) not in messages:
                messages.append(str(message))

        warnings.showwarning = collect  # type: ignore[assignment]
        warnings.simplefilter("always", Notice)
        yield messages
