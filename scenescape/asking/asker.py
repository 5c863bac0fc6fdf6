"""Getting replies: each is saved as it comes, and a second run asks only for the rest."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice, takewhile
from pathlib import Path
from threading import Lock
from typing import NamedTuple, TextIO

from filelock import FileLock, Timeout

from scenescape.asking.models import BASELINES, open_model
from scenescape.asking.request import ModelOptions, NoAnswer, Reply, Request, Responder
from scenescape.common.errors import ScenescapeError
from scenescape.common.files import whole_file, writing_to
from scenescape.common.streams import digest
from scenescape.common.values import Progress
from scenescape.common.windows import in_window

GIVE_UP_AFTER = 20
"""Failures in a row, which point to the endpoint and not to the questions."""
Requests = Callable[[], Iterable[Request]]
"""Makes them anew each time, so that they need not all be kept."""


class _Saved(NamedTuple):
    asked: str
    """A hash of the model, the prompt and the audio."""
    reply: Reply
    error: str = ""

    def line(self, name: str, about: Mapping[str, str]) -> str:
        row = {"asked": self.asked, "id": name, "prediction": self.reply, **about}
        if isinstance(self.reply, NoAnswer):
            row |= {"prediction": None, "cause": self.reply.cause, "text": self.reply.text}
        elif self.reply is None:
            row["error"] = self.error
        return json.dumps(row) + "\n"


def _read_saved(path: Path) -> dict[str, _Saved]:
    saved: dict[str, _Saved] = {}
    if not path.exists():
        return saved
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                row = json.loads(line)
                reply = NoAnswer(row["cause"], row["text"]) if "cause" in row else row["prediction"]
                saved[row["id"]] = _Saved(row["asked"], reply, row.get("error", ""))
            except (ValueError, TypeError, KeyError):
                # A kill may have cut our last line short.
                is_cut_short = not line.endswith(b"\n") and b'{"asked": '.startswith(line[:10])
                if line.strip() and not is_cut_short:
                    raise ScenescapeError(
                        f"{path}, line {number}, is not a saved reply: choose another out"
                    ) from None
    return saved


def answered_ids(path: Path) -> set[str]:
    return {name for name, row in _read_saved(path).items() if row.reply is not None}


def _write_saved(path: Path, saved: dict[str, _Saved], about: Mapping[str, str]) -> None:
    with whole_file(path) as unfinished, unfinished.open("w", encoding="ascii") as file:
        file.writelines(saved[name].line(name, about) for name in sorted(saved))


_Save = Callable[[Mapping[str, _Saved]], None]


def _append(file: TextIO, about: Mapping[str, str], rows: Mapping[str, _Saved]) -> None:
    file.writelines(row.line(name, about) for name, row in rows.items())
    file.flush()


@contextmanager
def _alone_with(path: Path) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(path.parent / ".lock").acquire(timeout=0)
    except Timeout:
        raise ScenescapeError(f"another run is writing {path}") from None
    with lock:
        yield


@dataclass
class Replies:
    texts: dict[str, Reply] = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)
    reused: int = 0


@dataclass
class Asker:
    """Puts requests to one model, which it opens when it first needs it."""

    options: ModelOptions
    _failed_in_a_row: int = 0
    _lock: Lock = field(default_factory=Lock)

    @cached_property
    def _model(self) -> Responder:
        return open_model(self.options)

    def _asked(self, request: Request) -> str:
        return digest(self.options.identity, request.prompt, request.heard)[:16]

    def ask_unsaved(self, request: Request) -> Reply:
        """Ask one question that is no part of the run. A failure gives None."""
        try:
            return self._model([request])[0]
        except Exception:  # The run's own requests will meet the same failure, and report it.
            return None

    @property
    def refused_settings(self) -> list[str]:
        """The settings that an endpoint has refused, so that requests went without them."""
        return sorted(getattr(self._model, "refused", ()))

    def _ask(self, batch: Sequence[Request], save: _Save) -> dict[str, _Saved]:
        replies: Sequence[Reply] = [None] * len(batch)
        error = ""
        try:
            replies = self._model(batch)
        except Exception as cause:
            is_ours = type(cause) is ScenescapeError
            error = str(cause) if is_ours else f"{type(cause).__name__}: {cause}"
        rows = {r.id: _Saved(self._asked(r), x, error[:500]) for r, x in zip(batch, replies)}
        with self._lock:
            self._failed_in_a_row = self._failed_in_a_row + 1 if replies[0] is None else 0
            save(rows)
        return rows

    def _collect(self, todo: Iterator[Request], save: _Save) -> Iterator[dict[str, _Saved]]:
        batches = iter(lambda: list(islice(todo, self.options.batch_size or 1)), [])
        batches = takewhile(lambda _: self._failed_in_a_row < GIVE_UP_AFTER, batches)
        if self.options.kind != "openai":
            yield from (self._ask(batch, save) for batch in batches)
            return
        with ThreadPoolExecutor(size := self.options.concurrency) as pool:
            yield from in_window(lambda batch: pool.submit(self._ask, batch, save), batches, size)

    def _survey(
        self, requests: Requests, saved: dict[str, _Saved], path: Path
    ) -> tuple[Replies, set[str]]:
        """The replies that are saved, and the ids that can be asked now."""
        replies, wanted, absent = Replies(), set[str](), set[Path]()
        for request in requests():
            before = saved.get(request.id)
            replies.texts[request.id] = before.reply if before else None
            if before and before.reply is not None:
                if before.asked != self._asked(request):
                    raise ScenescapeError(
                        f"{path} has a reply to {request.id} from another model, prompt or audio: "
                        "choose another out, or add overwrite=true"
                    )
                replies.reused += 1
            elif self.options.kind in BASELINES or all(map(Path.is_file, request.files)):
                wanted.add(request.id)
            else:
                absent |= {file for file in request.files if not file.is_file()}
        replies.failures = [f"the audio {file} is missing" for file in sorted(absent)]
        return replies, wanted

    def ask_all(
        self,
        requests: Requests,
        path: Path,
        progress: Progress,
        overwrite: bool = False,
        about: Mapping[str, str] | None = None,
        before_asking: Callable[[], object] = lambda: None,
    ) -> Replies:
        """Get a reply to each request, from the file at `path` or else from the model.

        `about` is saved with each reply. `before_asking` is called if any must be asked for.
        """
        about = about or {}
        with _alone_with(path):
            saved = _read_saved(path)  # Refuses a file that is not ours, overwrite or no.
            saved = {} if overwrite else saved
            replies, wanted = self._survey(requests, saved, path)
            if not wanted:
                return replies
            # Those that failed before go last, so that they cannot hold up the others.
            rounds = [ids for ids in (wanted - saved.keys(), wanted & saved.keys()) if ids]
            todo = (request for ids in rounds for request in requests() if request.id in ids)
            _ = self._model  # One that cannot be opened ends the run, before any reply is lost.
            before_asking()
            _write_saved(path, saved, about)
            done = replies.reused
            with writing_to(path), path.open("a", encoding="ascii") as file:
                for rows in self._collect(todo, partial(_append, file, about)):
                    saved |= rows
                    done += len(rows)
                    for name, row in rows.items():
                        replies.texts[name] = row.reply
                        if row.reply is None:
                            replies.failures.append(f"{name}: {row.error}")
                    progress(done, len(replies.texts))
            _write_saved(path, saved, about)
        if skipped := len(wanted) + replies.reused - done:
            gave_up = f"{skipped} were not asked, after {GIVE_UP_AFTER} failures in a row"
            replies.failures.insert(0, gave_up)
        return replies
