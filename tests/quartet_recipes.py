"""A small quartet recipe, and ways to bend it."""

from pathlib import Path

from helpers import HUM

import scenescape as ss

RECIPE = """\
room: {dimensions: [5, 4, 2.6], rt60: 0.3}
life: [{sound: [paper, cough, bell], per_minute: 30}]
scenarios:
  expecting:
    cast: {mum: parent, son: teenager}
    slots:
      who: {values: [the plumber, the bank, the landlord, the school, the council], count: 4}
    vary:
      news:
        one: {visitor: "{who1}", caller: "{who2}"}
        two: {visitor: "{who3}", caller: "{who4}"}
      ring: {door: doorbell, phone: phone_ring}
    cues:
      - bed: room_tone
      - {mum: "Stay in. {news.visitor} is coming, and {news.caller} will call.", id: news}
      - {son: ["Ten minutes at most.", "Five at most."], id: protest}
      - {sound: {ring}, on: [protest, most], id: signal}
      - mum: "There, what did I tell you?"
    questions:
      - task: entity
        ask: ["Who wants <mum>?", "Who is that likely to be?"]
        answers:
          one: {door: "{who1}", phone: "{who2}"}
          two: {door: "{who3}", phone: "{who4}"}
"""


def written(folder, *changes):
    """The recipe's file, with each old text replaced by the new one that follows it."""
    text = RECIPE
    for old, new in zip(changes[::2], changes[1::2]):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    (path := Path(folder) / "hall.yaml").write_text(text, encoding="utf-8")
    return path


def built(folder, *changes, **options):
    options = {"n": 1, "tts": HUM, "workers": 1} | options
    return ss.build_dataset(written(folder, *changes), Path(folder) / "d", **options)


ANSWERS = {"one": {"x": "First", "y": "Second"}, "two": {"x": "Third", "y": "Fourth"}}


def quartet(sounds, **script):
    """Two lines that a factor rewords, and between them `sounds(value)` for the values x and y."""

    def version(words, sound):
        before = ss.Line(speaker="a", text=f"Here is line number {words}.", id="before")
        after = ss.Line(speaker="b", text="And this is what comes after it.", id="after")
        return ss.Script(cues=[before, *sounds(sound), after], **script)

    questions = [{"task": "entity", "ask": "Which?", "answers": ANSWERS}]
    return ss.make_quartet(version, {"words": ["one", "two"], "sound": ["x", "y"]}, questions)
