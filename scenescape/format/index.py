"""`dataset.json`, which says what a dataset was made with and what it holds."""

from typing import Any

from pydantic import Field

from scenescape.common.values import Record
from scenescape.format.annotation import VoiceRecord

RELEASE_1 = "scenescape 0.1.0 (release 1, commit 5e602bf)"


class IndexedVoice(VoiceRecord):
    path: str | None = None
    """Where it lay, if a script named it by a relative path."""


class Revisions(Record):
    """Each is raised when the same input would give another result. Format 1 has 1 of all."""

    renderer: int = 1
    families: dict[str, int] = Field(default_factory=dict)

    def of_family(self, name: str) -> int:
        return self.families.get(name, 1)


class Index(Record):
    format_version: int
    versions: dict[str, str]
    options: dict[str, Any]
    hashes: dict[str, str]
    counts: dict[str, Any] | None
    """Null until the dataset is whole."""
    digest: str | None = None
    """Of the items and of what each scene holds. Releases 1 and 2 did not store it."""
    revisions: Revisions = Revisions()
    voices: dict[str, IndexedVoice] = Field(default_factory=dict)
    sha256: dict[str, str] = Field(default_factory=dict)

    @property
    def release(self) -> str:
        """The release that wrote the dataset."""
        if self.format_version == 1:
            return RELEASE_1
        return f"scenescape {self.versions['scenescape']}"
