"""A saved dataset, as typed objects and as pandas frames."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any, Literal

import soundfile

from scenescape.common.errors import ScenescapeError, unknown
from scenescape.common.files import is_hidden, sha256
from scenescape.common.notices import notify
from scenescape.common.units import power_db
from scenescape.common.values import Audio
from scenescape.dataset import folder
from scenescape.dataset.digest import RunningDigest
from scenescape.dataset.frames import TABLES
from scenescape.dataset.overrides import Overrides
from scenescape.format.annotation import EPISODE, Annotation, is_twin_id, number_of
from scenescape.format.index import Index
from scenescape.format.item import Item
from scenescape.format.tolerance import differs
from scenescape.options import Options

if TYPE_CHECKING:
    import pandas as pd

    from scenescape.render.resources import Resources
    from scenescape.scene import Scene


@dataclass(frozen=True)
class Dataset:
    """A dataset on disk, from `load_dataset`. Annotations and audio are read when asked for.

    Example:
        ```python
        for annotation in dataset.annotations():
            print(annotation.scene_id, dataset.audio(annotation.scene_id).shape)
        ```
    """

    path: Path
    info: dict[str, Any] = field(repr=False)
    """The content of `dataset.json`."""
    _overrides: Overrides = field(repr=False, default_factory=Overrides)

    @cached_property
    def _annotation_files(self) -> tuple[list[str], list[str]]:
        """The names that belong to the dataset, and those that do not, such as a stray copy's."""
        recipes = "|".join(map(re.escape, self.info.get("recipes", ()))) or r"[\w-]+"
        ours = re.compile(rf"({recipes}|{EPISODE})_\d{{5,}}(_twin\d*)?")
        names: tuple[list[str], list[str]] = [], []
        for file in (self.path / "annotations").glob("*.json"):
            if not is_hidden(file):
                is_ours = (
                    ours.fullmatch(file.stem) and number_of(file.stem) < self.info["options"]["n"]
                )
                names[0 if is_ours else 1].append(file.stem)
        return names

    @cached_property
    def scene_ids(self) -> tuple[str, ...]:
        """The id of each scene, followed by those of its twins."""
        names, strays = self._annotation_files
        for stray in sorted(strays)[:5]:
            notify(f"annotations/{stray}.json is no scene of {self.path}, and is passed over.")
        return tuple(sorted(names, key=lambda name: (number_of(name), name)))

    @cached_property
    def items(self) -> tuple[Item, ...]:
        """Every question, as it was stored."""
        return tuple(self._each_item())

    def _each_item(self) -> Iterator[Item]:
        return folder.read_items(self.path)

    def annotation(self, scene_id: str) -> Annotation:
        """Read the annotation of one scene or twin."""
        if not self._file(f"annotations/{scene_id}.json").exists():
            raise unknown("scene", scene_id, self.scene_ids)
        return folder.read_annotation(self.path, scene_id)

    def annotations(self) -> Iterator[Annotation]:
        """Read every annotation in turn, in the order of `scene_ids`."""
        for name in self.scene_ids:
            if (scene := self.annotation(name)).scene_id != name:
                raise ScenescapeError(f"annotations/{name}.json is a copy of {scene.scene_id}'s")
            yield scene

    def _versions_of(self, scene_id: str) -> list[Annotation]:
        """The annotations of the original and the twins that a scene or a twin is one of."""
        scene = self.annotation(scene_id)
        original = self.annotation(scene.twin_of) if scene.twin_of else scene
        return [original, *map(self.annotation, original.twins)]

    def _with_items(self) -> Iterator[tuple[list[Annotation], list[Item]]]:
        """Each original with its twins, and the items on them all, one scene at a time."""
        items = folder.ItemsByScene(self.path)
        for scene in map(self.annotation, filterfalse(is_twin_id, self.scene_ids)):
            yield [scene, *map(self.annotation, scene.twins)], items.of(scene.scene_id)

    def _digests(self) -> Iterator[str]:
        """The digest that the dataset had with one scene, with two, and so on."""
        running = RunningDigest(self.info["options"])
        for versions, items in self._with_items():
            running.add(versions, items)
            yield running.value

    @cached_property
    def _digest(self) -> str:
        """The stored digest. It is computed if there is none, or if the items were edited."""
        is_as_written = self._index.sha256.get(folder.ITEMS) == sha256(self.path / folder.ITEMS)
        if self._index.digest and is_as_written:
            return self._index.digest
        return ["", *self._digests()][-1]

    def _refuse_if_for_another(self, digests: Iterable[str], file: Path) -> None:
        """Refuse a file that names another digest than this dataset's.

        A file from before the dataset was extended is still for its items.
        """
        others = {digest for digest in digests if digest and digest != self._digest}
        if others and (others := others.difference(self._digests())):
            raise ScenescapeError(
                f"{file} is for other items: it has the digest {min(others)}, and the dataset "
                f"{self.path} has {self._digest}"
            )

    def audio(self, scene_id: str) -> Audio:
        """The mix, of shape (samples, channels)."""
        return self._read(f"audio/{scene_id}.{self._audio_format}")

    @property
    def _audio_format(self) -> str:
        return str(self.info["options"].get("audio_format", "wav"))

    def render(self, scene_id: str) -> "Scene":
        """Render a scene again from its annotation, which also gives its stems.

        Raises `ScenescapeError` if a voice or a clip has changed, or if the result is not the
        stored audio, as `docs/checking.md` defines that.
        """
        again = self._render_unchecked(scene_id)
        scene = again.annotation
        if self._file(scene.audio).exists():
            stored = self.audio(scene_id)
            is_same = stored.shape == again.audio.shape
            is_same = is_same and not differs(scene, stored, again.audio).any()
        else:
            peak_dbfs = power_db(float(abs(again.audio).max()) ** 2)
            is_same = abs(peak_dbfs - scene.levels.peak_dbfs) < 0.02
        if not is_same:
            raise ScenescapeError(
                f"{scene_id} renders again into other audio than {self.path} holds. A voice, a "
                "clip, the platform or the file itself has changed: verify says where they differ."
            )
        return again

    def _render_unchecked(self, scene_id: str) -> "Scene":
        from scenescape.render.again import FileLocations, render_again
        from scenescape.scene import scene_of

        scene, versions = self.annotation(scene_id), self._versions_of(scene_id)
        where = FileLocations(
            {name: voice.path for name, voice in self._index.voices.items() if voice.path},
            self._overrides.voices,
            self._overrides.recordings,
            self._index.versions.get("piper-tts"),
        )
        rendering = render_again(scene, self._resources, where)
        return scene_of(rendering, versions, self._resources)

    def frame(self, of: Literal["items", "scenes", "sources", "words"] = "items") -> "pd.DataFrame":
        """A pandas table with one row for each item, scene, source or word.

        Times are in samples, with seconds beside them in `…_s` columns.
        """
        import pandas as pd

        if of not in TABLES:
            raise unknown("frame", of, TABLES)
        return pd.DataFrame(TABLES[of](self))

    def _file(self, name: str, folder: Path | None = None) -> Path:
        """The path of a file in the dataset, or in a folder that stands in for it.

        A dataset may come from anyone, so its paths must stay inside it.
        """
        parts = PurePosixPath(name.replace("\\", "/")).parts
        if ".." in parts or name[:1] in "/\\" or ":" in name:
            raise ScenescapeError(f"the path {name!r} leads out of the dataset {self.path}")
        return (folder or self.path) / name

    def _read(self, name: str) -> Audio:
        path = self._file(name)
        try:
            with path.open("rb") as file:
                return soundfile.read(file, dtype="float32", always_2d=True)[0]
        except (OSError, soundfile.LibsndfileError) as error:
            reason = getattr(error, "error_string", None) or getattr(error, "strerror", "")
            raise ScenescapeError(f"cannot read the audio {path}: {reason}") from None

    @cached_property
    def _index(self) -> Index:
        return Index.model_validate(self.info)

    @cached_property
    def _options(self) -> Options:
        return self._overrides.applied_to(self.info["options"], str(self.path / folder.INDEX))

    @cached_property
    def _resources(self) -> "Resources":
        from scenescape.render.resources import Resources
        from scenescape.speech.engine import ENGINES

        engine = self._options.tts.name
        if not self._overrides.tts and engine not in ENGINES:
            raise ScenescapeError(
                f"{self.path} was spoken by the custom engine {engine}. "
                f"If you trust it, pass tts={engine} to render it again."
            )
        hashes = (own for voice in self._index.voices.values() for own in voice.files.values())
        return Resources.of(self._options, frozenset(hashes))


