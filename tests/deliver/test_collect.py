"""`sitrep collect` by itself, against a stand-in channel."""

import datetime as dt
import io
import shutil

import pytest
from PIL import Image

from site_builder.deliver.discord import api
from site_builder.ledger import limits
from site_builder.organise.collecting import reading
from tests.deliver.channel import BADGER, FOX, STRANGER, Channel, link, located_photo
from tests.deliver.stand_ins import DROP, StandIn
from tests.support import Folder, as_yaml, claim, game, join, ruling

GAME = game(date="2026-03-08", time="19:00", reported_by="Fox")


def fenced(record):
    return f"Good game!\n```yaml\n{as_yaml(record).decode()}```"


class Inbox:
    def __init__(self, path, channel):
        joins = {
            "fox": join("Fox", discord_id=FOX),
            "badger": join("Badger", "axis", discord_id=BADGER),
        }
        self.campaign, self.channel = Folder(path / "campaign", joins, joins=False), channel
        self.log, self.out = path / "log.json", path / "out"

    def collect(self, status=0, **variables):
        arguments = "--log", self.log, "--out", self.out
        result = self.campaign.run("collect", *arguments, env=self.channel.environment | variables)
        assert result.exit_code == status, result.output
        assert Channel.TOKEN not in result.output + (
            self.log.read_text("utf-8") if self.log.exists() else ""
        )
        return result.output

    @property
    def files(self):
        return sorted(
            p.relative_to(self.out).as_posix() for p in self.out.rglob("*") if p.is_file()
        )

    def merge(self):
        shutil.copytree(self.out, self.campaign.path, dirs_exist_ok=True)
        assert self.campaign.problems() == []


@pytest.fixture
def channel(monkeypatch):
    with Channel() as channel:
        channel.waited = []
        monkeypatch.setattr(
            api, "sleep", lambda seconds: seconds and channel.waited.append(seconds)
        )
        yield channel


@pytest.fixture
def inbox(tmp_path, channel):
    return Inbox(tmp_path, channel)


def test_a_link_and_its_photo_are_taken_once_upright_small_and_with_no_location(inbox, channel):
    record = GAME | {"photos": ["https://example.org/a,b.jpg"]}
    sent = channel.say(f"gg <{link('one', record)}>", files={"a.jpg": located_photo((3000, 1500))})
    inbox.collect()
    assert inbox.files == ["results/games/one-1.jpg", "results/games/one.yaml"]
    with Image.open(inbox.out / inbox.files[0]) as photo:
        assert (photo.size, dict(photo.getexif())) == ((1024, 2048), {})
    assert inbox.collect() == "Nothing new.\n"
    inbox.log.unlink()
    channel.nonces.clear()
    inbox.collect()
    (reply,) = channel.replies(sent)
    assert reply.startswith("**Taken:**")
    assert "with 1 photo" in reply
    inbox.merge()
    (played,) = inbox.campaign.history().games
    assert played.record.photos == ("https://example.org/a,b.jpg", "one-1.jpg")


def test_chat_bots_an_earlier_season_and_what_was_carried_by_hand_get_no_reply(inbox, channel):
    today, channel.now = channel.now, dt.datetime(2026, 1, 2, tzinfo=dt.UTC)
    channel.say(link("old", GAME))
    channel.now = today
    inbox.campaign.add({"by-hand": GAME})
    channel.say(link("by-hand", GAME))
    channel.say("My list:\n```\nHQ: 2 Shermans\nnotes: fast\n```", files={"a.jpg": b""})
    channel.say("", files={"message.txt": b"A long army list"})
    channel.say(fenced(claim("paint")), author="9")
    for _ in range(230):
        channel.say("date: tonight? players: you and me")
    last = channel.say("", message_snapshots=[{"message": {"content": fenced(claim("paint"))}}])
    inbox.collect()
    assert inbox.files == [f"results/coins/2026-03-08-discord-{last}.yaml"]
    assert len(channel.replies()) == 1


def test_each_bad_message_is_told_why_and_holds_up_nothing(inbox, channel):
    bad = {
        link("a", ruling(player="Fox", coins=9)): "only an organiser can add a ruling",
        '```\n"kin\\x64": ruling\ndate: 2026-02-09\nreason: Mine\nvoid: fox\n```': "an organiser",
        fenced({"kind": "Amendment", "date": "2026-03-08"}): "only an organiser",
        link("b", GAME)[:-9]: "cut short",
        link("../b", GAME): "no form makes",
        link("c", GAME | {"notes": "x" * 1_000_000}): "over 64 kB",
        link("f", GAME | {"notes": "a" + "\u0301\u0323" * 9000}): "hundreds of accents",
        link("d", GAME | {"to": "@everyone"}): "@\u200beveryone",
        link("e", GAME | {"players": {"allied": "Fx", "axis": "Badger"}}): "Fox",
        "```yaml\ndate: [\nplayers: {\n```": "YAML",
    }
    sent = {channel.say(text): why for text, why in bad.items()}
    channel.say(link("good", GAME))
    inbox.collect()
    assert inbox.files == ["results/games/good.yaml"]
    for key, why in sent.items():
        (reply,) = channel.replies(key)
        assert reply.startswith("**Not taken:**")
        assert why in reply


