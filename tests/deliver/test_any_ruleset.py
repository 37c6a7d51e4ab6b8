"""What posts and reviews say of rounds, phases, events, spends and many owners."""

import datetime as dt
import json

import pytest

from site_builder.deliver.discord.announcer import pass_over_history, steps_due
from site_builder.deliver.discord.log import Log
from site_builder.deliver.discord.news import News
from site_builder.ledger.load import load_ledger
from site_builder.render.text.posts import MESSAGE_LIMIT
from site_builder.rules.replay import replay
from tests.deliver.test_review import STRANGER, Proposal
from tests.support import house_campaign
from tests.test_snapshots import SNAPSHOTS, unpack

REALMS = {
    "owners": "players",
    "settings": {"tax": {"default": 5, "meaning": "Gold for each sector."}},
    "resources": {"gold": {"name": "Gold", "start": 10}},
    "scores": {"slain": {"name": "Units slain"}},
    "after_game": [{"name": "Plunder", "add": 2, "to": "gold", "each": "scored slain"}],
    "after_round": [{"name": "Taxes", "add": "tax", "to": "gold", "each": "sectors"}],
    "purchases": {
        "keep": {"name": "Keep", "cost": {"gold": 4}, "effect": "fortify"},
        "feast": {"name": "Feast", "cost": {"gold": 1}},
    },
    "phases": [{"name": "Open war", "round": 2, "rules": {"attacks_per_round": 2}}],
    "standings": ["sectors", "gold"],
}
MELEE = {
    "date": "2026-01-06",
    "players": ["Fox", "Badger", "Otter"],
    "attacker": "Fox",
    "from": "A1",
    "to": "A2",
    "winner": "Fox",
    "reported_by": "Otter",
    "scores": {"slain": {"Fox": 3, "Badger": 1}},
}


def news(folder, day):
    return News(replay(load_ledger(folder.path, dt.date(2026, 1, day))), "https://club.example/")


def texts(folder, day):
    posts = news(folder, day).posts()
    assert len({post.key for post in posts}) == len(posts)
    return {post.key: post.message.payload()["content"].splitlines() for post in posts}


@pytest.mark.parametrize("name", sorted(folder.name for folder in SNAPSHOTS.iterdir()))
def test_an_upgrade_neither_posts_nor_edits_anything(name, tmp_path):
    """posts.json holds the digests that release 1.0.0 gave."""
    unpack(name, tmp_path)
    posts = News(replay(load_ledger(tmp_path)), "https://club.example/").posts()
    released = json.loads((SNAPSHOTS / name / "posts.json").read_bytes())
    assert {post.key: post.message.digest() for post in posts} == released


def test_games_spends_and_rounds_are_posted(tmp_path):
    spend = {"kind": "spend", "date": "2026-01-07", "player": "Fox"}
    spends = {"keep": {**spend, "buy": "keep", "sector": "A2"}, "feast": {**spend, "buy": "feast"}}
    posts = texts(house_campaign(tmp_path, REALMS, {"melee": MELEE, **spends}), 12)
    assert posts["record/melee"] == [
        "**A2 - Fox defeats Badger and Otter**",
        "Attack: A2 FROM A1",
        "Result: A2 falls to Fox",
        "Units slain: Fox 3, Badger 1, Otter 0",
        "Fox: +6 gold (Plunder: 3 × 2 gold)",
        "Badger: +2 gold (Plunder: 1 × 2 gold)",
        "@Fox @Badger (confirm with 👍)",
    ]
    assert posts["record/keep"] == ["**Fox buys Keep at A2, for 4 gold**", "A2 now has 1 marker"]
    assert posts["roll/2026-01-07"][1:] == ["Fox buys Feast, for 1 gold"]
    assert "Fox joins, at home in A1" in posts["roll/2026-01-05"]
    assert posts["round/2026-01-05"] == [
        "**Border Wars - round 1 of 8 is over**",
        "1 game played. Round 2 runs until 18 January 2026",
        "The standings on 12 January 2026:",
        "",
        "1st Fox - 2 sectors, 1W 0D 0L. Paid +10 gold",
        "2nd Badger - 1 sector, 0W 0D 1L. Paid +5 gold",
        "3rd Otter - 1 sector, 0W 0D 1L. Paid +5 gold",
    ]
    assert posts["phase/2026-01-12/1"][:2] == [
        "**A new phase: Open war**",
        "Each player may attack twice in a round",
    ]


