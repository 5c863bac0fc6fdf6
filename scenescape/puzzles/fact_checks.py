"""Refusing facts that could not give a fair question, before anything is rendered."""

import re
from collections.abc import Collection
from itertools import combinations

from scenescape.common.errors import ScenescapeError, hint, unknown
from scenescape.format.facts import Fact
from scenescape.puzzles.asking import choices_of, stated
from scenescape.questions.fact_families import FAMILIES, family_named
from scenescape.script.catalogue import SoundCatalogue
from scenescape.script.cues import Bed, Line, Sound
from scenescape.script.script import Script


def find_wrong_shape(fact: Fact, script: Script, catalogue: SoundCatalogue) -> str | None:
    family = family_named(fact.family)
    cues = {cue.id: cue for cue in script.cues}
    if len(fact.heard) < family.heard or len(fact.lines) < family.lines:
        return f"it needs at least {family.heard} id(s) in heard and {family.lines} in lines"
    if len(fact.options) != family.options:
        return f"it needs {family.options} options, and has {len(fact.options)}"
    for option in fact.options:
        if missing := [name for name in family.fields if getattr(option, name) is None]:
            return f"every option needs {missing[0]!r}"
        if not (option.answer or option.sound or option.line):
            return "an option is empty"
        if fact.family == "moment" and not (option.line or option.answer):
            return "every option needs 'line' or 'answer'"
        is_rule = fact.family in ("plan", "supposed") or (fact.family == "setting" and stated(fact))
        if is_rule and bool(option.line) != bool(option.sound):
            return "an option's 'sound' and the 'line' that states it go together"
    for blank in re.findall(r"<(\w+)>", " ".join(fact.ask)):
        if blank not in family.blanks:
            return f"it cannot fill <{blank}> in ask. {hint(blank, family.blanks)}"
    for name in fact.heard:
        if not isinstance(cues[name], Bed if family.layer == "bed" else Sound):
            return f"{name!r} in heard is not a {'bed' if family.layer == 'bed' else 'sound'}"
    for name in (*fact.lines, *stated(fact)):
        if not isinstance(cues[name], Line):
            return f"{name!r} is not a line"
    for name in (option.about for option in fact.options if option.about):
        if not isinstance(cues[name], Sound | Bed):
            return f"{name!r} is not a sound or a bed"
    texts = [text.casefold() for text in choices_of(fact, catalogue) if text]
    if family.options == 4 and len(set(texts)) < len(texts):
        return f"two of its choices are the same: {choices_of(fact, catalogue)}"
    return None


def find_swapped_answer(fact: Fact, script: Script) -> str | None:
    """A line may put its answer in other words, so only a plain mix-up can be told."""
    texts = {cue.id: cue.text for cue in script.cues if isinstance(cue, Line)}
    given = [option.answer for option in fact.options if option.answer]
    for option in (option for option in fact.options if option.line and option.answer):
        text = texts[option.line]
        said = [a for a in given if re.search(rf"(?i)(?<!\w){re.escape(a)}(?!\w)", text)]
        if said and option.answer not in said:
            return (
                f"the line {option.line!r} says {said[0]!r}, but its option has {option.answer!r}"
            )
    return None


def find_confusable_sounds(fact: Fact, script: Script, catalogue: SoundCatalogue) -> str | None:
    deciding = {*fact.heard, *(option.about for option in fact.options)}
    sounds = [c for c in script.cues + script.twins if isinstance(c, Sound | Bed) and c.label]
    in_play = {option.sound for option in fact.options if option.sound}
    in_play |= {cue.label or "" for cue in sounds if cue.id and cue.id in deciding}
    for one, other in combinations(sorted(in_play), 2):
        if catalogue.are_alike(one, other):
            return f"{one} and {other} sound alike, so neither may decide against the other"
    for cue in sounds:
        for label in sorted(in_play):
            if isinstance(cue, Bed) and catalogue.may_contain(cue.label, label):
                return f"the {cue.label} bed may itself contain {label}"
            is_bystander = isinstance(cue, Sound) and not (cue.id and cue.id in deciding)
            if is_bystander and catalogue.are_alike(cue.label or "", label):
                return f"the scene's other {cue.label} could be taken for its {label}"
    return None


def check_facts(script: Script, custom: Collection[str], catalogue: SoundCatalogue) -> None:
    for fact in script.facts:
        if fact.family in custom:
            continue
        if fact.family not in FAMILIES:
            raise unknown("family", fact.family, [*FAMILIES, *custom])
        if (
            problem := find_wrong_shape(fact, script, catalogue)
            or find_swapped_answer(fact, script)
            or find_confusable_sounds(fact, script, catalogue)
        ):
            raise ScenescapeError(f"the {fact.family} fact: {problem}")
