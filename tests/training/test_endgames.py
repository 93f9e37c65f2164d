from functools import cache
from itertools import combinations

import pytest

from dominoes_tui.bots.choices import result_of
from dominoes_tui.engine import Drew, IllegalMoveError, Passed, parse_move
from dominoes_tui.engine.rules import way_of
from dominoes_tui.training.built_in import built_in_endgames
from dominoes_tui.training.endgames import HandOutcome, best_move, deduce_racks
from dominoes_tui.training.mistakes import position_key
from dominoes_tui.training.puzzles import ENDGAME, Puzzles
from dominoes_tui.words import puzzles as words
from tests.positions import recorded

ENDGAMES = built_in_endgames()


def can_reach(match, side, goal):
    """Apart from the game's search: every line, with no score and no order of moves."""
    if match.turn is None:
        winner = match.hand.result.winner
        return winner == side or (winner is None and goal is HandOutcome.SAVED)
    lines = (can_reach(match.play(move)[0], side, goal) for move in match.legal_moves())
    return any(lines) if match.rules.side_of(match.turn) == side else all(lines)


def ways(match, goal):
    """For each different result of a move, whether the goal can still be reached."""
    view, side = match.view(match.turn), match.rules.side_of(match.turn)
    return {
        move: can_reach(match.play(move)[0], side, goal)
        for move in {result_of(view, move): move for move in view.legal}.values()
    }


def possible_deals(view):
    """Every way to share out the unseen tiles that the passes allow."""

    def lacks(seat):
        own = [each for each in view.log if isinstance(each, Passed | Drew) and each.seat == seat]
        while any(isinstance(each, Drew) for each in own):
            del own[0]
        return {number for each in own for number in each.numbers}

    deals = [{view.seat: set(view.rack)}]
    for seat in set(range(view.rules.seats)) - {view.seat}:
        fitting = {tile for tile in view.unseen if lacks(seat).isdisjoint(tile)}
        deals = [
            {**deal, seat: set(rack)}
            for deal in deals
            for rack in combinations(fitting.difference(*deal.values()), view.rack_sizes[seat])
        ]
    return deals


@pytest.mark.parametrize("endgame", ENDGAMES, ids=lambda each: each.key)
def test_the_racks_can_be_deduced_and_one_line_of_several_moves_reaches_the_goal(endgame):
    match, goal = endgame.match(), endgame.goal
    view, seat = match.view(match.turn), match.turn
    assert (endgame.key, endgame.game) == (f"end-{position_key(view)}", way_of(view.rules).name)
    racks = dict(enumerate(map(set, match.hand.racks)))
    assert possible_deals(view) == [racks]
    assert {seat: racks[seat]} | {r.seat: set(r.tiles) for r in deduce_racks(view)} == racks
    assert goal is HandOutcome.WON or not any(ways(match, HandOutcome.WON).values())

    only_moves = []
    while match.turn is not None:
        if match.turn == seat:
            reaching = [*ways(match, goal).values()]
            assert all(reaching) or sum(reaching) == 1
            only_moves.append(not all(reaching))
        match, _ = match.play(best_move(match))
    assert only_moves[0]
    assert sum(only_moves) >= 2


def test_there_are_hands_to_win_and_to_save_for_two_players_and_for_partners():
    assert {each.goal for each in ENDGAMES} == {HandOutcome.WON, HandOutcome.SAVED}
    assert {"draw", "all-fives", "latin"} <= {each.game for each in ENDGAMES}


def test_racks_in_doubt_are_not_deduced():
    assert deduce_racks(recorded("block", "5-5 6-1", "6-4 2-2", play="5-5").match().view(1)) is None


@cache
def first_of(game):
    endgame = next(each for each in ENDGAMES if each.game == game)
    return endgame.match(), endgame.goal


@pytest.mark.parametrize("game", ["draw", "latin"])
def test_the_right_line_solves_it_against_the_best_defence(game):
    puzzles, (match, _) = Puzzles("Ann", ENDGAME, game=game), first_of(game)
    puzzle = puzzles.next()
    while match.turn is not None:
        assert puzzles.results == []
        steps = puzzles.play(puzzle, best_move(match))
        for step in steps:
            match, events = match.play(best_move(match))
            assert (step.events, step.scene.view) == (events, match.view(puzzle.scene.view.seat))
    assert (puzzles.results, puzzle.endgame.wrong_turn) == ([True], None)
    assert Puzzles("Ann").schedule.solved(puzzle.key)


@pytest.mark.parametrize("game", ["draw", "latin"])
def test_a_wrong_move_is_punished_to_the_end_and_the_way_is_told(game):
    puzzles, (match, goal) = Puzzles("Ann", ENDGAME, game=game), first_of(game)
    puzzle, by_move = puzzles.next(), ways(match, goal)
    with pytest.raises(IllegalMoveError):
        puzzles.play(puzzle, parse_move("pass"))
    *_, last = puzzles.play(puzzle, min(by_move, key=by_move.get))
    assert last.scene.result.winner == 1 - match.rules.side_of(match.turn)
    assert (puzzles.results, puzzles.schedule.wait(puzzle.key)) == ([False], 1)
    needed = max(by_move, key=by_move.get)
    assert f"only {needed.tile} on" in words.explanation(puzzle)
    assert puzzle.endgame.solution[0][1].tile == needed.tile
    for _, move in puzzle.endgame.solution:
        match, _ = match.play(move)
    assert can_reach(match, match.rules.side_of(puzzle.scene.view.seat), goal)
    assert match.turn is None
