"""Lines as they come from a thread or a chat: `Bo: VOTE: @Dan`, `Bo: [b]Vote Dan[/b]`."""

from __future__ import annotations

import re
from collections.abc import Iterator

# Left uncompiled, since most calls of `act` need none of them.
_QUOTE_TAG = r"(?i)\[(/?)quote\b[^\]]{0,200}\]"
_STRUCK = r"(?i)\[(s|strike)\].*?\[/\1\]|~~.*?~~"
_TAG = r"(?i)\[/?(?:[biu]|colou?r|size|font|center|user|mention|url)(?:=[^\]]{0,200})?\]"
_BOLD = r"(?i)\[b\](.*?)\[/b\]|\*\*(.*?)\*\*|\[(v|vote|unvote)\](.*?)\[/\3\]"
_VOTE = r"(?i)(?:un)?vote\b"
_MARKED = r"\b(?:(?i:(?:un)?vote)\s*:|(?:UN)?VOTE\b)"


def without_quotes(text: str) -> Iterator[str]:
    """The lines of a paste, without what their writers quoted from others."""
    depth = 0
    for line in text.split("\n"):
        kept, at = "", 0
        for tag in re.finditer(_QUOTE_TAG, line):
            kept += line[at : tag.start()] * (depth == 0)
            depth, at = max(depth - 1, 0) if tag[1] else depth + 1, tag.end()
        kept += line[at:] * (depth == 0)
        if kept.strip():
            yield kept
    if depth:
        yield "[quote] was never closed, so the rest was not read"


def mentions_vote(said: str) -> bool:
    return re.search(_VOTE, said) is not None


def vote_in(said: str) -> str | None:
    """The last vote or unvote that the words plainly cast: in bold, as `VOTE:`, or on their own."""
    said = re.sub(_STRUCK, "", said[:2000])
    cast = []
    for found in re.finditer(_BOLD, said):
        words = found[1] or found[2] or ""
        if found[3]:
            words = "unvote" if found[3].lower() == "unvote" else f"vote {found[4]}"
        if re.match(_VOTE, _plain(words)):
            whole = _plain(words).rstrip(": ").lower() == "vote"  # the name follows the bold word
            cast.append(_plain(said[found.start() :] if whole else words))
    plain = _plain(said)
    if not cast and re.match(_VOTE, plain):
        cast.append(plain)
    if not cast and (marked := re.search(_MARKED, plain)):
        cast.append(plain[marked.start() :])
    if not cast:
        return None
    last = re.sub(r"^unvote\b.*?\b(?=vote\b)", "", cast[-1], flags=re.I)
    verb, rest = re.split(r"(?<=vote)\s*:?\s*", last, maxsplit=1, flags=re.I)
    if verb.lower() == "unvote":
        poll = re.search(r"\bin \w+( \d+)?$", rest)
        return f"unvote {poll[0]}" if poll else "unvote"
    return f"vote {rest}"


def _plain(words: str) -> str:
    return re.sub(_TAG, "", words).replace("**", "").strip().lstrip("#/!")
