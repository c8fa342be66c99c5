import json

import pytest

from tests.helpers import game_text

TABLE = 'Bo: Citizen, Dan: Wolf, Ada: Devil, "**Al**": Citizen, "x: y": Citizen, +1'


def paste(desk, text):
    desk.write(game_text(TABLE, D1=""))
    printed = json.loads(desk("act", "D1", "-", "--format", "json", input=text))
    return [f"{line['who']}: {line['text']}" for line in printed["lines"]], printed["skipped"]


@pytest.mark.parametrize(
    ("said", "stored"),
    [
        ("VOTE: @Dan", "vote Dan"),
        ("[b]Vote Dan[/b]", "vote Dan"),
        ("[B][color=red]VOTE:Dan[/color][/B]", "vote Dan"),
        ("[b]Vote:[/b] Dan", "vote Dan"),
        ("[v]Dan[/v]", "vote Dan"),
        ("/vote dan!", "vote Dan"),
        ("Fine, then. **vote Dan** and good night", "vote Dan"),
        ("It is him. VOTE: Dan", "vote Dan"),
        ("[b]Unvote[/b] [b]Vote Dan[/b]", "vote Dan"),
        ("unvote, vote Dan", "vote Dan"),
        ("[s][b]Vote Cal[/b][/s] [b]Vote Dan[/b]", "vote Dan"),
        ("[quote=Cal]\nCal: [b]Vote Bo[/b]\n[/quote]", None),
        ("[quote][b]Vote Cal[/b][/quote] [b]Vote Dan[/b]", "vote Dan"),
        ("VOTE: Dan in election", "vote Dan in election"),
        ("UNVOTE: Dan", "unvote"),
        ("vote **Al**", "vote **Al**"),
        ("I would never vote Dan", None),
        ("[b]Vote Dna[/b]", None),
        ("good morning", None),
    ],
)
def test_a_vote_is_taken_only_where_it_is_plain(desk, said, stored):
    lines, skipped = paste(desk, f"Bo: {said}\n")
    assert (lines, len(skipped)) == (([f"Bo: {stored}"], 0) if stored else ([], 1))


def test_a_name_may_hold_a_colon(desk):
    assert paste(desk, "x: y: VOTE: x: y")[0] == ["x: y: vote x: y"]


def test_an_action_among_the_votes_is_taken_or_else_refuses_the_whole_paste(desk):
    assert paste(desk, "- Ada: wager Bo\nBo: vote Dan")[0] == ["Ada: wager Bo", "Bo: vote Dan"]
    assert "soulless" in desk.refused("act", "D1", "-", input="Cal: vote Dan\nAda: wager Ada")


def test_a_vote_from_someone_who_died_today_is_skipped(desk):
    assert paste(desk, "Ada: soul attack Bo\nBo: vote Dan")[1] == [
        {"text": "Bo: vote Dan", "why": "Bo is dead"}
    ]
