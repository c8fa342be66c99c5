"""The actions that kill. What stands in their way is in night/defences.py."""

from __future__ import annotations

from modtool.engine.actions import Action
from modtool.engine.events import RESUMED
from modtool.engine.hooks import at
from modtool.engine.killing import ATTACK
from modtool.engine.player import Player
from modtool.engine.powers import Power
from modtool.rulesets.mafia.powers import KILL, NightAction
from modtool.traits.attacks import Attack


class Kill(NightAction, Attack):
    """A kill that lands is fatal, unless a defence stops it."""

    seen_as = KILL
    has_stood = False  # at any night's end, whatever came of it

    def record(self, act: Action) -> None:
        super().record(act)
        self.has_stood = True

    @at(RESUMED)
    def recall(self) -> None:
        self.has_stood = self.spent > 0

    def apply(self, act: Action, target: Player) -> None:
        """Nobody is told whether it worked."""
        if found := act.reach(target):
            self.game.kill(ATTACK, found, self, act)


class TeamKill(Kill):
    """A team has one kill a night. Its latest line stands, and that line's actor carries it."""

    verb = "kill"

    def is_one_with(self, other: Power) -> bool:
        if other is self:
            return True
        return (
            isinstance(other, TeamKill) and not self.ended and other.owner.team is self.owner.team
        )
