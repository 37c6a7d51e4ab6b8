import json
import os
import subprocess
import sys
import zipfile

import pytest
import yaml
from hatchling.builders.wheel import WheelBuilder

from site_builder.ledger.fields.schema import keys_of
from site_builder.ledger.load import load_ledger
from site_builder.ledger.setup.campaign import Campaign
from site_builder.organise.starting.pin import public_address
from site_builder.organise.starting.scaffolding import manual_address
from tests.support import OVERLORD, REPOSITORY, game, run

PIN = "git+https://github.com/club/sitrep@v1"
LIBRARIES = "-c constraints.txt\n"


def init(folder, *flags, **options):
    return run("init", folder, "--install-from", PIN, *flags, **options)


@pytest.mark.parametrize("map_name", ["overlord", "varrow", "none"])
def test_a_new_campaign_is_clean_and_owns_its_map(tmp_path, map_name):
    assert init(tmp_path, "--map", map_name).exit_code == 0
    ledger = load_ledger(tmp_path)
    assert (ledger.problems, ledger.records) == ([], [])
    assert (ledger.campaign.today, ledger.campaign.demo) == (None, False)
    game_map = ledger.campaign.game_map
    assert game_map is None if map_name == "none" else game_map.folder.is_relative_to(tmp_path)


def test_it_holds_data_workflows_and_pinned_versions(tmp_path):
    init(tmp_path)
    assert (tmp_path / "requirements.txt").read_text(
        "utf-8"
    ) == f"sitrep-campaign @ {PIN}\n{LIBRARIES}"
    assert (tmp_path / "constraints.txt").read_text("utf-8") == (
        REPOSITORY / "constraints.txt"
    ).read_text("utf-8")
    workflows = {path.stem for path in (tmp_path / ".github/workflows").iterdir()}
    assert workflows >= {"check", "comment", "publish", "import", "export", "reset"}
    assert not workflows & {"tests", "start"}
    assert not list(tmp_path.rglob("*.py"))


def test_every_setting_is_written_out_and_every_example_works(tmp_path):
    init(tmp_path, "--map", "varrow", "--title", "No: #1")
    file = tmp_path / "campaign.yaml"
    text = file.read_text("utf-8")
    rules = load_ledger(tmp_path).campaign.rules
    assert rules == {name: OVERLORD.opening[name] for name in rules}
    # The map has no neutral land, which is all that these two are about.
    assert OVERLORD.setting_keys.keys() - rules.keys() == {"targets", "neutral_to_winner"}
    for prefix in (*keys_of(Campaign), " "):
        text = text.replace(f"\n# {prefix}", f"\n{prefix}")
    file.write_text(text, "utf-8")
    assert yaml.safe_load(text).keys() == keys_of(Campaign).keys() - {"demo", "sides"}
    ledger = load_ledger(tmp_path)
    assert (ledger.problems, ledger.campaign.title) == ([], "No: #1")


@pytest.mark.usefixtures("terminal")
def test_a_terminal_is_asked_until_each_answer_is_sound(tmp_path):
    result = init(tmp_path, input="Raid\nLondon\neurope/london\n15 Jan 2027\n\nVarrow\n")
    assert "did you mean Europe/London?" in result.output
    made = load_ledger(tmp_path).campaign
    assert (made.timezone.key, str(made.last_day)) == ("Europe/London", "2027-04-08")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--map", "overlrd"], "did you mean overlord?"),
        (["--starts", "2027-02-01", "--last-day", "2027-01-01"], "before the start"),
        (["--starts", "02/03/2027"], "ambiguous"),
        (["--install-from", "sitrep-campaign"], "does not pin one version"),
        (["--install-from", "git+https://github.com/club/sitrep"], "does not pin one version"),
    ],
)
def test_a_bad_answer_leaves_no_folder(tmp_path, flags, cause):
    result = init(tmp_path / "new", *flags)
    assert result.exit_code
    assert cause in result.stderr
    assert not (tmp_path / "new").exists()


def test_a_fresh_clone_keeps_its_readme_and_no_other_file_is_replaced(tmp_path, contents):
    (tmp_path / "README.md").write_text("Ours")
    (tmp_path / "requirements.txt").write_text("ours")
    assert "already has requirements.txt" in init(tmp_path).stderr
    assert contents(tmp_path) == {"README.md": b"Ours", "requirements.txt": b"ours"}
    (tmp_path / "requirements.txt").unlink()
    assert init(tmp_path).exit_code == 0
    assert (tmp_path / "README.md").read_text("utf-8") == "Ours"


@pytest.mark.usefixtures("terminal")
def test_a_last_day_before_the_start_is_asked_again(tmp_path):
    result = init(tmp_path, input="Raid\n\n2027-01-15\n2026-03-01\n2027-03-01\n\n")
    assert "is before the start" in result.output
    assert str(load_ledger(tmp_path).campaign.last_day) == "2027-03-01"


