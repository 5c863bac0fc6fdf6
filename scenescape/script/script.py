"""A script: who says what and which sounds come, in order, with no absolute times yet."""

from collections.abc import Sequence
from typing import Any, Self

from pydantic import Field, model_validator

from scenescape.common.errors import hint, unknown
from scenescape.common.values import Decibels, Degrees, Frozen, Point
from scenescape.format.annotation import EditKind
from scenescape.format.facts import Fact
from scenescape.script.cues import END, PLACEMENTS, Bed, Cue, Line, Sound
from scenescape.script.quartet import Quartet
from scenescape.script.setting import Life, Room, Speaker, Timing

MAX_CUES = 5000


class Script(Frozen):
    """Everything about a scene but its voices, clips and times. No room means outdoors."""

    cues: tuple[Cue, ...] = Field(min_length=1, max_length=MAX_CUES)
    """The lines, sounds, beds and pauses, in order."""
    speakers: tuple[Speaker, ...] = ()
    """The speakers that need a role, voice or place. Any other gets the defaults."""
    room: Room | None = None
    mic_position: Point | None = None
    mic_facing_deg: Degrees = 0.0
    bed_snr_db: Decibels = 15.0
    """How much louder the speech is than the bed."""
    timing: Timing = Timing()
    facts: tuple[Fact, ...] = ()
    scenario: str = "default"
    twins: tuple[Cue, ...] = ()
    """Each replaces the cue of its id, and makes one twin."""
    alternatives: tuple[Cue, ...] = ()
    """What else a cue might have been. Its slot fits them all, so no pause gives it away."""
    language: str | None = None
    """The language, such as `de`, of the speakers that have none of their own."""
    life: tuple[Life, ...] = ()
    """Sounds that come by themselves: `[{"labels": ["dishes"], "per_minute": 6}]`."""
    quartet: Quartet | None = None
    """The factors and questions of a script from `make_quartet`."""
    written_by: str | None = None
    """The language model that wrote it, if one did. A dataset's card says so."""

    def _variants(self, cue: Cue) -> list[Cue]:
        """The forms that a cue takes in the script's versions."""
        if self.quartet:
            return self.quartet.variants(cue)
        return [cue, *(twin for twin in self.twins if cue.id and twin.id == cue.id)]

    @property
    def _every_cue(self) -> list[Cue]:
        """The cues of every version, and the alternatives."""
        return [own for cue in self.cues for own in self._variants(cue)] + list(self.alternatives)

    def with_twin(self, cue: str, /, **changes: Any) -> Self:
        """Add a twin in which one cue differs: in `label` (None removes), `text` or placement."""
        cues = {c.id: c for c in self.cues if c.id}
        if cue not in cues:
            raise unknown("cue", cue, cues)
        if PLACEMENTS & changes.keys():
            changes = dict.fromkeys(PLACEMENTS) | changes
        if "text" in changes and isinstance(line := cues[cue], Line):
            stale = {"marks": ()} | ({"spoken": None} if isinstance(line.spoken, str) else {})
            changes = stale | changes
        return self.replace(twins=(*self.twins, cues[cue].replace(**changes)))

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        seen: dict[str, Cue] = {}
        for cue in self.cues:
            for version in self._variants(cue):
                _check_anchor(version, seen)
            if cue.id in seen:
                raise ValueError(f"two cues have the id {cue.id!r}")
            if cue.id:
                seen[cue.id] = cue
        for at, cue in enumerate(self.cues):
            for version in self._variants(cue):
                _check_span(version, self.cues, at)
        if self.quartet and (self.twins or self.alternatives):
            raise ValueError("a quartet has its four versions, and takes no other twins")
        named = [cue.id or "" for cue in self.twins + self.alternatives]
        for fact in self.facts:
            named += [*fact.heard, *fact.lines]
            named += [name for o in fact.options for name in (o.line, o.about) if name]
        for name in named:
            if name not in seen:
                raise ValueError(f"no cue has the id {name!r}. {hint(name, seen)}")
        for twin in self.twins:
            edit_kind(seen[twin.id or ""], twin)
        if len({speaker.id for speaker in self.speakers}) < len(self.speakers):
            raise ValueError("two speakers have the same id")
        return self


def _check_anchor(cue: Cue, earlier: dict[str, Cue]) -> None:
    if isinstance(cue, Bed) or cue.anchor is None:
        return
    timed = [name for name, other in earlier.items() if not isinstance(other, Bed)]
    if cue.anchor not in timed:
        raise ValueError(f"{cue.anchor!r} is not an earlier cue. {hint(cue.anchor, timed)}")
    if cue.on and not isinstance(earlier[cue.anchor], Line):
        raise ValueError(f"'on' needs a line, and {cue.anchor!r} is not one")


def _check_span(cue: Cue, cues: Sequence[Cue], at: int) -> None:
    """What `since` and `until` name must be on the timeline, and for a sound, come after it."""
    if isinstance(cue, Bed) and (cue.since or cue.until):
        names, candidates, what = [cue.since, cue.until], cues, "a line, sound or pause"
    elif isinstance(cue, Sound) and cue.until:
        names, candidates, what = [cue.until], cues[at + 1 :], "a later cue"
    else:
        return
    timed = [other.id for other in candidates if other.id and not isinstance(other, Bed)]
    for name in names:
        if name and name not in timed and not (name == END == cue.until):
            raise ValueError(f"{name!r} is not {what}. {hint(name, [*timed, END])}")


def edit_kind(original: Cue, twin: Cue) -> EditKind:
    """Name the one edit that turns a cue into its twin."""
    changed = {key for key, value in original if getattr(twin, key, None) != value}
    if type(original) is type(twin) and changed:
        if isinstance(twin, Bed) and changed == {"label"}:
            return "swap_bed"
        if isinstance(twin, Line) and changed - {
            "entities",
            "marks",
            "spoken",
            "audio",
            "word_times_s",
        } == {"text"}:
            if twin.audio and "audio" not in changed:
                raise ValueError(f"a twin that changes the text of {twin.id!r} needs its own audio")
            return "change_entity"
        if isinstance(twin, Sound) and isinstance(original, Sound):
            if changed == {"label"} and None in (original.label, twin.label):
                return "remove_event" if twin.label is None else "add_event"
            if changed == {"label"}:
                return "swap_event"
            if twin.label and changed <= PLACEMENTS | {"offset_s"}:
                return "move_event"
    raise ValueError(
        f"a twin of {original.id!r} must change a sound's label or placement, a bed's label or a "
        f"line's text; this one changes {', '.join(sorted(changed)) or 'nothing'}"
    )
