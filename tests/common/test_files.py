import pytest
from hypothesis import given
from hypothesis import strategies as st

import scenescape as ss
from scenescape.common.files import read_text, read_utf8

WESTERN = ["Zoë", "café", "£3.50", "“hi”", "–", "José", "€5", "it’s", "…", "½", "©", "Straße"]
OTHER = ["你好，火车来了。", "नमस्ते", "مرحبا", "Привет", "Łódź"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@given(data=st.data(), encoding=st.sampled_from([*UNICODE, "cp1252"]))
def test_a_users_file_reads_as_it_was_typed(tmp_path_factory, data, encoding):
    words = WESTERN if encoding == "cp1252" else WESTERN + OTHER
    text = "path,label\na.wav," + " ".join(data.draw(st.lists(st.sampled_from(words), max_size=4)))
    path = tmp_path_factory.mktemp("text") / "m.csv"
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_text(path, 1) == text


def test_our_own_files_are_strict_utf_8(tmp_path):
    (tmp_path / "items.jsonl").write_bytes("café".encode("cp1252"))
    with pytest.raises(ss.ScenescapeError, match="is not UTF-8, from byte 3"):
        read_utf8(tmp_path / "items.jsonl", 1)
