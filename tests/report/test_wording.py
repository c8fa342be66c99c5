from tests.helpers import error, play

TABLE = "Eve: Fortune Teller, Wil: Wolf, +3"
NIGHT = "Eve: check Wil; Wil: vote Cal"


def test_a_host_replaces_a_messages_wording():
    game = play(TABLE, head='wording:\n  death: "The bell tolls for {player}."', N1=NIGHT)
    assert game.text("Town").startswith("The bell tolls for Cal.\n")


def test_flavour_can_be_added_around_the_default():
    game = play(
        TABLE, head="wording:\n  Check Result: |\n    The mist parts.\n    {default}", N1=NIGHT
    )
    assert game.text("Eve").endswith("The mist parts.\nWil's role: Wolf.")


def test_a_template_reaches_only_that_messages_facts():
    assert (
        play(TABLE, head='wording: {death: "{player} was {role}."}', N1=NIGHT)
        .text("Town")
        .startswith("Cal was .")
    )
    assert "does not hold the fact {attacker}" in error(
        TABLE, head='wording: {death: "By {attacker}."}'
    )
    assert "does not hold the fact" in error(TABLE, head='wording: {death: "{player.__class__}"}')
    assert "did you mean death?" in error(TABLE, head="wording: {deth: Gone.}")


def test_a_name_is_never_read_as_a_template():
    game = play(
        'Wil: Wolf, +2, "{role}": Citizen',
        head="options: {reveal_roles: yes}",
        N1='Wil: "vote {role}"',
    )
    assert game.text("Town").startswith("{role} is dead. Their role was Citizen.")
