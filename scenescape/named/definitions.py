"""What a named benchmark consists of: four suites, each a dataset with fixed scenarios."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BeforeValidator

from scenescape.common.editions import FROZEN
from scenescape.common.values import Frozen, listed
from scenescape.options import RUN_OPTIONS

BenchmarkName = Literal["v1", "v1-mini"]
FREE_OPTIONS = {*RUN_OPTIONS, "seed", "audio_format"}
"""The options that a benchmark takes from its user. So does `tts.model`, for Kokoro's files."""


class Suite(Frozen):
    options: dict[str, Any]
    """Options of `generate`."""
    scenes: tuple[Annotated[tuple[str, ...], BeforeValidator(listed)], ...]
    """Each scene's `recipe/scenario`, or an episode's several."""


class Definition(Frozen):
    options: dict[str, Any]
    """Options of `generate` that all the suites share."""
    suites: dict[str, Suite]


def frozen_file(benchmark: str, ending: str) -> Path:
    """One of the files that ship with a benchmark, in its edition's folder."""
    return FROZEN / benchmark.partition("-")[0] / f"{benchmark}{ending}"


@cache
def definition_of(benchmark: str) -> Definition:
    return Definition.parse(yaml.safe_load(frozen_file(benchmark, ".yaml").read_bytes()))


def name_of_copy(benchmark: str, seed: int) -> str:
    """Any seed but 0 gives a fresh copy, which has another name."""
    return f"{benchmark}-seed{seed}" if seed else benchmark


def default_folder(benchmark: str, seed: int) -> Path:
    return Path("out", name_of_copy(benchmark, seed))
