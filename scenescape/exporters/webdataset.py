"""WebDataset shards: for each recording, `<id>.flac` and `<id>.json` side by side in a tar file."""

import io
import json
import shutil
import tarfile
from collections.abc import Sequence
from pathlib import Path

from scenescape.audio.wav import converted
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation
from scenescape.format.item import Item
from scenescape.options import FLAC_CHANNELS
from scenescape.questions.captions import caption
from scenescape.questions.rationales import rationale

SHARD_BYTES = 250_000_000
"""A shard ends with the scene that takes it past this, so a scene's versions stay together."""


def _about(scene: Annotation, versions: Sequence[Annotation], items: Sequence[Item]) -> bytes:
    own = (item for item in items if item.scene_id == scene.scene_id)
    about = {
        "annotation": scene.model_dump(mode="json"),
        "caption": caption(scene),
        "dense_caption": caption(scene, "dense"),
        "items": [i.model_dump(mode="json") | {"rationale": rationale(i, versions)} for i in own],
    }
    return json.dumps(about).encode()


def _add(shard: tarfile.TarFile, name: str, data: bytes) -> None:
    member = tarfile.TarInfo(name)
    member.size = len(data)
    shard.addfile(member, io.BytesIO(data))


def export(dataset: Dataset, out: Path) -> None:
    shards: dict[str, tarfile.TarFile] = {}
    try:
        for versions, items in dataset._with_items():
            split = versions[0].split
            if split in shards and shards[split].offset >= SHARD_BYTES:
                shards.pop(split).close()
            if split not in shards:
                number = len(list(out.glob(f"{split}-*.tar")))
                shards[split] = tarfile.TarFile(out / f"{split}-{number:06d}.tar", "w")
            for scene in versions:
                kind = "flac" if len(scene.mic.offsets) <= FLAC_CHANNELS else "wav"
                audio = converted(dataset._file(scene.audio), kind)
                _add(shards[split], f"{scene.scene_id}.{kind}", audio)
                _add(shards[split], f"{scene.scene_id}.json", _about(scene, versions, items))
    finally:
        for shard in shards.values():
            shard.close()
    shutil.copyfile(dataset.path / "ATTRIBUTION.csv", out / "ATTRIBUTION.csv")
