"""Items from annotations alone: ask, shuffle, pair with twins, and drop what cannot be heard."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import get_args

from scenescape.common.errors import ScenescapeError, hint, with_place
from scenescape.common.notices import notify
from scenescape.common.plugins import load_object
from scenescape.common.streams import shuffled, stream
from scenescape.format.annotation import Annotation
from scenescape.format.conversations import versions_of_each
from scenescape.format.facts import Fact
from scenescape.format.item import OPEN_METRICS, Item, Task
from scenescape.format.layers import LAYERS
from scenescape.format.subtitles import subtitles_ceiling
from scenescape.options import ItemOptions
from scenescape.questions import bass_style, description, probes, quartets, skills, times
from scenescape.questions.audible import MUTED_DB, margin_db
from scenescape.questions.episodes import in_episode
from scenescape.questions.fact_families import FAMILIES, family_named
from scenescape.questions.question import Ask, Question, capitalised
from scenescape.questions.whereabouts import whereabouts


@dataclass
class ItemBatch:
    items: list[Item] = field(default_factory=list)
    masked: int = 0
    """Items left out because their evidence is inaudible."""
    unsettled: list[str] = field(default_factory=list)
    """The families of the facts that the rendered scene gives no question for."""


def family_revisions() -> dict[str, int]:
    """The revision of every built-in family, by its name."""
    revisions = {name: family.revision for name, family in FAMILIES.items()}
    revisions |= {"quartet": quartets.REVISION, "probe": probes.REVISION}
    revisions[description.FAMILY] = description.REVISION
    revisions |= skills.REVISIONS | dict.fromkeys(times.FAMILIES, times.REVISION)
    return revisions | dict.fromkeys(bass_style.FAMILIES, bass_style.REVISION)


def custom_families(options: ItemOptions) -> dict[str, Ask]:
    functions = [load_object(f) if isinstance(f, str) else f for f in options.families]
    for function in functions:
        name = getattr(function, "__name__", None)
        if not callable(function) or name is None or name in FAMILIES or name == "twin":
            raise ScenescapeError(f"the family {function!r} must be a function with a new name")
    return {function.__name__: function for function in functions}


def _askers(scene: Annotation, options: ItemOptions) -> Iterator[tuple[str, Fact, Ask]]:
    """Each question's name, fact and family. A custom family with no fact is asked once anyway."""
    custom = custom_families(options)
    declared = {fact.family for fact in scene.facts}
    counts: Counter[str] = Counter()
    for fact in (*scene.facts, *(Fact(family=name) for name in custom if name not in declared)):
        counts[fact.family] += 1
        name = fact.family + (str(counts[fact.family]) if counts[fact.family] > 1 else "")
        if fact.family in custom:
            yield name, fact, custom[fact.family]
        elif fact.family in FAMILIES:
            yield name, fact, family_named(fact.family).ask
    if options.bass:
        for name, ask in bass_style.FAMILIES.items():
            yield name, Fact(family=name), ask
    if options.describe:
        yield description.FAMILY, Fact(family=description.FAMILY), description.ask


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, TypeError):
        return False
    return True


def _check(question: Question, family: str, known: Sequence[str]) -> None:
    choices = question.choices
    if choices is not None and not len(set(map(capitalised, choices))) == len(choices) == 4:
        problem = f"choices that are not four different texts: {list(choices)}"
    elif choices is not None and question.answer not in choices:
        problem = f"the answer {question.answer!r}, which is not one of its choices"
    elif strays := set(question.evidence) - set(known):
        problem = f"evidence that is not in the scene: {sorted(strays)}"
    elif not set(question.requires) <= set(LAYERS):
        problem = f"requires={list(question.requires)}; the layers are {', '.join(LAYERS)}"
    elif not set(question.requires.values()) <= {1, 2, 3, 4}:
        problem = f"requires={dict(question.requires)}; a layer leaves 1 to 4 choices open"
    elif question.task not in get_args(Task):
        problem = f"the task {question.task!r}. {hint(question.task, get_args(Task))}"
    elif choices is None and question.metric not in OPEN_METRICS:
        problem = f"an open question with no metric. {hint('', OPEN_METRICS)}"
    elif choices is None and not _is_json(question.answer):
        problem = f"the open answer {question.answer!r}, which is not JSON text"
    else:
        return
    raise ScenescapeError(f"the family {family!r} gave {problem}")


def _item(scene: Annotation, name: str, fact: Fact, ask: Ask) -> Item | None:
    """Streams are keyed by the seed, which twins share: same wording, same order of choices."""
    # A fact is asked even if its layer is off, and is then masked. Others ask only what is heard.
    muted = () if fact.family in (*bass_style.FAMILIES, description.FAMILY) else scene.muted
    whole = scene.model_copy(update={"sources": scene.sources + muted})
    try:
        question = ask(whole, fact, stream(scene.seed, "wording", name))
    except Exception as error:
        cause = with_place(error)
        raise ScenescapeError(
            f"the family {fact.family!r} failed on {scene.scene_id}: {cause}"
        ) from error
    return None if question is None else _item_of(question, scene, name, fact.family)


