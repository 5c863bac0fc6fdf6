"""The library's verbs. Their keyword arguments are the options of `generate`."""

import os
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from scenescape.audio.wav import quantise
from scenescape.build.output_folder import claim, refuse_if_taken
from scenescape.build.run import build
from scenescape.build.stream import open_stream
from scenescape.build.writer import finish, new_index, save_scene
from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import Rng, seed_of
from scenescape.common.values import Audio
from scenescape.conditions.applying import degraded, with_question
from scenescape.conditions.options import Conditions
from scenescape.dataset import folder as files
from scenescape.dataset.overrides import Overrides
from scenescape.dataset.reader import Dataset, load_dataset
from scenescape.design.from_script import design_of
from scenescape.format.annotation import Annotation
from scenescape.format.item import Item
from scenescape.format.tolerance import STEP
from scenescape.options import RUN_OPTIONS, ItemOptions, Options, RoomOptions
from scenescape.questions import derive
from scenescape.questions.script_checks import check_script
from scenescape.render.rendering import SceneKey, as_asked, render
from scenescape.render.resources import Resources
from scenescape.scene import Scene, scene_with_twins
from scenescape.script.script import Script

_NAME = "scene"
_DATASET_OPTIONS = ("recipe", "scenario", "n", "episode", "splits", "stems", "rirs")


def render_scene(script: Script, **options: Any) -> Scene:
    """Render a script, with its twins.

    Args:
        script: What happens in the scene.
        **options: Those options of `generate` that concern one scene, with groups as
            dictionaries. `seed` fixes the voices, clips, places and pauses.

    Returns:
        The original, whose `twins` holds its other versions.

    Example:
        ```python
        scene = render_scene(Script(cues=[Sound(label="dog")]), seed=1, mic="stereo")
        ```
    """
    if strays := sorted(options.keys() & {*RUN_OPTIONS, *_DATASET_OPTIONS}):
        raise ScenescapeError(f"{strays[0]} is an option of datasets, not of one scene")
    if not isinstance(script, Script):
        raise ScenescapeError(f"render_scene takes a Script, not {type(script).__name__}")
    parsed = Options.parse(options)
    if parsed.room != RoomOptions() and not script.room:
        raise ScenescapeError("the room options would change nothing: the script has no room")
    if parsed.overlap and not script.quartet:
        raise ScenescapeError("overlap would change nothing: the script is not a quartet")
    seed = seed_of(parsed.seed, _NAME)
    resources = Resources.of(parsed)
    check_script(script, parsed.items, resources.library.catalogue)
    key = SceneKey(f"{_NAME}_00000", _NAME, "test", seed)
    renderings = render(design_of(script, seed, parsed.twins), resources, key)
    return scene_with_twins(as_asked(renderings, parsed), resources)


def make_items(
    annotation: Annotation, twins: Sequence[Annotation] = (), **options: Any
) -> list[Item]:
    """Derive the questions on a scene and its twins, from their annotations alone.

    Args:
        annotation: An original's annotation.
        twins: Its twins' annotations.
        **options: The `items` options of `generate`, such as `skills`, `bass`, `families`.

    Returns:
        The items, without those whose evidence is inaudible.

    Example:
        ```python
        items = make_items(scene.annotation, [twin.annotation for twin in scene.twins], bass=True)
        ```
    """
    if not all(isinstance(one, Annotation) for one in (annotation, *twins)) or annotation.twin_of:
        raise ScenescapeError("make_items takes an original's annotation, and a list of its twins'")
    return derive.derive_items(annotation, twins, ItemOptions.parse(options)).items


def build_dataset(
    recipe: str | os.PathLike[str] | Callable[[Rng], Script],
    out: str | os.PathLike[str] | None = None,
    **options: Any,
) -> Dataset:
    """Do what `python -m scenescape.generate` does. The same call resumes or extends a dataset.

    Args:
        recipe: A built-in recipe's name, a YAML file, or a function from a random generator
            to a `Script`.
        out: The dataset's folder; by default `out/<recipe>`.
        **options: The other options of `generate`, with groups as dictionaries.

    Returns:
        The dataset, opened.

    Example:
        ```python
        dataset = build_dataset("cafe", "out/cafe", n=20, room={"rt60": 0.8})
        ```
    """
    parsed = Options.parse({"recipe": recipe, "out": out, **options})
    report = build(parsed)
    report.raise_failures()
    info = files.read_index(report.folder) or {}
    return Dataset(report.folder, info, Overrides(tts=parsed.tts, families=parsed.items.families))


def stream_scenes(
    recipe: str | os.PathLike[str] | Callable[[Rng], Script],
    *,
    split: str | None = None,
    **options: Any,
) -> Sequence[Scene]:
    """A recipe's scenes, each made when it is asked for. Scene k is `generate`'s scene k.

    The sequence can be a PyTorch dataset as it is, with workers and with any sampler.

    Args:
        recipe: As for `build_dataset`.
        split: Keep only those of the `n` scenes that are in this split.
        **options: The options of `generate` that say what to make, such as `n` and `seed`.

    Returns:
        A sequence of originals, each with its `twins` and `items`.

    Example:
        ```python
        for scene in stream_scenes("cafe", n=1000, split="train", splits={"train": 0.8}):
            print(scene.audio.shape, scene.items[0].question)
        ```
    """
    if strays := sorted(options.keys() & RUN_OPTIONS):
        raise ScenescapeError(f"{strays[0]} is an option of generate: a stream writes no files")
    return open_stream(Options.parse({"recipe": recipe, **options}), split)


