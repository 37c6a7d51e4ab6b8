"""The `pairings` record and forfeits, from the command to the pages and Discord."""

import pytest

from site_builder.deliver.discord.news import News
from site_builder.deliver.discord.news.newsroom import Upkeep
from site_builder.deliver.summaries import Summaries
from site_builder.render.standings.table import Table
from site_builder.render.text.posts import MESSAGE_LIMIT
from tests.support import house_campaign

LEAGUE = {
    "owners": "players",
    "pairings": "swiss",
    "standings": ["points"],
    "resources": {"points": {"start": 10}},
    "after_game": [
        {"add": 3, "to": "points", "if": ["won", "not forfeit"]},
        {"add": 2, "to": "points", "if": ["won", "forfeit"]},
        {"add": -1, "to": "points", "if": ["lost", "forfeit"]},
    ],
    "after_round": [{"add": 5, "to": "points", "if": "bye"}],
}


def paired(number, pair, bye=None, date="2026-01-05", **more):
    byes = {"byes": [bye]} if bye else {}
    return {"kind": "pairings", "date": date, "round": number, "pairs": [pair], **byes, **more}


def played(date, *players, **more):
    return {"date": date, "players": list(players), **(more or {"winner": players[0]})}


def joins(player, date="2026-01-05", **more):
    return {"kind": "join", "date": date, "player": player, **more}


@pytest.fixture
def league(tmp_path):
    """Fox, Badger and Otter, in round 4."""
    return lambda records, **changes: house_campaign(tmp_path, LEAGUE | changes, records, False)


def points(folder):
    return {name: o["resources"]["points"] for name, o in folder.state()["owners"].items()}


def test_the_latest_published_record_stands_and_its_bye_is_paid_once_the_round_closes(league):
    folder = league(
        {
            "z": paired(1, "fox v badger", "Otter"),
            "a": paired(1, ["Fox", "Otter"], "Badger", "2026-01-06"),
            "ahead": paired(1, "Badger v Otter", "Fox", "2026-02-02"),
            "open": paired(4, "Badger v Otter", "Fox"),
        }
    )
    first = {"round": 1, "pairs": [["Fox", "Otter"]], "games": [None], "byes": ["Badger"]}
    assert folder.state()["pairings"][0] == first
    assert points(folder) == {"Fox": 10, "Badger": 15, "Otter": 10}


def test_a_game_fulfils_its_own_round_first_and_else_the_oldest_owed(league):
    records = {f"p{n}": paired(n, "Fox v Badger", "Otter") for n in (1, 2, 3)}
    records["p5"] = paired(5, "Fox v Otter", "Badger", "2026-01-28")
    records["p6"] = paired(6, "Badger v Otter", "Fox", "2026-01-28")
    games = {
        "own": played("2026-01-20", "Fox", "Badger"),
        "late": played("2026-01-27", "Badger", "Fox"),
        "friendly": played("2026-01-13", "Fox", "Badger", winner="Fox", friendly=True),
        "unarranged": played("2026-01-27", "Fox", "Otter"),
        "early": played("2026-01-29", "Badger", "Otter"),
    }
    found = [each["games"][0] for each in league(records | games).state()["pairings"]]
    assert found == ["late", None, "own", None, "early"]


def test_what_is_published_outlasts_a_correction_and_a_late_join(league):
    folder = league({"g": played("2026-01-06", "Otter", "Fox")})
    result = folder.run("new", "pairings", "--today", "2026-01-27")
    assert "Pairings for round 4" in result.stdout
    before = folder.state()["pairings"]
    folder.add({"g": played("2026-01-06", "Fox", "Badger"), "j": joins("Wren", "2026-01-28")})
    assert folder.state()["pairings"] == before
    assert folder.history().problems == []


def test_pairing_again_keeps_what_is_played_and_drops_the_inactive(league):
    away = {"kind": "roster", "date": "2026-01-27", "player": "Stoat", "active": False}
    first = paired(4, "Fox v Badger", "Otter") | {"pairs": ["Fox v Badger", "Wren v Stoat"]}
    people = {"w": joins("Wren"), "s": joins("Stoat"), "away": away}
    folder = league(people | {"p": first, "g": played("2026-01-27", "Fox", "Badger")})
    assert "a fixture waits for Stoat" in folder.problems()[0]
    assert folder.run("new", "pairings", "--round", 4).exit_code == 0
    (again,) = folder.state()["pairings"]
    assert [set(pair) for pair in again["pairs"]] == [{"Fox", "Badger"}, {"Otter", "Wren"}]
    assert (again["games"], again["byes"]) == (["g", None], [])


def test_the_command_pairs_each_next_round_and_takes_pairs_or_byes_by_hand(league):
    folder = league({})
    for flags in (["--pairs", "otter v FOX", "--byes", "badger"], ["--byes", "fox"], []):
        assert folder.run("new", "pairings", *flags).exit_code == 0
    rounds = [(each["round"], each["byes"]) for each in folder.state()["pairings"]]
    assert rounds == [(4, ["Badger"]), (5, ["Fox"]), (6, ["Otter"])]


