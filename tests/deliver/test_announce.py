import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from site_builder.deliver.discord.message import fitted
from site_builder.ledger.setup.hosting import find_hosting
from site_builder.render.map.drawing import MapArt
from site_builder.render.outputs import site_outputs
from site_builder.render.site import Site
from tests.deliver import examples
from tests.deliver.announcing import announce, logged_messages
from tests.deliver.stand_ins import DROP, PNG
from tests.support import CITIES, PAIR, Folder, claim, game, join, ruling, run

OTTER, HERON, WREN = (str(10**17 + n) for n in range(3))
THREE_GAMES = {
    "c": game(date="2026-02-01"),
    "b": game("E1", "Caen", date="2026-02-02"),
    "a": game("Gold", "D1", date="2026-02-03"),
}
THREE_HEADLINES = [f"{sector} - Fox defeats Badger" for sector in ("E1", "Caen", "D1")]
ALL_BUT_CAEN = ["E1", *(city for city in CITIES if city != "Caen")]
SITE = "https://club.example/"
SERVER_ERROR = (500, None, {})
REAL_PNG = MapArt.png
pytestmark = pytest.mark.usefixtures("pauses", "quick_pictures")


def assert_links_lead_to_pages(folder, discord):
    history = folder.history()
    pages = {output.path for output in site_outputs(Site(history, find_hosting(history.ledger)))}
    links = {message["embeds"][0]["url"] for message in discord.messages.values()}
    assert {f"{link.removeprefix(SITE)}index.html" for link in links} - pages == set()


class TestWhatIsPosted:
    def test_a_game_has_its_map_and_link_and_pings_only_its_players(
        self, live, discord, monkeypatch
    ):
        monkeypatch.setattr(MapArt, "png", REAL_PNG)
        ids = {"Otter": OTTER, "Heron": HERON, "Wren": WREN}
        folder = live({n: join(n, discord_id=i) for n, i in ids.items()}, repository="club/war")
        notes = f"@everyone <@{WREN}> <@&{WREN}>"
        folder.add({"à e1": game(players={"allied": "Otter", "axis": "Heron"}, notes=notes)})
        announce(folder)
        (message,) = discord.messages.values()
        assert message["content"].startswith("**E1 - Otter defeats Heron**\nAttack: E1 FROM Juno")
        assert message["pinged"] == {HERON}
        assert message["allowed_mentions"] == {"parse": [], "users": [OTTER, HERON]}
        assert message["embeds"][0]["url"] == "https://club.github.io/war/games/%C3%A0%20e1/"
        assert "@everyone" not in message["embeds"][0]["description"]
        assert Image.open(io.BytesIO(message["files"]["map.png"])).width >= 800

    def test_a_skipped_run_is_caught_up_in_order_each_with_the_map_of_its_day(self, live, discord):
        announce(live().add(THREE_GAMES))
        assert discord.headlines == THREE_HEADLINES
        pictures = [message["files"]["map.png"] for message in discord.messages.values()]
        assert pictures == [PNG + b"6", PNG + b"7", PNG + b"8"]

    def test_every_kind_of_record(self, live, discord):
        folder = live(series=examples.SERIES, url=SITE).add(
            {
                "paint": claim("paint"),
                "otter": join("Otter", date="2026-02-01"),
                "scenario": examples.SCENARIO,
                "purchase": examples.PURCHASE,
                "mission": examples.MISSION,
                "amendment": examples.AMENDMENT,
                "rename": examples.RENAME,
                "gift": ruling(sector="E1", holder="allied"),
                "raffle": examples.RAFFLE,
                "season": examples.SEASON,
            }
        )
        announce(folder)
        assert discord.headlines == [
            "Roll call - 1 February 2026",
            "The Crossroads - Fox defeats Brock",
            "Through the Bocage: the American side buys anti tank and medic",
            "Hell's Highway - Fox defeats Brock",
            "The rules change from 5 February 2026",
            "Roll call - 6 February 2026",
            "Ruling: E1 goes to the Allied side",
            "Raffle: the entries",
            "Breakout opens on 1 March 2026",
            "Operation Overlord - week 2 of 13",
        ]
        assert discord.texts[0].endswith("side\nFox earns 1 coin: Painted in the store")
        assert "Allied 5, Axis 2" in discord.texts[3]
        assert_links_lead_to_pages(folder, discord)

    def test_the_days_small_news_shares_one_quiet_message(self, live, discord):
        folder = live()
        announce(folder.add({"otter": join("Otter")}))
        announce(folder.add({"wren": join("Wren")}))
        (message,) = discord.messages.values()
        assert message["content"].count(" joins the ") == 4
        assert message["flags"] == 4096

    def test_a_raffle_is_news_again_when_it_is_drawn(self, live, discord):
        raffle = {**examples.RAFFLE, "tickets": {"Otter": 1}}
        folder = live({"otter": join("Otter", discord_id=OTTER)})
        announce(folder.add({"raffle": raffle}))
        announce(folder.add({"raffle": {**raffle, "seed": "7"}}))
        assert discord.headlines == ["Raffle: the entries", "Raffle: the draw"]
        assert discord.saying("Dice: Otter")["pinged"] == {OTTER}

    def test_standings_come_once_a_week_and_are_never_edited(self, live, discord):
        folder = live()
        for day in ("2026-03-12", "2026-03-13", "2026-03-14", "2026-04-03", "2026-04-11"):
            announce(folder.add({day: ruling("2026-01-20", player="Fox", coins=1)}), "--today", day)
        weeks = [headline for headline in discord.headlines if "week" in headline]
        assert weeks == [f"Operation Overlord - week {week} of 12" for week in (9, 12)]
        assert {request.method for request in discord.requests} == {"POST"}

    def test_a_hold_and_then_victory_with_no_new_record(self, live, discord):
        folder = live(allied=ALL_BUT_CAEN, url=SITE)
        announce(folder.add({"caen": game("E1", "Caen", date="2026-03-07")}))
        announce(folder, "--today", "2026-03-14")
        assert discord.headlines[1:] == [
            "Every city is Allied: the hold begins",
            "Allied victory - Operation Overlord",
        ]
        assert "victory on 14 March 2026" in discord.texts[1]
        assert_links_lead_to_pages(folder, discord)

    def test_a_hold_that_is_already_won_is_not_news(self, live, discord):
        announce(live(allied=ALL_BUT_CAEN).add({"caen": game("E1", "Caen")}))
        assert discord.headlines[1:] == ["Allied victory - Operation Overlord"]

    def test_a_campaign_without_a_map_posts_no_picture(self, live, discord):
        folder = live(map=None, series=examples.SERIES).add({"one": examples.SCENARIO})
        announce(folder, "--today", "2026-03-13")
        assert [message["files"] for message in discord.messages.values()] == [{}, {}]

    def test_another_map_is_announced_in_its_own_words(self, live, discord):
        folder = live(map="varrow", joins=False)
        announce(folder.add(examples.on_varrow(folder)))
        announce(folder, "--today", "2026-04-13")
        assert len(discord.texts) == 4
        assert not re.search("(?i)allie|axis|city|cities|beach|paradrop", " ".join(discord.texts))


