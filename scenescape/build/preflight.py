"""Making a plan, and refusing a bad one before the first scene."""

from contextlib import suppress
from pathlib import Path

from scenescape.acoustics.head import open_head
from scenescape.acoustics.mics import make_mic
from scenescape.build.episode_plan import MOST_FILLING_S, EpisodePlan, too_few_scenarios
from scenescape.build.plan import UNSUPPLIED, Plan
from scenescape.build.split_scenarios import Candidate, assign, tasks_of
from scenescape.common.errors import ScenescapeError, about, listing
from scenescape.common.notices import notify
from scenescape.common.streams import stream
from scenescape.design.from_script import design_of
from scenescape.episodes.surround import mark_of
from scenescape.format.conversations import UNNAMED
from scenescape.options import Options, RoomOptions
from scenescape.questions.script_checks import check_script
from scenescape.recipe.recipes import Recipe, chosen_scenarios, is_built_in, open_recipes
from scenescape.recipe.slots import REFERENCE
from scenescape.render.resources import Resources
from scenescape.render.stage import set_stage
from scenescape.render.takes import TakeMaker, use_of
from scenescape.render.wording import readings_of, tidied
from scenescape.script.catalogue import label_key
from scenescape.script.cues import Bed, Line, Sound, layer_of
from scenescape.script.languages import has_phrases
from scenescape.script.script import Script
from scenescape.sounds.library import Library, RuledOut, TooHigh, is_built_in_library
from scenescape.speech.casting import TooFewVoices, voices_for
from scenescape.speech.engine import Engine
from scenescape.speech.text import read

_TRIALS, _ALL_TRIALS = (4, 24), 200
"""The fewest and most draws that are tried of each of a user's scenarios, and of all together."""
_LETTERS_A_SECOND, _ROUND_THE_TALK_S, _DOUBT = 16, 10, 1.5
"""For a guess at how long a conversation lasts, and how far off that may be."""


def _check_phrasing(text: str, languages: set[str]) -> None:
    """Refuse a phrasing that can be read aloud in none of the scenario's languages.

    No trial draw may have used the phrasing, so its own speaker's language is not known.
    """
    *others, last = sorted(languages or {"en"})
    bare = tidied(REFERENCE.sub("slot", text))
    for language in others:
        with suppress(ScenescapeError):
            read(bare, language)
            return
    read(bare, last)


def _check_label(kind: str, text: str, library: Library) -> None:
    """Refuse a label that the library lacks.

    The kind is `label` if a cue names it outright. If it is `pool`, one of several to draw from,
    it need only be a label that scenescape knows.
    """
    if kind == "label" and label_key(text) in library.withheld:
        raise RuledOut(f"no clip of {text!r} {library.allowed}")
    elif label_key(text) not in library.labels | library.withheld and not (
        kind == "pool" and label_key(text) in library.catalogue.spoken_names
    ):
        raise library.lacks("sound", text, library.labels)


def _check_draw(script: Script, resources: Resources) -> TakeMaker:
    """Refuse a drawn script that could not be rendered, and return what casts its voices and
    draws its clips."""
    library, design = resources.library, design_of(script)
    check_script(script, resources.options.items, library.catalogue)
    stage = set_stage(design, resources, 0)
    for cue in design.cues:
        if isinstance(cue, Bed | Sound) and cue.label:
            with about(cue.label):
                use = use_of(cue, design.part_of(cue))
                fit = library.fit_for(layer_of(cue) or "", cue.label, use)
                library.drawn(fit, resources.options.sample_rate, stream("trial"))
        if isinstance(cue, Line) and cue.audio and not Path(cue.audio).expanduser().is_file():
            with about(cue.audio):
                raise ScenescapeError(
                    f"there is no recording {cue.audio}, here or beside the recipe"
                )
        if isinstance(cue, Sound) and cue.position:
            stage.place(cue)
    for label in (label for life in script.life for label in life.labels):
        with about(label):
            library.of("events", label)
    for speaker in script.speakers:
        if speaker.position:
            stage.place(speaker)
    maker = TakeMaker(design, resources, stage, "")  # Refuses more speakers than there are voices.
    for cue in design.cues:
        if isinstance(cue, Line) and not cue.audio and cue.speaker in maker.voices:
            with about(cue.text):
                read(tidied(cue.text), maker.language_of(cue), readings_of(cue))
    return maker


