"""BASS's scores: `reference` as its own scripts give them, and `strict` with faults mended."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from scenescape.marking import bass_answers, bass_structure
from scenescape.marking.reply_text import repaired_json
from scenescape.scoring.bass.rows import Row
from scenescape.scoring.bass.tasks import CATEGORIES

TOLERANCE_S = 3.0


def _verdict(row: Row, reply: str, strict: bool) -> bool | None:
    key, choices = row.task.key, list(row.choices)
    if key == "single_gene":
        return bass_answers.single(reply, row.answer, choices, strict)
    if key == "pairwise_gene":
        return bass_answers.pair(reply, row.answer, choices)
    if key == "gene_ranking":
        return bass_answers.ranking(reply, row.answer)
    if key in ("gene_attribution", "artist_counting"):
        return bass_answers.count(reply, row.answer)
    if row.task.classes:
        return bass_answers.class_name(reply, row.answer, row.task.classes, strict)
    return bass_answers.time(reply, row.answer, TOLERANCE_S, strict)


def value(row: Row, strict: bool) -> float | None:
    """An IoU, a word error rate, or 1 for right. None leaves the row out of its mean."""
    key, reply = row.task.key, row.reply(strict)
    if key.endswith(("segmentation", "lyrics")):
        measure = (
            bass_structure.lyrics_wer if key.endswith("lyrics") else bass_structure.segmentation
        )
        return measure(reply, row.answer, key.startswith("full"), strict)
    return float(reply is not None and bool(_verdict(row, reply, strict)))


def is_readable(row: Row) -> bool:
    if (reply := row.reply(strict=True)) is None:
        return False
    if row.task.key.endswith(("segmentation", "lyrics")):
        return bool(bass_structure.entries(repaired_json(reply)))
    return _verdict(row, reply, strict=True) is not None


def _task_score(rows: Sequence[Row], strict: bool) -> float | None:
    """The mean over section types, or over the tasks that share a key."""
    groups: dict[tuple[str, float], list[float]] = defaultdict(list)
    key = rows[0].task.key
    for row in rows:
        if (found := value(row, strict)) is not None:
            name = row.section if key.startswith("section") else row.task.names[0]
            groups[name, row.task.chance(strict)].append(found)
    scores = [
        1 / (1 + fmean(values))
        if key.endswith("lyrics")
        else (fmean(values) - chance) / (1 - chance)
        for (_, chance), values in groups.items()
    ]
    return fmean(scores) if scores else None


def _mean(scores: Sequence[float | None]) -> float | None:
    """Only of a whole set: a mean over some of the tasks would pass for the benchmark's."""
    return None if None in scores else fmean(score or 0.0 for score in scores)


def summarise(rows: Sequence[Row]) -> dict[str, Any]:
    keys = [key for group in CATEGORIES.values() for key in group]
    by_key = {key: own for key in keys if (own := [row for row in rows if row.task.key == key])}
    report: dict[str, Any] = {"categories": {}, "overall": {}}
    for protocol in ("reference", "strict"):
        scores = {key: _task_score(own, protocol == "strict") for key, own in by_key.items()}
        report[protocol] = scores
        report["overall"][protocol] = _mean([scores.get(key) for key in keys])
        report["categories"][protocol] = {
            name: _mean([scores.get(key) for key in group]) for name, group in CATEGORIES.items()
        }
    readable = {key: [is_readable(row) for row in own] for key, own in by_key.items()}
    readable["overall"] = [flag for flags in readable.values() for flag in flags]
    return report | {
        "n": {key: len(flags) for key, flags in readable.items()},
        "readable": {key: fmean(flags) for key, flags in readable.items()},
    }
