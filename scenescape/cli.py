"""What the commands share: Hydra's `key=value` options, `--help`, and errors with no traceback."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic.fields import FieldInfo
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from scenescape.common.errors import ScenescapeError, unknown
from scenescape.common.model import Frozen

O = TypeVar("O", bound=Frozen)  # noqa: E741

# Paths and users' text must print as they are.
console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
_HYDRA = {
    "run": {"dir": "."},
    "sweep": {"dir": "out/.hydra", "subdir": "."},
    "output_subdir": None,
    "job": {"chdir": False},
}
_HYDRA_DEFAULTS = [
    "_self_",
    {"override hydra/job_logging": "none"},
    {"override hydra/hydra_logging": "none"},
]


def percent(share: float | None) -> str:
    return "" if share is None else f"{100 * share:.1f}"


def show_table(header: Sequence[str], rows: Sequence[Sequence[object]], title: str = "") -> None:
    table = Table(title=title or None, title_justify="left", box=None, pad_edge=False)
    for i, name in enumerate(header):
        table.add_column(name, justify="right" if i else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    Console(markup=False, highlight=False, emoji=False, width=max(console.width, 110)).print(table)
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


def _fields(schema: type[Frozen], prefix: str = "") -> Iterator[tuple[str, FieldInfo]]:
    for name, info in schema.model_fields.items():
        if isinstance(info.default, Frozen):
            yield from _fields(type(info.default), f"{prefix}{name}.")
        else:
            yield prefix + name, info


def _shorthands(schema: type[Frozen]) -> dict[str, str]:
    """A group with a validator takes a bare value for its first field: `tts` for `tts.name`."""
    return {
        name: f"{name}.{next(iter(type(info.default).model_fields))}"
        for name, info in schema.model_fields.items()
        if isinstance(info.default, Frozen) and info.metadata
    }


def _defaults(schema: type[Frozen]) -> dict[str, Any]:
    return {
        name: _defaults(type(info.default))
        if isinstance(info.default, Frozen)
        else None
        if info.is_required()
        else info.default
        for name, info in schema.model_fields.items()
    }


def _help(schema: type[Frozen], about: str) -> str:
    short = {full: name for name, full in _shorthands(schema).items()}
    lines = [about.strip(), "", "Options, as key=value:"]
    for key, info in _fields(schema):
        default = info.default
        shown = f"[{','.join(default)}]" if isinstance(default, tuple) else str(default)
        shown = {"None": "null", "True": "true", "False": "false"}.get(shown, shown)
        option = f"{short.get(key, key)}={'(required)' if info.is_required() else shown}"
        lines.append(f"  {option:<30} {info.description or ''}".rstrip())
    return "\n".join(lines)


def is_sweep(arguments: list[str]) -> bool:
    return bool({"-m", "--multirun"} & set(arguments))


def _quoted(text: str) -> str:
    escaped = text.replace("${", "\\${").replace("'", "\\'")
    return f"'{escaped}{chr(92) * (len(text) - len(text.rstrip(chr(92))))}'"


def _readable(key: str, value: str, is_text: bool, sweeping: bool) -> str:
    """Quote what Hydra's grammar would refuse or misread: accents, brackets, `007`, commas."""
    from hydra.core.override_parser.overrides_parser import OverridesParser

    try:
        parsed = OverridesParser.create().parse_override(f"{key}={value}")
    except Exception:
        if value.startswith("[") and value.endswith("]"):
            return f"[{','.join(_quoted(part.strip()) for part in value[1:-1].split(','))}]"
        return ",".join(map(_quoted, value.split(","))) if sweeping else _quoted(value)
    if parsed.is_sweep_override():
        if not sweeping and not is_text:
            raise ScenescapeError(f"{key}={value} has several values: add -m, or write [{value}]")
        return value if sweeping else _quoted(value)
    is_misread = is_text and isinstance(parsed.value(), int | float | dict)
    return _quoted(value) if is_misread or ("${" in value and value[0] not in "'\"") else value


