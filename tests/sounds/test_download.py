import csv

import pytest
from helpers import HUM, SHARED, call, refusal, serving, succeed, write_clip

from scenescape.common.files import sha256
from scenescape.sounds import labels
from scenescape.sounds.library import read_source


@pytest.fixture
def remote(tmp_path, monkeypatch):
    """Writes a manifest whose clips are at the given paths of a server."""
    monkeypatch.setenv("SCENESCAPE_CACHE", str(tmp_path / "cache"))
    clip, asked = write_clip(tmp_path / "elsewhere.wav"), []

    def respond(request):
        asked.append(request.path)
        data = clip.read_bytes()
        answers = {"/good": (200, data), "/wrong": (200, data[::-1]), "/cut": (200, data[:99], 999)}
        request.answer(*answers.get(request.path, (404,)))

    with serving(respond) as address:

        def manifest(*names):
            rows = [f"{name}.wav,dog,event,{address}/{name},{sha256(clip)}" for name in names]
            (tmp_path / "m.csv").write_text("\n".join(["path,label,kind,url,sha256", *rows]))
            return f"library={tmp_path / 'm.csv'}"

        manifest.asked = asked
        yield manifest


def test_clips_download_once_on_demand_and_mend_themselves(remote, tmp_path):
    library = remote("good")
    assert "1 clips are not downloaded" in succeed("assets", library)
    assert remote.asked == []
    (tmp_path / "r.yaml").write_text("scenarios: {only: {cues: [sound: dog]}}")
    generate = ("generate", f"recipe={tmp_path / 'r.yaml'}", "n=2", f"tts={HUM}", library)
    succeed(*generate, f"out={tmp_path / 'out'}")
    succeed("assets", library, "download=true")
    assert remote.asked == ["/good"]
    next((tmp_path / "cache/sounds").glob("*.wav")).write_bytes(b"damaged")
    succeed(*generate, f"out={tmp_path / 'again'}")
    assert remote.asked == ["/good"] * 2


def test_failed_downloads_name_their_cause_and_leave_nothing(remote, tmp_path):
    message = refusal(call("assets", remote("wrong", "cut", "gone"), "download=true"))
    for cause in ("wrong: what came does not have", "cut: the connection was cut", "gone: the server answered 404"):  # fmt: skip
        assert cause in message
    assert not [path for path in (tmp_path / "cache/sounds").iterdir() if path.suffix != ".lock"]


def test_the_extended_library_is_credited_and_pinned():
    clips, problems = read_source("extended")
    remote = [clip for clip in clips if clip.url]
    assert not problems and len(remote) == 347
    assert all(
        c.sha256 and c.licence and c.author and c.label in labels.shipped_catalogue().spoken_names
        for c in remote
    )


@pytest.mark.skipif(not SHARED.exists(), reason="needs the original index")
def test_the_extended_library_holds_the_public_index():
    wanted = set()
    for name in ("index.csv", "more.csv", "new.csv"):
        with (SHARED / "sounds/public" / name).open(encoding="utf-8") as file:
            wanted |= {(row["url"], row["sha256"]) for row in csv.DictReader(file)}
    assert {(c.url, c.sha256) for c in read_source("extended")[0] if c.url} == wanted
