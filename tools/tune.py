"""Tunes the playout weights by self-play: python -m tools.tune GAME

Each step nudges every weight at random, plays the nudge and its opposite on the same
deals, and moves towards whichever gained more points. Half the opponents play by the book and
half with the weights so far. Copy the result into dominoes_tui/bots/weights.py.
"""

import argparse
from dataclasses import asdict, replace
from random import Random
from statistics import fmean

from dominoes_tui.bots.compact.ends import chart_for
from dominoes_tui.bots.compact.masks import masks_for
from dominoes_tui.bots.compact.playout import PublicState, Referee
from dominoes_tui.bots.policies import by_judgement, by_the_book
from dominoes_tui.bots.weights import Weights, weights_for
from dominoes_tui.engine import Rules

DEALS_PER_STEP = 40
# A nudge big enough to change some choices. The weight of a point is the unit, and stays.
NUDGES = {
    "pips": 0.08,
    "late_pips": 0.25,
    "double": 0.8,
    "last_of_suit": 0.5,
    "follow": 0.3,
    "any_follow": 0.9,
    "two_follow": 0.6,
    "reply": 0.2,
    "stuck": 2.5,
    "late_stuck": 4,
    "block": 5,
    "block_lead": 2,
    "cover": 0.8,
    "scarce_cover": 2.5,
    "sole_cover": 2.5,
    "bare": 0.8,
    "scarce_bare": 2.5,
}
SCORING_NUDGES = {"repeater": 1, "own_scorer": 0.08, "threat": 0.2}
DRAWING_NUDGES = {"stock_stuck": 0.4, "forced_draws": 1}


def nudges_for(rules):
    return {
        **NUDGES,
        **(SCORING_NUDGES if rules.game.points_for else {}),
        **(DRAWING_NUDGES if rules.drawing != "never" else {}),
    }


def shuffled(rules, chance, count):
    return [
        sorted(masks_for(rules).bit.values(), key=lambda _: chance.random()) for _ in range(count)
    ]


def lead_per_hand(rules, policy, opponents, deals):
    """The average points `policy`'s side gains on each opponent, who change from deal to deal."""
    referee, start, size = Referee(rules), chart_for(rules).start, rules.hand_size
    seats, anything = range(rules.seats), [masks_for(rules).every] * rules.seats
    lead = 0
    for number, tiles in enumerate(deals):
        racks = [sum(tiles[seat * size : (seat + 1) * size]) for seat in seats]
        leader, first = number // 2 % rules.seats, None
        if rules.next_lead == "highest":
            leader = racks.index(max(racks))
            index = racks[leader].bit_length() - 1
            first = 1 << index, start.after[index][0]
        opponent = opponents[number % len(opponents)]
        policies = [opponent if rules.side_of(seat) else policy for seat in seats]
        position = PublicState(start, leader, (0,) * rules.sides, anything)
        boneyard = tiles[rules.seats * size :]
        ours, *theirs = referee.play_out(policies, position, racks, boneyard, first)
        lead += ours - fmean(theirs)
    return lead / len(deals)


def tune(rules, start, steps, chance):
    weights, nudges = asdict(start), nudges_for(rules)
    rate = 0.2 if rules.hand_scores == "one" else 0.008 if rules.game.scores_leftovers else 0.03
    visited = []
    for _ in range(steps):
        deals = shuffled(rules, chance, DEALS_PER_STEP)
        opponents = [by_the_book(rules), by_judgement(Weights(**weights), rules)]
        nudge = {name: size * chance.choice((-1, 1)) for name, size in nudges.items()}
        gain = 0
        for sign in (1, -1):
            tried = weights | {name: weights[name] + sign * by for name, by in nudge.items()}
            policy = by_judgement(Weights(**tried), rules)
            gain += sign * lead_per_hand(rules, policy, opponents, deals)
        weights = weights | {name: weights[name] + rate * gain * by for name, by in nudge.items()}
        visited.append(weights)
    # The walk never settles, but its later half circles the best weights.
    later = visited[steps // 2 :]
    return Weights(**{name: round(fmean(each[name] for each in later), 2) for name in weights})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rules, chance = replace(Rules.of(args.game), target=1000, love=False), Random(args.seed)
    before = weights_for(rules)
    after = tune(rules, before, args.steps, chance)
    deals = shuffled(rules, chance, 50_000)
    for label, weights in (("before", before), ("after", after)):
        lead = lead_per_hand(rules, by_judgement(weights, rules), [by_the_book(rules)], deals)
        print(f"{label}: {lead:+.3f} points a hand against the book")
    print(after)


if __name__ == "__main__":
    main()