def test_the_command_warns_that_pairings_dated_ahead_will_replace_its_own(league):
    folder = league({"ahead": paired(5, "Fox v Badger", "Otter", "2026-02-02")})
    assert "ahead.yaml is dated later" in folder.run("new", "pairings", "--round", 5).stderr


def test_nobody_with_a_bye_is_told_that_they_have_yet_to_play(league):
    history = league({"p": paired(4, "Fox v Badger", "Otter")}).history()
    assert {p.name for p in Table(history.season, history).yet_to_play} == {"Fox", "Badger"}


def test_sides_are_paired_too(league):
    folder = league({}, owners="sides", pairings="round-robin")
    assert folder.run("new", "pairings").exit_code == 0
    (each,) = folder.state()["pairings"]
    assert sorted(each["pairs"][0] + each["byes"]) == ["blue", "green", "red"]
    side = each["pairs"][0][0]
    assert f"players.{side}=" in (folder.build() / f"sides/{side}/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("record", "said"),
    [
        (paired(1, "Fox v Bodger"), "Bodger has not joined the campaign; did you mean Badger"),
        (paired(1, "Fox v Badger", "fox"), "byes: fox is named twice"),
        (paired(1, ["Fox", "Badger", "Otter"]), "is not a pair"),
        (paired(1, "Fox"), "is not a pair"),
        (paired(1, "Fox") | {"pairs": []}, "pair"),
        (paired(9, "Fox v Badger"), "the season ends with round 8"),
        (paired(1, "Fox v Badger", date="2026-03-02"), "after the season's last day"),
        (paired(4, "Fox v Badger"), "warning: round 4 has no game or bye for Otter"),
        (played("2026-01-06", "Fox", "Badger", forfeit="Otter"), "Otter was not in this game"),
        (played("2026-01-06", "Fox", "Badger", forfeit="Fox", winner="Fox"), "so Badger wins"),
        (played("2026-01-06", "Fox", "Badger", "Otter", forfeit="Fox"), "is between two"),
        (played("2026-01-06", "Fox", "Badger", forfeit="Fox", friendly=True), "campaign game"),
    ],
)
def test_each_mistake_is_named(league, record, said):
    assert said in league({"a": record}).problems()[0]


def test_a_review_lists_the_fixtures_and_says_what_they_replace(league):
    records = {"a": paired(5, "Fox v Otter"), "b": paired(5, "Fox v Badger", "Otter", "2026-02-02")}
    history = league(records).history()
    assert Summaries(history).of(history.ledger.records[-1]).details == (
        "To be played from 2 Feb to 8 February 2026",
        "Shown from 2 February 2026",
        "They replace those of 5 January 2026",
        "Fox v Badger",
        "Bye: Otter",
    )


def test_pairings_need_a_ruleset_that_asks_for_them(league):
    folder = league({"a": paired(1, "Fox v Badger")}, pairings=None)
    assert "asks for no pairings" in folder.problems()[0]


def test_a_forfeit_is_a_win_that_the_ruleset_pays_its_own_way(league):
    folder = league({"p": paired(4, "Fox v Badger", "Otter")})
    result = folder.run("new", "game", "--players", "Fox, Badger", "--forfeit", "badger")
    assert "Fox wins by forfeit against Badger" in result.stdout
    assert points(folder) == {"Fox": 12, "Badger": 9, "Otter": 10}
    site = folder.build()
    for page in ("index.html", "players/fox/index.html"):
        assert "Badger forfeited" in (site / page).read_text("utf-8")
    feed = (site / "feed.xml").read_text("utf-8")
    assert "Pairings for round 4" in feed
    assert "by forfeit" in feed


def test_discord_names_and_pings_everyone_once_and_only_for_pairings_that_stand(league):
    ids = {f"@everyone_{n}": str(10**17 + n) for n in range(120)}
    people = {f"j{n}": joins(name, discord_id=ids[name]) for n, name in enumerate(ids)}
    folder = league(people | {"old": paired(4, "Fox v Badger"), "past": paired(1, "Fox v Otter")})
    assert folder.run("new", "pairings", "--round", 4).exit_code == 0
    posts = [p for p in News(folder.history(), "").posts() if "Pairings" in p.message.text]
    fresh = [post.message for post in posts if post.upkeep is not Upkeep.OUTDATED]
    assert len(fresh) == len(posts) - 2 > 1
    assert sorted(ping for message in fresh for ping in message.pings) == sorted(ids.values())
    for message in fresh:
        assert message.payload()["content"] == message.text
        assert len(message.text) <= MESSAGE_LIMIT
        assert "@everyone" not in message.text
