import re
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import Image

from site_builder.deliver.markdown import escape, escape_message
from site_builder.deliver.review.change import Change
from site_builder.deliver.review.report import Author, review_text
from tests.deliver import examples
from tests.support import CITIES, PAIR, Folder, claim, game, join, needs_odd_names, ruling

GITHUB_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
STRANGER = Author("stranger", can_write=False)


class Proposal(Folder):
    """A copy of a campaign, to change and then review."""

    def __init__(self, base, records=None):
        self.base, self.path = base, base.path.with_name(f"{base.path.name}-proposed")
        shutil.copytree(base.path, self.path)
        self.add(records or {})

    def review(self, exits=0):
        result = self.run("review", "--base", self.base.path)
        assert result.exit_code == exits, result.output
        return result.stdout

    def comment(self, author, also_changed=()):
        return review_text(Change(self.base.path, self.path, None, also_changed), author)


def opening(review):
    return review.partition("\n### ")[0]


def test_a_report_is_told_in_plain_words(campaign):
    base = campaign({"join-otter": join("Otter", "axis", github="@otter-plays")})
    report = game(players={"allied": "Fox", "axis": "Otter"}, time="19:30")
    assert Proposal(base, {"e1": report}).review().splitlines() == [
        "## ✅ Ready to merge",
        "",
        "### E1: Fox defeats Otter",
        "",
        "1 February 2026, 19:30 · results/e1.yaml",
        "",
        "- Allied: Fox; Axis: Otter",
        "- Allied attack from Juno Beach to E1 (Farmland)",
        "- Modifiers: Allied +1 Break Limit (Adjacency: also holds Sword Beach); "
        "Allied +2 Break Limit (Landing sector: stands in Juno Beach)",
        "- Result: E1 falls to the Allied side",
        "- Coins: Fox +1, Otter +1",
        "",
        "@otter-plays: please confirm this result with a 👍 on this comment.",
        "",
        "### Once merged",
        "",
        "- Map: E1 falls to the Allied side",
        "- Coins: Fox 0 → 1, Otter 0 → 1",
    ]


def test_sectors_that_lose_supply_are_named(campaign):
    base = campaign(allied=["E1", "Caen"])
    review = Proposal(base, {"back": game("D5", "E1", "axis", initiative="axis")}).review()
    assert re.search(r"- Map: E1 falls to the Axis side.*cuts off 1 Allied sector \(Caen\)", review)


def test_the_author_is_never_the_one_asked_to_confirm(campaign):
    base = campaign({"join-otter": join("Otter", "axis", github="Otter-Plays")})
    proposal = Proposal(base, {"e1": game(players={"allied": "Fox", "axis": "Otter"})})
    assert "\nFox: please confirm" in proposal.comment(Author("otter-plays", can_write=False))


def test_no_change_is_said_to_be_none_whatever_the_line_endings(campaign):
    proposal = Proposal(campaign({"e1": game()}))
    file = proposal.path / "results/e1.yaml"
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert proposal.review() == "## ✅ Nothing changes in the campaign\n"


def test_every_kind_of_record_is_described(campaign):
    records = {
        "scenario": examples.SCENARIO,
        "purchase": examples.PURCHASE,
        "mission": examples.MISSION,
        "amendment": examples.AMENDMENT,
        "later": {**examples.AMENDMENT, "date": "2026-05-01", "rules": {"adjacency_cap": 2}},
        "raffle": {**examples.RAFFLE, "seed": "0416"},
        "entries": {**examples.RAFFLE, "side": "allied"},
        "season": {**examples.SEASON, "keep_coins": False},
        "rename": {**examples.RENAME, "active": False},
        "recruit": claim("recruit", recruit="Otter"),
        "otter": join("Otter", date="2026-02-07", aliases=["Ott"]),
        "receipt": claim("purchase", amount=93, receipt="A1"),
        "gift": ruling(player="Fox", coins=-2),
    }
    review = Proposal(campaign(series=examples.SERIES), records).review()
    for expected in (
        "### The Crossroads: Fox defeats Brock",
        "- Campaign points: American 5, German -1",
        "### Through the Bocage: the American side buys anti tank and medic",
        "- Spends 3 of an allowance of 3",
        "Highway, Allied score 5: ",
        "Highway, Axis score 2: ",
        "### The rules change from 5 February 2026",
        "- Adjacency cap: 3 → 2",
        "- Dice: Fox\n- Seed: 0416",
        "### Allied raffle: the entries",
        "### Breakout opens on 1 March 2026",
        "- Coins start again from 0",
        "### Badger is now called Brock and steps away",
        "- Otter joined the campaign: +2 more",
        "### Otter joins the Allied side",
        "### Fox earns 3 coins: Spent \\$93.00 at the store",
        "### Ruling: Fox loses 2 coins",
    ):
        assert expected in review
    flagged = re.findall(r"Organiser only:\*\* results/(\w+)", opening(review))
    assert flagged == ["amendment", "entries", "gift", "later", "raffle", "season"]


