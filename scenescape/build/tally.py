"""Counting what a dataset holds, without keeping it in memory."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from scenescape.format.annotation import Annotation, SoundSource, VoiceRecord
from scenescape.format.conversations import versions_of_each
from scenescape.questions.derive import ItemBatch
from scenescape.questions.quartets import evidence_of
from scenescape.render.sums import overlapping


def events_under_speech(scene: Annotation) -> int:
    """How many of a scene's events overlap speech for a tenth of a second or more."""
    events, count = scene.events, 0
    spans = [(source.start, source.end) for source in (*events, *scene.speech)]
    for (start, end), near in zip(spans[: len(events)], overlapping(spans)):
        lines = (spans[at] for at in near if at >= len(events))
        shared = sum(min(end, last) - max(start, first) for first, last in lines)
        count += shared >= scene.sample_rate / 10
    return count


@dataclass
class Tally:
    failed: int = 0
    seconds: float = 0.0
    totals: Counter[str] = field(default_factory=Counter)
    tasks: Counter[str] = field(default_factory=Counter)
    families: Counter[str] = field(default_factory=Counter)
    edits: Counter[str] = field(default_factory=Counter)
    splits: Counter[str] = field(default_factory=Counter)
    scenarios: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The scenarios in each split."""
    tasks_of_split: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    clips: dict[tuple[str, str, str], set[str]] = field(default_factory=lambda: defaultdict(set))
    """The splits that use each layer, label and asset."""
    deciding: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """By label, the assets that a quartet's factor varies."""
    deciding_in: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """By label, the scenarios in which it is varied."""
    lines: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How many lines each engine and voice has spoken."""
    voice_records: dict[str, VoiceRecord] = field(default_factory=dict)
    mechanics: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The scenarios that use each mechanic."""
    model_written: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """By language model, the scenarios that it wrote."""
    unsettled: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By scenario and family, the facts that gave no question."""
    kept_as_stored: int = 0
    """Scenes whose stored items are not those that today's code would write."""

    def add(self, scene: Annotation, twins: Sequence[Annotation], batch: ItemBatch) -> None:
        self.seconds += scene.duration_s * (1 + len(twins))
        self.totals.update(
            scenes=1,
            twins=len(twins),
            items=len(batch.items),
            pairs=len({item.pair_id for item in batch.items} - {None}),
            quartets=len({item.quartet_id for item in batch.items} - {None}),
            items_dropped_inaudible=batch.masked,
            items_masked=sum((item.audibility_margin_db or 0) < 0 for item in batch.items),
            facts_unsettled=len(batch.unsettled),
        )
        self.unsettled.update((f"{scene.recipe}/{scene.scenario}", x) for x in batch.unsettled)
        self.tasks.update(item.task for item in batch.items)
        self.families.update(item.family for item in batch.items)
        self.edits.update(twin.edit.kind for twin in twins if twin.edit)
        self.splits[scene.split] += 1
        self.tasks_of_split[scene.split] |= {item.task for item in batch.items}
        for versions in versions_of_each([scene, *twins]):
            self._add_scenario(versions)

    def _add_scenario(self, versions: Sequence[Annotation]) -> None:
        """Count what a short scene holds, or one conversation of an episode."""
        scene = versions[0]
        name = f"{scene.recipe}/{scene.scenario}"
        if scene.written_by:
            self.model_written[scene.written_by].add(name)
        if scene.variation:
            self.mechanics[scene.variation.mechanic].add(name)
        self.scenarios[scene.split].add(name)
        for version in versions:
            for sound in version.events + version.beds:
                self.clips[sound.layer, sound.label, sound.asset].add(scene.split)
            for source in evidence_of(version) if version.variation else ():
                if isinstance(source, SoundSource):
                    self.deciding[source.label].add(source.asset)
                    self.deciding_in[source.label].add(name)
            self.totals["events"] += len(version.events)
            self.totals["events under speech"] += events_under_speech(version)
            self.lines.update((line.engine, line.voice) for line in version.speech)
            self.voice_records |= version.made_with.voices

    def counts(self) -> dict[str, Any]:
        names = ("scenes", "twins", "items", "pairs", "quartets", "items_dropped_inaudible")
        return {name: self.totals[name] for name in (*names, "items_masked", "facts_unsettled")} | {
            "scenes_failed": self.failed,
            "audio_s": round(self.seconds, 1),
            "items_by_task": dict(sorted(self.tasks.items())),
            "items_by_family": dict(sorted(self.families.items())),
            "twins_by_edit": dict(sorted(self.edits.items())),
            "scenes_by_split": dict(sorted(self.splits.items())),
        }
