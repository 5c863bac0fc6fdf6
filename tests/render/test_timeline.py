from itertools import pairwise

import pytest
from helpers import by_id, render

import scenescape as ss

FIRST = ss.Line(id="first", speaker="a", text="Put the kettle on, it costs $3.50 an hour.")


def test_cues_go_where_they_are_placed():
    sources = by_id(
        render(
            FIRST,
            ss.Sound(id="on", label="cough", on=("first", "kettle")),
            ss.Sound(id="during", label="crow", during="first"),
            ss.Sound(id="after", label="sheep", after="first", offset_s=0.5),
            ss.Line(id="over", speaker="b", text="Sorry to cut in.", after="first", offset_s=-0.25),
            ss.Sound(id="at", label="cat", at_s=7),
        )
    )
    first = sources["first"]
    delay = first.start - first.emitted
    assert sources["on"].emitted == first.words[2].start - delay
    assert first.emitted <= sources["during"].emitted < first.end - delay
    assert sources["after"].emitted == first.end - delay + 8000
    assert sources["over"].emitted == first.end - delay - 4000
    assert sources["at"].emitted == 7 * 16000


def test_the_annotation_keeps_the_written_and_the_spoken_form():
    (line,) = render(FIRST.replace(entities={"$3.50": "price"})).annotation.speech
    (price,) = line.entities
    assert "$3.50" in line.text
    assert "three dollars fifty" in line.spoken
    assert (price.start, price.end) == (line.words[6].start, line.words[8].end)


def test_turns_have_varied_pauses_and_some_overlap():
    turns = [ss.Line(speaker="ab"[i % 2], text="Just another turn to take.") for i in range(40)]
    lines = render(*turns).annotation.speech
    gaps = [(then.start - line.end) / 16000 for line, then in pairwise(lines)]
    assert 3 <= sum(gap < 0 for gap in gaps) <= 18
    assert -0.21 < min(gaps) < max(gaps) < 0.7
    assert len({line.voice for line in lines}) == 2


def test_no_other_cue_moves_when_a_twin_changes_a_line():
    script = ss.Script(cues=[FIRST, ss.Sound(id="dog", label="dog")])
    longer = script.with_twin("first", text=f"{FIRST.text} That is far too much to pay.")
    scene = render(*longer.cues, twins=longer.twins)
    assert by_id(scene)["dog"] == by_id(scene.twins[0])["dog"].model_copy(
        update={"audibility_db": by_id(scene)["dog"].audibility_db}
    )
    assert by_id(scene.twins[0])["first"].end < by_id(scene)["dog"].start


@pytest.mark.parametrize("limit", ["duration_s", "max_duration_s"])
def test_a_script_too_long_for_its_scene_is_refused_and_never_cut(limit):
    with pytest.raises(ss.ScenescapeError, match=f"timing.{limit} is 2"):
        render(FIRST, timing=ss.Timing(**{limit: 2}))


def test_overlap_limits_hold():
    with pytest.raises(ss.ScenescapeError, match="2 sources sound at once"):
        render(FIRST, ss.Sound(label="crow", during="first"), timing=ss.Timing(max_simultaneous=1))
    with pytest.raises(ss.ScenescapeError, match="while still speaking"):
        render(FIRST, ss.Line(speaker="a", text="Me again.", during="first"))


def test_a_missing_anchor_is_named():
    with pytest.raises(ss.ScenescapeError, match="Did you mean 'first'"):
        ss.Script(cues=[FIRST, ss.Sound(label="dog", after="frist")])
    with pytest.raises(ss.ScenescapeError, match="'teapot' is not in the line"):
        render(FIRST, ss.Sound(label="dog", on=("first", "teapot")))
