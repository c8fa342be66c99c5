"""To settle an action: where it ends, and whether it is blocked, is stopped or lands."""

from __future__ import annotations

from collections.abc import Sequence

from modtool.engine.player import Player
from modtool.rulesets.mafia.night.deeds import BLOCKED, LANDED, STOPPED, Deed, Verdict, deed_behind
from modtool.rulesets.mafia.night.marks import Away, Redirected, Rolestopped, Swapped
from modtool.rulesets.mafia.passives import working_passives
from modtool.traits.statuses import Obstructed


def judge(deed: Deed) -> Verdict:
    """What becomes of it, given what has landed so far. Asking changes nothing."""
    if not deed.redirectable:
        return judge_at(deed, deed.named)
    redirect = deed.mark_on(deed.actor, Redirected)
    end = redirect.to if redirect else deed.named[0]
    swap = deed.mark_on(end, Swapped)
    verdict = judge_at(deed, [swap.to if swap else end])
    if redirect is None and swap is None:
        return verdict
    return verdict._replace(moved_by=list(filter(None, map(deed_behind, (redirect, swap)))))


def judge_at(deed: Deed, ends: Sequence[Player]) -> Verdict:
    if by := _what_blocks(deed, ends):
        return Verdict(BLOCKED, ends, by)
    for end in ends:
        if end.effects and (by := _what_stops(deed, end)):
            return Verdict(STOPPED, ends, by)
    return Verdict(LANDED, ends)


def _what_blocks(deed: Deed, ends: Sequence[Player]) -> object:
    block = deed.mark_on(deed.actor, Obstructed)
    if block and deed.stoppable and not deed.strength():
        return block
    for modifier in deed.power.modifiers:
        if not all(modifier.allows_end(deed.actor, end) for end in ends):
            return modifier
    return deed.power.switched_off_by()


def _what_stops(deed: Deed, end: Player) -> object:
    if away := end.find(Away):
        return away
    rolestop = deed.mark_on(end, Rolestopped)
    if rolestop and not deed.strength():
        return rolestop
    for passive in working_passives(end):
        if passive.wards_off(deed):
            return passive
    return None


def apply(deed: Deed) -> None:
    """Let a settled action do what it does, which is nothing or "no result" if it did not land."""
    deed.game.cause = deed
    deed.power.use(deed)
    deed.game.cause = None
