"""Compulsive actions for which no line came."""

from __future__ import annotations

from modtool.engine.actions import Action
from modtool.engine.legality import why_refused
from modtool.engine.phase_end import PhaseEnd
from modtool.rulesets.mafia.powers import NightAction


def make_compulsive_actions(end: PhaseEnd) -> None:
    if not end.game.night:
        return
    for power in end.game.powers:
        if isinstance(power, NightAction) and power.is_compulsive and power.enabled:
            mark = end.messages_so_far()
            _compel(power)
            end.keep_results(since=mark)


def _compel(power: NightAction) -> None:
    game = power.game
    if any(power.is_one_with(act.power) for act in game.schedule.waiting):
        return
    legal = [player for player in game.living if not why_refused(Action(power, [(player,)]))]
    if legal:
        act = Action(power, [(game.draw(power.owner, "target", legal),)])
        act.tell("default", action=act)
        game.schedule.submit(act)
