"""A phase's report, and its JSON form."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict

from modtool.engine import log
from modtool.engine.chance import Draw
from modtool.engine.phases import phase_name
from modtool.report.wording import Span, Wording


class PlayerState(TypedDict):
    role: str
    extras: list[str]
    effects: list[str]
    alignment: str
    alive: bool
    soulless: bool


class State(TypedDict):
    over: bool
    souls: int
    won: list[str]
    winners: list[str]
    channels: dict[str, list[str]]
    players: dict[str, PlayerState]


class Account(NamedTuple):
    """What became of one line."""

    line: int
    who: str
    text: str
    fate: str


class Message:
    """One thing that one recipient is told. Its text is made of its facts alone."""

    def __init__(self, told: log.Message, phase: int, wording: Wording):
        self.id = told.id
        self.step = told.step
        self.to = told.to
        self.audience = told.audience
        self.kind = told.kind
        self.facts = told.facts
        self.readers = told.readers
        self.phase = phase
        self._wording = wording

    @property
    def spans(self) -> list[Span]:
        return self._wording.spans(self.kind, self.facts)

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    def as_json(self) -> dict[str, Any]:
        keys = ("id", "step", "to", "audience", "kind", "facts", "text")
        return {key: getattr(self, key) for key in keys}


class Report(NamedTuple):
    """From a phase's first action to the moment when players can act again."""

    number: int
    open: bool
    deaths: list[str]
    told: list[log.Message]
    wording: Wording
    lapsed: list[log.Lapse]
    draws: list[Draw]
    state: State
    accounts: list[Account]
    idle: dict[str, list[str]]  # who could have acted and did not, and how
    channel_changes: list[log.ChannelChange]
    traces: list[log.Trace]

    @property
    def phase(self) -> str:
        return phase_name(self.number)

    @property
    def messages(self) -> list[Message]:
        return [Message(told, self.number, self.wording) for told in self.told]

    def as_json(self) -> dict[str, Any]:
        return {
            "phase": self.phase,
            "open": self.open,
            "deaths": self.deaths,
            "messages": [message.as_json() for message in self.messages],
            "lapsed": [lapse._asdict() for lapse in self.lapsed],
            "draws": [{"name": draw.name, "pick": draw.pick} for draw in self.draws],
            "state": self.state,
        }


def as_document(title: str, reports: Sequence[Report]) -> dict[str, Any]:
    return {"title": title, "phases": [report.as_json() for report in reports]}
