"""The manual's links lead somewhere, and the organiser's guide works as written."""

import re

import pytest
from PIL import Image

from tests.support import REPOSITORY, run

DOCS = REPOSITORY / "docs"
PAGES = [REPOSITORY / "README.md", *sorted(DOCS.glob("*.md"))]
# What the first release's README and pages link to.
RELEASED = """
    admins.md#set-up-github-once automation.md#discord automation.md#review
    automation.md#what-is-untested commands.md development.md map.png maps.md#credits
    maps.md#overlords-borders-are-a-reconstruction missions.md organisers.md#run-it players.md
    records.md#problems records.md#settings records.md#state rules.md#outcomes series.md
    site.md#addresses speed.md
"""


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def leads_somewhere(link, page):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall(r"(?m)^#+ (.*)", prose(target).lower())
    return anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https:)(.*?)\)", prose(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_the_first_releases_links_still_lead_somewhere():
    page = DOCS / "organisers.md"
    assert [link for link in RELEASED.split() if not leads_somewhere(link, page)] == []


def test_an_organiser_changes_a_number_a_rule_and_the_look_as_the_guide_says(tmp_path, monkeypatch):
    guide = (DOCS / "organisers.md").read_text("utf-8")
    number, rule, look = re.findall(r"(?s)```yaml\n# \S+\n(.*?)```", guide)
    monkeypatch.chdir(tmp_path)
    run("init", ".", "--ruleset", "empires", "--install-from", "https://club.example/sitrep.whl")
    for file, line, lines in (
        ("campaign.yaml", "\nrules:\n", f"\n{look}{number}"),
        ("rulesets/empires.yaml", "after_game:\n", f"after_game:\n{rule}"),
    ):
        text = (tmp_path / file).read_text("utf-8")
        (tmp_path / file).write_text(text.replace(line, lines), "utf-8")
    (tmp_path / "theme").mkdir()
    for picture in ("crest.png", "club-night.jpg"):
        Image.new("RGB", (800, 200), "teal").save(tmp_path / "theme" / picture)
    assert run("check").stderr == ""
    run("build")
    rules = (tmp_path / "site" / "rules" / "index.html").read_text("utf-8")
    assert "Giant killer" in rules
    assert "at least 6 sectors" in rules
