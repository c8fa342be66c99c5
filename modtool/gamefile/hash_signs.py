"""Finding where a `#` in a name has begun a comment, which YAML drops without a word."""

from __future__ import annotations

import re

from modtool.engine.english import clip
from modtool.engine.names import fold
from modtool.gamefile.fields import Fields
from modtool.gamefile.model import (
    GameFile,
)
from modtool.gamefile.nodes import Items, Node, Pairs, Text, quoted
from modtool.gamefile.problems import Problem


def find_commented_players(fields: Fields, file: GameFile, node: Node) -> None:
    lines = file.document.lines
    start = next(
        (n for n, line in enumerate(lines) if fold(line).startswith("players:")), len(lines)
    )
    for number, line in enumerate(lines[start + 1 :], start + 2):
        if line[:1] not in (" ", "#", ""):
            break
        if "#" not in line:
            continue
        found = re.fullmatch(r"\s*(#[^\s#-].*?):\s+(.+?)(\s+#.*)?", line[:300])
        if found and (found[2].startswith("{") or file.rules.find(found[2])):
            mend = f"write `{' ' * node.column}{quoted(found[1])}: {found[2]}`"
            why = (
                f"the `#` makes this a comment; if {found[1]} plays, {mend}; "
                "if not, put a space after it"
            )
            fields.problems.append(Problem(number, why))


def find_swallowed_names(fields: Fields, file: GameFile, root: Pairs) -> None:
    """Find each comment that begins in the middle of a name such as `Bo #2`."""
    names = [name for seat in file.seats for name in (seat.name, *seat.aliases)]
    names += [
        line.text.rpartition(" with ")[2]
        for phase in file.phases
        for line in phase.lines
        if "#" in line.text
    ]
    halves = {
        (fold(n[: at.start()]), fold(n[at.start() :])) for n in names for at in re.finditer("#", n)
    }
    stack: list[Node] = [root] if halves else []
    while stack:
        node = stack.pop()
        if isinstance(node, Items | Pairs):
            stack += node.items
        elif isinstance(node, Text) and node.plain and node.line <= len(file.document.lines):
            line = file.document.lines[node.last_line - 1]
            before, after = fold(node.raw), fold(line[node.end_column :])
            if any(before.endswith(head) and after.startswith(tail) for head, tail in halves):
                mended = line[: node.column] + quoted(line[node.column :].strip())
                fields.fault(
                    node,
                    f"the `#` starts a comment and swallows a name; write `{clip(mended, 200)}`",
                )
