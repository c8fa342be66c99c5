"""A linear model of the teams' win rates, which learns from each batch of games.

It is Bayesian regression, updated an observation at a time (a Kalman filter). All teams share one
covariance, since the same games tell of each.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from modtool.balance.target import Rates

GAME_VARIANCE = 0.23  # of one game's result, for a team that wins a third to a half of them


class Cause(NamedTuple):
    """Something that moves the rates, such as a role."""

    name: Hashable
    spread: float  # how far it is likely to move them, before any game is played


Causes = Mapping[Cause, float]  # how much of each a setup has


class Model:
    def __init__(self, teams: Sequence[str]):
        self.places: dict[Cause, int] = {}
        self.effects: dict[str, list[float]] = {team: [] for team in teams}
        self.covariance: list[list[float]] = []

    def rates(self, causes: Causes) -> dict[str, float]:
        known = self._known(causes)
        return {
            team: sum([effects[place] * amount for place, amount in known])
            for team, effects in self.effects.items()
        }

    def variance(self, causes: Causes) -> float:
        """How unsure each of those rates is."""
        known = self._known(causes)
        total = sum((c.spread * n) ** 2 for c, n in causes.items() if c not in self.places)
        for place, amount in known:
            row = self.covariance[place]
            total += amount * sum([row[other] * n for other, n in known])
        return total

    def learn(self, causes: Causes, rates: Rates, games: int, quirk: float = 0) -> None:
        """`quirk` is how far these causes may be from explaining the setup that was played."""
        for cause in causes:
            if cause not in self.places:
                self._meet(cause)
        known, expected = self._known(causes), self.rates(causes)
        links = [sum([row[place] * amount for place, amount in known]) for row in self.covariance]
        doubt = self.variance(causes) + GAME_VARIANCE / games + quirk * quirk
        for team, effects in self.effects.items():
            effects[:] = _moved(effects, links, (rates[team] - expected[team]) / doubt)
        for row, link in zip(self.covariance, links, strict=True):
            row[:] = _moved(row, links, -link / doubt)

    def _known(self, causes: Causes) -> list[tuple[int, float]]:
        return [(self.places[c], amount) for c, amount in causes.items() if c in self.places]

    def _meet(self, cause: Cause) -> None:
        self.places[cause] = len(self.places)
        for row in (*self.covariance, *self.effects.values()):
            row.append(0.0)
        self.covariance.append([0.0] * len(self.covariance) + [cause.spread**2])


def _moved(values: list[float], direction: list[float], step: float) -> list[float]:
    return [value + step * towards for value, towards in zip(values, direction, strict=True)]
