from __future__ import annotations

import os
from collections.abc import Sequence

import click

from modtool.cli import shared, writing
from modtool.desk.ledger import WITHDRAWN, Ledger, entry_for, id_key
from modtool.engine.names import counted, fold, suggestion
from modtool.gamefile.problems import GameFileError, Problem
from modtool.gamefile.storage import locked, unwritten, write_whole
from modtool.replay.playback import Playback
from modtool.report.model import Message


@click.command()
@shared.game_argument
@shared.to_option
@click.option(
    "--all",
    "everything",
    is_flag=True,
    help="What was sent too. With --to, that reader's whole history.",
)
@click.option(
    "--html",
    "page",
    type=click.Path(),
    metavar="FILE",
    help="Write one offline page with copy buttons.",
)
@click.option(
    "--sent",
    multiple=True,
    metavar="ID|all",
    shell_complete=shared.completer("unsent"),
    help="Mark as sent: one message, a block such as 'Night 1/Eve', or all (of --to's, if given).",
)
@click.option(
    "--accept",
    multiple=True,
    metavar="ID|all",
    help="Keep an edit that contradicts this message, and word the correction.",
)
@shared.format_option
def outbox(
    game: str,
    to: str | None,
    everything: bool,
    page: str | None,
    sent: tuple[str, ...],
    accept: tuple[str, ...],
    markup: str | None,
) -> None:
    """Print what is due and not yet marked as sent. Printing never marks.

    \b
    Example:
      modtool outbox game.yaml --format discord
      modtool outbox game.yaml --html outbox.html
      modtool outbox game.yaml --sent "Night 1/Eve/2"
    """
    playback = _record(game, to, sent, accept) if sent or accept else shared.play(game, to)
    with shared.reported_errors():
        ledger = Ledger(playback)
    messages = _theirs(playback, to, ledger.messages if everything else ledger.unsent, everything)
    markup = markup or playback.file.markup
    if page is not None:
        _write_page(page, playback, messages, "text" if markup == "json" else markup, to)
    elif markup == "json":
        shared.print_json(
            {"title": playback.file.title, "messages": [m.as_json() for m in messages]}
        )
    elif to is not None:
        shared.print_messages(playback, messages, markup, labelled=False)
    else:
        shared.print_banner(playback, "every message" if everything else "the outbox")
        shared.print_messages(playback, messages, markup, with_ids=True)
        due = (
            f"{counted(len(ledger.unsent), 'message')} to send. "
            f"Once done: modtool outbox {game} --sent all"
        )
        shared.print_notes(due if ledger.unsent else "Nothing is due.")


def _theirs(
    playback: Playback, to: str | None, messages: Sequence[Message], history: bool = False
) -> list[Message]:
    if to is None:
        return list(messages)
    reader = shared.reader_of(playback, to)
    return list(filter(reader.could_read if history else reader.is_addressee, messages))


def _record(game: str, to: str | None, sent: Sequence[str], accept: Sequence[str]) -> Playback:
    with writing.editing(game) as draft:
        playback = Playback(draft.file, close=False).checked()
        ledger = Ledger(playback)
        wrong = _chosen(game, accept, [entry.id for entry in ledger.contradicted], "contradicted")
        known = _theirs(playback, to, ledger.messages)
        marked = _chosen(game, sent, [message.id for message in known], "due")
        entries = [(e.id, WITHDRAWN + e.text) for e in ledger.contradicted if e.id in wrong]
        entries += [(m.id, entry_for(m)) for m in ledger.unsent if m.id in marked]
        if entries:
            draft.add_sent(entries)
    playback.file.sent = draft.file.sent
    shared.checked(playback, to)
    if sent:
        ids = [message.id for message in ledger.unsent if message.id in marked]
        blocks = ", ".join(dict.fromkeys(id.rpartition("/")[0] for id in ids))
        click.echo(
            f"Marked {counted(len(ids), 'message')} as sent{': ' * bool(ids)}{blocks}.", err=True
        )
    return playback


def _chosen(game: str, typed: Sequence[str], ids: Sequence[str], what: str) -> set[str]:
    chosen = set()
    for word in typed:
        key = id_key(word)
        named = [
            id
            for id in ids
            if fold(word) == "all" or key in (id_key(id), id_key(id.rpartition("/")[0]))
        ]
        if not named and fold(word) != "all":
            mend = suggestion(word, ids, "`modtool outbox` lists the ids")
            raise GameFileError(game, [Problem(1, f"no message {word} is {what}; {mend}")])
        chosen.update(named)
    return chosen


def _write_page(
    path: str, playback: Playback, messages: Sequence[Message], markup: str, to: str | None
) -> None:
    from modtool.gamefile.document import read_bytes
    from modtool.report.page import SIGNATURE, outbox_page

    file = playback.file
    name = None if to is None else shared.reader_of(playback, to).name
    with shared.reported_errors(), locked(path):
        old = read_bytes(path) if os.path.lexists(path) else b""
        if old and SIGNATURE.encode() not in old[:200]:
            raise unwritten(path, "this file exists and is no outbox page; pick another name")
        write_whole(path, outbox_page(messages, file.title, file.deadlines, markup, name).encode())
    click.echo(f"Wrote {counted(len(messages), 'message')} to {path}.", err=True)
