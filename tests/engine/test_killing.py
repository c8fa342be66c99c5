from tests.helpers import pins, play

TABLE = "Wyn: Witch, Ash: Assassin, Cora: Coroner, Ida: Idiot, Lou: Lone Wolf, Wil: Wolf, +3"


def test_an_unblocked_attack_kills_and_its_attacker_hears_only_that_it_succeeded():
    game = play(TABLE, N1="Wyn: attack Cal")
    assert game.told("Wyn", "attack-result") == [{"target": "Cal", "success": True}]


def test_most_defences_stop_attacks_only_and_some_stop_kills_too():
    players = f"Abe: Apothecary, {TABLE}"
    assert play(players, N1="Abe: poison Cal", N2="Wyn: protect Cal, Cam, Col").deaths == ["Cal"]
    assert play(players, N1="Abe: poison Ida", N2="").deaths == []


def test_simultaneous_attacks_on_one_player_all_succeed_even_a_blocked_one():
    game = play(TABLE, N2="Wolfpack: attack Ida; Ash: attack Ida")
    assert (game.hits("Wolfpack"), game.hits("Ash")) == ([True], [True])
    assert game.causes("Cora") == [("Ida", "Assassin", "kill")]
    assert len(game.told("Town", "death")) == 1


def test_a_blocked_attack_fails_though_poison_kills_its_target():
    night = "Wyn: protect Cal, Cam, Col; Ash: attack Cal"
    game = play(f"Abe: Apothecary, {TABLE}", N1="Abe: poison Cal", N2=night)
    assert (game.deaths, game.hits("Ash")) == (["Cal"], [False])


def test_a_defence_meets_groups_first_then_townsfolk_werewolves_and_the_rest_each_by_name():
    def killer(night, players=TABLE):
        return play(players, N2=night).causes("Cora")[0][1]

    assert killer("Wyn: attack Ida; Ash: attack Ida") == "Witch"
    assert killer("Lou: attack Ida; Wyn: attack Ida") == "Lone Wolf"
    assert killer("Viv: attack Ida; Lou: attack Ida", f"Viv: Vicious Hag, {TABLE}") == "Vicious Hag"
    assert killer("Wil: vote Ida; Lea: vote Ida", f"Lea: Cult Leader, {TABLE}") == "Wolf"


def test_a_kill_meets_a_defence_before_an_attack_does():
    game = play(f"Abe: Apothecary, {TABLE}", N1="Abe: poison Ida", N2="Wolfpack: attack Ida")
    assert game.causes("Cora") == [("Ida", "Wolf", "kill")]


def test_attackers_of_one_role_are_ordered_by_a_draw_only_where_it_matters():
    players = "Lou: Lone Wolf, Lex: Lone Wolf, Ren: Runner, +2"
    for first, second in (("Lou", "Lex"), ("Lex", "Lou")):
        head = pins(f"Night 1/Ren/first attacker: {first}")
        game = play(players, head=head, N1="Lou: attack Ren; Lex: attack Ren")
        assert game.fact(first, "attack-result", "escaped") == [True]
        assert game.fact(second, "attack-result", "escaped") == [None]
    assert play(players, N1="Lou: attack Cal; Lex: attack Cal").draws == {}


def test_the_layers_apply_in_order():
    players = f"Val: Vampire, Ren: Runner, {TABLE}"
    game = play(players, N2="Val: demonize Ren; Wolfpack: attack Ren; Ash: attack Ren")
    assert (game.deaths, game.role["Ren"]) == ([], "Undead")


def test_whoever_lives_as_the_night_ends_acts_though_they_die_then():
    assert play(TABLE, N1="Wyn: attack Wil; Wolfpack: attack Wyn").deaths == ["Wil", "Wyn"]


def test_whoever_dies_at_a_moment_learns_nothing_of_it():
    assert play(TABLE, N1="Wyn: attack Cal; Wolfpack: attack Wyn").kinds("Wyn") == ["receipt"]
    assert play(TABLE, N1="Wyn: attack Ida; Wolfpack: attack Ida").kinds("Ida") == []


def test_deaths_chain_and_are_announced_together_by_name_before_anything_else():
    players = f"Zoe: Huntress, Max: Huntress, Cleo: Cupid, {TABLE}"
    game = play(
        players, N1="Zoe: target Max; Max: target Cal; Cleo: love Cal; Wolfpack: attack Zoe"
    )
    assert game.fact("Town", "death", "player") == ["Cal", "Cleo", "Max", "Zoe"]
    assert game.kinds("Town")[4:] == ["couple-death", "reveal", "reveal", "phase-start"]


def test_a_death_tells_the_role_only_under_that_house_rule():
    assert play(TABLE, N1="Wil: vote Wyn").told("Town", "death") == [
        {"player": "Wyn", "lynched": False}
    ]
    game = play(TABLE, head="options: {reveal_roles: yes}", D1="Town: lynch Wyn")
    assert game.told("Town", "death") == [{"player": "Wyn", "lynched": True, "role": "Witch"}]
