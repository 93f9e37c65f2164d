"""On the smallest felt a double-six line keeps its pips, at a bounded price."""

import pytest

from dominoes_tui.engine import End, Level, Rules, parse_move
from dominoes_tui.engine.line import Line
from dominoes_tui.layout import lay_out, lay_out_in_place
from dominoes_tui.play.lesson import SCRIPTS

from .checker import lengthwise
from .hands import CHILDS, built_hand, hand_of, reshapes, rules_of
from .test_fit import checked

SMALLEST = (78, 16)


def line_of(rules, plays):
    line = Line(rules)
    for play in plays:
        line = line.after(parse_move(play))
    return line


@pytest.mark.parametrize(("game", "players"), [("all-fives", 4), ("sniff", 2), ("latin", 4)])
def test_few_hands_fall_to_digits_are_reshaped_or_have_a_double_lengthwise(game, players):
    hands = [hand_of(rules_of(game, players), seed, Level.CASUAL) for seed in range(40)]
    laid = [checked(lines, SMALLEST) for lines in hands]
    assert sum(layouts[-1].size.name == "small" for layouts in laid) <= 0.05 * len(hands)
    assert sum(map(reshapes, laid)) <= 0.15 * len(hands)
    lasts = [(lines[-1], layouts[-1]) for lines, layouts in zip(hands, laid, strict=True)]
    doubles = sum(each.tile.is_double for line, _ in lasts for each in line.laid)
    assert sum(len(lengthwise(*last)) for last in lasts) <= 0.12 * doubles


def test_few_hands_are_reshaped_even_with_a_spinner_and_every_tile_dealt():
    hands = [hand_of(rules_of("bones", 4), seed, Level.CASUAL) for seed in range(60)]
    assert sum(reshapes(checked(lines, SMALLEST)) for lines in hands) <= 0.15 * len(hands)


@pytest.mark.parametrize("ends", [None, [End.LEFT], [End.RIGHT]], ids=["both", "left", "right"])
def test_the_childs_game_keeps_its_pips_with_all_28_tiles_down(ends):
    for seed in range(12):
        assert checked(built_hand(seed, CHILDS, 28, ends), SMALLEST)[-1].size.name == "snug"


@pytest.mark.parametrize("part", SCRIPTS)
def test_the_lesson_keeps_its_pips_and_lays_every_double_crosswise(part):
    script = SCRIPTS[part]
    plays = [move.rstrip("?") for move in script.moves.split(", ") if "-" in move]
    line = line_of(Rules.of(script.game, 2, {"spinner": script.spinner}), plays)
    layout = lay_out(line, *SMALLEST)
    assert layout.size.name == "snug" and not lengthwise(line, layout)


def test_a_double_lies_lengthwise_only_where_it_has_no_room_and_then_has_a_ghost():
    ghosts = 0
    for seed in range(20):
        lines = built_hand(seed, Rules.of("all-fives"), 20)
        assert not lengthwise(lines[-1], lay_out(lines[-1], 300, 80))
        for at, line in enumerate(lines):
            ghost = lay_out_in_place(line, *SMALLEST)
            ghosts += bool(ghost and at in lengthwise(line, ghost))
    assert ghosts


def test_a_line_slides_to_keep_a_double_crosswise_sooner_than_lay_it_lengthwise():
    plays = ["6-6", "6-0 left", "6-1 right", "6-2 up", "2-2 up"]
    before, line = (line_of(Rules.of("all-fives"), each) for each in (plays[:-1], plays))
    assert lay_out(line, *SMALLEST).tiles[:-1] != lay_out(before, *SMALLEST).tiles
    assert not lengthwise(line, lay_out(line, *SMALLEST))
