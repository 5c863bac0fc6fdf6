"""Drawing a script from a quartet scenario.

Everything is drawn once: order, slots, phrasings and numbers. Only then are the four versions
written out, so they differ in nothing but what the factors say.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scenescape.common.errors import ScenescapeError, about, unknown
from scenescape.common.streams import seed_of
from scenescape.format.quartet import Cell
from scenescape.recipe.distributions import drawn_from_own_stream
from scenescape.recipe.draw import deal, draw_setting, new_chooser
from scenescape.recipe.entries import KINDS, Entry, filled, make_cue
from scenescape.recipe.factors import Factors
from scenescape.recipe.schema import Scenario, Slot
from scenescape.recipe.slots import REFERENCE, Dealer, Scope, Value, fill, strings
from scenescape.script.catalogue import NOTHING, SoundCatalogue
from scenescape.script.cues import Cue, with_ids
from scenescape.script.quartet import QuartetError, cells_of
from scenescape.script.quartet_checks import check_quartet
from scenescape.script.script import Script
from scenescape.script.setting import Speaker
from scenescape.script.speakers import Naming
from scenescape.script.varying import combine


def _one_of(phrasings: Any, draw: int) -> Any:
    """The phrasing that the number `draw` picks from a list. Anything but a list is kept as it is.

    Both values of a factor are given one number, so that their lines can be written to match.
    """
    return phrasings[draw % len(phrasings)] if isinstance(phrasings, list) else phrasings


def _factor_scope(factors: Factors, cell: Cell, slots: Scope, seed: int) -> dict[str, Value]:
    scope = {}
    for factor, value in cell.items():
        meaning = factors.meanings[factor][value]
        record = meaning if isinstance(meaning, dict) else {"text": meaning}
        fields = {k: _one_of(v, seed_of(seed, "phrasing", factor, k)) for k, v in record.items()}
        scope[factor] = replace(fill(fields.get("text", value), slots), fields=fields)
    return scope


def named_labels(entry: Entry, factors: Factors) -> list[str]:
    """The sound or bed labels that a cue entry names in any version, not through a list or slot."""
    labels: list[str] = []
    for key in entry.keys() & {"sound", "bed"}:
        for node in factors.branches(key, entry[key]):
            reference = REFERENCE.fullmatch(node) if isinstance(node, str) else None
            if reference and reference[1] in factors.meanings:
                for meaning in factors.meanings[reference[1]].values():
                    is_record = isinstance(meaning, dict)
                    labels += strings(meaning.get(reference[2] or "text") if is_record else meaning)
            elif isinstance(node, str):
                labels.append(node)
    return [label for label in labels if label != NOTHING and not REFERENCE.search(label)]


def _cue(entry: Entry, cast: Mapping[str, Any], scope: Scope, key: int) -> Cue | None:
    """Make a cue from an entry as one version has it.

    `key` seeds its draws. The result is None if the entry has no speaker, sound or bed in this
    version.
    """
    drawn = {
        name: drawn_from_own_stream(node, key, name)
        for name, node in entry.items()
        if name != "chance"
    }
    entry = {name: _one_of(node, key) if name in cast else node for name, node in drawn.items()}
    if "speaker" in entry and "speaker" not in cast:
        speaker = fill(entry.pop("speaker"), scope).text
        if speaker not in cast:
            raise unknown("speaker", speaker, cast)
        entry[speaker] = _one_of(entry.pop("text", ""), key)
    if not any(name in KINDS or name in cast for name in entry):
        return None
    if "bed" in entry and fill(entry["bed"], scope).text == NOTHING:
        return None
    return make_cue(entry, cast, scope)


def _with_shared_ids(rows: list[list[Cue | None]]) -> list[list[Cue | None]]:
    firsts = with_ids([next(cue for cue in row if cue) for row in rows])
    return [
        [
            cue and (cue if cue.id == first.id else cue.model_copy(update={"id": first.id}))
            for cue in row
        ]
        for first, row in zip(firsts, rows)
    ]


def draw_quartet(
    name: str, scenario: Scenario, lists: Mapping[str, Slot], catalogue: SoundCatalogue, seed: int
) -> Script:
    """Draw a script in four versions from a scenario that has `vary`."""
    factors, cast = Factors.of(scenario), scenario.cast or {}
    written = list(new_chooser(scenario, seed).happening(scenario.cues))
    fixed = {label for entry in written for label in named_labels(entry, factors)}
    slots, entries = deal(scenario, written, lambda: Dealer(lists, catalogue, set(fixed)), seed)
    cells = cells_of(factors.values)
    with about(scenario.vary):
        scopes = [slots | _factor_scope(factors, cell, slots, seed) for cell in cells]
    rows = []
    for at, entry in enumerate(entries):
        key, followed = seed_of(seed, "cue", at), sorted(factors.followed_by(entry))
        values = [tuple(cell[factor] for factor in followed) for cell in cells]
        with about(written[at]):
            by_values: dict[tuple[str, ...], Cue | None] = {}
            for own, cell, scope in zip(values, cells, scopes):
                if own not in by_values:
                    by_values[own] = _cue(factors.in_cell(entry, cell), cast, scope, key)
            row = [by_values[own] for own in values]
            if not any(row):
                raise ScenescapeError("this cue is in no version: give it a speaker or a sound")
        rows.append(row)
    rows = _with_shared_ids(rows)
    questions = []
    for question in scenario.questions:
        with about(question):
            questions.append(filled(question, slots))
    setting = draw_setting(scenario, slots, catalogue, seed)
    speakers = [Speaker.parse(speaker, "cast") for speaker in setting["speakers"]]
    naming = Naming(speakers, setting.get("language"))
    try:
        wording = seed_of(seed, "wording")
        cues, quartet = combine(rows, factors.values, questions, scenario.mechanic, wording, naming)
        fields = {"scenario": name, "cues": cues, "quartet": quartet}
        script = Script.parse(setting | fields | {"speakers": speakers})
        check_quartet(script, catalogue)
    except QuartetError as error:
        by_id = {next(cue for cue in row if cue).id: entry for row, entry in zip(rows, written)}
        is_question = error.question is not None
        part = scenario.questions[error.question or 0] if is_question else by_id.get(error.cue)
        error._about = part or scenario.vary
        raise
    return script
