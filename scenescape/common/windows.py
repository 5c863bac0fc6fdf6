"""Running many tasks with only a few in flight, so that memory does not grow with their number."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")


def in_window(
    submit: Callable[[Task], Future[Result]], tasks: Iterable[Task], size: int
) -> Iterator[Result]:
    """Results come as their tasks finish."""
    waiting = iter(tasks)
    running: set[Future[Result]] = set()
    while running := running | {submit(task) for task in islice(waiting, size - len(running))}:
        done, running = wait(running, return_when=FIRST_COMPLETED)
        yield from (future.result() for future in done)
