"""Refusing a quartet whose proof would not hold, or whose versions would sound the same."""

from itertools import combinations

from scenescape.script.catalogue import SoundCatalogue
from scenescape.script.cues import Bed, Cue, Line, Sound, changed_fields
from scenescape.script.quartet import Factor, Quartet, QuartetError
from scenescape.script.script import Script
from scenescape.script.time_passing import check_time_passing
from scenescape.script.voice_factor import check_voice_factor

_NEVER_HEARD = {"entities", "marks", "slot", "clear_s", "time_may_pass"}
"""Fields that change no sample of their own cue."""


def _is_heard_to_differ(one: Cue | None, other: Cue | None) -> bool:
    if one is None or other is None:
        return True
    changed = set(changed_fields(one, other)) - _NEVER_HEARD
    if changed == {"text"} and isinstance(one, Line) and isinstance(other, Line):
        return _letters(one.text) != _letters(other.text)
    return bool(changed)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _check_factor(factor: Factor) -> None:
    one, other = factor.cues.values()
    if not any(_is_heard_to_differ(one[name], other[name]) for name in factor.ids):
        raise QuartetError(
            f"the two values of {factor.name} would sound the same: change words or a sound",
            factor.ids[0],
        )


def _check_timing(script: Script, quartet: Quartet) -> None:
    for cue in script._every_cue:
        if not isinstance(cue, Bed) and cue.on and cue.on[0] in quartet.varied_ids:
            raise QuartetError(
                f"it is placed on a word of {cue.on[0]!r}, a varied line, so its time would tell "
                f"which wording was said. Use during: {cue.on[0]}, or a line that does not vary",
                cue.id,
            )
    for fact in script.facts:
        named = {*fact.heard, *fact.lines, *(n for o in fact.options for n in (o.line, o.about))}
        if varied := [name for name in sorted(quartet.varied_ids) if name in named]:
            raise QuartetError(
                f"a {fact.family} fact rests on it: ask that in questions", varied[0]
            )


def _check_sounds(script: Script, quartet: Quartet, catalogue: SoundCatalogue) -> None:
    sounds = [(c, c.label) for c in script._every_cue if isinstance(c, Sound | Bed) and c.label]
    varied = quartet.varied_ids
    deciding = [(cue, label) for cue, label in sounds if cue.id in varied]
    for (_, one), (cue, other) in combinations(deciding, 2):
        if one != other and catalogue.are_alike(one, other):
            raise QuartetError(
                f"{one} and {other} sound alike, so neither may decide against the other: "
                "choose another sound",
                cue.id,
            )
    swapped = {
        label for cue, label in deciding if any(c.id == cue.id and x != label for c, x in deciding)
    }
    for cue, other in sounds:
        for _, label in deciding:
            if isinstance(cue, Bed) and catalogue.may_contain(other, label):
                raise QuartetError(
                    f"the {other} bed may itself contain {label}, which decides the answer: "
                    "choose another bed or sound",
                    cue.id,
                )
            is_confusable = catalogue.are_alike(other, label) and (
                other != label or label in swapped
            )
            if cue.id not in varied and is_confusable:
                raise QuartetError(
                    f"this {other} could be taken for the {label} that decides the answer: "
                    "choose another sound",
                    cue.id,
                )


def check_quartet(script: Script, catalogue: SoundCatalogue) -> None:
    if script.quartet is None:
        return
    for factor in script.quartet.factors:
        _check_factor(factor)
    check_voice_factor(script.quartet, script.cues, script.speakers)
    _check_timing(script, script.quartet)
    check_time_passing(script.quartet, script.cues)
    _check_sounds(script, script.quartet, catalogue)
