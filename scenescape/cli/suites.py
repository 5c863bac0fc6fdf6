"""Running a command on each suite of a benchmark, as on a dataset."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from scenescape.cli.display import console
from scenescape.common.errors import ScenescapeError
from scenescape.common.values import Frozen
from scenescape.named.record import record_of, stored_record, suites_in, verdict

O = TypeVar("O", bound=Frozen)  # noqa: E741


def on_each_suite(job: Callable[[O], None], options: O, out: Path | str | None = None) -> None:
    """Run a job on `options.dataset`; or if that is a benchmark's folder, on each of its suites.

    Each suite then writes to a folder of its own in `out`. One that fails does not stop the others.
    """
    folder = Path(dict(options)["dataset"]).expanduser()
    if not (record := stored_record(folder)):
        return job(options)
    errors: dict[str, list[str]] = defaultdict(list)
    for name, suite in suites_in(folder).items():
        console.print(f"\nThe suite {name}")
        changes: dict[str, Any] = {"dataset": suite} | ({"out": Path(out, name)} if out else {})
        try:
            job(options.replace(**changes))
        except ScenescapeError as error:
            errors[str(error)].append(name)
    if errors:
        raise ScenescapeError("\n".join(f"in {', '.join(own)}: {x}" for x, own in errors.items()))
    console.print(f"\n{verdict(record_of(record, folder), folder)}")