def test_a_report_that_was_added_to_the_demo_is_not_lost_with_it(campaign):
    folder = campaign({"ours": game()}, demo=True).path
    assert run("init", folder, "--replace-demo").exit_code == 0
    assert load_ledger(folder).records == []
    assert "ours" in {record.id for record in load_ledger(folder / "archive/demo").records}


@pytest.mark.parametrize("flags", [[], ["--replace-demo"]])
def test_a_real_campaign_is_never_replaced(campaign, contents, flags):
    folder = campaign({"a": game()}).path
    before = contents(folder)
    assert run("init", folder, *flags).exit_code == 1
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("origin", "address"),
    [
        (
            {"url": "https://github.com/a/b", "vcs_info": {"vcs": "git", "commit_id": "c0ffee"}},
            "git+https://github.com/a/b@c0ffee",
        ),
        (
            {"url": "https://a.example/b.whl", "archive_info": {"hashes": {"sha256": "00"}}},
            "https://a.example/b.whl#sha256=00",
        ),
        ({"url": "https://a.example/main.zip", "archive_info": {"hashes": {"sha256": "00"}}}, ""),
        ({"url": "file:///b", "vcs_info": {"vcs": "git", "commit_id": "c0ffee"}}, ""),
        ({"url": "https://me@a.example/b", "vcs_info": {"vcs": "git", "commit_id": "c0"}}, ""),
        ({}, ""),
    ],
)
def test_only_an_address_that_github_can_reach_is_pinned(origin, address):
    assert public_address(origin) == address


def installed(wheel, place):
    """Runs `sitrep` from this wheel alone, away from the checkout."""
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(place)

    def sitrep(*arguments):
        command = [sys.executable, "-m", "site_builder", *map(str, arguments)]
        environment = {**os.environ, "PYTHONPATH": str(place)}
        done = subprocess.run(command, cwd=place, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    return sitrep


def wheel_named_by(folder):
    return folder / (folder / "requirements.txt").read_text("utf-8").split()[0]


def code_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name for name in archive.namelist() if name.startswith("site_builder/")}


def test_a_real_wheel_starts_a_campaign_that_builds_from_what_it_pins(tmp_path):
    (wheel,) = WheelBuilder(str(REPOSITORY)).build(directory=str(tmp_path), versions=["standard"])
    first, folder = installed(wheel, tmp_path / "first"), tmp_path / "campaign"
    first("init", folder)
    assert code_in(wheel_named_by(folder)) == code_in(wheel)
    pinned = installed(wheel_named_by(folder), tmp_path / "pinned")
    pinned("check", "--campaign", folder)
    pinned("build", "--campaign", folder, "--out", folder / "site")
    assert (folder / "site/map.svg").is_file()
    # The templates came compiled, so the build added none.
    compiled = {name for name in code_in(wheel) if "__pycache__/templates" in name}
    kept = (tmp_path / "pinned").glob("site_builder/render/__pycache__/templates/*.py")
    assert {file.relative_to(tmp_path / "pinned").as_posix() for file in kept} == compiled
    assert len(compiled) > 50

    pinned("init", tmp_path / "hexes", "--ruleset", "empires")
    assert (tmp_path / "hexes/sectors/wildmarch/map.yaml").is_file()

    run("init", tmp_path / "from-checkout")
    assert code_in(wheel_named_by(tmp_path / "from-checkout")) >= code_in(wheel)

    origin = {"url": "https://github.com/a/b", "vcs_info": {"vcs": "git", "commit_id": "c0ffee"}}
    (about,) = (tmp_path / "first").glob("*.dist-info")
    (about / "direct_url.json").write_text(json.dumps(origin), "utf-8")
    first("init", tmp_path / "from-git")
    line = (tmp_path / "from-git/requirements.txt").read_text("utf-8")
    assert line == f"sitrep-campaign @ git+https://github.com/a/b@c0ffee\n{LIBRARIES}"


@pytest.mark.parametrize(
    ("address", "said"),
    [
        (
            "git+https://github.com/o/r.js.git@v2",
            "(https://github.com/o/r.js/blob/v2/docs/players.md)",
        ),
        ("https://github.com/o/r/releases/download/v2/s.whl", "/o/r/blob/v2/docs/players.md)"),
        ("https://club.example/s.whl", "The manual is in `docs/` of the repository"),
    ],
)
def test_the_readme_leads_to_the_manual_of_the_pinned_version(tmp_path, address, said):
    assert run("init", tmp_path, "--install-from", address).exit_code == 0
    assert said in (tmp_path / "README.md").read_text("utf-8")


def test_an_upgrade_from_a_wheel_on_disk_keeps_the_link_to_the_manual(tmp_path):
    run("init", tmp_path, "--install-from", "git+https://github.com/o/r@v2")
    assert manual_address(tmp_path) == "https://github.com/o/r/blob/v2/docs"
