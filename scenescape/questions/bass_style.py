"""Questions in the manner of BASS, with speakers for artists and sound events for genes."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, groupby, pairwise
from typing import Any

from scenescape.common.streams import Rng, pick, shuffled
from scenescape.format.annotation import Annotation, SoundSource, SpeechSource
from scenescape.format.facts import Fact
from scenescape.questions import decoy_sounds
from scenescape.questions.question import Ask, Question, who
from scenescape.sounds.labels import catalogue_of

REVISION = 2
MARGIN, MARGIN_S = 1.5, 0.3
"""A sound dominates another if it lasts this many times as long, and this much longer."""
_CLEAR_S = 0.25
_DOMINANCE = "Judge by how long each sound lasts in total."


@dataclass(frozen=True)
class _Stretch:
    name: str
    start: int
    end: int


def _question(
    metric: str, text: str, answer: Any, sources: Sequence[Any], among: Sequence[str] = ()
) -> Question:
    return Question(
        "bass",
        text,
        None,
        json.dumps(answer, ensure_ascii=False),
        requires={source.layer: 1 for source in sources},
        evidence=[source.id for source in sources],
        metric=metric,
        among=among,
    )


def _name(scene: Annotation, source: SpeechSource | SoundSource) -> str:
    if isinstance(source, SoundSource):
        return "sound event"
    return who(scene, source).replace("the speaker", "first speaker").removeprefix("the ")


def _stretches(scene: Annotation) -> list[_Stretch]:
    """Events, and turns: a speaker's lines with nothing else starting between them."""
    timed = sorted((s for s in scene.sources if s.layer != "bed"), key=lambda s: s.start)
    runs = [list(run) for _, run in groupby(timed, lambda s: getattr(s, "speaker", (s.id,)))]
    return [_Stretch(_name(scene, run[0]), run[0].start, run[-1].end) for run in runs]


def _turns_are_clear(scene: Annotation, enders: Sequence[SpeechSource | SoundSource]) -> bool:
    """The questions say what ends a turn, which nothing can do in the middle of a line."""
    margin = _CLEAR_S * scene.sample_rate
    return not any(
        line.start <= other.start < line.end - margin
        or (line.start <= other.start and other.end <= line.end)
        for line in scene.speech
        for other in enders
        if other is not line
    )


