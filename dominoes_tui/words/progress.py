"""A person's rating, accuracy, mistakes and practice."""

from collections.abc import Iterator
from statistics import fmean

from ..coach.reasons import Theme
from ..language import marked, tr, trn
from ..training.progress import RECENT, GameProgress, Progress, Trained
from .advice import percent
from .daily import streak
from .grammar import level_name, listed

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


def practice_lines(practice: Trained) -> Iterator[str]:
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


def rating_to_come(game: GameProgress) -> str:
    return trn(
        "{n} more match to go for a rating, with no hint or take-back.",
        "{n} more matches to go for a rating, with no hint or take-back.",
        game.matches_to_rating,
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
