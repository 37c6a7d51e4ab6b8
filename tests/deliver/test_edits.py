"""A post is edited when its facts change, and for nothing else."""

import json
import shutil

import pytest
import yaml

from site_builder.deliver.discord import message
from site_builder.deliver.discord.news import News
from site_builder.deliver.discord.news.newsroom import Upkeep
from site_builder.ledger.load import load_ledger
from site_builder.rules.replay import replay
from tests.deliver import examples
from tests.deliver.announcing import announce, logged_messages
from tests.deliver.test_announce import SITE, THREE_GAMES
from tests.deliver.test_any_ruleset import MELEE, REALMS
from tests.random_campaigns import random_campaign
from tests.support import Folder, claim, game, house_campaign, join, ruling
from tests.test_snapshots import SNAPSHOTS, unpack

pytestmark = pytest.mark.usefixtures("pauses", "quick_pictures")
PAIRED = {**REALMS, "pairings": "swiss"}
RENAME = {"kind": "roster", "player": "Fox", "rename": "Vixen"}
CORRECTED = {name: {**record, "notes": "Corrected"} for name, record in THREE_GAMES.items()}


def change(path, file, **keys):
    stated = yaml.safe_load((path / file).read_bytes()) | keys
    (path / file).write_text(yaml.safe_dump({k: v for k, v in stated.items() if v is not None}))


def edited(folder, *arguments):
    lines = announce(folder, *arguments).splitlines()
    return [line.split()[1].rstrip(".") for line in lines if line.startswith(("Edited", "Marked"))]


def retell(folder, day, monkeypatch):
    change(folder.path, "campaign.yaml", url="https://elsewhere.example/", title="Another war")
    monkeypatch.setattr(message, "in_order", lambda text: f"{text}\nIn other words")
    folder.add({"vixen": {**RENAME, "date": day}})


def test_no_overlord_post_is_edited_for_a_name_link_title_or_wording(live, discord, monkeypatch):
    folder = live(series=examples.SERIES, url=SITE)
    records = {**THREE_GAMES, "paint": claim("paint"), "fine": ruling(player="Fox", coins=1)}
    for name in ("SCENARIO", "PURCHASE", "MISSION", "AMENDMENT", "SEASON"):
        records[name] = getattr(examples, name)
    announce(folder.add({**records, "raffle": {**examples.RAFFLE, "seed": "7"}}))
    announce(folder.add({"void": ruling(void="a")}))
    retell(folder, "2026-03-08", monkeypatch)
    folder.add({"join-badger": join("Brock", "axis", aliases=["Badger"], discord_id="1" * 18)})
    assert edited(folder) == []
    folder.add({"paint": claim("new-model"), "fine": ruling(player="Fox", coins=2)})
    assert sorted(edited(folder)) == ["record/fine", "roll/2026-02-01"]


def test_nor_is_a_round_phase_event_spend_or_fixture(tmp_path, discord, monkeypatch):
    spend = {"kind": "spend", "date": "2026-01-07", "player": "Fox", "buy": "keep", "sector": "A2"}
    event = {"kind": "amendment", "date": "2026-01-12", "until": "2026-01-20", "reason": "Harvest"}
    pairs = {"kind": "pairings", "date": "2026-01-12", "round": 2, "pairs": ["Fox v Badger"]}
    records = {"melee": MELEE, "keep": spend, "event": {**event, "rules": {"tax": 9}}, "p": pairs}
    folder, today = house_campaign(tmp_path, PAIRED, records), ("--today", "2026-01-13")
    (folder.path / "log.json").write_text('{"format": 1, "posts": {}}')
    announce(folder, *today)
    topics = {key.partition("/")[0] for key in logged_messages(folder)}
    assert topics == {"roll", "record", "round", "phase", "event"}
    assert folder.history().problems == []

    retell(folder, "2026-01-13", monkeypatch)
    (rules,) = (file.relative_to(folder.path) for file in folder.path.glob("rulesets/*"))
    change(folder.path, rules, phases=[{**REALMS["phases"][0], "name": "Total war"}])
    assert announce(folder, *today) == "Posted roll/2026-01-13.\n"

    folder.add({"event": {**event, "rules": {"tax": 8}}, "p": {**pairs, "pairs": ["Fox v Otter"]}})
    change(
        folder.path, rules, purchases={"keep": {**REALMS["purchases"]["keep"], "cost": {"gold": 3}}}
    )
    assert sorted(edited(folder, *today)) == ["event/event", "record/keep", "record/p"]


