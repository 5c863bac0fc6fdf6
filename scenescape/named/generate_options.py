"""The options of the command `generate`: those of a dataset, or a benchmark's name."""

from typing import Any

from pydantic import Field, model_validator

from scenescape.dataset.folder import flat_options
from scenescape.named.definitions import FREE_OPTIONS, BenchmarkName
from scenescape.options import Options


class GenerateOptions(Options):
    benchmark: BenchmarkName | None = Field(
        None, description="v1 or v1-mini: a named, frozen set; another seed gives a fresh copy"
    )

    @model_validator(mode="before")
    @classmethod
    def _leave_a_benchmark_as_it_is(cls, given: Any) -> Any:
        if not (isinstance(given, dict) and (benchmark := given.get("benchmark"))):
            return given
        free = {*FREE_OPTIONS, "benchmark", *(["tts.model"] if benchmark == "v1" else [])}
        for key in flat_options({"options": given}):
            if not {key, key.partition(".")[0]} & free:
                raise ValueError(
                    f"benchmark={benchmark} is frozen, and {key} would change it. It takes only "
                    f"{', '.join(sorted(free - {'benchmark'}))}"
                )
        return given

    @property
    def plain(self) -> Options:
        """These options without `benchmark`."""
        return Options.parse({name: own for name, own in self if name != "benchmark"})
