"""Acting only on the file that the caller has seen. Someone else may have changed it since."""

from __future__ import annotations

from binascii import crc32

from modtool.gamefile.document import read_bytes
from modtool.gamefile.problems import GameFileError, Problem


class StaleError(GameFileError):
    """The game has changed since the caller looked at it."""

    def __init__(self, path: str):
        why = "the game has changed since you looked; look again, and then repeat this"
        super().__init__(path, [Problem(1, why)])


def version_of(data: bytes) -> str:
    return f"{len(data)}-{crc32(data):08x}"


def require_version(path: str, version: str | None) -> None:
    """Call it under the file's lock. With no version, any will do."""
    if version is not None and version != version_of(read_bytes(path)):
        raise StaleError(path)
