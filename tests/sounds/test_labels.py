"""Labels as people write them, and labels that say only what is so."""

import json
from pathlib import Path

import numpy as np
import pytest
from helpers import HUM, by_id, call, refusal, render, succeed, tone, write_clip

import scenescape as ss
from scenescape.common.notices import Notice
from scenescape.sounds.library import open_library

CASES = Path(__file__).parents[1] / "recipe/data"


def case(name, tmp_path, **options):
    return ss.build_dataset(CASES / f"{name}.yaml", tmp_path / "d", n=1, tts=HUM, **options)


@pytest.mark.parametrize(
    ("written", "label", "kind"), [("Cafe", "cafe", "bed"), (" Car  Horn", "car_horn", "event")]
)
def test_letter_case_and_spaces_make_no_difference(written, label, kind, tmp_path):
    write_clip(tmp_path / "x.ogg", tone(2))
    (tmp_path / "m.csv").write_text(f"path,label,kind\nx.ogg,{written},{kind}\n")
    cue = (ss.Bed if kind == "bed" else ss.Sound)(label=label, id="s")
    scene = render(
        cue, ss.Pause(duration_s=1), options={"library": [tmp_path / "m.csv", "starter"]}
    )
    assert by_id(scene)["s"].asset == "x.ogg"


@pytest.mark.parametrize("label", ["001 - Dog bark", "dog_bark"])
def test_a_numbered_folder_gives_a_name_that_a_listener_could(label, tmp_path):
    write_clip(tmp_path / "001 - Dog bark/a.wav")
    assert (
        by_id(render(ss.Sound(label=label, id="s"), options={"library": tmp_path}))["s"].description
        == "dog bark"
    )


def test_a_manifest_names_its_labels_and_says_what_they_sound_like(tmp_path):
    write_clip(tmp_path / "x.wav", tone(2))
    (tmp_path / "m.csv").write_text(
        "path,label,kind,spoken_name,sounds_like,may_contain\n"
        'x.wav,k1,event,"a kettle, whistling",Train whistle,\nx.wav,galley,bed,,,k1; dishes\n'
    )
    library = [tmp_path / "m.csv", "starter"]
    line = ss.Line(speaker="a", text="Maya", entities={"Maya": "person"})
    scene = render(
        line, ss.Sound(label="k1"), facts=[{"family": "inventory"}], options={"library": library}
    )
    (item,) = ss.make_items(ss.Annotation.model_validate_json(scene.annotation.model_dump_json()))
    assert (json.loads(item.answer), item.aliases["a kettle"]) == (
        ["Maya", "a kettle"],
        ("whistling",),
    )
    catalogue = open_library(list(map(str, library))).catalogue
    assert catalogue.are_alike("train_whistle", "K1") and catalogue.may_contain("galley", "k1")


def test_a_file_or_library_that_is_not_used_is_named(tmp_path):
    write_clip(tmp_path / "mine/zither/a.wav")
    (tmp_path / "mine/zither/b.m4p").write_bytes(b"x")
    with pytest.warns(Notice) as notices:
        case("talk_time", tmp_path, library=[tmp_path / "mine", "starter"])
    said = " ".join(str(notice.message) for notice in notices)
    assert "zither/b.m4p" in said
    assert "mine is never drawn from" in said


def test_an_entity_is_marked_only_where_its_slot_stands(tmp_path):
    (line,) = next(case("entity_substring", tmp_path).annotations()).speech
    (entity,) = line.entities
    assert [word.text for word in line.words if word.end <= entity.end][-2:] == ["platform", "four"]
    written = ss.Line(speaker="a", text=line.text, entities={"4": "platform"})
    assert [e.spoken for e in render(written).annotation.speech[0].entities] == ["four"]


def test_talk_time_is_the_talk_that_is_heard(tmp_path):
    dataset = case("talk_time", tmp_path, items={"bass": True}, layers={"events": False})
    first, last = next(dataset.annotations()).speech
    (item,) = (item for item in dataset.items if item.family == "bass_talk_time")
    assert float(item.answer) == pytest.approx((last.end - first.start) / 16000, abs=0.01)


def test_turns_are_not_asked_for_where_one_lies_inside_another(tmp_path):
    families = {
        item.family
        for item in case("backchannel", tmp_path, items={"bass": True, "keep_masked": True}).items
    }
    assert "bass_speaker_count" in families
    assert not families & {"bass_segmentation", "bass_transcription", "bass_talk_time"}


def test_speech_that_is_turned_down_to_nothing_is_masked(tmp_path):
    first, _ = next(case("talk_time", tmp_path, levels={"event_gain_db": 80}).annotations()).speech
    assert first.audibility_db < 0


