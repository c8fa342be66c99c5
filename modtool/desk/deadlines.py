"""When the running phase ends."""

from __future__ import annotations

import re
from datetime import UTC, datetime, timedelta

from modtool.engine.actions import RefusalError
from modtool.replay.playback import Playback
from modtool.report.times import time_in

_SHIFT = r"(?i)([-+]) ?(?:(\d{1,3}) ?d)? ?(?:(\d{1,4}) ?h)? ?(?:(\d{1,5}) ?m)?"


def deadline_of(playback: Playback) -> str | None:
    """As it was last moved, or else as the phase opened with it."""
    if playback.game.over:
        return None
    running = playback.reports[-1]
    moved = [m.facts["deadline"] for m in running.messages if m.kind == "deadline"]
    return moved[-1] if moved else playback.file.deadlines.get(running.number)


def deadline_time(playback: Playback) -> datetime | None:
    return time_in(deadline_of(playback) or "")


def moved_deadline(playback: Playback, wish: str) -> str:
    """The deadline that a wish comes to: `+12h` and `-1d 30m` shift it, and other text is it."""
    shift = re.fullmatch(_SHIFT, wish.strip())
    if shift is None:
        return wish
    now = deadline_time(playback)
    sign, *amounts = shift.groups()
    if now is None or not any(amounts):
        raise RefusalError(
            f"`{wish}` can shift only a deadline that is a time with a zone; "
            "give the new one whole, as in `2031-03-04 20:00 UTC`"
        )
    days, hours, minutes = (int(amount or 0) for amount in amounts)
    by = timedelta(days=days, hours=hours, minutes=minutes)
    moved = (now.astimezone(UTC) + (by if sign == "+" else -by)).astimezone(now.tzinfo)
    return f"{moved:%Y-%m-%d %H:%M} {getattr(moved.tzinfo, 'key', '') or _offset(moved)}"


def _offset(time: datetime) -> str:
    return time.isoformat(timespec="minutes")[-6:] if time.utcoffset() else "UTC"
