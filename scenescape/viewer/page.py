"""Writing `index.html`, which lists a dataset's scenes and questions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scenescape.common.files import whole_file
from scenescape.common.streams import digest
from scenescape.format.annotation import Annotation, SpeechSource
from scenescape.format.conversations import scenarios_in
from scenescape.format.item import Item
from scenescape.viewer.documents import around_data, script_safe
from scenescape.viewer.views import speakers_names

PAGE = "index.html"
LIMIT = 5000
"""The page lists this many scenes, unless `view` is asked for more."""
_ITEM = {
    "id", "scene_id", "task", "family", "question", "choices", "answer", "requires", "evidence",
    "pair_id", "quartet_id", "metric", "audibility_margin_db",
}  # fmt: skip
Replies = Mapping[str, Sequence[Mapping[str, Any]]]
"""By item, what each model replied."""


def _quartet(versions: Sequence[Annotation]) -> dict[str, Any] | None:
    """The layer of each factor, and each version's values."""
    if not (versions[0].quartet and len(versions) == 4):
        return None
    cells = {scene.scene_id: scene.quartet.cell for scene in versions if scene.quartet}
    return {"layers": versions[0].quartet.layers, "cells": cells}


def _texts_of(scene: Annotation, names: Mapping[str, str]) -> dict[str, None]:
    """All that a version's transcript shows, and the lines as they were written, in order."""
    texts = [own.scenario for own in scene.conversations]
    for source in scene.sources:
        if isinstance(source, SpeechSource):
            texts += [names[source.speaker], source.text, source.spoken]
        else:
            texts += [source.description, source.label]
    return dict.fromkeys(texts)


def _searchable(versions: Sequence[Annotation]) -> dict[str, Any]:
    """The text that all versions have, and by version the rest."""
    names = speakers_names(versions)
    texts = {scene.scene_id: _texts_of(scene, names) for scene in versions}
    shared = {
        x: None for x in texts[versions[0].scene_id] if all(x in own for own in texts.values())
    }
    own = {name: " ".join(x for x in its if x not in shared) for name, its in texts.items()}
    return {"said": " ".join(shared), "said_in": own}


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
        "scenarios": scenarios_in(scene),
        "sounds": list(dict.fromkeys(sounds)),
        **_searchable(versions),
        "items": [
            item.model_dump(include=_ITEM) | {"replies": replies.get(item.id, [])}
            for item in sorted(items, key=lambda item: item.scene_id)
        ],
    }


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
    (head, tail), options = around_data("page"), index["options"]
    made_by = {k: v for k, v in options.items() if k not in ("n", *index["hashes"])}
    about = {
        "key": digest(made_by, index["hashes"])[:16],
        "total": options["n"],
        "audio_format": options.get("audio_format", "wav"),
        "two_ears": options["mic"]["name"] in ("binaural", "stereo"),
    }
    with whole_file(folder / PAGE) as partial, partial.open("wb") as file:

        def add(scene: Annotation, twins: Sequence[Annotation], items: Sequence[Item]) -> None:
            file.write(f",\n{script_safe(_entry([scene, *twins], items, replies or {}))}".encode())

        file.write(f"{head}[{script_safe(about)}".encode())
        yield add
        file.write(f",\n{script_safe(digest_of_all())}]{tail}".encode())
