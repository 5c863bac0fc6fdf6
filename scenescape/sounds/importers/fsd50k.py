"""FSD50K (Fonseca and others, 2022), in which each clip has its own licence and several labels."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scenescape.common.csv_files import table_rows
from scenescape.common.errors import ScenescapeError
from scenescape.common.files import read_utf8
from scenescape.sounds.importers import freesound
from scenescape.sounds.manifest import Clip

TRUTH = "FSD50K.ground_truth"
LABELS = {
    "Bark": "dog",
    "Bird_vocalization_and_bird_call_and_bird_song": "bird",
    "Camera": "camera_shutter",
    "Car_passing_by": "car_passing",
    "Coin_(dropping)": "coin",
    "Computer_keyboard": "keyboard_typing",
    "Cricket": "crickets",
    "Fixed-wing_aircraft_and_airplane": "airplane",
    "Idling": "engine",
    "Knock": "door_knock",
    "Meow": "cat",
    "Sawing": "saw",
    "Shatter": "glass_break",
    "Slam": "door_closing",
    "Tick-tock": "clock_tick",
    "Traffic_noise_and_roadway_noise": "street",
    "Vehicle_horn_and_car_horn_and_honking": "car_horn",
    "Walk_and_footsteps": "footsteps",
    "Water_tap_and_faucet": "running_tap",
    "Waves_and_surf": "waves",
    # These are wider than our labels of the same name, which questions describe more narrowly.
    "Bell": "any_bell",
    "Bird": "any_bird",
    "Cat": "any_cat",
    "Dog": "any_dog",
    "Train": "any_train",
}


def _licence(url: str) -> str:
    if "publicdomain/zero" in url:
        return "CC0-1.0"
    match = re.search(r"licenses/([a-z+-]+)/([\d.]+)", url)
    return f"CC-{match[1].upper()}-{match[2]}" if match else url


def _details(path: Path) -> dict[str, Any]:
    try:
        return json.loads(read_utf8(path, limit_mb=200))
    except ValueError as error:
        raise ScenescapeError(f"{path} is not valid JSON: {error}") from None


def clips(root: Path) -> Iterator[Clip]:
    """Only clips of one sound. A clip also has its label's ancestors, which are found as the
    labels that every clip with that label has."""
    rows = [
        (part, row["fname"], row["labels"].split(","))
        for part in ("dev", "eval")
        if (root / TRUTH / f"{part}.csv").exists()
        for _, row in table_rows(root / TRUTH / f"{part}.csv", ("fname", "labels"))
    ]
    implied: dict[str, set[str]] = {}
    for _, _, names in rows:
        for name in names:
            implied[name] = implied.get(name, set(names)).intersection(names)
    details = {
        part: _details(root / "FSD50K.metadata" / f"{part}_clips_info_FSD50K.json")
        for part in ("dev", "eval")
        if (root / f"FSD50K.{part}_audio").is_dir()
    }
    for part, sound, names in rows:
        leaf = next((name for name in names if implied[name] == set(names)), None)
        if leaf and part in details:
            about, path = details[part].get(sound, {}), f"FSD50K.{part}_audio/{sound}.wav"
            label = LABELS.get(leaf) or re.sub(r"\W+", "", leaf.lower().replace("-", "_"))
            licence = _licence(about.get("license", ""))
            yield freesound.clip(root, path, label, licence, about.get("uploader", ""), sound)
