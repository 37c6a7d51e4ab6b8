"""Jobs give the same results on any number of cores, whether workers are forked or spawned."""

import os
import signal
import subprocess
import sys
from decimal import Decimal
from functools import partial

import pytest

from site_builder.cli.progress import ProgressReport
from site_builder.deliver import output
from site_builder.deliver.build import build_site
from site_builder.ledger.setup.hosting import find_hosting
from site_builder.render.site import Site
from site_builder.workers import Stage, Workers
from tests import samples
from tests.pages import files_in

ALWAYS = Stage("Doing", worth_sharing=1)
either_way = pytest.mark.parametrize("forked", sorted({Workers.forked, False}))


@either_way
def test_results_are_copies_in_order_but_for_the_shared_objects(forked):
    shared, private = Decimal(1), Decimal(2)
    do = partial(list.__getitem__, [private, shared])
    results = Workers(2, forked=forked).map(ALWAYS, do, [0, 1] * 30, [shared])
    assert results == [private, shared] * 30
    assert all(result is shared for result in results[1::2])
    assert not any(result is private for result in results)


def test_spawned_workers_write_the_same_site(tmp_path, monkeypatch):
    history = samples.busy(tmp_path / "campaign").history()
    site = Site(history, find_hosting(history.ledger))
    build_site(site, tmp_path / "alone")
    monkeypatch.setattr(output, "_WRITING", ALWAYS)
    # Only this process is patched, so it cannot cover for a worker that fails.
    monkeypatch.delattr(output._Writer, "_makers")
    build_site(site, tmp_path / "shared", Workers(2, forked=False))
    assert files_in(tmp_path / "shared") == files_in(tmp_path / "alone")


@pytest.mark.skipif(sys.platform != "linux", reason="it signals a group of processes")
@either_way
@pytest.mark.parametrize("ending", ["kill", "ctrl-c"])
def test_no_worker_outlives_its_parent(forked, ending):
    program = f"""
import time
from site_builder.workers import Stage, Workers
workers = Workers(2, lambda *_: print(flush=True), {forked})
workers.map(Stage("Resting", 1), time.sleep, [0.001] * 100_000)
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    parent = subprocess.Popen([sys.executable, "-c", program], start_new_session=True, **pipes)
    assert parent.stdout.readline() == b"\n"
    if ending == "kill":
        parent.kill()
    else:
        os.killpg(parent.pid, signal.SIGINT)
    # The pipes close only when every process that inherited them has ended.
    parent.communicate(timeout=30)
    assert parent.returncode == -(signal.SIGKILL if ending == "kill" else signal.SIGINT)


def test_each_long_stage_reports_its_tenths(capsys):
    workers = Workers(1, ProgressReport())
    for verb, jobs in (("Reading", 3000), ("Glancing", 50), ("Writing", 4000)):
        workers.map(Stage(verb, 1), abs, range(jobs))
    assert capsys.readouterr().err.splitlines() == [
        f"{stage} files: {percent}%"
        for stage in ("Reading 3,000", "Writing 4,000")
        for percent in range(10, 101, 10)
    ]
