"""Running a command under Hydra, with errors that have no traceback."""

import argparse
import io
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from scenescape.cli.arguments import (
    as_typed,
    defaults,
    fixed_values,
    for_hydra,
    help_text,
    is_sweep,
    quoted,
    shorthands,
    without_defaults,
)
from scenescape.common.errors import ScenescapeError
from scenescape.common.notices import collected_notices
from scenescape.common.values import Frozen, with_leaves

O = TypeVar("O", bound=Frozen)  # noqa: E741

_MOST_NOTICES = 50
_CONFIG = "scenescape"
_HYDRA = {
    "run": {"dir": "."},
    "sweep": {"dir": "out/.hydra", "subdir": "."},
    "output_subdir": None,
    "job": {"chdir": False, "name": _CONFIG},
}
_HYDRA_DEFAULTS = [
    "_self_",
    {"override hydra/job_logging": "none"},
    {"override hydra/hydra_logging": "none"},
]


@contextmanager
def printing_notices() -> Iterator[None]:
    with collected_notices() as notices:
        try:
            yield
        finally:
            for notice in notices[:_MOST_NOTICES]:
                print(f"Note: {notice}", file=sys.stderr)
            if len(notices) > _MOST_NOTICES:
                print(f"… and {len(notices) - _MOST_NOTICES} more notes.", file=sys.stderr)


@contextmanager
def clean_exit() -> Iterator[None]:
    from hydra.errors import HydraException
    from omegaconf.errors import OmegaConfBaseException

    try:
        yield
    except (ScenescapeError, HydraException, OmegaConfBaseException) as error:
        sys.exit(f"error: {error}")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(f"error: {where}{os.strerror(error.errno) if error.errno else error}")
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        sys.exit(130)


@dataclass(frozen=True)
class SweepJob:
    """One combination of a sweep."""

    overrides: dict[str, str]
    swept: list[str]
    """The keys whose values differ between jobs."""
    launcher: str
    number: int
    """Its place among the jobs, whose values come in the order in which they were typed."""

    @property
    def swept_values(self) -> dict[str, str]:
        return {key: self.overrides[key] for key in self.swept}


def _sweep_job(fixed: dict[str, str], schema: type[Frozen]) -> SweepJob:
    from hydra.core.hydra_config import HydraConfig

    hydra, short = HydraConfig.get(), {full: name for name, full in shorthands(schema).items()}
    given = fixed_values([f"++{override.lstrip('+')}" for override in hydra.overrides.task])
    return SweepJob(
        {short.get(key, key): value for key, value in given.items()},
        [short.get(key, key) for key in given if key not in fixed],
        hydra.runtime.choices["hydra/launcher"],
        hydra.job.num,
    )


def _composed(overrides: list[str]) -> Any:
    """The configuration of one run, from Hydra's compose API."""
    import hydra

    with hydra.initialize(config_path=None, version_base="1.3"):
        return hydra.compose(_CONFIG, overrides)


def _launch(task: Callable[[Any], None], arguments: list[str]) -> None:
    """Hand the command line to Hydra, for a sweep or for one of Hydra's own options."""
    import hydra

    os.environ["HYDRA_FULL_ERROR"] = "1"  # So that errors reach us, and not Hydra's printer.
    # argparse takes the overrides only as one unbroken run.
    sys.argv[1:] = sorted(arguments, key=lambda a: "=" in a and not a.startswith("-"))
    # From Python 3.14, argparse refuses a help text of Hydra 1.3's that is not a string.
    parser: Any = argparse.ArgumentParser
    check_help, parser._check_help = getattr(parser, "_check_help", None), lambda *_: None
    try:
        hydra.main(config_path=None, config_name=_CONFIG, version_base="1.3")(task)()
    finally:
        parser._check_help = check_help


def run(
    schema: type[O],
    job: Callable[[O], None],
    about: str | None,
    in_sweep: Callable[[O, SweepJob], None] | None = None,
) -> None:
    """Run `job` on the command line's options; under `-m`, it or `in_sweep` for each job."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # For terminals that lack a character.
    if {"--help", "-h"} & set(sys.argv[1:]):
        with clean_exit():
            print(help_text(schema, about or ""))
        return
    if threading.current_thread() is threading.main_thread():
        # Exiting in the usual way removes partial files.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    from hydra.core.config_store import ConfigStore
    from omegaconf import OmegaConf

    sweeping = is_sweep(sys.argv[1:])

    def task(config: Any) -> None:
        given = with_leaves(OmegaConf.to_container(config, resolve=True), as_typed)
        needed = {name for name, info in schema.model_fields.items() if info.is_required()}
        # In a sweep Hydra goes on to the other jobs, and then names the one that failed.
        with nullcontext() if sweeping else clean_exit(), printing_notices():
            given = without_defaults(given, schema, typed)
            given = {k: v for k, v in given.items() if v is not None or k not in needed}
            if sweeping and in_sweep:
                in_sweep(schema.parse(given), _sweep_job(fixed, schema))
            else:
                job(schema.parse(given))

    node = {"defaults": _HYDRA_DEFAULTS, "hydra": _HYDRA, **defaults(schema)}
    ConfigStore.instance().store(name=_CONFIG, node=node)
    with clean_exit():
        arguments = for_hydra(schema, sys.argv[1:])
        typed = {a.partition("=")[0].lstrip("+") for a in arguments}
        fixed = fixed_values(arguments) if sweeping else {}
        if "out" in fixed and not any(a.startswith("hydra.sweep.dir=") for a in arguments):
            # A launcher's files must be where its machines can reach them, as `out` is.
            place = quoted(str(Path(fixed["out"], ".hydra").expanduser()).replace("${", "\\${"))
            arguments.append(f"hydra.sweep.dir={place}")
        if all(argument.startswith("++") for argument in arguments):
            task(_composed(arguments))
        else:
            _launch(task, arguments)