def _tried(recipe: Recipe, scenario: str, resources: Resources) -> list[Script]:
    """Check a scenario's labels and phrasings and some draws of it, and return those draws.

    A built-in recipe gets few draws and no check of other phrasings, since the tests try it all.
    """
    count = min(
        max(_ALL_TRIALS // len(resources.options.scenario or recipe.scenarios), _TRIALS[0]),
        _TRIALS[1],
    )
    is_tested = is_built_in(resources.options.recipe)
    if is_tested and not resources.options.licences:
        options = resources.options
        is_plain = options.room == RoomOptions() and not resources.split
        is_plain &= options.sample_rate >= Options.model_fields["sample_rate"].default
        count = 1 if is_plain else _TRIALS[0]
    vocabulary = list(dict.fromkeys(recipe.vocabulary(scenario)))
    with recipe.blaming(scenario):
        for kind, text in vocabulary:
            with about(text):
                if kind != "text":
                    _check_label(kind, text, resources.library)
    scripts = recipe.examples(scenario, resources.library.catalogue, count)
    languages: set[str] = set()
    with recipe.blaming(scenario):
        for script in scripts:
            maker = _check_draw(script, resources)
            languages |= {maker.language_of(cue) for cue in script.cues if isinstance(cue, Line)}
        for kind, text in vocabulary:
            with about(text):
                if kind == "text" and not is_tested:
                    _check_phrasing(text, languages)
    return scripts


def _voices_used(trials: list[Script], engine: Engine) -> tuple[str, ...]:
    """The voices that the trial scripts name, or that their speakers could be cast with."""
    languages, named = set(), set()
    for script in trials:
        speakers = {speaker.id: speaker for speaker in script.speakers}
        for cue in script._every_cue:
            if isinstance(cue, Line) and not cue.audio:
                speaker = speakers.get(cue.speaker)
                if speaker and speaker.voice:
                    named.add(speaker.voice)
                else:
                    languages.add((speaker and speaker.language) or script.language)
    cast = [
        voice for language in sorted(languages, key=str) for voice in voices_for(engine, language)
    ]
    return tuple(dict.fromkeys([*cast, *sorted(named)]))


def _labels_used(
    recipes: list[Recipe], chosen: dict[str, list[str]], trials: list[Script]
) -> set[str]:
    """The labels that the trial scripts play, or that the chosen scenarios could draw."""
    cues = (cue for script in trials for cue in script._every_cue)
    used = {cue.label for cue in cues if isinstance(cue, Bed | Sound) and cue.label}
    used |= {label for script in trials for life in script.life for label in life.labels}
    for recipe in recipes:
        for scenario in chosen[recipe.name]:
            used |= {text for kind, text in recipe.vocabulary(scenario) if kind != "text"}
    return set(map(label_key, used))


def _prepare_library(library: Library, used: set[str]) -> None:
    """Download the clips that the run is seen to use. A scene fetches any other that it needs."""
    for name, labels in library.labels_from.items():
        if not is_built_in_library(name) and not labels & used:
            has = f"its labels ({', '.join(sorted(labels)[:8])})" if labels else "it"
            why = "" if labels else ", since earlier libraries have all its labels"
            notify(f"library={name} is never drawn from: no scenario is seen to use {has}{why}.")
    for (_, label), clips in library.clips.items():
        for clip in clips:
            if label in used and clip.url:
                library.fetch(clip)


def _may_rule_out(error: ScenescapeError, options: Options) -> bool:
    """Whether a scenario that lacks sounds or voices is left out, in place of ending the run.

    Users can mend their own recipe, but cannot take a speaker or a sound out of a built-in one.
    """
    if isinstance(error, TooFewVoices | TooHigh):
        return is_built_in(options.recipe)
    return bool(options.licences)


def _reason(error: ScenescapeError, scenario: str) -> str:
    """An error's message without the file and the scenario in front of it."""
    return str(error).partition(f"scenario {scenario}: ")[2] or str(error)


def _in_each_split(
    recipe: Recipe, scenario: str, tried: list[Script], resources: Resources
) -> Candidate:
    """Try a scenario with each disjoint split's sounds and voices, and note what it lacks there."""
    obstacles = {}
    for split in resources.options.splits.shares:
        try:
            _tried(recipe, scenario, resources.of_split(split))
        except UNSUPPLIED as error:
            obstacles[split] = _reason(error, scenario)
    return Candidate(frozenset(set.intersection(*map(tasks_of, tried))), obstacles)


def _try_scenarios(
    recipes: list[Recipe], chosen: dict[str, list[str]], resources: Resources
) -> tuple[dict[str, list[Script]], dict[str, str], dict[str, str]]:
    """Try the chosen scenarios.

    Returns three tables by `recipe/scenario`: the trial scripts; the reason for each scenario that
    is ruled out; and with `splits.disjoint`, the split of each of the others.
    """
    options, trials = resources.options, dict[str, list[Script]]()
    ruled_out, candidates = dict[str, str](), dict[str, Candidate]()
    for recipe in recipes:
        for scenario in chosen[recipe.name]:
            name = f"{recipe.name}/{scenario}"
            try:
                scripts = _tried(recipe, scenario, resources)
            except UNSUPPLIED as error:
                if not _may_rule_out(error, options):
                    raise
                ruled_out[name] = _reason(error, scenario)
                continue
            trials[name] = scripts
            if options.splits.disjoint:
                candidates[name] = _in_each_split(recipe, scenario, scripts, resources)
    disjoint_splits = assign(candidates, options.splits) if candidates else {}
    for name in (name for name in candidates if name not in disjoint_splits):
        ruled_out[name] = "; ".join(
            f"in {s}, {why}" for s, why in candidates[name].obstacles.items()
        )
    return trials, ruled_out, disjoint_splits


def _check_episodes(tried: dict[str, list[Script]], options: Options) -> None:
    """Refuse episodes that the scenarios clearly cannot make. Their true lengths are known only
    once they are spoken."""
    minutes = options.episode.minutes or 0
    quartets = [scripts for scripts in tried.values() if scripts and scripts[0].quartet]
    if not quartets:
        raise ScenescapeError("episode.minutes needs a recipe of quartets")
    marks = (mark_of(design_of(script)) for scripts in quartets for script in scripts)
    if options.episode.gap_s is not None and all(mark is None for mark in marks):
        raise ScenescapeError("episode.gap_s would change nothing: no cue has time_may_pass")
    lines = [cue for own in quartets for cue in own[0].cues if isinstance(cue, Line)]
    seconds = sum(len(line.text) for line in lines) / _LETTERS_A_SECOND
    most_minutes = (seconds + len(quartets) * (_ROUND_THE_TALK_S + MOST_FILLING_S)) / 60
    is_countable = all(own[0].scenario != UNNAMED for own in quartets)
    if is_countable and minutes > _DOUBT * most_minutes:
        raise too_few_scenarios(len(quartets), minutes, most_minutes)
    for language in {own[0].language or "en" for own in quartets}:
        if not has_phrases(language):
            notify(f"questions in {language} will name their conversation in English.")


def make_plan(options: Options) -> Plan:
    """Check everything that can be checked before the first scene, and fetch the voices."""
    return plan_of(open_recipes(options.recipe), Resources.of(options))


def plan_of(recipes: list[Recipe], resources: Resources) -> Plan:
    """Check recipes that are open already against a run's resources, and make their plan."""
    options, library, engine = resources.options, resources.library, resources.engine
    if options.mic.name == "binaural":
        open_head(options.mic.sofa, options.sample_rate, resources.revision)
    if resources.rooms:
        resources.rooms.check(len(make_mic(options.mic, (0, 0, 0)).offsets), options.sample_rate)
    chosen = chosen_scenarios(recipes, options.scenario)
    tried, ruled_out, disjoint_splits = _try_scenarios(recipes, chosen, resources)
    trials = [script for scripts in tried.values() for script in scripts]
    usable = {
        recipe.name: names
        for recipe in recipes
        if (
            names := [own for own in chosen[recipe.name] if f"{recipe.name}/{own}" not in ruled_out]
        )
    }
    if not usable:
        reasons = listing([f"{name}: {reason}" for name, reason in ruled_out.items()])
        raise ScenescapeError(f"every scenario is ruled out:{reasons}")
    for name, scenarios in usable.items():
        if len(scenarios) < len(options.splits.shares) and not disjoint_splits:
            raise ScenescapeError(
                f"the recipe {name} has {len(scenarios)} scenario(s), too few to give each of "
                f"{len(options.splits.shares)} splits one of its own"
            )
    if options.room != RoomOptions() and not any(script.room for script in trials):
        raise ScenescapeError("the room options would change nothing: every scenario is outdoors")
    if options.overlap and not any(script.quartet for script in trials):
        raise ScenescapeError("overlap would change nothing: it moves the sounds of quartets only")
    if options.casting == "alike" and not any(design_of(own).told_by_voice for own in trials):
        raise ScenescapeError("casting=alike would change nothing: no answer turns on who speaks")
    if options.episode.minutes:
        _check_episodes(tried, options)
    voices = _voices_used(trials, engine)
    for voice in voices:
        resources.voice(voice)
    _prepare_library(library, _labels_used(recipes, chosen, trials))
    used = [recipe for recipe in recipes if recipe.name in usable]
    quartets = {name: own.quartet for name, scripts in tried.items() for own in scripts[:1]}
    tasks = {name: own.questions[0].task for name, own in quartets.items() if own}
    kind = EpisodePlan if options.episode.minutes else Plan
    return kind(resources, used, usable, ruled_out, voices, disjoint_splits, tasks)
