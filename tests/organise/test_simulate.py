import json
import random
import re

import pytest
from PIL import Image

from site_builder.ledger.load import HOUSE_RULES, load_ledger
from site_builder.organise.simulating.figures import share_interval
from site_builder.organise.simulating.homes import homes_for
from site_builder.organise.simulating.season import Model, SimulatedSeason
from site_builder.organise.simulating.start import start_of
from site_builder.render.state_json import state_of
from site_builder.rules.replay import replay
from tests.random_campaigns import random_ruleset
from tests.shipped_samples import shipped_sample
from tests.support import CITIES, Folder, game, house_campaign, join, ruling, run

LEAGUE = {"owners": "players", "standings": ["wins"]}


def simulated(folder, *flags):
    result = folder.run("simulate", "--format", "json", "--seasons", 30, *flags)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_one_seed_gives_one_answer_on_any_number_of_cores(campaign):
    folder = campaign()
    answer = simulated(folder, "--players", 4, "--workers", 1)
    assert answer == simulated(folder, "--players", 4, "--workers", 3)
    assert answer != simulated(folder, "--players", 4, "--seed", 2)
    assert list(answer["wins"]) == ["allied", "axis"]
    assert sum(answer["wins"].values()) == pytest.approx(1)


def unplayed(path, ruleset, game_map=None):
    dates = {"starts": "2026-01-05", "last_day": "2026-03-29", "today": "2026-01-05"}
    return Folder(path, joins=False, ruleset=ruleset, map=game_map, **dates)


def test_equal_players_play_weekly_and_share_the_wins(tmp_path):
    folder = house_campaign(tmp_path, LEAGUE, game_map=False, joins=False)
    answer = simulated(folder, "--players", 4, "--seasons", 400)
    assert answer["games"]["mean"] == pytest.approx(4 * 8 / 2, rel=0.05)
    assert list(answer["wins"].values()) == pytest.approx([0.25] * 4, abs=0.06)
    assert simulated(folder, "--players", 4, "--pace", 3)["games"]["mean"] > 40


def test_a_shared_win_is_divided(tmp_path):
    folder = house_campaign(tmp_path, {"standings": ["round"]})
    assert list(simulated(folder)["wins"].values()) == pytest.approx([1 / 3] * 3)


def test_skill_makes_a_lead_harder_to_overturn(tmp_path):
    folder = house_campaign(tmp_path, LEAGUE, game_map=False)
    equal, spread = (
        simulated(folder, "--seasons", 150, "--pace", 3, "--skill", skill)["halfway_leader_wins"]
        for skill in (0, 5)
    )
    assert spread["interval"][0] > equal["share"]


def test_going_for_the_objectives_takes_more_of_them(campaign):
    random_, aimed = (
        simulated(campaign(), "--players", 8, "--aim", aim)["sectors"]
        for aim in ("random", "objectives")
    )
    assert aimed["Caen"]["battles"] > 1.5 * random_["Caen"]["battles"]


def test_a_season_under_way_is_played_on_from_today(campaign):
    folder = campaign({"a": game("Caen", "E2", date="2026-01-17")}, CITIES, today="2026-01-22")
    answer = simulated(folder, "--players", 30)
    assert (answer["players"], answer["under_way"], answer["wins"]["allied"]) == (2, True, 1)
    assert (answer["ends"]["median"], answer["reasons"]["cities-held"]["share"]) == (
        "2026-01-23",
        1,
    )


def test_a_change_is_compared_on_the_same_seeds(tmp_path):
    ruleset = {
        "settings": {"wage": {"default": 0}, "idle": {"default": 0}},
        "resources": {"gold": {}},
        "after_round": [{"add": "wage", "to": "gold", "if": "is blue"}],
        "purchases": {"crown": {"cost": {"gold": 1000}}},
        "standings": ["gold", "wins"],
    }
    folder = house_campaign(tmp_path, ruleset)
    answer = simulated(folder, "--set", "wage=5")
    assert answer["wins"]["blue"] < answer["changed"]["wins"]["blue"] == 1
    assert answer["purchases"]["crown"]["affordable"]["share"] == 0
    unchanged = simulated(folder, "--set", "Idle=3")
    assert unchanged["changed"]["wins"] == unchanged["wins"] == answer["wins"]
    printed = folder.run("simulate", "--seasons", 30, "--set", "wage=5").stdout
    assert "Crown: never affordable." in printed
    assert "→ 100%, a real change" in printed
    assert "did you mean `wage`?" in folder.run("simulate", "--set", "wgae=5").stderr


