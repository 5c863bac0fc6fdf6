"""A sweep of conditions. Each job scores into a folder of its own, and then all are reported."""

from pathlib import Path
from typing import Any

from scenescape.common.errors import ScenescapeError
from scenescape.common.own_files import record_sources, refuse_to_replace
from scenescape.conditions.options import UNSET
from scenescape.dataset.folder import locked
from scenescape.scoring.evaluate_options import EvaluateOptions
from scenescape.scoring.runs import Run, is_from_release_1, scores_in
from scenescape.scoring.sweep_scores import WRITTEN, Sweep


def _apart_from_conditions(scores: dict[str, Any]) -> object:
    return scores.get("digest"), scores.get("settings", {}) | {"conditions": None}


def _in_order(values: dict[str, Any]) -> list[tuple[float, str]]:
    """The mildest comes first, so that differences are taken against it."""
    signs = {"noise.snr_db": -1, "channel.kbps": -1}
    return [
        (signs.get(key, 1) * own, "") if isinstance(own, int | float) else (-1e9, str(own or ""))
        for key, own in values.items()
    ]


def refuse_to_replace_a_run(root: Path) -> None:
    """The sweep's report would take the place of any single run's scores in its folder."""
    if (scores := scores_in(root)) and "corpora" not in scores:
        raise ScenescapeError(f"{root} holds another run's scores: give the sweep another out")


def report_on(root: Path, latest: Path, options: EvaluateOptions) -> dict[str, Any] | None:
    """Report on the runs in `root` that differ from the latest only in their conditions.

    The result is None while there is no other, or if each run is itself on a sweep of corpora.
    """
    with locked(root):
        found = {
            x.name: own for x in sorted(root.iterdir()) if x.is_dir() and (own := scores_in(x))
        }
        like_it = _apart_from_conditions(found[latest.name])
        runs = {name: own for name, own in found.items() if _apart_from_conditions(own) == like_it}
        if "corpora" in found[latest.name] or len(runs) < 2:
            return None
        given = {name: own["settings"].get("conditions", {}) for name, own in runs.items()}
        keys = dict.fromkeys(key for own in given.values() for key in own)
        values = {
            name: {key: own.get(key, UNSET.get(key)) for key in keys} for name, own in given.items()
        }
        # A setting such as noise.snr_db has no value where its group is switched off.
        unset = {key: {None} if "." in key else set() for key in keys}
        differing = [key for key in keys if len({x[key] for x in values.values()} - unset[key]) > 1]
        swept = {name: {key: own[key] for key in differing} for name, own in values.items()}
        names = sorted(swept, key=lambda name: _in_order(swept[name]))
        sweep = Sweep(
            {name: swept[name] for name in names},
            {name: runs[name] for name in names},
            {name: Run(name, root / name, runs[name]).results() for name in names},
        )
        refuse_to_replace(root, WRITTEN, is_from_release_1)
        record_sources(root, options.sources)
        return sweep.write(root, options.model_label, list(sweep.differences()))
