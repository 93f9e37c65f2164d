from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from dominoes_tui.coach.known import KnownHand, follow
from dominoes_tui.engine import (
    Action,
    Deal,
    DominoesError,
    HandEnded,
    Match,
    Player,
    Rules,
    Tile,
    parse_move,
)
from dominoes_tui.engine.ways import CHOICES
from dominoes_tui.records.position import Position, dump_position, parse_position
from tests.bots.tables import KINDS, NAMES, random_move, random_rules, tiles


def position(game, rack, moves="", seats=2, leader=0, scores=None, **house):
    rack = tiles(rack)
    rules = Rules.of(game, seats, {"first_lead": "lot", "hand_size": len(rack), **house})
    known = [
        Tile.parse(move.split()[1]) if "draw " in move else parse_move(move)
        for move in filter(None, moves.split(","))
    ]
    players = tuple(map(Player, NAMES[:seats]))
    return Position(rules, players, 0, leader, scores or (0,) * rules.sides, 1, rack, tuple(known))


def check_against_the_whole_hand(rules, chance):
    match, seat = Match.start(rules), chance.randrange(rules.seats)
    match, _ = match.deal(deal := match.shuffle(chance.getrandbits(32)))
    matches, moves = [match], []
    while match.turn is not None:
        move = random_move(match, chance)
        if match.challenger is not None and chance.random() < 0.3:
            move = Action.MUGGINS
        own_draw = move is Action.DRAW and match.turn == seat
        moves.append(match.hand.boneyard[0] if own_draw else move)
        matches.append(match := match.play(move)[0])
    players, scores = tuple(map(Player, NAMES[: rules.seats])), (0,) * rules.sides
    entered = Position(rules, players, seat, deal.leader, scores, 1, deal.racks[seat], (*moves,))
    assert parse_position(dump_position(entered)) == entered
    *during, last = follow(entered)
    assert [each.view for each in during] == [each.view(seat) for each in matches[:-1]]
    real = match.view(seat).log
    assert last.view.turn is None
    assert last.view.log == real[: len(last.view.log)]
    assert not any(isinstance(event, HandEnded) for event in last.view.log)


@pytest.mark.parametrize("kind", KINDS)
def test_a_position_and_its_whole_record_give_the_same_view_under_any_rules(kind):
    chance = Random(kind)
    for _ in range(8):
        check_against_the_whole_hand(random_rules(kind, chance), chance)


@pytest.mark.parametrize("way", CHOICES)
def test_they_do_in_every_game_and_way_to_play(way):
    chance = Random(way)
    for _ in range(3):
        check_against_the_whole_hand(Rules.of(way), chance)


@pytest.mark.parametrize("lead", ["lot", "highest"])
def test_what_is_offered_for_another_seat_is_just_what_some_deal_allows(lead):
    chance, rules = Random(lead), Rules.of("block", 2, {"hand_size": 2, "first_lead": lead})
    for _ in range(6):
        start = Match.start(rules)
        deal = start.shuffle(chance.getrandbits(32))
        unseen, worlds = set(rules.tiles) - set(deal.racks[0]), []
        for rack in combinations(sorted(unseen), 2):
            with suppress(DominoesError):
                other = Deal((deal.racks[0], rack), tuple(unseen - set(rack)), deal.leader)
                worlds.append(start.deal(other)[0])
        rack = " ".join(map(str, deal.racks[0]))
        known = KnownHand.dealt(position("block", rack, leader=deal.leader, first_lead=lead))
        while known.view.turn is not None:
            legal = {move for world in worlds for move in world.legal_moves()}
            assert set(known.possible() if known.view.turn else known.view.legal) == legal
            move = chance.choice(sorted(legal, key=str))
            worlds = [world.play(move)[0] for world in worlds if move in world.legal_moves()]
            known = known.after(move)


RACK = "6-6 6-4 4-4 3-1 2-0 1-1 1-0"


