"""Scoring a dataset, or each corpus of a sweep, and writing the results."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from scenescape.asking.asker import Asker
from scenescape.asking.item_requests import Overruns, Presentation, ablated_wav, requests_of
from scenescape.asking.limits import limit_s
from scenescape.asking.models import BASELINES, CLIENTS
from scenescape.asking.predictions import read_predictions
from scenescape.asking.request import Reply
from scenescape.common.csv_files import csv_writer, write_csv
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
from scenescape.scoring.chart import draw_points
from scenescape.scoring.evaluate_options import EvaluateOptions
from scenescape.scoring.hearing import DEAF, check_hearing
from scenescape.scoring.results import COLUMNS, RESULTS, Result, result_of
from scenescape.scoring.runs import CHART, CORPORA, SCORES, is_from_release_1, scores_in
from scenescape.scoring.summary import GROUPS, summarise, sweep_differences

PREDICTIONS = "predictions.jsonl"
_CORPUS_COLUMNS = (
    "n", "accuracy", "low", "high", "pair_accuracy", "unparsed", "missing", "quartet_accuracy",
)  # fmt: skip
_CAUSES = {
    "cut_off": "were cut off by the limit on length (raise model.max_tokens, and overwrite=true)",
    "filtered": "were held back by the service's content filter",
    "refused": "were refusals",
}


def chart_rows(scores: dict[str, Any]) -> dict[str, Any]:
    def linked(name: str) -> dict[str, Any]:
        row = {key: scores[f"{name}_{key}"] for key in ("accuracy", "low", "high")}
        return row | {"n": scores[f"{name}s"]}

    strict = {key: scores[f"strict_{key}"] for key in ("accuracy", "low", "high")}
    rows = {"all": scores, "all, read strictly": strict | {"n": scores["n"]}}
    rows["pairs, both right"] = linked("pair")
    if scores["quartets"]:
        rows["quartets, all four right"] = linked("quartet")
    for group in ("factor", *GROUPS):
        rows |= {f"{group} {name}": row for name, row in scores[f"by_{group}"].items()}
    for group, name in (("place", "evidence ends at"), ("distance", "evidence apart by")):
        rows |= {f"{name} {span}": row for span, row in scores.get(f"by_{group}", {}).items()}
    rows |= {
        f"evidence from {x} before the end": row for x, row in scores.get("by_recency", {}).items()
    }
    return rows | {f"probes of {name}": row for name, row in scores.get("probes", {}).items()}


def _predictions_for(folder: Path, corpus: str) -> Path:
    """Where an earlier run saved them, or else a file named for the corpus."""
    named = (folder / f"{corpus}{suffix}" for suffix in (".jsonl", ".json", ".csv"))
    places = [folder / corpus / PREDICTIONS, *named]
    return next((path for path in places if path.exists()), places[1])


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

    def _read(self, dataset: Dataset, path: Path) -> dict[str, Reply]:
        is_closed = {item.id: bool(item.choices) for item in read_items(dataset.path)}

        def is_known(name: str) -> bool:
            is_rotation = name[-2:] in ("#1", "#2", "#3") and is_closed.get(name[:-2], False)
            return name in is_closed or is_rotation

        replies = read_predictions(path, dataset, is_known)
        if self.options.rotate and not any("#" in name for name in replies):
            raise ScenescapeError(
                f"rotate=true needs ids that end in #1 to #3, and {path} has none"
            )
        return replies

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

    def _ask(self, dataset: Dataset, out: Path) -> dict[str, Reply]:
        options, overruns = self.options, Overruns(limit_s(self.options.model))
        shown = Presentation(
            options.input, options.prompt, options.rotate, options.layers, options.fill
        )
        if options.layers:  # Fails now if the scenes cannot be rendered again.
            ablated_wav(dataset, self._first_item(dataset).scene_id, shown)
        replies = self._asker.ask_all(
            lambda: requests_of(dataset, self._items(dataset), shown, overruns),
            out / PREDICTIONS,
            self.progress,
            options.overwrite,
            about={"digest": dataset._digest},
            before_asking=self._meet_the_model,
        )
        if options.model.kind in CLIENTS and options.input == "audio":
            notify_if_sides_are_lost(dataset, f"model={options.model.kind}")
        if overruns.warning and options.model.kind not in BASELINES:
            notify(overruns.warning)
        self.failures += replies.failures
        self.reused += replies.reused
        return replies.texts

    def _mark(self, dataset: Dataset, replies: Mapping[str, Reply], path: Path) -> list[Result]:
        options, results = self.options, []
        with csv_writer(path, COLUMNS) as add_row:
            for item in self._items(dataset):
                if not options.answered or replies.get(item.id) is not None:
                    result, row = result_of(item, replies, options.rotate, options.tolerance_s)
                    results.append(result)
                    add_row(row | {"digest": dataset._digest})
            if not results:
                raise ScenescapeError("no item has a reply")
        return results

    def _note_unread(
        self, results: list[Result], scores: Any, replies: Mapping[str, Reply]
    ) -> None:
        for cause, count in scores["no_answer"].items():
            self.notes.append(f"{count} replies {_CAUSES[cause]}. They count as wrong.")
        unread = (replies[r.id] for r in results if r.is_headline and r.statuses[0] == "unparsed")
        example = next((reply for reply in unread if isinstance(reply, str)), None)
        if example is not None and scores["unparsed"] > 0.1:
            self.notes.append(
                f"Replies such as {excerpt(example)} give no choice's letter or text."
            )

    def _corpus(self, path: Path, predictions: Path | None, out: Path) -> tuple[Any, list[Result]]:
        options, written = self.options, (RESULTS, SCORES, CHART)
        dataset = load_dataset(path, tts=options.tts, **options.moved)
        self._first_item(dataset)
        refuse_to_replace(out, written, is_from_release_1)
        replies = self._read(dataset, predictions) if predictions else self._ask(dataset, out)
        record_sources(self.folder, options.sources)
        about = {"digest": dataset._digest, "version": __version__, **self._findings(out)}
        with recording(out, written):
            results = self._mark(dataset, replies, out / RESULTS)
            scores: dict[str, Any] = summarise(results) | about | {"settings": options.settings}
            write_whole(out / SCORES, dump(scores))
            draw_points(out / CHART, f"{options.label} on {path.name}", {"": chart_rows(scores)})
        self._note_unread(results, scores, replies)
        return scores, results

    def _sweep(self, root: Path, swept: dict[str, Any], given: Path | None) -> dict[str, Any]:
        out, written = self.folder, (CORPORA, SCORES, CHART)
        if given and not given.is_dir():
            raise ScenescapeError(
                "for a sweep, predictions is a folder with <corpus>.jsonl for each"
            )
        refuse_to_replace(out, written, is_from_release_1)
        scores, results = {}, {}
        for name in swept:
            own = given and _predictions_for(given, name)
            scores[name], results[name] = self._corpus(root / name, own, out / name)
        differences, changes = sweep_differences(results, swept), list(changes_in(root))
        for row in differences:
            same = [x for x in changes if (x.option, x.value) == (row["option"], row["value"])]
            row["scenes"] = sum(change.scenes for change in same)
            row["scenes_changed"] = row["scenes"] - sum(change.unchanged for change in same)
        report = {"corpora": scores, "differences": differences, "version": __version__}
        rows = [
            {"corpus": name, **swept[name], **{key: scores[name][key] for key in _CORPUS_COLUMNS}}
            for name in swept
        ]
        with recording(out, written):
            write_csv(out / CORPORA, list(rows[0]), rows)
            write_whole(out / SCORES, dump(report))
            draw_points(out / CHART, f"{self.options.label} on {root.name}", {"": scores})
        return report

    def run(self) -> dict[str, Any]:
        """A sweep's report has `corpora` and `differences`; a dataset's is its scores."""
        options = self.options
        root = Path(options.dataset).expanduser().resolve()
        given = Path(options.predictions).expanduser() if options.predictions else None
        is_table = root.name == SWEEP_TABLE and root.is_file()
        root = root.parent if is_table else root
        swept = corpora_in(root)
        if swept and (is_table or not read_index(root)):
            return self._sweep(root, swept, given)
        if swept:
            self.notes.append(f"To score the sweep in this folder: dataset={root / SWEEP_TABLE}")
        return self._corpus(root, given, self.folder)[0]
