"""What a quartet adds to a design: four versions, and parts that are featured."""

from dataclasses import replace

from scenescape.common.errors import excerpt
from scenescape.common.streams import pick, stream
from scenescape.design.design import Cutting, Design, Part, Version
from scenescape.format.annotation import EditKind
from scenescape.format.quartet import Cell, Difference, Variation
from scenescape.script.cues import PLACEMENTS, Cue, Line, changed_fields
from scenescape.script.quartet import Factor, Quartet
from scenescape.script.voice_factor import told_by_voice

CUTTING = Cutting("liveliest", max_s=4.0)
"""A quartet is meant to sound natural, so no sound holds up the talk for long."""


def _edit_kind(factor: Factor, before: Cue | None, after: Cue | None) -> EditKind:
    """The kind of edit in format 1 that is nearest to this change of a cue."""
    if factor.layer != "events":
        return "swap_bed" if factor.layer == "bed" else "change_entity"
    if before is None or after is None:
        return "add_event" if before is None else "remove_event"
    is_moved = set(changed_fields(before, after)) <= PLACEMENTS | {"offset_s"}
    return "move_event" if is_moved else "swap_event"


def _change(before: Cue | None, after: Cue | None) -> str:
    """How a cue differs between two versions, in words."""
    if before is None or after is None:
        cue = before or after
        name = cue.text if isinstance(cue, Line) else getattr(cue, "label", "")
        return f"{'added' if before is None else 'left out'}: {name}"

    def shown(cue: Cue, key: str) -> str:
        value = getattr(cue, key)
        return "none" if value is None else value if isinstance(value, str) else excerpt(value)

    keys = [key for key in changed_fields(before, after) if key not in ("entities", "marks")]
    return "; ".join(f"{key}: {shown(before, key)} → {shown(after, key)}" for key in keys)


def _twin(quartet: Quartet, original: Cell, flipped: list[Factor], ending: str) -> Version:
    """The version in which the flipped factors have their other values."""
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
    edited = tuple(difference.source for difference in differences)
    kind = _edit_kind(flipped[0], before[edited[0]], after[edited[0]])
    return Version(after, ending, kind, edited, cell, differences)


def _versions(quartet: Quartet, seed: int) -> tuple[Version, ...]:
    """The original, whose cell is drawn, and its three twins."""
    original = pick(stream(seed, "original"), quartet.cells)
    order = ("events", "bed", "voice", "broadcast", "speech")
    sound, other = sorted(quartet.factors, key=lambda factor: order.index(factor.layer))
    flips = {"_twin": [sound], "_twin2": [other], "_twin3": [sound, other]}
    twins = (_twin(quartet, original, flipped, ending) for ending, flipped in flips.items())
    return Version(quartet.changed_in(original), cell=original), *twins


def _varied(part: Part, quartet: Quartet) -> Part:
    """A part with the variants that the quartet's factors give it."""
    if part.id not in quartet.varied_ids:
        return replace(part, may_go_under_speech=part.decides)
    variants = tuple(quartet.variants(part.variants[0]))
    is_of_voice = any(own.layer == "voice" and part.id in own.ids for own in quartet.factors)
    return Part(
        variants,
        decides=True,
        is_featured=True,
        may_go_under_speech=True,
        turns_on_voice=is_of_voice,
    )


def with_quartet(design: Design, quartet: Quartet, seed: int) -> Design:
    """The design in all four versions. They share their gains, so none is ever left out here."""
    variation = Variation(
        mechanic=quartet.mechanic,
        sources={factor.name: tuple(factor.ids) for factor in quartet.factors},
        questions=quartet.questions,
    )
    parts, speakers = (
        tuple(_varied(part, quartet) for part in design.parts),
        design.setting.speakers,
    )
    by_voice = (told_by_voice(part.variants, speakers) for part in parts if part.turns_on_voice)
    return replace(
        design,
        parts=parts,
        told_by_voice=frozenset[str]().union(*by_voice),
        versions=_versions(quartet, seed),
        cutting=CUTTING,
        annotated={**design.annotated, "variation": variation},
        layers={factor.name: factor.layer for factor in quartet.factors},
    )
