"""Screen every shipped clip with a tagger, and write what it is fit for into the manifest.

python benchmarks/screen_clips.py [--write]

See `tagger.py` for its set-up. A clip is heard as a scene plays it: cut to its liveliest stretch.

- It **decides** if it lasts 0.4 s, its label is among the tagger's ten best classes, and either it
  scores over one half, or no label that a listener would tell from it scores higher. An event must
  also stay among the hundred best classes in an ordinary room, which blurs some rattles. But a
  label does not lose its last deciding clip by that, since stored recipes may need one.
- It is **countable** if it is one stroke, and three such strokes pass the same test of labels.
- It **loops** if it is steady, and of a sound that can go on.
"""

import csv
import sys
from functools import cache

import numpy as np
import tagger
from scipy.signal import find_peaks
from tagger import RATE

from scenescape.acoustics.mics import make_mic
from scenescape.acoustics.rooms import respond
from scenescape.audio.clips import read_bed, read_clip
from scenescape.audio.cutting import liveliest_stretch, loudest_stretch
from scenescape.audio.loudness import normalised
from scenescape.audio.shaping import struck
from scenescape.common.files import shipped
from scenescape.design.quartets import CUTTING
from scenescape.format.annotation import RoomRecord
from scenescape.format.revisions import CURRENT
from scenescape.options import MicOptions
from scenescape.sounds.library import Library, layer_of, open_library
from scenescape.sounds.manifest import Clip

SHORTEST_S, TOP, SURE, TOP_IN_A_ROOM = 0.4, 10, 0.5, 100
STRUCK = {
    "bell", "camera_shutter", "car_door", "car_horn", "church_bell", "cough", "crow", "dog",
    "door_knock", "hammer", "sheep", "ship_horn", "sneeze", "water_drip", "whistle",
    "wood_chopping",
}  # fmt: skip
"""Labels whose strokes people count. A clip of another may have one onset, and not be one thing."""
ONGOING = {
    "airplane", "applause", "blender", "boiling", "car_passing", "chainsaw", "children",
    "clock_tick", "crowd_cheer", "drill", "electric_shaver", "engine", "footsteps", "frog",
    "frying", "hair_dryer", "helicopter", "horse_hooves", "jackhammer", "keyboard_typing",
    "level_crossing_bell", "printer", "printer_3d", "running_tap", "saw", "sewing_machine",
    "shower", "siren", "train_pass", "truck", "tumble_dryer", "vacuum_cleaner", "whisk",
}  # fmt: skip
VAGUE = {
    "alarm", "can_opening", "library", "lift", "paper_shredder", "park", "seagull", "splash",
    "toaster", "tumble_dryer", "wood_chopping",
}  # fmt: skip
"""Their nearest classes, such as Mechanisms or Water, are so broad that they are no one's rival."""


def levels_db(samples: np.ndarray, frame_s: float, hop_s: float) -> np.ndarray:
    size = min(int(frame_s * RATE), len(samples))
    frames = np.lib.stride_tricks.sliding_window_view(samples, size)[:: int(hop_s * RATE)]
    return 10 * np.log10(np.square(frames).mean(axis=1) + 1e-12)


def is_one_stroke(stroke: np.ndarray) -> bool:
    levels = np.pad(levels_db(stroke, 0.06, 0.01), 1, constant_values=-120)
    return len(find_peaks(levels, height=levels.max() - 15, prominence=5)[0]) == 1


def is_steady(samples: np.ndarray) -> bool:
    levels = levels_db(samples, 0.5, 0.1)
    return len(samples) > 0.75 * RATE and np.ptp(np.percentile(levels, [5, 95])) < 8


def mistaken_for(scores: np.ndarray, clip: Clip, library: Library) -> str | None:
    if tagger.rank(scores, clip.label) > TOP:
        return tagger.class_names()[int(scores.argmax())]
    classes, own = tagger.classes_by_label(), tagger.score(scores, clip.label)
    rivals = [
        label
        for layer, label in library.clips
        if layer == layer_of(clip)
        and label not in VAGUE
        and not library.catalogue.clash(label, clip.label)
        and not set(classes[label]) & set(classes[clip.label])
    ]
    best = max(rivals, key=lambda label: tagger.score(scores, label))
    return best if own < SURE and tagger.score(scores, best) > own else None


