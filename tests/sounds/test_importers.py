import json

import pytest
from helpers import by_id, render, write_clip

import scenescape as ss
from scenescape.sounds import labels
from scenescape.sounds.importers import esc50, fsd50k, urbansound
from scenescape.sounds.library import open_library


def lay_out(root, clips, texts=None):
    for name in clips.split():
        write_clip(root / name)
    for name, text in (texts or {}).items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text)
    library = open_library([str(root)])
    return {
        (clip.label, clip.kind, clip.licence, clip.author, clip.path)
        for group in library.clips.values()
        for clip in group
    }


def test_label_folders_serve_as_events_or_beds(tmp_path):
    found = lay_out(tmp_path, "hum/deep/a.wav")
    assert {row[:2] for row in found} == {("hum", "event"), ("hum", "bed")}


def test_scapers_folders_give_the_kind(tmp_path):
    found = lay_out(tmp_path, "foreground/siren/a.wav background/park/b.flac music/c.wav")
    assert {row[:2] for row in found} == {("siren", "event"), ("park", "bed"), ("music", "music")}


def test_a_clip_outside_any_label_folder_is_named(tmp_path):
    with pytest.raises(ss.ScenescapeError, match=r"loose\.wav has no label"):
        lay_out(tmp_path, "dog/a.wav loose.wav")


def test_the_first_library_with_a_label_wins(tmp_path):
    write_clip(tmp_path / "dog" / "mine.wav")
    cues = (ss.Sound(label="dog", id="dog"), ss.Sound(label="cow", id="cow"))
    sources = by_id(render(*cues, options={"library": [tmp_path, "starter"]}))
    assert sources["dog"].asset == "dog/mine.wav"
    assert "starter" in sources["cow"].asset


def test_esc50(tmp_path):
    table = """filename,fold,target,category,esc10,src_file,take
1-11-A-0.wav,1,0,dog,True,11,A
1-22-A-14.wav,1,14,chirping_birds,False,22,A
"""
    credit = "- [1-11-A.ogg]: clip derived from x.wav (http://www.freesound.org/people/ab/sounds/11/) by ab [CC0]"
    texts = {"meta/esc50.csv": table, "LICENSE": credit}
    assert lay_out(tmp_path, "audio/1-11-A-0.wav audio/1-22-A-14.wav", texts) == {
        ("dog", "event", "CC-BY-3.0", "ab", "audio/1-11-A-0.wav"),
        ("birdsong", "bed", "CC-BY-NC-3.0", "", "audio/1-22-A-14.wav"),
    }


def test_urbansound_gives_its_foreground_sounds(tmp_path):
    table = """slice_file_name,fsID,start,end,salience,fold,classID,class
11-3-0-0.wav,11,0.0,0.3,1,5,3,dog_bark
22-1-0-0.wav,22,0.0,4.0,2,5,1,car_horn
"""
    texts = {"metadata/UrbanSound8K.csv": table, "FREESOUNDCREDITS.txt": "11 by ab\n"}
    assert lay_out(tmp_path, "audio/fold5/11-3-0-0.wav audio/fold5/22-1-0-0.wav", texts) == {
        ("dog", "event", "CC-BY-NC-3.0", "ab", "audio/fold5/11-3-0-0.wav")
    }


def test_fsd50k_gives_its_clips_of_one_sound(tmp_path):
    table = """fname,labels,mids,split
1,"Bark,Dog,Animal",m,train
2,"Bark,Cough,Dog,Animal,Respiratory_sounds",m,train
3,"Cough,Respiratory_sounds",m,val
"""
    details = {
        "1": {"license": "http://creativecommons.org/publicdomain/zero/1.0/", "uploader": "ab"},
        "3": {"license": "http://creativecommons.org/licenses/by-nc/3.0/", "uploader": "cd"},
    }
    texts = {
        "FSD50K.ground_truth/dev.csv": table,
        "FSD50K.ground_truth/eval.csv": 'fname,labels,mids\n4,"Bark,Dog,Animal",m\n',
        "FSD50K.metadata/dev_clips_info_FSD50K.json": json.dumps(details),
    }
    assert lay_out(tmp_path, " ".join(f"FSD50K.dev_audio/{i}.wav" for i in "123"), texts) == {
        ("dog", "event", "CC0-1.0", "ab", "FSD50K.dev_audio/1.wav"),
        ("cough", "event", "CC-BY-NC-3.0", "cd", "FSD50K.dev_audio/3.wav"),
    }


def test_labels_map_to_ours():
    ours = {*esc50.LABELS.values(), *urbansound.LABELS.values(), *fsd50k.LABELS.values()}
    assert all(
        label in labels.shipped_catalogue().spoken_names or label.startswith("any_")
        for label in ours
    )
