"""SOFA files as they really are, and the air."""

import shutil
from dataclasses import replace
from unittest.mock import patch

import netCDF4
import numpy as np
import pytest
from helpers import CASES, HUM, call, refusal, render
from quartet_recipes import quartet

import scenescape as ss
from scenescape.acoustics import head
from scenescape.acoustics.air import air_of
from scenescape.acoustics.sofa import read_sofa
from scenescape.format.revisions import CURRENT, REVISIONS


def left_over_right_db(sofa):
    options = {"mic": {"name": "binaural", "sofa": sofa}}
    left, right = np.square(render(ss.Sound(label="dog", side="left"), options=options).audio).sum(
        0
    )
    return 10 * np.log10(left / right)


def changed(tmp_path, change):
    path = shutil.copy(CASES / "sofa/control.sofa", tmp_path / "changed.sofa")
    with netCDF4.Dataset(path, "a") as file:
        change(file)
    return path


@pytest.mark.parametrize("name", ["control.sofa", "ears.sofa", "view.sofa", "version.sofa", "name.SOFA"])  # fmt: skip
def test_a_sound_on_the_left_is_12_db_louder_there(name):
    assert left_over_right_db(CASES / "sofa" / name) == pytest.approx(12, abs=1)


def test_the_responses_and_not_the_declared_order_tell_the_ears(tmp_path):
    def declare_right_first(file):
        file["ReceiverPosition"][:] = file["ReceiverPosition"][::-1]

    assert left_over_right_db(changed(tmp_path, declare_right_first)) == pytest.approx(12, abs=1)


def test_the_file_that_is_named_is_the_one_that_is_read(tmp_path):
    shutil.copy(CASES / "sofa/control.sofa", tmp_path / "head.nc")
    (tmp_path / "head.sofa").write_text("another file")
    assert left_over_right_db(tmp_path / "head.nc") == pytest.approx(12, abs=1)


def test_a_head_whose_ears_are_the_same_is_refused(tmp_path):
    def one_ear_twice(file):
        file["Data.IR"][:, 1] = file["Data.IR"][:, 0]

    with pytest.raises(ss.ScenescapeError, match="two ears do not differ"):
        left_over_right_db(changed(tmp_path, one_ear_twice))


def test_a_rooms_response_is_refused(tmp_path):
    def ringing_for_a_second(file):
        file["Data.SamplingRate"][:] = 96
        file["Data.IR"][:] = np.random.default_rng(0).normal(size=file["Data.IR"].shape)

    with pytest.raises(ss.ScenescapeError, match=r"holds a room's responses.*room\.irs"):
        left_over_right_db(changed(tmp_path, ringing_for_a_second))


def test_an_older_dataset_keeps_its_mirrored_head_and_verify_says_so(tmp_path):
    ears = CASES / "sofa/ears.sofa"
    then, now = (read_sofa(ears, revision).responses for revision in (REVISIONS[2], CURRENT))
    assert np.array_equal(then[:, ::-1], now)
    script = quartet(lambda v: [ss.Sound(label="dog", side={"x": "left", "y": "right"}[v])])
    mirrored = replace(CURRENT, orients_heads=False)
    head._head.cache_clear()
    with patch.object(head, "read_sofa", lambda path, revision: read_sofa(path, mirrored)):
        scene = ss.render_scene(script, tts=HUM, mic={"name": "binaural", "sofa": ears})
        ss.save_dataset([scene], tmp_path)
        message = refusal(call("verify", f"dataset={tmp_path}", f"tts={HUM}"))
    head._head.cache_clear()
    assert "is not louder at the ear on its side" in message


def test_the_air_absorbs_as_iso_9613_has_it():
    db_per_km = 1000 * 10 * np.log10(np.e) * np.array(air_of(CURRENT).loss)
    assert db_per_km[5:8] == pytest.approx([30, 105, 365], rel=0.02)


@pytest.mark.parametrize(("hertz", "db_per_km"), [(4000, 30), (8000, 105), (16000, 365)])
def test_a_far_tone_is_dulled_by_that_much_more_than_one_at_2_khz(hertz, db_per_km):
    sine = np.sin(2 * np.pi * hertz * np.arange(4800) / 48000, dtype=np.float32)[:, None]
    dulled = air_of(CURRENT).dull(sine, 100.0, 48000)
    loss_db = 10 * np.log10(np.square(sine[200:-200]).sum() / np.square(dulled[200:-200]).sum())
    assert loss_db == pytest.approx((db_per_km - 10) / 10, abs=0.5)
