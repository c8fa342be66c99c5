from __future__ import annotations

import click

from modtool.cli import shared
from modtool.desk.status import full_status, full_text, reader_text, status_for


@click.command()
@shared.game_argument
@shared.to_option
@shared.format_option
def status(game: str, to: str | None, markup: str | None) -> None:
    """Show who lives, who may still act and how, what is waiting, and the votes.

    --to Town gives the vote count to post, in which every vote shows as one.

    \b
    Example:
      modtool status game.yaml
      modtool status game.yaml --to Town --format bbcode
    """
    playback = shared.play(game, to)
    markup = markup or playback.file.markup
    reader = None if to is None else shared.reader_of(playback, to)
    facts = full_status(playback) if reader is None else status_for(playback, reader)
    if markup == "json":
        shared.print_json(facts)
    elif reader is None:
        shared.print_banner(
            playback, "the game is over" if facts["over"] else f"{facts['phase']} is running"
        )
        click.echo("\n" + full_text(facts))
    else:
        shared.print_to(playback, reader, f"{facts['phase']} so far", reader_text(facts), markup)
