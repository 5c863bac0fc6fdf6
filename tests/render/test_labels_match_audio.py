import numpy as np
import pyloudnorm
import pytest
from helpers import by_id, pcm, render, tone, write_clip

import scenescape as ss
from scenescape.audio.loudness import loudness

ROOM = ss.Room(dimensions=(9, 7, 3.2), rt60=0.4)


@pytest.mark.parametrize("room", [ROOM, None])
@pytest.mark.parametrize("rate", [16000, 48000])
@pytest.mark.parametrize("metres", [0.3, 1.0, 2.345])
def test_a_click_peaks_where_its_distance_puts_it(tmp_path, room, rate, metres):
    write_clip(tmp_path / "click.wav", np.eye(1, 999, 500)[0] * 0.9, rate)
    (tmp_path / "m.csv").write_text("path,label,kind\nclick.wav,click,event")
    scene = render(
        ss.Sound(label="click", id="click", at_s=0.25, position=(3 + metres, 2.9, 1.3)),
        room=room,
        mic_position=(3, 2.9, 1.3),
        options={"library": tmp_path / "m.csv", "sample_rate": rate},
    )
    click = by_id(scene)["click"]
    assert click.emitted == rate // 4
    assert abs(np.abs(scene.audio).argmax() - (rate // 4 + metres / 343 * rate)) <= 1
    assert click.start == np.abs(scene.audio).argmax() == click.end - 1


def test_stems_keep_to_their_labels_and_sum_to_the_mix(cafe):
    for scene in cafe.annotations():
        mix = pcm(cafe.path / scene.audio)
        total = np.zeros_like(mix)
        for source in scene.sources:
            stem = pcm(cafe.path / "stems" / scene.scene_id / f"{source.id}.wav")
            assert not stem[: max(source.start - 40, 0)].any()
            assert not stem[source.tail_end :].any()
            assert stem[source.start : source.start + 160].any()
            assert stem[source.end - 160 : source.end].any()
            total += stem
        assert len(mix) == scene.num_samples <= 30 * scene.sample_rate
        assert np.abs(total - mix).max() <= len(scene.sources)
        assert np.abs(mix).max() <= 32768 * 10 ** (-1 / 20)


def test_the_mix_meets_its_loudness_or_says_how_far_it_was_turned_down(cafe):
    for scene in cafe.annotations():
        measured = pyloudnorm.Meter(16000).integrated_loudness(cafe.audio(scene.scene_id))
        assert measured == pytest.approx(scene.levels.loudness_lufs, abs=0.1)
        if not scene.twin_of:
            assert measured + scene.levels.turned_down_db == pytest.approx(-23, abs=0.1)


def test_twins_share_gains_and_differ_only_inside_their_edit(cafe):
    twins = [scene for scene in cafe.annotations() if scene.twin_of]
    assert len(twins) == 8
    for twin in twins:
        original = cafe.annotation(twin.twin_of)
        changed = np.flatnonzero(cafe.audio(twin.scene_id) != cafe.audio(twin.twin_of))
        assert twin.edit.start <= changed[0] <= changed[-1] < twin.edit.end
        assert twin.levels.gain_db == original.levels.gain_db
        gains = {source.id: source.gain_db for source in original.sources}
        assert all(gains.get(s.id, s.gain_db) == s.gain_db for s in twin.sources)


def test_a_scene_renders_again_from_its_annotation(cafe):
    for name in cafe.scene_ids:
        assert np.array_equal(np.rint(cafe.render(name).audio * 32768), cafe.audio(name) * 32768)


@pytest.mark.parametrize("seconds", [0.05, 0.39])
def test_short_and_weak_clips_have_a_loudness(seconds):
    full = pyloudnorm.Meter(16000).integrated_loudness(tone(2))
    assert loudness(tone(seconds), 16000) == pytest.approx(full, abs=0.2)
    assert loudness(tone(1) * 1e-5, 16000) == pytest.approx(full - 100, abs=0.2)


@pytest.mark.parametrize("snr_db", [0, 20])
def test_speech_stands_over_the_beds_by_what_was_asked(snr_db):
    scene = render(
        ss.Bed(label="cafe"),
        ss.Bed(label="waltz", level_db=-4),
        ss.Line(speaker="a", text="A sentence that is long enough to be measured well."),
        room=ROOM,
        bed_snr_db=snr_db,
    )
    levels = {k: pyloudnorm.Meter(16000).integrated_loudness(v) for k, v in scene.stems().items()}
    assert levels["speech"] - levels["bed"] == pytest.approx(snr_db, abs=0.3)


def test_a_loud_peak_turns_the_whole_scene_down():
    scene = render(ss.Sound(label="glass_break"), options={"levels": {"loudness_lufs": -6}})
    assert scene.annotation.levels.turned_down_db > 3
    assert np.abs(scene.audio).max() == pytest.approx(10 ** (-1 / 20), abs=1e-3)


def test_weather_is_muffled_indoors_only():
    def treble_share(room):
        bed = render(ss.Bed(label="rain"), room=room, timing=ss.Timing(duration_s=3)).audio
        power = np.abs(np.fft.rfft(bed[:, 0])) ** 2
        return power[len(power) // 2 :].sum() / power.sum()

    assert treble_share(ROOM) < treble_share(None) / 50
