"""What was sent, what is still due, and where the file no longer bears out what players were told.

The ledger only grows. A line is `ID: KIND FACTS` for a message that was sent, and the same after
the word `withdrawn` once the moderator has accepted that it was wrong.
"""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Hashable

from modtool.engine import log
from modtool.engine.names import TOWN, fold
from modtool.engine.phases import DURING, parse_phase
from modtool.engine.player import alphabetical
from modtool.gamefile.model import SentLine
from modtool.gamefile.nodes import one_line
from modtool.gamefile.problems import GameFileError, Problem, clip
from modtool.replay.playback import Playback
from modtool.replay.readers import Reader, UnknownReaderError, reader_named
from modtool.report.model import Message

WITHDRAWN = "withdrawn "
# What these say stays true, so a `Moderator:` line of a later phase can make it so again.
_LASTING = ("death ", "role-change ", "extra-role ", "elected ")
_encode = json.JSONEncoder(ensure_ascii=False, sort_keys=True).encode


def entry_for(message: Message) -> str:
    return f"{message.kind} {_encode(message.facts)}"


def id_key(typed: str) -> tuple[int | None, str]:
    """An id as it is compared: `N1/eve/2` is `Night 1/Eve/2`."""
    phase, _, rest = typed.partition("/")
    return parse_phase(phase), fold(rest)


class Ledger:
    def __init__(self, playback: Playback):
        self.playback = playback
        self.messages = [message for report in playback.reports for message in report.messages]
        if playback.game.over:
            self.messages.append(self._recap())
        live = self._take_withdrawals(playback.file.sent)
        self.unsent = self.messages
        self.contradicted = live
        self._match(lambda id, text: (id, text))
        self._match(lambda id, text: (id_key(id.rpartition("/")[0]), fold(text)))
        self._match(
            lambda id, text: (
                (fold(_addressee(id)), fold(text)) if text.startswith(_LASTING) else object()
            )
        )

    def warning(self, reader: Reader | None = None) -> str:
        """For one reader, it holds nothing that is not theirs."""
        if not self.contradicted:
            return ""
        path = self.playback.file.path
        lines = ["WARNING: the file no longer bears out what players were told."]
        for entry in self.contradicted:
            told = self._said(entry)
            if reader is not None and not reader.is_addressee(told):
                continue
            now = [
                m
                for m in self.unsent
                if (m.phase, m.to, m.kind) == (told.phase, told.to, told.kind)
            ]
            truth = " ".join(_first_line(message) for message in now) or "No such message is due."
            lines += [
                f"{path}:{entry.line}: {entry.id}",
                f"  {told.to} was told: {_first_line(told)}",
                f"  True now: {truth}",
            ]
        lines += ["  Run this without --to to see it all."] * (reader is not None)
        lines += [
            "There are three ways on:",
            "  1. Undo the edit.",
            "  2. Keep what was said, and mend the game to match with a `Moderator:` line.",
            "  3. Keep the edit, and get a correction to send: modtool outbox GAME --accept ID",
        ]
        return "\n".join(lines)

    def _match(self, key_of: Callable[[str, str], Hashable]) -> None:
        """Strike off each unmatched entry together with one message of the same key."""
        if not self.contradicted:
            return
        entries: dict[Hashable, list[SentLine]] = {}
        for entry in self.contradicted:
            entries.setdefault(key_of(entry.id, entry.text), []).append(entry)
        unsent = []
        for message in self.unsent:
            if same := entries.get(key_of(message.id, entry_for(message))):
                same.pop(0)
            else:
                unsent.append(message)
        self.unsent = unsent
        self.contradicted = sorted(
            (e for same in entries.values() for e in same), key=lambda e: e.line
        )

    def _take_withdrawals(self, sent: list[SentLine]) -> list[SentLine]:
        live: list[SentLine] = []
        corrections: list[Message] = []
        counts: Counter[str] = Counter()
        for entry in sent:
            if not entry.text.startswith(WITHDRAWN):
                live.append(entry)
                continue
            entry = entry._replace(text=entry.text.removeprefix(WITHDRAWN))
            if old := next((e for e in live if (e.id, e.text) == (entry.id, entry.text)), None):
                live.remove(old)
            wrong = self._said(entry)
            block = entry.id.rpartition("/")[0]
            counts[block] += 1
            facts = {"kind": wrong.kind, "said": wrong.facts}
            corrections.append(self._message(f"{block}/c{counts[block]}", "correction", facts))
        self.messages = corrections + self.messages
        return live

    def _said(self, entry: SentLine) -> Message:
        kind, _, facts = entry.text.partition(" ")
        try:
            message = self._message(entry.id, kind, json.loads(facts))
            _first_line(message)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            why = (
                f"this line of the ledger is damaged: `{clip(entry.text)}`; "
                "restore it, or delete it"
            )
            raise GameFileError(self.playback.file.path, [Problem(entry.line, why)]) from None
        return message

    def _message(self, id: str, kind: str, facts: log.Facts) -> Message:
        phase, name = id_key(id)[0], _addressee(id)
        if phase is None:
            raise ValueError(id)
        try:
            reader = reader_named(self.playback, name)
        except UnknownReaderError:
            reader = Reader(name, log.PLAYER)
        told = log.Message(DURING, reader.player or reader.name, kind, facts)
        told.audience = reader.audience
        return Message(id, told, phase, self.playback.wording)

    def _recap(self) -> Message:
        from modtool.report.story import recap

        playback = self.playback
        last = next(m for m in reversed(self.messages) if m.to == TOWN)
        block, _, count = last.id.rpartition("/")
        lines = recap(playback.reports, alphabetical(playback.game.players))
        return self._message(f"{block}/{int(count) + 1}", "recap", {"lines": lines})


def _addressee(id: str) -> str:
    return id.partition("/")[2].rpartition("/")[0]


def _first_line(message: Message) -> str:
    return clip(one_line(message.text), 240)
