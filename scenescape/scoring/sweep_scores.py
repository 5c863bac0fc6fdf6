"""What a sweep's scores show together: paired differences, and thresholds."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from scenescape.common.csv_files import write_csv
from scenescape.common.files import write_whole
from scenescape.common.own_files import recording
from scenescape.common.version import __version__
from scenescape.dataset.folder import dump
from scenescape.scoring.chart import Curve, draw_curves, draw_points
from scenescape.scoring.intervals import on_the_same_items, paired_difference
from scenescape.scoring.results import Result
from scenescape.scoring.runs import CHART, CORPORA, SCORES, Run
from scenescape.scoring.summary import scored
from scenescape.scoring.thresholds import NoThreshold, Threshold, threshold_of

WRITTEN = (CORPORA, SCORES, CHART)
_CORPUS_COLUMNS = (
    "n", "accuracy", "low", "high", "pair_accuracy", "unparsed", "missing", "quartet_accuracy",
    "masked",
)  # fmt: skip


def _changed_by(option: str, results: Sequence[Result]) -> list[Result]:
    """The headline results that an option can change. A gap changes only the far ones."""
    return [x for x in results if x.is_headline and (x.is_far or option != "episode.gap_s")]


def _number(value: object) -> float | None:
    try:
        return None if isinstance(value, bool) else float(str(value))
    except ValueError:
        return None


@dataclass(frozen=True)
class Series:
    """The results at each value of one numeric option, with the other options held."""

    option: str
    held: tuple[str, ...]
    """Each other swept option, as `key=value`."""
    results: Mapping[float, Sequence[Result]]
    """Only of the items that every value has, if there are any such."""

    @cached_property
    def _outcome(self) -> Threshold | NoThreshold:
        try:
            return threshold_of(self.results)
        except NoThreshold as reason:
            return reason

    @property
    def threshold(self) -> Threshold | None:
        return self._outcome if isinstance(self._outcome, Threshold) else None

    @property
    def why_none(self) -> str | None:
        return None if self.threshold else f"{self.option} has no threshold: {self._outcome}"

    @property
    def curve(self) -> Curve:
        points = [
            (value, scored(own) | {"masked": sum(result.is_masked for result in own) / len(own)})
            for value, own in sorted(self.results.items())
            if own
        ]
        return Curve(points, self.threshold)


@dataclass(frozen=True)
class Sweep:
    """Each mapping is by corpus. In a sweep of conditions, each set of them counts as a corpus."""

    swept: Mapping[str, Mapping[str, Any]]
    scores: Mapping[str, Mapping[str, Any]]
    results: Mapping[str, Sequence[Result]]

    @classmethod
    def of(cls, run: Run) -> "Sweep":
        corpora = {name: run.corpora[name] for name in run.swept()}
        scores = {name: own.scores for name, own in corpora.items()}
        return cls(run.swept(), scores, {name: own.results() for name, own in corpora.items()})

    def _by_the_rest(self, option: str) -> dict[tuple[str, ...], dict[str, str]]:
        """By the values of the other options, and then by this one's, the name of the corpus."""
        found: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
        for corpus, values in self.swept.items():
            held = tuple(f"{key}={own}" for key, own in values.items() if key != option)
            found[held][str(values[option])] = corpus
        return found

    @property
    def _options(self) -> list[str]:
        return list(next(iter(self.swept.values()), ()))

    def differences(self) -> Iterator[dict[str, Any]]:
        """Each value of each option against its first, on the same items, all else equal."""
        for option in self._options:
            first, *others = dict.fromkeys(str(values[option]) for values in self.swept.values())
            for value in others:
                pairs = []
                for _, corpora in sorted(self._by_the_rest(option).items()):
                    if {first, value} <= corpora.keys():
                        both = (
                            _changed_by(option, self.results[corpora[x]]) for x in (first, value)
                        )
                        pairs += on_the_same_items(*both)
                row = {"option": option, "value": value, "against": first}
                yield row | paired_difference(pairs)

    def _series(self, option: str) -> Iterator[Series]:
        for held, corpora in self._by_the_rest(option).items():
            results = {
                number: _changed_by(option, self.results[corpus])
                for value, corpus in corpora.items()
                if (number := _number(value)) is not None
            }
            if len(results) > 1:
                shared = set.intersection(
                    *({(x.id, x.content) for x in own} for own in results.values())
                )
                paired = {
                    at: [x for x in own if (x.id, x.content) in shared]
                    for at, own in results.items()
                }
                yield Series(option, held, paired if shared else results)

    @cached_property
    def series(self) -> list[Series]:
        return [series for option in self._options for series in self._series(option)]

    def thresholds(self) -> dict[str, Any]:
        """`threshold` is the one of a sweep that has one series. `thresholds` lists every one's."""
        rows = [
            {
                "option": own.option,
                "held": list(own.held),
                "threshold": own.threshold and own.threshold.as_stored(own.option),
                "why_none": own.why_none,
            }
            for own in self.series
        ]
        why = "the sweep has several series: see thresholds" if rows else "no number was swept"
        only = rows[0] if len(rows) == 1 else {"threshold": None, "why_none": why}
        return {
            "threshold": only["threshold"],
            "threshold_note": only["why_none"],
            "thresholds": rows,
        }

    def write(self, out: Path, title: str, differences: list[dict[str, Any]]) -> dict[str, Any]:
        """Write the table, the report and the chart, and return the report."""
        report = {"corpora": self.scores, "differences": differences, **self.thresholds()}
        rows = [
            {"corpus": name, **values, **{key: self.scores[name][key] for key in _CORPUS_COLUMNS}}
            for name, values in self.swept.items()
        ]
        with recording(out, WRITTEN):
            write_csv(out / CORPORA, list(rows[0]), rows)
            write_whole(out / SCORES, dump(report | {"version": __version__}))
            if self.series:
                draw_curves(out / CHART, curves_of({title: self}))
            else:
                draw_points(out / CHART, title, {"": self.scores})
        return report


def curves_of(sweeps: Mapping[str, Sweep]) -> dict[str, dict[str, Curve]]:
    """By numeric option, a curve for each named sweep and for each value of the other options."""
    by_option: dict[str, dict[str, Curve]] = defaultdict(dict)
    for name, sweep in sweeps.items():
        for series in sweep.series:
            by_option[series.option][", ".join([name, *series.held])] = series.curve
    return by_option
