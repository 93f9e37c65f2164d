"""One person's progress in each game: rating, accuracy, mistakes and whom to play next."""

from collections import Counter, defaultdict
from typing import NamedTuple

from ..coach.reasons import Theme
from ..engine import Level, Rules
from ..engine.players import name_key
from ..play.house import House
from ..play.session import Session
from .analysis import Analysis
from .fairness import Fairness, fairness
from .match_result import MatchResult
from .mistakes import Graded
from .people import seated
from .rating import Rating, Ratings, anchors, next_opponent, ratings

RECENT = 10
"""The matches that make up one's present accuracy."""
_HABITS = 50
"""The matches whose mistakes are counted. Older ones tell of habits that may be gone."""


class GameProgress(NamedTuple):
    game: str
    """The name of a game or of a way to play."""
    played: int
    won: int
    ratings: tuple[Rating, ...]
    """After each rated match on the `ladder`."""
    accuracies: tuple[float, ...]
    """Of each rated match that has been graded, the oldest first."""
    mistakes: tuple[tuple[Theme | None, int], ...]
    """The commonest kind first."""
    ungraded: int
    ladder: str
    """That of the last rated match, or of the last of all while none is rated."""
    drawing: House
    """That match's rules for drawing."""

    @property
    def anchors(self) -> dict[Level, float]:
        return anchors(self.ladder)

    @property
    def rating(self) -> Rating | None:
        return self.ratings[-1] if self.ratings else None

    @property
    def opponent(self) -> Level:
        return next_opponent(self.ladder, self.rating) if self.rating else Level.BEGINNER


class Progress(NamedTuple):
    name: str
    games: tuple[GameProgress, ...]
    """The latest played first."""
    deals: Fairness
    people: tuple[str, ...]
    """Everybody who has progress to look at."""


def progress_of(analysis: Analysis, name: str) -> Progress:
    key, matches, people = name_key(name), analysis.matches, analysis.people
    rated = ratings(matches)
    grades = {match.file: graded for match, graded in analysis.finished(name)}
    by_game: dict[str, list[MatchResult]] = defaultdict(list)
    for match in reversed(matches):
        if match.winner is not None and match.seat_of(key) is not None:
            by_game[match.game].append(match)
    games = (_in_game(key, played, rated, grades) for played in by_game.values())
    as_spelt = next((each for each in people if name_key(each) == key), name)
    return Progress(as_spelt, tuple(games), fairness(matches, key), tuple(people))


def practice_match(game: GameProgress, name: str) -> Session:
    """A match against the suggested level: the usual rules, but drawing as in the rated matches."""
    rules = Rules.of(game.game, house=game.drawing)
    return Session.start(rules, seated(name, rules.seats, others=game.opponent))


def _in_game(
    key: str,
    played: list[MatchResult],
    rated: Ratings,
    grades: dict[str, Graded | None],
) -> GameProgress:
    latest = next((match for match in played if match.rated), played[0])
    graded = [(match, marks) for match in played if (marks := grades.get(match.file))]
    kinds = Counter(kind for _, marks in graded[:_HABITS] for kind in marks.kinds)
    return GameProgress(
        played[0].game,
        len(played),
        sum((match.seat_of(key) or 0) % match.sides == match.winner for match in played),
        tuple(rated.get((key, latest.game, latest.ladder), ())),
        tuple(marks.accuracy for match, marks in graded[::-1] if match.rated and marks.decisions),
        # Those that fit no theme teach nothing, so they come last however many they are.
        tuple(sorted(kinds.most_common(), key=lambda kind: kind[0] is None)),
        sum(match.gradable for match in played) - len(graded),
        latest.ladder,
        {"drawing": latest.drawing, "extra_draws": latest.extra_draws},
    )
