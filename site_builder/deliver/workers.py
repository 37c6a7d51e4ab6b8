"""Shares the writing of a site among the cores.

Workers are forked, because a replayed campaign takes longer to send to a process than to render.
Only Linux forks safely, so elsewhere one process does everything.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Job = TypeVar("Job")
Progress = Callable[[int, int], None]
"""Told how many jobs are done, and of how many."""

_BATCHES = 250
_SINGLE_JOBS = 100
"""The first jobs are the slow ones, so each is a batch by itself."""


def available_workers() -> int:
    return min(8, len(os.sched_getaffinity(0))) if sys.platform == "linux" else 1


def share_out(
    jobs: Sequence[Job], do: Callable[[Job], None], workers: int, progress: Progress
) -> None:
    """Do every job. If any fails, this raises what it raised."""
    step = max(1, -(-(len(jobs) - _SINGLE_JOBS) // (_BATCHES - _SINGLE_JOBS)))
    starts = [*range(min(len(jobs), _SINGLE_JOBS)), *range(_SINGLE_JOBS, len(jobs), step)]
    ends = [*starts[1:], len(jobs)]

    def do_batch(number: int) -> None:
        for job in jobs[starts[number] : ends[number]]:
            do(job)

    def do_and_tell(number: int) -> None:
        do_batch(number)
        progress(ends[number], len(jobs))

    forks = workers > 1 and sys.platform == "linux"
    # A worker that fails cannot say why, so the work is done again here, to fail in the open.
    if not (forks and _forked(len(starts), do_batch, do_and_tell, workers)):
        for number in range(len(starts)):
            do_and_tell(number)
    progress(len(jobs), len(jobs))


def _forked(
    batches: int, in_child: Callable[[int], None], in_parent: Callable[[int], None], workers: int
) -> bool:
    """Whether every worker finished. Each takes its next batch as one byte from a shared pipe."""
    queue, feed = os.pipe()
    os.write(feed, bytes(range(batches)))
    os.close(feed)
    parent, children = os.getpid(), []

    def tickets() -> Iterator[int]:
        while parent in (os.getpid(), os.getppid()) and (ticket := os.read(queue, 1)):
            yield ticket[0]

    try:
        for _ in range(workers - 1):
            if not (child := os.fork()):
                _work_and_exit(tickets(), in_child)
            children.append(child)
        for number in tickets():
            in_parent(number)
    except BaseException:
        for child in children:
            os.kill(child, signal.SIGKILL)
        raise
    finally:
        os.close(queue)
        statuses = [os.waitpid(child, 0)[1] for child in children]
    return not any(statuses)


def _work_and_exit(tickets: Iterator[int], do_batch: Callable[[int], None]) -> None:
    status = 1
    try:
        for number in tickets:
            do_batch(number)
        status = 0
    finally:
        os._exit(status)
