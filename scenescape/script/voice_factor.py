"""A voice factor changes who says a line, how, after what silence or through what, and no word."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from scenescape.common.errors import excerpt
from scenescape.common.notices import notify
from scenescape.format.annotation import Via
from scenescape.script.cues import Cue, Line, Pause, Sound, changed_fields
from scenescape.script.quartet import Quartet, QuartetError
from scenescape.script.setting import Speaker

Row = Sequence[Cue | None]
"""One cue in each of the four versions, in the order of `cells_of`."""
LEAST_SILENCE_S = 0.6
"""Two silences before a line must differ by this much to be told apart."""
_USUAL_PAUSE_S, _BREAK_S = 0.3, 0.8
_OF_THE_VOICE = {"speaker", "delivery", "stress", "via"}
_MAY_GO_WITH_IT = {"offset_s", "level_db", "where", "side", "audio", "word_times_s"}


def silence_s(line: Line) -> float:
    return _USUAL_PAUSE_S if line.offset_s is None else line.offset_s


def differ_in_silence(lines: Iterable[Cue | None]) -> bool:
    """Whether the versions of a line wait for clearly different times after what comes before."""
    waits = [silence_s(x) for x in lines if isinstance(x, Line) and not (x.during or x.on)]
    return bool(waits) and min(waits) >= 0 and max(waits) - min(waits) >= LEAST_SILENCE_S - 1e-9


def changes_only_the_voice(pairs: Sequence[Row]) -> bool:
    """Whether a factor is a voice factor. `pairs` has the two forms of each cue that it changes."""
    is_heard = False
    for one, other in pairs:
        if not (isinstance(one, Line) and isinstance(other, Line)):
            return False
        changed = set(changed_fields(one, other))
        if not changed <= _OF_THE_VOICE | _MAY_GO_WITH_IT:
            return False
        is_heard |= bool(changed & _OF_THE_VOICE) or differ_in_silence((one, other))
    return is_heard


def _with_fall(row: Row) -> Row:
    """A line that rises in some versions is made to fall in the plain ones."""
    if not any(isinstance(cue, Line) and cue.delivery == "rising" for cue in row):
        return row
    if len({cue.text for cue in row if isinstance(cue, Line)}) > 1:
        return row
    return [
        cue.replace(delivery="falling") if isinstance(cue, Line) and not cue.delivery else cue
        for cue in row
    ]


def _ending_together(row: Row) -> Row:
    return [cue.replace(align="end") if isinstance(cue, Line | Sound) else cue for cue in row]


def evened_out(rows: Sequence[Row]) -> list[Row]:
    """The cues of the four versions, with what keeps a voice factor's cue clean.

    A line whose wordings differ in length ends at one time if a varied silence follows it, since
    the shorter wording would otherwise lengthen that silence.
    """
    even = [_with_fall(row) for row in rows]
    for at, row in enumerate(even):
        before = even[at - 1] if at else ()
        if differ_in_silence(row) and any(cue != before[0] for cue in before):
            even[at - 1] = _ending_together(before)
    return even


def via_of(line: Line, speakers: Iterable[Speaker]) -> Via | None:
    """The device that a line comes through: its own, or else its speaker's."""
    return line.via or next((own.via for own in speakers if own.id == line.speaker), None)


def told_by_voice(variants: Row, speakers: Sequence[Speaker]) -> set[str]:
    """The speakers of a line's versions, if nothing but their voices tells which of them speaks."""
    lines = [cue for cue in variants if isinstance(cue, Line)]
    names = {line.speaker for line in lines}
    has_one_channel = len({via_of(line, speakers) is None for line in lines}) == 1
    return names if len(names) > 1 and has_one_channel else set()


def unheard_speaker(rows: Iterable[Row], speakers: Sequence[Speaker]) -> tuple[str, Line] | None:
    """The first speaker who must be known by their voice but has not spoken yet, and the line."""
    heard = set[str]()
    for row in rows:
        lines = [cue for cue in row if isinstance(cue, Line)]
        if unknown := told_by_voice(row, speakers) - heard:
            return min(unknown), lines[0]
        if len(lines) == len(row) and len({line.speaker for line in lines}) == 1:
            heard.add(lines[0].speaker)
    return None


def _is_told_apart(one: Line, other: Line, speakers: Sequence[Speaker]) -> bool:
    """A fall is how a plain line ends anyway, and one small loudspeaker is much like another."""
    deliveries = {line.delivery if line.delivery != "falling" else None for line in (one, other)}
    stresses = {(line.stress or "").casefold() for line in (one, other)}
    are_live = {via_of(line, speakers) is None for line in (one, other)}
    differs = any(len(own) > 1 for own in (deliveries, stresses, are_live))
    return differs or one.speaker != other.speaker or differ_in_silence((one, other))


def _notify_of_turn_order(rows: Sequence[Row], speakers: Sequence[Speaker]) -> None:
    """People rarely speak twice running, so the version in which one does would sound odd."""
    timed = [row for row in rows if isinstance(row[0], Line | Sound | Pause)]
    for before, row in pairwise(timed):
        last, line = before[0], row[0]
        if not (isinstance(last, Line) and isinstance(line, Line)) or told_by_voice(
            before, speakers
        ):
            continue
        if last.speaker in told_by_voice(row, speakers) and silence_s(line) < _BREAK_S:
            notify(
                f"in one version, {last.speaker} says {excerpt(line.text)} straight after their "
                "own line. Put a pause, a sound or a third voice before it."
            )


def check_voice_factor(quartet: Quartet, cues: Sequence[Cue], speakers: Sequence[Speaker]) -> None:
    """Refuse a voice factor that a listener could not hear, or that changes words."""
    for factor in (factor for factor in quartet.factors if factor.layer == "voice"):
        pairs = [[own[name] for own in factor.cues.values()] for name in factor.ids]
        if not changes_only_the_voice(pairs):
            raise QuartetError(f"the voice factor {factor.name} changes words", factor.ids[0])
        lines = [[cue for cue in pair if isinstance(cue, Line)] for pair in pairs]
        if not any(_is_told_apart(one, other, speakers) for one, other in lines):
            raise QuartetError(
                f"the two values of {factor.name} would sound much the same. Set falling against "
                "rising, and a device against a live voice",
                factor.ids[0],
            )
        rows = [quartet.variants(cue) for cue in cues]
        if unheard := unheard_speaker(rows, speakers):
            raise QuartetError(
                f"the answer turns on whether {unheard[0]} says this line, but their voice has not "
                "been heard yet. Give both speakers a line before it",
                unheard[1].id,
            )
        _notify_of_turn_order(rows, speakers)
