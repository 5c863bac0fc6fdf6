"""A marked item, as it is kept in memory and as a row of `results.csv`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from sys import intern

from scenescape.asking.request import NoAnswer, Reply
from scenescape.common.streams import seed_of
from scenescape.conditions.options import AskOptions
from scenescape.conditions.written_questions import as_written
from scenescape.format.annotation import number_of
from scenescape.format.item import Item
from scenescape.format.prompt import rotations
from scenescape.marking.descriptions import Marks, mark_description
from scenescape.marking.marks import mark, strict_score
from scenescape.marking.wrapping import unwrapped

RESULTS = "results.csv"
COLUMNS = (
    "id", "pair_id", "scene_id", "split", "task", "family", "recipe", "requires", "question",
    "answer", "prediction", "chosen", "status", "score", "quartet_id", "scenario", "cause",
    "choices", "rotation_scores", "strict_score", "digest", "is_far", "masked", "listener",
)  # fmt: skip
_LONGEST_CELL = 30_000
"""Spreadsheets cut off longer ones."""


@dataclass(frozen=True, slots=True)
class Result:
    """All that scores need of an item. It holds no long text, since there may be millions."""

    id: str
    scene: int
    task: str
    family: str
    recipe: str
    requires: str
    scenario: str | None
    pair_id: str | None
    quartet_id: str | None
    metric: str
    content: int
    """A hash of its question and answer, which tells whether another run asked the same."""
    choices: int | None
    """And of its choices, which release 1 did not write."""
    scores: tuple[float, ...]
    """This and the next two have an entry for each rotation of the choices."""
    statuses: tuple[str, ...] = ()
    chosen: tuple[int | None, ...] = ()
    """Places among the item's own choices, as `answer` is."""
    answer: int | None = None
    probe_of: str | None = None
    varied: tuple[tuple[str, str], ...] = ()
    causes: tuple[str, ...] = ()
    """Why the model ended without an answer, each time that it did."""
    description: Marks | None = None
    strict_scores: tuple[float, ...] = ()
    """As `scores`, where only a bare letter or the exact choice counts."""
    whereabouts: tuple[float, ...] = ()
    """In an episode, its evidence's end, its time to the end of the recording, and its distance."""
    is_far: bool = False
    is_masked: bool = False
    listener: str | None = None

    @property
    def score(self) -> float:
        return fmean(self.scores)

    @property
    def is_headline(self) -> bool:
        """Whether it counts towards `accuracy`."""
        return self.metric == "choice" and self.task != "probe"


def _place(choice: str | None, choices: Sequence[str] | None) -> int | None:
    return choices.index(choice) if choices and choice is not None else None


def _whereabouts(item: Item) -> tuple[float, ...]:
    times = (item.evidence_end_s, item.evidence_to_end_s, item.evidence_distance_s)
    return tuple(own or 0.0 for own in times) if item.conversation else ()


def _causes(replies: Sequence[Reply]) -> Iterator[str]:
    return (reply.cause for reply in replies if isinstance(reply, NoAnswer))


def _text_of(reply: Reply) -> str:
    text = reply.text if isinstance(reply, NoAnswer) else reply or ""
    return text[:_LONGEST_CELL].encode(errors="replace").decode()


def _description_marks(item: Item, reply: Reply) -> Marks | None:
    text = unwrapped(reply, item.question) if isinstance(reply, str) else ""
    return mark_description(item, text) if item.metric == "description" else None


def result_of(
    item: Item, replies: Mapping[str, Reply], rotate: bool, tolerance_s: float, ask: AskOptions
) -> tuple[Result, dict[str, object]]:
    """An item's result, and its row."""
    versions = rotations(item, rotate)
    given = [replies.get(version.id) for version in versions]
    statuses, chosen, scores = zip(*(mark(v, r, tolerance_s) for v, r in zip(versions, given)))
    strict_scores = tuple(
        max(strict_score(own, reply), strict_score(as_written(own, ask), reply))
        if ask.choices
        else strict_score(own, reply)
        for own, reply in zip(versions, given)
    )
    choices = " | ".join(item.choices or ())
    result = Result(
        id=item.id,
        scene=number_of(item.scene_id),
        task=intern(item.task),
        family=intern(item.family),
        recipe=intern(item.recipe),
        requires=intern("+".join(item.requires)),
        scenario=item.scenario and intern(item.scenario),
        pair_id=item.pair_id and intern(item.pair_id),
        quartet_id=item.quartet_id and intern(item.quartet_id),
        metric="choice" if item.choices else intern(item.metric),
        content=seed_of(item.question, item.answer),
        choices=seed_of(choices),
        scores=scores,
        statuses=statuses,
        chosen=tuple(_place(choice, item.choices) for choice in chosen),
        answer=_place(item.answer, item.choices),
        probe_of=item.probe_of,
        varied=tuple((intern(layer), intern(value)) for layer, value in item.varied.items()),
        causes=tuple(_causes(given)),
        description=_description_marks(item, given[0]),
        strict_scores=strict_scores,
        whereabouts=_whereabouts(item),
        is_far=item.is_far,
    )
    return result, item.model_dump(include=set(COLUMNS)) | {
        "requires": result.requires,
        "prediction": _text_of(given[0]),
        "chosen": chosen[0],
        "status": statuses[0],
        "score": result.score,
        "cause": next(_causes(given[:1]), None),
        "choices": choices,
        "strict_score": fmean(strict_scores) if item.choices else None,
        "rotation_scores": " ".join(f"{score:g}" for score in scores) if len(scores) > 1 else "",
    }
