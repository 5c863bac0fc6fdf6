"""The words that scenescape puts into an author's question, in the author's language."""

import re
from collections.abc import Iterable, Sequence

_ENGLISH = (
    "the speaker; the first speaker; the second speaker; the third speaker; the fourth speaker; "
    "the fifth speaker; the sixth speaker; the seventh speaker; the eighth speaker; speaker; "
    "before; after; and"
)
_OTHERS = {
    "de": "die sprechende Person; die erste Person; die zweite Person; die dritte Person; "
    "die vierte Person; die fünfte Person; die sechste Person; die siebte Person; "
    "die achte Person; Person; vor; nach; und",
    "fr": "la personne qui parle; la première personne; la deuxième personne; "
    "la troisième personne; la quatrième personne; la cinquième personne; la sixième personne; "
    "la septième personne; la huitième personne; la personne; avant; après; et",
    "es": "la persona que habla; la primera persona; la segunda persona; la tercera persona; "
    "la cuarta persona; la quinta persona; la sexta persona; la séptima persona; "
    "la octava persona; la persona; antes; después; y",
    "it": "la persona che parla; la prima persona; la seconda persona; la terza persona; "
    "la quarta persona; la quinta persona; la sesta persona; la settima persona; "
    "l'ottava persona; la persona; prima; dopo; e",
    "pt": "a pessoa que fala; a primeira pessoa; a segunda pessoa; a terceira pessoa; "
    "a quarta pessoa; a quinta pessoa; a sexta pessoa; a sétima pessoa; a oitava pessoa; "
    "a pessoa; antes; depois; e",
    "nl": "de spreker; de eerste spreker; de tweede spreker; de derde spreker; de vierde spreker; "
    "de vijfde spreker; de zesde spreker; de zevende spreker; de achtste spreker; spreker; "
    "voor; na; en",
}
"""No phrase tells a speaker's gender, since voices are drawn."""
_PHRASES = {
    language: dict(zip(_ENGLISH.split("; "), phrases.split("; "), strict=True))
    for language, phrases in _OTHERS.items()
}
_ENGLISH_PHRASE = re.compile(rf"\b(?:{_ENGLISH.replace('; ', '|')})\b")
ENGLISH_SPEAKER = re.compile(r"(?i)\bthe (?:\w+ )?speaker\b")


def base_language(language: str) -> str:
    """`de` for `de_DE` and `de-at`. espeak calls Chinese `cmn`, and Norwegian `nb`."""
    base = re.split("[-_]", language.lower())[0]
    return {"cmn": "zh", "nb": "no"}.get(base, base)


def shared_language(languages: Iterable[str | None]) -> str:
    """The language that all speakers have, or English if they differ. None stands for English."""
    bases = {base_language(language or "en") for language in languages}
    return bases.pop() if len(bases) == 1 else "en"


def has_phrases(language: str) -> bool:
    """Whether the table has this language."""
    return base_language(language) in ("en", *_PHRASES)


def translated(english: str, language: str) -> str:
    """One of our own phrases in a language. If the table lacks the language, it stays English."""
    phrases = _PHRASES.get(base_language(language), {})
    return _ENGLISH_PHRASE.sub(lambda found: phrases.get(found[0], found[0]), english)


_POINTERS = {
    "en": (
        "This question is about the conversation in which someone says “{}”{}.",
        ", and which goes on later with “{}”",
        "Speakers are counted within it.",
    ),
    "de": (
        "Diese Frage betrifft das Gespräch, in dem jemand „{}“ sagt{}.",
        " und das später mit „{}“ weitergeht",
        "Die Personen werden innerhalb dieses Gesprächs gezählt.",
    ),
    "fr": (
        "Cette question porte sur la conversation où quelqu'un dit « {} »{}.",
        ", et qui reprend plus tard avec « {} »",
        "Les personnes sont comptées dans cette conversation.",
    ),
    "es": (
        "Esta pregunta trata de la conversación en la que alguien dice «{}»{}.",
        ", y que sigue más tarde con «{}»",
        "Las personas se cuentan dentro de esa conversación.",
    ),
    "it": (
        "Questa domanda riguarda la conversazione in cui qualcuno dice «{}»{}.",
        ", e che riprende più tardi con «{}»",
        "Le persone si contano all'interno di quella conversazione.",
    ),
    "pt": (
        "Esta pergunta é sobre a conversa em que alguém diz «{}»{}.",
        ", e que continua mais tarde com «{}»",
        "As pessoas contam-se dentro dessa conversa.",
    ),
    "nl": (
        "Deze vraag gaat over het gesprek waarin iemand “{}” zegt{}.",
        ", en dat later verdergaat met “{}”",
        "De sprekers worden binnen dat gesprek geteld.",
    ),
}
"""How a question on an episode names its conversation, its second half, and its speakers."""


def pointer_to(quotations: Sequence[str], asked: str, language: str) -> str:
    """The sentences that tell which conversation is meant by the question and choices `asked`."""
    sentence, later, counting = _POINTERS.get(base_language(language), _POINTERS["en"])
    pointer = sentence.format(quotations[0], "".join(map(later.format, quotations[1:])))
    speakers = (translated(own, language) for own in _ENGLISH.split("; ") if "speaker" in own)
    names_a_speaker = any(own.casefold() in asked.casefold() for own in speakers)
    return f"{pointer} {counting}" if names_a_speaker else pointer
