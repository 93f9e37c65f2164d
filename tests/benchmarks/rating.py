"""How often the rating's margin holds the true strength: python -m tests.benchmarks.rating

Simulated people start around casual, with a deviation of 350, and wander by 12 a match.
"""

from random import Random

from dominoes_tui.engine import Level
from dominoes_tui.training.rating import ARENA, CASUAL, Rating, anchors, next_opponent, rate
from tests.training.matches import result

AFTER = (1, 3, 10, 30, 60)
OPPONENTS = {
    "suggested": lambda ladder, rating, favourite, chance: next_opponent(ladder, rating, [*Level]),
    "always the same": lambda ladder, rating, favourite, chance: favourite,
    "any": lambda ladder, rating, favourite, chance: chance.choice(list(Level)),
}


def shares_inside(ladder, opponent, people, after):
    """The share of people whose margin holds their strength, after each number of matches."""
    chance, inside = Random(f"{ladder}/{people}"), dict.fromkeys(after, 0)
    for _ in range(people):
        strength, favourite = chance.gauss(CASUAL, 350), chance.choice(list(Level))
        rating, past = Rating(), {}
        for played in range(1, max(after) + 1):
            level = opponent(ladder, rating, favourite, chance)
            won = chance.random() < Rating(strength).chance_against(anchors(ladder)[level])
            rate(result("Ann", level, winner=0 if won else 1, ladder=ladder), past)
            [[*_, rating]] = past.values()
            if played in inside:
                inside[played] += abs(rating.value - strength) <= rating.margin
            strength += chance.gauss(0, 12)
    return [count / people for count in inside.values()]


def main():
    print("opponents", *AFTER, sep=" | ")
    for name, opponent in OPPONENTS.items():
        by_ladder = [shares_inside(ladder, opponent, 1000, AFTER) for ladder in ARENA]
        means = (sum(shares) / len(shares) for shares in zip(*by_ladder, strict=True))
        print(name, *(f"{mean:.1%}" for mean in means), sep=" | ")


if __name__ == "__main__":
    main()
