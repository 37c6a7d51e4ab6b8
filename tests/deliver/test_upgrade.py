"""`sitrep upgrade` and its workflow, on what the first release left and on what this one leaves."""

import shutil

import pytest

from site_builder import __version__
from site_builder.organise.starting import pin, scaffolding
from site_builder.organise.upgrading import upgrade as upgrading
from site_builder.organise.upgrading.comparison import differences
from tests.deliver.first_release import FROZEN, from_init, from_template
from tests.deliver.hosted import git
from tests.support import REPOSITORY, game, run

WHEEL = f"tool/sitrep_campaign-{__version__}-py3-none-any.whl"
SAME = "The state on 2026-03-08 is the same before and after: 1 game, 2 players, 57 sectors."


@pytest.fixture(autouse=True)
def _a_small_wheel(monkeypatch):
    monkeypatch.setattr(pin, "_packed", lambda: b"The new Sitrep")


def files(root):
    return {p.relative_to(root).as_posix(): p.read_bytes() for p in root.rglob("*") if p.is_file()}


def upgrade(root, *flags):
    return run("upgrade", "--campaign", root, *flags)


def append(file, text):
    file.write_text(file.read_text("utf-8") + text, "utf-8")


@pytest.mark.parametrize("shape", [from_init, from_template])
def test_either_shape_becomes_what_init_leaves(tmp_path, shape):
    root = shape(tmp_path / "old")
    records, result = files(root / "results"), upgrade(root)
    assert files(root / "results") == records
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, SAME)
    run("init", tmp_path / "new", "--title", "Operation Overlord", "--map", "none")
    after, fresh = files(root), files(tmp_path / "new")
    data = ("results/", "archive/", "campaign.yaml")
    assert {n: c for n, c in after.items() if not n.startswith(data)} == {
        n: c for n, c in fresh.items() if not n.startswith(data)
    }
    assert "already pins this Sitrep" in upgrade(root).stdout
    assert files(root) == after


def test_no_edit_is_lost_and_line_endings_are_no_edit(tmp_path):
    root = from_template(tmp_path)
    append(root / "templates/pages/not_found.html", "{# Ours #}")
    append(root / ".github/workflows/reset.yml", "# Ours")
    append(root / ".github/CODEOWNERS", "* @fox")
    append(root / "requirements.txt", "qrcode==8.0\n")
    shutil.copytree(REPOSITORY / "sectors/varrow", root / "sectors/isle")
    for name in ("README.md", "constraints.txt"):
        (root / name).write_text("# Ours")
    feed = root / "templates/feed.xml"
    feed.write_bytes(feed.read_bytes().replace(b"\n", b"\r\n"))
    before = files(root)
    assert upgrade(root, "--dry-run").exit_code == 0
    assert files(root) == before

    said, after = upgrade(root).stdout, files(root)
    ours = ["templates/pages/not_found.html", ".github/workflows/reset.yml", ".github/CODEOWNERS"]
    for name in (*ours, "README.md", "sectors/isle/map.yaml", "results/e1.yaml", "campaign.yaml"):
        assert after[name] == before[name]
    for name in ("constraints.txt", "site_builder/__main__.py"):
        assert after[f"archive/sitrep-files/{name}"] == before[name]
    assert after["requirements.txt"].decode() == f"./{WHEEL}\n-c constraints.txt\nqrcode==8.0\n"
    assert "templates/feed.xml" not in after
    assert "hide Sitrep's: templates/pages/not_found.html." in said
    assert ".github/organise.sh" in after, "the edited workflow calls it"

    (root / ".github/waiting/workflows/reset.yml").replace(root / ".github/workflows/reset.yml")
    upgrade(root, "--force")
    assert not (root / ".github/organise.sh").exists()


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("results/e1.yaml", None, "sectors E1 holder: allied before, axis after"),
        ("site_builder/__main__.py", "raise SystemExit('Broken')", "gave no state: Broken"),
        ("templates/feed.xml", "{{ gone.away }}", "could not build the campaign: templates/feed"),
    ],
)
def test_nothing_changes_unless_it_is_shown_to_be_harmless_or_forced(tmp_path, file, text, said):
    root = from_template(tmp_path)
    (root / file).write_text(text, "utf-8") if text else (root / file).unlink()
    before = files(root)
    result = upgrade(root)
    assert (result.exit_code, files(root)) == (1, before)
    assert said in result.stdout
    assert upgrade(root, "--force").exit_code == 0
    assert (root / WHEEL).exists()


