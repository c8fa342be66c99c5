"""How a message is written in the ledger, and read back.

A line is `ID: KIND FACTS`. It holds no sentence of ours, so that rewording one contradicts nothing.
"""

import json
from typing import NamedTuple

from modtool.engine import log
from modtool.engine.english import clip
from modtool.engine.names import fold
from modtool.engine.phases import DURING
from modtool.gamefile.model import SentLine
from modtool.gamefile.problems import GameFileError, Problem
from modtool.replay.playback import Playback
from modtool.replay.readers import Reader, find_reader
from modtool.report.model import Message

WITHDRAWN = "withdrawn "
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)

# The facts that are our own prose, each with what stands for it when a line is quoted.
_PROSE: dict[str, log.Facts] = {
    "lapse": {"why": "[...]"},
    "recap": {"lines": ["The recap of the game [...]"]},
}
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, sort_keys=True).encode


class Told(NamedTuple):
    """A message as the ledger has it."""

    message: Message
    line: int


def line_text(kind: str, facts: log.Facts) -> str:
    return f"{kind} {_encode(_without_prose(kind, facts))}"


def id_key(playback: Playback, typed: str) -> tuple[int | None, str]:
    """An id as it is compared: `N1/eve/2` is `Night 1/Eve/2`."""
    phase, _, rest = typed.partition("/")
    return playback.file.rules.calendar.parse(phase), fold(rest)


def block_id(id: str) -> str:
    return id.rpartition("/")[0]


def damaged(playback: Playback, line: SentLine) -> GameFileError:
    why = f"this line of the ledger is damaged: `{clip(line.text)}`; restore it, or delete it"
    return GameFileError(playback.file.path, [Problem(line.line, why)])


def read_line(playback: Playback, line: SentLine) -> Told:
    kind, _, facts = line.text.removeprefix(WITHDRAWN).partition(" ")
    try:
        message = message_at(playback, line.id, kind, _quotable(kind, json.loads(facts)))
        if not message.text:
            raise ValueError(facts)
    except DAMAGE:
        raise damaged(playback, line) from None
    return Told(message, line.line)


def message_at(playback: Playback, id: str, kind: str, facts: log.Facts) -> Message:
    """A message to whomever the id names, even if the file no longer has that name."""
    phase, name = id_key(playback, id)[0], block_id(id).partition("/")[2]
    if phase is None:
        raise ValueError(id)
    reader = find_reader(playback, name) or Reader(name, log.PLAYER)
    told = log.Notice(DURING, reader.player or reader.name, kind, facts)
    told.audience = reader.audience
    return Message(id, told, phase, playback.wording)


def _without_prose(kind: str, facts: log.Facts) -> log.Facts:
    kept = dict(facts)
    for name in (log.ASIDE, *_PROSE.get(kind, ())):
        kept.pop(name, None)
    if kind == "correction":
        kept["said"] = _without_prose(facts["kind"], facts["said"])
    return kept


def _quotable(kind: str, facts: log.Facts) -> log.Facts:
    if kind == "correction":
        return {**facts, "said": _quotable(facts["kind"], facts["said"])}
    return {**_PROSE.get(kind, {}), **facts}
