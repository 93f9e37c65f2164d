"""Teaches the master a two-player game by self-play: python -m tools.learn GAME

Needs the `learn` extra. From nothing but the rules it learns what a play is worth, what a play
tells of the rack it came from, and what the scores are worth, and writes them into the package.
"""

import argparse
import json
from pathlib import Path
from time import process_time

import numpy as np

from dominoes_tui.bots.ends import chart_for
from dominoes_tui.bots.master.features import FEATURES
from dominoes_tui.bots.master.player import GAMES
from dominoes_tui.bots.master.race import Race, chance
from dominoes_tui.bots.master.reading import TELLS
from dominoes_tui.engine import Rules

from .compiled import compile_for
from .network import Network
from .tables import PLAY, TABLE, Game, advance, memory_for, offer, start

TABLES, BATCH, LESSONS_KEPT = 512, 1024, 60_000
HIDDEN = (160, 48)
RATE = 1.5e-3
REPORTS = 20


def refit(race, needs):
    """The race, a step nearer to the one that best foretells these winners."""
    pairs, counts = np.unique(needs, axis=0, return_counts=True)

    def fit(race):
        return counts @ np.log([chance(race, *pair) for pair in pairs.tolist()])

    steps = [(swing, lump) for swing in (0.7, 0.96, 1, 1.04, 1.4) for lump in (0.5, 1, 2)]
    return max((Race(race.swing * swing, race.lump * lump) for swing, lump in steps), key=fit)


def learn(rules, steps, seed):
    draws = rules.drawing != "never"
    game = Game(compile_for(chart_for(rules)), rules.target, draws, rules.round_to_five)
    random = np.random.default_rng(seed)
    network = Network((FEATURES, *HIDDEN, 1), random)
    race, tells = Race(12.0, 2.0), np.ones(TELLS)
    tables, memory = np.zeros(TABLES, TABLE), memory_for(TABLES, LESSONS_KEPT)
    shown, plays = np.zeros((TABLES * 16, FEATURES), "f4"), np.zeros(TABLES * 16, PLAY)
    firsts = np.zeros(TABLES + 1, "i8")
    start(game, tables, seed)
    losses = []
    for step in range(1, steps + 1):
        to_go = 1 - step / steps
        answers = network.answers(shown[: offer(game, race, tables, shown, plays, firsts)])
        advance(game, race, tells, tables, shown, plays, firsts, answers, 0.5 + to_go, memory)
        if kept := min(memory.filled[0], LESSONS_KEPT):
            batch = random.integers(kept, size=BATCH)
            losses.append(network.learn(memory.shown[batch], memory.answers[batch], RATE * to_go))
        if not step % 200:
            tells *= np.exp(0.3 * memory.surprise[0] / (memory.surprise[1] + 20))
            tells.clip(0.02, 20, out=tells)
            memory.surprise[:] = 0
        if not step % (steps // REPORTS):
            if to_go > 0.3:  # Later the network is left to settle on one.
                race = refit(race, memory.needs[: memory.filled[1]])
            error = np.mean(losses) ** 0.5
            print(f"{1 - to_go:4.0%} {process_time():5.0f} s  error {error:.2f}", race, flush=True)
            losses.clear()
    return {"race": race, "tells": tells.round(3).tolist(), "layers": network.whole_numbers()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--steps", type=int, default=50_000, help=f"of {TABLES} plays each")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    learned = learn(Rules.of(args.game), args.steps, args.seed)
    path = Path("dominoes_tui/bots/master", f"{args.game}.json")
    path.write_text(json.dumps(learned, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
