import csv
import io
import shutil

import pytest

from site_builder.ledger.load import load_ledger
from site_builder.rules.replay import replay
from tests.support import REPOSITORY, claim, game, join, ruling

AMENDMENT = {"kind": "amendment", "date": "2026-02-02", "rules": {"hold_days": 3}, "reason": "Pace"}


def test_resetting_the_map_keeps_players_and_coins(campaign):
    folder = campaign({"a": game()})
    assert folder.run("reset", "map", "--title", "Again").exit_code == 0
    state, season = folder.state(), folder.history().season
    assert (state["season"], state["sectors"]["E1"]["holder"]) == (2, "axis")
    assert state["players"]["Fox"]["coins"] == 1
    assert (season.title, str(season.starts), season.weeks) == ("Again", "2026-03-08", 12)


def test_todays_games_stay_in_the_season_they_were_played_in(campaign):
    folder = campaign({"a": game(date="2026-03-08")})
    assert "start it on 2026-03-09" in folder.run("reset", "map", "--starts", "2026-03-01").stderr
    assert "starts on 2026-03-09" in folder.run("reset", "map").stdout
    assert "already starts a season" in folder.run("reset", "map").stderr
    assert len(folder.history().season.games) == 1


def test_a_reset_that_is_run_twice_starts_one_season_and_says_what_it_cuts_short(campaign):
    folder = campaign({"a": game()})
    assert "cuts season 1 short" in folder.run("reset", "map").stdout
    assert "season 2 has no games yet" in folder.run("reset", "map").stderr
    assert folder.run("reset", "map", "--starts", "2026-06-01").exit_code == 0


def test_resetting_everything_leaves_an_archive_that_replays_as_before(campaign):
    folder = campaign({"a": game(), "pace": AMENDMENT}, repository="club/war", currency="£")
    before = folder.state()
    assert folder.run("reset", "everything").exit_code == 0
    fresh = folder.history()
    made = fresh.ledger.campaign
    assert (fresh.ledger.records, fresh.problems, made.today) == ([], [], None)
    assert (made.repository, made.currency, fresh.settings["hold_days"]) == ("club/war", "£", 3)
    root, folder.path = folder.path, folder.path / "archive/2026-03-08-operation-overlord"
    assert folder.state() == before
    assert replay(load_ledger(root)).season.weeks == 12


def test_a_second_reset_has_an_archive_of_its_own_even_with_faulty_records(campaign):
    folder = campaign({"broken": "date: [\n"})
    for _ in range(2):
        assert folder.run("reset", "everything", "--today", "2026-03-08").exit_code == 0
    first, _ = sorted((folder.path / "archive").iterdir())
    assert (first / "results/broken.yaml").read_text("utf-8") == "date: [\n"


def sheet(folder, name, delimiter=","):
    text = (folder.path / "export" / name).read_bytes().decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def test_an_export_has_every_game_player_and_coin(campaign):
    folder = campaign({"a": game(), "b": claim("new-model"), "c": ruling(player="Fox", coins=-1)})
    assert folder.run("export").exit_code == 0
    (played,) = (dict(zip(*sheet(folder, "games.csv"), strict=True)),)
    assert (played["Allied Player"], played["Allied Break Limit"]) == ("Fox", "3")
    assert ["Fox", "Allied", "2026-01-10", "2"] in [r[:4] for r in sheet(folder, "players.csv")]
    assert [row[2] for row in sheet(folder, "coins.csv") if row[1] == "Fox"] == ["1", "2", "-1"]


@pytest.mark.parametrize("delimiter", [",", ";"])
def test_no_exported_cell_can_run_as_a_formula(campaign, delimiter):
    names = {"allied": "=1+1", "axis": "@SUM(A1)"}
    joins = {side: join(name, side) for side, name in names.items()}
    notes = '-2+3;=4;"=5"\n+6'
    folder = campaign({**joins, "=id": game(players=names, notes=notes)})
    folder.run("export")
    files = ("games.csv", "players.csv", "coins.csv")
    cells = [cell for name in files for row in sheet(folder, name, delimiter) for cell in row]
    assert any("'=1+1" in cell for cell in cells)
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []


def test_an_export_on_another_map_names_only_its_sides(campaign):
    folder = campaign({"j": join("Fox", "reavers")}, joins=False, map="varrow")
    folder.run("export")
    headings = " ".join(sheet(folder, "games.csv")[0])
    assert "Reaver Player" in headings
    assert "Allied" not in headings


def test_an_export_replaces_files_only_when_told(campaign):
    folder = campaign()
    folder.run("export")
    (folder.path / "export/games.csv").write_text("edited")
    assert "--force" in folder.run("export").stderr
    assert sheet(folder, "games.csv") == [["edited"]]
    assert folder.run("export", "--force").exit_code == 0
    assert sheet(folder, "games.csv")[0][0] == "Game ID"


def test_a_map_named_in_another_script_outlasts_a_reset(campaign):
    folder = campaign(map="карта")
    shutil.copytree(REPOSITORY / "sectors/overlord", folder.path / "sectors/карта")
    assert folder.run("reset", "everything").exit_code == 0
    assert folder.history().season.map.name == "карта"
