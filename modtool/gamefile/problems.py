"""What is wrong with a file, and where."""

from collections.abc import Iterable
from typing import NamedTuple


class Problem(NamedTuple):
    line: int
    text: str
    refused: bool = False  # an action that the rules forbid
    secret: bool = False  # a refusal that must not be passed on
    path: str = ""  # only when it is in another file than the game's

    def describe(self, path: str) -> str:
        label = "refused: " if self.refused else ""
        warning = " (for the moderator alone: do not pass this on)" if self.secret else ""
        return f"{self.path or path}:{self.line}: {label}{self.text}{warning}"


class GameFileError(Exception):
    """Every fault of one file, in the order of its lines."""

    def __init__(self, path: str, problems: Iterable[Problem]):
        self.path = path
        self.problems = sorted(dict.fromkeys(problems), key=lambda p: (p.path, p.line))
        super().__init__("\n".join(problem.describe(path) for problem in self.problems))
