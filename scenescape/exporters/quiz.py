"""A listening study: a folder for listeners, with no key, no labels and no telling names."""

import csv
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scenescape.acoustics.head import KEMAR_CREDIT
from scenescape.common.csv_files import write_csv
from scenescape.common.errors import ScenescapeError
from scenescape.common.files import read_text, write_whole
from scenescape.common.notices import notify
from scenescape.dataset.quiz_names import name_in_quiz
from scenescape.exporters.selection import Selection
from scenescape.exporters.shares import Recording, shares_of
from scenescape.format.annotation import Annotation
from scenescape.format.conversations import scenarios_in
from scenescape.format.item import Item
from scenescape.viewer.documents import study_page

_HINTING_TASKS = ("skill", "time")
"""Their questions hint at what matters in a recording, so they come after its others."""


def _is_asked(item: Item) -> bool:
    """A probe names what the other version has, and an open item gives no agreement."""
    return bool(item.choices) and item.task != "probe"


def _question(item: Item, scene: Annotation, files: dict[str, str]) -> dict[str, Any]:
    """All that a listener's page has of an item. Its audio is noted in `files`, by its new name."""
    audio = f"audio/{name_in_quiz(item.audio, scene)}.{scene.audio_format}"
    files[audio] = item.audio
    shown = item.model_dump(include={"question", "choices"})
    return shown | {"id": name_in_quiz(item.id, scene), "audio": audio}


def _credits(dataset: Selection) -> Iterator[str]:
    """Who made the recordings, without saying what they are of."""
    rows = csv.DictReader(read_text(dataset.path / "ATTRIBUTION.csv", limit_mb=100).splitlines())
    yield "The recordings in this study were trimmed, filtered and mixed. They are by:\n"
    yield from sorted({f"{row['author']} ({row['licence']})" for row in rows if row["author"]})
    if dataset.info["options"]["mic"]["name"] == "binaural":
        yield f"\nUnless the study's authors say otherwise, the ears are {KEMAR_CREDIT}."


def export(dataset: Selection, out: Path) -> None:
    questions, recordings, files, channels = {}, [], dict[str, str](), 1
    for versions, items in dataset._with_items():
        for scene in versions:
            own = [item for item in items if item.scene_id == scene.scene_id and _is_asked(item)]
            if own := sorted(own, key=lambda item: item.task in _HINTING_TASKS):
                name, channels = name_in_quiz(scene.scene_id, scene), len(scene.mic.offsets)
                questions[name] = [_question(item, scene, files) for item in own]
                recordings.append(Recording(name, frozenset(scenarios_in(versions[0]))))
    if not recordings:
        raise ScenescapeError("there are no items with choices to export")
    if channels > 2:
        raise ScenescapeError("a listener has two ears: generate with mic=mono, stereo or binaural")
    shares = shares_of(recordings, dataset.quiz.listeners, dataset.quiz.share)
    (out / "audio").mkdir()
    for name in sorted(files):  # In this order, not even the files' times tell an original.
        shutil.copyfile(dataset._file(files[name]), out / name)
    about = {"dataset": dataset.path.name, "digest": dataset._digest, "two_ears": channels == 2}
    about["conditions"] = ",".join(dataset.conditions.as_names())
    data = about | {"contact": dataset.quiz.contact, "shares": shares}
    write_whole(
        out / "index.html", study_page(data | {"questions": dict(sorted(questions.items()))})
    )
    links = [
        {
            "listener": number,
            "link": f"index.html#listener={number}",
            "questions": sum(len(questions[name]) for name in share),
        }
        for number, share in enumerate(shares, 1)
    ]
    write_csv(out / "links.csv", list(links[0]), links)
    write_whole(out / "CREDITS.txt", "\n".join(_credits(dataset)) + "\n")
    notify(
        f"the study needs {len(shares)} listeners, with up to {max(map(len, shares))} recordings "
        "each. Give each one a link from links.csv."
    )
