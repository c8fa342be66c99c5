"""Writing files so that nothing is ever lost: under a lock, and whole or not at all."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import locket

from modtool.gamefile.problems import GameFileError, Problem

PATIENCE = 60  # seconds to wait for another writer


def _beside(path: str, suffix: str) -> str:
    folder, name = os.path.split(os.path.realpath(path))
    return os.path.join(folder, f".{name}.{suffix}")


def unwritten(path: str, why: str) -> GameFileError:
    return GameFileError(path, [Problem(1, f"cannot write this file: {why}")])


@contextmanager
def locked(path: str) -> Iterator[None]:
    """Hold the file against other writers. The system frees the lock if this process dies."""
    lock = locket.lock_file(_beside(path, "lock"), timeout=PATIENCE)
    try:
        lock.acquire()
    except locket.LockError:
        raise unwritten(path, "another command is still writing; try again") from None
    except OSError as error:
        raise unwritten(path, f"{error.strerror}; check the folder") from None
    try:
        yield
    finally:
        lock.release()


def write_whole(path: str, data: bytes) -> None:
    """Replace the file in one step. A new one is private to its owner, since it holds secrets."""
    real, draft = os.path.realpath(path), _beside(path, "draft")
    if os.path.exists(real) and not os.access(real, os.W_OK):
        raise unwritten(path, "the file is read-only; allow writing to it")
    try:
        with suppress(FileNotFoundError):
            os.unlink(draft)  # left by a process that was killed
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            os.chmod(draft, stat.S_IMODE(os.stat(real).st_mode))
        os.replace(draft, real)
    except OSError as error:
        raise unwritten(path, f"{error.strerror}; mend that and try again") from None
    finally:
        with suppress(OSError):
            os.unlink(draft)
