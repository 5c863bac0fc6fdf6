"""Why quartet items were answered wrongly, going by the replies to their probes."""

from collections.abc import Sequence
from typing import Any

from scenescape.scoring.results import Result

REASONS = ("missed_sound", "missed_words", "missed_voice", "missed_both", "heard_both")
_MISSED = {"speech": "missed_words", "voice": "missed_voice"}


def _reason(missed_layers: set[str]) -> str:
    """An event, a bed and an announcement behind the talk each count as a sound."""
    reasons = {_MISSED.get(layer, "missed_sound") for layer in missed_layers}
    return "missed_both" if len(reasons) > 1 else min(reasons, default="heard_both")


def diagnose(quartets: Sequence[Sequence[Result]], probes: Sequence[Result]) -> dict[str, Any]:
    """The number of errors, and the share of them that has each reason.

    A premise counts as heard only if its probe is also right in the version that differs in just
    that premise. A deaf model that always names the likelier sound would otherwise pass half the
    time. An error with an unanswered probe is left out.
    """
    is_right = {
        (probe.probe_of, probe.requires): probe.score > 0.5
        for probe in probes
        if "missing" not in probe.statuses
    }
    errors = dict.fromkeys(REASONS, 0.0)
    for quartet in quartets:
        for item in quartet:
            heard = {
                layer: [
                    is_right.get((other.id, layer))
                    for other in quartet
                    if set(other.varied) >= set(item.varied) - {(layer, value)}
                ]
                for layer, value in item.varied
            }
            if "missing" not in item.statuses and not any(None in own for own in heard.values()):
                missed = {layer for layer, own in heard.items() if not all(own)}
                errors[_reason(missed)] += 1 - item.score
    total = sum(errors.values())
    return {"errors": total} | {name: errors[name] / total if total else None for name in REASONS}
