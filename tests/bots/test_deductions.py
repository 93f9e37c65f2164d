"""There is one answer to whether every rack is known, and it misses nothing."""

from random import Random

from dominoes_tui.bots.compact.deductions import Places, known_racks, may_hold
from dominoes_tui.bots.compact.masks import masks_for
from dominoes_tui.bots.endgame import racks_to_solve
from dominoes_tui.engine import Rules
from dominoes_tui.training.endgames import deduce_racks

from .tables import every_deal, position, random_hand, random_positions, to_move


def test_racks_are_said_to_be_known_only_when_they_are(kind):
    for match in random_positions(kind, 20):
        racks = known_racks(to_move(match))
        assert racks in (None, [masks_for(match.rules).of(rack) for rack in match.hand.racks])


def test_the_search_and_the_endgames_know_the_racks_whenever_only_one_deal_fits():
    chance, masks, by_counting = Random(1), masks_for(Rules.of("latin")), 0
    for match in (each for _ in range(30) for each in random_hand(Rules.of("latin"), chance)):
        if len((view := to_move(match)).unseen) < 7:
            known = len(list(every_deal(view))) == 1
            assert bool(known_racks(view)) == bool(racks_to_solve(view)) == known
            assert bool(deduce_racks(view)) == known
            allowed = sum((each & masks.of(view.unseen)).bit_count() for each in may_hold(view))
            by_counting += known and allowed > 2 * len(view.unseen)
    assert by_counting  # Passes alone did not place every tile.


def test_a_placing_gives_each_seat_what_it_was_dealt_and_then_what_it_drew():
    racks, moves = ["6-6 5-3", "1-0 2-0"], "6-6, draw, draw, 6-5 left"
    view = to_move(position("draw", racks, moves, "4-4 6-5"))
    places, masks = Places(view), masks_for(view.rules)
    placing = places.any_placing(Random(0))
    *before, last = (masks.tiles_in(placing[place])[0] for place in places.of_seat[1])
    assert (len(before), str(last)) == (3, "6-5")
    assert not any(6 in tile for tile in before)
