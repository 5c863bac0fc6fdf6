"""A scene in words. A caption leaves out whatever is too faint or too covered to be made out."""

from collections.abc import Iterable, Sequence
from typing import Literal

from num2words import num2words

from scenescape.common.errors import ScenescapeError, unknown
from scenescape.common.streams import seed_of
from scenescape.format.annotation import Annotation, SoundSource, Source, SpeechSource
from scenescape.questions.as_text import manner
from scenescape.questions.audible import margin_db
from scenescape.questions.covered_lines import heard_words, is_noticed
from scenescape.questions.question import capitalised, who

WORDINGS = 3
_EDGE_S = 0.3
_SOUNDS = ("you can hear {}", "there is the sound of {}", "the recording has {}")
_BEHIND = ("with {} in the background", "against a background of {}", "with {} as the background")
_TALK = ("{}", "{} speaking", "{} talking")
_SAYS = (
    "{when}, {who}{how} says {what}",
    "{who}{how} speaks {when}: {what}",
    "{who}{how} is heard {when}, saying {what}",
)
_IS_COVERED = (
    "{when}, {who}{how} says something that cannot be made out.",
    "{who}{how} speaks {when}, but the words are covered.",
    "{who}{how} is heard {when}, with no words that can be made out.",
)
_COMES = (
    "{when}, there is the sound of {what}{how}.",
    "you can hear {what}{how} {when}.",
    "{when} comes the sound of {what}{how}.",
)
_LIES_BEHIND = (
    "{when}, the background is {what}{how}.",
    "in the background {when} is {what}{how}.",
    "{when}, the recording has {what}{how} as its background.",
)


def _is_heard(scene: Annotation, source: Source) -> bool:
    if isinstance(source, SpeechSource):
        return is_noticed(scene, source)
    return (margin_db([source], must_be_clear=source.layer == "events") or 0) >= 0


def audible_part(scene: Annotation) -> Annotation:
    """The annotation with only the sources that can be made out, in order of their starts."""
    heard = (source for source in scene.sources if _is_heard(scene, source))
    sources = sorted(heard, key=lambda source: source.start)
    return scene.model_copy(update={"sources": tuple(sources)})


def joined(parts: Iterable[str]) -> str:
    *others, last = dict.fromkeys(parts)
    return f"{', '.join(others)} and {last}" if others else last


def _when(scene: Annotation, source: Source, wording: int) -> str:
    start, end = (sample / scene.sample_rate for sample in (source.start, source.end))
    if start < _EDGE_S and end > scene.duration_s - _EDGE_S:
        return ("throughout", "the whole time", "from start to finish")[wording]
    spans = ("from {} to {} s", "between {} and {} seconds", "from {} s until {} s")
    return spans[wording].format(f"{start:.1f}", f"{end:.1f}")


def sentence_about(scene: Annotation, source: Source, wording: int) -> str:
    """One sentence on a source: what it is, and when and how it is heard.

    `scene` must have all its lines, masked or not, since speakers are numbered by them.
    """
    how = f" ({', '.join(notes)})" if (notes := manner(scene, source)) else ""
    blanks = {"when": _when(scene, source, wording), "how": how}
    if isinstance(source, SpeechSource):
        words = heard_words(scene, source)
        form = _SAYS[wording] if words else _IS_COVERED[wording]
        text = form.format(who=who(scene, source), what=f"“{words}”", **blanks)
    else:
        forms = _LIES_BEHIND if source.layer == "bed" else _COMES
        text = forms[wording].format(what=source.description, **blanks)
    return capitalised(text)


def _names(sounds: Sequence[SoundSource]) -> str:
    return joined(sound.description for sound in sounds)


def _short(scene: Annotation, wording: int) -> str:
    parts = [event.description for event in scene.events]
    if count := len({line.speaker for line in scene.speech}):
        voices = "one voice" if count == 1 else f"{num2words(count)} voices"
        voices = "several voices" if scene.conversations else voices  # Its people share voices.
        parts.append(_TALK[wording].format(voices))
    text = _SOUNDS[wording].format(joined(parts) if parts else _names(scene.beds))
    if parts and scene.beds:
        text += f", {_BEHIND[wording].format(_names(scene.beds))}"
    return capitalised(f"{text}.")


def wording_for(scene: Annotation, wording: int | None) -> int:
    return (seed_of(scene.seed, "caption") if wording is None else wording) % WORDINGS


def caption(
    annotation: Annotation, style: Literal["short", "dense"] = "short", wording: int | None = None
) -> str:
    """Describe what can be heard in one version of a scene.

    Args:
        annotation: Its annotation.
        style: `"short"` is one sentence. `"dense"` has every line and sound, with its times.
        wording: 0, 1 or 2; any whole number picks one of them. By default the scene's seed does.

    Returns:
        English text, which names no role and nothing that is masked. Covered words become `…`.

    Example:
        ```python
        print(caption(scene.annotation, "dense"))
        ```
    """
    if not isinstance(annotation, Annotation):
        raise ScenescapeError(f"caption takes an annotation, not {type(annotation).__name__}")
    if style not in ("short", "dense"):
        raise unknown("style", style, ("short", "dense"))
    scene, number = audible_part(annotation), wording_for(annotation, wording)
    if not scene.sources:
        return "Nothing can be made out."
    if style == "short":
        return _short(scene, number)
    return " ".join(sentence_about(annotation, source, number) for source in scene.sources)
