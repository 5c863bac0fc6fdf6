"""Every check, over a whole dataset."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from scenescape.checks.audio import file_faults, level_faults, twin_faults
from scenescape.checks.timing import order_faults, rendered_faults, saved_stem_faults
from scenescape.common.errors import ScenescapeError, excerpt
from scenescape.common.files import is_hidden
from scenescape.common.values import Audio
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation
from scenescape.format.item import Item
from scenescape.questions import bass_style
from scenescape.questions.derive import derive_items
from scenescape.questions.families import FAMILIES


def _is_built_in(item: Item) -> bool:
    family = item.base_family or item.family
    return family in FAMILIES or family in bass_style.FAMILIES


@dataclass
class Verification:
    dataset: Dataset
    render: bool
    faults: list[str] = field(default_factory=list)
    gaps: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    """What could not be checked, and how often."""

    def _rendered(self, scene: Annotation, audio: Audio) -> Iterator[str]:
        try:
            yield from rendered_faults(scene, audio, self.dataset.render(scene.scene_id))
        except ScenescapeError as error:
            if self.dataset.info["options"]["stems"] != "sources":
                raise ScenescapeError(f"it cannot be rendered again: {error}") from None
            self.gaps[f"file(s) have only their saved stems to check labels by: {error}"] += 1

    def _member(self, scene: Annotation, heard: dict[str, Audio]) -> Iterator[str]:
        yield from order_faults(scene)
        yield from file_faults(self.dataset, scene)
        audio = self.dataset.audio(scene.scene_id)
        if audio.shape != (scene.num_samples, len(scene.mic.offsets)):
            return
        heard[scene.scene_id] = audio
        yield from level_faults(scene, audio, self.dataset._options.levels)
        if scene.twin_of in heard:
            yield from twin_faults(scene, audio, heard[scene.twin_of])
        yield from saved_stem_faults(self.dataset, scene, audio)
        if self.render:
            yield from self._rendered(scene, audio)

    def _items(self, family: Sequence[Annotation], listed: list[Item]) -> Iterator[str]:
        options = self.dataset._options.items
        lacks_code = self.dataset.info["options"]["items"]["families"] and not options.families
        derived = {item.id: item for item in derive_items(family[0], family[1:], options).items}
        for item in listed:
            if lacks_code and not _is_built_in(item):
                self.gaps["item(s) of your own families are not checked: pass families="] += 1
            elif (true := derived.pop(item.id, None)) is None:
                yield f"the item {item.id} is repeated, or does not follow from the annotation"
            elif key := next(
                (k for k in ("answer", *dict(item)) if getattr(item, k) != getattr(true, k)), None
            ):
                given, right = (excerpt(getattr(version, key)) for version in (item, true))
                yield f"the item {item.id} has the wrong {key}: {given}, and not {right}"
        yield from (f"the item {name} is missing from items.jsonl" for name in derived)

    def _note(self, name: str, faults: Iterator[str]) -> None:
        try:
            for fault in faults:
                self.faults.append(f"{name}: {fault}")
        except ScenescapeError as error:
            self.faults.append(f"{name}: {error}")

    def _family(self, name: str, items: dict[str, list[Item]], left: set[str]) -> Iterator[str]:
        scene = self.dataset.annotation(name)
        if scene.scene_id != name:
            yield f"its annotation is that of {scene.scene_id}"
            return
        if scene.twin_of:
            yield f"it is no twin that {scene.twin_of} lists, or that scene is missing"
            return
        left -= set(scene.twins)
        family, heard = [scene, *map(self.dataset.annotation, scene.twins)], dict[str, Audio]()
        for member in family:
            self._note(member.scene_id, self._member(member, heard))
        yield from self._items(family, [i for m in family for i in items.pop(m.scene_id, ())])

    def run(self, progress: Callable[[int, int], None]) -> None:
        dataset, items = self.dataset, defaultdict[str, list[Item]](list)
        for item in dataset.items:
            items[item.scene_id].append(item)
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
                self._note(name, self._family(name, items, left))
            progress(done, len(names))
        found = {
            path.stem for path in (dataset.path / "audio").glob("*.wav") if not is_hidden(path)
        }
        for name in sorted((found | items.keys()) - set(names)):
            self.faults.append(f"{name}: it has audio or items, but no annotation")
        if len(names) != (listed := counts["scenes"] + counts["twins"]):
            self.faults.append(f"dataset.json: it counts {listed} annotations, not {len(names)}")
