"""A saved dataset, as typed objects and as pandas frames."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any, Literal

import soundfile
from pydantic import ValidationError

from scenescape.common.errors import ScenescapeError, explain, unknown
from scenescape.common.files import is_hidden, read_utf8
from scenescape.common.values import Audio
from scenescape.dataset import folder
from scenescape.dataset.frames import TABLES
from scenescape.format.annotation import Annotation, number_of
from scenescape.format.item import Item
from scenescape.options import Options

if TYPE_CHECKING:
    import pandas as pd

    from scenescape.render.resources import Resources
    from scenescape.scene import Scene


@dataclass(frozen=True)
class Dataset:
    """Annotations and audio are read when asked for."""

    path: Path
    info: dict[str, Any] = field(repr=False)
    """The content of `dataset.json`."""
    _overrides: dict[str, Any] = field(repr=False, default_factory=dict)

    @cached_property
    def scene_ids(self) -> tuple[str, ...]:
        """Each scene, followed by its twins."""
        files = (self.path / "annotations").glob("*.json")
        return tuple(
            sorted(
                (file.stem for file in files if not is_hidden(file)),
                key=lambda name: (number_of(name), name),
            )
        )

    @cached_property
    def items(self) -> tuple[Item, ...]:
        path, items = self.path / "items.jsonl", []
        for number, line in enumerate(read_utf8(path, limit_mb=8000).split("\n"), 1):
            try:
                items += [Item.model_validate_json(line)] if line.strip() else []
            except ValidationError as error:
                raise ScenescapeError(f"{path}, line {number}: {explain(error)}") from None
        return tuple(items)

    def annotation(self, scene_id: str) -> Annotation:
        if not self._file(f"annotations/{scene_id}.json").exists():
            raise unknown("scene", scene_id, self.scene_ids)
        return folder.read_annotation(self.path, scene_id)

    def annotations(self) -> Iterator[Annotation]:
        return map(self.annotation, self.scene_ids)

    def audio(self, scene_id: str) -> Audio:
        """The mix, of shape (samples, channels)."""
        return self._read(f"audio/{scene_id}.wav")

    def render(self, scene_id: str) -> "Scene":
        """Render a scene again from its annotation, which also gives its stems."""
        from scenescape.render.rendering import render_again
        from scenescape.scene import scene_of

        scene = self.annotation(scene_id)
        original = self.annotation(scene.twin_of) if scene.twin_of else scene
        versions = (original, *map(self.annotation, original.twins))
        return scene_of(render_again(scene, self._resources), versions, self._resources)

    def frame(self, of: Literal["items", "scenes", "sources", "words"] = "items") -> "pd.DataFrame":
        """One row for each. Times are in samples, with seconds beside them in `…_s` columns."""
        import pandas as pd

        if of not in TABLES:
            raise unknown("frame", of, TABLES)
        return pd.DataFrame(TABLES[of](self))

    def _file(self, name: str) -> Path:
        """A dataset may come from anyone, so its paths must stay inside it."""
        parts = PurePosixPath(name.replace("\\", "/")).parts
        if ".." in parts or name[:1] in "/\\" or ":" in name:
            raise ScenescapeError(f"the path {name!r} leads out of the dataset {self.path}")
        return self.path / name

    def _read(self, name: str) -> Audio:
        path = self._file(name)
        try:
            with path.open("rb") as file:
                return soundfile.read(file, dtype="float32", always_2d=True)[0]
        except (OSError, soundfile.LibsndfileError) as error:
            reason = getattr(error, "error_string", None) or getattr(error, "strerror", "")
            raise ScenescapeError(f"cannot read the audio {path}: {reason}") from None

    @cached_property
    def _options(self) -> Options:
        """The stored options, less any that would import code on the dataset's say-so."""
        stored = self.info["options"]
        items = {**stored.get("items", {}), "families": self._overrides.get("families") or ()}
        given = {
            key: self._overrides[key] for key in ("library", "tts") if self._overrides.get(key)
        }
        return Options.parse(stored | {"items": items} | given, str(self.path / folder.INDEX))

    @cached_property
    def _resources(self) -> "Resources":
        from scenescape.render.resources import Resources
        from scenescape.speech.engine import ENGINES

        engine = self._options.tts.name
        if not self._overrides.get("tts") and engine not in ENGINES:
            raise ScenescapeError(
                f"{self.path} was spoken by the custom engine {engine}. "
                f"If you trust it, pass tts={engine} to render it again."
            )
        return Resources(self._options)


def load_dataset(
    path: str | os.PathLike[str],
    *,
    library: object = None,
    tts: object = None,
    families: object = (),
) -> Dataset:
    """Open a dataset. To render it again, give `library` if that has moved, and any custom
    `tts` or question `families`."""
    root = Path(path).expanduser().absolute()
    info = folder.read_index(root)
    if info is None:
        state = f"has no {folder.INDEX} of scenescape's" if root.is_dir() else "is not a folder"
        if (root / folder.SWEEP_TABLE).exists():
            state = f"is a sweep: choose one of the corpora that {folder.SWEEP_TABLE} lists"
        raise ScenescapeError(f"the dataset {root} {state}")
    if info.get("counts") is None:
        raise ScenescapeError(f"the dataset {root} is unfinished: the same command will finish it")
    return Dataset(root, info, {"library": library, "tts": tts, "families": families})
