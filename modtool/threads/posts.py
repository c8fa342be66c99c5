"""A post, whichever site it came from."""

from datetime import datetime
from typing import NamedTuple

HTML, BBCODE, MARKDOWN = "html", "bbcode", "markdown"


class Post(NamedTuple):
    id: int  # it rises along the thread
    author: str
    markup: str
    body: str  # without the signature, but with its quotes and spoilers
    number: int | None = None  # its place in the thread, where the site shows one
    time: datetime | None = None  # only if its zone is known
    edited: bool = False
    url: str | None = None
    nickname: str | None = None  # a second name of the author, where the site has two
    mentions: tuple[tuple[str, str], ...] = ()  # (as the body shows it, account name) for each @
    doubt: str | None = None  # why its author is not certain; a vote in it must be queried


def is_address(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))
