"""Running a plan's scenes: in this process or in worker processes."""

import os
import signal
import threading
import time
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import cloudpickle
import numpy as np
from threadpoolctl import threadpool_limits

from scenescape.build.plan import Plan
from scenescape.build.writer import save_scene
from scenescape.common.errors import ScenescapeError
from scenescape.common.notices import collected_notices
from scenescape.common.windows import in_window
from scenescape.scene import Scene

ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")
RESUME = "The finished scenes are kept, and the same command resumes."


@dataclass(frozen=True)
class Outcome:
    """How the making of one scene went."""

    index: int
    error: str | None = None
    is_fatal: bool = False
    """Whether no other scene would fare better, as when the disk is full."""
    notices: tuple[str, ...] = ()


def keep_memory() -> None:
    """Make glibc keep freed memory for reuse, by allocating and freeing one large block.

    Otherwise every scene's arrays come afresh from the system, at an eighth of the scene's time.
    """
    np.empty(31 << 20, np.uint8)


def _family_problem(scene: Scene) -> str | None:
    """The message of any error in making a scene's items, or None.

    Items are written at the end of a run, which is too late to learn of a custom family's fault.
    """
    try:
        _ = scene.items
    except ScenescapeError as error:
        return str(error).rstrip(".")
    return None


def build_scene(plan: Plan, folder: Path, index: int) -> Outcome:
    """Make one scene and write it to the folder.

    Any error and any notices are returned, for the process that the user is watching.
    """
    keep_memory()
    with collected_notices() as notices:
        outcome = _build_scene(plan, folder, index)
    return replace(outcome, notices=tuple(notices))


def _build_scene(plan: Plan, folder: Path, index: int) -> Outcome:
    try:
        scene = plan.scene(index)
        if plan.options.items.families and (problem := _family_problem(scene)):
            return Outcome(index, problem, is_fatal=True)
        save_scene(folder, scene, plan.options)
    except OSError as error:
        return Outcome(index, f"cannot write {error.filename}: {error.strerror}", is_fatal=True)
    except ScenescapeError as error:
        return Outcome(index, str(error))
    except Exception as error:
        return Outcome(index, f"{type(error).__name__}: {error}")
    return Outcome(index)


_plan: Plan


def _start_worker(pickled_plan: bytes, parent: int) -> None:
    def leave_with_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    global _plan
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent gets Ctrl-C too, and ends us.
    if os.name == "posix":
        threading.Thread(target=leave_with_parent, daemon=True).start()
    _plan = cloudpickle.loads(pickled_plan)


def _build_in_worker(folder: Path, index: int) -> Outcome:
    return build_scene(_plan, folder, index)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Hold back Ctrl-C inside the block.

    Workers that start in it inherit that, so an interrupt cannot hit them while they import.
    """
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def run_locally(
    plan: Plan, folder: Path, indices: list[int], workers: int
) -> Generator[Outcome, None, None]:
    if workers == 1:
        with threadpool_limits(1):
            yield from (build_scene(plan, folder, index) for index in indices)
        return
    # loky, unlike multiprocessing, takes recipes from notebooks and scripts with no main guard.
    import loky

    start = (cloudpickle.dumps(plan), os.getpid())
    # loky would take a worker's loading of its voices for a leak, and restart it.
    env = ONE_THREAD | {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e12"}
    pool = loky.ProcessPoolExecutor(workers, initializer=_start_worker, initargs=start, env=env)

    def submit(index: int) -> Future[Outcome]:
        with _interrupts_held():
            return pool.submit(_build_in_worker, folder, index)

    try:
        yield from in_window(submit, indices, 3 * workers)
    except loky.BrokenProcessPool as error:
        raise ScenescapeError(
            f"a worker process died, perhaps for lack of memory: try fewer workers. {RESUME}"
        ) from error
    finally:
        pool.shutdown(kill_workers=True)
