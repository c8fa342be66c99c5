"""How the running phase stands: for the moderator, and for each reader as far as they may know."""

from __future__ import annotations

from typing import Any

from modtool.book.solo.hell import Hell
from modtool.engine.names import counted, listing
from modtool.engine.player import Player, alphabetical
from modtool.engine.polls import Poll
from modtool.engine.powers import usage
from modtool.gamefile.entries import Order
from modtool.replay.playback import Playback
from modtool.replay.readers import Reader
from modtool.replay.snapshot import usable_powers
from modtool.report.notes import sectioned, state_lines

Status = dict[str, Any]


def unrecorded_polls(playback: Playback) -> list[Poll]:
    return [poll for poll in _polls(playback) if not (poll.decided or poll.votes)]


def full_status(playback: Playback) -> Status:
    game, report = playback.game, playback.reports[-1]
    waiting = [(act.line, act.actor.name, str(act)) for act in game.schedule.waiting]
    waiting += [
        (e.line, e.who, str(e))
        for e in playback.entries
        if isinstance(e, Order) and e.fate == "waiting"
    ]
    may_act = {player.name: _lines_of(player) for player in alphabetical(game.living)}
    return {
        **_common(playback),
        "state": report.state,
        "may_act": {name: lines for name, lines in may_act.items() if lines},
        "waiting": [
            {"line": n, "actor": who, "action": text} for n, who, text in sorted({*waiting})
        ],
        "polls": [_weighted(poll) for poll in _polls(playback)],
    }


def status_for(playback: Playback, reader: Reader) -> Status:
    game, player = playback.game, reader.player
    status = {**_common(playback), "to": reader.name}
    if player is None:
        polls = [p for p in _polls(playback) if p.caller == reader.name and not p.answers]
    elif player.alive:
        polls = [p for p in _polls(playback) if player in p.voters()]
        status["roles"] = [role.name for role in (player.role, *player.extras)]
        status["lines"] = _lines_of(player)
        status["waiting"] = [str(act) for act in game.schedule.waiting if act.actor is player]
    else:
        polls, status["roles"] = [], []
    hell = game.existing(Hell)
    if hell and (reader.name == hell.name or player in hell.living()):
        status["souls"] = hell.souls.left
    return {**status, "polls": [_raw(poll) for poll in polls]}


def full_text(status: Status) -> str:
    sections = {
        "Deadline": [status["deadline"]] if status["deadline"] else [],
        "May still act": [
            f"{name}: {' | '.join(lines)}" for name, lines in status["may_act"].items()
        ],
        "Waiting": [f"{w['line']:>3}  {w['actor']}: {w['action']}" for w in status["waiting"]],
    }
    for poll in status["polls"]:
        lines = [
            f"{total:>3}  {name}: {', '.join(poll['votes'][name])}"
            for name, total in poll["totals"].items()
        ]
        if poll["decided"]:
            lines = [f"Outcome on record: {poll['outcome'] or 'nobody'}"]
        elif poll["not_voting"]:
            lines.append(f"Not voting: {listing(poll['not_voting'])}")
        sections[f"Poll, {poll['poll']} (weighted; never post this)"] = lines or ["No outcome yet"]
    sections[f"State ({len(status['living'])} alive)"] = state_lines(status["state"])
    return sectioned(sections)


def reader_text(status: Status) -> str:
    lines = ["The game is over."] * status["over"]
    if "roles" in status:
        lines.append(
            f"Your role: {listing(status['roles'])}." if status["roles"] else "You are dead."
        )
    if status.get("lines"):
        lines += ["You may still send:", *(f"• {line}" for line in status["lines"])]
    if status.get("waiting"):
        lines.append(f"Waiting: {listing(status['waiting'])}.")
    if "souls" in status:
        lines.append(f"Hell's pool holds {counted(status['souls'], 'soul')}.")
    for poll in status["polls"]:
        lines += ["", f"Votes in the {poll['poll']}:"]
        lines += [f"• {name} ({len(who)}): {', '.join(who)}" for name, who in poll["votes"].items()]
        lines.append(f"Not voting ({len(poll['not_voting'])}): {listing(poll['not_voting'])}.")
    lines += ["", f"Alive ({len(status['living'])}): {listing(status['living'])}."]
    if status["deadline"]:
        lines.append(f"Deadline: {status['deadline']}")
    return "\n".join(lines).strip()


def _common(playback: Playback) -> Status:
    game, report = playback.game, playback.reports[-1]
    return {
        "title": playback.file.title,
        "phase": report.phase,
        "over": game.over,
        "deadline": None if game.over else playback.file.deadlines.get(report.number),
        "living": _names(game.living),
    }


def _polls(playback: Playback) -> list[Poll]:
    game = playback.game
    held = [
        poll
        for poll in game.polls
        if not game.over and (poll.group is None or poll.group.is_open())
    ]
    return [poll for poll in held if not poll.optional or poll.votes]


def _lines_of(player: Player) -> list[str]:
    return list(dict.fromkeys(usage(power) for power in usable_powers(player)))


def _raw(poll: Poll) -> Status:
    """Who voted for whom. Weights are secret, so each vote shows as one."""
    chosen = alphabetical({choice for voter, choice in poll.votes.items() if voter.alive})
    votes = {p.name: _names([v for v in poll.voters_for(p) if v.alive]) for p in chosen}
    return {
        "poll": str(poll),
        "votes": dict(sorted(votes.items(), key=lambda pair: -len(pair[1]))),
        "not_voting": _names([voter for voter in poll.voters() if voter not in poll.votes]),
    }


def _weighted(poll: Poll) -> Status:
    tally = poll.add_up()
    ranked = sorted(alphabetical(tally.totals), key=lambda player: -tally.totals[player])
    votes = {
        player.name: [
            *(
                v.name + f" (as {tally.worths[v]})" * (tally.worths[v] != 1)
                for v in poll.voters_for(player)
                if v.alive
            ),
            *(
                f"{n} unseen from {source}"
                for target, n, source in tally.hidden
                if target is player
            ),
        ]
        for player in ranked
    }
    return {
        **_raw(poll),
        "votes": votes,
        "totals": {player.name: tally.totals[player] for player in ranked},
        "decided": poll.decided,
        "outcome": str(poll.outcome) if poll.decided and poll.outcome else None,
    }


def _names(players: list[Player]) -> list[str]:
    return [player.name for player in alphabetical(players)]
