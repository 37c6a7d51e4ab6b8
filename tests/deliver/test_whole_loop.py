"""A campaign's life, from the template to an upgrade, by its workflow files alone."""

import datetime as dt
import json
import re
import shutil
from functools import partial

from site_builder.ledger.load import load_ledger
from site_builder.organise.starting import pin
from site_builder.rules.replay import replay
from tests.deliver.channel import Channel, link, located_photo
from tests.deliver.hosted import git
from tests.support import REPOSITORY, game, join, run

_COPIED = (".ci", ".github", "docs", "missions", "results", "rulesets", "sectors", "templates")
NEWER = {
    "url": "https://github.com/sitrep/sitrep",
    "vcs_info": {"vcs": "git", "commit_id": "c0ffee"},
}


def copy_the_template(club):
    for folder in (*_COPIED, "site_builder/organise"):
        caches = shutil.ignore_patterns("__pycache__")
        shutil.copytree(REPOSITORY / folder, club.work / folder, ignore=caches)
    for file in ("campaign.yaml", "README.md", "requirements.txt", "constraints.txt", "run.py"):
        shutil.copy(REPOSITORY / file, club.work)
    club.commit({})


def names_in(folder):
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {file.as_posix() for file in files if file.parts[0] != ".git"}


def report_in_discord(club, record):
    """Returns the bot's reply."""
    with Channel() as channel:
        channel.now = dt.datetime.now(dt.UTC) - dt.timedelta(minutes=1)
        club.secrets["DISCORD_BOT_TOKEN"] = channel.TOKEN
        club.github.variables["DISCORD_CHANNEL_ID"] = channel.ID
        club.variables["DISCORD_API_URL"] = channel.environment["DISCORD_API_URL"]
        channel.say(link("d1", record), files={"table.jpg": located_photo()})
        collected = club.trigger("collect", "schedule").attempt()
    assert not collected.failed, collected.steps
    (reply,) = channel.replies()
    return reply


def served_state(club):
    published = club.publish()
    assert not published.failed, published.steps
    return json.loads((club.github.served / "state.json").read_bytes())


def test_a_campaign_is_started_joined_played_corrected_and_upgraded(empty_club, monkeypatch):
    club, today = empty_club, dt.datetime.now(dt.UTC).date()
    opening = str(today - dt.timedelta(2))
    readme = partial((club.work / "README.md").read_text, "utf-8")
    copy_the_template(club)
    shutil.copy(club.work / "rulesets/league.yaml", club.work / "rulesets/ours.yaml")
    club.commit({})

    started = club.by_hand("start", title="The Raid", timezone="UTC", starts=opening)
    assert (started.failed, club.github.started) == (set(), ["publish.yml"]), started.summary
    club.pull()
    run("init", club.path / "by-init")
    spent = {".github/workflows/start.yml", ".github/workflows/tests.yml"}
    assert names_in(club.work) == names_in(club.path / "by-init") | spent | {"rulesets/ours.yaml"}
    assert "(https://club.github.io/overlord/)" in readme()
    guide = re.search(r"https://github.com/club/overlord/blob/(\w+)/(\S+organisers.md)", readme())
    assert git(club.remote, "show", f"{guide[1]}:{guide[2]}").startswith("# Guide for organisers")
    tests = club.trigger("tests", "push").attempt()
    assert (tests.failed, tests.steps) == (set(), {})
    assert club.by_hand("start", title="Again", timezone="UTC").failed
    club.announce()

    club.propose(1, {"fox": join("Fox", date=opening), "badger": join("Badger", "axis", opening)})
    club.merge(1)
    club.propose(2, {"e1": game(date=opening)})
    assert club.check(2)[1].startswith("## ✅ Ready to merge")
    club.comment(2)
    assert "Ready to merge" in club.github.reviews(2)[0]
    club.merge(2)
    assert "/pull/3" in report_in_discord(club, game("Gold", "D1", date=opening))
    assert "Ready to merge" in club.github.reviews(3)[0]
    club.merge(3)
    sectors = served_state(club)["sectors"]
    assert sectors["E1"]["holder"] == sectors["D1"]["holder"] == "allied"
    page = club.github.served / "games/d1"
    photo = re.search(r'src="([^"]+\.(jpg|webp))"', (page / "index.html").read_text("utf-8"))
    assert (page / photo[1]).is_file()
    assert club.discord.saying("D1 - Fox defeats Badger")
    post = club.discord.saying("E1 - Fox defeats Badger")

    club.commit({"e1": game(date=opening, winner="axis")})
    corrected = served_state(club)
    assert corrected["sectors"]["E1"]["holder"] == "axis"
    assert "Fox defeats Badger" not in post["content"]

    # The wheel that Start campaign packed works out the state before.
    monkeypatch.setattr(pin, "_origin", lambda: NEWER)
    upgraded = club.by_hand("upgrade", source=NEWER["url"])
    assert "is the same before and after: 2 games, 2 players" in upgraded.summary
    club.merge(4)
    assert git(club.remote, "show", "main:requirements.txt").split()[2].endswith("sitrep@c0ffee")
    assert not (club.work / "tool").exists()
    assert "(https://github.com/sitrep/sitrep/blob/c0ffee/docs/admins.md)" in readme()
    posts = club.discord.texts
    assert served_state(club) == corrected
    assert club.discord.texts == posts


def test_an_organiser_starts_under_one_ruleset_and_resets_to_another(empty_club):
    club, title = empty_club, '-The "$HOME" War'
    copy_the_template(club)
    assert not club.by_hand("start", title=title, timezone="UTC", ruleset="Turf war").failed
    assert not club.by_hand("reset", what="everything", ruleset="league").failed
    club.pull()
    old, new = (load_ledger(f).campaign for f in (next(club.work.glob("archive/2*")), club.work))
    assert (old.title, old.ruleset.id, old.map) == (title, "turf-war", "lowtown")
    assert (new.ruleset.id, new.map) == ("league", "")


def test_an_organiser_starts_imports_exports_and_resets_without_a_terminal(empty_club):
    club = empty_club
    club.github.site_url = "https://club.github.io/overlord/"
    copy_the_template(club)
    start = {"title": "The Raid", "starts": "2026-01-16", "timezone": "Europe/London"}
    summary = club.by_hand("start", **start).summary
    assert "**Pages: fine.**" in summary
    assert "**Webhook: not checked.**" in summary
    club.pull()
    ledger = load_ledger(club.work)
    assert (ledger.records, ledger.campaign.demo, ledger.campaign.today) == ([], False, None)

    played = {"date": "2026-02-01", "fromSector": "Juno", "toSector": "E1", "winner": "Allied"}
    export = {"games": [{**played, "alliedPlayer": "Owl", "axisPlayer": "Mole"}]}
    (club.work / "old tracker.JSON").write_text(json.dumps(export), "utf-8")
    club.commit({})
    assert "Imported 2 players, 1 game" in club.by_hand("import", dates="work it out").summary

    exported = club.by_hand("export")
    assert not exported.failed
    assert "Owl,Mole" in next(exported.folder.rglob("spreadsheets/games.csv")).read_text("utf-8")

    assert not club.by_hand("reset", what="map").failed
    club.pull()
    history = replay(load_ledger(club.work))
    assert (history.season.number, len(history.games), history.problems) == (2, 1, [])
