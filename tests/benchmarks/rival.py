"""Two experts against a program we did not write: python -m tests.benchmarks.rival

The rivals are a pair of `probabilistic_alphabeta` players from PyPI's dominoes==6.1.0, at
partnership Block with seven tiles and `hand_scores=all`, which is the game that package plays.
It installs a command with our name, so give it an environment of its own.
"""

import argparse
import random
from statistics import fmean
from time import process_time

import dominoes
from dominoes import players

from dominoes_tui.arena import Tally
from dominoes_tui.bots import choose_move
from dominoes_tui.bots.choices import choices
from dominoes_tui.engine import End, Level, Match, Play, Rules, Tile

RULES = Rules.of("latin", 4, {"hand_scores": "all"})


def their_game(hand):
    """The same deal as their `Game`, which makes the passes itself."""
    game = dominoes.Game.new(starting_player=hand.turn)
    game.hands = [dominoes.Hand(dominoes.Domino(*tile) for tile in rack) for rack in hand.racks]
    game.valid_moves = tuple((domino, True) for domino in game.hands[hand.turn])
    return game


def their_move(game, rival):
    players.bota_gorda(game)  # The heaviest first, for the turns before its search starts.
    rival(game)
    domino, left = game.valid_moves[0]
    return Play(Tile.of(domino.first, domino.second), End.LEFT if left else End.RIGHT)


def we_win(seed, our_side, rival, times):
    match = Match.start(RULES)
    while match.winner is None:
        match, _ = match.deal(match.shuffle(seed))
        game = their_game(match.hand)
        while match.turn is not None:
            view, ours = match.view(match.turn), RULES.side_of(match.turn) == our_side
            move = view.legal[0]
            if len(choices(view)) > 1:
                began = process_time()
                move = choose_move(view, Level.EXPERT) if ours else their_move(game, rival)
                times[ours].append(process_time() - began)
            if isinstance(move, Play):
                move = move if view.line.laid else Play(move.tile)
                assert game.turn == match.turn
                game.make_move(dominoes.Domino(*move.tile), move.end is not End.RIGHT)
            match, _ = match.play(move)
        assert abs(game.result.points) == match.hand.result.points
    return match.winner == our_side


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--start-move", type=int, default=8, help="the turn its search starts on")
    parser.add_argument("--samples", type=int, default=10, help="deals that it searches")
    args = parser.parse_args()
    random.seed(0)
    rival = players.probabilistic_alphabeta(args.start_move, args.samples, players.bota_gorda)
    times = {True: [], False: []}
    wins = sum(we_win(number // 2, number % 2, rival, times) for number in range(args.matches))
    tally = Tally((Level.EXPERT,) * 2, wins, args.matches)
    low, high = tally.interval
    print(f"The experts won {wins} of {args.matches}: {tally.rate:.1%} ({low:.1%} to {high:.1%})")
    ours, theirs = (fmean(times[side]) * 1000 for side in (True, False))
    print(f"Mean time for a choice: {ours:.0f} ms, and the rivals {theirs:.0f} ms")


if __name__ == "__main__":
    main()