@cache
def responses() -> list:
    room, mic = RoomRecord(dimensions=(6, 5, 2.7), rt60=0.35), make_mic(MicOptions(), (1.5, 2, 1.4))
    places = [(4.5, 3, 1.2), (3.8, 1, 1.0), (5, 4, 1.5)]
    return [respond(room, place, mic, RATE, seed, CURRENT) for seed, place in enumerate(places)]


def is_lost_in_a_room(clip: Clip, library: Library) -> bool:
    played = liveliest_stretch(read_clip(library.fetch(clip), RATE), RATE, CUTTING.max_s)
    wet = (normalised(response.apply(played)[:, 0], RATE) for response in responses())
    ranks = [tagger.rank(tagger.tag(own, RATE // 4).max(axis=0), clip.label) for own in wet]
    return np.median(ranks) > TOP_IN_A_ROOM


def screened(clip: Clip, library: Library) -> tuple[dict[str, bool], str]:
    """The clip's three marks, and why it does not decide."""

    def heard(samples: np.ndarray) -> np.ndarray:
        return tagger.tag(np.pad(normalised(samples, RATE), RATE // 4), hop=RATE // 4)

    if layer_of(clip) == "bed":
        scores = heard(read_bed(library.fetch(clip), RATE, 15 * RATE, 0)).mean(axis=0)
        other = mistaken_for(scores, clip, library)
        return {"decides": not other}, f"taken for {other}"
    whole = read_clip(library.fetch(clip), RATE)
    played, stroke = (
        liveliest_stretch(whole, RATE, CUTTING.max_s),
        loudest_stretch(whole, RATE, 1.3),
    )
    other = mistaken_for(heard(played).max(axis=0), clip, library)
    is_short, is_countable = len(played) < SHORTEST_S * RATE, False
    if clip.label in STRUCK and is_one_stroke(stroke) and is_one_stroke(played):
        three = struck(stroke, [i * (len(stroke) + RATE // 3) for i in range(3)])
        is_countable = not mistaken_for(heard(three).max(axis=0), clip, library)
    marks = {
        "decides": not (other or is_short),
        "countable": is_countable,
        "loops": clip.label in ONGOING and is_steady(played),
    }
    return marks, "too short" if is_short else f"taken for {other}"


def main(write: bool) -> None:
    library, manifest = open_library(["extended"]), shipped("assets_manifest.csv")
    clips = {clip.path: clip for own in library.clips.values() for clip in own}
    with manifest.open(encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table))
    for row in rows:
        marks, why = screened(clips[row["path"]], library)
        row |= {name: "yes" if mark else "no" for name, mark in marks.items()}
        if not marks["decides"]:
            print(f"{row['path']}: {why}")
    for row in (row for row in rows if row["decides"] == "yes" and row["kind"] == "event"):
        alike = (x for x in rows if (x["label"], x["kind"]) == (row["label"], "event"))
        others = [x for x in alike if x is not row and (row["url"] or not x["url"])]
        if any(x["decides"] == "yes" for x in others) and is_lost_in_a_room(
            clips[row["path"]], library
        ):
            row["decides"] = "no"
            print(f"{row['path']}: lost in a room")
    for name, own in (("starter", [r for r in rows if not r["url"]]), ("extended", rows)):
        counts = {
            key: sum(r[key] == "yes" for r in own) for key in ("decides", "countable", "loops")
        }
        print(f"{name}: {len(own)} recordings, {counts}")
    if write:
        with manifest.open("w", encoding="utf-8", newline="") as table:
            writer = csv.DictWriter(table, list(rows[0]), lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows)


if __name__ == "__main__":
    main("--write" in sys.argv)
