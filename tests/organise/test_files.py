from pathlib import Path

import pytest

from site_builder.organise.files import change
from site_builder.problems import SitrepError


@pytest.mark.parametrize("failing", range(1, 5))
def test_a_change_that_fails_at_any_step_is_undone(tmp_path, monkeypatch, contents, failing):
    for name in ("removed", "moved"):
        (tmp_path / name).write_text(name)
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
