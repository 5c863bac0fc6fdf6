"""A benchmark's `benchmark.json`, and how a build differs from the one that was published."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import Field, ValidationError

from scenescape.common.errors import ScenescapeError, explain
from scenescape.common.files import read_utf8, sha256
from scenescape.common.streams import digest
from scenescape.common.values import Record
from scenescape.dataset.folder import BENCHMARK, INDEX
from scenescape.dataset.reader import Dataset, load_dataset
from scenescape.format.annotation import is_twin_id
from scenescape.named.definitions import BenchmarkName, definition_of, frozen_file, name_of_copy

_SHORT = 8


class SuiteRecord(Record):
    digest: str
    so_far: dict[str, str]
    """By scene, the start of the digest up to it. The first that differs shows where to look."""


class BenchmarkRecord(Record):
    benchmark: BenchmarkName
    seed: int
    digest: str | None = None
    """None until every suite is whole."""
    suites: dict[str, SuiteRecord] = Field(default_factory=dict)
    versions: dict[str, str] = Field(default_factory=dict)
    """Of the packages that made it, and the renderer's revision."""
    voices: dict[str, str] = Field(default_factory=dict)
    """By voice, a hash of its files. The digest covers only the voices' names."""
    altered: list[str] = Field(default_factory=list, exclude=True)
    """The audio files that are missing, or are not those that were written."""

    @property
    def name(self) -> str:
        return name_of_copy(self.benchmark, self.seed)


def _read(path: Path) -> BenchmarkRecord:
    try:
        return BenchmarkRecord.model_validate_json(read_utf8(path, limit_mb=10))
    except ValidationError as error:
        raise ScenescapeError(f"{path} is not a benchmark's record: {explain(error)}") from None


def stored_record(folder: Path) -> BenchmarkRecord | None:
    """The record in a folder, or None if that is not a benchmark's."""
    is_one = (folder / BENCHMARK).is_file() and not (folder / INDEX).exists()
    return _read(folder / BENCHMARK) if is_one else None


def published_record(benchmark: str) -> BenchmarkRecord:
    """The record of the build that the manual's digest and the reference scores are from."""
    return _read(frozen_file(benchmark, ".json"))


def suites_in(folder: Path) -> dict[str, Path]:
    """The folder of each suite of a benchmark, by name. Any other folder has none."""
    if not (record := stored_record(folder)):
        return {}
    if record.digest is None:
        raise ScenescapeError(f"the benchmark {folder} is unfinished: the same command finishes it")
    return {name: folder / name for name in definition_of(record.benchmark).suites}


def _suite_record(dataset: Dataset) -> SuiteRecord:
    originals = [name for name in dataset.scene_ids if not is_twin_id(name)]
    digests = list(dataset._digests())
    so_far = {name: own[:_SHORT] for name, own in zip(originals, digests)}
    return SuiteRecord(digest=digests[-1] if digests else "", so_far=so_far)


def _altered_audio(dataset: Dataset) -> Iterator[str]:
    for scene in dataset.annotations():
        path = dataset._file(scene.audio)
        if not path.is_file() or sha256(path) != scene.sha256.get(scene.audio):
            yield f"{dataset.path.name}/{scene.audio}"


def record_of(begun: BenchmarkRecord, folder: Path) -> BenchmarkRecord:
    """The record of what a benchmark's suites hold now."""
    datasets = {name: load_dataset(folder / name) for name in definition_of(begun.benchmark).suites}
    suites = {name: _suite_record(own) for name, own in datasets.items()}
    indexes = [dataset._index for dataset in datasets.values()]
    voices = {name: own for index in indexes for name, own in index.voices.items()}
    found = {
        "digest": digest(*(own.digest for own in suites.values()))[:16],
        "suites": suites,
        "altered": [name for dataset in datasets.values() for name in _altered_audio(dataset)],
        "versions": indexes[0].versions | {"renderer": str(indexes[0].revisions.renderer)},
        "voices": {name: digest(*own.files.values())[:_SHORT] for name, own in voices.items()},
    }
    return begun.model_copy(update=found)


def _changed(ours: Mapping[str, str], published: Mapping[str, str]) -> list[str]:
    return [key for key, own in ours.items() if published.get(key, own) != own]


def _other_contents(record: BenchmarkRecord, published: BenchmarkRecord) -> Iterator[str]:
    for name, theirs in published.suites.items():
        ours = record.suites[name]
        if ours.digest != theirs.digest:
            first = next((x for x, own in theirs.so_far.items() if ours.so_far.get(x) != own), None)
            yield f"the suite {name} differs, first in {first or 'a scene that it should not have'}"


def _likely_causes(record: BenchmarkRecord, published: BenchmarkRecord, folder: Path) -> list[str]:
    stored = stored_record(folder)
    if stored and stored.digest not in (None, record.digest):
        return ["its items or annotations were changed after it was built"]
    causes = [
        f"{name} is {record.versions[name]} here, and was {published.versions[name]}"
        for name in _changed(record.versions, published.versions)
    ]
    return causes or ["the packages are the same, so this processor may time some speech otherwise"]


def departures(record: BenchmarkRecord, folder: Path) -> list[str]:
    """In words, how and why a build is not the published one. A fresh copy has other contents,
    so only its voices and audio files are checked."""
    published = published_record(record.benchmark)
    voices = _changed(record.voices, published.voices)
    found = [f"the files of {len(voices)} voice(s) differ, such as {x}" for x in voices[:1]]
    found += [
        f"{len(record.altered)} audio file(s) are missing or altered, such as {name}"
        for name in record.altered[:1]
    ]
    if record.seed or record.digest == published.digest:
        return found
    return [
        f"its digest is {record.digest}, and not {published.digest}",
        *_other_contents(record, published),
        *(found or _likely_causes(record, published, folder)),
    ]


def verdict(record: BenchmarkRecord, folder: Path) -> str:
    """A sentence on whether a build is the benchmark that it is named for."""
    if found := departures(record, folder):
        return (
            f"This is NOT the published {record.benchmark}, and its scores must not be cited as "
            f"that: {'; '.join(found)}."
        )
    if record.seed:
        return f"This is {record.name}, a fresh copy, with the digest {record.digest}."
    return f"This is {record.name}, with the published digest {record.digest}."
