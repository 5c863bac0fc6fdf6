"""Whether an item's evidence can be heard well enough to answer from."""

from collections.abc import Iterable

from scenescape.format.annotation import SoundSource, SpeechSource

THRESHOLD_DB = {"speech": 0.0, "events": 6.0, "bed": 6.0}
"""How far evidence must stand over everything else."""
MUTED_DB = -60.0


def margin_db(evidence: Iterable[SpeechSource | SoundSource], must_be_clear: bool) -> float | None:
    """Of the weakest evidence over its threshold. Negative means masked."""
    margins = []
    for source in evidence:
        margins.append(source.audibility_db - THRESHOLD_DB[source.layer])
        if must_be_clear and isinstance(source, SoundSource) and source.clear_margin_db is not None:
            margins.append(source.clear_margin_db)
    return round(min(margins), 1) if margins else None
