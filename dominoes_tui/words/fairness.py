"""Whether the deals are fair: how tiles are shuffled, and what was dealt beside chance."""

from collections.abc import Iterator

from ..language import tr, trn
from ..training.fairness import MANY_DOUBLES, Average, DealtTotals, Fairness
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


def racks_counted(deals: Fairness) -> str:
    hands = deals.person.racks if deals.person else 0
    return trn("{n:,} finished hand, in every game", "{n:,} finished hands, in every game", hands)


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


def table(progress: Progress) -> list[tuple[str, ...]]:
    """Rows of cells: a column of labels, then the person's and the computer's."""
    labels = ["", tr("Doubles a rack"), tr("Pips a rack"), tr("Racks with no double")]
    labels += [trn("with {n} double", "with {n} doubles", n) for n in range(1, MANY_DOUBLES)]
    labels.append(tr("with {n} or more", n=MANY_DOUBLES))
    columns = [[who, *_cells(dealt)] for who, dealt in _named(progress)]
    return list(zip(labels, *columns, strict=True)) if columns else []


def fairness_lines(progress: Progress) -> Iterator[str]:
    yield question()
    yield shuffling()
    for who, (racks, doubles, pips, _, _) in _named(progress):
        yield trn("{name}, over {n:,} rack:", "{name}, over {n:,} racks:", racks, name=who)
        yield tr(
            "{dealt} doubles a rack. Chance gives {expected}, and usually {low} to {high}.",
            **_figures(doubles, places=2),
        )
        yield tr(
            "{dealt} pips a rack. Chance gives {expected}, and usually {low} to {high}.",
            **_figures(pips, places=1),
        )
    yield fair_verdict(progress.deals)


def _named(progress: Progress) -> list[tuple[str, DealtTotals]]:
    everyone = zip((progress.name, tr("The computer")), progress.deals, strict=True)
    return [(who, dealt) for who, dealt in everyone if dealt]


def _cells(dealt: DealtTotals) -> Iterator[str]:
    for average, places in ((dealt.doubles, 2), (dealt.pips, 1)):
        # Translators: what was dealt, and in brackets the range that chance usually gives.
        yield tr("{dealt} ({low} to {high})", **_figures(average, places))
    for share, expected in zip(dealt.shares, dealt.expected_shares, strict=True):
        yield f"{share:4.0%} ({expected:.0%})"


def _figures(average: Average, places: int) -> dict[str, str]:
    dealt, expected, margin = average
    low, high = max(expected - margin, 0), expected + margin
    figures = {"dealt": dealt, "expected": expected, "low": low, "high": high}
    return {name: f"{figure:.{places}f}" for name, figure in figures.items()}
