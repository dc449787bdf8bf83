"""A download's name tells what it is, whatever people have typed."""

from urllib.parse import unquote

import pytest

from ohhell.web.downloads import CSV, download


@pytest.mark.parametrize(
    ("about", "name"),
    [
        ("2027-03-28 19.30 Zoë, Sam", "Oh Hell 2027-03-28 19.30 Zoë, Sam.csv"),
        ('../a\\b"\r\nset-cookie: x\u202e.', "Oh Hell .. a b set-cookie x.csv"),
        ("猫" * 400, f"Oh Hell {'猫' * 47}.csv"),
    ],
)
def test_a_files_name_keeps_what_any_system_can_store(about, name):
    disposition = download(b"", CSV, about, "csv").headers["content-disposition"]
    assert unquote(disposition.split("filename*=UTF-8''")[1]) == name
    assert (disposition.isascii(), disposition.count('"')) == (True, 2)
