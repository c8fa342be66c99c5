"""Whom an output can be for: a player, a group or the public."""

from typing import NamedTuple

from modtool.engine.log import GROUP, PLAYER, PUBLIC
from modtool.engine.names import TOWN, find, fold
from modtool.engine.player import Player
from modtool.replay.playback import Playback


class Reader(NamedTuple):
    name: str
    audience: str
    player: Player | None = None


def find_reader(playback: Playback, typed: str) -> Reader | None:
    if player := playback.parser.player(typed):
        return Reader(player.name, PLAYER, player)
    name = find({fold(name): name for name in group_names(playback)}, fold(typed))
    if name is None:
        return None
    return Reader(name, PUBLIC if name == TOWN else GROUP)


def group_names(playback: Playback) -> list[str]:
    """Every group of the rule set is a reader, so that a name's refusal betrays no setup."""
    game = playback.game
    return [TOWN, *game.rules.channel_names, *(channel.name for channel in game.channels)]
