"""A sitting of puzzles: those due again, a person's own mistakes, then the built-in ones."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from threading import Lock
from typing import Final, Literal

from ..coach.grading import Grade, advise, grade
from ..coach.reasons import Reason, Theme
from ..engine import Action, DominoesError, IllegalMoveError, Move
from ..engine.ways import CHOICES
from ..jobs import counted
from ..language import tr
from ..play.practice import Practice
from ..play.scene import Phase, Scene
from ..records.people import person_key
from ..records.settings import load_settings
from .analysis import Analysis
from .built_in import PLAYED_BY, BuiltInEndgame, BuiltInMove, built_in_puzzles
from .endgames import EndgameAttempt, EndgameStep
from .match_result import MatchResult
from .mistakes import MatchGrades, position_key
from .people import seated
from .schedule import Schedule

ENDGAME: Final = "endgame"
PuzzleTheme = Theme | Literal["endgame"]
THEMES: tuple[PuzzleTheme, ...] = (*Theme, ENDGAME)


@dataclass
class Puzzle:
    """One puzzle, from when it is posed until it is answered."""

    key: str
    scene: Scene
    """All that its player could know at the start, and no more."""
    again: bool
    """It has been missed before."""
    practice: Callable[[], Practice] = field(compare=False)
    """For playing on from it, once it is answered."""
    theme: Theme | None = None
    """A built-in puzzle may have one. One from a match has none, as it had none at the table."""
    played: Move | None = None
    """The mistake that was made in the match."""
    endgame: EndgameAttempt | None = None
    """For a puzzle of several moves."""
    hindsight: Scene | None = None
    """For one from a match, the table with the racks as they really were."""
    grade: Grade | None = None
    """Of the answer to a puzzle of one move."""
    right: bool | None = None
    """None until it is answered."""
    back_in: int | None = None
    """The days until it comes back, once it has been missed."""

    @property
    def answered(self) -> bool:
        return self.right is not None

    @property
    def scene_now(self) -> Scene:
        return self.endgame.scene if self.endgame and not self.answered else self.scene

    @property
    def comparison(self) -> tuple[Scene, Reason] | None:
        """Once answered, a table and the two moves to play out on it."""
        if self.endgame and self.answered:
            return self.endgame.comparison
        return (self.scene, self.grade.reason) if self.grade else None


class Puzzles:
    """One person's sitting. `next` and `play` are slow, and may run in any thread."""

    def __init__(
        self,
        name: str,
        theme: PuzzleTheme | None = None,
        today: date | None = None,
        game: str | None = None,
    ) -> None:
        self.name = name
        self.theme = theme
        """If set, only puzzles of this theme are given."""
        self.game = game
        """If set, only puzzles of the game or way to play of this name are given."""
        self.look_back = True
        """Whether to grade matches in search of mistakes, which keeps the player waiting."""
        self.schedule = Schedule(name, today or date.today())
        self.results: list[bool] = []
        self._analysis: Analysis | None = None
        self._given: set[str] = set()
        self._searching = Lock()

    @property
    def people(self) -> list[str]:
        """Those whose puzzles could be chosen instead, after this person."""
        known = self._analysis.people if self._analysis else []
        return [self.name, *(each for each in known if person_key(each) != person_key(self.name))]

    @property
    def games(self) -> list[str]:
        """Every game: this person's own first, then those most like them, then the rest."""
        return [game for group in self._games_by_nearness() for game in group]

    def changed(self, name: str, theme: PuzzleTheme | None, game: str | None) -> "Puzzles":
        """The sitting to go on with."""
        if name != self.name:
            return Puzzles(name, theme, game=game)
        self.theme, self.game = theme, game
        return self

    def take_problems(self) -> list[str]:
        """A message for each file passed over since this was last asked."""
        lists = [self.schedule.problems, self._analysis.problems if self._analysis else []]
        problems = [problem for each in lists for problem in each]
        for each in lists:
            each.clear()
        return problems

    def next(self) -> Puzzle | None:
        """None when there is no more for today. One left unanswered waits for another sitting."""
        with self._searching:  # A search that was called off may not have noticed yet.
            puzzle = next(self._due(), None)
            if puzzle:
                self._given.add(puzzle.key)
        return puzzle

    def play(self, puzzle: Puzzle, move: Move) -> list[EndgameStep]:
        """Answer a puzzle. An endgame gives the move and the replies, and goes on to its end."""
        if puzzle.endgame is None:
            puzzle.grade = judge(puzzle, move)
            self._note(puzzle, right=not puzzle.grade.cost)
            return []
        steps = puzzle.endgame.play(move)
        if puzzle.endgame.over:
            self._note(puzzle, right=not puzzle.endgame.wrong_turn)
        return steps

    def _note(self, puzzle: Puzzle, right: bool) -> None:
        self.results.append(right)
        self.schedule.note(puzzle.key, right)
        puzzle.right, puzzle.back_in = right, self.schedule.wait(puzzle.key)

    def _due(self) -> Iterator[Puzzle]:
        if self._analysis is None and self.look_back:
            self._analysis = Analysis()
        yield from self._built_in(again=True)
        if self._analysis and self.theme != ENDGAME:
            yield from self._own_mistakes(self._analysis)
        yield from self._built_in(again=False)

    def _is_due(self, key: str) -> bool:
        return key not in self._given and self.schedule.wait(key) == 0

    def _own_mistakes(self, analysis: Analysis) -> Iterator[Puzzle]:
        """Puzzles from the person's matches. Any that were also missed as puzzles come first."""
        finished = analysis.finished(self.name)
        matches = [(match, graded) for match, graded in finished if self.game in (None, match.game)]
        for match, graded in matches:
            missed = filter(self.schedule.tried, self._wanted(graded))
            yield from self._from_match(analysis, match, *missed)
        for match, graded in counted(matches, tr("Looking for mistakes in your matches")):
            if graded is None and self.look_back:
                graded = analysis.grade(match, self.name)
            yield from self._from_match(analysis, match, *self._wanted(graded))

    def _wanted(self, graded: MatchGrades | None) -> list[str]:
        mistakes = graded.mistakes if graded else {}
        return [key for key, theme in mistakes.items() if self.theme in (None, theme)]

    def _from_match(self, analysis: Analysis, match: MatchResult, *keys: str) -> Iterator[Puzzle]:
        due = list(filter(self._is_due, keys))
        if not due or not (replay := analysis.replay(match)):
            return
        moves = {position_key(view): (view, move) for view, move in replay.finished_moves()}
        for key in filter(moves.__contains__, due):
            view, move = moves[key]
            scene = Scene(view, replay.players, Phase.PERSON, waiting_for=view.seat)
            again, place = self.schedule.tried(key), replay.place_of(view)
            practice, hindsight = partial(Practice.at, replay, place), replay.scene_at(place)
            yield Puzzle(key, scene, again, practice, played=move, hindsight=hindsight)

    def _built_in(self, again: bool) -> Iterator[Puzzle]:
        for games in [[self.game]] if self.game else self._games_by_nearness():
            for each in built_in_puzzles():
                theme = each.theme if isinstance(each, BuiltInMove) else ENDGAME
                wanted = each.game in games and self.theme in (None, theme)
                if wanted and self.schedule.tried(each.key) == again and self._is_due(each.key):
                    yield _posed(each, self.name, again)

    def _games_by_nearness(self) -> list[list[str]]:
        matches, key = self._analysis.matches if self._analysis else [], person_key(self.name)
        played = (match.game for match in reversed(matches) if match.seat_of(key) is not None)
        own = list(dict.fromkeys(played)) or _game_in_setup()
        families = {CHOICES[game].game for game in own}
        others = [game for game in CHOICES if game not in own]
        alike = [game for game in others if CHOICES[game].game in families]
        return [own, alike, [game for game in others if game not in alike]]


