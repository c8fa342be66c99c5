from __future__ import annotations

import click

from modtool.cli import shared
from modtool.gamefile.loader import load_file
from modtool.replay.playback import Playback
from modtool.report.model import as_document


@click.command()
@shared.game_argument
@click.option(
    "--phase",
    metavar="NAME",
    shell_complete=shared.completer("phases"),
    help="An earlier phase to print.",
)
@click.option(
    "--open", "running", is_flag=True, help="The last phase is still running: do not close it."
)
@shared.to_option
@shared.format_option
def resolve(
    game: str, phase: str | None, running: bool, to: str | None, markup: str | None
) -> None:
    """Close the file's last phase and print its report.

    The report holds the public post, each private message, and your own notes. Nothing is written.

    \b
    Example:
      modtool resolve game.yaml
      modtool resolve game.yaml --phase N1 --to Eve --format discord
    """
    with shared.reported_errors():
        file = load_file(game)
        first, last = file.phases[0].number, file.phases[-1].number
        wanted = last if phase is None else shared.phase_of(phase)
        close = wanted == last and not running
        playback = shared.checked(Playback(file, close, noted=[wanted]), to)
    if not first <= wanted <= last:
        held = f"{playback.reports[0].phase} to {playback.reports[-1].phase}"
        raise click.UsageError(f"{game} has no {phase}; it runs from {held}.")
    report, markup = playback.reports[wanted - first], markup or file.markup
    if markup == "json" and to is None:
        shared.print_json(as_document(file.title, [report]))
    else:
        shared.print_reports(playback, [report], markup, to)
    if close:
        note = f"This result is final only once the deadline of {report.phase} has passed."
        click.echo(f"{note} Until then, use --open.", err=True)
