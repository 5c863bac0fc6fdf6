"""Whatever people record and download is read whole."""

import re
from pathlib import Path

import numpy as np
import pytest
import soundfile
from helpers import by_id, render, tone, write_clip

import scenescape as ss
from scenescape.audio.clips import read_bed, read_clip, read_mono

FILES = sorted(Path(__file__).with_name("data").iterdir())


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_file_lasts_as_long_as_its_name_says(file, tmp_path):
    (tmp_path / "thing").mkdir()
    (tmp_path / "thing" / file.name).symlink_to(file)
    sound = by_id(render(ss.Sound(label="thing", id="s"), options={"library": tmp_path}))["s"]
    assert (sound.end - sound.start) / 16000 == pytest.approx(
        int(re.search(r"(\d)s", file.name)[1]), abs=0.1
    )


@pytest.mark.parametrize("size", [b"\xff\xff\xff\xff", b"\0\0\0\0"])
def test_a_piped_wav_that_never_got_its_length_is_read_whole(size, tmp_path):
    data = write_clip(tmp_path / "a.wav", tone(2)).read_bytes()
    (tmp_path / "piped.wav").write_bytes(data[:4] + size + data[8:40] + size + data[44:])
    assert len(read_mono(tmp_path / "piped.wav", 16000)) == 32000


def test_a_chain_whose_links_differ_is_read_whole(tmp_path):
    one = write_clip(tmp_path / "a.opus", tone(2, 48000), 48000, format="OGG", subtype="OPUS")
    two = write_clip(tmp_path / "b.opus", tone(3, 48000), 48000, format="OGG", subtype="OPUS")
    (tmp_path / "both.opus").write_bytes(one.read_bytes() + two.read_bytes())
    assert len(read_clip(tmp_path / "both.opus", 16000)) / 16000 == pytest.approx(5, abs=0.05)


def test_a_long_chained_bed_is_drawn_from_all_its_links(tmp_path):
    for name, hertz in (("a", 300), ("b", 1200)):
        with soundfile.SoundFile(tmp_path / f"{name}.ogg", "w", 8000, 1) as file:
            for _ in range(60):
                file.write(tone(1, 8000, hertz))
    (tmp_path / "long.ogg").write_bytes(
        b"".join((tmp_path / f"{n}.ogg").read_bytes() for n in "ab")
    )
    beds = (read_bed(tmp_path / "long.ogg", 8000, 8000, seed) for seed in range(8))
    assert {int(np.abs(np.fft.rfft(bed)).argmax()) for bed in beds} == {300, 1200}


def test_a_playlist_that_poses_as_a_clip_opens_nothing(tmp_path):
    write_clip(tmp_path / "other.wav")
    (tmp_path / "list.mp3").write_text("ffconcat version 1.0\nfile other.wav\n")
    with pytest.raises(ss.ScenescapeError, match="corrupt or not audio"):
        read_clip(tmp_path / "list.mp3", 16000)


def test_a_tag_that_is_not_utf8_does_not_stop_a_clip_being_read(tmp_path):
    path = tmp_path / "tagged.wav"
    with soundfile.SoundFile(path, "w", 16000, 1) as file:
        file.title = "caf? noise"
        file.write(np.sin(np.arange(16000) / 5) / 2)
    assert path.read_bytes().count(b"caf? noise") == 1
    path.write_bytes(path.read_bytes().replace(b"caf? noise", "café noise".encode("latin-1")))
    assert len(read_mono(path, 16000)) == 16000
