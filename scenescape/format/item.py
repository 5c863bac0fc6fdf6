"""A question about one scene, as `items.jsonl` stores it."""

from typing import Literal

from pydantic import Field

from scenescape.common.values import Record
from scenescape.format.layers import FactorLayer, Layer

Task = Literal[
    "contextual_qa", "entity", "role", "counterfactual", "bass", "probe", "skill", "description",
    "time",
]  # fmt: skip
LETTERS = "ABCD"
OPEN_METRICS = (
    "set_f1",
    "segments",
    "transcript",
    "one_of",
    "pair",
    "ranking",
    "count",
    "seconds",
    "description",
)


class Item(Record):
    id: str
    scene_id: str
    audio: str
    split: str
    recipe: str = ""
    task: Task
    family: str
    base_family: str | None = None
    """For an item on a twin, whose family is `twin`: the family that asked it."""
    question: str
    choices: tuple[str, ...] | None
    answer: str
    requires: tuple[FactorLayer, ...]
    evidence: tuple[str, ...]
    pair_id: str | None = None
    quartet_id: str | None = None
    """Shared by four items with the same question and choices, and four different answers."""
    probe_of: str | None = None
    """For a probe, the id of the item whose premise it asks about."""
    varied: dict[FactorLayer, str] = Field(default_factory=dict)
    """On a quartet's question, each varied layer's value in this version. A probe has its own."""
    scenario: str | None = None
    """On a quartet's question, a probe or a skill."""
    ceilings: dict[Layer | Literal["subtitles"], float] = Field(default_factory=dict)
    """The best accuracy that each layer's stem alone allows; for a quartet, its subtitles too."""
    audibility_margin_db: float | None = None
    """The margin of the weakest evidence over its threshold. Negative means masked."""
    metric: str = "choice"
    aliases: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """Other accepted names for the parts of an open answer."""
    among: tuple[str, ...] = ()
    """What an open answer picks from, if its question lists that."""
    tolerance_s: float | None = None
    """For a question on when something comes, how far off a right reply may be."""
    conversation: str | None = None
    """In an episode, the id of the conversation that it asks about."""
    evidence_start_s: float | None = None
    """When its evidence begins. This and the next three are given in episodes, and on times."""
    evidence_end_s: float | None = None
    evidence_distance_s: float | None = None
    """The longest time between one piece of its evidence and the next."""
    evidence_to_end_s: float | None = None
    """From `evidence_start_s` to the end of the recording."""
    is_far: bool = False
    """Whether `episode.gap_s` lies between the two halves of its conversation."""

    @property
    def recording_s(self) -> float | None:
        """How long its recording is, if it says where its evidence lies."""
        if self.evidence_start_s is None or self.evidence_to_end_s is None:
            return None
        return self.evidence_start_s + self.evidence_to_end_s

    @property
    def letter(self) -> str:
        """The letter of the right choice, from A to D. For an open item it is empty."""
        return LETTERS[self.choices.index(self.answer)] if self.choices else ""
