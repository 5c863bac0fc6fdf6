"""Building a dataset from options, or finishing one that was begun."""

from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from scenescape.build.cluster import run_on_dask
from scenescape.build.continuing import has_nothing_to_add, has_the_same_scenes
from scenescape.build.executors import RESUME, run_locally
from scenescape.build.output_folder import claim
from scenescape.build.plan import Plan
from scenescape.build.preflight import make_plan
from scenescape.build.writer import finish, indexed_voices, new_index
from scenescape.common.errors import ScenescapeError, listing
from scenescape.common.notices import notify
from scenescape.common.streams import digest
from scenescape.common.values import Progress
from scenescape.dataset import folder as files
from scenescape.options import Options
from scenescape.recipe.recipes import FunctionRecipe, is_built_in, open_recipes


@dataclass
class Report:
    """What a run did, for the command to print."""

    folder: Path
    ruled_out: dict[str, str]
    notes: list[str] = field(default_factory=list)
    reused: int = 0
    written: int = 0
    failures: dict[str, str] = field(default_factory=dict)
    counts: dict[str, Any] | None = None
    """The dataset's counts, or None while other shards have scenes to write."""

    def raise_failures(self) -> None:
        if self.failures:
            causes = listing([f"{k}: {v}" for k, v in sorted(self.failures.items())], limit=20)
            raise ScenescapeError(
                f"{len(self.failures)} scene(s) failed; the others are in {self.folder}:{causes}"
            )


def folder_of(options: Options) -> Path:
    """The folder that a run writes to: `out`, or by default `out/<recipe>`."""
    if options.out:
        return Path(options.out).expanduser().absolute()
    name = options.recipe if is_built_in(options.recipe) else open_recipes(options.recipe)[0].name
    return Path("out", name.replace("/", "_")).absolute()


def _workers(options: Options, scenes: int) -> int:
    from loky import cpu_count

    return max(1, min(options.workers or cpu_count(), scenes))


def _index(plan: Plan, old: dict[str, Any] | None) -> dict[str, Any]:
    """The `dataset.json` that a plan starts with. `old` is any that the folder has."""
    hashes = {
        "recipe": digest(*((recipe.name, recipe.fingerprint) for recipe in plan.recipes)),
        "library": plan.resources.library.fingerprint,
    }
    if plan.resources.rooms:
        hashes["room.irs"] = plan.resources.rooms.fingerprint
    if plan.options.mic.sofa:
        hashes["mic.sofa"] = plan.resources.head_hash or ""
    index = new_index(plan.options, plan.scenarios, hashes)
    voices = {name: plan.resources.voice(name).record for name in plan.voices}
    for name in (old or {}).get("voices", {}):  # Among them any that only a later scene names.
        with suppress(ScenescapeError):
            voices[name] = plan.resources.voice(name).record
    index["voices"] = indexed_voices(voices)
    return index | ({"ruled_out": plan.ruled_out} if plan.ruled_out else {})


def _notes(plan: Plan, index: dict[str, Any]) -> list[str]:
    notes = [
        f"{scenario} is lent to {split}, which would be empty. It may leave as the recipe grows."
        for scenario, split in plan.lent_scenarios().items()
    ]
    if "later_versions" in index:
        notes.append("Other package versions began this dataset. dataset.json lists them all.")
    return notes


def _finish(plan: Plan, report: Report, index: dict[str, Any], mine: range) -> None:
    """Write the items, card and page once every scene exists.

    With shards, the last one to finish does this.
    """
    folder = report.folder
    with files.locked(folder):
        n = max(own["options"]["n"] for own in (index, files.read_index(folder) or index))
        done = [
            i
            for i, name in enumerate(map(plan.scene_id, range(n)))
            if (i in mine and name not in report.failures) or files.is_whole(folder, name)
        ]
        if done and len(done) + len(report.failures) >= n:
            index = index | {"options": index["options"] | {"n": n}}
            ids, library = map(plan.scene_id, done), plan.resources.library
            tally = finish(folder, index, ids, plan.options, library, n - len(done))
            report.counts = tally.counts()
            for split in plan.options.splits.shares:
                lacking = sorted(tally.tasks.keys() - tally.tasks_of_split[split])
                if lacking and plan.options.splits.disjoint:
                    report.notes.append(f"The {split} split has no {lacking[0]} item yet: raise n.")
            if tally.kept_as_stored:
                report.notes.append(
                    f"{tally.kept_as_stored} scene(s) keep their stored items, which today's "
                    "code would word otherwise. overwrite=true makes them anew."
                )


def build(
    options: Options,
    progress: Progress = lambda done, total: None,
    corpora: Mapping[Path, dict[str, Any]] | None = None,
) -> Report:
    """Write the scenes that a dataset's folder still lacks, and then its items, card and page.

    In a sweep, `corpora` has the index of each that is there already, by its folder.
    """
    return carry_out(make_plan(options), progress, corpora)


def carry_out(
    plan: Plan, progress: Progress, corpora: Mapping[Path, dict[str, Any]] | None = None
) -> Report:
    """Build the dataset of a plan that has been checked."""
    options, folder = plan.options, folder_of(plan.options)
    old = None if options.overwrite else files.read_index(folder)
    index = _index(plan, old)
    if old and has_nothing_to_add(old, index, isinstance(plan.recipes[0], FunctionRecipe)):
        note = "An earlier release finished this dataset. It was not checked, and is left as it is."
        return Report(folder, {}, [note], reused=old["counts"]["scenes"], counts=old["counts"])
    index = claim(folder, index, options.overwrite)
    alike = (path for path, own in (corpora or {}).items() if has_the_same_scenes(own, index))
    plan = replace(plan, sibling=next((path for path in alike if path != folder), None))
    n = index["options"]["n"]
    part, parts = map(int, (options.shard or "1/1").split("/"))
    mine = range(n * (part - 1) // parts, n * part // parts)
    todo = [i for i in mine if not files.is_whole(folder, plan.scene_id(i))]
    report = Report(folder, plan.ruled_out, _notes(plan, index), reused=len(mine) - len(todo))
    progress(report.reused, len(mine))
    run = run_on_dask if options.executor.name == "dask" and todo else run_locally
    with closing(run(plan, folder, todo, _workers(options, len(todo)))) as outcomes:
        for outcome in outcomes:
            for notice in outcome.notices:
                notify(notice)
            if outcome.is_fatal:
                raise ScenescapeError(f"{outcome.error}. {RESUME}")
            if outcome.error:
                report.failures[plan.scene_id(outcome.index)] = outcome.error
            else:
                report.written += 1
            progress(report.reused + report.written + len(report.failures), len(mine))
    try:
        _finish(plan, report, index, mine)
    except OSError as error:
        raise ScenescapeError(
            f"cannot write {error.filename}: {error.strerror}. {RESUME}"
        ) from None
    return report
