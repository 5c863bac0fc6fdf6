"""A dataset's scores as named rows, for the printed tables and the chart."""

from collections.abc import Mapping
from typing import Any

Rows = dict[str, dict[str, Any]]
_TIMES = {
    "by_place": "evidence ends at {}",
    "by_recency": "evidence begins {} before the end",
    "by_distance": "evidence {} apart",
}


def linked_row(scores: Mapping[str, Any], kind: str) -> dict[str, Any]:
    """The share of pairs or of quartets that are wholly right, with its interval."""
    row = {key: scores[f"{kind}_{key}"] for key in ("accuracy", "low", "high")}
    return row | {"n": scores[f"{kind}s"]}


def _is_apart(name: str) -> bool:
    """Whether a task or a family is one of plain listening, and not of the four tasks."""
    return name.partition("_")[0] in ("skill", "time")


def main_rows(scores: dict[str, Any]) -> Rows:
    """Quartet accuracy leads, since one layer alone cannot raise it."""
    rows = {"quartets, all four right": linked_row(scores, "quartet")} if scores["quartets"] else {}
    rows["pairs, both right"] = linked_row(scores, "pair")
    if 0 < scores["four_tasks"]["n"] < scores["n"]:
        rows["the four tasks"] = scores["four_tasks"]
    strict = {key: scores[f"strict_{key}"] for key in ("accuracy", "low", "high")}
    rows |= {"all": scores, "all, read strictly": strict | {"n": scores["n"]}}
    for group in ("factor", "task", "family", "recipe", "requires"):
        own = scores[f"by_{group}"].items()
        is_mixed = group in ("task", "family")
        rows |= {f"{group} {x}": row for x, row in own if not (is_mixed and _is_apart(x))}
    for group, name in _TIMES.items():
        rows |= {name.format(span): row for span, row in scores.get(group, {}).items()}
    return rows


def listening_rows(scores: dict[str, Any]) -> Rows:
    """Skills, questions on time, and probes."""
    rows = {f"task {x}": row for x, row in scores["by_task"].items() if _is_apart(x)}
    rows |= {f"family {x}": row for x, row in scores["by_family"].items() if _is_apart(x)}
    return rows | {f"probes of {name}": row for name, row in scores.get("probes", {}).items()}
