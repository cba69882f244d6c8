"""Every link, anchor and repository path in the README and the docs leads somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TOP_FOLDERS = (".ci", "docs", "league", "rosters", "rules", "scripts", "static", "templates", "tests")

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """The ids that GitHub gives a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def relative_links(page):
    links = re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page))
    return [link for link in links if "://" not in link]


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def repository_paths(page):
    """Paths from the top of the checkout, in backticks or a fenced block. BOOK stands for any pack."""
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", page.read_text("utf-8"), re.DOTALL))
    folders = "|".join(map(re.escape, TOP_FOLDERS))
    return [path.replace("BOOK", "*") for path in re.findall(rf"(?<![\w/.-])(?:{folders})/[\w./*-]*", code)]


@every_page
def test_links_lead_to_a_file_and_its_heading(page):
    assert [link for link in relative_links(page) if not leads_somewhere(page, link)] == []


@every_page
def test_named_paths_exist(page):
    assert [path for path in repository_paths(page) if not any(ROOT.glob(path))] == []


def test_every_page_is_linked_from_another():
    targets = [(page, link.partition("#")[0]) for page in PAGES for link in relative_links(page)]
    linked = {(page.parent / path).resolve() for page, path in targets}

    assert [page.name for page in PAGES[1:] if page.resolve() not in linked] == []
