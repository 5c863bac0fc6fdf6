"""Whether a run may add to the dataset that a folder holds."""

from pathlib import Path
from typing import Any

from scenescape.common.errors import ScenescapeError
from scenescape.common.files import without_folders
from scenescape.dataset.folder import flat_options
from scenescape.format.index import Index
from scenescape.options import ACOUSTIC_OPTIONS, Options

_REMEDY = "Choose another folder, or add overwrite=true to replace it."


def _comparable_options(index: dict[str, Any]) -> dict[str, Any]:
    """A dataset's options by dotted name, with the default for any that is newer than it."""
    options = flat_options({"options": Options().stored()}) | flat_options(index)
    for key in ("tts.voices", "tts.model", "tts.references"):  # Their hashes are compared.
        options[key] = without_folders(options[key])
    return options


def _other_options(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    """In words, each option in which two datasets' indexes differ."""
    was, now = _comparable_options(old), _comparable_options(new)
    # A recipe or library may have moved; their hashes say whether they changed.
    keys = sorted((was.keys() | now.keys()) - {"n", *new["hashes"]})
    return [f"{k}={was.get(k)} there, {now.get(k)} here" for k in keys if was.get(k) != now.get(k)]


def _other_contents(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    """In words, each recipe, library or other input whose contents differ between two indexes."""
    was, now, found = flat_options(old), flat_options(new), []
    for name, digest in new["hashes"].items():
        if old["hashes"].get(name) != digest:
            how = "in content" if was.get(name) == now.get(name) else f"({was.get(name)} there)"
            found.append(f"the {name} differs {how}")
    return found


def _changed_voices(old: Index, new: Index) -> list[str]:
    shared = sorted(old.voices.keys() & new.voices.keys())
    return [name for name in shared if not old.voices[name].is_same_voice(new.voices[name])]


def _changed_code(old: Index, new: Index) -> str | None:
    """Why this release would make an older dataset's scenes or items otherwise, or None."""
    if old.format_version != new.format_version:
        return f"it is in format {old.format_version}, and not in {new.format_version}"
    if old.revisions.renderer != new.revisions.renderer:
        return "the renderer has changed since"
    for name, revision in old.revisions.families.items():
        if new.revisions.of_family(name) != revision:
            return f"the question family {name} has changed since"
    return None


def has_nothing_to_add(old: dict[str, Any], new: dict[str, Any], is_function: bool) -> bool:
    """Whether an earlier release finished all that a run asks for, so that it can be left alone.

    The hash of a recipe that is a function depends on the release, so its name must do.
    """
    if not _changed_code(Index.model_validate(old), Index.model_validate(new)):
        return False
    is_same_recipe = old["hashes"]["recipe"] == new["hashes"]["recipe"] or (
        is_function and old["options"]["recipe"] == new["options"]["recipe"]
    )
    has_enough = old["counts"] and old["counts"]["scenes"] >= new["options"]["n"]
    return bool(is_same_recipe and has_enough and not _other_options(old, new))


def check_can_continue(folder: Path, old: dict[str, Any], new: dict[str, Any]) -> None:
    """Refuse to add to the dataset in a folder unless new scenes would be made as its own were."""
    was, now = Index.model_validate(old), Index.model_validate(new)
    if reason := _changed_code(was, now):
        raise ScenescapeError(
            f"out={folder} holds a dataset that this release can read but not extend: {reason}. "
            f"{was.release} can extend it. {_REMEDY}"
        )
    if differences := _other_options(old, new) + _other_contents(old, new):
        raise ScenescapeError(
            f"out={folder} holds a dataset made with other options: {'; '.join(differences)}. "
            + _REMEDY
        )
    if voices := _changed_voices(was, now):
        raise ScenescapeError(
            f"the voice {voices[0]} has changed since the dataset in out={folder} was made. "
            f"Put its original files back to extend that. {_REMEDY}"
        )


def has_the_same_scenes(other: dict[str, Any], new: dict[str, Any]) -> bool:
    """Whether two datasets' indexes differ at most in acoustic options, and so draw alike."""
    was, now = Index.model_validate(other), Index.model_validate(new)
    changed = {difference.split("=")[0].split(".")[0] for difference in _other_options(other, new)}
    return (
        changed <= set(ACOUSTIC_OPTIONS)
        and all(was.hashes[name] == now.hashes[name] for name in ("recipe", "library"))
        and (was.versions, was.revisions) == (now.versions, now.revisions)
        and not _changed_voices(was, now)
    )