def test_a_game_is_taken_once_whoever_pastes_it(inbox, channel):
    channel.say(link("m", GAME))
    again = channel.say(link("m", GAME), BADGER)
    inbox.collect()
    theirs = channel.say(link("a", GAME | {"time": "19:04", "reported_by": "Badger"}), BADGER)
    typed = channel.say(fenced(GAME))
    inbox.collect()
    assert inbox.files == ["results/games/m.yaml"]
    assert channel.replies(again)[0].startswith("**Already taken:**")
    assert all("already reported" in channel.replies(key)[0] for key in (theirs, typed))


def test_reports_that_rely_on_each_other_are_taken_in_any_order(inbox, channel):
    first = GAME | {"players": {"allied": "Otter", "axis": "Badger"}, "reported_by": "Otter"}
    channel.say(link("share", claim("share", "Otter", "2026-03-08", game="first")), STRANGER)
    both = f"{link('first', first)} {link('otter', join('Otter', date='2026-03-08'))}"
    sent = channel.say(both, STRANGER, {"table.png": located_photo(form="PNG")})
    inbox.collect()
    names = ["coins/share.yaml", "games/first-1.jpg", "games/first.yaml", "players/otter.yaml"]
    assert inbox.files == [f"results/{name}" for name in names]
    (reply,) = channel.replies(sent)
    assert reply.count("**Taken:**") == 2
    inbox.merge()


def test_a_form_can_vouch_for_a_join_that_went_another_way(inbox, channel):
    channel.say(link("paint", claim("paint", "Otter"), "_newcomer"), STRANGER)
    inbox.collect()
    assert inbox.files == ["results/coins/paint.yaml"]


def test_an_edit_mends_a_refused_report_and_leaves_a_taken_one(inbox, channel):
    sent = channel.say(fenced(GAME | {"to": "Atlantis"}))
    inbox.collect()
    for text in (fenced(GAME), f"{fenced(GAME)} Typo.", fenced(GAME | {"winner": "axis"})):
        channel.edit(sent, text)
        inbox.collect()
    openings = [reply.split(":")[0] for reply in channel.replies(sent)]
    assert openings == ["**Not taken", "**Taken", "**Already taken"]
    inbox.merge()
    assert inbox.campaign.history().games[0].winner == "allied"


def test_a_record_too_long_for_a_link_is_taken_as_a_file(inbox, channel):
    text = as_yaml(GAME | {"photos": ["IMG 1.jpg"]}).replace(b"\n", b"\r\n")
    name = "2026-03-08-fox-badger-b7k2x9"
    channel.say("", files={f"{name}.yaml": b"\xef\xbb\xbf" + text, "IMG_1.jpg": located_photo()})
    channel.say("", files={"message.txt": link("paint", claim("paint")).encode()})
    inbox.collect()
    games = [f"results/games/{name}{ending}" for ending in ("-1.jpg", ".yaml")]
    assert inbox.files == ["results/coins/paint.yaml", *games]
    inbox.merge()


def test_a_report_in_anothers_name_is_marked_and_a_receipt_is_not_published(inbox, channel):
    receipt = claim("purchase", amount="40", receipt="r1")
    channel.say(link("a", receipt), BADGER, {"receipt.jpg": located_photo()})
    channel.say(link("b", GAME), FOX)
    assert "warning: results/coins/a.yaml: this is in the name of Fox" in inbox.collect()
    texts = [(inbox.out / file).read_text("utf-8") for file in inbox.files]
    assert [text.startswith("# Admin:") for text in texts] == [True, False]


