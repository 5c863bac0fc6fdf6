"""Scoring a dataset, or each part of a sweep or a benchmark, and writing the results."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from scenescape.asking.asker import Asker
from scenescape.asking.item_requests import Overruns, Presentation, requests_of
from scenescape.asking.limits import channels_of, limit_s
from scenescape.asking.models import BASELINES
from scenescape.asking.predictions import Predictions, files_in
from scenescape.asking.presenting import Presenter
from scenescape.asking.request import Reply
from scenescape.common.csv_files import csv_writer
from scenescape.common.errors import ScenescapeError, excerpt, unknown
from scenescape.common.files import write_whole
from scenescape.common.notices import notify
from scenescape.common.own_files import record_sources, recording, refuse_to_replace
from scenescape.common.values import Progress
from scenescape.common.version import __version__
from scenescape.dataset.channels import notify_if_sides_are_lost
from scenescape.dataset.folder import SWEEP_TABLE, dump, read_index, read_items
from scenescape.dataset.reader import Dataset, load_dataset
from scenescape.dataset.sweeps import changes_in, corpora_in
from scenescape.format.item import Item
from scenescape.named.record import departures, record_of, stored_record, suites_in, verdict
from scenescape.scoring import sweep_scores
from scenescape.scoring.chart import draw_points
from scenescape.scoring.evaluate_options import EvaluateOptions
from scenescape.scoring.headline import (
    QUARTET_CHANCE,
    headline_rows,
    marks_on,
    mean_of,
    other_settings,
)
from scenescape.scoring.hearing import DEAF, check_hearing
from scenescape.scoring.results import COLUMNS, RESULTS, Result, result_of
from scenescape.scoring.runs import CHART, SCORES, is_from_release_1, scores_in
from scenescape.scoring.score_rows import linked_row, listening_rows, main_rows
from scenescape.scoring.study import study_scores
from scenescape.scoring.summary import summarise

PREDICTIONS = "predictions.jsonl"
Replies = Mapping[str | None, Mapping[str, Reply]]
"""By listener and then by item. A model's are under None."""
_CAUSES = {
    "cut_off": "were cut off by the limit on length (raise model.max_tokens, and overwrite=true)",
    "filtered": "were held back by the service's content filter",
    "refused": "were refusals",
}


def _predictions_for(folder: Path, corpus: str) -> Path:
    """Where an earlier run saved them, or else a file or a folder named for the corpus."""
    named = (folder / f"{corpus}{suffix}" for suffix in (".jsonl", ".json", ".csv"))
    places = [folder / corpus / PREDICTIONS, *named, folder / corpus]
    return next((path for path in places if path.exists()), places[1])


def _by_listener(read: Predictions, places: Sequence[Path]) -> Replies:
    """One file with one set of replies is a model's, unless it comes from an exported quiz."""
    is_one_file = read.files == 1 and not places[0].is_dir()
    if is_one_file and len(read.by_listener) == 1 and not read.is_from_a_quiz:
        return {None: next(iter(read.by_listener.values()))}
    return dict(sorted(read.by_listener.items()))


