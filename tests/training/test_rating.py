import random
import re
from pathlib import Path

import pytest

from dominoes_tui.engine import Level, Rules
from dominoes_tui.engine.games import GAMES
from dominoes_tui.engine.ways import CHOICES
from dominoes_tui.training.facts import skill_in
from dominoes_tui.training.rating import ARENA, CASUAL, Rating, anchors, next_opponent, ratings
from tests.training.matches import result


def rating_of(name, matches, game="all-fives"):
    return ratings(matches)[name, game][-1]


@pytest.mark.parametrize("game", CHOICES)
def test_each_level_is_rated_no_lower_than_the_one_before(game):
    values = list(anchors(game).values())
    assert values == sorted(values)
    assert anchors(game)[Level.CASUAL] == pytest.approx(CASUAL)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_anchors_are_the_arena_results_in_the_manual(game):
    manual = (Path(__file__).parents[2] / "docs/computer-players.md").read_text(encoding="utf-8")
    rows = " ".join(re.findall(rf"^\| {game.title} \|.*", manual, re.MULTILINE))
    for share in ARENA[game.name]:
        assert f"{share:.1%}" in rows
    strong = Rating(anchors(game.name)[Level.STRONG])
    assert strong.chance_against(CASUAL) == pytest.approx(ARENA[game.name][1])


def test_a_win_counts_for_more_against_a_stronger_level():
    gains = [rating_of("ann", [result("Ann", level, winner=0)]).value for level in Level]
    assert gains[0] > CASUAL
    assert gains[0] < gains[1] < gains[2] < gains[3]


def test_the_margin_holds_the_true_strength_about_19_times_in_20():
    chance, inside, margins = random.Random(1), 0, []
    for _ in range(200):
        true = Rating(chance.gauss(1250, 200))
        levels = chance.choices(list(Level), k=60)
        matches = [
            result("Ann", each, winner=int(chance.random() > true.chance_against(anchor)))
            for each in levels
            for anchor in [anchors("all-fives")[each]]
        ]
        found = rating_of("ann", matches)
        inside += abs(found.value - true.value) <= found.margin
        margins.append(found.margin)
    assert 185 <= inside < 200
    assert max(margins) < 250


def test_assisted_and_unfinished_matches_are_not_rated():
    matches = [
        result("Ann", Level.EXPERT, winner=0, assisted=True),
        result("Ann", "Bo", winner=None),
    ]
    assert ratings(matches) == {}


def test_each_game_has_its_own_rating_and_computers_have_none():
    matches = [result("Ann", Level.CASUAL, winner=0), result("Ann", "Bo", winner=1, game="latin")]
    assert set(ratings(matches)) == {("ann", "all-fives"), ("ann", "latin"), ("bo", "latin")}


def test_partners_share_a_result_and_learn_less_from_it():
    table = result("Ann", "Bo", "Cy", "Di", winner=0, sides=2)
    ann, bo, cy = (rating_of(name, [table]) for name in ("ann", "bo", "cy"))
    assert ann == cy
    assert ann.value - CASUAL == pytest.approx(CASUAL - bo.value)
    assert ann.doubt > rating_of("ann", [result("Ann", "Bo", winner=0)]).doubt


def test_a_fair_share_of_wins_among_three_keeps_a_rating_level():
    matches = [result("Ann", Level.CASUAL, Level.CASUAL, winner=n % 3) for n in range(299)]
    assert rating_of("ann", matches).value == pytest.approx(CASUAL, abs=15)


def test_skill_counts_for_less_in_a_short_match_and_at_a_full_table():
    assert skill_in(Rules.of("sniff")) == skill_in(Rules.of("bones")) == 1
    assert skill_in(Rules.of("draw", house={"target": 25})) == 0.5
    assert skill_in(Rules.of("jamaican")) == skill_in(Rules.of("draw", 3)) == 0.5
    assert skill_in(Rules.of("draw", house={"hand_scores": "one", "target": 6})) == 1


def test_the_next_opponent_rises_with_the_rating():
    suggested = [next_opponent("all-fives", Rating(value)) for value in (500, 1150, 1330, 2500)]
    assert suggested == [Level.BEGINNER, Level.CASUAL, Level.STRONG, Level.MASTER]
