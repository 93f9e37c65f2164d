import pytest

from dominoes_tui.engine import Rules, RulesError
from dominoes_tui.engine.games import GAMES

FIVE_GAMES = ("block", "draw", "all-fives", "sniff", "fives-and-threes")
DEFAULTS = {
    "target": (100, 100, 150, 200, 61),
    "hand_size": (7,) * 5,
    "first_lead": ("highest", "highest", "highest", "lot", "lot"),
    "next_lead": ("highest", "highest", "highest", "winner", "rotate"),
    "drawing": ("never", "when-stuck", "when-stuck", "any-time", "never"),
    "reserve": (0,) * 5,
    "spinner": (False, False, True, True, False),
    "tips_at_once": (False,) * 5,
    "tips_count": (False,) * 5,
    "round_to_five": (False, False, True, True, False),
    "subtract_own": (False,) * 5,
    "teams": (False,) * 5,
    "claim": (False,) * 5,
}
FIVES_ONLY = {"spinner", "tips_at_once", "tips_count", "claim"}
FIXED = {
    "block": FIVES_ONLY | {"drawing", "reserve"},
    "draw": FIVES_ONLY,
    "all-fives": set(),
    "sniff": set(),
    "fives-and-threes": FIVES_ONLY | {"drawing", "reserve", "round_to_five", "subtract_own"},
}


def another_value(key, usual):
    if isinstance(usual, str):
        pair = ("never", "any-time") if key == "drawing" else ("lot", "highest")
        return next(value for value in pair if value != usual)
    return not usual if isinstance(usual, bool) else usual + 1


@pytest.mark.parametrize(("column", "game"), list(enumerate(FIVE_GAMES)))
def test_each_game_has_its_defaults(column, game):
    assert Rules.of(game).house_rules() == {key: row[column] for key, row in DEFAULTS.items()}


@pytest.mark.parametrize("seats", [3, 4])
def test_more_players_get_five_tiles_and_play_sniff_to_100(seats):
    rules = [Rules.of(game, seats) for game in FIVE_GAMES]
    assert [each.hand_size for each in rules] == [5] * 5
    assert [each.target for each in rules] == [100, 100, 150, 100, 61]


def test_each_game_offers_a_second_target():
    assert [GAMES[game].targets[1] for game in FIVE_GAMES] == [150, 150, 250, 200, 121]


@pytest.mark.parametrize("game", FIVE_GAMES)
def test_a_fixed_rule_is_accepted_only_at_its_value_and_any_other_can_change(game):
    usual = Rules.of(game, 4)
    assert Rules.of(game, 4, usual.house_rules()) == usual
    for key, value in usual.house_rules().items():
        other = another_value(key, value)
        if key in FIXED[game]:
            with pytest.raises(RulesError, match=f"{key} is always"):
                Rules.of(game, 4, {key: other})
        else:
            assert Rules.of(game, 4, {key: other}).house_rules()[key] == other


@pytest.mark.parametrize(
    ("seats", "house"),
    [
        (2, {"target": 1, "hand_size": 1, "reserve": 0}),
        (2, {"target": 1000, "hand_size": 14, "reserve": 2}),
        (3, {"hand_size": 9}),
        (4, {"hand_size": 7}),
    ],
)
def test_the_ends_of_each_range_are_accepted(seats, house):
    assert house.items() <= Rules.of("draw", seats, house).house_rules().items()


@pytest.mark.parametrize(
    ("seats", "house", "reason"),
    [
        (1, {}, "2 to 4 players"),
        (5, {}, "2 to 4 players"),
        (2, {"target": 0}, "target must be a whole number from 1 to 1000"),
        (2, {"target": 1001}, "target must be"),
        (2, {"target": True}, "target must be"),
        (2, {"target": "100"}, "target must be"),
        (2, {"hand_size": 0}, "hand_size must be"),
        (2, {"hand_size": 15}, "the set has 28 tiles"),
        (3, {"hand_size": 10}, "the set has 28 tiles"),
        (4, {"hand_size": 8}, "the set has 28 tiles"),
        (2, {"reserve": 3}, "reserve must be"),
        (2, {"first_lead": "winner"}, "first_lead must be highest or lot"),
        (2, {"spinner": 1}, "spinner must be false or true"),
        (2, {"spinner": False, "tips_count": True}, "tips_count needs a spinner"),
        (2, {"spinner": False, "tips_at_once": True}, "tips_at_once needs a spinner"),
        (3, {"teams": True}, "teams needs four players"),
        (2, {"jokers": True}, "unknown rule 'jokers'"),
    ],
)
def test_rules_that_make_no_sense_are_refused_with_the_reason(seats, house, reason):
    with pytest.raises(RulesError, match=reason):
        Rules.of("all-fives", seats, house)


@pytest.mark.parametrize("name", ["muggins", " MUGGINS ", "All-Fives", "all  fives", "allfives"])
def test_all_fives_goes_by_other_names(name):
    assert Rules.of(name) == Rules.of("all-fives")
