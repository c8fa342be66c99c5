from __future__ import annotations

import click

from modtool.cli import shared, writing
from modtool.desk.intake import require_running
from modtool.desk.ledger import Ledger
from modtool.desk.status import unrecorded_polls
from modtool.gamefile.problems import GameFileError, Problem
from modtool.replay.playback import Playback
from modtool.report.notes import notes_on


@click.command()
@shared.game_argument
@click.argument("phase", shell_complete=shared.completer("running_phase"))
@click.option("--deadline", metavar="TEXT", help="When the next phase ends, for the posts.")
@writing.dry_run_option
@shared.format_option
def close(game: str, phase: str, deadline: str | None, dry_run: bool, markup: str | None) -> None:
    """End the running phase, open the next, and print the messages that this brings.

    It refuses while a poll has neither votes nor an outcome.

    \b
    Example:
      modtool close game.yaml "Night 1" --deadline "Friday 20:00 UTC"
    """
    number = shared.phase_of(phase)
    with writing.editing(game, dry_run) as draft:
        running = shared.checked(Playback(draft.file, close=False))
        require_running(running, number)
        _require_polls(running)
        draft.add_phase()
        playback = Playback(draft.file, close=False, noted=[number]).checked()
        if deadline and not playback.game.over:
            draft.set_deadline(number + 1, deadline)
            playback.file.deadlines = draft.file.deadlines
    before, (closed, opened) = running.reports[-1], playback.reports[-2:]
    messages = closed.messages[len(before.messages) :] + opened.messages
    messages += Ledger(playback).messages[-1:] if playback.game.over else []
    changes = closed.channel_changes[len(before.channel_changes) :] + opened.channel_changes
    markup = markup or playback.file.markup
    if markup == "json":
        shared.print_json(
            {"written": not dry_run, "phase": opened.phase, **writing.due_json(messages, changes)}
        )
        return
    outcome = "The game is over." if playback.game.over else f"{opened.phase} is running."
    closed.channel_changes, closed.lapsed = [], closed.lapsed + opened.lapsed
    notes = notes_on(closed)
    notes += "\n\n" + (
        "Dry run: nothing is written." if dry_run else f"{closed.phase} is closed. {outcome}"
    )
    writing.print_due(
        playback,
        f"the end of {closed.phase}" + ", dry run" * dry_run,
        messages,
        changes,
        markup,
        notes,
    )


def _require_polls(playback: Playback) -> None:
    problems = []
    for poll in unrecorded_polls(playback):
        line = f"{poll.caller}: {poll.verb} nobody" + f" in {poll.label}" * (poll.number > 1)
        why = f"the {poll.label} poll has neither votes nor an outcome"
        mend = f'add them, or the line "{line}"'
        problems.append(Problem(playback.file.last_phase_line, f"{why}; {mend}"))
    if problems:
        raise GameFileError(playback.file.path, problems)
