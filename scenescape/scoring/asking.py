"""Getting replies: each is saved as it comes, and a second run asks only for the rest."""

import json
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from scenescape.common.errors import ScenescapeError
from scenescape.common.files import write_whole
from scenescape.common.streams import digest
from scenescape.scoring.models import BASELINES, open_model
from scenescape.scoring.request import ModelOptions, Request

GIVE_UP_AFTER = 20
"""Failures in a row, which point to the endpoint and not to the questions."""
Saved = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Replies:
    texts: dict[str, str | None]
    failures: list[str]
    reused: int


def _saved(path: Path) -> Saved:
    saved: Saved = {}
    lines = path.read_bytes().split(b"\n") if path.exists() else []
    for number, line in enumerate(lines, 1):
        with suppress(ValueError, TypeError, KeyError):
            row = json.loads(line)
            saved[row["id"]] = row | {"asked": row["asked"], "prediction": row["prediction"]}
            continue
        # A kill may have cut our last line short.
        if line.strip() and not (number == len(lines) and b'{"asked": '.startswith(line[:10])):
            raise ScenescapeError(
                f"{path}, line {number}, is not a saved reply: choose another out"
            )
    return saved


def _rewrite(path: Path, saved: Saved) -> None:
    write_whole(path, "".join(json.dumps(saved[name]) + "\n" for name in sorted(saved)))


def _collect(
    todo: Sequence[Request], options: ModelOptions, keep: Callable[[Request, str | None, str], None]
) -> None:
    ask, lock, in_a_row = open_model(options), threading.Lock(), 0

    def one(request: Request) -> None:
        nonlocal in_a_row
        if in_a_row >= GIVE_UP_AFTER:
            return
        reply, error = None, ""
        try:
            reply = ask(request)
        except Exception as cause:
            error = f"{type(cause).__name__}: " * (type(cause) is not ScenescapeError) + str(cause)
        with lock:
            in_a_row = in_a_row + 1 if reply is None else 0
            keep(request, reply, error[:500])

    if options.kind != "openai":
        for request in todo:
            one(request)
        return
    pool = ThreadPoolExecutor(options.concurrency)
    try:
        list(pool.map(one, todo))
    finally:
        pool.shutdown(cancel_futures=True)


def ask_all(
    requests: Sequence[Request],
    options: ModelOptions,
    path: Path,
    progress: Callable[[int, int], None],
    overwrite: bool,
) -> Replies:
    asked = {r.id: digest(options.identity, r.prompt, r.heard)[:16] for r in requests}
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(path.parent / ".lock").acquire(timeout=0)
    except Timeout:
        raise ScenescapeError(f"another run is writing {path}") from None
    with lock:
        saved = _saved(path)  # Refuses a file that is not ours, overwrite or no.
        saved = {} if overwrite else saved
        done = {name for name in asked if saved.get(name, {}).get("prediction") is not None}
        if stale := sorted(name for name in done if saved[name]["asked"] != asked[name]):
            raise ScenescapeError(
                f"{path} has a reply to {stale[0]} from another model, prompt or audio: "
                "choose another out, or add overwrite=true"
            )
        todo, reused = [request for request in requests if request.id not in done], len(done)
        listens = options.kind not in BASELINES
        absent = {file for r in todo for file in r.files if listens and not file.is_file()}
        failures = [f"the audio {file} is missing" for file in sorted(absent)]
        # Those that failed before go last, so that they cannot hold up the others.
        todo = sorted((r for r in todo if absent.isdisjoint(r.files)), key=lambda r: r.id in saved)
        _rewrite(path, saved)
        with path.open("a", encoding="ascii") as file:

            def keep(request: Request, reply: str | None, error: str) -> None:
                row = {"asked": asked[request.id], "id": request.id, "prediction": reply}
                saved[request.id] = row | ({"error": error} if reply is None else {})
                print(json.dumps(saved[request.id]), file=file, flush=True)
                done.add(request.id)
                failures.extend([f"{request.id}: {error}"] if reply is None else [])
                progress(len(done), len(requests))

            if todo:
                _collect(todo, options, keep)
        _rewrite(path, saved)
    if skipped := sum(request.id not in done for request in todo):
        failures.insert(0, f"{skipped} were not asked, after {GIVE_UP_AFTER} failures in a row")
    return Replies(
        {name: saved.get(name, {}).get("prediction") for name in asked}, failures, reused
    )
