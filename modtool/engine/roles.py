"""What an edition declares: teams, roles, and the book that holds them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from modtool.engine.names import find, fold

if TYPE_CHECKING:
    from modtool.engine.channels import Group
    from modtool.engine.effects import Effect
    from modtool.engine.player import Player
    from modtool.engine.polls import Poll

# A role's side, which the book calls its class.
TOWNSFOLK, WEREWOLF, SOLO, UNALIGNED, EXTRA = "Townsfolk", "Werewolf", "Solo", "Unaligned", "Extra"
SIDES = (TOWNSFOLK, WEREWOLF, SOLO, UNALIGNED, EXTRA)


class Team:
    """It wins when everyone alive is a member, unaligned, or one whom it `subdues`."""

    def __init__(self, name: str, goal: str, subdues: Callable[[Player], bool] | None = None):
        self.name = name
        self.goal = goal
        self.subdues = subdues

    def __str__(self) -> str:
        return self.name


NONALIGNED = Team("Nonaligned", "")


class Role:
    """A card and the traits that carry it out.

    `kin` names the roles that this one counts as, and `dealt` is false for a role that only
    arises in play.
    """

    house = False  # a host made it

    def __init__(
        self,
        name: str,
        side: str,
        category: str,
        card: str,
        traits: Sequence[type[Effect]] = (),
        *,
        team: Team = NONALIGNED,
        groups: Sequence[type[Group]] = (),
        kin: Iterable[str] = (),
        lycan: bool = False,
        unique: bool = False,
        dealt: bool = True,
    ):
        self.name = name
        self.key = fold(name)
        self.side = side
        self.category = category
        self.card = card
        self.traits = tuple(traits)
        self.team = team
        self.groups = tuple(groups)
        self.kin = frozenset((name, *kin))
        self.lycan = lycan
        self.unique = unique
        self.extra = side == EXTRA
        self.unaligned = side == UNALIGNED
        self.dealt = dealt and not self.extra

    @property
    def full_category(self) -> str:
        return f"{self.side} {self.category}"

    def __str__(self) -> str:
        return self.name


class Book:
    """An edition: its roles, its kinds of poll, and the rules that hold in every game."""

    def __init__(
        self, roles: Iterable[Role], polls: Sequence[type[Poll]], rules: Sequence[type[Effect]]
    ):
        self.roles = {role.key: role for role in roles}
        self.polls = polls
        self.rules = rules
        self.categories = {fold(r.full_category): r.full_category for r in self.roles.values()}

    def __getitem__(self, name: str) -> Role:
        return self.roles[fold(name)]

    def find(self, typed: str) -> Role | None:
        return find(self.roles, fold(typed))

    def with_roles(self, roles: Iterable[Role]) -> Book:
        """This book with further roles, or with replacements for those of the same name."""
        return Book([*self.roles.values(), *roles], self.polls, self.rules)
