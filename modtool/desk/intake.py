"""Taking lines into the running phase."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress

from modtool.desk.paste import mentions_vote, vote_in
from modtool.engine.actions import RefusalError
from modtool.engine.names import fold
from modtool.engine.phases import phase_name
from modtool.engine.powers import IMMEDIATE
from modtool.gamefile.document import has_control, tidy
from modtool.gamefile.entries import Entry, Order, Vote
from modtool.gamefile.grammar import after_verb
from modtool.gamefile.model import Line
from modtool.gamefile.nodes import one_line
from modtool.gamefile.problems import GameFileError, Problem, clip
from modtool.replay.playback import Playback


def require_running(playback: Playback, phase: int) -> None:
    """A line for another phase is refused, so a late night vote cannot become a lynch vote."""
    running = playback.reports[-1]
    if playback.game.over:
        why = "the game is over"
    elif phase != running.number:
        when = "is over" if phase < running.number else "has not begun"
        why = f"{phase_name(phase)} {when}; it is {running.phase} now"
    else:
        return
    raise GameFileError(
        playback.file.path, [Problem(playback.file.last_phase_line, why, refused=True)]
    )


class Intake:
    def __init__(self, playback: Playback, first_line: int, again: bool):
        self.playback = playback
        self.reader = playback.reader
        self.again = again
        self.next_line = first_line
        self.taken: list[tuple[str, str]] = []  # in plain form, as they are to be stored
        self.skipped: list[tuple[str, str]] = []  # each pasted line that is left out, and why
        self.refusals: list[Problem] = []

    def take(self, lines: Iterable[str], pasted: bool) -> None:
        for raw in lines:
            text = one_line(tidy(raw))
            actor, said = self._split(text)
            try:
                self._take(actor, said, pasted)
            except RefusalError as refusal:
                if pasted and not self._is_own_power(actor, said):
                    self.skipped.append((clip(text, 120), str(refusal)))
                else:
                    why = f"{refusal} (in `{clip(text)}`)"
                    self.refusals.append(Problem(self.next_line, why, True, refusal.secret))
        self.refusals += [Problem(line or 1, why) for line, why in self.playback.chance.faults]
        if self.refusals:
            raise GameFileError(self.playback.file.path, self.refusals)

    def _take(self, actor: str, said: str, pasted: bool) -> None:
        if not actor:
            raise RefusalError("a line is a name, a colon and an action, as in `Eve: check Ada`")
        if has_control(said):
            raise RefusalError("this line holds a control character; type it again")
        line, entry = self._read(actor, said)
        if pasted and isinstance(entry, Vote) and not entry.voter.alive:
            raise RefusalError(f"{entry.voter} is dead")
        if not self.again and (twin := self._twin(entry)):
            why = f"line {twin.line} already says this; if it is really meant twice, add --again"
            raise RefusalError(why, secret=True)
        plain = Line(line.number, entry.who, str(entry))
        with suppress(RefusalError):  # the plain form can be ambiguous where an alias was not
            if str(self.reader.read(plain)) == plain.text:
                line = plain
        self.playback.submit(line)
        self.taken.append((line.actor, line.text))
        self.next_line += 1

    def _read(self, actor: str, said: str) -> tuple[Line, Entry]:
        """As typed first, since a name may itself be made of markup."""
        line = Line(self.next_line, actor, said)
        try:
            return line, self.reader.read(line)
        except RefusalError:
            if (vote := vote_in(said)) is None or self._is_own_power(actor, said):
                if mentions_vote(said) and not self._is_own_power(actor, said):
                    raise RefusalError(
                        "this is not plainly a vote; if it is one, enter it by hand"
                    ) from None
                raise
        line = line._replace(text=vote)
        return line, self.reader.read(line)

    def _twin(self, entry: Entry) -> Entry | None:
        if not isinstance(entry, Order) or entry.action.due != IMMEDIATE:
            return None
        earlier = (old for old in self.playback.entries if isinstance(old, Order))
        return next(
            (o for o in earlier if o.action.actor is entry.action.actor and str(o) == str(entry)),
            None,
        )

    def _split(self, text: str) -> tuple[str, str]:
        """At the colon that follows a known actor, since a name may hold one too."""
        splits = [*_splits(text), *_splits(text.removeprefix("- "))]
        known = [(actor, said) for actor, said in splits if self.reader.player(actor)]
        return max(known, key=lambda split: len(split[0])) if known else (splits or [("", text)])[0]

    def _is_own_power(self, actor: str, said: str) -> bool:
        """Whether the line is meant as an action, and so is no chatter that a paste may skip."""
        player = self.reader.player(actor) or self.reader.player(actor.rpartition(" as ")[0])
        if player is None:
            return fold(actor) in (*self.reader.callers, "moderator")
        verbs = ["cancel", *(power.verb for power in player.powers)]
        return any(after_verb(said.split(), verb) is not None for verb in verbs)


def _splits(text: str) -> Iterator[tuple[str, str]]:
    for at, character in enumerate(text[:160]):
        if character in ":：" and at:
            yield text[:at].strip(), text[at + 1 :].strip()
