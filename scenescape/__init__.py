"""Semi-synthetic auditory scenes, with exact labels and questions that need the audio.

The names in `__all__` are the public API. They load on first use, so importing is quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from scenescape.common.version import __version__ as __version__

if TYPE_CHECKING:
    from scenescape.api import (
        apply_conditions,
        build_dataset,
        make_items,
        render_scene,
        save_dataset,
        stream_scenes,
    )
    from scenescape.common.errors import ScenescapeError
    from scenescape.dataset.reader import Dataset, load_dataset
    from scenescape.format.annotation import Annotation
    from scenescape.format.facts import Fact
    from scenescape.format.item import Item
    from scenescape.marking.marks import score_reply
    from scenescape.questions.captions import caption
    from scenescape.questions.question import Question
    from scenescape.questions.rationales import rationale
    from scenescape.scene import Scene
    from scenescape.script.cues import Bed, Line, Pause, Sound
    from scenescape.script.script import Script
    from scenescape.script.setting import Room, Speaker, Timing
    from scenescape.script.varying import make_quartet
    from scenescape.speech.engine import Engine, Speech

__all__ = [
    "Annotation", "Bed", "Dataset", "Engine", "Fact", "Item", "Line", "Pause", "Question", "Room",
    "Scene", "ScenescapeError", "Script", "Sound", "Speaker", "Speech", "Timing",
    "apply_conditions", "build_dataset", "caption", "load_dataset", "make_items", "make_quartet",
    "rationale", "render_scene", "save_dataset", "score_reply", "stream_scenes",
]  # fmt: skip

_HOMES = {
    "api": "apply_conditions build_dataset make_items render_scene save_dataset stream_scenes",
    "questions.captions": "caption",
    "questions.rationales": "rationale",
    "marking.marks": "score_reply",
    "common.errors": "ScenescapeError",
    "format.annotation": "Annotation",
    "format.item": "Item",
    "dataset.reader": "Dataset load_dataset",
    "questions.question": "Question",
    "scene": "Scene",
    "format.facts": "Fact",
    "script.cues": "Bed Line Pause Sound",
    "script.script": "Script",
    "script.setting": "Room Speaker Timing",
    "script.varying": "make_quartet",
    "speech.engine": "Engine Speech",
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names.split():
            globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
            return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
