"""A record on its way: written as YAML, and carried in a link."""

import base64
import json
import random
import unicodedata
import zlib

import pytest

from site_builder.ledger.load import load_ledger
from site_builder.organise.collecting.pasted import Pasted
from tests.browser.forms import Campaign, file_in_link, finish, shown_file
from tests.support import Folder

PIECES = [
    *"\"'#@:,[]{}&*!|>%`\\-?~./=“”‘’：é\u0301\u0303\u0307",
    *["007", "No", "null", "19:30", "1e3", "2026-02-03", "---", "...", "<<<<<<< ", "Fox", "n"],
    *[" ", " ", "  ", ": ", " #", "- ", "notes: ", '": ', "\n", "\n", "\n\n", "\n  ", "\t"],
    *["🎲", "👩‍🎨", "🏴\U000e0067", "李", "עב", "\u00a0", "\u2028", "\u3000", "x\u200bx"],
]
WRITE = """async ([root, records]) => {
  const { recordText } = await import(`${root}static/js/forms/yaml.js`);
  for (const record of records) if (record.tickets) record.tickets = new Map(record.tickets);
  return records.map(recordText);
}"""
JOIN = {"kind": "join", "date": "2026-03-08", "player": "Otter", "side": "axis"}


@pytest.fixture(scope="module")
def club(tmp_path_factory, serve):
    path = tmp_path_factory.mktemp("club")
    return Campaign(Folder(path, repository="club/normandy"), serve)


def test_whatever_the_writer_is_given_reads_back_the_same(club, page, tmp_path):
    chance = random.Random(1944)

    def text(most=25):
        typed = "".join(chance.choices(PIECES, k=chance.randint(1, most)))
        return unicodedata.normalize("NFC", typed).strip() or "x"

    def name():
        typed = " ".join(text(5).split())
        return typed if typed != "@" else "x"

    day = {"date": "2026-03-08"}
    records = []
    for _ in range(150):
        tickets = [[f"{name()}{letter}", n] for n, letter in enumerate("abcdefghijkl")]
        prizes = [name() for _ in range(chance.choice((1, 12)))]
        team = [name(), name()]
        records += [
            {"kind": "raffle", **day, "tickets": tickets, "prizes": prizes, "seed": name()},
            {"kind": "ruling", **day, "reason": text(), "player": name(), "coins": -1},
            {**day, "players": {"allied": team, "axis": [name()]}, "winner": "draw"}
            | {"friendly": True, "reported_by": name(), "notes": text()},
        ]
    club.open(page, "report/join/")
    texts = page.evaluate(WRITE, [club.url, records])
    folder = Folder(tmp_path, {f"{n:03}": text for n, text in enumerate(texts)}, joins=False)
    ledger = load_ledger(folder.path)

    assert [(str(p), texts[int(p.file[8:11])]) for p in ledger.problems] == []
    for given, record in zip(records, ledger.records, strict=True):
        read = {key: getattr(record, key) for key in given if key != "date"}
        if "tickets" in read:
            read["tickets"] = list(read["tickets"].items())
        assert {**day, **json.loads(json.dumps(read))} == given


def test_a_record_too_long_for_a_link_goes_as_a_file(club, page):
    chance = random.Random(6)
    club.open(page, "report/coins/", {"player": "Fox", "reason": "paint", "notes": "x"})
    for length, fits_github in ((3000, True), (9000, False)):
        page.fill("[name=notes]", chance.randbytes(length // 2).hex())
        path, text = finish(page)
        assert page.is_hidden("#link")
        assert page.is_visible("[data-if=too-long-for-discord]")
        assert page.is_hidden("[data-if=too-long-for-github]") == fits_github
        assert file_in_link(page.get_attribute("#github", "href")) == (path, text * fits_github)


def _open(club, page, record_id, values, expected="ending", keep=None):
    packed = zlib.compress(json.dumps([record_id, list(values.items())]).encode())
    parcel = base64.urlsafe_b64encode(packed).decode().rstrip("=")[:keep]
    page.goto("about:blank")
    page.goto(f"{club.url}report/send/#record={parcel}")
    page.wait_for_selector(f"#{expected}")


def test_a_link_that_no_form_made_offers_no_commit(club, page):
    for record_id, values, keep in (
        ("../../campaign", JOIN, None),
        ("a/b", JOIN, None),
        ("join", {**JOIN, "Kind": "ruling"}, None),
        ("join", {**JOIN, "kind": "Ruling"}, None),
        ("join", {**JOIN, "player": None}, None),
        ("join", {**JOIN, "notes": "x" * 70_000}, None),
        ("join", JOIN, -3),
    ):
        _open(club, page, record_id, values, "unreadable", keep)
        assert page.get_attribute("#github", "href") is None


def test_a_links_text_stays_text_on_the_page_and_in_the_file(club, page, tmp_path):
    notes = "<img src=x>\nkind: ruling\n---\nvoid: join-fox"
    _open(club, page, "join-otter", {**JOIN, "player": "<b>Otter</b>", "notes": notes})
    assert page.inner_text("#headline") == "<b>Otter</b> joins the campaign"
    assert page.locator("main img").count() == 0
    file = shown_file(page)
    assert file[0] == "results/players/join-otter.yaml"
    record = club.with_files(tmp_path / "after", file).history().ledger.records[-1]
    assert (record.kind, record.notes) == ("join", notes)

    _open(club, page, "again", {**JOIN, "player": "Fox"})
    assert "Fox is taken" in page.inner_text("#doubts")


def test_collect_makes_the_same_file_of_a_link_as_the_send_page(club, page):
    chance = random.Random(14)

    def text(most=25):
        return "".join(
            chance.choices([*PIECES, "\ufeff", "\x85", "²", "Ⅷ"], k=chance.randint(1, most))
        )

    day = {"date": "2026-03-08"}
    records = [
        {"kind": "resources", **day, "series": "a", "scenario": 1, "side": "axis", "buy": []}
    ]
    for _ in range(30):
        team = [text(4) for _ in range(chance.choice((1, 9)))]
        records += [
            {"notes": text(), **day, "players": {text(3): team, "7": text(4)}, "friendly": True}
            | {"scores": {text(2): {"Fox": -1}}, "time": "19:30", "photos": team},
            {"kind": "coins", **day, "player": text(3), "reason": "paint"}
            | {"amount": chance.choice(("040", "4.50", "4,5"))},
            {"kind": "roster", **day, "player": text(2), "written": "2026-03-08T01:02:03Z"},
            {**JOIN, "aliases": team, "discord_id": "100000000000000001"},
        ]
    club.open(page, "report/join/")
    made = page.evaluate(
        """async ([root, records]) => {
          const { linkTo } = await import(`${root}static/js/forms/parcel.js`);
          const { openParcel } = await import(`${root}static/js/report/open-parcel.js`);
          const { loadCampaign } = await import(`${root}static/js/forms/campaign.js`);
          const campaign = await loadCampaign();
          return Promise.all(records.map(async (record) => {
            const link = await linkTo({ id: "2026-03-08-x", record });
            const { path, text } = await openParcel(link.split("=")[1], campaign);
            return [link, path, text];
          }));
        }""",
        [club.url, records],
    )
    for link, path, written in made:
        (draft,) = Pasted({"id": 1, "content": f"Good game {link}, all"}).drafts()
        assert (draft.file, draft.text) == (path, written)
