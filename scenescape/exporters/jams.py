"""One JAMS file for each scene, in namespaces that JAMS itself defines."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from scenescape.common.files import write_whole
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation, Arrival, Word


def _annotation(
    scene: Annotation, namespace: str, content: str, spans: Sequence[tuple[Arrival | Word, str]]
) -> dict[str, Any]:
    rate = scene.sample_rate
    return {
        "namespace": namespace,
        "time": 0,
        "duration": scene.duration_s,
        "annotation_metadata": {"annotation_tools": "scenescape", "data_source": "synthesis"},
        "sandbox": {"content": content},
        "data": [
            {
                "time": s.start / rate,
                "duration": (s.end - s.start) / rate,
                "value": v,
                "confidence": 1,
            }
            for s, v in spans
        ],
    }


def export(dataset: Dataset, out: Path) -> None:
    for scene in dataset.annotations():
        tiers: list[tuple[str, str, Sequence[tuple[Arrival | Word, str]]]] = [
            ("tag_open", "events", [(sound, sound.label) for sound in scene.events]),
            ("tag_open", "bed", [(sound, sound.label) for sound in scene.beds]),
            ("segment_open", "speakers", [(line, line.speaker) for line in scene.speech]),
            ("lyrics", "words", [(w, w.text) for line in scene.speech for w in line.words]),
        ]
        about = {"title": scene.scene_id, "duration": scene.duration_s, "jams_version": "0.3.4"}
        jam = {
            "file_metadata": about,
            "annotations": [_annotation(scene, *tier) for tier in tiers],
            "sandbox": {"scenescape": scene.model_dump(mode="json")},
        }
        write_whole(out / f"{scene.scene_id}.jams", json.dumps(jam, indent=1))
