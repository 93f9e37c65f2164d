"""A person's rating, accuracy, mistakes and practice."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from ..coach.reasons import Theme
from ..engine import DominoesError
from ..language import marked, tr, trn
from ..training.progress import RECENT, GameProgress, Practice, Progress
from ..training.rating import Rating
from .advice import percent
from .daily import streak
from .grammar import level_name, listed, series
from .ways import offer_title

_KINDS = {
    # Translators: a kind of mistake, in 22 letters or fewer. So are the next five.
    Theme.SCORE: marked("Missing points"),
    Theme.BLOCK: marked("Leaving openings"),
    Theme.COUNT: marked("Not counting"),
    Theme.SHED: marked("Holding weight"),
    Theme.PARTNER: marked("Forgetting partner"),
    None: marked("Other mistakes"),
}


def kind_words(kind: Theme | None) -> str:
    return tr(_KINDS[kind])


def nothing_yet(progress: Progress) -> str:
    return tr("{name} has not finished a match yet.", name=progress.name)


def practice_lines(practice: Practice) -> Iterator[str]:
    solved, tried, dailies, days_in_a_row = practice
    if tried:
        yield tr("Puzzles: {solved:,} of {tried:,} solved.", solved=solved, tried=tried)
    else:
        yield tr("No puzzle tried yet.")
    if dailies:
        yield trn("{n:,} daily deal played.", "{n:,} daily deals played.", dailies)
    else:
        yield tr("No daily deal yet.")
    if days := streak(days_in_a_row):
        yield days


def record(game: GameProgress) -> str:
    return trn(
        "{n:,} match: {won:,} won, {rated:,} rated.",
        "{n:,} matches: {won:,} won, {rated:,} rated.",
        game.played,
        won=game.won,
        rated=game.rated,
    )


def margin(rating: Rating) -> str:
    # Translators: follows a rating.
    return tr("give or take {margin:.0f}", margin=rating.margin)


def rating_to_come(game: GameProgress) -> str:
    return trn(
        "{n} more match to go for a rating, with no hint or take-back.",
        "{n} more matches to go for a rating, with no hint or take-back.",
        game.matches_to_rating,
    )


def chart_to_come(matches: int) -> str:
    return trn(
        "The chart starts after {n} more rated match.",
        "The chart starts after {n} more rated matches.",
        matches,
    )


def extent(values: Sequence[float], unit: str = "") -> str:
    """What a chart's foot and top stand for."""
    return tr(
        "low {low}, high {high}", low=f"{min(values):.0f}{unit}", high=f"{max(values):.0f}{unit}"
    )


def levels(game: GameProgress) -> str:
    each = (f"{level_name(level)} {value:.0f}" for level, value in game.anchors.items())
    return tr("The computer's levels are {levels}.", levels=listed(each))


def suggestion(game: GameProgress) -> str:
    level = level_name(game.opponent)
    if game.rating is None:
        return tr("Next opponent: {level}.", level=level)
    chance = percent(game.rating.chance_against(game.anchors[game.opponent]))
    return tr(
        "Next opponent: {level}. You would win about {chance}, one against one.",
        level=level,
        chance=chance,
    )


def accuracy_trend(game: GameProgress) -> str:
    recent, earlier = game.accuracies[-RECENT:], game.accuracies[-2 * RECENT : -RECENT]
    if not recent:
        return tr("no rated match is graded")
    now = round(fmean(recent))
    if not earlier:
        return trn("{now}% in {n} match", "{now}% in {n} matches", len(recent), now=now)
    before = round(fmean(earlier))
    if now > before:
        return tr("{now}% lately, up from {before}%", now=now, before=before)
    if now < before:
        return tr("{now}% lately, down from {before}%", now=now, before=before)
    return tr("{now}% lately, as before", now=now)


def game_lines(game: GameProgress) -> Iterator[str]:
    yield f"{offer_title(game.game)}. {record(game)}"
    if rating := game.rating:
        yield tr(
            "Rating {value:.0f}, give or take {margin:.0f}.",
            value=rating.value,
            margin=rating.margin,
        )
        yield levels(game)
    else:
        yield rating_to_come(game)
    yield suggestion(game)
    yield tr("Accuracy: {trend}.", trend=accuracy_trend(game))
    if len(game.accuracies) > 1:
        marks = series(f"{each:.0f}" for each in game.accuracies[-RECENT:])
        yield tr("Match by match, the latest last: {marks}.", marks=marks)
    for kind, times in game.mistakes:
        yield f"{kind_words(kind)}: {times}."


def report_lines(progress: Progress, game: str | None = None) -> Iterator[str]:
    """One game in full, by default the latest played, and what else can be asked for."""
    if not progress.games:
        yield nothing_yet(progress)
        yield from practice_lines(progress.practice)
        yield people(progress.people) if progress.people else ""
        return
    shown = next((each for each in progress.games if each.game == game), progress.games[0])
    yield tr("Progress of {name}.", name=progress.name)
    yield from game_lines(shown)
    yield from practice_lines(progress.practice)
    if ungraded := sum(each.ungraded for each in progress.games):
        yield trn(
            "Not graded yet: {n:,} match. Type grade to do that now.",
            "Not graded yet: {n:,} matches. Type grade to do that now.",
            ungraded,
        )
    yield games(progress) if len(progress.games) > 1 else ""
    yield tr("Type deals to hear whether the deals are fair.")


def games(progress: Progress) -> str:
    if not progress.games:
        return nothing_yet(progress)
    titles = listed(offer_title(each.game) for each in progress.games)
    return tr("Games played: {games}. Type game and one of them.", games=titles)


def people(names: Sequence[str]) -> str:
    if not names:
        return tr("Nobody has played.")
    return tr("Players: {names}. Type player and a name.", names=listed(names))


def never_played(progress: Progress, game: str) -> DominoesError:
    title, name = offer_title(game), progress.name
    return DominoesError(
        tr("there is no finished match of {game} for {name}", game=title, name=name)
    )


def grading(matches: int) -> str:
    return trn("Grading {n:,} match.", "Grading {n:,} matches.", matches)