def apply_conditions(scene: Scene, item: Item | None = None, **conditions: Any) -> Audio:
    """A scene's audio with noise, through a channel, or with a question spoken after it.

    The samples are those that `evaluate` and `export` give under the same options.

    Args:
        scene: An original or a twin, such as one from `stream_scenes`.
        item: The question to speak. Only `ask="spoken"` needs it.
        **conditions: The options `channel`, `noise` and `ask`, with groups as dictionaries.

    Returns:
        Samples of shape (samples, channels), in which the annotation's times still hold.

    Example:
        ```python
        audio = apply_conditions(scene, channel="phone", noise={"name": "babble", "snr_db": 5})
        ```
    """
    if not isinstance(scene, Scene):
        raise ScenescapeError(f"apply_conditions takes a Scene, not {type(scene).__name__}")
    parsed = Conditions.parse(conditions)
    if parsed.is_spoken and not isinstance(item, Item):
        raise ScenescapeError("ask='spoken' needs the item whose question is to be spoken")
    as_stored = (quantise(scene.audio) * np.float32(STEP)).astype(np.float32)
    audio = degraded(as_stored, scene._versions, parsed)
    return with_question(audio, item, scene._versions, parsed) if item else audio


def _numbered(scene: Scene, index: int, audio_format: str) -> Scene:
    old, new = scene.annotation.scene_id, f"{scene.annotation.recipe}_{index:05d}"

    def renamed(version: Scene, **links: Any) -> Scene:
        name = version.annotation.scene_id.replace(old, new, 1)
        update = {"scene_id": name, "audio_format": audio_format, **links}
        if quartet := version.annotation.quartet:
            update["quartet"] = quartet.model_copy(update={"id": new})
        return replace(version, annotation=version.annotation.model_copy(update=update))

    twins = tuple(renamed(twin, twin_of=new) for twin in scene.twins)
    return replace(renamed(scene, twins=tuple(t.annotation.scene_id for t in twins)), twins=twins)


def save_dataset(
    scenes: Iterable[Scene],
    out: str | os.PathLike[str],
    *,
    stems: str = "none",
    rirs: bool = False,
    overwrite: bool = False,
    audio_format: str | None = None,
) -> Dataset:
    """Save scenes from `render_scene`, with their twins and items.

    Args:
        scenes: Scenes rendered with the same options. They are numbered in this order.
        out: The dataset's folder.
        stems: `"layers"` or `"sources"` also saves those.
        rirs: Also save each source's impulse response.
        overwrite: Replace a dataset that is in the folder.
        audio_format: `"wav"` or `"flac"`; by default, what the scenes were rendered with.

    Returns:
        The dataset, opened.

    Example:
        ```python
        dataset = save_dataset((render_scene(script, seed=i) for i in range(5)), "out/mine")
        ```
    """
    rest = iter([scenes] if isinstance(scenes, Scene) else scenes)
    if (first := next(rest, None)) is None:
        raise ScenescapeError("there are no scenes to save")

    def options_of(scene: Scene) -> Options:
        if scene.annotation.twin_of or scene.annotation.recipe != _NAME:
            raise ScenescapeError("save scenes from render_scene; their twins go with them")
        own = scene._resources.options
        saving = {"stems": stems, "rirs": rirs, "audio_format": audio_format or own.audio_format}
        return own.replace(recipe=_NAME, n=1, seed=0, **saving)

    options, library = options_of(first), first._resources.library
    root = Path(out).expanduser().absolute()
    if not overwrite and files.read_index(root):
        raise ScenescapeError(f"{root} holds a dataset already; overwrite=True replaces it")
    index = new_index(options, [_NAME], {"recipe": "scripts", "library": library.fingerprint})
    refuse_if_taken(root, index, overwrite)
    # What the folder holds is replaced only once every scene has passed.
    with tempfile.TemporaryDirectory(prefix=".", dir=root) as place:
        names: list[str] = []
        for scene in chain([first], rest):
            if options_of(scene).stored() != index["options"]:
                raise ScenescapeError(
                    f"scene {len(names)} was rendered with other options than scene 0"
                )
            numbered = _numbered(scene, len(names), options.audio_format)
            save_scene(Path(place), numbered, options)
            names.append(numbered.annotation.scene_id)
        index["options"]["n"] = len(names)
        finish(Path(place), index, names, options, library)
        claim(root, index, overwrite)
        written = [path for path in Path(place).rglob("*") if path.is_file()]
        for path in sorted(written, key=lambda path: path.name == files.INDEX):
            (target := root / path.relative_to(place)).parent.mkdir(parents=True, exist_ok=True)
            path.replace(target)
    return load_dataset(root, tts=options.tts, families=options.items.families)
