"""The options of `generate`, which the library takes as keyword arguments."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PlainSerializer, field_validator, model_validator

from scenescape.common.plugins import name_of
from scenescape.common.values import (
    Decibels,
    Degrees,
    Frozen,
    Point,
    Text,
    WallLength,
    as_text,
    listed,
)

SPATIAL = "spatial"
"""The built-in recipe that needs two ears. It is binaural by default, and no part of `all`."""
FLAC_CHANNELS = 8
MOST_EPISODE_SAMPLES = 400_000_000
"""An hour for two ears at 48 kHz is within this. Building takes about 45 bytes for each sample."""
RUN_OPTIONS = {"out", "workers", "executor", "shard", "overwrite"}
"""They say how to run, not what to make, so they are neither stored nor compared."""
ACOUSTIC_OPTIONS = ("room", "mic", "levels", "layers", "overlap")
"""They change how a scene sounds, but not which words, voices and clips it has."""


def absolute(name: str) -> str:
    """The name of a file or folder as a whole path, and any other name as it is.

    Links are kept: in the hub's cache, a voice's settings lie beside its link, not its target.
    """
    path = Path(name).expanduser()
    return os.path.abspath(path) if path.exists() else name  # noqa: PTH100


def absolute_voice(voice: str) -> str:
    model, mark, speaker = voice.partition("#")
    return absolute(model) + mark + speaker


def by_name(value: Any) -> Any:
    """`tts="coqui"` is short for `tts={"name": "coqui"}`."""
    return value if isinstance(value, dict | Frozen) else {"name": value}


Texts = Annotated[tuple[Text, ...], BeforeValidator(listed)]
Plugin = Annotated[Any, BeforeValidator(as_text), PlainSerializer(name_of, when_used="json")]
Plugins = Annotated[tuple[Plugin, ...], BeforeValidator(listed)]
Share = Annotated[float, Field(ge=0, le=1)]


class TtsOptions(Frozen):
    name: Plugin = Field("piper", description="piper, coqui, kokoro, or an engine's import path")
    voices: Texts | None = Field(None, description="voices or speakers to cast, by name or path")
    model: Text | None = Field(None, description="Coqui or Kokoro model, by name or path")
    references: Texts = Field((), description="clips for a Coqui cloning model, one per voice")
    language: str = Field("en", description="for a multilingual Coqui model")
    device: str = Field("cpu", description="torch device for Coqui")

    @model_validator(mode="after")
    def _the_engine_reads_them(self) -> Self:
        if self.name == "coqui":
            return self
        given = [k for k, v in self if k != "name" and v != type(self).model_fields[k].default]
        reads = ("voices", "model") if self.name in ("piper", "kokoro") else ()
        if strays := [key for key in given if key not in reads]:
            raise ValueError(f"{name_of(self.name)} does not read tts.{strays[0]}")
        if self.name == "piper" and self.voices and self.model:
            raise ValueError("give Piper its voices in tts.voices or in tts.model, not in both")
        return self


class RoomOptions(Frozen):
    rt60: Annotated[float, Field(gt=0, le=10)] | None = Field(None, description="seconds")
    dimensions: tuple[WallLength, WallLength, WallLength] | None = Field(
        None, description="[x,y,z] in metres"
    )
    method: Literal["hybrid", "image", "raytrace"] = Field(
        "hybrid", description="hybrid (early reflections and a calibrated tail), image or raytrace"
    )
    materials: str | dict[str, str] | None = Field(
        None, description="a material, or {walls:…,floor:…,ceiling:…}"
    )
    irs: Text | None = Field(None, description="a folder of measured impulse responses")

    @model_validator(mode="after")
    def _is_measured_or_simulated(self) -> Self:
        simulated = self.rt60 or self.dimensions or self.materials or self.method != "hybrid"
        if self.irs and simulated:
            raise ValueError("with irs, leave out rt60, dimensions, materials and method")
        return self


class MicOptions(Frozen):
    name: Literal["mono", "stereo", "binaural", "array", "foa"] = Field(
        "mono", description="mono, stereo, binaural, array or foa"
    )
    positions: Annotated[tuple[Point, ...], Field(min_length=1, max_length=64)] | None = Field(
        None, description="an array's capsules, [[x,y,z],…] in metres from its centre"
    )
    facing_deg: Degrees | None = Field(
        None, description="anticlockwise from +x; by default as the recipe has it"
    )
    sofa: Text | None = Field(None, description="a SOFA file for binaural; by default MIT's KEMAR")

    @model_validator(mode="after")
    def _only_arrays_have_positions(self) -> Self:
        if (self.name == "array") != (self.positions is not None):
            raise ValueError("mic=array and mic.positions=[[x,y,z],…] go together")
        if self.sofa and self.name != "binaural":
            raise ValueError("mic.sofa needs mic=binaural")
        return self


class LevelOptions(Frozen):
    bed_snr_db: Decibels | None = Field(None, description="speech over bed")
    event_gain_db: Decibels = Field(0.0, description="added to every event's level")
    loudness_lufs: float = Field(-23.0, ge=-50, le=-5, description="the mix's target")
    peak_dbfs: float = Field(-1.0, ge=-30, le=-0.1, description="the ceiling on sample peaks")


class LayerOptions(Frozen):
    speech: bool = Field(True, description="false leaves the layer out")
    events: bool = True
    bed: bool = True

    @model_validator(mode="after")
    def _one_is_on(self) -> Self:
        if not (self.speech or self.events or self.bed):
            raise ValueError("at least one layer must stay on")
        return self


class ItemOptions(Frozen):
    keep_masked: bool | None = Field(
        None, description="keep items whose evidence is inaudible; the default in a sweep"
    )
    bass: bool = Field(False, description="add BASS-style items")
    probes: bool = Field(False, description="add a plain question on each premise of a quartet")
    skills: bool = Field(False, description="add questions on order, count, length and the like")
    times: bool = Field(False, description="add questions on when, how often and what came first")
    describe: bool = Field(False, description="add an open item that asks for a description")
    families: Plugins = Field((), description="import paths of your own question families")


class EpisodeOptions(Frozen):
    minutes: Annotated[float, Field(ge=1, le=60)] | None = Field(
        None, description="make each scene an episode of this length, from 1 to 60"
    )
    gap_s: Annotated[float, Field(ge=0)] | None = Field(
        None, description="other talk between the halves of a scenario that lets time pass"
    )

    @model_validator(mode="after")
    def _the_gap_fits(self) -> Self:
        if self.gap_s is not None and self.minutes is None:
            raise ValueError("episode.gap_s needs episode.minutes")
        if self.gap_s and self.minutes and self.gap_s > (self.minutes - 1) * 60:
            raise ValueError(
                f"episode.gap_s={self.gap_s:g} needs episode.minutes={self.gap_s / 60 + 1:.3g} or "
                "more, since the conversation takes up to a minute"
            )
        return self


class SplitOptions(Frozen):
    train: Share = Field(0.0, description="share of scenarios")
    validation: Share = 0.0
    test: Share | None = Field(None, description="by default, the rest")
    seed: int = Field(0, description="decides what goes to which split; seed does not")
    disjoint: Annotated[tuple[Literal["voices", "recordings"], ...], BeforeValidator(listed)] = (
        Field((), description="[voices,recordings], or one of them: share none between splits")
    )

    @property
    def shares(self) -> dict[str, float]:
        test = 1 - self.train - self.validation if self.test is None else self.test
        shares = {"train": self.train, "validation": self.validation, "test": test}
        return {name: share for name, share in shares.items() if share > 1e-9}

    @property
    def by_size(self) -> list[str]:
        """The splits' names, the largest first."""
        return sorted(self.shares, key=lambda name: -round(self.shares[name], 6))

    @model_validator(mode="after")
    def _add_up(self) -> Self:
        if abs(sum(self.shares.values()) - 1) > 1e-6:
            raise ValueError(f"the shares add up to {sum(self.shares.values()):g}, not 1")
        if self.disjoint and len(self.shares) == 1:
            raise ValueError("disjoint needs two splits or more, as with splits.train=0.8")
        return self


