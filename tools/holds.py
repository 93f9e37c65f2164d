"""Measures the tracker's chances against the real racks: python -m tools.holds GAME...

Computer players of one level play first hands. At a share of the turns, the chances given to the
seat to move are put in bands of ten points, and each band's mean is set against how often the
tile, or any tile of the number, was really there.
"""

import argparse
from collections import defaultdict
from itertools import count, islice
from random import Random
from statistics import fmean

from dominoes_tui.coach.holds import who_holds
from dominoes_tui.coach.tracker import other_seats
from dominoes_tui.engine import Level, Match, Rules
from dominoes_tui.play.driver import play_on

SHARE_OF_TURNS = 0.25
FEWEST_IN_A_BAND = 200


def positions(rules, level, seed):
    chance = Random(seed)
    for deal in count(seed * 10**6):
        match = Match.start(rules)
        while (match := play_on(match, [level] * rules.seats, deal)).turn is not None:
            if match.hand.line.laid and chance.random() < SHARE_OF_TURNS:
                yield match


def forecasts(match):
    """Each chance, with what it is a chance of and whether that was so."""
    view = match.view(match.turn)
    holds = who_holds(view)
    for seat in other_seats(view):
        rack = match.hand.racks[seat]
        for tile, chances in holds.tiles.items():
            yield "tiles", chances[seat], tile in rack
        for number, chances in enumerate(holds.numbers):
            yield "numbers", chances[seat], any(number in tile for tile in rack)


def report(title, matches):
    bands = defaultdict(list)
    for match in matches:
        for what, chance, held in forecasts(match):
            if chance in (0, 1):
                assert chance == held, "a certainty was wrong"
            else:
                bands[what, int(chance * 10)].append((chance, held))
    for what in ("tiles", "numbers"):
        errors, cells = [], []
        for band in range(10):
            if found := bands[what, band]:
                error = 100 * fmean(held - chance for chance, held in found)
                cells.append(f"{band}0s {error:+.1f} ({len(found)})")
                errors += [abs(error)] * (len(found) >= FEWEST_IN_A_BAND)
        print(f"{title}, {what}: worst {max(errors, default=0):.1f}", *cells, sep=" | ", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for game in args.games:
        for level in (Level.EXPERT, Level.CASUAL):
            played = positions(Rules.of(game), level, args.seed)
            report(f"{game}, {level}", islice(played, args.positions))


if __name__ == "__main__":
    main()
