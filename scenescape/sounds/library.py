"""The clips that a run may use, by label."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from scenescape.audio.bandwidth import keeps_its_sound
from scenescape.common.editions import edition_of
from scenescape.common.errors import ScenescapeError, hint, listing
from scenescape.common.files import PACKAGE, shipped
from scenescape.common.hashes import file_hash
from scenescape.common.notices import notify
from scenescape.common.splits import divide
from scenescape.common.streams import Rng, digest, pick
from scenescape.format.annotation import LabelNotes
from scenescape.options import SplitOptions
from scenescape.script.catalogue import SoundCatalogue, label_key
from scenescape.sounds import synthetic
from scenescape.sounds.download import download
from scenescape.sounds.importers import read_folder
from scenescape.sounds.labels import shipped_catalogue
from scenescape.sounds.manifest import Clip, downloads, read_manifest

BUILT_IN = ("starter", "extended")
_MANIFEST = "assets_manifest.csv"
Use = Literal["any", "best", "deciding", "counted"]


def _synthetic_clips() -> list[Clip]:
    return [
        Clip(f"synthetic/{label}", label, "bed" if label in synthetic.BEDS else "event", None,
             "CC0-1.0", "scenescape (synthetic)")
        for label in (*synthetic.EVENTS, *synthetic.BEDS)
    ]  # fmt: skip


def is_built_in_library(name: str) -> bool:
    return edition_of(name)[0] in BUILT_IN


def read_source(name: str) -> tuple[list[Clip], list[str]]:
    """The clips of one entry of `library=`, and its bad rows."""
    if is_built_in_library(name):
        name, edition = edition_of(name)
        manifest = edition / _MANIFEST if edition else shipped(_MANIFEST)
        clips, problems = read_manifest(manifest, root=PACKAGE.parent)
        return [c for c in clips if name == "extended" or not c.url] + _synthetic_clips(), problems
    path = Path(name).expanduser()
    if path.is_file():
        return read_manifest(path.resolve())
    if path.is_dir():
        return read_folder(path.resolve())
    raise ScenescapeError(f"library={name} is not a file or folder. {hint(name, BUILT_IN)}")


def licence_family(licence: str) -> str:
    """`CC BY 4.0` and `CC-BY-3.0` are both `CC-BY`. The public domain counts as `CC0`."""
    name = re.sub(r"[\s_]+", "-", licence.strip().upper())
    name = re.sub(r"-?V?\d\.\d.*$", "", name)
    return "CC0" if name in ("PUBLIC-DOMAIN", "PD", "CC-0") else name or "UNKNOWN"


def _allowed(clip: Clip, licences: Sequence[str]) -> bool:
    exact = re.sub(r"[\s_]+", "-", clip.licence.upper())
    return any(
        exact == re.sub(r"[\s_]+", "-", wanted.upper())
        if re.search(r"\d\.\d", wanted)
        else licence_family(wanted) == licence_family(clip.licence)
        for wanted in licences
    )


def clip_hash(clip: Clip) -> str:
    """Empty for a synthetic sound. A hash that the manifest gives is checked by `fetch`."""
    return clip.sha256 or (file_hash(clip.file) if clip.file else "")


def recording_of(clip: Clip) -> str:
    """Excerpts of one recording share this, and stay in one split."""
    return clip.source_url or clip.path


def layer_of(clip: Clip) -> str:
    return "events" if clip.kind == "event" else "bed"


@dataclass(frozen=True)
class Library:
    clips: dict[tuple[str, str], tuple[Clip, ...]]
    """By layer and label."""
    notes: dict[str, LabelNotes]
    """By label, what the manifests' rows say about it."""
    withheld: frozenset[str] = frozenset()
    """Labels that `licences` or `splits.disjoint` left with no clip."""
    is_narrowed: bool = False
    """Whether either was given."""
    labels_from: dict[str, frozenset[str]] = field(default_factory=dict)
    """By entry of `library=`, the labels that it supplies."""
    allowed: str = "has an allowed licence"
    """What no clip of a withheld label does."""
    _verified: set[Path] = field(default_factory=set, compare=False)

    @cached_property
    def labels(self) -> frozenset[str]:
        return frozenset(label for _, label in self.clips)

    @cached_property
    def catalogue(self) -> SoundCatalogue:
        """A frozen library has its edition's own."""
        editions = (edition_of(name)[1] for name in self.labels_from if is_built_in_library(name))
        known = shipped_catalogue(next(editions, None))
        return replace(known.with_notes(self.notes), available=self.labels)

    def of(self, layer: str, label: str) -> tuple[Clip, ...]:
        if clips := self.clips.get((layer, label_key(label))):
            return clips
        what = "bed or music" if layer == "bed" else "event"
        if label_key(label) in self.withheld:
            raise RuledOut(f"no clip of {label!r} {self.allowed}")
        raise self.lacks(what, label, (name for kind, name in self.clips if kind == layer))

    def lacks(self, what: str, label: str, known: Iterable[str]) -> ScenescapeError:
        key = label_key(label)
        in_starter = key not in self.labels and key in open_library(["starter"]).labels
        advice = (
            "The starter has it: use library=[yours,starter]."
            if in_starter
            else f"{hint(label, known)} Your own sounds go in library=."
        )
        return ScenescapeError(f"the library has no {what} labelled {label!r}. {advice}")

    def fit_for(self, layer: str, label: str, use: Use) -> Sequence[Clip]:
        """A synthetic sound serves only where there is no fit recording."""
        fit = self._fit_for(layer, label, use)
        return [clip for clip in fit if clip.file] or fit

    def _fit_for(self, layer: str, label: str, use: Use) -> Sequence[Clip]:
        clips = self.of(layer, label)
        deciding = [clip for clip in clips if clip.decides]
        if use == "counted":
            fit, lack = [clip for clip in clips if clip.countable], "is marked countable"
        elif use == "deciding":
            fit, lack = deciding, "is clear enough to decide an answer"
        else:
            return (use == "best" and deciding) or clips
        if fit:
            return fit
        if self.is_narrowed:
            raise RuledOut(f"no clip of {label!r} that {lack} {self.allowed}")
        raise ScenescapeError(
            f"no clip of {label!r} {lack}. Choose another sound, or list a clip that is in a "
            "manifest of your own: docs/sounds.md has its columns"
        )

    def in_split(
        self, layer: str, label: str, use: Use, splits: SplitOptions, split: str
    ) -> Sequence[Clip]:
        """The label's clips that this split may use: all of them, if too few to divide."""
        clips, shares = self.fit_for(layer, label, use), splits.shares
        recordings = set(map(recording_of, clips))
        if len(shares) == 1 or "recordings" in splits.disjoint or len(recordings) < len(shares):
            return clips
        divided = divide(recordings, shares, splits.seed)
        return [clip for clip in clips if divided[recording_of(clip)] == split]

    def survives(self, clip: Clip, rate: int) -> bool:
        """Whether a clip keeps its sound at a sample rate. A synthetic one is made for the rate."""
        return clip.file is None or keeps_its_sound(self.fetch(clip), clip_hash(clip), rate)

    def drawn(self, clips: Sequence[Clip], rate: int, rng: Rng) -> Clip:
        """One of a label's clips, at random. Any that the rate would remove is passed over."""
        left, label = list(clips), clips[0].label
        while left:
            if self.survives(clip := pick(rng, left), rate):
                return clip
            left.remove(clip)
            notify(f"{clip.path} is not drawn: its sound lies too high for sample_rate={rate}.")
        raise TooHigh(
            f"the sound of every fit clip of {label!r} lies too high for sample_rate={rate}: "
            "raise that, or choose another sound"
        )

    @cached_property
    def _by_path(self) -> dict[str, Clip]:
        return {clip.path: clip for clips in self.clips.values() for clip in clips}

    def find(self, layer: str, label: str, path: str) -> Clip:
        """An annotation's clip, even if its importer has since been taught a better label."""
        for clip in self.clips.get((layer, label_key(label)), ()):
            if clip.path == path:
                return clip
        if path not in self._by_path:
            self.of(layer, label)
            raise ScenescapeError(f"the library has no clip {path!r} labelled {label!r}")
        return self._by_path[path]

    def fetch(self, clip: Clip) -> Path:
        """The clip's file, downloaded if need be, and checked against any hash given."""
        assert clip.file is not None
        if clip.file not in self._verified:
            if clip.url and clip.file.parent == downloads():
                download(clip)
            elif clip.sha256 and file_hash(clip.file) != clip.sha256:
                raise ScenescapeError(f"the clip {clip.file} does not have its manifest's sha256")
            self._verified.add(clip.file)
        return clip.file

    @cached_property
    def fingerprint(self) -> str:
        """Of the rows' content, so that saving a manifest another way does not change it."""
        return digest(
            *(
                (
                    c.path,
                    c.label,
                    c.kind,
                    c.licence,
                    clip_hash(c),
                    c.decides,
                    c.countable,
                    c.loops,
                    *c.notes,
                )
                for key in sorted(self.clips)
                for c in self.clips[key]
            )
        )


