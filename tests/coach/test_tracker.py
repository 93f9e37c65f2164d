from dominoes_tui.bots.compact.deductions import Evidence, may_hold
from dominoes_tui.bots.compact.masks import masks_for
from dominoes_tui.coach.tracker import Lack, other_seats, track

from ..bots.tables import position, random_positions, tiles


def test_unseen_tiles_leave_out_the_table_and_the_viewers_own_rack():
    match = position("block", ["6-6 6-5 6-4", "6-3 1-0 2-0"], "6-6")
    assert set(track(match.view(0)).unseen[6]) == set(tiles("6-0 6-1 6-2 6-3"))
    assert set(track(match.view(None)).unseen[6]) == set(tiles("6-0 6-1 6-2 6-3 6-4 6-5"))


def test_a_pass_shows_that_both_open_numbers_are_lacking():
    match = position("block", ["6-5 6-4", "1-0 2-0"], "6-5, pass")
    assert track(match.view(0)).lacks == (Lack(1, (5, 6), Evidence.PASSED),)
    assert track(match.view(None)).lacks == (Lack(1, (5, 6), Evidence.PASSED),)
    assert track(match.view(1)).lacks == ()


def test_a_forced_draw_shows_a_lack_that_newer_tiles_do_not_share():
    racks, boneyard = ["6-6 5-3 4-3", "1-0 2-0 2-1"], "6-5"
    drawn = position("draw", racks, "6-6, draw", boneyard)
    assert track(drawn.view(0)).lacks == (Lack(1, (6,), Evidence.DREW, newer=1),)
    laid = position("draw", racks, "6-6, draw, 6-5 left", boneyard)
    assert track(laid.view(0)).lacks == (Lack(1, (6,), Evidence.DREW),)


def test_a_voluntary_draw_shows_nothing():
    match = position("sniff", ["6-6 5-3 4-3", "1-0 2-0 2-1"], "6-6, draw, 6-5 left", "6-5")
    assert track(match.view(0)).lacks == ()


def test_it_never_claims_what_is_false(kind):
    for match in random_positions(kind, 40):
        view, racks = match.view(None), match.hand.racks
        for lack in track(view).lacks:
            having = [tile for tile in racks[lack.seat] if set(tile) & set(lack.numbers)]
            assert len(having) <= lack.newer < len(racks[lack.seat])
        for rack, possible in zip(racks, may_hold(view), strict=True):
            assert not masks_for(view.rules).of(rack) & ~possible


def test_the_others_are_listed_from_the_next_to_play_and_an_onlooker_hears_of_all():
    match = position("block", ["6-6 6-5", "6-3 1-0", "2-2 3-3"], "6-6")
    assert [other_seats(match.view(seat)) for seat in (1, None)] == [[2, 0], [0, 1, 2]]


def test_a_partner_who_has_gone_out_is_not_listed():
    match = position("fives-and-threes", ["6-6", "6-3", "2-2", "3-3"], "6-6", teams=True)
    assert other_seats(match.view(1)) == [2, 3]
