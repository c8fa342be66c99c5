from __future__ import annotations

import sys

import click

from modtool.cli import shared, writing
from modtool.desk.intake import Intake, require_running
from modtool.desk.paste import without_quotes
from modtool.gamefile.document import MOST_BYTES, decode, tidy
from modtool.replay.playback import Playback
from modtool.report.notes import account_lines, sectioned


@click.command()
@shared.game_argument
@click.argument("phase", shell_complete=shared.completer("running_phase"))
@click.argument("lines", nargs=-1, required=True, shell_complete=shared.completer("lines"))
@click.option("--again", is_flag=True, help="Take an immediate line that the phase already has.")
@writing.dry_run_option
@shared.format_option
def act(
    game: str, phase: str, lines: tuple[str, ...], again: bool, dry_run: bool, markup: str | None
) -> None:
    """Check lines, add them to the running phase, and print the messages that they bring.

    If any line is refused, none is written. With - the lines are read from standard input, as
    pasted from a thread; chatter and votes that cannot count are listed and skipped.

    \b
    Example:
      modtool act game.yaml "Night 1" "Eve: check Ada" "Dan: vote Bo"
      modtool act game.yaml D1 - < thread.txt
    """
    number, pasted = shared.phase_of(phase), "-" in lines
    if pasted and len(lines) > 1:
        raise click.UsageError("give either lines or -, not both.")
    given = list(lines)
    if pasted:
        with shared.reported_errors():
            text = decode(sys.stdin.buffer.read(MOST_BYTES + 1), "the paste")
        given = list(without_quotes(tidy(text)))
    with writing.editing(game, dry_run) as draft:
        playback = shared.checked(Playback(draft.file, close=False))
        require_running(playback, number)
        before, untouched = playback.reports[-1], draft.data
        earlier = before.accounts
        intake = Intake(playback, draft.next_action_line(), again)
        intake.take(given, pasted)
        if intake.taken:
            draft.add_actions(intake.taken)
        else:
            draft.data = untouched
    playback.refresh()
    after, markup = playback.reports[-1], markup or playback.file.markup
    messages = after.messages[len(before.messages) :]
    if playback.game.over:
        from modtool.desk.ledger import Ledger

        messages.append(Ledger(playback).messages[-1])
    changes = after.channel_changes[len(before.channel_changes) :]
    added = after.accounts[len(earlier) :]
    if markup == "json":
        skipped = [{"text": text, "why": why} for text, why in intake.skipped]
        written = {
            "written": not dry_run,
            "lines": [a._asdict() for a in added],
            "skipped": skipped,
        }
        shared.print_json({**written, **writing.due_json(messages, changes)})
        return
    changed = [new for old, new in zip(earlier, after.accounts, strict=False) if old != new]
    notes = {
        "Would add (dry run: nothing is written)" if dry_run else "Added": account_lines(added)
        or ["nothing"],
        "Earlier lines that this changes": account_lines(changed),
        "Skipped": [f"{text}  [{why}]" for text, why in intake.skipped],
    }
    writing.print_due(
        playback, after.phase + ", dry run" * dry_run, messages, changes, markup, sectioned(notes)
    )
