"""Checking a file's `expect` against its reports."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from modtool.engine.names import fold, suggestion
from modtool.gamefile.model import Expectation, GameFile
from modtool.gamefile.problems import Problem, clip
from modtool.report.catalogue import CATALOGUE
from modtool.report.model import Report

if TYPE_CHECKING:
    from modtool.replay.playback import Playback

PLAYER_FIELDS = {
    "roles": "role",
    "alignments": "alignment",
    "extras": "extras",
    "effects": "effects",
}
_ENVELOPE = ("id", "step", "to", "audience", "kind", "text", "times")
_MATCHABLE = {*_ENVELOPE, *(fact for kind in CATALOGUE.values() for fact in kind.facts)}


class Miss(NamedTuple):
    phase: str
    key: str
    expected: Any
    got: Any
    line: int

    def as_problem(self) -> Problem:
        expected, got = (json.dumps(side, ensure_ascii=False) for side in (self.expected, self.got))
        why = f"{self.phase} {self.key}: expected {expected}, got {got}"
        return Problem(self.line, f"{why}; mend the game or the expectation")


def expectation_faults(file: GameFile) -> Iterator[Problem]:
    """An expectation of the wrong shape, or with a misspelt word, could never fail."""
    for _, key, value, line in file.expectations:
        shape = dict if key in PLAYER_FIELDS else str if key == "souls" else list
        patterns = value if key in ("told", "not_told") and isinstance(value, list) else []
        if not isinstance(value, shape) or not all(isinstance(p, dict) for p in patterns):
            example = {
                dict: "{NAME: ...}",
                str: "2",
                list: "[{to: NAME}]" if "told" in key else "[]",
            }
            yield Problem(
                line, f"this is not how {key} is written; write `{key}: {example[shape]}`"
            )
            continue
        for pattern in patterns:
            kinds = [k for k in CATALOGUE if fold(k) == fold(str(pattern.get("kind", k)))]
            facts = [fact for kind in kinds for fact in CATALOGUE[kind].facts]
            if not kinds:
                mend = suggestion(str(pattern["kind"]), CATALOGUE, "see the list of messages")
                yield Problem(
                    line, f"no message is of the kind {clip(str(pattern['kind']))}; {mend}"
                )
            elif not str(pattern.get("times", "1")).isdecimal():
                yield Problem(line, "times must be a number; write `times: 1` or the like")
            for name in pattern if kinds else ():
                if fold(name) not in _MATCHABLE:
                    mend = suggestion(name, [*facts, *_ENVELOPE], "see the list of messages")
                    yield Problem(line, f"no message has a fact `{clip(name)}`; {mend}")


def misses(playback: Playback) -> list[Miss]:
    first, found = playback.reports[0].number, []
    for expectation in playback.file.expectations:
        report = playback.reports[expectation.phase - first]
        found += [
            Miss(report.phase, expectation.key, wanted, got, expectation.line)
            for wanted, got in _differences(expectation, report)
        ]
    return found


def _differences(expectation: Expectation, report: Report) -> Iterator[tuple[Any, Any]]:
    key, wanted, state = expectation.key, expectation.value, report.state
    got: Any
    if key in ("told", "not_told"):
        messages = [_plain({**m.facts, **m.as_json()}) for m in report.messages]
        for pattern in wanted:
            facts = _plain(pattern)
            times = facts.pop("times", None)
            count = sum(all(m.get(k) == v for k, v in facts.items()) for m in messages)
            if count != (
                0 if key == "not_told" else max(count, 1) if times is None else int(times)
            ):
                yield pattern, f"{count} such messages"
        return
    if key in PLAYER_FIELDS:
        players: dict[str, Any] = {fold(name): each for name, each in state["players"].items()}
        got = {name: players.get(fold(name), {}).get(PLAYER_FIELDS[key]) for name in wanted}
    else:
        got = {
            "deaths": report.deaths,
            "souls": state["souls"],
            "soulless": [name for name, each in state["players"].items() if each["soulless"]],
            "lapsed": sorted({lapse.actor for lapse in report.lapsed}),
            "won": state["won"],
            "winners": state["winners"],
        }[key]
    if _plain(got) != _plain(wanted):
        yield wanted, got


def _plain(value: Any) -> Any:
    """A value as a person would compare it: folded text, and lists in no order."""
    if isinstance(value, list):
        return sorted((_plain(item) for item in value), key=str)
    if isinstance(value, dict):
        return {fold(key): _plain(item) for key, item in value.items()}
    return fold(value if isinstance(value, str) else json.dumps(value))
