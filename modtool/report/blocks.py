"""Messages gathered into blocks, one for each recipient, ready to paste."""

from binascii import crc32
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from modtool.engine.english import clip
from modtool.engine.log import GROUP, PLAYER, PUBLIC
from modtool.engine.names import fold
from modtool.engine.phases import END, NEXT
from modtool.report.markup import DIALECTS
from modtool.report.model import Message
from modtool.report.wording import Span, deadline_span

LONGEST_HEADING = 100


class Block(NamedTuple):
    to: str
    audience: str
    heading: str
    spans: list[Span]
    ids: list[str]

    @property
    def is_public(self) -> bool:
        return self.audience == PUBLIC

    @property
    def is_group(self) -> bool:
        return self.audience == GROUP

    @property
    def label(self) -> str:
        """Where it goes, as the moderator is told."""
        if self.is_public:
            return "PUBLIC POST"
        if self.is_group:
            return f"PRIVATE: the {self.to} channel"
        return f"PRIVATE: {self.to}"

    def posts(self, markup: str) -> list[str]:
        return DIALECTS[markup].posts(self.heading, self.spans, private=not self.is_public)

    def fingerprint(self, post: str) -> str:
        """By this a page knows one of the posts again, without keeping its text."""
        return f"{crc32(repr((self.ids, post)).encode()):08x}"


def heading(title: str, when: str, to: str, audience: str) -> str:
    if audience == PUBLIC:
        return f"{clip(title, LONGEST_HEADING)}: {when}" if title else when
    return f"{when}, for {to} only" if audience == PLAYER else f"{when}, for the {to} channel only"


def gathered(messages: Iterable[Message], as_history: bool = False) -> list[list[Message]]:
    """Phase by phase: the public post, then the groups, then the players, each by name.

    One reader's history instead keeps the order in which things were said.
    """
    if as_history:
        in_order = sorted(messages, key=lambda message: (message.phase, _stage(message)))
        return [list(run) for _, run in groupby(in_order, lambda m: (m.phase, _stage(m), m.to))]
    groups: dict[tuple[int, int, str], list[Message]] = {}
    for message in messages:
        rank = (PUBLIC, GROUP, PLAYER).index(message.audience)
        groups.setdefault((message.phase, rank, fold(message.to)), []).append(message)
    return [groups[key] for key in sorted(groups)]


def _stage(message: Message) -> int:
    """The opening post comes first, and a correction after the phase of which it speaks."""
    if message.kind == "game-start":
        return 0
    if message.kind in ("correction", "recap"):
        return 3
    return 2 if message.step in (END, NEXT) else 1


def blocks_of(
    messages: Iterable[Message], title: str, deadlines: Mapping[int, str], as_history: bool = False
) -> list[Block]:
    return [block_of(group, title, deadlines) for group in gathered(messages, as_history)]


def block_of(messages: Sequence[Message], title: str, deadlines: Mapping[int, str]) -> Block:
    first = messages[0]
    spans: list[Span] = []
    previous = "\n"
    for before, message in zip([None, *messages], messages, strict=False):
        text = message.spans
        if before and (rest := _further_correction(before, message)):
            spans += rest
            continue
        if deadline := _deadline_after(message, deadlines):
            text = [*text, Span("\nDeadline: "), deadline_span(deadline)]
        current = "".join(span.text for span in text)
        if spans:
            spans.append(Span("\n\n" if "\n" in previous + current else "\n"))
        spans += text
        previous = current
    when = first.rules.calendar.name(first.phase)
    if first.step in (END, NEXT):
        when = f"End of {when}"
    ids = [message.id for message in messages]
    return Block(
        first.to, first.audience, heading(title, when, first.to, first.audience), spans, ids
    )


def _further_correction(before: Message, message: Message) -> list[Span]:
    """Corrections in a row share their opening line. This gives what follows it."""
    if not before.kind == message.kind == "correction":
        return []
    first, *others = message.spans
    opening, newline, rest = first.text.partition("\n")
    if not newline or not before.text.startswith(opening + newline):
        return []
    return [Span(newline + rest), *others]


def _deadline_after(message: Message, deadlines: Mapping[int, str]) -> str | None:
    """A message that opens a phase is followed by that phase's deadline."""
    if message.kind == "game-start":
        return deadlines.get(message.phase)
    if message.kind == "phase-start":
        return deadlines.get(message.rules.calendar.parse(message.facts["phase"]) or 0)
    return None
