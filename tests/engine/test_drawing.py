"""Drawing one tile or two, and the limit on extra draws."""

from dataclasses import replace

from tests.positions import after, assert_refused, legal, position, tiles


def drawing_one(draws, play="6-6, draw", **house):
    return position("draw", "6-6 5-5", "1-0 2-0", draws=draws, play=play, drawing="one", **house)


def test_the_one_tile_drawn_must_be_laid_if_it_fits():
    assert legal(drawing_one("6-1")) == {"6-1 left", "6-1 right"}


def test_a_player_still_stuck_after_one_draw_passes():
    assert legal(drawing_one("3-0", "6-6")) == {"draw"}
    assert legal(drawing_one("3-0")) == {"pass"}
    assert_refused(drawing_one("3-0"), "draw", "only one tile")


def test_passes_do_not_block_the_hand_while_there_are_tiles_to_draw():
    match = drawing_one("3-0 4-0", "6-6, draw, pass, draw, pass")
    assert (match.hand.result, legal(match)) == (None, {"draw"})


def test_the_pass_after_the_last_draw_counts_towards_a_block():
    first = "6-6 0-0 1-0 1-1 2-0 2-1 2-2 3-0 3-1 3-2"
    second = "3-3 4-0 4-1 4-2 4-3 4-4 5-0 5-1 5-2 5-3"
    match = position("draw", first, second, draws="5-4 5-5", drawing="one", reserve=2)
    match = after(match, "6-6, draw, pass, draw, pass")
    assert match.view(1).passes == 0
    low = replace(match.hand, boneyard=tiles("5-4 6-0 6-1"))
    match = after(replace(match, hand=low), "draw, pass, pass")
    assert match.hand.result.reason == "blocked"


def sniff(play, **house):
    racks = ("6-6 6-3 1-1 5-5", "4-4 1-0 2-0 2-2")
    return position("sniff", *racks, draws="3-0 6-1 4-0 4-1 4-2 4-3", play=play, **house)


def test_only_draws_with_a_tile_that_fits_are_extra():
    match = sniff("6-6, draw, draw", extra_draws=1)
    assert match.view(1).extra_draws_left == 1
    match = after(match, "draw")
    assert legal(match) == {"6-1 left", "6-1 right"}
    assert_refused(match, "draw", "extra draws")


def test_each_player_has_their_own_extra_draws_and_knows_no_one_elses():
    match = sniff("6-6, draw, draw, draw, 6-1 left", extra_draws=1)
    assert "draw" in legal(match)
    assert [match.view(seat).extra_draws_left for seat in (0, 1)] == [1, 0]


def test_a_stuck_player_may_draw_with_no_extra_draws_left():
    match = sniff("6-6, draw, draw, draw, 6-1 left, 1-1 left, 1-0 left, 6-3 right", extra_draws=1)
    match = replace(match, hand=replace(match.hand, racks=(match.hand.racks[0], tiles("2-2"))))
    assert legal(match) == {"draw"}


def test_under_two_a_stuck_player_draws_a_second_tile_and_no_third():
    def stuck(draws, play):
        return position("draw", "6-6 5-5", "1-0 2-0", draws=draws, play=play, drawing="two")

    assert legal(stuck("3-0 4-0", "6-6, draw")) == {"draw"}
    assert_refused(stuck("3-0 4-0", "6-6, draw, draw"), "draw", "only two tiles")
    assert stuck("3-0 4-0", "6-6, draw, draw, pass").hand.passes == 0
    assert legal(stuck("6-0", "6-6, draw")) == {"6-0 left", "6-0 right"}
    assert legal(stuck("3-0 6-0", "6-6, draw, draw")) == {"6-0 left", "6-0 right"}
