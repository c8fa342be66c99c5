"""Staples of forum Mafia that no role of the book has, for house roles."""

from __future__ import annotations

from modtool.engine.actions import Action
from modtool.engine.effects import Effect
from modtool.engine.events import PHASE_ENDED, Visited
from modtool.engine.hooks import at, on
from modtool.engine.killing import KILL, Killing
from modtool.engine.phases import tonight
from modtool.engine.player import Player, alphabetical
from modtool.engine.powers import OTHERS, Power
from modtool.engine.uses import BLOCK, CHECK
from modtool.traits.checks import Check
from modtool.traits.defences import Protect, Shield
from modtool.traits.disguises import appearance
from modtool.traits.statuses import Obstructed


class Block(Power):
    """Makes a player's actions fail from then until the night is over."""

    verb = "block"
    kind = BLOCK
    targets = OTHERS

    def apply(self, act: Action, target: Player) -> None:
        if found := act.reach(target):
            Obstructed(self.game.phase, tonight(self.game.phase)).attach(found)


class CheckSeemingTeam(Check):
    """Learns a player's team. A strong disguise fools it."""

    asks = "team"

    def read(self, act: Action, target: Player) -> object:
        role = appearance(target, act, weak=False)
        return target.team if role is target.role else role.team


class _Sacrifice(Shield):
    """A guard takes one attack that was meant for their ward, and dies of it."""

    taken = False

    def stops(self, killing: Killing) -> bool:
        guard = self.cause.actor if self.cause else None
        return super().stops(killing) and not self.taken and guard is not None and guard.alive

    def spend(self, killing: Killing) -> None:
        assert self.cause is not None
        self.taken = True
        self.game.kill(KILL, self.cause.actor, self, killing.use)


class Guard(Protect):
    """Stands guard over a player for the night, and dies in their place if they are attacked."""

    verb = "guard"
    targets = OTHERS
    shield = _Sacrifice


class _Footprints(Effect):
    def start(self) -> None:
        self.phase = -1
        self.visits: list[tuple[Player, Player]] = []

    def of_this_phase(self) -> list[tuple[Player, Player]]:
        if self.phase != self.game.phase:
            self.phase, self.visits = self.game.phase, []
        return self.visits

    @on(Visited)
    def record(self, visit: Visited) -> None:
        self.of_this_phase().append((visit.use.actor, visit.player))


class _Stakeout(Power):
    kind = CHECK
    targets = OTHERS
    asks = ""
    pending: tuple[tuple[Player, Player | None], ...] = ()

    def start(self) -> None:
        self.game.shared(_Footprints)

    def seen(self, target: Player, visitor: Player, host: Player) -> Player | None:
        raise NotImplementedError

    def apply(self, act: Action, target: Player) -> None:
        self.pending += ((target, act.reach(target)),)

    @at(PHASE_ENDED)
    def answer(self) -> None:
        visits = self.game.shared(_Footprints).of_this_phase()
        for named, found in self.pending:
            result = None
            if found is not None:
                seen = (self.seen(found, visitor, host) for visitor, host in visits)
                result = alphabetical({player for player in seen if player})
            self.tell("check-result", target=named, result=result, asks=self.asks)
        self.pending = ()


class Track(_Stakeout):
    """Follows a player, and learns at the phase's end whom they visited."""

    verb = "track"
    asks = "visited"

    def seen(self, target: Player, visitor: Player, host: Player) -> Player | None:
        return host if visitor is target else None


class Watch(_Stakeout):
    """Watches a player, and learns at the phase's end who else visited them."""

    verb = "watch"
    asks = "visitors"

    def seen(self, target: Player, visitor: Player, host: Player) -> Player | None:
        return visitor if host is target and visitor is not self.owner else None
