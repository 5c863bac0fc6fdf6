"""The options that `evaluate`, `export` and `apply_conditions` share."""

import re
from collections.abc import Collection
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from scenescape.common.streams import digest
from scenescape.common.values import Frozen, Text
from scenescape.options import by_name

KBPS = {"opus": (6, 12, 256), "mp3": (8, 32, 320)}
"""The lowest, the default and the highest bit rate of the codecs that have one."""
UNSET = {"channel.loss": 0.0, "channel.clip_db": 0.0, "ask": "text", "ask.choices": False}
"""What an option is where its group is switched off, unless that is None."""
MP3_KBPS = (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 192, 224, 256, 320)


class ChannelOptions(Frozen):
    name: Literal["phone", "wideband", "opus", "mp3"] | None = Field(
        None, description="phone (G.711), wideband (G.722), opus or mp3"
    )
    kbps: float | None = Field(None, description="the bit rate of each channel, for opus and mp3")
    loss: float = Field(0.0, ge=0, le=0.9, description="the share of packets that are lost")
    clip_db: float = Field(0.0, ge=0, le=60, description="clip the audio so far under its peak")

    @model_validator(mode="after")
    def _the_codec_has_that_rate(self) -> Self:
        if self.kbps is None:
            return self
        if self.name not in KBPS:
            raise ValueError("channel.kbps needs channel=opus or channel=mp3")
        lowest, _, highest = KBPS[self.name]
        if not lowest <= self.kbps <= highest:
            raise ValueError(f"{self.name} takes channel.kbps from {lowest} to {highest}")
        if self.name == "mp3" and self.kbps not in MP3_KBPS:
            raise ValueError(f"mp3 has only these bit rates: {', '.join(map(str, MP3_KBPS))}")
        return self


class NoiseOptions(Frozen):
    name: Text | None = Field(None, description="babble, steady, or a folder of your own noises")
    snr_db: float = Field(10.0, ge=-40, le=80, description="the scene's loudness over the noise's")

    @model_validator(mode="after")
    def _has_a_noise_to_set(self) -> Self:
        if self.name is None and self.snr_db != type(self).model_fields["snr_db"].default:
            raise ValueError("noise.snr_db needs a noise, such as noise=babble")
        return self


class AskOptions(Frozen):
    name: Literal["text", "spoken"] = Field("text", description="spoken: after the scene, aloud")
    choices: bool = Field(False, description="speak the choices too")
    voice: Text | None = Field(
        None, description="a Piper voice; by default one that the scene lacks"
    )

    @model_validator(mode="after")
    def _is_spoken_if_set(self) -> Self:
        if self.name != "spoken" and (self.choices or self.voice):
            raise ValueError("ask.choices and ask.voice need ask=spoken")
        return self


class Conditions(Frozen):
    channel: Annotated[ChannelOptions, BeforeValidator(by_name)] = ChannelOptions()
    noise: Annotated[NoiseOptions, BeforeValidator(by_name)] = NoiseOptions()
    ask: Annotated[AskOptions, BeforeValidator(by_name)] = AskOptions()

    @property
    def conditions(self) -> "Conditions":
        """These options alone, without those of a command that inherits them."""
        return Conditions(channel=self.channel, noise=self.noise, ask=self.ask)

    @property
    def is_spoken(self) -> bool:
        return self.ask.name == "spoken"

    @property
    def in_use(self) -> dict[str, Any]:
        """The options of each group that is switched on, by the keys that a user types."""
        found: dict[str, Any] = {}
        for group, field in Conditions.model_fields.items():
            if (own := getattr(self, group)) != field.default:
                found |= {group if key == "name" else f"{group}.{key}": x for key, x in own}
        return found

    def as_names(self, swept: Collection[str] = ()) -> list[str]:
        """Parts of a folder's name: `key=value` for what is set, and `by_key` for what is swept."""
        held = [
            f"{key}={_as_name(own)}"
            for key, own in self.in_use.items()
            if own is not None and own != UNSET.get(key) and key not in swept
            if key.partition(".")[0] not in swept or own != attrgetter(key)(Conditions())
        ]
        return [re.sub(r"[^\w.=-]+", "_", name) for name in (*held, *(f"by_{x}" for x in swept))]


def _as_name(value: str | float) -> str:
    """A path ends in a hash, since two folders may have one name."""
    if not isinstance(value, str):
        return format(value, "g")
    name = Path(value).name[:30]
    return name if name == value else f"{name}_{digest(Path(value).expanduser().resolve())[:6]}"


def is_a_condition(key: str) -> bool:
    """Whether an option, as a user types it, is one of these."""
    return key.partition(".")[0] in Conditions.model_fields