def judge(puzzle: Puzzle, move: Move) -> Grade:
    """The coach's grade, so that any move as good as the best is right."""
    view = puzzle.scene.view
    if not view.allows(move):
        raise IllegalMoveError(tr("that move cannot be made here"))
    if move is Action.MUGGINS and not view.muggins:
        raise IllegalMoveError(tr("the last play missed no points, and it is still your turn"))
    if graded := grade(view, move):
        return graded
    # A right call of Muggins, or of the points for a forced tile, is not graded in a review.
    hint = advise(view)
    return Grade(replace(hint.options[0], move=move), hint.options, hint.reason)


def _game_in_setup() -> list[str]:
    with suppress(DominoesError):
        return [game for game in CHOICES if game == load_settings().game]
    return []


def _posed(built_in: BuiltInMove | BuiltInEndgame, name: str, again: bool) -> Puzzle:
    view = built_in.view()
    players = seated(name, view.rules.seats, at=view.seat or 0, others=PLAYED_BY)
    scene = Scene(view, players, Phase.PERSON, waiting_for=view.seat)
    practice = partial(Practice, built_in.match(), players)
    if isinstance(built_in, BuiltInMove):
        return Puzzle(built_in.key, scene, again, practice, built_in.theme)
    attempt = EndgameAttempt(built_in.match(), players, built_in.goal)
    return Puzzle(built_in.key, scene, again, practice, endgame=attempt)
