"""The bots of one game."""

from __future__ import annotations

from modtool.simulate.bot import Bot
from modtool.simulate.forum import Forum


class Seating(dict[str, Bot]):
    """Each player's bot, by name. Most townspeople only follow the bandwagon, so a bot is not
    made until it is looked up."""

    def __init__(self, dealt: dict[str, str], forum: Forum):
        self.dealt = dealt  # each player's role
        self.forum = forum

    def __missing__(self, name: str) -> Bot:
        forum = self.forum
        bot = self[name] = Bot(name, self.dealt[name], forum.view, forum, forum.dice)
        return bot