@pytest.mark.parametrize("seed", range(8))
def test_a_simulated_season_is_what_its_records_replay_to(tmp_path, seed):
    folder = house_campaign(tmp_path, random_ruleset(random.Random(seed)))
    season = SimulatedSeason(start_of(folder.history(), None), Model(pace=4), seed, 0)
    ended = season.play().ended
    players_own = season.history.ruleset.players_own
    texts = {draft.record.file: draft.text(players_own) for draft in season.drafts}
    history = replay(load_ledger(folder.path, ended, texts))
    assert history.problems == []
    assert history.games
    played, read = state_of(season.history), state_of(history)
    assert [played[key] == read[key] for key in ("games", "sectors", "victory")] == [True] * 3


@pytest.mark.parametrize("records", [{}, {"a": game()}])
def test_a_season_is_saved_as_a_legal_campaign_in_mid_war(campaign, tmp_path, records):
    folder, saved = campaign(records), tmp_path / "saved"
    simulated(folder, "--players", 6, "--pace", 3, "--seasons", 1, "--write", saved)
    history = replay(load_ledger(saved))
    assert (history.problems, history.season.victory) == ([], None)
    assert history.ledger.campaign.demo
    assert len(history.games) > 5
    assert "not empty" in folder.run("simulate", "--write", saved).stderr
    assert run("build", "--campaign", saved).exit_code == 0


@pytest.mark.parametrize(
    ("settings", "words"), [({"map": None}, "no map"), ({"today": "2026-05-01"}, "is over")]
)
def test_with_nothing_to_play_it_says_why(campaign, settings, words):
    played = {"a": game()} if "today" in settings else {}
    assert words in campaign(played, **settings).run("simulate").stderr


def test_a_record_and_its_photo_are_saved_from_a_folder_with_an_unseen_space(campaign, tmp_path):
    folder, saved, night = campaign({"a": game(photos=["a.png"])}), tmp_path / "saved", "7\u202fpm"
    inside = folder.path / "results" / night
    inside.mkdir()
    (folder.path / "results/a.yaml").rename(inside / "a.yaml")
    Image.new("RGB", (8, 8)).save(inside / "a.png")
    assert folder.history().problems == []
    simulated(folder, "--seasons", 1, "--write", saved)
    assert {path.name for path in (saved / "results" / night).iterdir()} == {"a.yaml", "a.png"}


def test_a_saved_season_keeps_what_is_sound_and_drops_what_is_faulty(campaign, tmp_path):
    records = {
        "good": game(photos=["table.png"]),
        "withdrawn": game("Gold", "D1", date="2026-02-02"),
        "void": ruling(void="withdrawn"),
        "illegal": game("Juno", "Cherbourg", date="2026-02-03"),
        "broken": "date: [",
    }
    folder, saved = campaign(records, theme={"stylesheet": "club.css"}), tmp_path / "saved"
    Image.new("RGB", (8, 8)).save(folder.path / "results/table.png")
    (folder.path / "theme").mkdir()
    (folder.path / "theme/club.css").write_text("h1 { color: red }")
    (folder.path / HOUSE_RULES).write_text("Bring biscuits.")
    assert folder.run("simulate").exit_code == 1
    simulated(folder, "--seasons", 1, "--keep-going", "--write", saved)
    history = replay(load_ledger(saved))
    assert history.problems == []
    kept = {path.name for path in (saved / "results").glob("*.*")}
    assert kept >= {"good.yaml", "table.png", "withdrawn.yaml", "void.yaml"}
    assert history.ledger.campaign.theme.stylesheet
    assert (saved / HOUSE_RULES).exists()


@pytest.mark.parametrize("today", ["2026-04-20", "2026-05-02"])
@pytest.mark.parametrize("flags", [(), ("--players", 4)])
def test_the_next_season_is_played_once_the_last_is_over(campaign, today, flags):
    season = {"kind": "season", "date": "2026-05-01", "last_day": "2026-05-28"}
    answer = simulated(campaign({"a": game(), "s": season}, today=today), "--seasons", 2, *flags)
    assert (answer["under_way"], answer["ends"]["median"]) == (False, "2026-05-29")


def test_it_begins_once_the_late_have_joined_and_the_absent_have_left(tmp_path):
    records = {
        "late": join("Wren", None, "2026-01-12"),
        "gone": {"kind": "roster", "date": "2026-01-14", "player": "Fox", "active": False},
    }
    answer = simulated(house_campaign(tmp_path, LEAGUE, records, game_map=False))
    assert (answer["players"], answer["wins"]["Fox"]) == (3, 0)
    assert answer["wins"]["Wren"] > 0


def test_a_league_is_paired_and_its_byes_are_paid(tmp_path):
    folder, saved = unplayed(tmp_path / "league", "league"), tmp_path / "saved"
    answer = simulated(folder, "--players", 5, "--seasons", 2, "--write", saved)
    assert answer["games"]["mean"] == 12 * 2
    season = SimulatedSeason(start_of(folder.history(), 5), Model(), 1, 0)
    season.play()
    history = replay(load_ledger(saved))
    assert history.problems == []
    assert all(fixture.game for fixture in history.season.fixtures[5].fixtures)
    for each in (season.history.season, history.season):
        (resting,) = each.fixtures[1].byes
        assert each.scoreboard.accounts[resting].payments[1].lines()[0].amount == 3