def test_a_campaign_without_a_map_hears_nothing_of_one(campaign):
    review = Proposal(campaign(map=None, series=examples.SERIES), {"1": examples.SCENARIO}).review()
    assert "CVPs: American 1, German 0" in review
    assert not re.search("(?i)map|sector", review)


def test_another_map_is_reviewed_in_its_own_words(campaign):
    base = campaign(map="varrow", joins=False)
    records = examples.on_varrow(base)
    review = Proposal(base, records).review()
    assert "falls to the" in review
    assert not re.search("(?i)allie|axis|city|beach|paradrop", review)


class TestWhatAnAdminMustNotMiss:
    def test_backdating_and_the_earlier_game_that_it_changes(self, campaign):
        base = campaign({"late": game(date="2026-02-03", declared="2026-02-01")})
        start = opening(Proposal(base, {"early": game("Sword", date="2026-02-02")}).review())
        assert start.startswith("## ⚠️ Read this before you merge")
        assert "**Backdated:** results/early.yaml is dated 2 February 2026, before 1 game" in start
        assert "late was “Captured”, and is now “Overtaken”" in start

    def test_an_edit_shows_what_changed(self, campaign):
        start = opening(Proposal(campaign({"e1": game()}), {"e1": game(winner="axis")}).review())
        assert "**Edits a merged record:** results/e1.yaml" in start
        assert "  -winner: allied\n  +winner: axis\n" in start
        assert "is now “Repelled” (Badger defeats Fox)" in start

    def test_a_deletion_that_strands_a_merged_game_passes_with_the_remedy(self, campaign):
        proposal = Proposal(campaign({"e1": game(), "caen": game("E1", "Caen", date="2026-02-02")}))
        (proposal.path / "results/e1.yaml").unlink()
        start = opening(proposal.review())
        assert "**Deletes a merged record:** results/e1.yaml" in start
        assert re.search(r"Strands a merged game:\*\* results/caen.yaml.*`uphold` it", start)

    def test_a_move_is_not_a_deletion(self, campaign):
        proposal = Proposal(campaign({"e1": game()}))
        (proposal.path / "results/e1.yaml").rename(proposal.path / "results/e1.yml")
        review = proposal.review()
        assert "**Moves a merged record:** results/e1.yml" in review
        assert "Deletes" not in review

    def test_a_change_of_settings(self, campaign):
        proposal = Proposal(campaign({"e1": game()}))
        Folder(proposal.path, rules={"landing_bonus": 1})
        start = opening(proposal.review())
        assert "+  landing_bonus: 1" in start
        assert "**Changes the modifiers shown for 1 earlier game:** e1" in start

    def test_a_victory_and_its_undoing(self, campaign):
        base = campaign(allied=["E1", *(city for city in CITIES if city != "Caen")])
        winning = Proposal(base, {"caen": game("E1", "Caen")})
        assert "**Decides the season.** Allied victory on 8 February" in opening(winning.review())
        undoing = Proposal(winning, {"void": ruling(void="caen")})
        assert "**Changes a victory.** It is no longer won." in opening(undoing.review())

    def test_the_start_of_a_hold(self, campaign):
        base = campaign(allied=["E1", *(city for city in CITIES if city != "Caen")])
        review = Proposal(base, {"caen": game("E1", "Caen", date="2026-03-07")}).review()
        assert "- Every city is Allied: Allied victory on 14 March 2026" in review

    def test_a_redrawn_raffle(self, campaign):
        raffle = {**examples.RAFFLE, "seed": "1"}
        proposal = Proposal(campaign({"r": raffle}), {"r": {**raffle, "tickets": {"Badger": 1}}})
        assert "**Changes a raffle that is already drawn:** r." in opening(proposal.review())


