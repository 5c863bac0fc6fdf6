import pytest
from helpers import HUM
from hypothesis import settings

import scenescape as ss

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SCENESCAPE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def cafe(tmp_path_factory):
    """Every café puzzle, with stems. Tests that change it work on a copy."""
    out = tmp_path_factory.mktemp("cafe")
    return ss.build_dataset(
        "puzzles/cafe", out, n=8, tts=HUM, stems="sources", rirs=True, workers=1
    )


@pytest.fixture(scope="session")
def everything(tmp_path_factory):
    """Every puzzle."""
    return ss.build_dataset("puzzles", tmp_path_factory.mktemp("all"), n=64, tts=HUM, workers=1)


@pytest.fixture(scope="session")
def quartets(tmp_path_factory):
    """Sixteen scenarios of the natural café, with stems."""
    out = tmp_path_factory.mktemp("quartets")
    return ss.build_dataset("cafe", out, n=16, tts=HUM, stems="layers", workers=1)


@pytest.fixture(scope="session")
def episodes(tmp_path_factory):
    """Two episodes of four minutes, with far evidence, questions on time, and stems."""
    options = {"episode": {"minutes": 4, "gap_s": 60}, "items": {"times": True}, "stems": "layers"}
    out = tmp_path_factory.mktemp("episodes")
    return ss.build_dataset("all", out, n=2, tts=HUM, workers=1, **options)
