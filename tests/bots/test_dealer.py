"""Sampled deals fit everything the seat has seen, and nothing it has not."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from dominoes_tui.bots.compact.masks import masks_for
from dominoes_tui.bots.dealer import Dealer
from dominoes_tui.engine import Drew, Tile

from .tables import could_be_held, position, random_positions, to_move


def deals(view, count):
    return list(islice(Dealer(view).deals(Random(0)), count))


def share_holding(view, tile):
    """How often the other of two players is dealt this tile."""
    bit = masks_for(view.rules).bit[Tile.parse(tile)]
    return sum(bool(racks[1 - view.seat] & bit) for racks, _ in deals(view, 1500)) / 1500


def test_every_sampled_deal_could_have_been_the_real_one(kind):
    for match in islice(random_positions(kind, 14), 0, None, 5):
        view = to_move(match)
        draws = Counter(event.seat for event in view.log if isinstance(event, Drew))
        for racks, boneyard in deals(view, 3):
            assert racks[view.seat] == masks_for(view.rules).of(view.rack)
            assert tuple(rack.bit_count() for rack in racks) == view.rack_sizes
            assert len(boneyard) == view.boneyard_size
            assert sum(racks) + sum(boneyard) == masks_for(view.rules).of(
                [*view.rack, *view.unseen]
            )
            for seat, rack in enumerate(racks):
                if seat != view.seat and draws[seat] < 5:  # Undoing more takes too long.
                    assert could_be_held(view, seat, masks_for(view.rules).tiles_in(rack))


def test_with_nothing_known_every_unseen_tile_is_as_likely():
    view = to_move(position("draw", ["6-6 5-5 4-4 3-3 2-2 1-1 0-0", "6-5 6-4 6-3 6-2 6-1 6-0 5-4"]))
    for tile in ("6-5", "3-1", "1-0"):
        assert share_holding(view, tile) == pytest.approx(7 / 21, abs=0.06)


def test_the_highest_lead_rules_out_higher_doubles():
    racks = ["4-4 6-1 2-0", "4-1 3-2 5-0"]
    view = to_move(position("block", racks, "4-4", first_lead="highest"))
    assert share_holding(view, "6-6") == share_holding(view, "5-5") == 0
    assert share_holding(view, "3-3") > 0


def test_a_tile_drawn_later_is_free_of_what_an_earlier_draw_showed():
    racks = ["6-6 5-3 4-3 2-2", "1-0 2-0 2-1 0-0"]
    first = "6-6, draw, 6-5 left"
    assert share_holding(to_move(position("draw", racks, first, "6-5")), "6-4") == 0
    # Bo then lacks 3s and 6s, and draws twice: the tile kept has neither, but may have a 5.
    later = f"{first}, 5-3 left, draw, draw, 3-1 left"
    view = to_move(position("draw", racks, later, "6-5 4-4 3-1"))
    assert share_holding(view, "3-2") == 0
    assert share_holding(view, "5-4") > 0


def test_a_voluntary_draw_proves_nothing():
    racks = ["6-6 5-3 4-3 2-2", "1-0 2-0 2-1 6-1"]
    view = to_move(position("sniff", racks, "6-6, draw, 6-5 left", "6-5"))
    assert share_holding(view, "6-1") > 0
