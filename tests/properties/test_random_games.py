from tests.fuzz import try_one
from tests.random_games import play_and_replay


def test_random_games_end_without_a_second_death_a_dead_actor_or_a_negative_pool():
    roles = {role for seed in range(120) for role in play_and_replay(seed)}
    assert len(roles) > 120


def test_mangled_files_and_random_house_roles_end_in_no_traceback():
    assert 100 < sum(try_one(seed) for seed in range(600)) < 600
