"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from pathlib import Path
from typing import get_args

import pytest

from ohhell.rooms.refusal import Reason, Refused
from ohhell.web.errors import status_of
from scripts.messages import forms, read

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
PLAYERS_PAGES = sorted(ROOT.glob("docs/players/*.md"))


def test_the_library_page_is_true():
    failed, attempted = doctest.testfile(str(ROOT / "docs/programmers/library.md"), module_relative=False)
    assert attempted
    assert not failed


def test_the_api_page_lists_every_reason_under_its_status():
    page = (ROOT / "docs/programmers/api.md").read_text()
    for reason in get_args(Reason):
        assert re.search(rf"^\|[^|]*{status_of(Refused(reason, ''))}[^|]*\|.*`{reason}`", page, re.M), reason


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_pages_and_headings_that_exist(page):
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


@pytest.fixture(scope="module")
def labels():
    """The English of every message, without its parameters."""
    return "\n".join(re.sub(r" ?\{\w+\}", "", forms(message.id)[0]) for message in read("es"))


@pytest.mark.parametrize("page", PLAYERS_PAGES, ids=lambda page: page.name)
def test_a_players_page_names_real_buttons_and_no_routes(page, labels):
    text = " ".join(page.read_text().split())
    named = {bold for bold in re.findall(r"\*\*(.+?)\*\*", text) if not bold.endswith(".")}
    assert {name for name in named if name not in labels} == set()
    assert "`/" not in text
