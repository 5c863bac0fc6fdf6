"""A dataset's card and credits."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from scenescape.acoustics.head import KEMAR_CREDIT
from scenescape.build.tally import Tally
from scenescape.common.csv_files import write_csv
from scenescape.common.files import without_folders, write_whole
from scenescape.common.markup import counted, markdown_table, plain_markdown
from scenescape.sounds.library import Library, licence_family
from scenescape.sounds.manifest import Clip
from scenescape.speech.piper import DEFAULT_VOICES

_CREDIT = ("path", "label", "kind", "licence", "author", "source_url", "changes")
_CHANGES = "trimmed, resampled, level changed, filtered and mixed"
_EPISODES = """
Each scene is an episode: many conversations, with changes of place cross-faded. They vary in step,
so those bounds hold for each one's question, which quotes the conversation that it means.
"""
_IMPLIED = {
    frozenset[str](): "cc0-1.0",
    frozenset({"CC-BY"}): "cc-by-4.0",
    frozenset({"CC-BY-SA"}): "cc-by-sa-4.0",
    frozenset({"CC-BY", "CC-BY-SA"}): "cc-by-sa-4.0",
    frozenset({"CC-BY-NC"}): "cc-by-nc-4.0",
    frozenset({"CC-BY", "CC-BY-NC"}): "cc-by-nc-4.0",
}


def implied_licence(licences: Iterable[str]) -> str:
    """The least restrictive licence that honours every clip's, or `other` if none is known to."""
    return _IMPLIED.get(frozenset(map(licence_family, licences)) - {"CC0"}, "other")


def _voices_with_terms(tally: Tally) -> list[str]:
    """The published voices in a dataset that are not known to be free for any use.

    Piper's default voices were trained on recordings in the public domain, and Kokoro is under
    Apache-2.0. A user's own engine or recordings have whatever terms the user gives them.
    """
    models = {(engine, Path(voice).name.partition("#")[0]) for engine, voice in tally.lines}
    return sorted(
        name
        for engine, name in models
        if engine in ("piper", "coqui") and name.removesuffix(".onnx") not in DEFAULT_VOICES
    )


def _licence_of(clips: list[Clip], tally: Tally) -> str:
    return "other" if _voices_with_terms(tally) else implied_licence(clip.licence for clip in clips)


def _voices_terms(tally: Tally) -> str:
    if voices := _voices_with_terms(tally):
        return (
            "**Some voices are for non-commercial use only.** Before you share the audio, read the "
            f"model card of each of these: {plain_markdown(', '.join(voices))}."
        )
    if {engine for engine, _ in tally.lines} <= {"piper", "kokoro"}:
        return "The voices add no condition."
    return "The voices have terms of their own."


def _licence_section(clips: list[Clip], tally: Tally) -> str:
    licence = implied_licence(clip.licence for clip in clips)
    names = (
        ", ".join(sorted({plain_markdown(clip.licence or "unstated") for clip in clips})) or "none"
    )
    verdict = (
        "No one licence is known to cover them all: check their terms before you share the audio."
        if licence == "other"
        else f"Together they imply **{licence.upper()}** for the audio."
    )
    return (
        f"The clips' licences, as their sources state them, are: {names}. {verdict} "
        "`ATTRIBUTION.csv` credits each clip; keep it with the audio. "
        f"{_voices_terms(tally)}"
    )


def _head_credit(mic: dict[str, Any]) -> str:
    if mic["name"] != "binaural":
        return ""
    if sofa := mic.get("sofa"):
        return f" The ears are those of {plain_markdown(Path(sofa).name)}: add its credit yourself."
    return f" The ears are {KEMAR_CREDIT}, who must be cited."


def _deciding_sounds(tally: Tally) -> list[str]:
    rows = [
        [label, len(tally.deciding_in[label]), len(assets - {f"synthetic/{label}"}) or "synthetic"]
        for label, assets in sorted(tally.deciding.items())
    ]
    caution = "Answers turn on these sounds. Where a label has one recording, only that is tested."
    header = ["Deciding label", "Scenarios", "Recordings"]
    return [caution, markdown_table(header, rows)] if rows else []


