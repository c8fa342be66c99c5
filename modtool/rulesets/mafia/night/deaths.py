"""Step 5: who dies."""

from __future__ import annotations

from collections.abc import Sequence

from modtool.engine.game import Game
from modtool.engine.killing import TRUE_KILL, Killing
from modtool.rulesets.mafia.holders import is_town
from modtool.rulesets.mafia.modifiers import Weak
from modtool.rulesets.mafia.night.deeds import Deed
from modtool.rulesets.mafia.night.marks import Bound

BOUND, WEAK = "bound", "weak"  # manners of death


def deal_deaths(game: Game, kills: Sequence[Killing], deeds: Sequence[Deed]) -> None:
    """Nothing stops these now. Lone Traitors follow, by a rule of their own."""
    for kill in kills:
        game.kill(TRUE_KILL, kill.target, kill.rule, kill.use, kill.manner)
    _follow_the_killed(game, kills)
    for deed in deeds:
        if deed.power.is_weak and not all(map(is_town, deed.landed_on)):
            game.kill(TRUE_KILL, deed.actor, Weak, deed, WEAK)
    game.settle()


def _follow_the_killed(game: Game, kills: Sequence[Killing]) -> None:
    """Hiders and the babysat die of a kill too, so this chains."""
    bonds = [mark for mark in game.timed if isinstance(mark, Bound)]
    if not bonds:
        return
    bonds.sort(key=lambda bond: bond.owner.seat)
    killed = {kill.target for kill in kills}
    while pulled := [bond for bond in bonds if bond.to in killed and bond.owner not in killed]:
        for bond in pulled:
            killed.add(bond.owner)
            game.trace(
                "bound", [bond.owner, bond.to], bond.cause, bond, player=bond.owner, to=bond.to
            )
            game.kill(TRUE_KILL, bond.owner, None, bond.cause, BOUND)