def _item_of(question: Question, scene: Annotation, name: str, family: str) -> Item:
    sources = {source.id: source for source in scene.sources + scene.muted}
    muted_layers = {source.layer for source in scene.muted}
    _check(question, family, list(sources))
    margin = margin_db((sources[name] for name in question.evidence), must_be_clear=False)
    if muted_layers & question.requires.keys():
        margin = min(margin or 0, MUTED_DB)
    choices, answer = None, question.answer
    if question.choices is not None:
        order = shuffled(stream(scene.seed, "choices", name), question.choices)
        choices, answer = tuple(map(capitalised, order)), capitalised(answer)
    return Item(
        id=f"{scene.scene_id}-{name}",
        scene_id=scene.scene_id,
        audio=scene.audio,
        split=scene.split,
        recipe=scene.recipe,
        task="counterfactual" if scene.twin_of else question.task,
        family="twin" if scene.twin_of else family,
        base_family=family if scene.twin_of else None,
        question=question.text,
        choices=choices,
        answer=answer,
        requires=tuple(layer for layer in LAYERS if layer in question.requires),
        evidence=tuple(dict.fromkeys(question.evidence)),
        ceilings={x: round(1 / question.requires.get(x, 4), 4) for x in LAYERS} if choices else {},
        audibility_margin_db=margin,
        metric=question.metric,
        among=tuple(question.among),
        aliases={part: tuple(names) for part, names in question.aliases.items() if names},
    )


def _is_counterpart(item: Item, other: Item | None) -> bool:
    if other is None or item.choices is None:
        return False
    same = (other.question, other.choices) == (item.question, item.choices)
    return same and other.answer != item.answer


def _skill_items(scene: Annotation, twins: Sequence[Annotation]) -> Iterator[Item]:
    """They ask only about what is clearly heard."""
    heard = scene.model_copy(update={"muted": ()})
    for name, skill in skills.SKILLS.items():
        question = skill(heard, twins, stream(scene.seed, "skill", name))
        if question and len(set(map(capitalised, question.choices or ()))) == 4:
            item = _item_of(question, heard, name, name)
            if (item.audibility_margin_db or 0) >= 0:
                yield item.model_copy(update={"scenario": scene.scenario})


def _quartet_batch(
    versions: Sequence[Annotation], from_subtitles: float, options: ItemOptions
) -> ItemBatch:
    """A quartet's own items, and their probes."""
    items = quartets.quartet_items(versions, from_subtitles)
    if not (options.keep_masked or quartets.is_audible(versions)):
        return ItemBatch(masked=len(items))
    asked = probes.probes_of(versions, items) if options.probes and len(versions) == 4 else []
    return ItemBatch(items + asked, unsettled=["probe"] if options.probes and not asked else [])


def _episode_batch(versions: Sequence[Annotation], options: ItemOptions) -> ItemBatch:
    """The items of each conversation that varies. Skills need one that is heard in one piece."""
    batch, from_subtitles = ItemBatch(), subtitles_ceiling(versions)
    for conversation, own in zip(versions[0].conversations, versions_of_each(versions)):
        if not conversation.quartet:
            continue
        found = _quartet_batch(own, from_subtitles, options)
        if options.skills and len(conversation.stretches) == 1:
            found.items += _skill_items(own[0], own[1:])
        items = in_episode(found.items, conversation, own, versions[0])
        is_kept = options.keep_masked or all((x.audibility_margin_db or 0) >= 0 for x in items)
        batch.items += items if is_kept else []
        batch.masked += found.masked + (0 if is_kept else len(items))
        batch.unsettled += found.unsettled
    return batch


def _time_items(scene: Annotation) -> Iterator[Item]:
    """Like skills, they ask only about what is clearly heard in the original."""
    heard = scene.model_copy(update={"muted": ()})
    for name, family, (question, spans) in times.questions_on(heard):
        changes = {
            **whereabouts(spans, scene),
            "scenario": None if scene.conversations else scene.scenario,
            "tolerance_s": None if question.choices else times.tolerance_s(scene),
        }
        yield _item_of(question, heard, name, family).model_copy(update=changes)


def derive_items(scene: Annotation, twins: Sequence[Annotation], options: ItemOptions) -> ItemBatch:
    """A twin is asked only what its edit changes. Each item pairs with one twin at most."""
    batch, versions = ItemBatch(), [scene, *sorted(twins, key=lambda twin: twin.scene_id)]
    if scene.conversations:
        batch = _episode_batch(versions, options)
    elif scene.quartet:
        batch = _quartet_batch(versions, subtitles_ceiling(versions), options)
    for name, fact, ask in _askers(scene, options):
        item = _item(scene, name, fact, ask)
        if item is None:
            batch.unsettled += [fact.family] if fact in scene.facts else []
            continue
        others = (_item(twin, name, fact, ask) for twin in twins if item.choices)
        asked = [item, *(other for other in others if other and _is_counterpart(item, other))]
        kept = [i for i in asked if options.keep_masked or (i.audibility_margin_db or 0) >= 0]
        batch.masked += len(asked) - len(kept)
        if len(kept) > 1 and kept[0] is item:
            kept[:2] = [i.model_copy(update={"pair_id": item.id}) for i in kept[:2]]
        batch.items += kept
    if options.skills and not scene.conversations:
        batch.items += _skill_items(scene, versions[1:])
    if options.times:
        batch.items += _time_items(scene)
    return batch


def notify_unsettled(scenario: str, family: str, scenes: int = 1) -> None:
    if family == "probe":
        notify(
            f"the scenario {scenario} has no probes in {scenes} scene(s). They need all four "
            "versions, and factors that change what, who, where or when, and not only a level."
        )
        return
    needs = (
        "an entity and a sound event" if family == "inventory" else "cues that bear out one option"
    )
    notify(
        f"the {family} fact of the scenario {scenario} gave no question in {scenes} scene(s). "
        f"It needs {needs}."
    )
