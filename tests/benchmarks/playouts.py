"""Random playouts beside PyPI's `dominoes`: python -m tests.benchmarks.playouts PYTHON

PYTHON is the interpreter of another environment that has dominoes==6.1.0, which installs a
command with our name. Both play four-player Block with seven tiles each and count tiles laid.
Dealing is not timed, and `dominoes` runs with its faster `skinny_board`.
"""

import argparse
import subprocess
from random import Random
from statistics import median
from time import process_time

from dominoes_tui.bots.compact.ends import chart_for
from dominoes_tui.bots.compact.masks import masks_for
from dominoes_tui.bots.compact.playout import PublicState, Referee
from dominoes_tui.engine import Rules

HANDS, ROUNDS = 5000, 5
THEIRS = f"""
import dominoes, random, time
random.seed(0)
games = [dominoes.Game.new() for _ in range({HANDS})]
for game in games:
    game.skinny_board()
start = time.process_time()
for game in games:
    while game.result is None:
        moves = game.valid_moves
        game.make_move(*moves[int(random.random() * len(moves))])
took = time.process_time() - start
print(sum(28 - sum(map(len, game.hands)) for game in games) / took)
"""


def ours():
    rules, chance = Rules.of("block", 4, {"hand_size": 7, "teams": True}), Random(0)
    play_out, start, random = Referee(rules).play_out, chart_for(rules).start, chance.random

    def at_random(ends, situation):
        plays, fitting = [], situation.rack & ends.fits
        while fitting:
            index = fitting.bit_length() - 1
            tile = 1 << index
            fitting ^= tile
            for left in ends.after[index]:
                plays.append((tile, left))
        return plays[int(random() * len(plays))]

    masks = masks_for(rules)
    position = PublicState(start, 0, (0, 0), [masks.every] * 4)
    shuffles = (chance.sample(list(masks.bit.values()), 28) for _ in range(HANDS))
    deals = [[sum(tiles[seat::4]) for seat in range(4)] for tiles in shuffles]
    policies = [at_random] * 4
    began = process_time()
    for racks in deals:
        play_out(policies, position, racks, [])
    took = process_time() - began
    return sum(28 - sum(racks).bit_count() for racks in deals) / took


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python")
    command = [parser.parse_args().python, "-c", THEIRS]
    rounds = [(ours(), float(subprocess.check_output(command))) for _ in range(ROUNDS)]
    here, there = map(median, zip(*rounds, strict=True))
    print(f"dominoes-tui    {here:9,.0f} moves a second")
    print(f"dominoes 6.1.0  {there:9,.0f} moves a second")
    print(f"ratio           {here / there:9.1f}")


if __name__ == "__main__":
    main()
