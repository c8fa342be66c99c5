"""One moment: killings land, all that follows from them follows, and then players are told."""

from __future__ import annotations

from typing import TYPE_CHECKING

from modtool.engine.events import GOALS_CHECKED, REVIEW, SETTLED
from modtool.engine.hooks import Signal
from modtool.engine.log import PLAYER, PUBLIC
from modtool.engine.player import Player, alphabetical
from modtool.engine.waves import strike_wave

if TYPE_CHECKING:
    from modtool.engine.game import Game


def settle(game: Game) -> None:
    """Run one moment: every waiting killing, and all that follows from it."""
    heard = game.heard
    if game.killings or game.untold or REVIEW in heard or GOALS_CHECKED in heard:
        first_message = len(game.log.messages) if game.log else 0
        fallen = _follow_through(game)
        if fallen and game.wanted:
            _announce_deaths(game, fallen, first_message)
        while game.untold:
            report, killing = game.untold.pop(0)
            report(killing)
    if SETTLED in heard:
        game.signal(SETTLED)
    if game.schedule.waiting:
        game.schedule.sweep()
    if game.channels_changed:
        note_channels(game)


def _follow_through(game: Game) -> list[Player]:
    """Deaths bring reviews, and goals are checked only once those have nothing left to change."""
    fallen: list[Player] = []
    landed = 0  # how many of the attempts that await a report have been through a wave
    while True:
        while game.killings or len(game.untold) > landed:
            awaited = game.untold[landed:]
            landed += len(awaited)
            fallen += strike_wave(game, awaited)
        if REVIEW not in game.heard and GOALS_CHECKED not in game.heard:
            return fallen
        if not _brings_more(game, REVIEW) and not _brings_more(game, GOALS_CHECKED):
            return fallen
        while game.deferred:
            game.deferred.pop(0)()


def _brings_more(game: Game, signal: Signal) -> bool:
    """Send the signal, and say whether its handlers have changed the table or mean to."""
    game.table_changed = False
    game.signal(signal)
    return game.table_changed or bool(game.killings or game.deferred)


def _announce_deaths(game: Game, fallen: list[Player], first_message: int) -> None:
    """The deaths come first and by name alone, so that their order betrays no cause."""
    later = game.log.take_since(first_message) if game.log else []
    if "death" in game.wanted:
        for player in alphabetical(fallen):
            flip = game.rules.procedure.flip(player) if game.options["reveal_roles"] else {}
            game.announce("death", player=player, lynched=player.was_lynched, **flip)
    if game.log and later:
        later.sort(key=lambda message: message.kind if message.audience == PUBLIC else "")
        game.log.messages += [m for m in later if m.audience != PLAYER or m.readers[0].alive]


def note_channels(game: Game) -> None:
    """Note who has joined or left a channel, and introduce newcomers to their groups."""
    game.channels_changed = False
    if game.resuming:
        return
    before = game.rosters
    game.rosters = {channel: channel.living() for channel in game.channels if channel.is_open()}
    if game.log:
        game.log.channels = game.rosters
    if not game.wanted or game.rosters == before:
        return
    for channel in {**before, **game.rosters}:
        old, new = before.get(channel, []), game.rosters.get(channel, [])
        if old == new:
            continue
        if game.log:
            game.log.note_roster(channel, old, new)
        if channel.introduces and any(player not in old for player in new):
            game.tell(channel, "members", channel=channel, members=alphabetical(new))
