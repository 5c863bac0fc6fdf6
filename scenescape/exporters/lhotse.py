"""Lhotse's manifests of recordings, supervisions and cuts. They point to the dataset's audio."""

import gzip
import json
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from scenescape.exporters.selection import Selection
from scenescape.exporters.speakers import speaker_name
from scenescape.format.annotation import Annotation, SpeechSource


def _supervision(scene: Annotation, line: SpeechSource) -> dict[str, Any]:
    rate = scene.sample_rate
    words = [[w.text, w.start / rate, (w.end - w.start) / rate, None] for w in line.words]
    return {
        "id": f"{scene.scene_id}-{line.id}",
        "recording_id": scene.scene_id,
        "start": line.start / rate,
        "duration": (line.end - line.start) / rate,
        "text": line.spoken,
        "speaker": speaker_name(scene, line),
        "custom": {"written": line.text, "role": line.role, "voice": line.voice},
        "alignment": {"word": words},
    }


def _manifests(scene: Annotation, audio: Path) -> dict[str, list[dict[str, Any]]]:
    channels = list(range(len(scene.mic.offsets)))
    whole = {"id": scene.scene_id, "duration": scene.duration_s}
    channel = {"channel": channels if len(channels) > 1 else 0}
    recording = whole | {
        "sources": [{"type": "file", "channels": channels, "source": str(audio)}],
        "sampling_rate": scene.sample_rate,
        "num_samples": scene.num_samples,
        "channel_ids": channels,
    }
    supervisions = [_supervision(scene, line) | channel for line in scene.speech]
    cut = whole | channel | {
        "start": 0,
        "supervisions": supervisions,
        "recording": recording,
        "custom": {"split": scene.split},
        "type": "MultiCut" if len(channels) > 1 else "MonoCut",
    }  # fmt: skip
    return {"recordings": [recording], "supervisions": supervisions, "cuts": [cut]}


def export(dataset: Selection, out: Path) -> None:
    with ExitStack() as stack:
        files = {
            name: stack.enter_context(gzip.GzipFile(out / f"{name}.jsonl.gz", "wb", mtime=0))
            for name in ("recordings", "supervisions", "cuts")
        }
        for scene in dataset.annotations():
            for name, rows in _manifests(scene, dataset.address_of(scene.audio)).items():
                files[name].writelines(f"{json.dumps(row)}\n".encode() for row in rows)
