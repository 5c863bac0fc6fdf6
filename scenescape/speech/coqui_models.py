"""Finding and loading a Coqui model, without ever accepting its licence for the user."""

from dataclasses import dataclass
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from scenescape.common.errors import ScenescapeError, first_line, needs_extra, unknown
from scenescape.common.hashes import file_hash


@dataclass(frozen=True)
class Loaded:
    synthesizer: Any
    identity: str
    files: dict[str, Path]
    """Empty for a model that Coqui fetched by name."""


def _by_name(name: str) -> tuple[dict[str, Any], str]:
    from TTS.utils.manage import ModelManager

    manager = ModelManager(progress_bar=True)
    if name not in manager.list_tts_models() and "/fairseq/" not in name:
        raise unknown("Coqui model or path", name, manager.list_tts_models())
    item, folder, _ = manager._set_model_item(name)
    if not manager.tos_agreed(item, manager.output_prefix / folder):
        raise ScenescapeError(
            f"{name} has a licence ({item.get('license')}) that only you can accept. Read it, and "
            f"answer the prompt of `tts --model_name {name} --list_speaker_idxs`; then run again."
        )
    return {"model_name": name}, f"{name} {item.get('model_hash') or item.get('commit')}"


def _files(model: str) -> dict[str, Path]:
    path = Path(model).expanduser()
    if not path.exists():
        return {}
    folder = path if path.is_dir() else path.parent
    usual = [folder / name for name in ("model.pth", "model_file.pth", "best_model.pth")]
    checkpoint = next((p for p in usual if p.is_file()), usual[0]) if path.is_dir() else path
    config = folder / "config.json"
    for needed in (checkpoint, config):
        if not needed.is_file():
            raise ScenescapeError(f"the Coqui model {path} has no {needed}")
    return {"model": checkpoint, "settings": config}


def _arguments(files: dict[str, Path]) -> dict[str, Any]:
    folder = files["settings"].parent
    is_xtts = (folder / "vocab.json").exists()  # It loads from its folder.
    model = folder if is_xtts else files["model"]
    return {"model_path": str(model), "config_path": str(files["settings"])}


def load(model: str, device: str) -> Loaded:
    return _load(model, device, " ".join(map(file_hash, _files(model).values())))


@lru_cache(maxsize=1)
def _load(model: str, device: str, hashes: str) -> Loaded:
    try:
        from TTS.api import TTS
    except ImportError as error:
        raise needs_extra("tts=coqui", "coqui", error) from None
    files = _files(model)
    arguments, identity = (_arguments(files), hashes) if files else _by_name(model)
    try:
        synthesizer = TTS(**arguments).to(device).synthesizer
    except Exception as error:
        reason = first_line(error)
        raise ScenescapeError(
            f"could not load the Coqui model {model} on tts.device={device}: {reason}"
        ) from error
    # Coqui would cut a sentence off at its first long pause. We trim only the ends.
    synthesizer.tts_config.audio.do_trim_silence = False
    return Loaded(
        synthesizer, f"{version('coqui-tts')} {version('torch')} {device} {identity}", files
    )
