"""Every link in the README and the manual leads to a file, and to a heading that it has."""

import re

import pytest
from markdown_it import MarkdownIt

from helpers.pages import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    found = (token.attrGet("href") or token.attrGet("src") for token in inline)
    return {link for link in found if link and "://" not in link}


def anchors(page):
    """As GitHub makes them of headings, and those that are written out."""
    parsed = tokens(page)
    headings = [parsed[n + 1].content for n, t in enumerate(parsed) if t.type == "heading_open"]
    written = re.findall(r'<a id="([^"]+)"', page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings} | {
        *written
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_link_is_broken(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} - links(PAGES[0]) == set()
