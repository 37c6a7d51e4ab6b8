import itertools
import json
import shutil
import signal
import subprocess
import threading
from pathlib import Path

import pytest

from site_builder.organise.files import change, settle
from site_builder.organise.journal import WORKSHOP
from site_builder.problems import SitrepError
from tests.interrupting import killed_at_step, linux_only


@pytest.mark.parametrize("failing", range(1, 6))
def test_a_change_that_fails_at_any_step_is_undone(tmp_path, monkeypatch, contents, failing):
    for name in ("removed", "moved"):
        (tmp_path / name).write_text(name, "utf-8")
    before, rename, calls = contents(tmp_path), Path.rename, []

    def unreliable(old, new):
        calls.append(old)
        if len(calls) == failing:
            raise OSError("the disk is full")
        return rename(old, new)

    monkeypatch.setattr(Path, "rename", unreliable)
    with pytest.raises(OSError, match="full"):
        change(tmp_path, {"a/b/c": b"1", "moved": b"2"}, {"moved": "old/moved"}, ["removed"])
    assert contents(tmp_path) == before


def test_a_file_that_is_there_stops_the_whole_change(tmp_path, contents):
    (tmp_path / "mine").write_text("mine")
    with pytest.raises(SitrepError, match="already has mine"):
        change(tmp_path, {"new/one": b"1", "mine": b"2"})
    assert contents(tmp_path) == {"mine": b"mine"}


def old_campaign(root):
    shutil.rmtree(root, ignore_errors=True)
    (root / "results").mkdir(parents=True)
    for name in ("settings", "results/game", "stale"):
        (root / name).write_text(f"old {name}", "utf-8")
    return root


def reset(root):
    files = {"settings": b"new", "results/readme": b"new", "stale": b"new"}
    change(root, files, {name: f"archive/1/{name}" for name in ("settings", "results")}, ["stale"])


def killed_before_its_last_file(root):
    def is_last(event, arguments):
        return event == "os.rename" and arguments[1] == str(root / "stale")

    assert killed_at_step(0, lambda: reset(old_campaign(root)), counts=is_last)


@linux_only
@pytest.mark.parametrize("how", ["SIGKILL", "SIGINT"])
def test_a_change_stopped_at_any_step_ends_whole_or_undone(tmp_path, contents, how):
    root, succeeded = tmp_path / "campaign", tmp_path / "succeeded"
    before = contents(old_campaign(root))
    reset(root)
    after, made = contents(root), []

    def work():
        reset(root)
        succeeded.touch()

    def in_campaign(_, arguments):
        return arguments[0] != str(succeeded)

    while old_campaign(root) and killed_at_step(len(made), work, signal.Signals[how], in_campaign):
        if how == "SIGINT":
            assert contents(root) == (after if succeeded.exists() else before)
            succeeded.unlink(missing_ok=True)
        settle(root)
        assert contents(root) in (before, after)
        made.append(contents(root) == after)
    assert made == sorted(made)
    assert set(made) == {False, True}


@linux_only
def test_an_undo_killed_at_any_step_is_taken_up_again(tmp_path, contents):
    before = contents(old_campaign(tmp_path))
    for step in itertools.count():
        killed_before_its_last_file(tmp_path)
        if not killed_at_step(step, lambda: settle(tmp_path)):
            break
        settle(tmp_path)
        assert contents(tmp_path) == before
    assert step > 10


@linux_only
@pytest.mark.parametrize(("written", "named"), [("settings",) * 2, ("results/next", "results")])
def test_what_a_person_wrote_since_is_never_undone(tmp_path, contents, written, named):
    root = tmp_path / "campaign"
    before = contents(old_campaign(root))
    killed_before_its_last_file(root)
    (root / written).write_text("mine")
    with pytest.raises(SitrepError, match=f"{root / named}.*move that out"):
        settle(root)
    (root / named).rename(tmp_path / named)
    settle(root)
    assert (contents(root), (tmp_path / written).read_text("utf-8")) == (before, "mine")


@linux_only
def test_git_ignores_the_staged_files_without_being_told(tmp_path):
    killed_before_its_last_file(tmp_path)
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    status = subprocess.check_output(["git", "-C", tmp_path, "status", "--short", "--ignored"])
    assert f"!! {WORKSHOP}/" in status.decode().splitlines()


def test_a_change_under_way_is_waited_for_and_not_undone(tmp_path, monkeypatch, contents):
    reader, waiting = threading.Thread(target=settle, args=[tmp_path]), threading.Event()
    rename = Path.rename

    def met_half_way(old, new):
        if new.name == "two":
            reader.start()
            assert waiting.wait(30)
        return rename(old, new)

    monkeypatch.setattr("time.sleep", lambda _: waiting.set())
    monkeypatch.setattr(Path, "rename", met_half_way)
    change(tmp_path, {"one": b"1", "two": b"2"})
    reader.join()
    assert contents(tmp_path) == {"one": b"1", "two": b"2"}


@pytest.mark.parametrize("journal", [[["../outside", "mine"]], [[".git/x", "mine"]], [[]], 3])
def test_a_journal_that_sitrep_did_not_write_moves_nothing(tmp_path, journal):
    root = tmp_path / "campaign"
    (root / WORKSHOP).mkdir(parents=True)
    (root / WORKSHOP / "journal.json").write_text(json.dumps(journal), "utf-8")
    (root / "mine").touch()
    with pytest.raises(SitrepError, match=f"then delete .*{WORKSHOP}"):
        settle(root)
    assert (root / "mine").exists()


@linux_only
def test_the_first_releases_staging_goes_and_lookalikes_stay(tmp_path):
    (tmp_path / "sectors").mkdir()
    for folder, mode, file in (
        (".sitrep-k3_x9a0b", 0o700, "new-0"),
        ("sectors/.map-0a1b2c3d", 0o700, "preview.png"),
        (".map-original", 0o755, "map.yaml"),
        (".sitrep-thoughts", 0o700, "notes.txt"),
    ):
        (tmp_path / folder).mkdir(mode)
        (tmp_path / folder / file).touch()
    settle(tmp_path)
    assert {path.name for path in tmp_path.rglob(".*")} == {".map-original", ".sitrep-thoughts"}
