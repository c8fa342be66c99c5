"""Files of format 1, played by bots or model-written, with the outcomes that they must keep.

Never regenerate these: a failure here means that a saved game has changed its meaning.
"""

import json
import shutil
from pathlib import Path

import pytest

import modtool

GAMES = sorted(Path(__file__).parent.glob("*.yaml"))
each_game = pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)


def outcome_of(path):
    reports = modtool.load(path).reports
    end = reports[-1].state
    return {
        "draws": {draw.name: draw.pick for report in reports for draw in report.draws},
        "deaths": {report.phase: report.deaths for report in reports if report.deaths},
        "roles": {name: player["role"] for name, player in end["players"].items()},
        "won": end["won"],
        "winners": end["winners"],
    }


@each_game
def test_the_draws_deaths_roles_and_winners_are_as_stored(path):
    assert outcome_of(path) == json.loads(path.with_suffix(".json").read_text("utf-8"))


@each_game
def test_the_ledger_matches_every_message(path, desk):
    shutil.copy(path, desk.path)
    result = desk.call("outbox", str(desk.path), "--format", "json")
    due = [message["kind"] for message in json.loads(result.stdout)["messages"]]
    assert (result.stderr, due) == ("", ["recap"])
