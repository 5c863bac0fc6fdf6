"""Writing `index.html`, and the scripts in `view/` that bring it each scene.

A page opened from disk may not fetch files or read audio's samples, but it may load scripts. So
each scene's labels and spectrogram are a script.
"""

import base64
import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL import Image
from pydantic_core import to_json

from scenescape.common.files import whole_file, write_whole
from scenescape.common.streams import digest
from scenescape.common.values import Array
from scenescape.format.annotation import Annotation, SoundSource, SpeechSource
from scenescape.format.item import Item
from scenescape.format.lanes import lanes_of
from scenescape.viewer.spectrogram import spectrograms

PAGE = "index.html"
LIMIT = 5000
"""The page lists this many scenes, unless `view` is asked for more."""
_SCRIPTS = ("dom", "timeline", "room", "scene", "list", "answers", "quiz", "address")
_SOURCE = {
    "id", "layer", "label", "start", "end", "position", "speaker", "role", "text", "words",
    "description", "synthetic", "filter", "level_lufs", "audibility_db", "where", "strokes", "path",
    "side", "via", "delivery", "stress", "silence_s",
}  # fmt: skip
_ITEM = {
    "id", "scene_id", "task", "family", "question", "choices", "answer", "requires", "evidence",
    "pair_id", "quartet_id", "metric", "audibility_margin_db",
}  # fmt: skip
Replies = Mapping[str, Sequence[Mapping[str, Any]]]
"""By item, what each model replied."""


def _script_safe(data: Any) -> str:
    """JSON that cannot end the script that it stands in."""
    return to_json(data, ensure_ascii=True).decode().replace("<", "\\u003c")


def _data_url(picture: Array) -> str:
    Image.fromarray(picture).save(jpeg := io.BytesIO(), "JPEG", quality=70)
    return "data:image/jpeg;base64," + base64.b64encode(jpeg.getvalue()).decode()


def _shown(source: SpeechSource | SoundSource) -> dict[str, Any]:
    fields = source.model_dump(include=_SOURCE)
    if isinstance(source, SpeechSource):
        for word, punctuated in zip(fields["words"], source.spoken.split()):
            word["shown"] = punctuated
    return fields


def write_views(folder: Path, versions: Sequence[Annotation], mixes: Sequence[Array]) -> None:
    """`mixes` are the versions' 16-bit samples."""
    fields = {
        "scene_id",
        "sample_rate",
        "num_samples",
        "edit",
        "room",
        "mic",
        "levels",
        "differences",
    }
    pictures = spectrograms([pcm[:, 0] for pcm in mixes], versions[0].sample_rate)
    distinct = {id(source): source for scene in versions for source in scene.sources}
    shown = {key: _shown(source) for key, source in distinct.items()}
    for scene, picture in zip(versions, pictures):
        lanes = [
            {"name": name, "sources": [shown[id(source)] for source in row]}
            for name, row in lanes_of(scene)
        ]
        data = scene.model_dump(include=fields) | {
            "lanes": lanes,
            "spectrogram": _data_url(picture),
        }
        write_whole(folder / "view" / f"{scene.scene_id}.js", f"receive({_script_safe(data)});\n")


def _quartet(versions: Sequence[Annotation]) -> dict[str, Any] | None:
    """The layer of each factor, and each version's values."""
    if not (versions[0].quartet and len(versions) == 4):
        return None
    cells = {scene.scene_id: scene.quartet.cell for scene in versions if scene.quartet}
    return {"layers": versions[0].quartet.layers, "cells": cells}


def _searchable(versions: Sequence[Annotation]) -> str:
    """All that any version's transcript shows, and the lines as they were written."""
    texts = []
    for source in (source for scene in versions for source in scene.sources):
        if isinstance(source, SpeechSource):
            texts += [source.speaker if source.role == "speaker" else source.role, source.text]
            texts.append(source.spoken)
        else:
            texts.append(source.description)
    return " ".join(dict.fromkeys(texts))


def _entry(
    versions: Sequence[Annotation], items: Sequence[Item], replies: Replies
) -> dict[str, Any]:
    scene, *twins = versions
    sounds = (sound.label for one in versions for sound in one.beds + one.events)
    return scene.model_dump(include={"scene_id", "recipe", "scenario", "split"}) | {
        "key": digest(*(one.sha256.get(one.audio) for one in versions))[:12],
        "seconds": round(scene.duration_s, 1),
        "twins": [{"id": twin.scene_id, "edit": twin.edit and twin.edit.kind} for twin in twins],
        "quartet": _quartet(versions),
        "sounds": list(dict.fromkeys(sounds)),
        "said": _searchable(versions),
        "items": [
            item.model_dump(include=_ITEM) | {"replies": replies.get(item.id, [])}
            for item in sorted(items, key=lambda item: item.scene_id)
        ],
    }


def _asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")


@contextmanager
def page_writer(
    folder: Path,
    index: dict[str, Any],
    digest_of_all: Callable[[], str],
    replies: Replies | None = None,
) -> Iterator[Callable[[Annotation, Sequence[Annotation], Sequence[Item]], None]]:
    """Yields a function that adds a scene, so that none has to be kept.

    `digest_of_all` gives the dataset's digest, once every scene has been added.
    """
    head, tail = _asset("page.html").replace("/* styles */", _asset("page.css")).split("/* data */")
    scripts = "\n".join(_asset(f"{name}.js") for name in _SCRIPTS)
    made_by = {k: v for k, v in index["options"].items() if k not in ("n", *index["hashes"])}
    about = {"key": digest(made_by, index["hashes"])[:16], "total": index["options"]["n"]}
    about["audio_format"] = index["options"].get("audio_format", "wav")
    with whole_file(folder / PAGE) as partial, partial.open("wb") as file:

        def add(scene: Annotation, twins: Sequence[Annotation], items: Sequence[Item]) -> None:
            file.write(f",\n{_script_safe(_entry([scene, *twins], items, replies or {}))}".encode())

        file.write(f"{head}[{_script_safe(about)}".encode())
        yield add
        scripts = f"const DIGEST = {_script_safe(digest_of_all())};\n{scripts}"
        file.write(f"]{tail.replace('/* scripts */', scripts)}".encode())
