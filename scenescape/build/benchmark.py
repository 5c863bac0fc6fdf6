"""Building a named benchmark: its four suites, and then its record, datasheet and page."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import starmap
from pathlib import Path
from typing import Any

from scenescape.build.datasheet import datasheet, front_page
from scenescape.build.preflight import make_plan
from scenescape.build.run import carry_out
from scenescape.common.errors import ScenescapeError, listing, located
from scenescape.common.files import write_whole
from scenescape.common.own_files import recording, refuse_to_replace
from scenescape.common.streams import seed_of
from scenescape.common.values import Progress
from scenescape.dataset.folder import BENCHMARK, is_whole, locked, read_index
from scenescape.named.definitions import FREE_OPTIONS, Definition, default_folder, definition_of
from scenescape.named.record import BenchmarkRecord, record_of, stored_record
from scenescape.options import Options

_CARD, _PAGE = "README.md", "index.html"
Bars = Callable[[str], AbstractContextManager[Progress]]
"""Gives a progress bar with a name."""


def _suite_options(definition: Definition, name: str, given: Options, folder: Path) -> Options:
    """The seed is hashed, so that a corpus which a user builds for training has other draws."""
    suite = definition.suites[name]
    fixed: dict[str, Any] = definition.options | suite.options
    own = {
        "tts": fixed["tts"] | {"model": given.tts.model},
        "scenario": [scenario for line_up in suite.scenes for scenario in line_up],
        "n": len(suite.scenes),
        "seed": seed_of("benchmark", given.seed),
        "out": folder / name,
    }
    return Options.parse({key: getattr(given, key) for key in FREE_OPTIONS} | fixed | own)


def _claim(folder: Path, begun: BenchmarkRecord, overwrite: bool) -> None:
    """Refuse a folder that holds anything else under our names, and mark it as begun."""
    refuse_to_replace(folder, (BENCHMARK, _CARD, _PAGE))
    there = stored_record(folder)
    if there and there.name != begun.name and not overwrite:
        raise ScenescapeError(
            f"{folder} holds {there.name}, not {begun.name}: choose another out, or add "
            "overwrite=true to generate"
        )
    if not there or there.name != begun.name:
        with recording(folder, [BENCHMARK]):
            write_whole(folder / BENCHMARK, begun.model_dump_json(indent=1) + "\n")


def _build_suite(definition: Definition, name: str, options: Options, bars: Bars) -> None:
    with located(f"the suite {name}"), bars(name.capitalize()) as progress:
        plan = make_plan(options)
        if plan.ruled_out:
            reasons = listing([f"{key}: {why}" for key, why in plan.ruled_out.items()])
            raise ScenescapeError(f"some of its scenarios cannot be made:{reasons}")
        carry_out(replace(plan, line_ups=definition.suites[name].scenes), progress).raise_failures()


def _is_finished(suite: Path) -> bool:
    return bool((read_index(suite) or {}).get("counts"))


def build_benchmark(benchmark: str, given: Options, bars: Bars) -> tuple[Path, BenchmarkRecord]:
    """Write what a benchmark's folder still lacks. Returns that folder, and its record.

    The record has no digest while other shards have scenes to write.
    """
    folder = Path(given.out or default_folder(benchmark, given.seed)).expanduser().absolute()
    begun = BenchmarkRecord.model_validate({"benchmark": benchmark, "seed": given.seed})
    definition = definition_of(benchmark)
    options = {name: _suite_options(definition, name, given, folder) for name in definition.suites}
    _claim(folder, begun, given.overwrite)
    for name, own in options.items():
        _build_suite(definition, name, own, bars)
    with locked(folder):
        if not all(_is_finished(folder / name) for name in definition.suites):
            return folder, begun
        record = record_of(begun, folder)
        with recording(folder, (BENCHMARK, _CARD, _PAGE)):
            write_whole(folder / BENCHMARK, record.model_dump_json(indent=1) + "\n")
            write_whole(folder / _CARD, datasheet(record, folder))
            write_whole(folder / _PAGE, front_page(record))
    return folder, record


def build_if_missing(benchmark: str, seed: int, bars: Bars) -> None:
    """Build a benchmark in its default folder, unless it is whole there already."""
    folder = default_folder(benchmark, seed)
    record = stored_record(folder)
    if record and record.digest and (record.benchmark, record.seed) == (benchmark, seed):
        scenes = ((folder / name, x) for name, own in record.suites.items() for x in own.so_far)
        if all(_is_finished(folder / x) for x in record.suites) and all(starmap(is_whole, scenes)):
            return
    build_benchmark(benchmark, Options(seed=seed), bars)
