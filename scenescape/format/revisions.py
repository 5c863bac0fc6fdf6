"""The renderer's revisions. An annotation names its own, and is rendered again in that way."""

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Revision:
    """Everything in which the renderer's revisions differ. The defaults are the first one's.

    When an annotation would render to other samples, add a revision and a field for the change.
    A new rule for reading text says itself since which revision it holds.
    """

    number: int = 1
    decoder: Literal["libsndfile", "ffmpeg"] = "libsndfile"
    air: Literal["pyroomacoustics", "ISO 9613-1"] | None = None
    """The name of the table of what the air absorbs. With None, it absorbs nothing."""
    fades_ringing_room: bool = False
    """Whether a room that still rings as the scene ends is faded out, and not cut off."""
    reads_text: bool = False
    """Whether a line's text is read anew. If not, the annotation's `spoken` gives the words."""
    steadies_piper: bool = False
    """Whether Piper's default voices speak with less noise than they were published with."""
    orients_heads: bool = False
    """Whether a SOFA file's listener is turned to face ahead, and its ears are put in order."""
    closes_gaps_in_beds: bool = False
    """Whether silences inside a bed's recording are cut out."""
    aligns_beds: bool = False
    """Whether a bed starts, and goes round, on a whole frame of its recording. What is measured on
    those frames then serves every scene."""


_FIRST = Revision()
_SECOND = Revision(
    number=2,
    decoder="ffmpeg",
    air="pyroomacoustics",
    fades_ringing_room=True,
    reads_text=True,
    steadies_piper=True,
)
_THIRD = replace(
    _SECOND,
    number=3,
    air="ISO 9613-1",
    orients_heads=True,
    closes_gaps_in_beds=True,
    aligns_beds=True,
)
REVISIONS = {revision.number: revision for revision in (_FIRST, _SECOND, _THIRD)}
CURRENT = REVISIONS[max(REVISIONS)]
