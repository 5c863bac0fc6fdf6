"""A plan's scenes as a sequence, made on demand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, overload

import cloudpickle
import numpy as np

from scenescape.build.executors import keep_memory
from scenescape.build.plan import Plan
from scenescape.build.preflight import make_plan
from scenescape.common.errors import ScenescapeError, located, unknown
from scenescape.common.notices import notify
from scenescape.common.values import Array
from scenescape.options import Options
from scenescape.scene import Scene


@dataclass(frozen=True, eq=False, repr=False)
class SceneStream(Sequence[Scene]):
    _plan: Plan
    _indices: range | Array
    """The numbers of this stream's scenes in the plan."""

    def __repr__(self) -> str:
        return f"<{len(self)} scenes, made on demand>"

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, at: int) -> Scene: ...
    @overload
    def __getitem__(self, at: slice) -> "SceneStream": ...
    def __getitem__(self, at: int | slice) -> "Scene | SceneStream":
        if isinstance(at, slice):
            return replace(self, _indices=self._indices[at])
        index = int(self._indices[at])
        keep_memory()
        with located(self._plan.scene_id(index)):
            return self._plan.scene(index)

    def __iter__(self) -> Iterator[Scene]:
        """Yield each scene in turn.

        `Sequence`'s own method would take an `IndexError` in a user's engine for the end.
        """
        return (self[at] for at in range(len(self)))

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the stream with cloudpickle, since its recipe may be a lambda or in a notebook."""
        return _unpickled, (cloudpickle.dumps(self._plan), self._indices)


def _unpickled(plan: bytes, indices: range | Array) -> SceneStream:
    return SceneStream(cloudpickle.loads(plan), indices)


def open_stream(options: Options, split: str | None) -> SceneStream:
    if split is not None and split not in options.splits.shares:
        raise ScenescapeError(
            f"{unknown('split', split, options.splits.shares)} The option splits sets their shares."
        )
    plan, everything = make_plan(options), range(options.n)
    for scenario, reason in plan.ruled_out.items():
        notify(f"the scenario {scenario} is ruled out: {reason}")
    if split is None or len(options.splits.shares) == 1:
        return SceneStream(plan, everything)
    return SceneStream(plan, np.fromiter((k for k in everything if plan.split_at(k) == split), int))