class ExecutorOptions(Frozen):
    name: Literal["local", "dask"] = Field("local", description="local or dask")
    address: str | None = Field(None, description="a Dask scheduler; by default a local cluster")

    @model_validator(mode="after")
    def _only_dask_has_an_address(self) -> Self:
        if self.address and self.name != "dask":
            raise ValueError("executor.address needs executor=dask")
        return self


class Options(Frozen):
    recipe: Plugin = Field(
        "cafe",
        description="a built-in name, all, puzzles, a YAML file, or a function's import path",
    )
    scenario: Annotated[Texts, Field(min_length=1)] | None = Field(
        None, description="build only this scenario, or a list of them, as NAME or RECIPE/NAME"
    )
    preset: Literal["quick", "full"] = Field(
        "quick",
        description="full is library=extended with Kokoro's voices: slow, and for publishing",
    )
    n: int = Field(10, ge=1, le=10_000_000, description="scenes, not counting their twins")
    seed: int = 0
    out: Text | None = Field(None, description="the dataset's folder; by default out/<recipe>")
    workers: int | None = Field(None, ge=1, le=1024, description="by default the usable cores")
    overwrite: bool = Field(False, description="replace what scenescape wrote in out")
    sample_rate: int = Field(16000, ge=8000, le=96000)
    audio_format: Literal["wav", "flac"] = Field(
        "wav", description="flac takes about half the space"
    )
    stems: Literal["none", "layers", "sources"] = Field("none", description="or layers, sources")
    rirs: bool = Field(False, description="also save each source's impulse response")
    twins: bool = Field(True, description="also render each scene's twins")
    overlap: Share = Field(
        0.0, description="moves quartets' deciding sounds under the talk, 0 to 1"
    )
    episode: EpisodeOptions = EpisodeOptions()
    tts: Annotated[TtsOptions, BeforeValidator(by_name)] = TtsOptions()
    casting: Literal["distinct", "alike"] = Field(
        "distinct", description="where the speaker decides; alike takes the closest voices allowed"
    )
    library: Texts = Field(
        ("starter",), min_length=1, description="starter, extended, a manifest or folder, or a list"
    )
    licences: Texts | None = Field(None, description="use only these, such as [CC0,CC-BY]")
    room: RoomOptions = RoomOptions()
    mic: Annotated[MicOptions, BeforeValidator(by_name)] = MicOptions()
    levels: LevelOptions = LevelOptions()
    layers: LayerOptions = LayerOptions()
    items: ItemOptions = ItemOptions()
    splits: SplitOptions = SplitOptions()
    executor: Annotated[ExecutorOptions, BeforeValidator(by_name)] = ExecutorOptions()
    shard: Text | None = Field(None, description="build one part: 3/8 is the third of eight")

    @model_validator(mode="before")
    @classmethod
    def _with_preset(cls, given: Any) -> Any:
        """A preset gives the options that were not given."""
        if not (isinstance(given, dict) and given.get("preset") == "full"):
            return given
        tts = by_name(given.get("tts", {}))
        tts = {"name": "kokoro"} | tts if isinstance(tts, dict) else tts
        return {"library": "extended"} | given | {"tts": tts}

    @model_validator(mode="before")
    @classmethod
    def _with_two_ears_for_spatial(cls, given: Any) -> Any:
        if isinstance(given, dict) and given.get("recipe") == SPATIAL:
            mic = by_name(given.get("mic", {}))
            return given | {"mic": {"name": "binaural"} | mic if isinstance(mic, dict) else mic}
        return given

    @model_validator(mode="after")
    def _the_room_method_has_ears(self) -> Self:
        if self.mic.name == "binaural" and self.room.method != "hybrid":
            raise ValueError(f"mic=binaural needs room.method=hybrid, not {self.room.method}")
        return self

    @field_validator("shard")
    @classmethod
    def _is_a_part(cls, shard: str | None) -> str | None:
        match = re.fullmatch(r"(\d+)/(\d+)", shard or "1/1")
        if not match or not 1 <= int(match[1]) <= int(match[2]):
            raise ValueError("write it as 3/8, counting from 1/8 to 8/8")
        return shard

    @model_validator(mode="after")
    def _a_shard_removes_nothing(self) -> Self:
        if self.shard and self.overwrite:
            raise ValueError("overwrite=true with shard= would remove the other shards' scenes")
        return self

    @model_validator(mode="after")
    def _flac_has_room_for_the_channels(self) -> Self:
        if self.audio_format == "flac" and len(self.mic.positions or ()) > FLAC_CHANNELS:
            raise ValueError(f"FLAC holds at most {FLAC_CHANNELS} channels: use audio_format=wav")
        return self

    @model_validator(mode="after")
    def _suit_an_episode(self) -> Self:
        if not self.episode.minutes:
            return self
        if self.stems == "sources":
            raise ValueError(
                "an episode has hundreds of sources, each as long as it: use stems=layers"
            )
        if self.items.bass:
            raise ValueError(
                "items.bass counts speakers, and an episode's conversations share voices: "
                "use items.times"
            )
        channels = len(self.mic.positions or ()) or {"mono": 1, "foa": 4}.get(self.mic.name, 2)
        if self.episode.minutes * 60 * self.sample_rate * channels > MOST_EPISODE_SAMPLES:
            raise ValueError(
                f"an episode may have {MOST_EPISODE_SAMPLES:,} samples in all its channels: "
                "lower episode.minutes or sample_rate"
            )
        return self

    def stored(self) -> dict[str, Any]:
        """As `dataset.json` keeps them. Paths become absolute, so scenes render again anywhere."""

        data = self.model_dump(mode="json", exclude={*RUN_OPTIONS, "preset"})
        data["library"] = [
            name if name in ("starter", "extended") else absolute(name) for name in self.library
        ]
        data["room"]["irs"] = self.room.irs and absolute(self.room.irs)
        data["mic"]["sofa"] = self.mic.sofa and absolute(self.mic.sofa)
        data["tts"]["model"] = self.tts.model and absolute_voice(self.tts.model)
        data["tts"]["references"] = [absolute(path) for path in self.tts.references]
        if self.tts.name == "piper" and self.tts.voices:
            data["tts"]["voices"] = [absolute_voice(voice) for voice in self.tts.voices]
        data["splits"]["disjoint"] = sorted(set(self.splits.disjoint))
        data["scenario"] = self.scenario and sorted(set(self.scenario))
        data["items"]["keep_masked"] = bool(self.items.keep_masked)
        return data
