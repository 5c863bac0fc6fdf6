"""Writing down what a track is, and what was measured on it."""

from typing import Any

from scenescape.audio.loudness import gated
from scenescape.format.annotation import Entity, SoundSource, SpeechSource, Word
from scenescape.render.audibility import audibility_db
from scenescape.render.stage import bearing
from scenescape.render.tracks import Mix, Space, Track


def _speech_fields(track: Track) -> dict[str, Any]:
    utterance = track.take.dry.utterance
    assert utterance is not None
    words = [
        Word(text=token.word, start=track.start + start, end=track.start + end)
        for token, (start, end) in zip(utterance.tokens, utterance.spans)
    ]
    entities = [
        Entity(
            kind=mention.kind,
            text=mention.text,
            spoken=" ".join(word.text for word in words[mention.first : mention.last + 1]),
            start=words[mention.first].start,
            end=words[mention.last].end,
        )
        for mention in track.take.mentions
    ]
    spoken = " ".join(token.word + token.mark for token in utterance.tokens)
    return {"spoken": spoken, "words": words, "word_timing": utterance.timing, "entities": entities}


def annotate(track: Track, mix: Mix, space: Space, gain_db: float) -> SpeechSource | SoundSource:
    source = track.take.source
    direct = space.weighted(track)[track.start - track.offset : track.end - track.offset]
    fields = dict(source) | {
        "start": track.start,
        "end": track.end,
        "tail_end": track.tail_end,
        "gain_db": track.gain_db,
        "level_lufs": round(gated(direct, space.rate) + gain_db, 2),
        "audibility_db": audibility_db(track, mix, space.rate),
    }
    if track.response and track.response.file:
        # A measured response does not say where its source stood.
        fields |= {"position": None, "ir": track.response.file}
    elif source.position:
        fields |= bearing(source.position, space.mic)
    if source.layer == "speech":
        return SpeechSource(**fields, **_speech_fields(track))
    return SoundSource(**fields)
