"""Scoring a dataset, or each corpus of a sweep, and writing the results."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from scenescape.audio.wav import wav_bytes
from scenescape.common.csv_files import write_csv
from scenescape.common.errors import ScenescapeError, excerpt, unknown
from scenescape.common.files import write_whole
from scenescape.dataset.folder import SWEEP_TABLE, dump, read_index
from scenescape.dataset.reader import Dataset, load_dataset
from scenescape.dataset.sweeps import corpora_in
from scenescape.format.item import Item
from scenescape.scoring import chart
from scenescape.scoring.ablation import ablated
from scenescape.scoring.asking import ask_all
from scenescape.scoring.evaluate_options import EvaluateOptions
from scenescape.scoring.marking import request_of, rotations
from scenescape.scoring.predictions import read_predictions
from scenescape.scoring.request import Request
from scenescape.scoring.summary import GROUPS, Result, paired_differences, result_of, summarise

PREDICTIONS = "predictions.jsonl"


def chart_rows(scores: dict[str, Any]) -> dict[str, Any]:
    def linked(name: str) -> dict[str, Any]:
        row = {key: scores[f"{name}_{key}"] for key in ("accuracy", "low", "high")}
        return row | {"n": scores[f"{name}s"]}

    rows = {"all": scores, "pairs, both right": linked("pair")}
    if scores["quartets"]:
        rows["quartets, all four right"] = linked("quartet")
    for group in ("factor", *GROUPS):
        rows |= {f"{group} {name}": row for name, row in scores[f"by_{group}"].items()}
    return rows


def _ablated_wav(dataset: Dataset, scene_id: str, options: EvaluateOptions) -> bytes:
    audio = ablated(dataset, scene_id, options.layers, options.fill)
    return wav_bytes(audio, dataset.info["options"]["sample_rate"])


def _predictions_for(folder: Path, corpus: str) -> Path:
    """Where an earlier run saved them, or else a file named for the corpus."""
    saved = folder / corpus / PREDICTIONS
    return saved if saved.exists() else folder / f"{corpus}.jsonl"


@dataclass
class Evaluation:
    options: EvaluateOptions
    progress: Callable[[int, int], None]
    failures: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    reused: int = 0

    def _items(self, dataset: Dataset) -> list[Item]:
        split = self.options.split
        items = [item for item in dataset.items if split in (None, item.split)]
        if split and not items:
            raise unknown("split", split, (item.split for item in dataset.items))
        if not items:
            raise ScenescapeError(f"the dataset {dataset.path} has no items")
        return items[: self.options.limit]

    def _requests(self, dataset: Dataset, items: list[Item]) -> Iterator[Request]:
        options, layers = self.options, self.options.layers
        scene_ids = dict.fromkeys(item.scene_id for item in items)
        hashes = {name: dataset.annotation(name).sha256 for name in scene_ids}
        for item in items:
            heard = hashes[item.scene_id].get(item.audio, "")
            heard += f" {layers} {options.fill}" if layers else ""
            make = partial(_ablated_wav, dataset, item.scene_id, options) if layers else None
            files = (dataset._file(item.audio),)
            for version in rotations(item, options.rotate):
                yield replace(request_of(version), files=files, make_audio=make, heard=heard)

    def _corpus(self, path: Path, predictions: Path | None, out: Path) -> tuple[Any, list[Result]]:
        options = self.options
        dataset = load_dataset(path, tts=options.tts, **options.moved)
        items = self._items(dataset)
        if predictions:
            known = {version.id for item in dataset.items for version in rotations(item, True)}
            texts = read_predictions(predictions, known)
            if options.rotate and not any("#" in name for name in texts):
                raise ScenescapeError(
                    f"rotate=true needs ids that end in #1 to #3, and {predictions} has none"
                )
        else:
            if options.layers:  # Fails now if the scenes cannot be rendered again.
                _ablated_wav(dataset, items[0].scene_id, options)
            requests = list(self._requests(dataset, items))
            replies = ask_all(
                requests, options.model, out / PREDICTIONS, self.progress, options.overwrite
            )
            texts = replies.texts
            self.failures += replies.failures
            self.reused += replies.reused
        if options.answered:
            items = [item for item in items if texts.get(item.id) is not None]
        results = [result_of(item, texts, options.rotate, options.tolerance_s) for item in items]
        if not results:
            raise ScenescapeError("no item has a reply")
        scores: dict[str, Any] = summarise(results) | {"settings": options.settings}
        rows = [result.row() for result in results]
        if scores["unparsed"] > 0.1:
            unread = (r for r in results if r.item.choices and "unparsed" in r.statuses)
            first = next(unread)
            example = excerpt(first.replies[first.statuses.index("unparsed")])
            self.notes.append(f"Replies such as {example} give no choice's letter or text.")
        write_csv(out / "results.csv", list(rows[0]), rows)
        write_whole(out / "scores.json", dump(scores))
        chart.draw(out / "scores.png", f"{options.label} on {path.name}", chart_rows(scores))
        return scores, results

    def run(self) -> dict[str, Any]:
        """A sweep's report has `corpora` and `differences`; a dataset's is its scores."""
        options, out = self.options, self.options.folder
        root = Path(options.dataset).expanduser().resolve()
        given = Path(options.predictions).expanduser() if options.predictions else None
        is_table = root.name == SWEEP_TABLE and root.is_file()
        root = root.parent if is_table else root
        if not (swept := corpora_in(root)) or (read_index(root) and not is_table):
            if swept:
                self.notes.append(
                    f"To score the sweep in this folder: dataset={root / SWEEP_TABLE}"
                )
            return self._corpus(root, given, out)[0]
        if given and not given.is_dir():
            raise ScenescapeError(
                "for a sweep, predictions is a folder with <corpus>.jsonl for each"
            )
        scores, results = {}, {}
        for name in swept:
            own = given and _predictions_for(given, name)
            scores[name], results[name] = self._corpus(root / name, own, out / name)
        report = {"corpora": scores, "differences": paired_differences(results, swept)}
        columns = (
            "n",
            "accuracy",
            "low",
            "high",
            "pair_accuracy",
            "unparsed",
            "missing",
            "quartet_accuracy",
        )
        rows = [
            {"corpus": name, **swept[name], **{key: scores[name][key] for key in columns}}
            for name in swept
        ]
        write_csv(out / "corpora.csv", list(rows[0]), rows)
        write_whole(out / "scores.json", dump(report))
        chart.draw(out / "scores.png", f"{options.label} on {root.name}", scores)
        return report
