"""The game as it stands, as plain data."""

from __future__ import annotations

from modtool.book.solo.hell import Hell, Soulless
from modtool.engine.actions import NEXT_PHASE
from modtool.engine.effects import Holding
from modtool.engine.game import Game
from modtool.engine.legality import obstacle
from modtool.engine.player import Player, alphabetical
from modtool.engine.powers import Power
from modtool.report.model import PlayerState, State
from modtool.traits.statuses import Mark


def state_of(game: Game) -> State:
    hell = game.existing(Hell)
    assert game.log is not None
    return {
        "over": game.over,
        "souls": hell.souls.left if hell else 0,
        "won": [team.name for team in game.won],
        "winners": [player.name for player in alphabetical(game.winners)],
        "channels": {
            channel.name: [player.name for player in alphabetical(members)]
            for channel, members in game.log.channels.items()
        },
        "players": {player.name: _state_of(player) for player in alphabetical(game.players)},
    }


def usable_powers(player: Player) -> list[Power]:
    game = player.game
    if game.over or not player.alive:
        return []
    return [p for p in player.powers if not p.ended and p.listed and not obstacle(p, game.phase)]


def idle_players(game: Game) -> dict[str, list[str]]:
    """Who could have acted in this phase and has not, with the verbs that were open to them."""
    waiting = {act.power for act in game.schedule.waiting if act.due != NEXT_PHASE}
    idle = {}
    for player in alphabetical(game.living):
        used = {p.role for p in player.powers if p.last_phase == game.phase or p in waiting}
        verbs = [p.verb for p in usable_powers(player) if p.role not in used and not p.gives_up]
        if verbs:
            idle[player.name] = list(dict.fromkeys(verbs))
    for poll in game.polls if not game.over else ():
        if not poll.decided and not poll.is_void():
            for voter in poll.voters():
                if voter not in poll.votes:
                    idle.setdefault(voter.name, []).append(f"vote in {poll.label}")
    return idle


def _state_of(player: Player) -> PlayerState:
    extras, marks, soulless = set(), [], False
    for effect in player.effects:
        if isinstance(effect, Holding):
            extras.add(effect.held.name)
        elif isinstance(effect, Mark):
            marks.append(effect.name)
        elif isinstance(effect, Soulless):
            soulless = True
    return {
        "role": player.role.name,
        "extras": sorted(extras),
        "effects": sorted(marks),
        "alignment": player.team.name,
        "alive": player.alive,
        "soulless": soulless,
    }