def test_an_unfit_photo_is_left_out_and_no_other_host_is_asked(inbox, channel, monkeypatch):
    monkeypatch.setattr(limits, "PHOTO_BYTES", 50_000)
    bomb = io.BytesIO()
    Image.new("1", (9000, 9000)).save(bomb, "PNG")
    with StandIn() as elsewhere:
        channel.files["/attachments/moved"] = 200, located_photo(), {}
        files = {
            "away.jpg": (302, None, {"Location": f"{elsewhere.origin}/a.jpg"}),
            "foreign.jpg": b"",
            "loop.jpg": (302, None, {"Location": "loop.jpg"}),
            "bomb.png": bomb.getvalue(),
            "large.jpg": bytes(50_001),
            "film.mov": b"moov",
            "near.jpg": (302, None, {"Location": "/attachments/moved"}),
        }
        sent = channel.say(link("one", GAME), files=files)
        channel.messages[sent]["attachments"][1]["url"] = f"{elsewhere.origin}/b.jpg"
        inbox.collect()
    assert elsewhere.requests == []
    assert inbox.files == ["results/games/one-1.jpg", "results/games/one.yaml"]
    (reply,) = channel.replies(sent)
    assert reply.count("Left out") == 6
    assert "bomb.png is over 65 megapixels" in reply


def test_a_photo_that_discord_fails_to_serve_is_waited_for_but_not_for_ever(inbox, channel):
    sent = channel.say(link("one", GAME), files={"a.jpg": (503, None, {})})
    channel.now += dt.timedelta(days=5)
    channel.say(link("paint", claim("paint")))
    for _ in range(2):
        inbox.collect()
        assert inbox.files == ["results/coins/paint.yaml"]
    inbox.collect()
    assert "a.jpg could not be fetched" in channel.replies(sent)[0]
    assert "results/games/one.yaml" in inbox.files


def test_a_flood_is_capped_and_caught_up_and_holds_up_nobody_else(inbox, channel, monkeypatch):
    monkeypatch.setattr(reading, "REPORTS_PER_RUN", 3)
    for number in range(5):
        channel.say(link(f"j{number}", join(f"Stoat {number}")), STRANGER)
        channel.now += dt.timedelta(days=3)
    channel.say(link("one", GAME))
    assert "Left 3 messages" in inbox.collect()
    assert (len(inbox.files), inbox.files[0]) == (3, "results/games/one.yaml")
    inbox.collect()
    assert len(inbox.files) == len(channel.replies()) == 6


def test_rate_limits_and_dropped_connections_are_ridden_out(inbox, channel):
    channel.say(link("one", GAME))
    channel.faults.extend([(429, {"retry_after": 2.5}, {}), DROP, (502, None, {})])
    inbox.collect()
    assert (channel.waited, len(channel.replies())) == ([2.5, 1, 4], 1)


def test_a_reply_that_is_not_allowed_is_sent_once_it_is(inbox, channel):
    channel.allowed.remove("send")
    sent = channel.say(link("one", GAME))
    assert "allow Send Messages" in inbox.collect(1)
    assert inbox.files == ["results/games/one.yaml"]
    channel.allowed.add("send")
    inbox.collect()
    assert len(channel.replies(sent)) == 1


@pytest.mark.parametrize(
    ("changes", "variables", "said"),
    [
        ({"has_intent": False}, {}, "Message Content Intent"),
        ({"allowed": {"view"}}, {}, "Read Message History"),
        ({"allowed": set()}, {}, "View Channel"),
        ({}, {"DISCORD_BOT_TOKEN": f"x{Channel.TOKEN}"}, "Reset Token"),
        ({}, {"DISCORD_BOT_TOKEN": f"{Channel.TOKEN}\né"}, "not a bot's token"),
        ({}, {"DISCORD_CHANNEL_ID": Channel.TOKEN}, "does not name a channel"),
        ({}, {"DISCORD_CHANNEL_ID": "https://discord.com/channels/8/6"}, "no such channel"),
    ],
)
def test_a_faulty_set_up_is_named_and_skips_no_message(inbox, channel, changes, variables, said):
    channel.say(link("one", GAME))
    vars(channel).update(changes)
    assert said in inbox.collect(1, **variables)
    assert not inbox.log.exists()


def test_a_quiet_channel_and_no_bot_are_no_faults(inbox, channel):
    del channel.messages[channel.say("Oops")]
    assert inbox.collect() == "Nothing new.\n"
    assert "Nothing collected" in inbox.collect(DISCORD_BOT_TOKEN="", DISCORD_CHANNEL_ID="")


def test_the_review_warns_of_a_photo_with_its_location(inbox, tmp_path):
    base = shutil.copytree(inbox.campaign.path, tmp_path / "base")
    inbox.campaign.add({"one": GAME | {"photos": ["a.jpg", "b.png", "c.png"]}})
    results = inbox.campaign.path / "results"
    (results / "a.jpg").write_bytes(located_photo())
    (results / "b.png").write_bytes(located_photo(form="PNG"))
    Image.new("RGB", (9, 9)).save(results / "c.png")
    review = inbox.campaign.run("review", "--base", base).stdout
    assert "location in it:** results/a.jpg and results/b.png." in review
