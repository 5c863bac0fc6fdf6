"""Making a script's design. This is the one place that asks which kind of script it is."""

from dataclasses import fields

from scenescape.design.design import Cutting, Design, Part, Setting, Version
from scenescape.design.quartets import with_quartet
from scenescape.script.cues import Cue, Line, with_ids
from scenescape.script.script import Script, edit_kind


def _part(cue: Cue, script: Script) -> Part:
    """A cue decides if a twin or an alternative replaces it, or if a fact rests on it."""
    stand_ins = tuple(other for other in script.twins + script.alternatives if other.id == cue.id)
    is_in_a_fact = any(
        cue.id in (*fact.lines, *(option.line for option in fact.options))
        if isinstance(cue, Line)
        else cue.id in (*fact.heard, *(option.about for option in fact.options))
        for fact in script.facts
    )
    return Part((cue,), stand_ins, decides=bool(stand_ins) or is_in_a_fact)


def _twins(script: Script) -> list[Version]:
    """One version for each of the script's twins. They are numbered if there are several."""
    originals, versions = {cue.id: cue for cue in script.cues}, []
    for number, twin in enumerate(script.twins, 1):
        name, ending = twin.id or "", f"_twin{number if len(script.twins) > 1 else ''}"
        versions.append(Version({name: twin}, ending, edit_kind(originals[name], twin), (name,)))
    return versions


def design_of(script: Script, seed: int = 0, with_twins: bool = True) -> Design:
    """Work out a script's versions, the cues that decide its answers, and how its clips are cut.

    The seed picks which version of a quartet is the original.
    """
    named = (option.sound for fact in script.facts for option in fact.options)
    design = Design(
        Setting(**{own.name: getattr(script, own.name) for own in fields(Setting)}),
        parts=tuple(_part(cue, script) for cue in with_ids(script.cues)),
        versions=(Version(), *(_twins(script) if with_twins else ())),
        cutting=Cutting(),
        named_labels=frozenset(filter(None, named)),
        annotated={key: getattr(script, key) for key in ("scenario", "written_by", "facts")},
    )
    return with_quartet(design, script.quartet, seed) if script.quartet else design
