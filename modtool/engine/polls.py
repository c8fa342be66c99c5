"""Polls, recorded as votes or as an outcome. What a poll's winner suffers is the book's to say."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from modtool.engine.actions import RefusalError
from modtool.engine.events import Agenda, Counting, Nominated, VoteWorth
from modtool.engine.names import TOWN
from modtool.engine.player import Player, alphabetical

if TYPE_CHECKING:
    from modtool.engine.channels import Channel
    from modtool.engine.game import Game


class Tally(NamedTuple):
    shown: dict[Player, int]  # the totals that the voters may see
    hidden: list[tuple[Player, int, Player]]
    worths: dict[Player, int]  # of each living voter's vote

    @property
    def totals(self) -> dict[Player, int]:
        totals = dict(self.shown)
        for player, votes, _ in self.hidden:
            totals[player] = totals.get(player, 0) + votes
        return totals


class Poll:
    name = ""  # as a vote line says it
    caller = TOWN  # who gives its outcome, and with which verb
    verb = ""
    answers: tuple[str, ...] = ()  # what it offers, if not the players
    optional = False  # it is held only if the file records it
    public = True

    tally = Tally({}, [], {})

    def __init__(
        self, game: Game, number: int, group: Channel | None = None, appointed: Player | None = None
    ):
        self.game = game
        self.number = number
        self.group = group
        self.appointed = appointed  # who carries it out, if that is fixed
        self.votes: dict[Player, Player] = {}
        self.vote_lines: dict[Player, int | None] = {}  # each voter's latest
        self.decided = self.counted = False
        self.outcome: Any = None
        self.winner: Any = None
        self.line: int | None = None  # of the outcome

    @classmethod
    def open(cls, game: Game, count: int = 1, group: Channel | None = None) -> list[Poll]:
        """Open this phase's polls of this kind: `count` of them, as far as effects agree."""
        appointed: Sequence[Player] = ()
        if Agenda in game.listeners:
            agenda = game.emit(Agenda(cls, count))
            count, appointed = (
                (0, ()) if agenda.banned else (max(agenda.count, 0), agenda.appointed)
            )
        first = len(game.polls)
        for number in range(count):
            game.polls.append(cls(game, number + 1, group))
        for number, hand in enumerate(appointed, count + 1):
            game.polls.append(cls(game, number, group, hand))
        return game.polls[first:]

    @property
    def label(self) -> str:
        return self.name if self.number == 1 else f"{self.name} {self.number}"

    def __str__(self) -> str:
        return self.label

    def voters(self) -> list[Player]:
        return self.game.living if self.group is None else self.group.living()

    def voters_for(self, player: Player) -> list[Player]:
        return alphabetical(voter for voter, choice in self.votes.items() if choice is player)

    def worth(self, voter: Player) -> int:
        if VoteWorth not in voter.listeners:
            return 1
        return self.game.emit(VoteWorth(voter, self.public)).total

    def vote(self, voter: Player, choice: Player | None, line: int | None = None) -> None:
        """Cast a vote, or with None withdraw it."""
        if self.decided:
            raise RefusalError(self._both(f"its outcome is on line {self.line}"), secret=True)
        for player in (voter, choice):
            if player is not None and not player.alive:
                _refuse_if_long_dead(player)
        self.vote_lines[voter] = line
        if choice is None:
            self.votes.pop(voter, None)
        else:
            self.votes[voter] = choice

    def test_outcome(self, outcome: Any) -> None:
        if self.votes:
            raise RefusalError(self._both("it has votes"), secret=True)
        if not isinstance(outcome, Player):
            return
        if not outcome.alive:
            _refuse_if_long_dead(outcome)
        if Nominated in outcome.listeners and self.game.emit(Nominated(outcome, self)).needs_voters:
            why = f"the {outcome.role}'s rule needs to know who voted for {outcome}"
            raise RefusalError(f"{why}; record the votes instead", secret=True)

    def decide(self, outcome: Any, line: int | None = None) -> None:
        self.test_outcome(outcome)
        self.decided, self.outcome, self.line = True, outcome, line

    def add_up(self) -> Tally:
        shown: dict[Player, int] = {}
        worths = {voter: self.worth(voter) for voter in self.votes if voter.alive}
        for voter, worth in worths.items():
            choice = self.votes[voter]
            shown[choice] = shown.get(choice, 0) + worth
        counting = self.game.emit(Counting(self, shown))
        return Tally(counting.shown, counting.hidden, worths)

    def leaders(self, totals: Mapping[Player, int]) -> list[Player]:
        most = max(totals.values(), default=0)
        if most < self.votes_needed():
            return []
        return [player for player, total in totals.items() if total == most]

    def votes_needed(self) -> int:
        return 1

    def count(self) -> None:
        game, self.counted = self.game, True
        if self.decided:
            self.winner = self.outcome
        else:
            self.votes = {voter: choice for voter, choice in self.votes.items() if voter.alive}
            self.tally = self.add_up()
            leaders = self.leaders(self.tally.totals)
            if len(leaders) == 1:
                self.winner = leaders[0]
            elif leaders and game.options.random_ties:
                self.winner = game.draw(self.label, "tie", leaders)
        if game.log is not None:
            self.announce()
            if isinstance(self.winner, Player) and game.log.detailed:
                self._trace(self.winner)

    def _trace(self, winner: Player) -> None:
        voters = self.voters_for(winner)
        self.game.trace(
            "polled",
            [winner],
            None,
            None,
            player=winner,
            poll=self.label,
            voters=voters,
            lines=sorted(self.vote_lines[voter] or 0 for voter in voters) or [self.line],
            threats=[source for target, _, source in self.tally.hidden if target is winner],
        )

    def announce(self) -> None:
        shown = self.tally.shown
        ranked = sorted(shown, key=lambda player: (-shown[player], player.key))
        tally = {player: shown[player] for player in ranked if shown[player] > 0}
        self.game.tell(
            self.group or TOWN, "poll-result", poll=self.label, winner=self.winner, tally=tally
        )

    def is_void(self) -> bool:
        """Whether it is dropped uncounted: its group has closed, or nobody held it."""
        return self.group is not None and not self.group.is_open()

    def carry_out(self) -> None:
        raise NotImplementedError

    def _both(self, first: str) -> str:
        return f"the {self.label} poll takes votes or an outcome, and {first}; keep one of the two"


def _refuse_if_long_dead(player: Player) -> None:
    if player.long_dead:
        raise RefusalError(f"{player} is dead")
