"""Adding lines to a game file. Every byte that was there stays, comments and line ends included."""

from __future__ import annotations

import re
from collections.abc import Sequence

from modtool.engine.names import fold
from modtool.engine.phases import phase_name
from modtool.gamefile.loader import load_bytes
from modtool.gamefile.model import Line, Phase
from modtool.gamefile.nodes import Items, Node, Pairs, Text, is_empty, one_line, quoted
from modtool.gamefile.problems import GameFileError, Problem


class Draft:
    """A file's next version. An edit is read back and refused unless it means what it should."""

    def __init__(self, data: bytes, path: str):
        self.data = data
        self.file = load_bytes(data, path)

    def next_action_line(self) -> int:
        """The number that the next action will have."""
        self._write_out_last_phase()
        key, value = self._last_phase()
        return self._end_of(key, value) + 1

    def add_actions(self, actions: Sequence[tuple[str, str]]) -> None:
        first = self.next_action_line()
        *earlier, last = self.file.phases
        added = [Line(first + n, actor, text) for n, (actor, text) in enumerate(actions)]
        self._add_under(*self._last_phase(), [_dashed(*action) for action in actions])
        self._check(self.file.phases == [*earlier, Phase(last.number, last.lines + added)])

    def add_phase(self) -> None:
        self._write_out_last_phase()
        wanted = [*self.file.phases, Phase(self.file.phases[-1].number + 1, [])]
        self._add_to_section("phases", [f"{phase_name(wanted[-1].number)}:"])
        self._check(self.file.phases == wanted)

    def set_deadline(self, phase: int, text: str) -> None:
        if phase in self.file.deadlines:
            why = f"{phase_name(phase)} already has a deadline; change it under `deadlines` instead"
            raise GameFileError(self.file.path, [Problem(1, why)])
        self._add_to_section("deadlines", [f"{phase_name(phase)}: {quoted(one_line(text))}"])
        self._check(phase in self.file.deadlines)

    def add_sent(self, entries: Sequence[tuple[str, str]]) -> None:
        wanted = len(self.file.sent) + len(entries)
        lines = [f"""- {quoted(id)}: '{text.replace("'", "''")}'""" for id, text in entries]
        self._add_to_section("sent", lines)
        self._check(len(self.file.sent) == wanted)

    def _section(self, name: str) -> tuple[Node, Node] | None:
        root = self.file.document.root
        assert isinstance(root, Pairs)
        for key, value in root.pairs:
            if isinstance(key, Text) and fold(key.text).rstrip(".!") == name:
                return key, value
        return None

    def _last_phase(self) -> tuple[Node, Node]:
        section = self._section("phases")
        assert section is not None and isinstance(section[1], Pairs)
        return section[1].pairs[-1]

    def _write_out_last_phase(self) -> None:
        """A file with no phases is in its first all the same."""
        section = self._section("phases")
        if section is None or not isinstance(section[1], Pairs) or not section[1].items:
            self._add_to_section("phases", [f"{phase_name(self.file.phases[-1].number)}:"])
        elif section[1].flow:
            self._check(False)

    def _add_to_section(self, name: str, lines: list[str]) -> None:
        if section := self._section(name):
            self._add_under(*section, lines)
            return
        root, text = self.file.document.root, self.file.document.lines
        filled = (n for n in range(len(text), 0, -1) if text[n - 1].strip() not in ("", "..."))
        indent = " " * root.column
        self._insert(
            next(filled), ["", f"{indent}{name}:", *(f"{indent}  {each}" for each in lines)]
        )

    def _add_under(self, key: Node, value: Node, lines: list[str]) -> None:
        column, emptied = key.column + 2, None
        if isinstance(value, Items | Pairs) and value.items:
            self._check(not value.flow)
            line = self.file.document.lines[value.items[0].line - 1]
            column = len(line) - len(line.lstrip())
        elif not is_empty(value):
            emptied = value.line
        self._insert(self._end_of(key, value), [" " * column + line for line in lines], emptied)

    def _end_of(self, key: Node, value: Node) -> int:
        """The last line of an entry, with the comments that are indented under it."""
        lines = self.file.document.lines
        end = key.line if is_empty(value) else value.last_line
        while end < len(lines) and re.match(rf" {{{key.column + 1},}}#", lines[end]):
            end += 1
        return end

    def _insert(self, after: int, new: list[str], emptied: int | None = None) -> None:
        lines = self.data.splitlines(keepends=True)
        ends = re.search(rb"\r\n|\r|\n", b"".join(lines[max(after - 2, 0) : after]))
        end = ends[0] if ends else b"\n"
        if emptied:
            lines[emptied - 1] = re.sub(
                rb"[ \t]*(\[\s*\]|\{\s*\})", b"", lines[emptied - 1], count=1
            )
        if not lines[after - 1].endswith((b"\n", b"\r")):
            lines[after - 1] += end
        lines[after:after] = [line.encode("utf-8", "replace") + end for line in new]
        self.data = b"".join(lines)
        self.file = load_bytes(self.data, self.file.path)
        if self.file.problems:
            raise GameFileError(self.file.path, self.file.problems)

    def _check(self, sound: bool) -> None:
        if not sound:
            why = (
                "cannot add to this layout; write phases, deadlines and sent a line an entry, "
                "without braces"
            )
            raise GameFileError(self.file.path, [Problem(1, why)])


def _dashed(actor: str, text: str) -> str:
    return f"- {quoted(actor)}: {quoted(text)}"
