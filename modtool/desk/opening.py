"""Playing the game on disk, and finding the phase that a caller means."""

from __future__ import annotations

from modtool.desk.errors import RequestError
from modtool.gamefile.loader import load_file
from modtool.gamefile.model import GameFile
from modtool.gamefile.problems import GameFileError, Problem
from modtool.replay.playback import Playback
from modtool.report.model import Report


def open_game(path: str, traced: bool = False) -> Playback:
    """The game with its last phase still running. A faulty file raises."""
    return Playback(load_file(path), close=False, traced=traced).checked()


def phase_named(file: GameFile, typed: str) -> int:
    phase = file.rules.calendar.parse(typed)
    if phase is None:
        raise RequestError(f"`{typed}` is not a phase; write one such as 'Night 2' or N2.")
    return phase


def report_named(playback: Playback, typed: str | None) -> Report:
    """With no name, the last."""
    reports = playback.reports
    if typed is None:
        return reports[-1]
    phase = phase_named(playback.file, typed)
    for report in reports:
        if report.number == phase:
            return report
    held = f"{reports[0].phase} to {reports[-1].phase}"
    raise RequestError(f"{playback.file.path} has no {typed}; it runs from {held}.")


def require_running(playback: Playback, typed: str) -> None:
    """A line for another phase is refused, so a late night vote cannot become a lynch vote."""
    file, running = playback.file, playback.reports[-1]
    phase = phase_named(file, typed)
    if playback.game.over:
        why = "the game is over"
    elif phase != running.number:
        when = "is over" if phase < running.number else "has not begun"
        why = f"{file.rules.calendar.name(phase)} {when}; it is {running.phase} now"
    else:
        return
    raise GameFileError(file.path, [Problem(file.last_phase_line, why, refused=True)])