def _contents_section(tally: Tally) -> str:
    scenarios = set[str]().union(*tally.scenarios.values())
    events, lines = tally.totals["events"], tally.lines.total()
    under_speech = tally.totals["events under speech"] / max(events, 1)
    mechanics = [[name, len(own)] for name, own in sorted(tally.mechanics.items())]
    voices = [
        [Path(voice).name, engine, f"{count / lines:.1%}"]
        for (engine, voice), count in sorted(tally.lines.items(), key=lambda x: (-x[1], x[0]))
    ]
    parts = [
        f"{counted(len(scenarios), 'scenario')}, {counted(len(voices), 'voice')} and "
        f"{counted(len(tally.clips), 'clip')}. Of the "
        f"{events} events in all versions, {under_speech:.0%} overlap speech by 0.1 s or more.",
        *(
            f"**Model-written:** {plain_markdown(model)} wrote {len(own)} of the scenarios, with "
            "their questions and keys."
            for model, own in sorted(tally.model_written.items())
        ),
        *([markdown_table(["Mechanic", "Scenarios"], mechanics)] if mechanics else []),
        markdown_table(["Voice", "Engine", "Share of lines"], voices),
        *_deciding_sounds(tally),
    ]
    return "\n\n".join(parts)


def _recordings_table(tally: Tally) -> str:
    by_label: dict[str, list[tuple[str, set[str]]]] = defaultdict(list)
    for (_, label, asset), splits in sorted(tally.clips.items()):
        by_label[label].append((asset, splits))
    rows = []
    for label, assets in sorted(by_label.items()):
        recorded = [(a, splits) for a, splits in assets if a != f"synthetic/{label}"]
        shared = [Path(asset).name for asset, splits in recorded if len(splits) > 1]
        rows.append([label, len(recorded) or "synthetic", ", ".join(shared) or "none"])
    return markdown_table(["Label", "Recordings", "Shared between splits"], rows)


def write_card(folder: Path, index: dict[str, Any], tally: Tally, library: Library) -> None:
    clips = [library.find(*key) for key in sorted(tally.clips)]
    credits = [
        {name: getattr(clip, name) for name in _CREDIT}
        | {"changes": "; ".join(filter(None, [clip.changes, _CHANGES]))}
        for clip in clips
    ]
    write_csv(folder / "ATTRIBUTION.csv", _CREDIT, credits)
    counts, options = index["counts"], index["options"]
    splits = [
        [split, n, f"{n / counts['scenes']:.0%}", ", ".join(sorted(tally.scenarios[split]))]
        for split, n in counts["scenes_by_split"].items()
    ]
    ruled_out = "".join(
        f"\n- {plain_markdown(name)}: {plain_markdown(why)}"
        for name, why in index.get("ruled_out", {}).items()
    )
    shown = json.dumps(without_folders(options), indent=1, ensure_ascii=False).replace(
        "\n", "\n    "
    )
    disjoint = options["splits"].get("disjoint", ())
    sharing = f"No {' and no '.join(disjoint)} are in two splits. " if disjoint else ""
    shared = "Names" if "voices" in disjoint else "Voices, names"
    sharing += f"{shared} and shared phrasings appear in every split."
    card = f"""\
---
license: {_licence_of(clips, tally)}
task_categories: [audio-text-to-text]
tags: [audio, synthetic, scenescape]
---

# Auditory scenes: {plain_markdown(", ".join(index["recipes"]))}

{counts["scenes"]} scenes and {counts["twins"]} twins ({counts["audio_s"] / 60:.1f} minutes at \
{options["sample_rate"]} Hz), with {counts["items"]} questions. \
{2 * counts["pairs"]} are in pairs, and {4 * counts["quartets"]} of those in quartets. Made with \
scenescape {index["versions"]["scenescape"]}, in format version \
{index["format_version"]}. Its digest is `{index["digest"]}`. \
{counts["items_dropped_inaudible"]} questions were left out because \
their evidence is inaudible, and {counts["items_masked"]} are kept although it is masked.

`audio/` holds the mixes, `annotations/` what is in them (times in samples), and `items.jsonl` the
questions. A twin is another version of its scene, in which a paired question has another answer.
A quartet's four versions vary two layers, and share a question whose four choices are each right
once. So without audio a solver gets 25% of those, and without one of the two layers at most 50%.
Where one of the two is the voice (who speaks, how, or through what), subtitles allow at most 50%.
{_EPISODES if options["episode"]["minutes"] else ""}
{markdown_table(["Task", "Items"], counts["items_by_task"].items())}

## Contents

{_contents_section(tally)}

## Licence

{_licence_section(clips, tally)}{_head_credit(options["mic"])}

## Splits

Whole scenarios go to a split, and a scene stays with its twins. {sharing}

{markdown_table(["Split", "Scenes", "Share", "Scenarios"], splits)}

{_recordings_table(tally)}
{ruled_out and f"{chr(10)}The options ruled out:{chr(10)}{ruled_out}{chr(10)}"}
## Limits

The questions are CASU-style, generated from recipes; they are not CASU's own. Sound labels are
those of the library, and scenescape does not check them by ear. Word times are the speech model's.

## Options

    {shown}
"""
    write_whole(folder / "README.md", card)