class TestTheLog:
    def test_without_one_history_is_seen_and_not_posted(self, campaign, discord):
        folder = campaign(THREE_GAMES)
        assert "5 past events as seen" in announce(folder)
        announce(folder.add({"a": game("Gold", "D1", "axis", date="2026-02-03")}))
        assert discord.requests == []

    def test_an_import_is_not_posted_but_what_follows_it_is(self, live, discord, tmp_path):
        folder, sheet = live(), tmp_path / "games.csv"
        sheet.write_text(
            "Date,Allied Player,Axis Player,Attacking Sector,Defending Sector,Winner Side\n"
            "2026-02-01,Owl,Mole,Juno,Caen,Allied\n"
        )
        assert "upheld" in run("import", sheet, "--into", folder.path).stdout
        announce(folder.add({"e1": game(date="2026-02-02")}))
        assert discord.headlines == ["E1 - Fox defeats Badger"]

    def test_a_reset_on_the_last_night_withdraws_none_of_its_posts(self, live, discord):
        folder = live()
        announce(folder.add({"e1": game(date="2026-03-08")}))
        assert folder.run("reset", "everything").exit_code == 0
        announce(folder, "--today", "2026-03-08")
        assert discord.headlines == ["E1 - Fox defeats Badger"]

    def test_a_rerun_sends_nothing(self, live, discord):
        folder = live().add(THREE_GAMES)
        announce(folder)
        assert announce(folder) == "Nothing new to post.\n"
        assert len(discord.requests) == 3
        assert set(logged_messages(folder).values()) == set(discord.messages)

    def test_a_corrected_game_edits_its_message_and_picture(self, live, discord):
        folder = live()
        announce(folder.add({"e1": game()}))
        announce(folder.add({"e1": game(winner="axis")}))
        assert discord.headlines == ["E1 - Badger defeats Fox"]
        assert discord.saying("E1")["files"] == {"map.png": PNG + b"5"}

    def test_a_voided_game_is_marked_once_and_can_be_restored(self, live, discord):
        folder = live()
        announce(folder.add({"e1": game()}))
        announce(folder.add({"void": ruling(void="e1", reason="Wrong *list*")}))
        marked = discord.saying("defeats")
        assert marked["content"] == (
            "~~**E1 - Fox defeats Badger**~~\nVoid, by the organiser's ruling: Wrong \\*list\\*"
        )
        assert marked["attachments"] == marked["embeds"] == []
        assert announce(folder) == "Nothing new to post.\n"

        (folder.path / "results/void.yaml").unlink()
        announce(folder)
        assert discord.headlines[0] == "E1 - Fox defeats Badger"
        assert discord.texts[1].startswith(
            "~~**Ruling: Fox against Badger, 1 Feb: report e1 is void**~~\nWithdrawn"
        )

    def test_a_broken_hold_is_marked(self, live, discord):
        folder = live(allied=ALL_BUT_CAEN)
        announce(folder.add({"caen": game("E1", "Caen", date="2026-03-07")}))
        announce(folder.add({"back": ruling("2026-03-08", sector="Caen", holder="axis")}))
        assert discord.saying("the hold begins")["content"].endswith("~~\nThe hold was broken.")

    def test_a_faulty_record_waits_and_leaves_its_message_alone(self, live, discord):
        folder = live()
        announce(folder.add({"e1": game()}))
        announce(folder.add({"e1": "date: [", "d1": game("Gold", "Atlantis")}))
        assert len(discord.requests) == 1

    @pytest.mark.parametrize("name", ["a", "z"])
    def test_a_second_report_of_a_posted_game_is_not_posted(self, live, discord, name):
        folder = live()
        announce(folder.add({"m": game()}))
        announce(folder.add({name: game(notes="The same game")}))
        assert len(discord.requests) == 1

    def test_a_fresh_campaign_leaves_the_last_ones_messages_alone(self, live, discord):
        folder = live()
        announce(folder.add({"e1": game()}))
        (folder.path / "results/e1.yaml").unlink()
        announce(Folder(folder.path, starts="2026-03-20"))
        assert len(discord.requests) == 1

    def test_a_message_deleted_in_discord_stays_deleted(self, live, discord):
        folder = live()
        announce(folder.add({"e1": game()}))
        discord.messages.clear()
        assert "deleted in Discord" in announce(folder.add({"e1": game(winner="axis")}))
        announce(folder.add({"e1": game(winner="draw")}))
        assert (discord.messages, len(discord.requests)) == ({}, 2)

    @pytest.mark.parametrize("text", ["", "[]", '{"format": 1, "posts": {"a": {}}}'])
    def test_a_damaged_one_stops_the_run_and_is_kept(self, campaign, discord, text):
        folder = campaign(THREE_GAMES)
        (folder.path / "log.json").write_text(text, "utf-8")
        assert "is damaged" in announce(folder, exits=1)
        assert ((folder.path / "log.json").read_text("utf-8"), discord.requests) == (text, [])


