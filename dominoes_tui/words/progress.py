"""A person's rating, accuracy and mistakes, and whether the deals are fair."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from ..coach.reasons import Theme
from ..training.fairness import MANY_DOUBLES, Average, DealtTotals, Fairness
from ..training.progress import RECENT, GameProgress, Progress
from .advice import percent
from .grammar import counted, listed
from .ways import offer_title

FAIR = "Are the deals fair?"
SHUFFLING = (
    "Each match starts from a random number drawn by your operating system, unless you give one "
    "with --seed. That number alone shuffles the whole set for every hand, before anyone plays. "
    "The shuffle knows nothing of the score or of who sits where, and a computer player sees only "
    "its own tiles."
)
UNRATED = "No rating yet. Finish a match with no hint, take-back or open racks."
BAND = "with its margin"
COMPUTER = "The computer"
NO_DEALS = "No hand of yours is over yet, so there is nothing to count."

_KINDS = {
    Theme.SCORE: "Missing points",
    Theme.BLOCK: "Leaving openings",
    Theme.COUNT: "Not counting",
    Theme.SHED: "Holding weight",
    Theme.PARTNER: "Forgetting partner",
    None: "Other",
}


def game_title(game: GameProgress) -> str:
    return offer_title(game.game)


def kind_words(kind: Theme | None) -> str:
    return _KINDS[kind]


def matches(number: int) -> str:
    return f"{number:,} {'match' if number == 1 else 'matches'}"


def nothing_yet(progress: Progress) -> str:
    return f"{progress.name} has not finished a match yet. Progress starts with the first."


def record(game: GameProgress) -> str:
    return f"{matches(game.played)}, {game.won:,} won, {len(game.ratings):,} rated"


def levels(game: GameProgress) -> str:
    each = (f"{level} {value:.0f}" for level, value in game.anchors.items())
    return f"The computer's levels are {listed(each)}."


def suggestion(game: GameProgress) -> str:
    """Why the suggested level suits."""
    if game.rating is None:
        return "a good place to start"
    chance = game.rating.chance_against(game.anchors[game.opponent])
    return f"you would win about {percent(chance)} of matches, one against one"


def accuracy_trend(game: GameProgress) -> str:
    recent, before = game.accuracies[-RECENT:], game.accuracies[-2 * RECENT : -RECENT]
    if not recent:
        return "no rated match is graded"
    if not before:
        return f"{fmean(recent):.0f}% in {matches(len(recent))}"
    now = f"{fmean(recent):.0f}% lately"
    change = round(fmean(recent)) - round(fmean(before))
    way = "up" if change > 0 else "down"
    return f"{now}, {way} from {fmean(before):.0f}%" if change else f"{now}, as before"


def game_lines(game: GameProgress) -> Iterator[str]:
    yield f"{game_title(game)}: {record(game)}."
    if rating := game.rating:
        yield f"Rating {rating.value:.0f}, give or take {rating.margin:.0f}."
        yield levels(game)
    else:
        yield UNRATED
    yield f"Next opponent: {game.opponent}; {suggestion(game)}."
    yield f"Accuracy: {accuracy_trend(game)}."
    if len(game.accuracies) > 1:
        marks = ", ".join(f"{each:.0f}" for each in game.accuracies[-RECENT:])
        yield f"Match by match, the latest last: {marks}."
    if game.mistakes:
        kinds = (f"{kind_words(kind).lower()} {times}" for kind, times in game.mistakes)
        yield f"Mistakes: {', '.join(kinds)}."


def report_lines(progress: Progress, game: str | None = None) -> Iterator[str]:
    """One game in full, by default the latest played, and what else can be asked for."""
    if not progress.games:
        yield nothing_yet(progress)
        yield people(progress.people) if progress.people else ""
        return
    shown = next((each for each in progress.games if each.game == game), progress.games[0])
    yield f"Progress of {progress.name}."
    yield from game_lines(shown)
    if ungraded := sum(each.ungraded for each in progress.games):
        yield f"Not graded yet: {matches(ungraded)}. Type grade to do that now."
    yield games(progress) if len(progress.games) > 1 else ""
    yield "Type deals to hear whether the deals are fair."


def games(progress: Progress) -> str:
    if not progress.games:
        return nothing_yet(progress)
    return f"Games played: {listed(map(game_title, progress.games))}. Type game and one of them."


def people(names: Sequence[str]) -> str:
    return f"Players: {listed(names)}. Type player and a name." if names else "Nobody has played."


def never_played(progress: Progress, title: str) -> str:
    return f"there is no finished match of {title} for {progress.name}"


def grading(number: int) -> str:
    return f"Grading {matches(number)}."


def doubles_label(doubles: int) -> str:
    return f"{doubles} or more" if doubles == MANY_DOUBLES else str(doubles or "none")


def chance_range(average: Average, places: int) -> str:
    low, high = max(average.expected - average.margin, 0), average.expected + average.margin
    return f"{low:.{places}f} to {high:.{places}f}"


def racks_counted(progress: Progress) -> str:
    hands = progress.deals.person.racks if progress.deals.person else 0
    return f"{counted(hands, 'finished hand')}, in every game"


def fair_verdict(deals: Fairness) -> str:
    averages = [each for dealt in deals if dealt for each in (dealt.doubles, dealt.pips)]
    if not averages:
        return NO_DEALS
    odd = sum(not average.usual for average in averages)
    if not odd:
        return "Every figure is within what chance gives 19 times in 20."
    return (
        f"{odd} of these {len(averages)} figures {'is' if odd == 1 else 'are'} outside what "
        "chance usually gives. Fair deals put a figure outside once in 20 times."
    )


def fairness_lines(progress: Progress) -> Iterator[str]:
    yield FAIR
    yield SHUFFLING
    for who, dealt in zip((progress.name, COMPUTER), progress.deals, strict=True):
        if dealt:
            yield from _dealt_lines(who, dealt)
    yield fair_verdict(progress.deals)


def _dealt_lines(who: str, dealt: DealtTotals) -> Iterator[str]:
    yield f"{who}, over {counted(dealt.racks, 'rack')}:"
    for noun, average, places in (("doubles", dealt.doubles, 2), ("pips", dealt.pips, 1)):
        yield (
            f"{average.dealt:.{places}f} {noun} a rack. Chance gives "
            f"{average.expected:.{places}f}, and usually {chance_range(average, places)}."
        )
