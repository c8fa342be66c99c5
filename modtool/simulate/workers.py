"""Spreading the games over the cores. Each batch has its own seed, so any core may play it."""

from __future__ import annotations

import gc
import os
import signal
from collections.abc import Callable, Iterator
from multiprocessing import Pool

from modtool.simulate.table import Counts, Setup, play_batch

BATCH = 100

_setup: Setup  # one for each worker process


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batches(
    make_setup: Callable[[], Setup], bots: str, seed: str, games: int, jobs: int
) -> Iterator[Counts]:
    """`make_setup` must be picklable: house roles are classes made at run time, which are not."""
    orders = (
        (bots, f"{seed}/{start}", min(BATCH, games - start)) for start in range(0, games, BATCH)
    )
    gc.set_threshold(2000)  # each finished game is a cycle, and a pile of them slows the next
    jobs = min(jobs, -(-games // BATCH))
    if jobs == 1:
        setup = make_setup()
        yield from (play_batch(setup, *order) for order in orders)
        return
    with Pool(jobs, _start_worker, (make_setup,)) as pool:
        yield from pool.imap_unordered(_play, orders)


def _start_worker(make_setup: Callable[[], Setup]) -> None:
    global _setup
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    _setup = make_setup()
    gc.freeze()


def _play(order: tuple[str, str, int]) -> Counts:
    return play_batch(_setup, *order)
