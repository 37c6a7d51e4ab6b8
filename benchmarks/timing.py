"""Times whole processes as a workflow runs them, with empty cache and temporary folders."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

Command = list[str | Path]
Times = list[float]
OUT = "OUT"
"""Stands in a command for a folder that is new at each run."""


@contextmanager
def _started(command: Command, stdout: int = subprocess.DEVNULL) -> Iterator[subprocess.Popen[str]]:
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | dict.fromkeys(("TMPDIR", "XDG_CACHE_HOME"), empty)
        environment.pop("PYTHONPATH", None)
        words = [Path(empty, "out") if word == OUT else word for word in command]
        os.sync()  # So that no run pays for the writes of the one before.
        with subprocess.Popen(
            words, env=environment, stdout=stdout, stderr=subprocess.DEVNULL, text=True
        ) as process:
            yield process


def seconds(command: Command) -> float:
    with _started(command) as process:
        started = time.perf_counter()
        if process.wait():
            raise subprocess.CalledProcessError(process.returncode, command)
        return time.perf_counter() - started


def peak_megabytes(command: Command) -> float:
    """The most that a process and its workers held together, counting shared pages once."""
    peak = 0
    with _started(command) as process:
        while process.poll() is None:
            try:
                children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
                maps = [Path(f"/proc/{p}/smaps_rollup") for p in (process.pid, *children.split())]
                peak = max(peak, sum(int(m.read_text().split("Pss:")[1].split()[0]) for m in maps))
            except (OSError, IndexError):
                continue  # A process ended while it was being read.
            time.sleep(0.02)
    return peak / 1000


def seconds_to_show_an_edit(serve: Command, record: Path) -> float:
    """From saving a game's record until a page that waits, as a browser's does, has the change."""
    original, page = record.read_text("utf-8"), f"/games/{record.stem}/"
    with _started(serve, stdout=subprocess.PIPE) as server:
        assert server.stdout
        address = next(line.split()[2] for line in server.stdout if line.startswith("Serving"))

        def get(path: str) -> str:
            connection = HTTPConnection(urlsplit(address).netloc)
            connection.request("GET", path)
            return connection.getresponse().read().decode()

        try:
            get(page)
            version, started = get("/.sitrep-version"), time.perf_counter()
            record.write_text(original.partition("notes:")[0] + "notes: Edited.\n", "utf-8")
            get(f"/.sitrep-version?{version}")
            assert "Edited." in get(page)
            return time.perf_counter() - started
        finally:
            server.terminate()
            record.write_text(original, "utf-8")


def in_turns(runs: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, Times]:
    """In alternating order, so that a machine's drift favours none."""
    times: dict[str, Times] = {name: [] for name in runs}
    for number in range(rounds):
        for name in list(runs)[:: -1 if number % 2 else 1]:
            times[name].append(runs[name]())
    return times


def ratio(times: Times, others: Times) -> float:
    return statistics.median(a / b for a, b in zip(times, others, strict=True))
