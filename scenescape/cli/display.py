"""Tables and progress bars."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

# Paths and users' text must print as they are.
console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def percent(share: float | None) -> str:
    return "" if share is None else f"{100 * share:.1f}"


def show_table(header: Sequence[str], rows: Sequence[Sequence[object]], title: str = "") -> None:
    table = Table(title=title or None, title_justify="left", box=None, pad_edge=False)
    for i, name in enumerate(header):
        table.add_column(name, justify="right" if i else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    width = max(console.width, 110, 26 * len(header))
    Console(markup=False, highlight=False, emoji=False, width=width).print(table)
    console.print()


@contextmanager
def progress_bar(what: str) -> Iterator[Callable[[int, int], None]]:
    """It starts at the first report, so that downloads before then can show their own."""
    columns = (
        what,
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
    )
    bar = Progress(*columns, console=Console(stderr=True), refresh_per_second=2)
    task = bar.add_task(what)

    def report(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        bar.start()

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()
