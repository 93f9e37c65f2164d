"""Whether the deals are fair: how tiles are shuffled, and what was dealt beside chance."""

from ..language import tr, trn
from ..training.fairness import Average, DealtTotals, Fairness
from ..training.progress import Progress


def question() -> str:
    return tr("Are the deals fair?")


def shuffling() -> str:
    return tr(
        "Each match starts from a random number drawn by your operating system, unless you give "
        "one with --seed. That number alone shuffles the whole set for every hand, before anyone "
        "plays. The shuffle knows nothing of the score or of who sits where, and a computer "
        "player sees only its own tiles."
    )


def fair_verdict(deals: Fairness) -> str:
    averages = [each for dealt in deals if dealt for each in (dealt.doubles, dealt.pips)]
    if not averages:
        return tr("No hand of yours is over yet, so there is nothing to count.")
    odd = sum(not average.usual for average in averages)
    if not odd:
        return tr("Every average is within what chance gives 19 times in 20.")
    return trn(
        "{n} of these {all} averages is outside what chance usually gives. "
        "Fair deals put one outside once in 20 times.",
        "{n} of these {all} averages are outside what chance usually gives. "
        "Fair deals put one outside once in 20 times.",
        odd,
        all=len(averages),
    )


def dealt_to_each(progress: Progress) -> list[tuple[str, DealtTotals]]:
    everyone = zip((progress.name, tr("The computer")), progress.deals, strict=True)
    return [(who, dealt) for who, dealt in everyone if dealt]


def figures_of(average: Average, places: int) -> dict[str, str]:
    dealt, expected, margin = average
    low, high = max(expected - margin, 0), expected + margin
    figures = {"dealt": dealt, "expected": expected, "low": low, "high": high}
    return {name: f"{figure:.{places}f}" for name, figure in figures.items()}
