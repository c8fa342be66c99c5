"""Werewolves Revamped, edition v17. Every `Role` in the modules below is part of the book."""

from __future__ import annotations

from modtool.book import offices, polls, teams
from modtool.book.solo import (
    flute,
    hell,
    horsemen,
    nightmare,
    plague,
    pyro,
    underworld,
    wager,
    white_werewolf,
)
from modtool.book.townsfolk import (
    amulet,
    bakers,
    cult,
    heirs,
    informed,
    investigators,
    jury,
    killers,
    last_words,
    medium,
    powers,
    ravenkeeper,
    survivors,
    voters,
)
from modtool.book.unaligned import cat_and_dog, chef, cupid, hags, martyrs, schemers
from modtool.book.werewolves import allies, coyotes, foxes, leaders, pack
from modtool.engine.roles import Book, Role

EDITION = "v17"

_MODULES = (
    *(amulet, bakers, cult, heirs, informed, investigators, jury, killers, last_words),
    *(medium, powers, ravenkeeper, survivors, voters),
    *(allies, coyotes, foxes, leaders, pack),
    *(cat_and_dog, chef, cupid, hags, martyrs, schemers),
    *(flute, hell, horsemen, nightmare, plague, pyro, underworld, wager, white_werewolf),
    offices,
)

BOOK = Book(
    (value for module in _MODULES for value in vars(module).values() if isinstance(value, Role)),
    polls=(
        polls.Lynch,
        polls.Election,
        teams.PackPoll,
        cult.CultPoll,
        jury.JuryPoll,
        coyotes.CoyotePoll,
        medium.Seance,
    ),
    rules=(polls.TownMeeting,),
)
