"""The renderer's revisions. An annotation names its own, and is rendered again in that way."""

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Revision:
    """Everything in which the renderer's revisions differ.

    When an annotation would render to other samples, add a revision and a field for the change.
    """

    number: int
    decoder: Literal["libsndfile", "ffmpeg"]
    air: Literal["pyroomacoustics"] | None
    """The name of the table of what the air absorbs. With None, it absorbs nothing."""
    fades_ringing_room: bool
    """Whether a room that still rings as the scene ends is faded out, and not cut off."""
    reads_text: bool
    """Whether a line's text is read anew. If not, the annotation's `spoken` gives the words."""
    steadies_piper: bool
    """Whether Piper's default voices speak with less noise than they were published with."""


_FIRST = Revision(
    1, "libsndfile", None, fades_ringing_room=False, reads_text=False, steadies_piper=False
)
_SECOND = replace(
    _FIRST,
    number=2,
    decoder="ffmpeg",
    air="pyroomacoustics",
    fades_ringing_room=True,
    reads_text=True,
    steadies_piper=True,
)
REVISIONS = {revision.number: revision for revision in (_FIRST, _SECOND)}
CURRENT = REVISIONS[max(REVISIONS)]