@dataclass
class Evaluation:
    options: EvaluateOptions
    progress: Progress
    failures: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    reused: int = 0
    _of_the_model: dict[str, Any] = field(default_factory=dict)
    """What this run has found out about the model. It is empty until the model is asked."""

    @cached_property
    def folder(self) -> Path:
        return self.options.folder

    @cached_property
    def _asker(self) -> Asker:
        return Asker(self.options.model)

    def _items(self, dataset: Dataset) -> Iterator[Item]:
        """Read anew each time, so that they need not all be kept."""
        chosen = (i for i in read_items(dataset.path) if self.options.split in (None, i.split))
        return islice(chosen, self.options.limit)

    def _first_item(self, dataset: Dataset) -> Item:
        if first := next(self._items(dataset), None):
            return first
        if split := self.options.split:
            raise unknown("split", split, (item.split for item in read_items(dataset.path)))
        raise ScenescapeError(f"the dataset {dataset.path} has no items")

    def _read(self, dataset: Dataset, places: Sequence[Path]) -> Predictions:
        is_closed = {item.id: bool(item.choices) for item in read_items(dataset.path)}

        def is_known(name: str) -> bool:
            is_rotation = name[-2:] in ("#1", "#2", "#3") and is_closed.get(name[:-2], False)
            return name in is_closed or is_rotation

        predictions = Predictions(dataset, is_known)
        for path in files_in(places):
            predictions.add(path)
        if not predictions.files:
            raise ScenescapeError(f"{places[0]} holds no predictions for {dataset.path.name}")
        names = (name for replies in predictions.by_listener.values() for name in replies)
        if self.options.rotate and not any("#" in name for name in names):
            raise ScenescapeError(
                f"rotate=true needs ids that end in #1 to #3, and {places[0]} has none"
            )
        return predictions

    def _meet_the_model(self) -> None:
        """Check the model's hearing before its first question, once for all corpora."""
        if not self._of_the_model:
            is_due = self.options.checks_hearing
            hearing = check_hearing(self._asker.ask_unsaved) if is_due else None
            self._of_the_model["hearing"] = hearing
            if hearing and hearing["hears"] is False:
                notify(DEAF)

    def _findings(self, out: Path) -> dict[str, Any]:
        """What is known of the model. If every reply was saved, the earlier scores say it."""
        if self._of_the_model:
            return self._of_the_model | {"refused_settings": self._asker.refused_settings}
        earlier = (self.options.model.kind and scores_in(out)) or {}
        if (earlier.get("hearing") or {}).get("hears") is False:
            notify(DEAF)
        refused = earlier.get("refused_settings", [])
        return {"hearing": earlier.get("hearing"), "refused_settings": refused}

    def _ask(self, presenter: Presenter, out: Path) -> dict[str, Reply]:
        options, dataset = self.options, presenter.dataset
        shown = Presentation(options.input, options.prompt, options.rotate, presenter)
        overruns = Overruns(limit_s(options.model))
        if presenter.changes_audio:  # Fails now if the audio cannot be made.
            presenter.item_audio(self._first_item(dataset))
        replies = self._asker.ask_all(
            lambda: requests_of(self._items(dataset), shown, overruns),
            out / PREDICTIONS,
            self.progress,
            options.overwrite,
            about={"digest": dataset._digest},
            before_asking=self._meet_the_model,
        )
        if channels_of(options.model) == 1 and options.input == "audio":
            notify_if_sides_are_lost(dataset, f"model={options.model.kind}")
        may_stop = overruns.limit_s or options.model.kind != "cascade"
        if overruns.warning and may_stop and options.model.kind not in BASELINES:
            notify(overruns.warning)
        self.failures += replies.failures
        self.reused += replies.reused
        return replies.texts

    def _answers(self, item: Item, replies: Replies) -> Iterator[tuple[Result, dict[str, object]]]:
        """An item's result and row: for a model one, and for a study one for each who answered.

        The second answers to a quartet's items count as another quartet, and so on.
        """
        options = self.options
        is_optional = options.answered or None not in replies
        given = [x for x in replies.items() if not is_optional or x[1].get(item.id) is not None]
        for turn, (listener, own) in enumerate(given):
            links = {key: getattr(item, key) for key in ("pair_id", "quartet_id") if turn}
            linked = {key: f"{name}#{turn}" for key, name in links.items() if name}
            asked = item.model_copy(update=linked) if linked else item
            result, row = result_of(asked, own, options.rotate, options.tolerance_s, options.ask)
            yield replace(result, listener=listener), row | {"listener": listener}

    def _mark(self, presenter: Presenter, replies: Replies, path: Path) -> list[Result]:
        dataset, results = presenter.dataset, []
        with csv_writer(path, COLUMNS) as add_row:
            for item in self._items(dataset):
                is_masked = presenter.is_masked(item)
                for result, row in self._answers(item, replies):
                    results.append(replace(result, is_masked=True) if is_masked else result)
                    add_row(row | {"digest": dataset._digest, "masked": is_masked})
            if not results:
                raise ScenescapeError("no item has a reply")
        return results

    def _note_unread(self, results: list[Result], scores: Any, replies: Replies) -> None:
        for cause, count in scores["no_answer"].items():
            self.notes.append(f"{count} replies {_CAUSES[cause]}. They count as wrong.")
        unread = (x for x in results if x.is_headline and x.statuses[0] == "unparsed")
        texts = (replies[result.listener][result.id] for result in unread)
        example = next((text for text in texts if isinstance(text, str)), None)
        if example is not None and scores["unparsed"] > 0.1:
            self.notes.append(
                f"Replies such as {excerpt(example)} give no choice's letter or text."
            )

    def _corpus(self, path: Path, given: Sequence[Path], out: Path) -> tuple[Any, list[Result]]:
        """Score one dataset: on the files of predictions that are given, or else by asking."""
        options, written = self.options, (RESULTS, SCORES, CHART)
        dataset = load_dataset(path, tts=options.tts, **options.moved)
        presenter = Presenter(dataset, options.conditions, options.layers, options.fill)
        self._first_item(dataset)
        refuse_to_replace(out, written, is_from_release_1)
        read = self._read(dataset, given) if given else None
        replies: Replies
        replies = _by_listener(read, given) if read else {None: self._ask(presenter, out)}
        record_sources(self.folder, options.sources)
        about = {"digest": dataset._digest, "version": __version__, **self._findings(out)}
        with recording(out, written):
            results = self._mark(presenter, replies, out / RESULTS)
            scores: dict[str, Any] = summarise(results) | about | {"settings": options.settings}
            if read and None not in replies:
                scores |= study_scores(results, read)
            write_whole(out / SCORES, dump(scores))
            rows = main_rows(scores) | listening_rows(scores)
            draw_points(out / CHART, f"{options.label()} on {path.name}", {"": rows})
        self._note_unread(results, scores, replies)
        return scores, results

    def _sweep(self, root: Path, swept: dict[str, Any], given: Sequence[Path]) -> dict[str, Any]:
        if given and not (len(given) == 1 and given[0].is_dir()):
            raise ScenescapeError(
                "for a sweep, predictions is a folder with <corpus>.jsonl for each"
            )
        refuse_to_replace(self.folder, sweep_scores.WRITTEN, is_from_release_1)
        scores, results = {}, {}
        for name in swept:
            own = [_predictions_for(folder, name) for folder in given]
            scores[name], results[name] = self._corpus(root / name, own, self.folder / name)
        sweep, changes = sweep_scores.Sweep(swept, scores, results), list(changes_in(root))
        differences = list(sweep.differences())
        for row in differences:
            same = [x for x in changes if (x.option, x.value) == (row["option"], row["value"])]
            row["scenes"] = sum(change.scenes for change in same)
            row["scenes_changed"] = row["scenes"] - sum(change.unchanged for change in same)
        return sweep.write(self.folder, f"{self.options.label()} on {root.name}", differences)

    def _benchmark(self, root: Path, given: Sequence[Path]) -> dict[str, Any]:
        """Keys that are not the headline's are over the items of all the suites."""
        options, folders, stored = self.options, suites_in(root), stored_record(root)
        assert stored is not None
        refuse_to_replace(self.folder, (SCORES, CHART))
        record, suites, results = record_of(stored, root), {}, []
        files = {x: [_predictions_for(y, x) if y.is_dir() else y for y in given] for x in folders}
        for name in folders if given else ():  # A bad file is refused before any suite is scored.
            self._read(load_dataset(folders[name]), files[name])
        for name, path in folders.items():
            suites[name], marked = self._corpus(path, files[name], self.folder / name)
            results += marked
            # If a later suite fails, an earlier run's headline must not stand over these results.
            (self.folder / SCORES).unlink(missing_ok=True)
        mean = mean_of([linked_row(own, "quartet") for own in suites.values()])
        *_, latest = suites.values()
        report = {
            **record.model_dump(include={"benchmark", "seed", "digest"}),
            "departures": departures(record, root),
            "marks": {x: marks_on(load_dataset(folders[x]), suites[x], options) for x in folders},
            "other_settings": other_settings(options),
            **summarise(results),
            **{f"quartet_{key}": mean[key] for key in ("accuracy", "low", "high")},
            **{key: latest[key] for key in ("version", "hearing", "settings")},
            "suites": suites,
        }
        with recording(self.folder, (SCORES, CHART)):
            write_whole(self.folder / SCORES, dump(report))
            title = f"{options.label()} on {record.name}: quartets, all four right"
            draw_points(self.folder / CHART, title, {"": headline_rows(report)}, QUARTET_CHANCE)
        self.notes.insert(0, verdict(record, root))
        return report

    def run(self) -> dict[str, Any]:
        """A dataset's report is its scores. A sweep's has `corpora`, and a benchmark's `suites`."""
        root, given = self.options.place, self.options.prediction_paths
        if suites_in(root):
            return self._benchmark(root, given)
        is_table = root.name == SWEEP_TABLE and root.is_file()
        root = root.parent if is_table else root
        swept = corpora_in(root)
        if swept and (is_table or not read_index(root)):
            return self._sweep(root, swept, given)
        if swept:
            self.notes.append(f"To score the sweep in this folder: dataset={root / SWEEP_TABLE}")
        return self._corpus(root, given, self.folder)[0]
