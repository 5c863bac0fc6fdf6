"""The names by which tools for diarisation know a recording's speakers."""

import re
from pathlib import Path

from scenescape.format.annotation import Annotation, SpeechSource


def speaker_name(scene: Annotation, line: SpeechSource) -> str:
    """An episode's conversations share voices, so there a speaker is known by the voice."""
    is_by_voice = line.conversation and line.voice
    name = re.sub(r"\s+", "_", Path(line.voice).name) if is_by_voice else line.speaker
    return f"{scene.scene_id}-{name}"
