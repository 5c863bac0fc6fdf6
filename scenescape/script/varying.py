"""From four versions of a script's cues, and tables of answers, to a quartet.

The versions are compared cue by cue. So which cues a factor changes, and which layer it is in, are
found and never stated, and an author cannot get them wrong.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from scenescape.common.errors import ScenescapeError, excerpt, hint, under_keys
from scenescape.common.notices import notify
from scenescape.common.values import Frozen, listed
from scenescape.format.layers import stem_of
from scenescape.format.quartet import QuartetTask, QuestionTable, TableEntry
from scenescape.script.cues import Cue, Line, Sound, layer_of, with_ids
from scenescape.script.quartet import Factor, Quartet, QuartetError, cells_of, described
from scenescape.script.script import Script
from scenescape.script.speakers import Naming
from scenescape.script.voice_factor import (
    Row,
    changes_only_the_voice,
    evened_out,
    unheard_speaker,
    via_of,
)

Values = Mapping[str, Sequence[str]]
"""The names of each factor's two values."""


class AskedQuestion(Frozen):
    """A question as its author writes it."""

    task: QuartetTask
    ask: Annotated[tuple[str, ...], BeforeValidator(listed), Field(min_length=1)]
    """The question, or several wordings of it. `<a>` becomes "the first speaker" or the like."""
    answers: dict[str, dict[str, str]]
    """By one factor's value, and then by the other's."""


def check_values(values: Values) -> None:
    if len(values) != 2:
        raise QuartetError(f"vary needs two factors, in two layers, and it has {len(values)}")
    for factor, names in values.items():
        if len(names) != 2 or len(set(names)) != 2:
            raise QuartetError(f"the factor {factor!r} needs two different values: {list(names)}")


def _heard(cue: Cue | None) -> Cue | None:
    return None if isinstance(cue, Sound) and cue.label is None else cue


def _factor_of(row: Row, names: Sequence[str]) -> str | None:
    """The factor that changes a cue, if one does."""
    both_first, second_changed, first_changed, both_changed = map(_heard, row)
    follows_first = (both_first, second_changed) != (first_changed, both_changed)
    follows_second = (both_first, first_changed) != (second_changed, both_changed)
    if follows_first and follows_second:
        raise QuartetError(
            f"this cue changes with both {names[0]} and {names[1]}, so one layer alone would tell "
            "both. Let it follow one factor: a line that reacts to a varied sound must fit both, "
            "and a line whose speaker or delivery varies must keep its words",
            _first(row).id,
        )
    return names[0] if follows_first else names[1] if follows_second else None


def _first(row: Row) -> Cue:
    return next(cue for cue in row if cue)


def _factor(name: str, values: Sequence[str], rows: Sequence[Row], other_value_at: int) -> Factor:
    if not rows:
        raise QuartetError(f"the factor {name!r} changes no cue: use it in one, or vary another")
    layer = layer_of(_first(rows[0]))
    for cue in (cue for row in rows for cue in row if cue):
        if layer_of(cue) is None:
            raise QuartetError(
                f"the factor {name!r} changes a pause: vary a sound's place, or a line's offset_s",
                cue.id,
            )
        if layer_of(cue) != layer:
            raise QuartetError(
                f"the factor {name!r} changes both the {layer} and the {layer_of(cue)} layer. "
                "Keep it to one, and write the other so that it fits both values",
                cue.id,
            )
    cues = {
        value: {_first(row).id: _heard(row[at]) for row in rows}
        for value, at in zip(values, (0, other_value_at))
    }
    is_of_the_voice = changes_only_the_voice([(row[0], row[other_value_at]) for row in rows])
    fields = {"name": name, "layer": "voice" if is_of_the_voice else layer, "cues": cues}
    return Factor.parse(fields, "vary")


def _is_broadcast(factor: Factor, naming: Naming) -> bool:
    """Whether a factor changes only lines from a loudspeaker, a television or a radio."""
    lines = (cue for own in factor.cues.values() for cue in own.values() if isinstance(cue, Line))
    return all(via_of(line, naming.speakers) not in (None, "phone") for line in lines)