class RuledOut(ScenescapeError):
    """A scenario needs sounds that `licences` or `splits.disjoint` does not allow."""


class TooHigh(RuledOut):
    """A scenario needs a sound that the sample rate would remove."""


def _notes(clips: dict[tuple[str, str], tuple[Clip, ...]]) -> dict[str, LabelNotes]:
    """What the rows say about each label, taken together."""
    found: dict[str, dict[str, tuple[str, ...]]] = {}
    for (_, label), rows in sorted(clips.items()):
        for key, values in (pair for clip in rows for pair in clip.notes if pair[1]):
            own = found.setdefault(label, {})
            own[key] = tuple(dict.fromkeys([*own.get(key, ()), *values]))
    return {label: LabelNotes(**own) for label, own in found.items()}


def gather(names: Sequence[str], licences: Sequence[str] | None) -> tuple[Library, list[str]]:
    """The good clips and the bad rows. For each label, the first library that has it wins."""
    chosen: dict[tuple[str, str], tuple[Clip, ...]] = {}
    seen: list[Clip] = []
    problems: list[str] = []
    labels_from: dict[str, frozenset[str]] = {}
    for name in names:
        clips, bad = read_source(name)
        problems += bad if clips or bad else [f"{name} holds no clips"]
        seen += clips
        own: dict[tuple[str, str], list[Clip]] = {}
        for clip in sorted(clips, key=lambda clip: clip.path):
            if licences is None or _allowed(clip, licences):
                own.setdefault((layer_of(clip), label_key(clip.label)), []).append(clip)
        labels_from[name] = frozenset(label for _, label in own.keys() - chosen.keys())
        chosen = {key: tuple(found) for key, found in own.items()} | chosen
    known = {"CC0", "CC-BY", "CC-BY-SA", "CC-BY-NC"} | {licence_family(c.licence) for c in seen}
    for licence in licences or ():
        if licence_family(licence) not in known:
            raise ScenescapeError(f"no clip has the licence {licence!r}. {hint(licence, known)}")
    withheld = {label_key(clip.label) for clip in seen} - {label for _, label in chosen}
    library = Library(
        chosen, _notes(chosen), frozenset(withheld), licences is not None, labels_from
    )
    return library, problems


def open_library(names: Sequence[str], licences: Sequence[str] | None = None) -> Library:
    library, problems = gather(names, licences)
    if problems:
        raise ScenescapeError(f"the library has {len(problems)} problem(s):{listing(problems)}")
    return library
