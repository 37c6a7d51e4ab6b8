"""What the site says before, during and after a season. The campaigns are in `tests/samples.py`."""

import datetime as dt
import re
import shutil
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from site_builder.deliver.discord.news import News
from site_builder.deliver.discord.news.newsroom import Upkeep
from site_builder.ledger.load import load_ledger
from site_builder.ledger.names import with_article
from site_builder.render.leaders import leaders, season_standings
from site_builder.rules.replay import replay
from tests import samples, shipped_samples
from tests.pages import Page, Pages
from tests.support import CITIES, claim, game, join

NEXT = {"kind": "season", "date": "2026-03-01", "last_day": "2026-05-24"}
STUDIO_OFFER = r"Map studio Turn [^.]+\."
STILL_GOING = r"Under way|[Ww]eek \d+ of|so far|counts for your record|Report (this )?scenario"


@pytest.mark.parametrize(
    ("sample", "address", "words"),
    [
        ("empty", "seasons", "Season 1 The campaign opens on 16 January 2026."),
        ("empty", "map.svg", "Opens on 16 January 2026"),
        ("mid_week", "dispatches/1-2", "No games were reported. The front ended the week"),
        ("mid_week", "dispatches/1-3", "1 game so far"),
        ("finished", "dispatches/1-8", "No games have been reported yet. The cease fire holds."),
        ("finished", "print", "Friendly games earn coins until 12 April 2026"),
        ("past_last_day", "", "Final standings Report a late game"),
        ("past_last_day", "standings", "Operation Overlord - final standings"),
        ("past_last_day", "rules", "The season ran from 16 January 2026 to 12 April 2026."),
        ("past_last_day", "print", "The season is over"),
        ("ending_early", "", "Week 6 of 7"),
        ("ending_early", "", "9 days left in the season"),
        ("ending_early", "victory", "the season ends undecided on 28 February 2026"),
        ("cut_short", "seasons", "16 January 2026 to 28 February 2026"),
        ("cut_short", "seasons/1", "cut short on 28 February 2026, undecided. 1 game played."),
        ("cut_short", "seasons/1", "1 Fox 1 1–0–0 1 Badger 1 0–0–1"),
        ("cut_short", "dispatches/1-7", "27 Feb to 28 February 2026"),
        ("cut_short", "sectors/e1", "Battles here in Season 2 2 Mar"),
        ("cut_short", "sectors/e1", "Battles here in Season 1 1 Feb"),
        ("second_season", "seasons/1", "Conqueror Fox Most cities taken: 1"),
        ("second_season", "players/fox", "Most cities taken: 1, in Season 1"),
        ("second_season", "log", "Landing sector bonus: 2 → 1"),
        ("second_season", "feed.xml", "Landing sector bonus: 2 → 1"),
        ("second_season", "rules", "stand in your own anchorage"),
        ("series_only", "games/scenario", "Fox defeats Badger. Scenario 1 of 2 in"),
        ("series_over", "", "Season over The season ended on 12 April 2026."),
    ],
)
def test_a_page_says_where_the_season_stands(sample_site, sample, address, words):
    assert words in Page(sample_site(sample) / address).text


@pytest.mark.parametrize(
    ("sample", "untrue"),
    [
        ("empty", r"Under way|[Ww]eek 1 of|ended today"),
        ("past_last_day", f"{STILL_GOING}|Claim for sharing"),
        ("series_over", f"{STILL_GOING}|play it"),
        ("ending_early", r"12 April|of 12\b|ended today"),
        ("cut_short", r"12 April|crack Caen"),
        ("second_season", r"strongholds taken|crack Caen|\ba anchorage|`"),
        ("series_only", r"\b[Mm]aps?\b|[Ss]ectors?\b"),
    ],
)
def test_no_page_says_what_is_untrue_of_it(sample_site, sample, untrue):
    site = sample_site(sample)
    files = [*site.rglob("*.html"), site / "feed.xml", *site.glob("map.svg")]
    pages = {file.relative_to(site).as_posix(): Page(file) for file in files}
    # The studio is how a campaign without a map gets one.
    del pages["desk/studio/index.html"]
    said = {
        name: found[0]
        for name, page in pages.items()
        for text in (page.text, *(a.get("content") or "" for _, a in page.tags))
        if (found := re.search(f".{{0,40}}(?:{untrue}).{{0,30}}", re.sub(STUDIO_OFFER, "", text)))
    }
    assert said == {}


def test_cutting_a_season_short_leaves_the_state_alone(campaign):
    planned = campaign(today="2026-02-28").state()
    assert campaign({"next": NEXT}, today="2026-02-28").state() == planned


def test_an_earlier_seasons_standings_are_as_it_closed(campaign):
    records = {
        "a": game(),
        "paint": claim("paint", "Badger"),
        "next": {**NEXT, "keep_coins": False},
        "wren": join("Wren", date="2026-03-01"),
        "b": game(date="2026-03-01"),
    }
    history = campaign(records).history()
    table = season_standings(history, history.seasons[0])
    assert [(rank, p.name, p.coins, p.wins, p.losses) for rank, p in table] == [
        (1, "Badger", 2, 0, 1),
        (2, "Fox", 1, 1, 0),
    ]