class TestBlame:
    def test_a_new_error_fails_with_its_line_and_remedy(self, campaign):
        review = Proposal(campaign(), {"x": game(target="Cean")}).review(exits=1)
        assert review.startswith(
            "## ❌ Not ready: 1 error to mend\n\n- **results/x.yaml, line 7:**"
        )
        assert "did you mean Caen?" in review
        assert "Once merged" not in review

    def test_a_new_game_that_is_itself_stranded_fails(self, campaign):
        assert "stranded" in Proposal(campaign(), {"x": game("E1", "Caen")}).review(exits=1)

    @pytest.mark.parametrize("name", ["a", "z"])
    @pytest.mark.parametrize(
        "record", [game(), join("Otter"), claim("purchase", amount=30, receipt="77")]
    )
    def test_a_repeat_is_the_new_files_fault_however_it_sorts(self, campaign, record, name):
        share = {"share": claim("share", game="m")} if "players" in record else {}
        proposal = Proposal(campaign({"m": record, **share}), {name: record})
        review = proposal.review(exits=1)
        assert re.findall(r"- \*\*(results/\w+\.yaml), line", review) == [f"results/{name}.yaml"]
        assert "results/m.yaml" in review
        assert "Changes an earlier game" not in review

    def test_a_repeated_id_is_the_new_files_fault(self, campaign):
        review = Proposal(campaign({"m": game()}), {"a/m": game("Gold", "D1")}).review(exits=1)
        assert "**results/a/m.yaml, line 1:** results/m.yaml has the same id" in review

    def test_errors_on_main_do_not_fail_a_sound_report(self, campaign):
        faulty = {
            "typo": game("Gold", "D1", players={"allied": "Oter", "axis": "Badger"}),
            "stranded": game("E2", "Caen"),
            "broken": "date: [",
        }
        # Once Otter has joined, the typo's message changes to suggest that name.
        review = Proposal(campaign(faulty), {"e1": game(), "otter": join("Otter")}).review()
        assert review.startswith("## ✅ Ready to merge")
        assert "results/broken.yaml, results/stranded.yaml and results/typo.yaml" in review

    def test_a_new_error_that_follows_an_old_one_still_fails_and_names_it(self, campaign):
        base = campaign({"e1": game(winner="nobody")})
        review = Proposal(base, {"caen": game("E1", "Caen", date="2026-02-02")}).review(exits=1)
        assert "The cause may be the error in results/e1.yaml" in review

    def test_breaking_a_merged_record_from_afar_fails(self, campaign):
        proposal = Proposal(campaign({"e1": game()}))
        (proposal.path / "results/join-fox.yaml").unlink()
        assert "Fox has not joined" in proposal.review(exits=1)

    def test_broken_settings_fail_the_change_that_breaks_them_and_no_other(self, campaign):
        breaking = Proposal(campaign())
        Folder(breaking.path, map="atlantis")
        assert "campaign.yaml, line" in breaking.review(exits=1)
        assert "Not fully checked" in Proposal(breaking, {"e1": game()}).review()

    def test_a_base_that_is_no_campaign_is_wrong_usage(self, campaign, tmp_path):
        result = campaign().run("review", "--base", tmp_path)
        assert (result.exit_code, "has no campaign.yaml" in result.stderr) == (2, True)


class TestAnAuthorWithoutWriteAccess:
    def test_may_add_player_records_and_their_photos(self, campaign):
        records = {"e1": game(photos=["table.png"]), "otter": join("Otter"), "p": claim("paint")}
        proposal = Proposal(campaign(), records)
        Image.new("RGB", (4, 4)).save(proposal.path / "results/table.png")
        assert proposal.comment(STRANGER).startswith("## ✅ Ready to merge")

    @pytest.mark.parametrize(
        ("records", "elsewhere", "named"),
        [
            ({"gift": ruling(player="Fox", coins=50)}, [], "results/gift.yaml"),
            ({"void": ruling(void="nothing-yet")}, [], "results/void.yaml"),
            ({"e1": game(winner="axis")}, [], "results/e1.yaml"),
            ({"stray.png": b"no record lists this"}, [], "results/stray.png"),
            ({"README.md": "Hello"}, [], "results/README.md"),
            ({"p": claim("paint")}, ["run.py"], "run.py"),
        ],
    )
    def test_is_marked_for_anything_else(self, campaign, records, elsewhere, named):
        proposal = Proposal(campaign({"e1": game()}), records)
        comment = proposal.comment(STRANGER, elsewhere)
        assert comment.startswith("## 🛑 Not an ordinary report")
        assert f"their photos: {named}." in comment
        assert "🛑" not in proposal.comment(Author("organiser", can_write=True), elsewhere)


