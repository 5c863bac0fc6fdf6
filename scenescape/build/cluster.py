"""Running a plan's scenes on Dask. The workers write to a folder that they share with us."""

import contextlib
import logging
import threading
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError
from pathlib import Path
from typing import Any

import cloudpickle
from threadpoolctl import threadpool_limits

from scenescape.build.executors import ONE_THREAD, RESUME, Outcome, build_scene
from scenescape.build.plan import Plan
from scenescape.common.errors import ScenescapeError, needs_extra
from scenescape.common.windows import in_window
from scenescape.dataset.folder import INDEX

_IN_FLIGHT = 1000
_ONE_AT_A_TIME = threading.Lock()
"""A worker may have several threads, and the speech engines are not safe in them."""


def _build(plan: Plan, folder: Path, home: Path, index: int) -> Outcome:
    """Make and write one scene on a Dask worker. The options' relative paths start from `home`."""
    if not (folder / INDEX).exists():
        problem = f"a Dask worker cannot see {folder}: out must be on a shared file system"
        return Outcome(index, problem, is_fatal=True)
    with _ONE_AT_A_TIME, threadpool_limits(1), contextlib.chdir(home if home.is_dir() else "."):
        return build_scene(plan, folder, index)


@contextlib.contextmanager
def _client(distributed: Any, address: str | None, workers: int) -> Iterator[Any]:
    with contextlib.ExitStack() as stack:
        scheduler = address or stack.enter_context(
            distributed.LocalCluster(
                n_workers=workers,
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address="127.0.0.1:0",
                scheduler_kwargs={"dashboard": False},
                silence_logs=logging.CRITICAL,
                env=ONE_THREAD,
            )
        )
        try:
            client = distributed.Client(scheduler, set_as_default=False)
        except (OSError, ValueError) as error:
            raise ScenescapeError(f"cannot reach a Dask scheduler at {address}: {error}") from None
        yield stack.enter_context(client)


def run_on_dask(
    plan: Plan, folder: Path, indices: list[int], workers: int
) -> Generator[Outcome, None, None]:
    try:
        import distributed
    except ImportError as error:
        raise needs_extra("executor=dask", "dask", error) from None
    with _client(distributed, plan.options.executor.address, workers) as client:
        # As a task, unlike as scattered data, the plan outlives the worker that holds it.
        shared = client.submit(cloudpickle.loads, cloudpickle.dumps(plan), pure=False)
        pool, home = client.get_executor(pure=False), Path.cwd()
        try:
            yield from in_window(
                lambda index: pool.submit(_build, shared, folder, home, index), indices, _IN_FLIGHT
            )
        except (distributed.KilledWorker, CancelledError, ImportError, OSError) as error:
            reason = f"{type(error).__name__}: {error}"
            raise ScenescapeError(f"the Dask cluster failed ({reason}). {RESUME}") from None
        finally:
            pool.shutdown(wait=False)
