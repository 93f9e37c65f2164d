"""Saved matches for the trainer to analyse."""

from dataclasses import replace

from dominoes_tui.engine import Action, Level, Match, Player, Rules
from dominoes_tui.play.driver import decide, next_to_act
from dominoes_tui.play.scene import Phase
from dominoes_tui.records import Record
from dominoes_tui.training.built_in import built_in_endgames
from dominoes_tui.training.endgames import best_move, outcomes
from dominoes_tui.training.match_result import MatchResult, SeatResult
from tests.positions import recorded

# Ann leads 6-1 with 5-5 in hand, which would have won on the spot. Then Bo wins.
BLUNDER = recorded("all-fives", "5-5 6-1", "6-4 2-2", play="6-1, 6-4 left", target=5, bots=[1])


def renamed(record, name):
    return replace(record, players=(Player(name), *record.players[1:]))


def whole_match(
    seed, game="all-fives", style=Level.BEGINNER, against=Level.CASUAL, name="Ann", **house
):
    """A whole match, in which a person plays as the level `style` does."""
    rules = Rules.of(game, house=house)
    others = [Player(other, against) for other in ("Bo", "Cy", "Di")[: rules.seats - 1]]
    record, match = Record.start(rules, [Player(name), *others], seed), Match.start(rules)
    while match.winner is None:
        seat = next_to_act(match)
        if seat is not None and (move := decide(match.view(seat), against if seat else style)):
            record, (match, _) = record.with_move(move), match.play(move)
        else:
            deal = match.shuffle(seed)
            record, (match, _) = record.with_deal(deal), match.deal(deal)
    return record


def play_daily(daily, level=Level.CASUAL, moves=100):
    while moves and not daily.scene.ended:
        if daily.phase is Phase.COMPUTER:
            turn = daily.computer_turn()
            turn.think()
            turn.make()
        else:
            daily.play(decide(daily.scene.view, level))
            moves -= 1
    daily.close()
    return daily


def endgame_moves(game):
    """For this game's first endgame, the moves that solve it and a first move that does not."""
    match = next(each for each in built_in_endgames() if each.game == game).match()
    seat, right, by_move = match.turn, [], outcomes(match)
    while match.turn is not None:
        move = best_move(match)
        right += [move] if match.turn == seat and move is not Action.PASS else []
        match, _ = match.play(move)
    return right, min(by_move, key=by_move.get)


def result(
    *players, winner, game="all-fives", sides=None, skill=1.0, assisted=False, ladder="all-fives"
):
    """The result of a match between names and levels."""
    seats = tuple(
        SeatResult(each, each.lower(), each if isinstance(each, Level) else None, (), 0)
        for each in players
    )
    return MatchResult(
        "",
        (0, 0),
        game,
        seats,
        sides or len(seats),
        winner,
        assisted,
        False,
        skill,
        6,
        True,
        7,
        ladder,
        Rules.of(game).drawing,
        0,
    )
