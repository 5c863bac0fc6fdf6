"""What a blind solver sees of each choice: the question, and at most one layer of the scene.

`shape` features say how a choice stands among the others and in the layer, in terms that carry
over between scenes. `topic` features cross the choice's words with the layer's.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from scenescape.format.annotation import Annotation, SoundSource, SpeechSource
from scenescape.format.item import Item
from scenescape.questions.question import who

_FILLER = frozenset({"a", "an", "the", "of", "in", "on", "to", "and", "from", "speaker"})


@dataclass
class Features:
    shape: dict[str, float] = field(default_factory=dict)
    topic: dict[str, float] = field(default_factory=dict)

    def cross(self, name: str, these: Iterable[str], those: Iterable[str]) -> None:
        pairs = [f"{name}:{a}:{b}" for a in sorted(these) for b in sorted(those)]
        self.topic |= dict.fromkeys(pairs, 1.0 / max(len(pairs), 1) ** 0.25)


@lru_cache(maxsize=50_000)
def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text.lower())) - _FILLER


def _rank(values: Sequence[float], i: int, name: str) -> dict[str, float]:
    return {
        f"{name} above {sum(value < values[i] for value in values)}": 1,
        f"{name} below {sum(value > values[i] for value in values)}": 1,
    }


def _question(item: Item, scene: Annotation) -> list[Features]:
    choices = item.choices or ()
    words = [_words(choice) for choice in choices]
    shared = [sum(len(own & other) for other in words) - len(own) for own in words]
    rows = []
    for i, choice in enumerate(choices):
        row = Features({f"position {i}": 1, "in question": len(words[i] & _words(item.question))})
        row.shape |= _rank([len(text) for text in choices], i, "length")
        row.shape |= _rank([len(own) for own in words], i, "words")
        row.shape |= _rank(shared, i, "likeness")
        row.shape[f"alphabetical {sorted(choices).index(choice)}"] = 1
        row.topic = {f"choice:{choice}": 1, f"{item.question}:{choice}": 1}
        row.topic |= {f"word:{word}": 1 for word in sorted(words[i])}
        row.topic[f"{item.question}:{i}"] = 1
        row.cross("question", _words(item.question), [choice])
        rows.append(row)
    return rows


def _mentions(
    item: Item, scene: Annotation, sources: Sequence[SpeechSource | SoundSource], texts: list[str]
) -> tuple[list[Features], list[int | None]]:
    """Which source each choice echoes, and how that source sits among the others in time."""
    rows, homes = _question(item, scene), []
    starts, ends = [s.start for s in sources], [s.end for s in sources]
    measures: dict[str, list[float]] = {
        "gap before": [start - end for start, end in zip(starts, [0, *ends])],
        "gap after": [start - end for start, end in zip([*starts[1:], scene.num_samples], ends)],
        "duration": [end - start for start, end in zip(starts, ends)],
        "level": [source.level_lufs for source in sources],
        "order": list(starts),
    }
    for row, choice in zip(rows, item.choices or ()):
        echo = [len(_words(choice) & _words(text)) / max(len(_words(choice)), 1) for text in texts]
        row.shape["echo"] = best = max(echo, default=0)
        row.shape["echoed whole"] = best == 1
        homes.append(echo.index(best) if best > 0.6 else None)
    echoed = [home for home in homes if home is not None]
    for row, home in zip(rows, homes):
        if home is None:
            continue
        for name, values in measures.items():
            row.shape |= _rank([values[h] for h in echoed], echoed.index(home), name)
    return rows, homes


def _speech(item: Item, scene: Annotation) -> list[Features]:
    lines = scene.speech
    rows, homes = _mentions(item, scene, lines, [line.text for line in lines])
    said = frozenset[str]().union(*(_words(line.text) for line in lines))
    subject = [line for line in lines if who(scene, line) in item.question.lower()][:1]
    for row, home, choice in zip(rows, homes, item.choices or ()):
        row.cross("said", said, [choice])
        row.cross("length", [str(round(scene.duration_s))], [choice])
        for line in subject:
            row.cross("subject", _words(line.text), _words(choice))
            row.cross("voice", [line.voice], [choice])
        if home is not None:
            row.shape[f"via {lines[home].filter}"] = 1
            row.cross("beside", _words(lines[home].text) - _words(choice), [""])
    return rows


def _sounds(item: Item, scene: Annotation, sounds: Sequence[SoundSource]) -> list[Features]:
    rows, _ = _mentions(item, scene, sounds, [f"{s.label} {s.description}" for s in sounds])
    labels = [sound.label for sound in sounds] or ["none"]
    for i, (row, choice) in enumerate(zip(rows, item.choices or ())):
        row.cross("heard", labels, [choice])
        row.cross("heard word", labels, _words(choice))
        row.cross("turn", [f"{k} {label}" for k, label in enumerate(labels)], [choice])
        row.cross(
            "when", [str(s.start // (2 * scene.sample_rate)) for s in sounds], [choice, str(i)]
        )
    return rows


VIEWS: dict[str, Callable[[Item, Annotation], list[Features]]] = {
    "nothing": _question,
    "speech": _speech,
    "events": lambda item, scene: _sounds(item, scene, scene.events),
    "bed": lambda item, scene: _sounds(item, scene, scene.beds),
}