class TestLimits:
    def test_eighty_players_with_awkward_names_and_endless_notes(self, live, discord):
        names = [f"_{n:02}{'_*' * 28}" for n in range(80)]
        teams = {"allied": names[:20], "axis": names[20:40]}
        folder = live().add({f"j{n}": join(name) for n, name in enumerate(names)})
        records = {
            "big": game(players=teams, notes="*" * 60_000),
            "why": ruling(player="Fox", coins=1, reason="word_ " * 9_000),
            "raffle": {**examples.RAFFLE, "tickets": dict.fromkeys(names, 1)},
            "draw": {**examples.RAFFLE, "prizes": ["|" * 500] * 100, "seed": "1"},
        }
        announce(folder.add(records), "--today", "2026-03-13")
        assert len(discord.messages) == 6
        battle = discord.saying("Attack: E1")["content"].splitlines()
        assert battle[0].endswith("**")
        assert battle[-1].endswith("(confirm with 👍)")

    def test_names_stay_text(self, live, discord):
        folder = live({"a": join("_Monty_"), "b": join("everyone")})
        announce(folder.add({"e1": game(players={"allied": "_Monty_", "axis": "everyone"})}))
        assert discord.headlines == ["E1 - \\_Monty\\_ defeats everyone"]
        assert "@everyone" not in discord.texts[0]

    @given(st.lists(st.tuples(st.sampled_from(["\\*", "<@12> ", "a"]), st.integers(0, 1500))))
    def test_fitting_never_splits_an_escape_or_a_mention(self, lines):
        text = "\n".join(word * count for word, count in lines)
        short = fitted(text)
        assert len(short) <= 2000
        assert short == text or len(text) > 2000
        assert not re.search(r"[\\*<@>]", short.replace("\\*", "").replace("<@12>", ""))


