"""What a user must supply to render a dataset again: what has moved, and code that they trust."""

from typing import Any

from pydantic import Field

from scenescape.common.values import Frozen, Text
from scenescape.options import Options, Plugins, Texts


class MovedFiles(Frozen):
    """Options of every command that renders a dataset again."""

    library: Texts | None = Field(None, description="the dataset's sounds, if they have moved")
    voices: Texts = Field((), description="its voices' files or their folder, if they have moved")
    irs: Text | None = Field(None, description="its room.irs, if that has moved")
    sofa: Text | None = Field(None, description="its mic.sofa, if that has moved")
    recordings: Texts = Field((), description="its recorded speech or its folder, likewise")

    @property
    def moved(self) -> dict[str, Any]:
        """As keywords of `load_dataset`."""
        return {name: getattr(self, name) for name in MovedFiles.model_fields}


class Overrides(MovedFiles):
    tts: Any = None
    families: Plugins = ()

    def _moved_tts(self, stored: dict[str, Any]) -> dict[str, Any]:
        from scenescape.render.again import relocated

        tts = dict(stored)
        tts["references"] = [relocated(path, self.voices) for path in tts.get("references", ())]
        if tts.get("model"):
            tts["model"] = relocated(tts["model"], self.voices)
        return tts

    def applied_to(self, stored: dict[str, Any], where: str) -> Options:
        """The stored options, less any that would import code on the dataset's say-so."""
        options = _known(stored, Options)
        options["items"] = options.get("items", {}) | {"families": self.families}
        if self.library:
            options["library"] = self.library
        if self.irs:
            options["room"] = options.get("room", {}) | {"irs": self.irs}
        if self.sofa:
            options["mic"] = options["mic"] | {"sofa": self.sofa}
        if self.tts:
            options["tts"] = self.tts
        elif self.voices:
            options["tts"] = self._moved_tts(options["tts"])
        return Options.parse(options, where)


def _known(stored: dict[str, Any], schema: type[Frozen]) -> dict[str, Any]:
    """Options that this release does not know are passed over."""
    known = {}
    for name, field in schema.model_fields.items():
        if name not in stored:
            continue
        is_group = isinstance(field.default, Frozen) and isinstance(stored[name], dict)
        known[name] = _known(stored[name], type(field.default)) if is_group else stored[name]
    return known
