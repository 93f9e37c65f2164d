"""A sitting of puzzles: those due again, a person's own mistakes, then fresh ones."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from threading import Lock
from typing import NamedTuple

from ..coach.grading import Grade, advise, grade
from ..coach.reasons import Theme
from ..engine import Action, IllegalMoveError, Move, Play
from ..engine.players import name_key
from ..jobs import counted
from ..language import tr
from ..play.scene import Phase, Scene
from .analysis import Analysis
from .built_in import PLAYED_BY, BuiltInPuzzle, built_in_puzzles
from .match_result import MatchResult
from .mistakes import position_key
from .people import seated
from .schedule import Schedule


class Puzzle(NamedTuple):
    key: str
    scene: Scene
    """All that its player could know, and no more."""
    again: bool
    """It has been missed before."""
    theme: Theme | None = None
    """A fresh puzzle's. One from a match has none, as it had none at the table."""
    played: Move | None = None
    """The mistake that was made in the match."""


class Answer(NamedTuple):
    grade: Grade
    back_in: int | None
    """The days until a missed puzzle comes back."""

    @property
    def right(self) -> bool:
        return not self.grade.cost


class Puzzles:
    """`next` and `answer` are slow, and may run in any thread."""

    def __init__(self, name: str, theme: Theme | None = None, today: date | None = None) -> None:
        self.name = name
        self.theme = theme
        """If set, only fresh puzzles of this theme are given."""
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
        return [self.name, *(each for each in known if name_key(each) != name_key(self.name))]

    def changed(self, name: str, theme: Theme | None) -> "Puzzles":
        """The sitting to go on with."""
        if name != self.name:
            return Puzzles(name, theme)
        self.theme = theme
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

    def answer(self, puzzle: Puzzle, move: Move) -> Answer:
        graded = judge(puzzle, move)
        self.results.append(not graded.cost)
        self.schedule.note(puzzle.key, right=not graded.cost)
        return Answer(graded, self.schedule.wait(puzzle.key))

    def _due(self) -> Iterator[Puzzle]:
        if self._analysis is None and self.look_back:
            self._analysis = Analysis()
        analysis = None if self.theme else self._analysis
        yield from self._fresh(again=True)
        if analysis:
            for match, graded in analysis.finished(self.name):
                missed = filter(self.schedule.tried, graded.mistakes if graded else ())
                yield from self._from_match(analysis, match, *missed)
            matches = [*analysis.finished(self.name)]
            for match, graded in counted(matches, tr("Looking for mistakes in your matches")):
                if graded is None and self.look_back:
                    graded = analysis.grade(match, self.name)
                yield from self._from_match(analysis, match, *(graded.mistakes if graded else ()))
        yield from self._fresh(again=False)

    def _is_due(self, key: str) -> bool:
        return key not in self._given and self.schedule.wait(key) == 0

    def _from_match(self, analysis: Analysis, match: MatchResult, *keys: str) -> Iterator[Puzzle]:
        due = list(filter(self._is_due, keys))
        if not due or not (replay := analysis.replay(match)):
            return
        moves = {position_key(view): (view, move) for view, move in replay.finished_moves()}
        for key in filter(moves.__contains__, due):
            view, move = moves[key]
            scene = Scene(view, replay.players, Phase.PERSON, waiting_for=view.seat)
            yield Puzzle(key, scene, self.schedule.tried(key), played=move)

    def _fresh(self, again: bool) -> Iterator[Puzzle]:
        for fresh in built_in_puzzles():
            wanted = self.theme in (None, fresh.theme) and self.schedule.tried(fresh.key) == again
            if wanted and self._is_due(fresh.key):
                yield Puzzle(fresh.key, _seated(fresh, self.name), again, fresh.theme)


def judge(puzzle: Puzzle, move: Move) -> Grade:
    """The coach's grade, so that any move as good as the best is right."""
    view = puzzle.scene.view
    plain = replace(move, call=None, flipped=False) if isinstance(move, Play) else move
    if plain not in view.legal:
        raise IllegalMoveError("that move cannot be made here")
    if move is Action.MUGGINS and not view.muggins:
        raise IllegalMoveError("the last play missed no points, and it is still your turn")
    if graded := grade(view, move):
        return graded
    # A right call of Muggins, or of the points for a forced tile, is not graded in a review.
    hint = advise(view)
    return Grade(replace(hint.options[0], move=move), hint.options, hint.reason)


def _seated(fresh: BuiltInPuzzle, name: str) -> Scene:
    view = fresh.view()
    players = seated(name, view.rules.seats, at=view.seat or 0, others=PLAYED_BY)
    return Scene(view, players, Phase.PERSON, waiting_for=view.seat)