class TestTrouble:
    def test_a_rate_limit_is_obeyed(self, live, discord, pauses):
        discord.faults += [(429, {"retry_after": 2.5}, discord.headers), None]
        discord.faults.append((429, None, {**discord.headers, "Retry-After": "3"}))
        announce(live().add(THREE_GAMES))
        assert (discord.headlines, pauses) == (THREE_HEADLINES, [2.5, 3])

    def test_an_empty_bucket_is_waited_out(self, live, discord, pauses):
        discord.headers |= {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "1.25"}
        announce(live().add(THREE_GAMES))
        assert pauses == [1.25, 1.25]

    @pytest.mark.parametrize("fault", [SERVER_ERROR, DROP])
    def test_a_passing_fault_is_retried(self, live, discord, fault):
        discord.faults += [None, fault, fault]
        announce(live().add(THREE_GAMES))
        assert discord.headlines == THREE_HEADLINES

    @pytest.mark.parametrize(
        ("faults", "cause"),
        [
            ([SERVER_ERROR] * 4, "Discord is failing (HTTP 500); the next run"),
            ([DROP] * 4, "keeps dropping"),
            ([(429, {"retry_after": 0.1}, {"Via": "1.1"})] * 9, "long pause"),
            ([(429, {"retry_after": 3600}, {"Via": "1.1"})], "long pause"),
            ([(429, None, {"Retry-After": "5"})], "blocked this machine"),
            ([(401, {"code": 50027}, {})], "token (HTTP 401); in Discord"),
            ([(403, None, {})], "(HTTP 403); in Discord"),
            ([(404, {"code": 10015}, {})], "may have been deleted"),
            ([(400, {"code": 220001}, {})], "thread_id"),
            ([(200, "<html>", {})], "did not answer as Discord does"),
        ],
    )
    def test_a_lasting_fault_ends_the_run_and_the_next_one_resumes(
        self, live, discord, faults, cause
    ):
        folder = live().add(THREE_GAMES)
        discord.faults += [None, *faults]
        assert cause in announce(folder, exits=1)
        assert len(discord.requests) == 1 + len(faults)
        assert list(logged_messages(folder)) == ["record/c"]
        announce(folder)
        assert discord.headlines == THREE_HEADLINES

    def test_a_refused_message_holds_up_no_other(self, live, discord):
        discord.faults.append((400, {"message": f"Bad {discord.url}"}, {}))
        assert "Could not post record/c" in announce(live().add(THREE_GAMES), exits=1)
        assert discord.headlines == THREE_HEADLINES[1:]


class TestTheCommand:
    def test_a_dry_run_prints_and_changes_nothing(self, live, discord, monkeypatch):
        folder = live().add({"e1": game(players=PAIR, notes="::error::x")})
        log = (folder.path / "log.json").read_bytes()
        monkeypatch.delenv("DISCORD_WEBHOOK_URL")
        printed = announce(folder, "--dry-run")
        assert printed.startswith("Would post record/e1:\n| **E1 - Fox defeats Badger**")
        assert "\n::" not in printed
        assert ((folder.path / "log.json").read_bytes(), discord.requests) == (log, [])

    def test_a_dry_run_starts_no_log(self, campaign):
        folder = campaign()
        assert "would be recorded as seen" in announce(folder, "--dry-run")
        assert not (folder.path / "log.json").exists()

    def test_the_demo_is_never_posted(self, live, discord):
        folder = Folder(live().path, THREE_GAMES, demo=True)
        assert "a demo is never posted" in announce(folder)
        assert discord.requests == []

    def test_without_a_webhook_there_is_nothing_to_do_unless_testing_it(self, campaign):
        assert "DISCORD_WEBHOOK_URL is not set" in announce(campaign())
        assert run("announce", "--test").exit_code == 1

    def test_a_log_is_required(self, campaign, discord):
        assert campaign().run("announce").exit_code == 2

    @pytest.mark.parametrize("pasted", ["{}", " {}/\n", '"{}"', "{}/github", "{}?thread_id=7"])
    def test_the_webhook_is_tested_however_it_was_pasted(self, discord, monkeypatch, pasted):
        monkeypatch.setenv("DISCORD_WEBHOOK_URL", pasted.format(discord.url))
        assert run("announce", "--test").exit_code == 0
        assert discord.headlines == ["Radio check"]
        assert ("thread_id" in discord.requests[0].query) == ("thread_id" in pasted)

    def test_a_wrong_address_is_named_but_not_shown(self, discord, monkeypatch):
        monkeypatch.setenv("DISCORD_WEBHOOK_URL", f"{discord.origin}/channels/42/{discord.TOKEN}")
        result = run("announce", "--test")
        assert (result.exit_code, discord.requests) == (1, [])
        assert "Copy Webhook URL" in result.stderr
        assert discord.TOKEN not in result.output