@pytest.mark.parametrize(("floor_db", "seconds"), [(-34, 3), (-45, 1), (-200, 0.4), (-10, 2)])
def test_a_decay_is_not_read_from_a_noise_floor(floor_db, seconds, tmp_path):
    rng, time = np.random.default_rng(0), np.arange(int(seconds * 16000)) / 16000
    taps = rng.normal(0, 0.05, len(time)) * 10 ** (-3 * time / 0.25) + rng.normal(
        0, 0.05 * 10 ** (floor_db / 20), len(time)
    )
    write_clip(tmp_path / "ir.wav", np.r_[np.zeros(100), 0.9, taps], subtype="FLOAT")
    room = ss.Room(dimensions=(4, 3, 2.5), rt60=0.3)
    measured = render(
        ss.Sound(label="dog"), room=room, options={"room": {"irs": tmp_path}}
    ).annotation.room.rt60_measured
    assert measured == (None if floor_db == -10 else pytest.approx(0.25, rel=0.15))


def test_a_room_that_still_rings_is_faded():
    audio = render(
        ss.Line(speaker="a", text="Hello there."), room=ss.Room(dimensions=(9, 7, 4), rt60=6)
    ).audio
    assert audio[-160:].std() < 0.05 * audio[-9000:-8000].std()


def test_esc50_tells_a_ride_from_a_passing_train_and_decodes_its_authors(tmp_path):
    rows = "".join(f"{number}.wav,train,False,{number}\n" for number in (157492, 62509))
    for number in (157492, 62509):
        write_clip(tmp_path / f"audio/{number}.wav")
    (tmp_path / "meta").mkdir()
    (tmp_path / "meta/esc50.csv").write_text(f"filename,category,esc10,src_file\n{rows}")
    (tmp_path / "LICENSE").write_text("(http://www.freesound.org/people/two%20words/sounds/62509/)")
    clips = open_library([str(tmp_path)]).clips
    assert clips.keys() == {("bed", "train"), ("events", "train_pass")}
    assert clips["events", "train_pass"][0].author == "two words"


@pytest.mark.parametrize(
    ("line", "advice"),
    [("Table #4 is ready", "text in quotes"), ("[Well, I never.]", "phrasing in quotes")],
)
def test_unquoted_text_that_yaml_would_cut_is_refused(line, advice, tmp_path):
    (tmp_path / "r.yaml").write_text(
        f"cast: {{a: x}}\nscenarios:\n  s:\n    cues:\n      - a: {line}\n"
    )
    message = refusal(
        call("generate", f"recipe={tmp_path}/r.yaml", f"tts={HUM}", f"out={tmp_path}/d")
    )
    assert "line 5" in message and advice in message


def test_a_fact_that_gives_no_item_is_named():
    with pytest.warns(Notice, match="the inventory fact .* gave no question"):
        assert not render(ss.Sound(label="dog"), facts=[{"family": "inventory"}]).items


@pytest.mark.parametrize("mic", ["mono", "stereo"])
@pytest.mark.filterwarnings("ignore:.*is moved out")
def test_the_least_distance_is_allowed_on_every_seed(mic):
    room = ss.Room(dimensions=(4, 3, 2.5), rt60=0.2)
    for seed in range(12):
        scene = render(
            ss.Sound(label="dog", distance_m=0.1, max_s=0.1),
            room=room,
            seed=seed,
            options={"mic": mic},
        )
        assert scene.annotation.events[0].distance_m == pytest.approx(
            0.1, abs=1e-4 if mic == "mono" else 0.11
        )


def test_raising_a_limit_is_not_advised_at_its_maximum():
    with pytest.raises(ss.ScenescapeError, match=r"shorten the script, since no scene may pass"):
        render(ss.Sound(label="dog", at_s=3600))


def test_a_stray_annotation_and_a_killed_export_leave_no_trace_in_an_export(tmp_path):
    notes = case("talk_time", tmp_path).path / "annotations"
    (notes / "talk_time_00000 (copy).json").write_bytes(
        (notes / "talk_time_00000.json").read_bytes()
    )
    (tmp_path / "e/.old.part/files").mkdir(parents=True)
    result = call("export", f"dataset={notes.parent}", "format=rttm", f"out={tmp_path}/e")
    assert "(copy).json is no scene" in result.stderr
    assert len((tmp_path / "e/speakers.rttm").read_text().splitlines()) == 2
    assert not list((tmp_path / "e").glob(".*.part"))
    succeed("verify", f"dataset={notes.parent}", f"tts={HUM}")
