"""Shares work among the cores.

Workers are forked, because a campaign takes longer to send to a process than to render. Only Linux
forks safely, so elsewhere one process does everything.
"""

import contextlib
import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import IO, Any, NoReturn, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_BATCHES = 250
_SINGLE_JOBS = 100
"""The first jobs may be slow ones, so each is a batch by itself. Fewer are not worth a fork."""


def available_cores() -> int:
    return min(8, len(os.sched_getaffinity(0))) if sys.platform == "linux" else 1


@dataclass(frozen=True, eq=False, repr=False)
class Workers:
    count: int = 1
    progress: Callable[[int, int], None] = lambda *_: None
    """Told how many jobs are done, and of how many."""
    meanwhile: Callable[[], object] = lambda: None
    """What this process does first, while the others make a start."""

    def map(
        self, do: Callable[[Job], Result], jobs: Sequence[Job], inherited: Iterable[object] = ()
    ) -> list[Result]:
        """Do every job. If any fails, this raises what it raised.

        Results come back as copies, except for the `inherited` objects within them. They may hold
        no other object of those types.
        """
        step = max(1, -(-(len(jobs) - _SINGLE_JOBS) // (_BATCHES - _SINGLE_JOBS)))
        starts = [*range(min(len(jobs), _SINGLE_JOBS)), *range(_SINGLE_JOBS, len(jobs), step)]
        ends = [*starts[1:], len(jobs)]
        done: dict[int, list[Result]] = {}

        def do_batch(number: int) -> list[Result]:
            return [do(job) for job in jobs[starts[number] : ends[number]]]

        def do_here(number: int) -> None:
            done[number] = do_batch(number)
            self.progress(ends[number], len(jobs))

        if self.count > 1 and len(jobs) > _SINGLE_JOBS and sys.platform == "linux":
            with _Crew(len(starts), inherited) as crew:
                for _ in range(self.count - 1):
                    crew.fork(do_batch)
                self.meanwhile()
                for number in crew.tickets():
                    do_here(number)
                done.update(crew.results())
        # A worker that fails cannot say why, so its share is done again here, to fail in the open.
        for number in range(len(starts)):
            if number not in done:
                do_here(number)
        self.progress(len(jobs), len(jobs))
        return [result for number in range(len(starts)) for result in done[number]]


ONE_WORKER = Workers()

# A fork keeps every object at its address, so an id names the same object in both processes.
_inherited: dict[int, object] = {}


def _find(address: int) -> object:
    return _inherited[address]


class _Crew:
    """Forked processes, each of which takes its next batch as one byte from a shared pipe."""

    def __init__(self, batches: int, inherited: Iterable[object]) -> None:
        self._queue, feed = os.pipe()
        os.write(feed, bytes(range(batches)))
        os.close(feed)
        self._parent = os.getpid()
        self._children: dict[int, IO[bytes]] = {}
        _inherited.update((id(shared), shared) for shared in inherited)

    def __enter__(self) -> "_Crew":
        return self

    def __exit__(self, *_: object) -> None:
        _inherited.clear()
        gc.unfreeze()
        os.close(self._queue)
        for child, answer in self._children.items():
            answer.close()
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)

    def tickets(self) -> Iterator[int]:
        """Batches to do, until there are none or the parent has died."""
        while self._parent in (os.getpid(), os.getppid()) and (ticket := os.read(self._queue, 1)):
            yield ticket[0]

    def fork(self, do_batch: Callable[[int], object]) -> None:
        source, sink = os.pipe()
        gc.freeze()  # A collection would touch, and so copy, every page that the two share.
        if child := os.fork():
            os.close(sink)
            self._children[child] = os.fdopen(source, "rb")
        else:
            os.close(source)
            self._work(do_batch, os.fdopen(sink, "wb"))

    def _work(self, do_batch: Callable[[int], object], answer: IO[bytes]) -> NoReturn:
        try:
            pickler = pickle.Pickler(answer)
            by_reference = {type(shared) for shared in _inherited.values()}
            pickler.dispatch_table = dict.fromkeys(by_reference, lambda x: (_find, (id(x),)))
            pickler.dump({number: do_batch(number) for number in self.tickets()})
            answer.close()
        finally:
            os._exit(0)

    def results(self) -> dict[int, Any]:
        """The batches of each worker that finished."""
        batches = {}
        for answer in self._children.values():
            with contextlib.suppress(EOFError, pickle.UnpicklingError):
                batches.update(pickle.load(answer))
        return batches
