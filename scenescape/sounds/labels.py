"""The catalogue of the labels that ship with the package."""

from functools import cache
from pathlib import Path

import yaml

from scenescape.format.annotation import Annotation
from scenescape.script.catalogue import SoundCatalogue


@cache
def shipped_catalogue(edition: Path | None = None) -> SoundCatalogue:
    """Today's, or the one in an edition's folder."""
    path = (edition or Path(__file__).parent) / "labels.yaml"
    data = yaml.safe_load(path.read_text(encoding="utf-8"))
    return SoundCatalogue(
        data["names"], data["alike"], data["may_contain"], data["weather"], data["vehicles"]
    )


def catalogue_of(scene: Annotation) -> SoundCatalogue:
    return shipped_catalogue().with_notes(scene.label_notes)