@pytest.mark.parametrize(
    ("lines", "named", "tied"), [(1, 0, 2), (2, 2, 0), (3, 2, 3), (4, 2, 3), (5, 5, 0)]
)
def test_the_leaders_never_split_a_tie(campaign, lines, named, tied):
    records = {"a": game(), **{name: join(name) for name in ("Owl", "Wren", "Hare")}}
    top = leaders(campaign(records).history(), lines)
    assert (len(top.named), len(top.tied)) == (named, tied)


def test_the_wall_sheet_of_a_preview_gives_the_published_address(campaign):
    site = campaign(repository="club/war").build("--base-url", "http://127.0.0.1:8000/")
    assert "report at club.github.io/war" in Page(site / "print").text


def test_a_hold_that_the_next_season_forestalls_promises_no_victory(campaign):
    records = {"next": {**NEXT, "date": "2026-01-20"}}
    history = campaign(records, allied=CITIES, today="2026-01-17").history()
    [hold] = [post for post in News(history, "").posts() if post.key.startswith("hold/")]
    assert hold.message.text.endswith("A new season opens before the hold can win")
    assert hold.upkeep is Upkeep.OUTDATED


@pytest.mark.parametrize("sample", [samples.empty, samples.past_last_day, samples.series_over])
def test_no_weekly_standings_are_posted_outside_the_season(tmp_path, sample):
    history = sample(tmp_path).add({"wren": join("Wren")}).history()
    assert {post.key.split("/")[0] for post in News(history, "").posts()} & {"roll", "week"} == {
        "roll"
    }


@pytest.mark.parametrize(
    "words", ["an anchorage", "a landing zone", "an Orbital drop", "a unit", "an hour", "an île"]
)
def test_a_maps_word_gets_its_article(words):
    assert with_article(words.split(" ", 1)[1]) == words


OF_THE_SEASON = r"$|(standings|players|sides|rounds|games|log|victory|seasons)/"
OVERLORDS = (
    r"(?i)\b(Allie[sd]|Axis|Break Limit|morale|coins?|rerolls?|raffles?|paradrop|beachhead|"
    r"vehicles?|dispatch(es)?|cease fire|enlisted|initiative|the front|the war so|None)\b"
)
OF_A_MAP = r"(?i)\b(wars?|maps?|sectors?|attacks?|land)\b"
IN_PLAY = r"In the lead|[Yy]et to play|if it closed now|ended today|left in this round|so far"
NEXT_SEASON = "kind: season\ndate: {}\nlast_day: 2026-06-28\n"
# Today, the next season's first day, what the front page says, and what no page may.
STATES = {
    "coming": ("2026-01-02", None, "3 days until the campaign opens", IN_PLAY),
    "under_way": ("2026-02-18", None, "left in this round", "Final table|was won"),
    "over": ("2026-04-02", None, "Final table", IN_PLAY),
    "cut_short": ("2026-02-23", "2026-02-23", "Season 2", "29 March 2026|Winner, with"),
    "next_season": ("2026-04-06", "2026-04-06", "Round 1 of", "cut short|was won"),
}


@pytest.fixture(scope="module", params=shipped_samples.NAMES)
def shipped(request, tmp_path_factory):
    return shipped_samples.shipped_sample(tmp_path_factory.mktemp("shipped"), request.param)


@pytest.mark.parametrize("state", STATES)
def test_each_shipped_ruleset_is_told_truly_in_its_own_words(shipped, tmp_path, state):
    today, next_starts, said, untrue = STATES[state]
    root = shutil.copytree(shipped.path, tmp_path / "campaign")
    if next_starts:
        (root / "results" / "next.yaml").write_text(NEXT_SEASON.format(next_starts))
    if state == "coming":
        shutil.rmtree(root / "results")
        (root / "results").mkdir()
    history = replay(load_ledger(root, dt.date.fromisoformat(today)))
    site = Pages(history)
    assert said in site[""].text
    banned = [OVERLORDS, untrue, *[OF_A_MAP] * (history.season.map is None)]
    addresses = [address for address in site.addresses if re.match(OF_THE_SEASON, address)]
    games = [address for address in addresses if address.startswith("games/")]
    faults = {}
    for address in set(addresses) - set(games[2:-2]):
        page = site[address]
        # The map has tests of its own.
        words = Page(
            re.sub(r"(?s)<svg.*?</svg>|<details class=.legend.*?</details>", "", page.html)
        )
        for found in filter(None, (re.search(pattern, words.text) for pattern in banned)):
            faults[address] = words.text[max(0, found.start() - 30) : found.end() + 30]
        for link in page.links:
            parts = urlsplit(urljoin(f"/{address}", link))
            if not parts.scheme and unquote(parts.path[1:]) not in site.addresses:
                faults[address] = link
    assert faults == {}