@pytest.mark.parametrize(
    ("game", "moves", "why"),
    [
        (
            "block",
            "6-6,pass,6-4 left,6-5 right",
            "move 4 (6-5 right): Bo passed on the 6, so cannot have 6-5",
        ),
        (
            "draw",
            "6-6,draw,6-1 left,6-4 right,4-0 right,2-0 right,6-2 right",
            "Bo had to draw on the 6",
        ),
        ("block", "6-6,6-4 left", "move 2 (6-4 left): Ann has 6-4"),
        ("block", "6-6,6-6 left", "6-6 is already on the table"),
        ("block", "6-6,5-5", "5-5 fits no open end"),
        ("block", "6-4,6-5 left,4-4,5-4", "5-4 needs an end"),
        ("block", "5-5", "5-5 is not in your rack"),
        ("block", "6-6,draw", "there is no drawing"),
        ("draw", "6-6,pass", "Bo must draw, not pass"),
        ("draw", "6-6,draw 5-5", "it is Bo's turn, and only Ann's draws name a tile"),
        ("sniff", "6-6,6-5 left,draw", "say which tile Ann drew"),
        ("sniff", "6-6,6-5 left,draw 6-5", "6-5 is already on the table"),
    ],
)
def test_a_move_that_no_deal_could_give_is_refused_with_its_number_and_the_cause(game, moves, why):
    with pytest.raises(DominoesError) as refusal:
        follow(position(game, RACK, moves))
    assert why in str(refusal.value)


def test_the_last_seat_cannot_pass_when_the_others_have_no_room_for_the_tiles():
    with pytest.raises(DominoesError, match="Di must have a tile that fits"):
        follow(position("block", RACK, "6-6,pass,pass,pass", seats=4))


def test_the_highest_lead_is_checked_against_the_rack_and_then_rules_tiles_out():
    rack = "4-4 6-4 5-3 3-1 2-0 1-1 1-0"
    with pytest.raises(DominoesError, match="3-3 cannot be it"):
        follow(position("block", rack, "3-3", leader=1, first_lead="highest"))
    with pytest.raises(DominoesError, match="Bo cannot have 6-6, or it would have led"):
        follow(
            position(
                "block", "6-5" + rack[3:], "5-5,6-5 left,6-6 left", leader=1, first_lead="highest"
            )
        )
    with pytest.raises(DominoesError, match="5-5 cannot be it"):  # Every tile is dealt.
        follow(position("block", rack, "5-5", seats=4, leader=1, first_lead="highest"))
    with pytest.raises(DominoesError, match="Bo cannot hold it"):
        follow(position("block", RACK, leader=1, first_lead="highest"))


def test_a_hands_end_keeps_the_points_of_play_and_guesses_at_no_pips():
    last = follow(position("all-fives", "5-5", "5-5", scores=(130, 0)))[-1].view
    assert (last.scores, last.turn, last.winner) == ((140, 0), None, None)


def test_imagined_tiles_fit_what_is_known():
    known = follow(position("block", RACK, "6-6,pass"))[-1]
    match = known.imagined()
    assert match.view(0) == known.view
    assert not any(6 in tile for tile in match.hand.racks[1])
    assert sorted([*sum(match.hand.racks, ()), *match.hand.boneyard]) == sorted(
        set(match.rules.tiles) - {Tile(6, 6)}
    )


def test_imagined_tiles_allow_for_a_pass_of_some_turns_ago():
    known = follow(position("block", RACK, "1-1,pass,3-1 left,5-3 left"))[-1]
    assert not any(1 in tile for tile in known.imagined().hand.racks[1])


def test_a_tile_that_fits_one_end_needs_no_end_named_and_keeps_its_call():
    view = follow(position("all-fives", RACK, "3-1,4-3 call 5", claim=True))[-1].view
    assert (view.line.numbers, view.scores) == ((1, 4), (0, 5))


def test_no_move_follows_the_one_that_won_the_match():
    with pytest.raises(DominoesError, match="the match is over"):
        follow(position("all-fives", RACK, "6-4,4-3 right", target=10))


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"rack": tiles("6-6")}, "the rack has 1 tile, but 7 are dealt"),
        ({"rack": tiles(RACK.replace("6-4", "6-6"))}, "6-6 is in the rack twice"),
        ({"rack": tiles(RACK.replace("6-4", "9-4"))}, "9-4 is not in this set"),
        ({"seat": 2}, "the seat must be from 0 to 1"),
        ({"leader": -1}, "the leader must be"),
        ({"hand": 0}, "the hand must be"),
        ({"scores": (5,)}, "give 2 scores"),
        ({"scores": (-5, 0)}, "give 2 scores"),
        ({"scores": (100, 0)}, "below the target"),
        ({"scores": (120, 120)}, "below the target"),
    ],
)
def test_a_bad_start_is_refused_by_name(change, why):
    with pytest.raises(DominoesError, match=why):
        follow(replace(position("block", RACK, target=100), **change))