class TestUsersText:
    HOSTILE = "<img src=x> @club/all #12 |a|\n|-|\n# [x](https://e.example) ``` $x$ :tada: <!-- **"

    @needs_odd_names
    def test_stays_text_wherever_it_is_shown(self, campaign):
        name = "_Monty_ <b>@all"
        report = game(players={**PAIR, "axis": name}, notes=self.HOSTILE)
        records = {
            "monty": join(name),
            "@all <b> [x]": report,
            "edited": ruling(player="Fox", coins=1, reason=self.HOSTILE),
            "faulty": game(target="`@all` <b>"),
        }
        base = campaign({"edited": ruling(player="Fox", coins=1)})
        html = GITHUB_MARKDOWN.render(Proposal(base, records).review(exits=1))
        ours = {"h2", "h3", "p", "ul", "li", "strong", "code", "pre"}
        assert set(re.findall(r"<([^/\s>]+)", html)) == ours
        prose = re.sub(r"(?s)<code.*?</code>", "", html)
        assert "_Monty_ &lt;b&gt;" in prose
        assert not re.search(r"@\w|#\d|://|:tada:", prose)

    @given(st.text("\\`*_~|[]()<>&!#-+=1. a@:/\n", min_size=1))
    def test_reads_back_as_it_was_typed(self, text):
        _, _, _, inline, *_ = GITHUB_MARKDOWN.parse(f"- {escape(text)}x")
        assert {token.type for token in inline.children} == {"text"}
        shown = inline.children[0].content.replace("\u200b", "")
        assert shown == " ".join(text.split()) + "x"

    def test_a_problems_keys_show_as_code(self):
        assert escape_message("add `time`, not `@all`") == "add `time`, not \\`@\u200ball\\`"

    def test_a_flood_fits_a_comment_and_hides_no_kind_of_alert(self, campaign):
        many = {f"old-{n}": claim("purchase", amount=30) for n in range(60)}
        long = {f"new-{n}": claim("purchase", amount=30, notes="<>" * 400) for n in range(60)}
        proposal = Proposal(campaign(many), {**long, "gift": ruling(player="Fox", coins=1)})
        for name in many:
            (proposal.path / f"results/{name}.yaml").unlink()
        review = proposal.review()
        assert 50_000 < len(review) <= 60_000
        assert "**Organiser only:** results/gift.yaml" in opening(review)
        assert review.count("with no room to show") == 2


def test_a_report_cannot_hide_from_discord_among_the_imported(campaign):
    proposal = Proposal(campaign(), {"imported/e1.yaml": game()})
    assert "**Filed as imported,**" in opening(proposal.review())
    assert proposal.comment(STRANGER).startswith("## 🛑")


def test_a_player_confirms_a_roster_change_that_someone_else_filed(campaign):
    base = campaign({"j": join("Otter", github="otter")})
    retire = {"kind": "roster", "date": "2026-02-01", "player": "otter", "active": False}
    proposal = Proposal(base, {"retire": retire})
    assert "@otter: please confirm this change" in proposal.comment(STRANGER)
    assert "confirm" not in proposal.comment(Author("Otter", can_write=False))


def test_the_admin_is_reminded_to_see_a_receipt(campaign):
    assert "see the receipt" in Proposal(campaign(), {"p": claim("purchase", amount=90)}).review()


def test_a_remedy_that_is_a_question_takes_no_full_stop(campaign):
    assert "mean Bayeux?\n" in Proposal(campaign(), {"a": game("Gold", "Bayeaux")}).review(exits=1)


def test_a_change_to_the_themes_files_is_flagged(campaign):
    base = campaign(theme={"stylesheet": "club.css"})
    (base.path / "theme").mkdir()
    (base.path / "theme" / "club.css").write_text("h1 { color: teal }")
    proposal = Proposal(base)
    (proposal.path / "theme" / "club.css").write_text("main { display: none }")
    assert "**Changes files that are not records:** theme/club.css" in proposal.review()
