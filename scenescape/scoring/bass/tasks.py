"""BASS's twelve scores, and the two sets of names that its tasks go by."""

from dataclasses import dataclass

from scenescape.common.errors import unknown

CATEGORIES = {
    "structural_segmentation": ("full_segmentation", "section_segmentation"),
    "lyrics_transcription": ("full_lyrics", "section_lyrics"),
    "musicological_analysis": ("single_gene", "pairwise_gene", "gene_ranking", "gene_attribution"),
    "artist_collaboration": (
        "artist_counting",
        "artist_duration",
        "artist_localization",
        "artist_attribution",
    ),
}
SHUFFLED = ("single_gene", "pairwise_gene", "gene_ranking")
"""Their choices are published with the right one first."""
_STYLES = ("Singing", "Rapping", "Neither")


@dataclass(frozen=True)
class BassTask:
    key: str
    names: tuple[str, ...]
    classes: tuple[str, ...] = ()

    def chance(self, strict: bool) -> float:
        pair = 1 / 28 if strict else 1 / 66
        genes = {"pairwise_gene": pair, "gene_ranking": 1 / 24}
        genes |= {"single_gene": 1 / 4, "gene_attribution": 1 / 4}
        return 1 / len(self.classes) if self.classes else genes.get(self.key, 0.0)


_TABLE = """
full_segmentation: Full Structural Segmentation, full_structural_segmentation
section_segmentation: Section Structural Segmentation, section_structural_segmentation
full_lyrics: Full Structural Lyrics Transcription
section_lyrics: Section Structural Lyrics Transcription
single_gene: Single-Gene Detection, multiple choice question
single_gene: multiple choice question (easy)
pairwise_gene: Pairwise-Gene Detection, pair selection
gene_ranking: Gene Dominance Ranking, ranking_genes
gene_attribution: Gene Attribution, multi_song_mcq_max
artist_counting: Standard Artist Counting, artist_count
artist_counting: Featured Artist Counting, artist_count_feature
artist_counting: Temporal Artist Counting, timestamp_artist_count
artist_counting: Section Artist Counting, section_artist_count
artist_counting: Vocal Delivery Counting, delivery_count
artist_duration: Target Artist Duration, artist_duration
artist_duration: Vocal Delivery Duration, delivery_duration
artist_duration: Artist Delivery Duration, artist_delivery_duration
artist_duration: Section Duration, section_duration
artist_localization: Artist Localization, identify_artist_start_timestamp
artist_attribution: Sectional Artist Role, section_function_identification
artist_attribution: Sectional Vocal Style, section_delivery_identification
artist_attribution: Temporal Vocal Style, timestamp_delivery_identification
artist_attribution: Vocal Delivery Style Comparison, delivery_comparison
"""
_CLASSES = {
    "Sectional Artist Role": ("Main artist", "Featured artist", "Neither"),
    "Sectional Vocal Style": _STYLES,
    "Temporal Vocal Style": _STYLES,
    "Vocal Delivery Style Comparison": ("same", "different"),
}
_BY_NAME = {
    name.lower(): BassTask(key, tuple(names.split(", ")), _CLASSES.get(names.split(", ")[0], ()))
    for key, names in (line.split(": ") for line in _TABLE.strip().splitlines())
    for name in names.split(", ")
}


def task_named(name: str) -> BassTask:
    plain = name.strip().lower()
    is_lyrics = "segm" not in plain and ("full" in plain or plain.endswith("transcription"))
    if plain not in _BY_NAME and is_lyrics:
        plain = f"{'full' if 'full' in plain else 'section'} structural lyrics transcription"
    if plain not in _BY_NAME:
        raise unknown("BASS task", name, (task.names[0] for task in _BY_NAME.values()))
    return _BY_NAME[plain]