def _factors(rows: Sequence[Row], values: Values, naming: Naming) -> list[Factor]:
    """The two factors, which must be in two layers."""
    names = list(values)
    owners = [_factor_of(row, names) for row in rows]
    factors = [
        _factor(name, values[name], [r for r, own in zip(rows, owners) if own == name], at)
        for name, at in zip(names, (2, 1))
    ]
    if all(factor.layer == "speech" for factor in factors):
        are_broadcast = [_is_broadcast(factor, naming) for factor in factors]
        if sum(are_broadcast) == 1:
            at = are_broadcast.index(True)
            factors[at] = factors[at].replace(layer="broadcast")
    first, second = factors
    if first.layer == second.layer:
        raise QuartetError(
            f"{first.name} and {second.name} both change the {first.layer} layer, which would "
            "then be enough alone. Move one of them to another: speech, events or bed; or voice, "
            "which changes a line's speaker, delivery, stress, via or silence, and no word",
            second.ids[0],
        )
    layers = {first.layer, second.layer}
    is_against_a_sound = "voice" in layers and "speech" not in layers
    if is_against_a_sound and (unheard := unheard_speaker(rows, naming.speakers)):
        # Release 2 took such a recipe, in which a speaker's place or set voice may tell who it is.
        notify(
            f"{unheard[0]} has not spoken before {excerpt(unheard[1].text)}, so cannot be known by "
            "their voice. The factor that changes its speaker counts as speech, and not as voice."
        )
        return [own.replace(layer=stem_of(own.layer)) for own in factors]
    return factors


def _factors_by_depth(table: Mapping[str, Mapping[str, str]], values: Values) -> tuple[str, str]:
    """The factor whose values are a table's outer keys, and the one whose values are its inner."""
    first, second = values
    is_by_first = table.keys() == set(values[first]) or table.keys() != set(values[second])
    return (first, second) if is_by_first else (second, first)


def _check_keys(given: Mapping[str, object], factor: str, values: Values) -> None:
    """Refuse a key in a table of answers that is no value of the factor."""
    if strays := given.keys() - set(values[factor]):
        stray = min(strays)
        advice = hint(stray, values[factor]) if given[stray] else "Put text with commas in quotes."
        with under_keys(stray):
            raise ScenescapeError(f"in answers, {stray!r} is no value of {factor}. {advice}")


def _entries(
    table: Mapping[str, Mapping[str, str]], values: Values, with_speakers: Callable[[str], str]
) -> tuple[TableEntry, ...]:
    """The answer for each of the four versions. They must all be there, and all differ."""
    outer, inner = _factors_by_depth(table, values)
    _check_keys(table, outer, values)
    for value, row in table.items():
        with under_keys(value):
            _check_keys(row, inner, values)
    entries: dict[str, TableEntry] = {}
    for cell in cells_of(values):
        with under_keys(cell[outer], cell[inner]):
            if not (answer := table.get(cell[outer], {}).get(cell[inner], "").strip()):
                raise ScenescapeError(f"answers has none for {described(cell)}: give all four")
            entry = TableEntry(cell=cell, answer=with_speakers(answer))
            same = entries.setdefault(entry.answer.casefold().rstrip("."), entry)
            if same is not entry:
                raise ScenescapeError(
                    f"its four answers must all differ, and {excerpt(entry.answer)} is the answer "
                    f"for {described(same.cell)} as well"
                )
    return tuple(entries.values())


def _with_speakers(text: str, rows: Sequence[Row], naming: Naming) -> str:
    """The text with each `<a>` replaced by that speaker's name, which must not vary by version."""
    versions = [[cue.speaker for cue in cues if isinstance(cue, Line)] for cues in zip(*rows)]

    def named(match: re.Match[str]) -> str:
        for speakers in versions:
            if match[1] not in speakers:
                raise ScenescapeError(f"{match[0]} does not speak in every version")
        names = {naming.name(match[1], speakers) for speakers in versions}
        if len(names) > 1:
            raise ScenescapeError(
                f"{match[0]} is {' or '.join(sorted(names))}, depending on the version, so the "
                "question would give it away. Let the same speaker begin in all four"
            )
        name = names.pop()
        return name[0].upper() + name[1:] if text[: match.start()] in ("¿", "¡") else name

    return re.sub(r"<(\w+)>", named, text)


