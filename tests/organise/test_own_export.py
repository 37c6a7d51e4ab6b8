"""An export, imported again."""

import csv
import json
import os
import shutil

import pytest
from PIL import Image

from tests.random_campaigns import random_campaign
from tests.support import as_yaml, game, house_campaign, run
from tests.test_snapshots import unpack


def exported(folder):
    assert run("export", "--keep-going", "--campaign", folder).exit_code == 0
    return sorted((folder / "export").glob("*.csv"))


def state(folder):
    return json.loads(run("state", "--keep-going", "--campaign", folder).stdout)


def imported(sheets, into):
    result = run("import", *sheets, "--into", into, "--today", "2026-03-08")
    assert result.exit_code == 0, result.output
    return into


@pytest.mark.parametrize("seed", range(3))
def test_any_ruleset_comes_back_whole(tmp_path, seed):
    folder = random_campaign(tmp_path / "old", seed)[2].path
    assert state(imported(exported(folder), tmp_path / "new")) == state(folder)


def test_seasons_with_different_sides_come_back_from_the_usual_three_sheets(tmp_path):
    unpack("second-season", old := tmp_path / "old")
    sheets = [sheet for sheet in exported(old) if sheet.name != "records.csv"]
    assert state(imported(sheets, tmp_path / "new")) == state(old)


def test_those_sheets_alone_keep_every_game_in_its_season_and_every_coin(tmp_path):
    unpack("second-season", old := tmp_path / "old")
    exported(old)
    (old / "export" / "records.csv").unlink()
    was, now = state(old), state(imported((old / "export").glob("*.csv"), tmp_path / "new"))
    assert now["season"] == 2
    assert now["players"] == was["players"]
    assert [g["winner"] for g in now["games"]] == [g["winner"] for g in was["games"]]
    assert {c: s["holder"] for c, s in now["sectors"].items()} == {
        c: s["holder"] for c, s in was["sectors"].items()
    }


def test_it_goes_into_a_campaign_that_has_only_been_set_up(tmp_path):
    folder = random_campaign(tmp_path / "old", 1)[2].path
    sheets = exported(folder)
    shutil.copytree(folder, new := tmp_path / "new", ignore=shutil.ignore_patterns("results"))
    assert state(imported(sheets, new)) == state(folder)
    assert "records of its own" in run("import", *sheets, "--into", new).stderr


def test_photos_and_awkward_text_travel_too(campaign, tmp_path):
    folder = campaign({"a": game(photos="p.png", notes="- one; =two\n" * 400 + "é 🎲")})
    Image.new("RGB", (4, 4)).save(folder.path / "results/p.png")
    sheets = exported(folder.path)
    new = imported(sheets, tmp_path / "new")
    for name in ("a.yaml", "p.png"):
        assert (new / "results/imported" / name).read_bytes() == (
            folder.path / "results" / name
        ).read_bytes()
    shutil.rmtree(folder.path / "export/pictures")
    assert "keep the export's pictures" in run("import", *sheets, "--into", tmp_path / "x").stderr


@pytest.mark.parametrize(
    ("sheet", "old", "new", "words"),
    [
        ("games.csv", "Allied,captured", "Axis,captured", "this game differs"),
        ("records.csv", "results/a.yaml", "results/../../a.yaml", "not a file of a campaign"),
        ("records.csv", "results/a.yaml", ".github/workflows/a.yaml", "not a file of a campaign"),
        ("records.csv", "results/a.yaml", "results/.Git/config", "not a file of a campaign"),
        ("records.csv", 'a.yaml""",1', 'a.yaml""",2', "a part of results/a.yaml is missing"),
    ],
)
def test_a_changed_export_is_refused(campaign, tmp_path, sheet, old, new, words):
    folder = campaign({"a": game()})
    sheets, file = exported(folder.path), folder.path / "export" / sheet
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))
    assert words in run("import", *sheets, "--into", tmp_path / "new").stderr
    assert not (tmp_path / "new").exists()


def test_a_league_exports_its_scores_and_every_payment_with_its_reason(tmp_path):
    league = {
        "owners": "players",
        "resources": {"points": {}},
        "scores": {"goals": {}},
        "after_game": [{"name": "Goals", "add": 2, "to": "points", "each": "scored goals"}],
    }
    played = {"players": ["Fox", "Otter"], "winner": "Otter", "scores": {"goals": {"Otter": 3}}}
    folder = house_campaign(tmp_path, league, {"a": {"date": "2026-01-06", **played}}, False)
    sheets = {
        sheet.name: list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
        for sheet in exported(folder.path)
    }
    assert "coins.csv" not in sheets
    wanted = {"2nd Player": "Otter", "Winner": "Otter", "1st Goals": "0", "2nd Goals": "3"}
    assert wanted.items() <= sheets["games.csv"][0].items()
    (payment,) = sheets["resources.csv"]
    assert list(payment.values())[3:] == ["Otter", "Points", "6", "Goals: 3 × 2 points", "a"]


def test_a_forfeit_is_not_exported_as_a_plain_win(tmp_path):
    given_up = {"date": "2026-01-06", "players": ["Fox", "Otter"], "forfeit": "Fox"}
    folder = house_campaign(tmp_path, {"owners": "players"}, {"a": given_up}, False)
    (row,) = csv.DictReader(exported(folder.path)[0].read_text("utf-8-sig").splitlines())
    assert (row["Winner"], row["Forfeited By"]) == ("Otter", "Fox")


def test_a_list_of_names_is_a_roster_where_players_are_owners(tmp_path):
    folder = house_campaign(tmp_path / "league", {"owners": "players"}, game_map=False)
    (roster := tmp_path / "roster.csv").write_text("Name\nWren\nfox\nNone\n")
    assert set(state(imported([roster], folder.path))["owners"]) == {
        *("Fox", "Badger", "Otter", "Wren", "None (player)")
    }


@pytest.mark.parametrize(
    "name",
    [
        "results/Screenshot at 7.30\u202fPM.png",  # As macOS names one.
        "results/👩\u200d🚀.yaml",
        "results/.late/b.yaml",
        "results/19:30.yaml",
        "missions/notes/latin-1.svg",
    ],
)
def test_whatever_is_exported_comes_back(campaign, tmp_path, name):
    if ":" in name and os.name == "nt":
        pytest.skip("Windows cannot hold the name")
    folder = campaign({"a": game()})
    (file := folder.path / name).parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(as_yaml(game("Gold", "D1")) if name.endswith(".yaml") else b"caf\xe9")
    new = imported(exported(folder.path), tmp_path / "new")
    assert (new / name.replace("results/", "results/imported/")).read_bytes() == file.read_bytes()


def test_a_map_that_is_a_clone_travels_without_its_history(campaign, tmp_path):
    folder = campaign({"a": game()})
    (folder.path / "sectors/isle/.git").mkdir(parents=True)
    (folder.path / "sectors/isle/.git/config").write_text("[core]")
    assert not list(imported(exported(folder.path), tmp_path / "new").rglob(".git"))