def segmentation(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    rate = scene.sample_rate
    answer = [
        {"section": s.name, "start": round(s.start / rate, 3), "end": round(s.end / rate, 3)}
        for s in _stretches(scene)
    ]
    text = (
        "Divide the recording into turns of speech and sound events, leaving out the continuous "
        "background. A turn ends when another speaker or a sound event begins. Answer with a JSON "
        'list of {"section", "start", "end"}, in seconds. A section is "sound event", or "first '
        'speaker", "second speaker" and so on, in the order in which they first speak.'
    )
    if not (answer and _turns_are_clear(scene, scene.speech + scene.events)):
        return None
    return _question("segments", text, answer, [*scene.speech, *scene.events])


def transcription(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    turns = groupby(sorted(scene.speech, key=lambda line: line.start), lambda line: line.speaker)
    answer = [
        {"section": f"turn{number}", "lyrics": " ".join(line.spoken for line in lines)}
        for number, (_, lines) in enumerate(turns, 1)
    ]
    text = (
        "Transcribe the recording. A turn ends when another speaker begins. Answer with a JSON "
        'list of {"section", "lyrics"}: "turn1", "turn2" and so on, each with its words.'
    )
    if not (answer and _turns_are_clear(scene, scene.speech)):
        return None
    return _question("transcript", text, answer, scene.speech)


def _ranked(scene: Annotation, places: int) -> list[str] | None:
    """The labels by total time, if each of the first so many clearly dominates the next."""
    totals = dict.fromkeys((event.label for event in scene.events), 0.0)
    for event in scene.events:
        totals[event.label] += (event.end - event.start) / scene.sample_rate
    order = sorted(totals, key=lambda label: -totals[label])
    steps = list(pairwise(totals[label] for label in order))[:places]
    is_clear = all(more >= max(MARGIN * less, less + MARGIN_S) for more, less in steps)
    is_distinct = not any(catalogue_of(scene).are_alike(*pair) for pair in combinations(order, 2))
    return order if is_clear and is_distinct and len(order) >= max(places, 1) else None


def _among(scene: Annotation, heard: list[str], size: int, rng: Rng) -> list[str]:
    """Filled up with absent sounds: first those that the script might have had instead."""
    events = decoy_sounds.EVENTS
    might = sorted({o.sound for fact in scene.facts for o in fact.options if o.sound in events})
    chosen, present = heard[:size], [sound.label for sound in scene.events + scene.beds]
    for label in shuffled(rng, [label or "" for label in might]) + shuffled(rng, events):
        if len(chosen) < size and not any(
            catalogue_of(scene).clash(label, x) for x in chosen + present
        ):
            chosen.append(label)
    return [catalogue_of(scene).describe(label) for label in shuffled(rng, chosen)]


def dominant(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    if not (order := _ranked(scene, 1)):
        return None
    among = _among(scene, order, 4, rng)
    text = f"Which of these is heard most: {'; '.join(among)}? {_DOMINANCE} Answer with its name."
    return _question("one_of", text, catalogue_of(scene).describe(order[0]), scene.events, among)


def dominant_pair(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    if not (order := _ranked(scene, 2)):
        return None
    among = _among(scene, order, 8, rng)
    text = (
        f"Which two of these are heard most: {'; '.join(among)}? {_DOMINANCE} "
        "Answer with a JSON list of two names."
    )
    return _question(
        "pair", text, sorted(map(catalogue_of(scene).describe, order[:2])), scene.events, among
    )


def dominance_ranking(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    order = _ranked(scene, 4) or _ranked(scene, 3)
    if not order:
        return None
    answer = [
        catalogue_of(scene).describe(label) for label in order[: 4 if _ranked(scene, 4) else 3]
    ]
    among = shuffled(rng, sorted(answer))
    text = (
        f"Rank these from most heard to least: {'; '.join(among)}. {_DOMINANCE} "
        "Answer with a JSON list of the names."
    )
    return _question("ranking", text, answer, scene.events, among)


def speaker_count(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    text = "How many people speak, leaving out any background chatter? Answer with a number."
    count = len({line.speaker for line in scene.speech})
    return _question("count", text, count, scene.speech) if count else None


def talk_time(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    if not (scene.speech and _turns_are_clear(scene, scene.speech + scene.events)):
        return None
    name = pick(rng, sorted({_name(scene, line) for line in scene.speech}))
    samples = sum(s.end - s.start for s in _stretches(scene) if s.name == name)
    text = (
        f"For how long in total does the {name} talk? Count each turn from its first word to its "
        "last; a turn ends when another speaker or a sound event begins. Answer in seconds."
    )
    return _question("seconds", text, round(samples / scene.sample_rate, 2), scene.speech)


def first_entry(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    """Not of the first speaker, who nearly always begins at once."""
    lines = sorted(scene.speech, key=lambda line: -line.start)
    entries = sorted({line.speaker: line for line in lines}.values(), key=lambda line: line.start)
    if len(entries) < 2:
        return None
    line = pick(rng, entries[1:])
    text = f"When does {who(scene, line)} first begin to speak? Answer in seconds."
    return _question("seconds", text, round(line.start / scene.sample_rate, 2), entries)


def attribution(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    """The answer is drawn evenly, and then a moment at which it is clearly so."""
    among = [*sorted({_name(scene, line) for line in scene.speech}), "nobody"]
    moments: dict[str, list[float]] = {name: [] for name in among}
    for tenths in range(10, int(10 * scene.duration_s) - 10, 5):
        begin, end = ((tenths / 10 + d) * scene.sample_rate for d in (-_CLEAR_S, _CLEAR_S))
        near = [line for line in scene.speech if line.start < end and line.end > begin]
        if not near:
            moments["nobody"].append(tenths / 10)
        elif len(near) == 1 and near[0].start <= begin and end <= near[0].end:
            moments[_name(scene, near[0])].append(tenths / 10)
    if len(among) < 3 or not all(moments.values()):
        return None
    answer = pick(rng, among)
    text = (
        f"Who is talking {pick(rng, moments[answer]):g} seconds in? Speakers are numbered in the "
        f"order in which they first speak. Answer with one of: {'; '.join(among)}."
    )
    return _question("one_of", text, answer, scene.speech, among)


FAMILIES: dict[str, Ask] = {
    f"bass_{ask.__name__}": ask
    for ask in (
        segmentation, transcription, dominant, dominant_pair, dominance_ranking,
        speaker_count, talk_time, first_entry, attribution,
    )
}  # fmt: skip
