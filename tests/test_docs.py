"""The manual's links, pictures and quoted labels all exist."""

import re
from urllib.parse import urlsplit

import polib
import pytest

from harness.programs import ROOT
from tests.test_translations import CATALOGUE

DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.glob("*.md")])
JAPANESE = [page for page in PAGES if page.name.endswith(".ja.md")]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each file that it leads to, with the heading in it."""
    for address in map(urlsplit, re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page))):
        if not address.scheme:
            yield (page.parent / (address.path or page.name)).resolve(), address.fragment


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def labels(page):
    return {" ".join(bold.split()) for bold in re.findall(r"\*\*([^*]+)\*\*", prose(page))}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_its_heading(page):
    for file, heading in links(page):
        assert file.is_file()
        assert not heading or heading in anchors(file)


def test_every_page_and_picture_is_linked_from_another():
    linked = {file for page in PAGES for file, _heading in links(page) if file != page}
    assert {*DOCS.glob("*.md"), *DOCS.glob("images/*")} - linked == set()


@pytest.mark.parametrize("japanese", JAPANESE, ids=lambda page: page.name)
def test_a_page_in_both_languages_has_the_products_labels_and_its_own_pictures(japanese):
    english = japanese.with_name(japanese.name.replace(".ja", ""))
    catalogue = polib.pofile(str(ROOT / CATALOGUE))
    assert labels(english) - {entry.msgid for entry in catalogue} == set()
    assert labels(japanese) - {entry.msgstr for entry in catalogue} == set()

    def pictures(page):
        return [file.name for file, _heading in links(page) if file.suffix == ".png"]

    assert pictures(japanese) == [name.replace(".png", ".ja.png") for name in pictures(english)]
