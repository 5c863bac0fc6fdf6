"""Making a plan, and refusing a bad one before the first scene."""

import re

from scenescape.acoustics.mics import make_mic
from scenescape.build.plan import Plan
from scenescape.common.errors import ScenescapeError, listing, located
from scenescape.options import Options, RoomOptions, TtsOptions
from scenescape.questions.derive import custom_families
from scenescape.questions.fact_checks import check_facts
from scenescape.recipe.recipes import Recipe, open_recipes
from scenescape.recipe.slots import NoDeal
from scenescape.render.resources import Resources
from scenescape.render.stage import set_stage
from scenescape.render.takes import Casting
from scenescape.script.cues import Bed, Line, Sound
from scenescape.script.script import Script
from scenescape.sounds.library import Library, RuledOut
from scenescape.speech.text import sentences

_TRIALS = 4


def _check_vocabulary(recipe: Recipe, scenario: str, resources: Resources, english: bool) -> None:
    library = resources.library
    for kind, text in dict.fromkeys(recipe.vocabulary(scenario)):
        if kind == "text":
            sentences(text, english)
        elif kind == "label" and text in library.withheld:
            raise RuledOut(f"no clip of {text!r} has an allowed licence")
        elif text not in library.labels | library.withheld and not (
            kind == "pool" and text in library.catalogue.spoken_names
        ):
            raise library.lacks("sound", text, library.labels)


def _check_script(script: Script, resources: Resources) -> None:
    check_facts(script, custom_families(resources.options.items))
    stage = set_stage(script, resources, 0)
    for cue in script.cues + script.twins + script.alternatives:
        if isinstance(cue, Bed | Sound) and cue.label:
            resources.library.of("bed" if isinstance(cue, Bed) else "events", cue.label)
        if isinstance(cue, Sound) and cue.position:
            stage.place(cue)
    for speaker in script.speakers:
        if speaker.position:
            stage.place(speaker)
    Casting(script, resources, stage, "")  # Refuses more speakers than there are voices.


def _download(recipes: list[Recipe], trials: list[Script], library: Library) -> None:
    """The clips that the run is seen to use. Any other is fetched by the scene that needs it."""
    used = {cue.label for script in trials for cue in script.cues if isinstance(cue, Bed | Sound)}
    for recipe in recipes:
        for scenario in recipe.scenarios:
            used |= {text for kind, text in recipe.vocabulary(scenario) if kind != "text"}
    for (_, label), clips in library.clips.items():
        for clip in clips:
            if label in used and clip.url:
                library.fetch(clip)


def make_plan(options: Options) -> Plan:
    """Check everything that can be checked before the first scene, and fetch the voices."""
    recipes, resources = open_recipes(options.recipe), Resources(options)
    library, engine = resources.library, resources.engine
    if resources.rooms:
        resources.rooms.check(len(make_mic(options.mic, (0, 0, 0)).offsets), options.sample_rate)
    usable: dict[str, list[str]] = {}
    ruled_out: dict[str, str] = {}
    trials: list[Script] = []
    language = getattr(engine, "language", lambda voice: "en")
    is_default = options.tts == TtsOptions()
    english = is_default or language(next(iter(engine.voices()), "")).startswith("en")
    for recipe in recipes:
        for scenario in recipe.scenarios:
            where = f"recipe {recipe.name}, scenario {scenario}"
            try:
                with located(where):
                    _check_vocabulary(recipe, scenario, resources, english)
                scripts = [recipe.draw(scenario, library.catalogue, i) for i in range(_TRIALS)]
                with located(where):
                    for script in scripts:
                        _check_script(script, resources)
            except (RuledOut, NoDeal) as error:
                if not options.licences:
                    raise
                ruled_out[f"{recipe.name}/{scenario}"] = re.sub(r"^recipe .*?: ", "", str(error))
            else:
                usable.setdefault(recipe.name, []).append(scenario)
                trials += scripts
    if not usable:
        reasons = listing([f"{name}: {reason}" for name, reason in ruled_out.items()])
        raise ScenescapeError(f"licences={list(options.licences or ())} rules out all:{reasons}")
    for name, scenarios in usable.items():
        if len(scenarios) < len(options.splits.shares):
            raise ScenescapeError(
                f"the recipe {name} has {len(scenarios)} scenario(s), too few to give each of "
                f"{len(options.splits.shares)} splits one of its own"
            )
    if options.room != RoomOptions() and not any(script.room for script in trials):
        raise ScenescapeError("the room options would change nothing: every scenario is outdoors")
    voices: tuple[str, ...] = ()
    if any(isinstance(cue, Line) and not cue.audio for script in trials for cue in script.cues):
        named = {speaker.voice for script in trials for speaker in script.speakers if speaker.voice}
        voices = (*engine.voices(), *sorted(named))
    for voice in voices:
        resources.voice(voice)
    _download(recipes, trials, library)
    plan = Plan(options, [r for r in recipes if r.name in usable], usable, ruled_out, voices)
    vars(plan)["resources"] = resources
    return plan