def _table(
    question: AskedQuestion, wording: int, values: Values, with_speakers: Callable[[str], str]
) -> QuestionTable:
    """A question in one of its wordings, with its checked table of answers."""
    with under_keys("answers"):
        entries = _entries(question.answers, values, with_speakers)
    with under_keys("ask"):
        wordings = [with_speakers(text) for text in question.ask]
    return QuestionTable(
        task=question.task, text=wordings[wording % len(wordings)], answers=entries
    )


def combine(
    rows: Sequence[Row],
    values: Values,
    questions: Sequence[object],
    mechanic: str,
    wording: int,
    naming: Naming,
) -> tuple[list[Cue], Quartet]:
    """The cues of any version, and the quartet. Every cue has an id.

    `wording` is any whole number, and picks among each question's wordings.
    """
    rows = evened_out(rows)
    factors = _factors(rows, values, naming)
    if not questions:
        raise QuartetError("a quartet needs at least one entry in questions")
    tables, with_speakers = [], partial(_with_speakers, rows=rows, naming=naming)
    for number, question in enumerate(questions):
        try:
            tables.append(_table(AskedQuestion.parse(question), wording, values, with_speakers))
        except ScenescapeError as error:
            with under_keys(*error._keys):
                raise QuartetError(f"question {number + 1}: {error}", question=number) from None
    quartet = {"factors": factors, "questions": tables, "mechanic": mechanic}
    return [_first(row) for row in rows], Quartet.parse(quartet)


def _aligned(versions: Sequence[Sequence[Cue]]) -> list[Row]:
    """Cues of the same id, side by side. One that some versions lack goes after its forerunner."""
    order: list[str | None] = []
    for cues in versions:
        at = 0
        for cue in cues:
            if cue.id not in order:
                order.insert(at, cue.id)
            elif order.index(cue.id) < at:
                raise QuartetError(
                    f"{cue.id!r} comes at another place in the list of cues in one version. Keep "
                    "the list's order, and swap labels or vary a placement such as after="
                )
            at = order.index(cue.id) + 1
    by_id = [{cue.id: cue for cue in cues} for cues in versions]
    return [[cues.get(name) for cues in by_id] for name in order]


def make_quartet(
    version: Callable[..., Script],
    vary: Mapping[str, Sequence[str]],
    questions: Sequence[Mapping[str, Any]],
    mechanic: str = "quartet",
) -> Script:
    """Make a script that is rendered in four versions, whose questions need two layers.

    Args:
        version: A function that takes each factor's value as a keyword, and returns that version's
            script. It is called four times, so draw anything random before, not inside it. A cue
            that only some versions have needs an `id`.
        vary: Two factors, each with its two values. Each must change one layer, and not the same:
            the words, the voice, the events or the bed.
        questions: Each has a `task`, the question as `ask`, and `answers`: by one factor's value
            and then by the other's, four different texts.
        mechanic: A name for the kind of reasoning. It is the items' `family`.

    Returns:
        A script for `render_scene`, or for a recipe function to return.

    Example:
        ```python
        script = make_quartet(
            lambda day, sound: Script(cues=[Line(speaker="a", text=day), Sound(label=sound)]),
            vary={"day": ["Monday", "Friday"], "sound": ["dog", "cow"]},
            questions=[{"task": "entity", "ask": "Who is fed, and when?", "answers": table}],
        )
        ```
    """
    values = {factor: list(names) for factor, names in vary.items()}
    check_values(values)
    scripts = [version(**cell) for cell in cells_of(values)]
    for script in scripts:
        if not isinstance(script, Script):
            raise ScenescapeError(f"each version must be a Script, not {excerpt(script)}")
        for key in Script.model_fields.keys() - {"cues"}:
            if getattr(script, key) != getattr(scripts[0], key):
                raise ScenescapeError(f"the versions differ in {key}, and only cues may vary")
    rows = _aligned([with_ids(script.cues) for script in scripts])
    naming = Naming(scripts[0].speakers, scripts[0].language)
    try:
        cues, quartet = combine(rows, values, questions, mechanic, 0, naming)
    except QuartetError as error:
        raise QuartetError(f"the cue {error.cue!r}: {error}") if error.cue else error from None
    return scripts[0].replace(cues=cues, quartet=quartet)
