"""Every check, over a whole dataset."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from scenescape.checks import quartet_faults
from scenescape.checks.audio import file_faults, level_faults, twin_faults
from scenescape.checks.episodes import episode_faults
from scenescape.checks.factors import factor_faults, heard_faults
from scenescape.checks.items import ItemCheck
from scenescape.checks.timing import order_faults, rendered_faults, saved_stem_faults
from scenescape.common.errors import ScenescapeError
from scenescape.common.files import is_hidden
from scenescape.common.values import Audio
from scenescape.dataset.folder import ItemsByScene
from scenescape.dataset.reader import Dataset
from scenescape.dataset.stems import saved_layers
from scenescape.format.annotation import Annotation
from scenescape.format.conversations import conversations_of, versions_of_each
from scenescape.format.tolerance import SPEECH_STEPS, steps_apart


@dataclass
class _Seen:
    """What has been read of a scene's versions, by id."""

    mixes: dict[str, Audio] = field(default_factory=dict)
    stems: dict[str, quartet_faults.Fingerprints] = field(default_factory=dict)


@dataclass
class Verification:
    dataset: Dataset
    render: bool
    faults: list[str] = field(default_factory=list)
    gaps: Counter[str] = field(default_factory=Counter)
    """What could not be checked, and how often."""
    items: int = 0
    quartets: int = 0
    """How many had the premises of their proof checked."""

    @cached_property
    def _items(self) -> ItemCheck:
        return ItemCheck(self.dataset, self.gaps)

    def _rendered(self, scene: Annotation, audio: Audio, seen: _Seen) -> Iterator[str]:
        try:
            again = self.dataset._render_unchecked(scene.scene_id)
        except ScenescapeError as error:
            if self.dataset.info["options"]["stems"] != "sources":
                raise ScenescapeError(f"it cannot be rendered again: {error}") from None
            self.gaps[f"file(s) have only their saved stems to check labels by: {error}"] += 1
            return
        if scene.quartet and scene.scene_id not in seen.stems:
            seen.stems[scene.scene_id] = quartet_faults.stem_fingerprints(again.stems())
        faults = list(rendered_faults(scene, audio, again))
        if not faults and steps_apart(audio, again.audio).max() > 1:
            self.gaps[
                f"file(s) have speech that renders again within {SPEECH_STEPS} 16-bit steps and "
                "not within one, as happens on another kind of processor"
            ] += 1
        yield from faults
        yield from heard_faults(again)

    def _version(self, scene: Annotation, seen: _Seen) -> Iterator[str]:
        yield from (fault for own in conversations_of(scene) for fault in order_faults(own))
        yield from file_faults(self.dataset, scene)
        audio = self.dataset.audio(scene.scene_id)
        if audio.shape != (scene.num_samples, len(scene.mic.offsets)):
            return
        seen.mixes[scene.scene_id] = audio
        yield from level_faults(scene, audio, self.dataset._options.levels)
        if scene.twin_of in seen.mixes:
            yield from twin_faults(scene, audio, seen.mixes[scene.twin_of])
        yield from saved_stem_faults(self.dataset, scene, audio)
        if scene.quartet and (layers := saved_layers(self.dataset, scene)) is not None:
            seen.stems[scene.scene_id] = quartet_faults.stem_fingerprints(layers)
        if self.render:
            yield from self._rendered(scene, audio, seen)

    def _quartet(self, versions: list[Annotation], seen: _Seen) -> Iterator[str]:
        if faults := list(quartet_faults.table_faults(versions)):
            yield from faults
            return
        self.quartets += 1
        yield from quartet_faults.source_faults(versions)
        if versions[0].conversations:
            yield from episode_faults(versions)
        for own in (own for own in versions_of_each(versions) if own[0].quartet):
            yield from factor_faults(own, self.dataset._options, self.gaps)
        if len(seen.mixes) == 4:
            yield from quartet_faults.mix_faults(list(seen.mixes.values()), versions[0].sample_rate)
            yield from quartet_faults.mirror_faults(versions, list(seen.mixes.values()))
        if len(seen.stems) == 4:
            yield from quartet_faults.layer_faults(versions, list(seen.stems.values()))
        else:
            self.gaps["quartet(s) have no stems to check their layers by, only their mixes"] += 1

    def _note(self, name: str, faults: Iterator[str]) -> None:
        try:
            for fault in faults:
                self.faults.append(f"{name}: {fault}")
        except ScenescapeError as error:
            self.faults.append(f"{name}: {error}")

    def _scene(self, name: str, items: ItemsByScene, left: set[str]) -> Iterator[str]:
        scene = self.dataset.annotation(name)
        if scene.scene_id != name:
            yield f"its annotation is that of {scene.scene_id}"
            return
        if scene.twin_of:
            yield f"it is no twin that {scene.twin_of} lists, or that scene is missing"
            return
        left -= set(scene.twins)
        versions, seen = [scene, *map(self.dataset.annotation, scene.twins)], _Seen()
        for version in versions:
            self._note(version.scene_id, self._version(version, seen))
        if scene.quartet and self.dataset._options.twins:
            yield from self._quartet(versions, seen)
        names = {version.scene_id for version in versions}
        stored = [item for item in items.of(name) if item.scene_id in names]
        yield from quartet_faults.item_faults(stored)
        yield from self._items.faults(versions, stored)

    def run(self, progress: Callable[[int, int], None]) -> None:
        dataset, items, asked = self.dataset, ItemsByScene(self.dataset.path), set[str]()
        for item in dataset._each_item():
            asked.add(item.scene_id)
            self.items += 1
        names, counts = dataset.scene_ids, dataset.info["counts"]
        left = set(names)
        if self.render and dataset.info["options"]["stems"] != "sources":
            try:
                _ = dataset._resources.library
            except ScenescapeError as error:
                raise ScenescapeError(
                    f"the scenes cannot be rendered again: {error}\n"
                    "If the sounds have moved, pass library=. render=false checks all the rest."
                ) from None
        for done, name in enumerate(names, 1):
            if name in left:
                self._note(name, self._scene(name, items, left))
            progress(done, len(names))
        files = (dataset.path / "audio").glob(f"*.{dataset._audio_format}")
        found = {path.stem for path in files if not is_hidden(path)}
        for name in sorted((found | asked) - set(names)):
            self.faults.append(f"{name}: it has audio or items, but no annotation")
        if len(names) != (listed := counts["scenes"] + counts["twins"]):
            self.faults.append(f"dataset.json: it counts {listed} annotations, not {len(names)}")