def _overrides(schema: type[Frozen], arguments: list[str]) -> list[str]:
    fields, short = dict(_fields(schema)), _shorthands(schema)
    groups = {key.partition(".")[0] for key in fields if "." in key}
    sweeping = is_sweep(arguments)
    result = []
    for before, argument in zip(["", *arguments], arguments):
        key, equals, value = argument.partition("=")
        key = key.lstrip("+")
        if key.startswith("--") and key[2:] in {*fields, *short}:
            raise ScenescapeError(f"write options as key=value: {key[2:]}={value or '…'}")
        if key.startswith(("-", "hydra.", "hydra/")) or (before.startswith("--") and not equals):
            result.append(argument)
            continue
        if not equals:
            raise ScenescapeError(f"write options as key=value, not {argument!r}")
        key = key if value.startswith("{") else short.get(key, key)
        if key not in fields and key not in groups:
            raise unknown("option", key, [*fields, *short])
        is_text = key in fields and fields[key].annotation in (str, str | None)
        is_text = is_text or key in ("out", "dataset", "predictions")
        result.append(
            f"++{key}={_readable(key, value, is_text and key != 'room.materials', sweeping)}"
        )
    return result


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
        sys.exit(f"error: {error.filename or 'a file'}: {error.strerror or error}")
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


def _fixed(overrides: list[str]) -> dict[str, str]:
    """The options that have one value, with that value."""
    from hydra.core.override_parser.overrides_parser import OverridesParser

    parsed = OverridesParser.create().parse_overrides([o for o in overrides if o[:2] == "++"])
    return {
        o.key_or_group: getattr(o.value(), "text", None) or o.get_value_element_as_str()
        for o in parsed
        if not o.is_sweep_override()
    }


def _sweep_job(fixed: dict[str, str], schema: type[Frozen]) -> SweepJob:
    from hydra.core.hydra_config import HydraConfig

    hydra, short = HydraConfig.get(), {full: name for name, full in _shorthands(schema).items()}
    given = _fixed([f"++{override.lstrip('+')}" for override in hydra.overrides.task])
    return SweepJob(
        {short.get(key, key): value for key, value in given.items()},
        [short.get(key, key) for key in given if key not in fixed],
        hydra.runtime.choices["hydra/launcher"],
    )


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
        print(_help(schema, about or ""))
        return
    import hydra
    from hydra.core.config_store import ConfigStore
    from omegaconf import OmegaConf

    sweeping = is_sweep(sys.argv[1:])

    def task(config: Any) -> None:
        given: Any = OmegaConf.to_container(config, resolve=True)
        needed = {name for name, info in schema.model_fields.items() if info.is_required()}
        # In a sweep Hydra goes on to the other jobs, and then names the one that failed.
        with nullcontext() if sweeping else clean_exit():
            given = {k: v for k, v in given.items() if v is not None or k not in needed}
            if sweeping and in_sweep:
                in_sweep(schema.parse(given), _sweep_job(fixed, schema))
            else:
                job(schema.parse(given))

    # Otherwise Hydra would take our subpackages, such as `dataset`, for config groups.
    task.__module__ = "__main__"
    node = {"defaults": _HYDRA_DEFAULTS, "hydra": _HYDRA, **_defaults(schema)}
    ConfigStore.instance().store(name="scenescape", node=node)
    os.environ["HYDRA_FULL_ERROR"] = "1"  # So that errors reach us, and not Hydra's printer.
    with clean_exit():
        arguments = _overrides(schema, sys.argv[1:])
        fixed = _fixed(arguments) if sweeping else {}
        if "out" in fixed and not any(a.startswith("hydra.sweep.dir=") for a in arguments):
            # A launcher's files must be where its machines can reach them, as `out` is.
            arguments.append(
                f"hydra.sweep.dir={_quoted(str(Path(fixed['out'], '.hydra').expanduser()))}"
            )
        # argparse takes the overrides only as one unbroken run.
        sys.argv[1:] = sorted(arguments, key=lambda a: "=" in a and not a.startswith("-"))
        hydra.main(config_path=None, config_name="scenescape", version_base="1.3")(task)()
