import re

import pytest

from site_builder.ledger.load import load_ledger
from tests.organise.test_init import init
from tests.shipped_samples import NAMES, shipped_sample
from tests.support import REPOSITORY, run

OVERLORDS = re.compile(r"(?i)overlord|normandy|coin|allie|axis|paradrop|reroll|raffle")


@pytest.mark.parametrize(
    ("name", "map_name", "last_day"),
    [
        ("league", "", "2027-03-28"),
        ("escalation", "", "2027-03-28"),
        ("factions", "tarnmark", "2027-03-28"),
        ("empires", "wildmarch", "2027-03-28"),
        ("turf-war", "lowtown", "2027-03-07"),
    ],
)
def test_a_new_campaign_owns_its_ruleset_and_builds(tmp_path, contents, name, map_name, last_day):
    result = init(tmp_path, "--ruleset", name, "--title", "Ours", "--starts", "2027-01-04")
    assert "would win" not in result.stdout
    ledger = load_ledger(tmp_path)
    assert (ledger.problems, ledger.campaign.rules) == ([], {})
    assert (ledger.campaign.map, str(ledger.campaign.last_day)) == (map_name, last_day)
    files = contents(tmp_path)
    assert files[f"rulesets/{name}.yaml"] == (REPOSITORY / f"rulesets/{name}.yaml").read_bytes()
    assert [file for file, data in files.items() if data and OVERLORDS.search(data.decode())] == []
    assert run("build", "--campaign", tmp_path, "--out", tmp_path / "site").exit_code == 0


@pytest.mark.parametrize("name", NAMES)
def test_every_setting_that_is_offered_can_be_switched_on(tmp_path, name):
    init(tmp_path, "--ruleset", name)
    file = tmp_path / "campaign.yaml"
    file.write_text(re.sub(r"(?m)^  # (\w+: \w+)$", r"  \1", file.read_text("utf-8")), "utf-8")
    ledger = load_ledger(tmp_path)
    ruleset, rules = ledger.campaign.ruleset, ledger.campaign.rules
    assert rules
    assert (ledger.problems, rules) == ([], {key: ruleset.opening[key] for key in rules})
    assert ("supply" in rules) == (name in ("factions", "empires"))
    assert not any(rules.keys() & phase.rules.keys() for phase in ruleset.phases)


@pytest.mark.parametrize(
    ("name", "map_name", "cause"),
    [
        ("leage", "", "did you mean league?"),
        ("league", "varrow", "not fought over land; use --map none"),
        ("factions", "none", "its rules are about land; use --map tarnmark"),
        ("factions", "wildmarch", "played by sides, and the map has none"),
        ("empires", "varrow", "counts holds mine, which is not on it; use --map wildmarch"),
        ("overlord", "tarnmark", "counts objectives, and the map has none"),
        ("overlord", "lowtown", "played by sides"),
    ],
)
def test_a_pair_that_cannot_be_played_is_refused(tmp_path, name, map_name, cause):
    result = init(tmp_path / "new", "--ruleset", name, "--map", map_name)
    assert result.exit_code
    assert cause in result.stderr
    assert not (tmp_path / "new").exists()


def test_the_rules_page_gives_a_purchases_limit(tmp_path):
    page = shipped_sample(tmp_path, "escalation").build() / "rules/index.html"
    assert "Only if you have made no purchases of Champion." in page.read_text(encoding="utf-8")


def test_a_map_that_starts_with_the_war_won_is_pointed_out(tmp_path):
    result = init(tmp_path, "--ruleset", "factions", "--map", "overlord", "--starts", "2027-01-04")
    assert "Axis would win on 2027-01-11 with no game played" in result.stdout


def test_a_ruleset_of_sides_with_no_map_is_given_two_sides(tmp_path):
    (tmp_path / "rulesets").mkdir()
    (tmp_path / "rulesets/teams.yaml").write_text("format: 1\ntitle: Teams\n")
    assert init(tmp_path, "--ruleset", "teams").exit_code == 0
    assert list(load_ledger(tmp_path).campaign.sides.ids) == ["red", "blue"]


@pytest.mark.usefixtures("terminal")
def test_a_terminal_hears_of_the_others_and_a_league_is_not_asked_for_a_map(tmp_path):
    assert "turf-war, press Ctrl+C" in init(tmp_path / "a", input="\n" * 5).output
    result = init(tmp_path / "b", "--ruleset", "league", input="\n" * 4)
    assert (result.exit_code, "Map" in result.output) == (0, False)


def test_a_reset_to_another_ruleset_leaves_the_old_rules_behind(campaign):
    folder = campaign(rules={"hold_days": 3})
    assert "use `reset everything`" in folder.run("reset", "map", "--ruleset", "empires").stderr
    assert folder.run("reset", "everything", "--ruleset", "empires").exit_code == 0
    made = load_ledger(folder.path).campaign
    assert (made.title, made.map, made.rules) == ("Empires", "wildmarch", {})
    assert (folder.path / "rulesets/empires.yaml").is_file()
    assert "does not suit" in folder.run("reset", "map", "--map", "varrow").stderr


def test_a_reset_keeps_the_organisers_edits(tmp_path):
    init(tmp_path, "--ruleset", "league")
    file = tmp_path / "rulesets/league.yaml"
    file.write_text(file.read_text("utf-8").replace("default: 3", "default: 5"), "utf-8")
    assert run("reset", "everything", "--ruleset", "league", "--campaign", tmp_path).exit_code == 0
    assert load_ledger(tmp_path).campaign.ruleset.opening["win_points"] == 5


@pytest.mark.parametrize("name", NAMES)
def test_a_shipped_ruleset_is_still_undecided_in_mid_season(tmp_path, name):
    history = shipped_sample(tmp_path, name).history()
    assert (history.problems, history.season.victory) == ([], None)
    assert len(history.games) >= 15
    assert bool(history.season.spends) == bool(history.ruleset.purchases)
