import re
from pathlib import Path

import pytest

from dominoes_tui.engine import Level, Rules
from dominoes_tui.engine.games import GAMES
from dominoes_tui.play.plan import Plan
from dominoes_tui.records.settings import Settings
from dominoes_tui.training.match_result import LIMITED_SNIFF, ladder_of, skill_in
from dominoes_tui.training.rating import ARENA, CASUAL, Rating, anchors, next_opponent, ratings
from tests.benchmarks.rating import OPPONENTS, shares_inside
from tests.training.matches import result


def rating_of(name, matches, game="all-fives"):
    return ratings(matches)[name, game, "all-fives"][-1]


@pytest.mark.parametrize("ladder", ARENA)
def test_each_level_is_rated_no_lower_than_the_one_before(ladder):
    values = list(anchors(ladder).values())
    assert values == sorted(values)
    assert anchors(ladder)[Level.CASUAL] == pytest.approx(CASUAL)


@pytest.mark.parametrize("ladder", ARENA)
def test_the_anchors_are_the_arena_results_in_the_manual(ladder):
    manual = (Path(__file__).parents[2] / "docs/computer-players.md").read_text(encoding="utf-8")
    rows = " ".join(re.findall(rf"^\| `{ladder}` \|.*", manual, re.MULTILINE))
    for share in ARENA[ladder]:
        assert f"{share:.1%}" in rows
    strong = Rating(anchors(ladder)[Level.STRONG])
    assert strong.chance_against(CASUAL) == pytest.approx(ARENA[ladder][1])


def test_a_win_counts_for_more_against_a_stronger_level():
    gains = [rating_of("ann", [result("Ann", level, winner=0)]).value for level in Level]
    assert gains[0] > CASUAL
    assert gains[0] < gains[1] < gains[2] < gains[3]


def test_rules_are_rated_on_the_ladder_that_was_measured_most_like_them():
    assert [ladder_of(Rules.of(game)) for game in GAMES] == list(GAMES)
    assert ladder_of(Plan(Settings(game="sniff")).rules()) == LIMITED_SNIFF
    assert ladder_of(Rules.of("sniff", house={"extra_draws": 10})) == "sniff"
    assert ladder_of(Rules.of("sniff", house={"drawing": "when-stuck"})) == "all-fives"


def test_two_newcomers_move_as_glickos_formulas_say():
    """By hand: g(350) is 0.669, E is 1/2, so d is 519.3, the new RD 290.2 and the gain 162.2."""
    table = [result("Ann", "Bo", winner=0)]
    assert rating_of("ann", table) == pytest.approx((CASUAL + 162.2, 290.2), abs=0.1)
    assert rating_of("bo", table) == pytest.approx((CASUAL - 162.2, 290.2), abs=0.1)


def test_the_margin_holds_the_true_strength_19_times_in_20_where_that_is_hardest():
    [share] = shares_inside("all-fives", OPPONENTS["suggested"], people=600, after=[10])
    assert 0.94 <= share <= 0.98


def test_the_rating_follows_someone_who_improves_after_many_matches():
    level_with_casual = [result("Ann", Level.CASUAL, winner=n % 2) for n in range(400)]
    level_with_expert = [result("Ann", Level.EXPERT, winner=n % 2) for n in range(80)]
    rating = rating_of("ann", level_with_casual + level_with_expert)
    assert rating.value == pytest.approx(anchors("all-fives")[Level.EXPERT], abs=40)


def test_assisted_and_unfinished_matches_are_not_rated():
    matches = [
        result("Ann", Level.EXPERT, winner=0, assisted=True),
        result("Ann", "Bo", winner=None),
    ]
    assert ratings(matches) == {}


def test_each_game_has_its_own_rating_and_computers_have_none():
    matches = [result("Ann", Level.CASUAL, winner=0), result("Ann", "Bo", winner=1, game="latin")]
    assert {key[:2] for key in ratings(matches)} == {
        ("ann", "all-fives"),
        ("ann", "latin"),
        ("bo", "latin"),
    }


def test_partners_share_a_result_and_learn_less_from_it():
    table = result("Ann", "Bo", "Cy", "Di", winner=0, sides=2)
    ann, bo, cy = (rating_of(name, [table]) for name in ("ann", "bo", "cy"))
    assert ann == cy
    assert ann.value - CASUAL == pytest.approx(CASUAL - bo.value)
    assert ann.doubt > rating_of("ann", [result("Ann", "Bo", winner=0)]).doubt


def test_a_fair_share_of_wins_among_three_keeps_a_rating_level():
    matches = [result("Ann", Level.CASUAL, Level.CASUAL, winner=n % 3) for n in range(299)]
    assert rating_of("ann", matches).value == pytest.approx(CASUAL, abs=15)


def test_skill_counts_for_less_in_a_short_match_and_at_a_full_table_with_tiles_undealt():
    assert skill_in(Rules.of("sniff")) == skill_in(Rules.of("bones")) == 1
    assert skill_in(Rules.of("draw", house={"target": 25})) == 0.5
    assert skill_in(Rules.of("cuban")) == skill_in(Rules.of("draw", 3)) == 0.5
    assert skill_in(Rules.of("jamaican")) == skill_in(Rules.of("cut-throat")) == 2
    assert skill_in(Rules.of("draw", house={"hand_scores": "one", "target": 6})) == 1


def test_the_next_opponent_rises_with_the_rating():
    suggested = [
        next_opponent("all-fives", Rating(value), [*Level]) for value in (500, 1150, 1330, 2500)
    ]
    assert suggested == [Level.BEGINNER, Level.CASUAL, Level.STRONG, Level.MASTER]