def load_dataset(
    path: str | os.PathLike[str],
    *,
    library: object = None,
    tts: object = None,
    families: object = (),
    voices: object = (),
    irs: object = None,
    recordings: object = (),
    sofa: object = None,
) -> Dataset:
    """Open a dataset of any release. Only rendering it again needs the keywords.

    Args:
        path: The dataset's folder.
        library: Its sounds, if they have moved.
        tts: Its custom engine. A dataset never makes scenescape import code.
        families: Its custom question families.
        voices: Its voices' files, or folders that hold them, if they have moved.
        irs: Its folder of measured impulse responses, if that has moved.
        recordings: Its recorded speech, or folders that hold it, if that has moved.
        sofa: Its own SOFA file, if that has moved.

    Example:
        ```python
        dataset = load_dataset("out/cafe")
        samples = dataset.audio(dataset.items[0].scene_id)
        ```
    """
    root = Path(path).expanduser().absolute()
    info = folder.read_index(root)
    if info is None:
        state = f"has no {folder.INDEX} of scenescape's" if root.is_dir() else "is not a folder"
        if (root / folder.SWEEP_TABLE).exists():
            state = f"is a sweep: choose one of the corpora that {folder.SWEEP_TABLE} lists"
        if (root / folder.BENCHMARK).exists():
            state = f"is a benchmark: choose one of its suites, such as {root / 'sounds'}"
        raise ScenescapeError(f"the dataset {root} {state}")
    if info.get("counts") is None:
        raise ScenescapeError(f"the dataset {root} is unfinished: the same command will finish it")
    moved = {
        "library": library,
        "voices": voices,
        "irs": irs,
        "recordings": recordings,
        "sofa": sofa,
    }
    return Dataset(root, info, Overrides.parse(moved | {"tts": tts, "families": families or ()}))