def test_fixtures_that_are_published_are_kept_to(tmp_path):
    history = shipped_sample(tmp_path, "league").history()
    season = SimulatedSeason(start_of(history, None), Model(), 1, 0)
    season.play()
    owed = {frozenset(f.owners) for f in history.season.fixtures[7].fixtures if not f.game}
    played = season.history.season.games[len(history.season.games) :]
    assert {frozenset(game.teams) for game in played[:2]} == owed


def test_a_purchase_whose_tests_are_never_met_is_never_affordable(tmp_path):
    purchases = {"crown": {"cost": {"gold": 1}, "if": "wins >= 99"}}
    ruleset = {"resources": {"gold": {"start": 5}}, "purchases": purchases}
    crown = simulated(house_campaign(tmp_path, ruleset), "--seasons", 2)["purchases"]["crown"]
    assert (crown["bought"], crown["affordable"]["share"]) == (0, 0)


def test_it_says_when_the_seats_are_not_alike(tmp_path):
    def printed(ruleset, game_map, players):
        folder = unplayed(tmp_path / ruleset, ruleset, game_map)
        return folder.run("simulate", "--players", players, "--seasons", 1, "--pace", 0.1).stdout

    assert "Tide Compact has 1 and Thorn Court has none" in printed("factions", "tarnmark", 2)
    crowd = printed("empires", "wildmarch", 200)
    assert "the best 16 of 200" in crowd
    assert "Nobody starts with a home" in crowd


@pytest.mark.parametrize("players", [4, 6, 8])
def test_invented_homes_are_apart_and_on_no_mine_or_town(tmp_path, players):
    history = unplayed(tmp_path, "empires", "wildmarch").history()
    homes = homes_for(players, history.season.map, history.ruleset)
    assert len(set(homes)) == players
    assert not any(home.name != home.code for home in homes)
    assert not any(one.neighbour_bits & other.bit for one in homes for other in homes)


@pytest.mark.parametrize(
    ("ruleset", "game_map", "players"),
    [("factions", "tarnmark", 6), ("empires", "wildmarch", 4), ("turf-war", "lowtown", 4)],
)
def test_a_shipped_map_is_fair_and_open_to_the_end(tmp_path, ruleset, game_map, players):
    answer = simulated(
        unplayed(tmp_path, ruleset, game_map), "--players", players, "--seasons", 120
    )
    assert max(low for low, _ in answer["win_intervals"].values()) < 1.1 / len(answer["wins"])
    assert answer["halfway_leader_wins"]["share"] < 0.8
    assert all(reason["share"] > 0.02 for reason in answer["reasons"].values())
    assert all(purchase["bought"] > 0.2 for purchase in answer["purchases"].values())


@pytest.mark.parametrize("game_map", [True, False])
def test_the_page_stands_alone_and_keeps_names_as_text(tmp_path, game_map):
    folder = house_campaign(tmp_path, LEAGUE, game_map=game_map, title="<b>Ours</b>")
    file = tmp_path / "new" / "page.html"
    answer = simulated(folder, "--seasons", 5, "--set", "repel_markers=1", "--html", file)
    page = file.read_text(encoding="utf-8")
    assert "&lt;b&gt;Ours" in page
    assert not re.search(r'<script|<b>|(?:src=|href=|url\()(?!"?(?:data:|#))', page)
    assert f"{answer['wins']['Fox']:.0%} (" in page
    assert "→" in page
    assert page.count('class="count"') == len(answer["sectors"])
    refused = folder.run("simulate", "--html", tmp_path / "campaign.yaml")
    assert "would be lost" in refused.stderr


def test_the_workflow_puts_findings_or_the_fault_in_its_summary(campaign, tmp_path):
    summary, folder = tmp_path / "summary", campaign()
    step = ("workflow", "simulate", f"--campaign={folder.path}", "--seasons=2", "--set= ")
    runner = {"GITHUB_STEP_SUMMARY": str(summary)}
    assert run(*step, "--players=", env=runner).exit_code == 0
    assert "### Who wins\n\n- A" in summary.read_text(encoding="utf-8")
    assert run(*step, "--players=eight", env=runner).exit_code == 2
    assert "'eight' is not a valid integer" in summary.read_text(encoding="utf-8")


def test_an_interval_is_wilsons():
    assert share_interval(0.5, 100) == [0.4038, 0.5962]
    assert share_interval(0, 100) == [0, 0.037]
