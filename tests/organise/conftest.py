import pytest

from site_builder.cli import asking


@pytest.fixture
def terminal(monkeypatch):
    """Commands ask their questions, and read the answers from `input`."""
    monkeypatch.setattr(asking, "at_terminal", lambda: True)


@pytest.fixture
def contents():
    """Everything under a folder, to show that a command changed nothing."""
    return lambda folder: {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }
