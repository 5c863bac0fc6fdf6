"""Dividing a library so that no recording is in two splits."""

from collections import Counter, defaultdict
from dataclasses import replace

from scenescape.common.notices import notify
from scenescape.common.streams import seed_of
from scenescape.options import SplitOptions
from scenescape.sounds.library import Library, recording_of
from scenescape.sounds.manifest import Clip

_Purpose = tuple[str, str, str]
"""A layer, a label, and what a clip of it is fit for."""


def _purposes(library: Library) -> dict[str, set[_Purpose]]:
    """By recording. A synthetic sound is none: it is designed anew for each scene."""
    found: dict[str, set[_Purpose]] = defaultdict(set)
    for (layer, label), clips in library.clips.items():
        for clip in (clip for clip in clips if clip.file):
            uses = {"any": True, "deciding": clip.decides, "counted": clip.countable}
            found[recording_of(clip)] |= {(layer, label, use) for use in uses if uses[use]}
    return found


def _splits_of_recordings(library: Library, splits: SplitOptions) -> dict[str, str]:
    """The largest split keeps a recording for every purpose, so that it can have any scenario.
    The others take their share of the rest, and at least one for each purpose if they can."""
    purposes = _purposes(library)
    largest, *others = splits.by_size
    totals = Counter(purpose for own in purposes.values() for purpose in own)
    held = {split: Counter[_Purpose]() for split in others} | {largest: totals.copy()}
    homes = dict.fromkeys(purposes, largest)
    order = sorted(purposes, key=lambda name: seed_of("split", splits.seed, name))
    for is_first_round in (True, False):
        for split in others:
            share = 0 if is_first_round else splits.shares[split]
            for name in (name for name in order if homes[name] == largest):
                own = purposes[name]
                is_wanted = any(held[split][p] < max(int(share * totals[p]), 1) for p in own)
                if is_wanted and all(held[largest][purpose] > 1 for purpose in own):
                    homes[name] = split
                    held[split].update(own)
                    held[largest].subtract(own)
    return homes


def _notify_of_synthetic(
    whole: Library, part: dict[tuple[str, str], tuple[Clip, ...]], split: str
) -> None:
    labels = [
        key[1]
        for key, own in part.items()
        if own and not any(clip.file for clip in own) and len(own) < len(whole.clips[key])
    ]
    if labels:
        notify(
            f"no recording of {', '.join(labels)} is left for {split}, which gets synthetic ones."
        )


def divided_library(library: Library, splits: SplitOptions) -> dict[str, Library]:
    homes, parts = _splits_of_recordings(library, splits), {}
    for split in splits.shares:
        clips = {
            key: tuple(c for c in own if not c.file or homes[recording_of(c)] == split)
            for key, own in library.clips.items()
        }
        _notify_of_synthetic(library, clips, split)
        parts[split] = replace(
            library,
            clips={key: own for key, own in clips.items() if own},
            withheld=library.withheld | {label for (_, label), own in clips.items() if not own},
            is_narrowed=True,
            allowed=f"is left for the {split} split",
        )
    return parts
