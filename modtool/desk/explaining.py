"""Why a player died, lived, or saw what they saw."""

from __future__ import annotations

from functools import partial
from typing import Any, NamedTuple

from modtool.desk.errors import RequestError
from modtool.desk.opening import open_game
from modtool.desk.overview import Overview, overview_of
from modtool.desk.secrecy import could_read, reader_named
from modtool.replay.playback import Playback
from modtool.report.story import course_of, explanation, told_about


class Explanation(NamedTuple):
    game: Overview
    player: str  # or the phase that it is about
    summary: str
    phases: dict[str, list[str]]

    def as_json(self) -> dict[str, Any]:
        return {"player": self.player, "summary": self.summary, "phases": self.phases}


def explain(path: str, name: str, to: str | None = None) -> Explanation:
    """For a reader, it holds only what they were told."""
    return explained_in(open_game(path, traced=True), name, to)


def _whole_phase(playback: Playback, phase: int) -> Explanation:
    name = playback.game.rules.calendar.name(phase)
    report = next((report for report in playback.reports if report.number == phase), None)
    if report is None:
        raise RequestError(f"this game has no {name}; name one of its phases, or a player")
    summary = f"All that has been settled in {name}, in its order."
    story = {name: lines} if (lines := course_of(report)) else {}
    return Explanation(overview_of(playback, None), name, summary, story)


def explained_in(playback: Playback, name: str, to: str | None = None) -> Explanation:
    reader, player = reader_named(playback, to), playback.parser.player(name)
    if player is None:
        if (phase := playback.game.rules.calendar.parse(name)) is not None and reader is None:
            return _whole_phase(playback, phase)
        raise RequestError(playback.parser.unknown_player(name))
    fate = f"{player} is {'alive' if player.alive else 'dead'}"
    if reader is None:
        roles = ", and then ".join(dict.fromkeys([player.first_role.name, player.role.name]))
        summary = f"{fate}. Role: {roles}."
        story = explanation(playback.reports, player)
    else:
        summary = f"{fate}. The rules let you know this much, and no more:"
        story = told_about(playback.reports, player, partial(could_read, reader))
    return Explanation(overview_of(playback, reader), player.name, summary, story)
