"""Shares jobs among the cores, with the standard library's process pool.

Where a worker is forked it inherits the task. Where it is spawned, as on macOS and Windows, it gets
a pickled copy, so everything that a task holds must pickle.
"""

import contextlib
import copyreg
import gc
import io
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_MOST_CORES = 8
_LARGEST_BATCH = 100
_SPAWNING_COST = 4
"""How many times more jobs it takes to repay a spawned worker than a forked one."""


class Stage(NamedTuple):
    verb: str
    """Such as `Reading`."""
    worth_sharing: int
    """Fewer jobs than this take less time than forking workers saves."""


def available_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(_MOST_CORES, cores or 1)


@dataclass(frozen=True, eq=False, repr=False)
class Workers:
    count: int = 1
    progress: Callable[[str, int, int], None] = lambda *_: None
    """Told the stage's verb, how many jobs are done, and of how many."""
    forked: bool = sys.platform == "linux"
    """Forking is far quicker, but only Linux does it safely."""

    def map(
        self,
        stage: Stage,
        do: Callable[[Job], Result],
        jobs: Sequence[Job],
        shared: Sequence[object] = (),
    ) -> list[Result]:
        """Do every job. If any fails, this raises what it raised.

        Results come back as copies, except for the `shared` objects in them, which stay themselves.
        Those are instances of classes, and not of built-in types such as `list`.
        """
        results: list[Result] = []

        def collect(batch: list[Result]) -> None:
            results.extend(batch)
            self.progress(stage.verb, len(results), len(jobs))

        worth_sharing = stage.worth_sharing * (1 if self.forked else _SPAWNING_COST)
        if self.count > 1 and len(jobs) >= worth_sharing:
            self._share(_Task(do, shared), jobs, collect)
        # What a worker failed at is done again here, where a failure has its whole traceback.
        for batch in _batches(jobs[len(results) :]):
            collect([do(job) for job in batch])
        return results

    def _share(self, task: "_Task", jobs: Sequence[Any], collect: Callable[[Any], None]) -> None:
        """Collect batches in order, until a job fails or a worker dies."""
        from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
        from multiprocessing import get_context

        context = get_context("fork" if self.forked else "spawn")
        # Pickled once, and opened by all the workers at the same time.
        given = task if self.forked else pickle.dumps(task)
        # The last two are how a system that allows no more processes, or no semaphores, says so.
        with contextlib.suppress(BrokenProcessPool, OSError, NotImplementedError):
            pool = ProcessPoolExecutor(self.count, context, _start, (given, gc.get_threshold()))
            try:
                for future in [pool.submit(_do_batch, batch) for batch in _batches(jobs)]:
                    if (packed := future.result()) is None:
                        break
                    collect(_Unpacker(packed, task.shared).load())
            finally:
                pool.shutdown(cancel_futures=True)


ONE_WORKER = Workers()


def _batches(jobs: Sequence[Job]) -> Iterator[Sequence[Job]]:
    """They start small, because the first jobs may be slow ones."""
    start = 0
    while start < len(jobs):
        end = start + min(1 + start // 16, _LARGEST_BATCH)
        yield jobs[start:end]
        start = end


class _Task(NamedTuple):
    do: Callable[[Any], object]
    shared: Sequence[object]


class _Packer(pickle.Pickler):
    """Writes a shared object as its place in the list of them."""

    def __init__(self, file: io.BytesIO, shared: Sequence[object]) -> None:
        super().__init__(file)
        self._places = {id(item): place for place, item in enumerate(shared)}

    def reducer_override(self, item: object) -> Any:
        """Unlike `persistent_id`, this is not asked about every string and number."""
        place = self._places.get(id(item))
        return NotImplemented if place is None else (_shared_at, (place,))


class _Unpacker(pickle.Unpickler):
    def __init__(self, packed: bytes, shared: Sequence[object]) -> None:
        super().__init__(io.BytesIO(packed))
        self._shared = shared

    def find_class(self, module: str, name: str) -> Any:
        is_shared = (module, name) == (__name__, _shared_at.__name__)
        return self._shared.__getitem__ if is_shared else super().find_class(module, name)


def _shared_at(place: int) -> object:
    return _task.shared[place]


def _read_only(entries: dict[Any, Any]) -> MappingProxyType[Any, Any]:
    return MappingProxyType(entries)


copyreg.pickle(MappingProxyType, lambda entries: (_read_only, (dict(entries),)))

# The rest runs in a worker.

_task: _Task


def _start(task: _Task | bytes, gc_threshold: tuple[int, int, int]) -> None:
    global _task
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl+C for all.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.set_threshold(*gc_threshold)
    _task = pickle.loads(task) if isinstance(task, bytes) else task
    gc.freeze()  # A collection would touch, and so copy, every page shared with the parent.
    gc.set_threshold(50_000)  # What is left is quick to collect, and a page leaves cycles behind.


def _end_with_parent() -> None:
    """A pool's workers would wait for ever on a parent that was killed."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _do_batch(jobs: Sequence[object]) -> bytes | None:
    try:
        results = [_task.do(job) for job in jobs]
    except Exception:
        return None
    packed = io.BytesIO()
    _Packer(packed, _task.shared).dump(results)
    return packed.getvalue()
