"""One person's progress in each game: rating, accuracy, mistakes and whom to play next."""

from collections import Counter, defaultdict
from datetime import date
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from ..coach.reasons import Theme
from ..engine import Level, Rules
from ..play.house import House
from ..play.opponents import offered_levels
from ..play.session import Session
from ..records.people import person_key
from .analysis import Analysis
from .daily import days_played, streak_on
from .fairness import Fairness, fairness
from .match_result import MatchResult
from .mistakes import MatchGrades
from .people import seated
from .rating import Rating, Ratings, anchors, next_opponent, ratings
from .schedule import Schedule

RECENT = 10
"""The matches that make up one's present accuracy."""
CHART_POINTS = 5
"""The fewest that show a trend."""
_MATCHES_FOR_A_RATING = 10
"""Before that a rating says little. A match of less `weight` counts as part of one."""
_HABITS = 50
"""The matches whose mistakes are counted. Older ones tell of habits that may be gone."""


class GameProgress(NamedTuple):
    game: str
    """The name of a game or of a way to play."""
    played: int
    won: int
    rated: int
    """The rated matches on the `ladder`."""
    ratings: tuple[Rating, ...]
    """The rating after each rated match, from the first that means something."""
    matches_to_rating: int
    """How many more like the last it takes to have a rating."""
    opponent: Level
    """The level to play next."""
    accuracies: tuple[float, ...]
    """The accuracy in each rated match that has been graded, the oldest first."""
    mistakes: tuple[tuple[Theme | None, int], ...]
    """The commonest kind first."""
    ungraded: int
    ladder: str
    """The ladder of the last rated match, or of the last of all while none is rated."""
    rules: Rules
    """The game's usual rules, but drawing as in the match that gave the `ladder`."""

    @property
    def anchors(self) -> dict[Level, float]:
        """The rating of each level that is offered."""
        return {level: anchors(self.ladder)[level] for level in offered_levels(self.rules)}

    @property
    def rating(self) -> Rating | None:
        return self.ratings[-1] if self.ratings else None

    @property
    def matches_to_rating_chart(self) -> int:
        return max(self.matches_to_rating + CHART_POINTS - max(len(self.ratings), 1), 0)


class Trained(NamedTuple):
    puzzles_solved: int
    puzzles_tried: int
    daily_deals: int
    days_in_a_row: int


class Progress(NamedTuple):
    name: str
    games: tuple[GameProgress, ...]
    """The latest played first."""
    deals: Fairness
    practice: Trained
    people: tuple[str, ...]
    """Everybody who has progress to look at."""


def practice_of(name: str, today: date | None = None) -> Trained:
    today = today or date.today()
    answers, days = Schedule(name, today), days_played(name)
    streak = streak_on(today, days.__contains__)
    return Trained(answers.solved_count, answers.tried_count, len(days), streak)


def progress_of(analysis: Analysis, name: str, practice: Trained | None = None) -> Progress:
    """A person's progress. Pass the `practice` of an earlier call to spare reading it again."""
    key, matches, people = person_key(name), analysis.matches, analysis.people
    rated = ratings(matches)
    grades = {match.file: graded for match, graded in analysis.finished(name)}
    by_game: dict[str, list[MatchResult]] = defaultdict(list)
    for match in reversed(matches):
        if match.winner is not None and match.seat_of(key) is not None:
            by_game[match.game].append(match)
    games = (_in_game(key, played, rated, grades) for played in by_game.values())
    as_spelt = next((each for each in people if person_key(each) == key), name)
    practice = practice or practice_of(name)
    return Progress(as_spelt, tuple(games), fairness(matches, key), practice, tuple(people))


def practice_match(game: GameProgress, name: str) -> Session:
    """A match against the suggested level."""
    return Session.start(game.rules, seated(name, game.rules.seats, others=game.opponent))


def _in_game(
    key: str,
    played: list[MatchResult],
    rated: Ratings,
    grades: dict[str, MatchGrades | None],
) -> GameProgress:
    latest = next((match for match in played if match.rated), played[0])
    graded = [(match, marks) for match in played if (marks := grades.get(match.file))]
    kinds = Counter(kind for _, marks in graded[:_HABITS] for kind in marks.mistakes.values())
    drawing: House = {"drawing": latest.drawing, "extra_draws": latest.extra_draws}
    rules = Rules.of(latest.game, house=drawing)
    history = rated.get((key, latest.game, latest.ladder), [])
    on_ladder = (
        match for match in reversed(played) if match.rated and match.ladder == latest.ladder
    )
    # Rounding keeps ten tenths from falling just short of one.
    told = [round(total, 6) for total in accumulate(min(match.weight, 1) for match in on_ladder)]
    too_early = sum(total < _MATCHES_FOR_A_RATING for total in told)
    to_tell = max(_MATCHES_FOR_A_RATING - max(told, default=0), 0)
    offered = offered_levels(rules)
    return GameProgress(
        played[0].game,
        len(played),
        sum((match.seat_of(key) or 0) % match.sides == match.winner for match in played),
        len(history),
        tuple(history[too_early:]),
        ceil(round(to_tell / min(latest.weight, 1), 3)),
        next_opponent(latest.ladder, history[-1], offered) if history else offered[0],
        tuple(marks.accuracy for match, marks in graded[::-1] if match.rated and marks.decisions),
        # Those that fit no theme teach nothing, so they come last however many they are.
        tuple(sorted(kinds.most_common(), key=lambda kind: kind[0] is None)),
        sum(match.gradable for match in played) - len(graded),
        latest.ladder,
        rules,
    )