def test_a_new_key_is_no_difference_but_a_new_game_is():
    before = {"games": [{"id": "a"}], "players": {}}
    assert not list(differences(before, {"games": [{"id": "a", "new": 1}], "players": {}, "x": 1}))
    after = {"games": [{"id": "a"}, {"id": "b"}], "players": {}}
    assert list(differences(before, after)) == ["games b: none before, counted after"]


def test_the_next_upgrade_knows_what_this_sitrep_wrote(tmp_path, monkeypatch):
    run("init", tmp_path)
    folder = tmp_path / ".github/workflows"
    for name in ("publish", "check"):
        append(folder / f"{name}.yml", "# Ours")
    (folder / "export.yml").unlink()
    newer = {name: data + b"# Newer" for name, data in scaffolding.automation().items()}
    newer[".github/workflows/check.yml"] = (REPOSITORY / ".github/workflows/check.yml").read_bytes()
    del newer[".github/workflows/import.yml"]
    monkeypatch.setattr("site_builder.organise.upgrading.renewal.automation", lambda: newer)
    monkeypatch.setattr(upgrading, "state_before", lambda *_: {})
    for _ in range(2):
        assert upgrade(tmp_path).exit_code == 0
        assert (folder / "reset.yml").read_text("utf-8").endswith("# Newer")
        assert (folder / "publish.yml").read_text("utf-8").endswith("# Ours")
        assert list(files(tmp_path / ".github/waiting")) == ["workflows/publish.yml"]
        assert not {"export.yml", "import.yml"} & files(folder).keys()


def test_the_demo_is_not_upgraded(campaign):
    assert "this is the demo" in upgrade(campaign(demo=True).path).stderr


def test_the_first_releases_workflows_upgrade_in_a_browser_and_go_on_working(empty_club):
    club = empty_club
    from_template(club.work)
    shutil.copy(REPOSITORY / ".github/workflows/upgrade.yml", club.work / ".github/workflows")
    club.commit({})
    upgraded = club.by_hand("upgrade", source="https://github.com/sitrep/sitrep")
    assert not upgraded.failed
    assert SAME in club.github.pulls[1]["body"]
    assert "/new/main?filename=.github/workflows/daily.yml" in upgraded.summary
    assert "/edit/main/.github/workflows/publish.yml" in upgraded.summary
    club.merge(1)
    assert (
        files(FROZEN / "github/workflows").items() < files(club.work / ".github/workflows").items()
    )
    assert not (club.work / "site_builder").exists()
    assert not club.trigger("tests", "push").attempt().failed

    assert not club.trigger("publish", "push").attempt("announce").failed
    club.propose(2, {"d1": game("Gold", "D1", date="2026-02-02")})
    assert club.check(2)[0].exit_code == club.comment(2).exit_code == 0
    assert "Ready to merge" in club.github.reviews(2)[0]
    club.merge(2)
    assert not club.publish().failed
    assert (club.github.served / "games/d1/index.html").exists()
    assert [headline[:2] for headline in club.discord.headlines] == ["D1"]

    (club.work / "roster.csv").write_text("Player Name,Declared Side\nOtter,Axis\n")
    club.commit({})
    for name in ("export", "import", "reset"):
        assert not club.by_hand(name).failed
    assert "this is not the demo" in club.by_hand("start", title="A", timezone="UTC").summary
    subjects = git(club.remote, "log", "-2", "--format=%s", "main").splitlines()
    assert subjects == ["Reset the campaign", "Import the uploaded files"]
