"""The versions of a script that are rendered, and how each differs from the original."""

from dataclasses import dataclass, field

from scenescape.common.errors import excerpt
from scenescape.common.streams import pick, stream
from scenescape.format.annotation import EditKind
from scenescape.format.quartet import Cell, Difference
from scenescape.script.cues import PLACEMENTS, Cue, Line
from scenescape.script.quartet import Factor, Quartet
from scenescape.script.quartet_checks import changed_fields
from scenescape.script.script import Script, edit_kind


@dataclass(frozen=True)
class Version:
    cues: dict[str, Cue | None] = field(default_factory=dict)
    """By id, those that stand in for the script's own. None leaves one out."""
    edit: EditKind | None = None
    """None for the original."""
    edited: tuple[str, ...] = ()
    """The ids of the cues in which it differs from the original."""
    cell: Cell | None = None
    differences: tuple[Difference, ...] = ()


def _edit_kind(factor: Factor, before: Cue | None, after: Cue | None) -> EditKind:
    """The nearest of the kinds that format 1 has. `differences` gives the details."""
    if factor.layer != "events":
        return "swap_bed" if factor.layer == "bed" else "change_entity"
    if before is None or after is None:
        return "add_event" if before is None else "remove_event"
    is_moved = set(changed_fields(before, after)) <= PLACEMENTS | {"offset_s"}
    return "move_event" if is_moved else "swap_event"


def _change(before: Cue | None, after: Cue | None) -> str:
    if before is None or after is None:
        cue = before or after
        name = cue.text if isinstance(cue, Line) else getattr(cue, "label", "")
        return f"{'added' if before is None else 'left out'}: {name}"

    def shown(cue: Cue, key: str) -> str:
        value = getattr(cue, key)
        return "none" if value is None else value if isinstance(value, str) else excerpt(value)

    keys = [key for key in changed_fields(before, after) if key not in ("entities", "marks")]
    return "; ".join(f"{key}: {shown(before, key)} → {shown(after, key)}" for key in keys)


def _twin(quartet: Quartet, original: Cell, flipped: list[Factor]) -> Version:
    cell = original | {
        factor.name: next(value for value in factor.values if value != original[factor.name])
        for factor in flipped
    }
    before, after = quartet.changed_in(original), quartet.changed_in(cell)
    differences = tuple(
        Difference(factor=factor.name, source=name, change=_change(before[name], after[name]))
        for factor in flipped
        for name in factor.ids
    )
    first = differences[0].source
    kind = _edit_kind(flipped[0], before[first], after[first])
    return Version(after, kind, tuple(d.source for d in differences), cell, differences)


def versions_of(script: Script, seed: int, with_twins: bool) -> list[Version]:
    """The original comes first. A quartet always gives all four, since they share their gains."""
    if quartet := script.quartet:
        original = pick(stream(seed, "original"), quartet.cells)
        order = ("events", "bed", "speech")
        sound, other = sorted(quartet.factors, key=lambda factor: order.index(factor.layer))
        twins = [
            _twin(quartet, original, flipped) for flipped in ([sound], [other], [sound, other])
        ]
        return [Version(quartet.changed_in(original), cell=original), *twins]
    by_id = {cue.id: cue for cue in script.cues}
    twins = [
        Version({twin.id: twin}, edit_kind(by_id[twin.id], twin), (twin.id,))
        for twin in script.twins
        if with_twins and twin.id
    ]
    return [Version(), *twins]
