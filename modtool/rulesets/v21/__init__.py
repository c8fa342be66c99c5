"""Werewolves Revamped, edition v21, stated as its differences from v17.

A role that is declared in a side's folder replaces v17's role of that name, or is added. The files
are named as v17's are.
"""

from __future__ import annotations

from modtool.engine.ruleset.hints import Hints
from modtool.engine.ruleset.house import HouseKit
from modtool.engine.ruleset.lookup import RoleLookup
from modtool.rulesets.editions import GONE, why_not_in_v21
from modtool.rulesets.v17 import V17
from modtool.rulesets.v21.files import ROLES
from modtool.rulesets.v21.general_rules import Loyalty, Sympathizers, Visitors, winning_teams
from modtool.rulesets.v21.options import HAUNTING, MONARCH
from modtool.rulesets.v21.polls import VOTING, MonarchElection, Throne, TownMeeting
from modtool.rulesets.v21.setup import SETUPS
from modtool.rulesets.v21.start import START
from modtool.rulesets.v21.vocabulary import VOCABULARY
from modtool.rulesets.v21.wording import PROSE

_BASE = V17.derive(
    remove=GONE,
    replace=[TownMeeting],
    add=[MonarchElection, Throne, Loyalty, Visitors, Sympathizers, MONARCH, HAUNTING],
)

V21 = _BASE.derive(
    "v21",
    home="modtool.rulesets.v21:V21",
    roles=sorted((_BASE.roles | ROLES).values(), key=str),
    lookup=RoleLookup(why_not=why_not_in_v21),
    procedure=V17.procedure._replace(winning_teams=winning_teams),
    voting=VOTING,
    house=HouseKit("modtool.rulesets.v21.house:HouseRoles"),
    setups=SETUPS,
    start=START,
    prose=PROSE,
    vocabulary=VOCABULARY,
    hints=Hints("modtool.rulesets.v21.hints:V21Hints"),
)
