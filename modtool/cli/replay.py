from __future__ import annotations

import sys

import click

from modtool.cli import shared
from modtool.gamefile.problems import GameFileError
from modtool.replay.api import load


@click.command()
@click.argument("games", nargs=-1, required=True, type=click.Path())
@shared.to_option
@shared.format_option
def replay(games: tuple[str, ...], to: str | None, markup: str | None) -> None:
    """Print every phase's report, and check each file's `expect`.

    \b
    Example:
      modtool replay sample_games/*.yaml --format json
    """
    failed = False
    for path in games:
        try:
            game = load(path)
            shared.checked(game.playback, to)
        except GameFileError as error:
            click.echo(error, err=True)
            failed = True
            continue
        chosen = markup or game.playback.file.markup
        if chosen == "json" and to is None:
            shared.print_json(game.as_json())
        else:
            shared.print_reports(game.playback, game.reports, chosen, to)
        for miss in game.missed:
            click.echo(miss.as_problem().describe(path), err=True)
            failed = True
    sys.exit(int(failed))