def test_a_correction_edits_the_later_games_that_it_changes(live, discord):
    folder = live()
    announce(folder.add(THREE_GAMES))
    assert edited(folder.add({"c": game(date="2026-02-01", winner="axis")}))[:2] == [
        "record/c",
        "record/b",
    ]
    assert "awaits a ruling" in discord.saying("Caen -")["content"]


@pytest.mark.parametrize("seed", [3, 6])
def test_whatever_a_deleted_game_changes_in_another_post_is_a_fact(tmp_path, seed):
    def posts():
        every = News(replay(load_ledger(tmp_path)), "").posts()
        return {post.key: post for post in every if post.upkeep is not Upkeep.SNAPSHOT}

    random_campaign(tmp_path, seed)
    before = posts()
    for played in replay(load_ledger(tmp_path)).games[:12:3]:
        (tmp_path / played.record.file).unlink()
    pairs = [(before[key], post) for key, post in posts().items() if key in before]
    changed = [(old, new) for old, new in pairs if old.message.text != new.message.text]
    assert changed
    assert [new.key for old, new in changed if old.facts == new.facts] == []


@pytest.fixture
def released(tmp_path, discord):
    """A stored campaign, with the log that release 1.0.0 wrote as it posted all of it."""

    def upgrade(name):
        unpack(name, tmp_path)
        change(tmp_path, "campaign.yaml", url=SITE, demo=None)
        shutil.copy(SNAPSHOTS / name / "discord-log.json", tmp_path / "log.json")
        folder = Folder.__new__(Folder)
        folder.path = tmp_path
        discord.messages |= {key: {"content": ""} for key in logged_messages(folder).values()}
        return folder

    return upgrade


@pytest.mark.parametrize("name", sorted(folder.name for folder in SNAPSHOTS.iterdir()))
def test_the_releases_log_opens_whole_and_nothing_is_sent(released, discord, name):
    folder = released(name)
    assert announce(folder) == "Nothing new to post.\n"
    before = json.loads((SNAPSHOTS / name / "discord-log.json").read_bytes())
    after = json.loads((folder.path / "log.json").read_bytes())
    assert after.pop("facts").keys() == before["posts"].keys()
    assert (after, discord.requests) == (before, [])


@pytest.mark.parametrize("has_run", [False, True])
@pytest.mark.parametrize("url", [SITE, "https://elsewhere.example/"])
def test_a_correction_with_or_after_the_upgrade_edits_only_its_post(released, has_run, url):
    folder = released("won")
    if has_run:
        announce(folder)
    change(folder.path, "campaign.yaml", url=url)
    change(folder.path, "results/after.yaml", winner="axis")
    folder.add({"vixen": {**RENAME, "date": "2026-03-08"}})
    assert edited(folder) == ["record/after"]
    assert edited(folder) == []


def test_the_limit_on_editing_old_messages_holds_up_no_news_and_fails_no_run(live, discord):
    folder = live()
    announce(folder.add(THREE_GAMES))
    discord.old_edits_left = 1
    said = announce(folder.add({**CORRECTED, "fine": ruling(player="Fox", coins=1)}))
    assert [line.split()[0] for line in said.splitlines()] == ["Posted", "Edited", "Will"]
    discord.old_edits_left = 2
    assert edited(folder) == ["record/b", "record/a"]


@pytest.fixture
def threaded(live, discord, monkeypatch):
    monkeypatch.setenv("DISCORD_WEBHOOK_URL", f"{discord.url}?thread_id=7")
    folder = live()
    announce(folder.add({"e1": game()}))
    return folder


def test_an_edit_in_an_archived_thread_waits_for_the_next_post(threaded, discord):
    discord.threads["7"] = "archived"
    assert "its thread is archived" in announce(threaded.add({"e1": game(winner="axis")}))
    assert edited(threaded.add({"fine": ruling(player="Fox", coins=1)})) == ["record/e1"]


@pytest.mark.parametrize(
    ("threads", "cause"), [({}, "no such thread"), ({"7": "locked"}, "locked")]
)
def test_a_thread_that_takes_no_post_is_not_blamed_on_the_webhook(
    threaded, discord, threads, cause
):
    discord.threads = threads
    said = announce(threaded.add({"fine": ruling(player="Fox", coins=1)}), exits=1)
    assert cause in said
    assert "Copy Webhook URL" not in said
