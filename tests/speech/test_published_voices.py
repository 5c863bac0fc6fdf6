"""What follows from a voice being someone else's: it may be withdrawn, and it has terms."""

from collections import Counter

import pytest

from scenescape.build.card import _licence_of, _licence_section
from scenescape.build.tally import Tally
from scenescape.common.errors import ScenescapeError
from scenescape.options import TtsOptions
from scenescape.speech import piper
from scenescape.speech.hub import NotOnTheHub


def piper_where(monkeypatch, missing, error):
    def open_model(name, preferred):
        if missing in name:
            raise error("could not download")
        return piper._Model(None, None, {}, "")

    monkeypatch.setattr(piper, "_open_model", open_model)
    return piper.Piper(TtsOptions())


def test_one_withdrawn_voice_does_not_fail_its_language(monkeypatch):
    with pytest.warns(UserWarning, match="pl_PL-gosia-medium is no longer on the hub"):
        assert piper_where(monkeypatch, "gosia", NotOnTheHub).spare_voices("pl") == ["pl_PL-darkman-medium"]  # fmt: skip


def test_a_lost_connection_does_not_change_the_cast(monkeypatch):
    with pytest.raises(ScenescapeError, match="could not download"):
        piper_where(monkeypatch, "gosia", ScenescapeError).spare_voices("pl")


@pytest.mark.parametrize(("voice", "licence"), [("en_US-john-medium", "cc0-1.0"), ("en_US-ryan-high#3", "other")])  # fmt: skip
def test_the_cards_licence_allows_for_the_voices(voice, licence):
    tally = Tally(lines=Counter({("piper", voice): 1}))
    assert _licence_of([], tally) == licence
    assert ("non-commercial" in _licence_section([], tally)) == (licence == "other")