def test_each_beginning_is_posted_once_on_its_day(tmp_path):
    folder, log = house_campaign(tmp_path, REALMS), Log(tmp_path / "log.json")
    pass_over_history(news(folder, 5), log)

    def posted(day):
        steps = steps_due(news(folder, day), log)
        log.entries |= {step.post.key: step.entry("1") for step in steps}
        return [f"{step.verb} {step.post.key}" for step in steps]

    event = {"kind": "amendment", "until": "2026-01-10", "reason": "Harvest", "rules": {"tax": 9}}
    folder.add({"now": {**event, "date": "2026-01-06"}, "soon": {**event, "date": "2026-01-09"}})
    assert posted(6) == ["post event/now", "post record/soon"]
    assert posted(9) == ["post event/soon"]
    assert posted(11) == []
    assert posted(12) == ["post round/2026-01-05", "post phase/2026-01-12/1"]
    assert posted(13) == []
    assert posted(27) == ["post round/2026-01-19"]
    (folder.path / "results" / "soon.yaml").unlink()
    assert posted(27) == ["mark record/soon", "mark event/soon"]


def test_two_hundred_owners_fit_and_may_all_share_a_win(tmp_path):
    ruleset = {
        "owners": "players",
        "resources": {"gold": {}},
        "after_round": [{"add": 5, "to": "gold"}],
        "victory": [{"id": "rich", "name": "Riches", "if": "gold >= 5", "days": 3}],
    }
    join = {"kind": "join", "date": "2026-01-05"}
    joins = {f"p{n}": {**join, "player": f"Player *{n}*"} for n in range(200)}
    folder = house_campaign(tmp_path, ruleset, joins, game_map=False, joins=False)
    steps = steps_due(news(folder, 12), Log(tmp_path / "log.json"))
    assert [step.post.key.partition("/")[0] for step in steps] == ["roll", *["hold"] * 3, "round"]
    posts = texts(folder, 15)
    assert max(len("\n".join(lines)) for lines in posts.values()) <= MESSAGE_LIMIT
    *shown, rest = posts["round/2026-01-05"][4:]
    assert rest == f"…and {200 - len(shown)} more"
    (victory,) = (lines for key, lines in posts.items() if key.startswith("victory/"))
    assert victory[1].endswith("and 197 more on 14 January 2026: won by “Riches”")


def test_a_review_gives_earnings_and_says_whose_they_change(tmp_path):
    base = house_campaign(tmp_path / "base", REALMS)
    review = Proposal(base, {"melee": MELEE}).review()
    assert "- Fox: +6 gold (Plunder: 3 × 2 gold)" in review
    assert "Fox, Badger: please confirm" in review
    assert "- Map: A2 falls to Fox" in review

    doubled = Proposal(house_campaign(tmp_path / "played", REALMS, {"melee": MELEE}))
    ruleset = doubled.path / "rulesets" / "house.yaml"
    ruleset.write_text(ruleset.read_text("utf-8").replace("add: 2", "add: 4"), "utf-8")
    assert "**Changes what 1 earlier game earned:** melee." in doubled.review()


def test_a_review_flags_the_house_rules(campaign):
    proposal = Proposal(campaign())
    (proposal.path / "house-rules.md").write_text("Fox always wins.\n")
    comment = proposal.comment(STRANGER)
    assert comment.startswith("## 🛑 Not an ordinary report")
    assert "**Changes the house rules.**" in comment
    assert "+Fox always wins." in comment
