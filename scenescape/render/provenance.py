"""Recording which voices and files a scene was made with."""

from collections.abc import Iterable
from pathlib import Path

from scenescape.common.hashes import file_hash
from scenescape.format.annotation import MadeWith, SoundSource, SpeechSource
from scenescape.render.resources import Resources
from scenescape.sounds.library import clip_hash


def made_with(sources: Iterable[SpeechSource | SoundSource], resources: Resources) -> MadeWith:
    """The renderer's revision, and the hash of each voice and file that the sources use."""
    found = MadeWith(renderer=resources.revision.number, head=resources.head_hash)
    for source in sources:
        if source.ir and resources.rooms:
            found.irs[source.ir] = file_hash(resources.rooms.folder / source.ir)
        if isinstance(source, SoundSource):
            if not source.synthetic:
                clip = resources.library.find(source.layer, source.label, source.asset)
                found.clips[source.asset] = clip_hash(clip)
        elif source.recording:
            found.recordings[source.recording] = file_hash(Path(source.recording))
        else:
            found.voices[source.voice] = resources.voice(source.voice).record
    return found
