"""Puzzles, one after another."""

from collections.abc import Iterator
from typing import NoReturn

from ...coach.reasons import Theme
from ...engine import DominoesError, Move
from ...training.puzzles import Puzzle, Puzzles
from ...words import puzzles as words
from ...words.grammar import sentence, skipped
from ...words.spoken import describe, news, replies
from ...words.spoken.vocabulary import ALL, means
from ..asking import ask_move, looking
from ..commands import Commands, obey, with_general
from ..console import Console


def solve(console: Console, name: str, theme: Theme | None) -> None:
    """Returns when there are no more for today, and raises Quit at `quit`."""
    sitting = _Sitting(console, Puzzles(name, theme))
    console.say(words.greeting(sitting.puzzles))
    try:
        while puzzle := sitting.find():
            sitting.pose(puzzle)
        console.say(*map(describe.closed, words.none_left(sitting.puzzles)[:2]))
    finally:
        sitting.leave()


class _Sitting:
    def __init__(self, console: Console, puzzles: Puzzles) -> None:
        self.console, self.puzzles = console, puzzles
        self._moving_on = False
        self._commands: Commands = {"next": self._next, "theme": self._theme}

    def find(self) -> Puzzle | None:
        puzzle = self.puzzles.next()
        self.console.say(skipped(self.puzzles.take_problems()))
        return puzzle

    def pose(self, puzzle: Puzzle) -> None:
        console, self._moving_on = self.console, False
        console.say_all(_position(puzzle))
        commands = {
            **self._commands,
            "hint": _no_hint,
            "moves": lambda _: [describe.legal_moves(puzzle.scene)],  # Without their points.
        }
        while not self._moving_on:
            if ask_move(console, puzzle.scene, commands, lambda move: self._answer(puzzle, move)):
                self._linger(puzzle)

    def leave(self) -> None:
        schedule = self.puzzles.schedule
        schedule.save()
        if self.puzzles.results:
            self.console.say(sentence(words.tally(self.puzzles)))
        if schedule.save_problem:
            self.console.say(words.unsaved(schedule.save_problem))

    def _answer(self, puzzle: Puzzle, move: Move) -> None:
        replies.check_legal(puzzle.scene.view, move)
        answer = self.puzzles.answer(puzzle, move)
        self.console.say(
            f"{words.verdict(answer)}. {words.explanation(puzzle, answer)}",
            words.afterword(puzzle, answer),
        )
        if problem := self.puzzles.schedule.save_problem:
            self.console.say(words.unsaved(problem))

    def _linger(self, puzzle: Puzzle) -> None:
        """The position can still be asked about, to follow the reason."""
        console = self.console
        commands = with_general(console, {**looking(console, puzzle.scene), **self._commands})
        while not self._moving_on:
            line = console.ask("Type next") or "next"
            if not obey(console, line, commands):
                console.say(replies.not_understood(line, commands))

    def _next(self, _: str) -> None:
        self._moving_on = True

    def _theme(self, text: str) -> list[str]:
        if not text:
            return words.theme_lines()
        self.puzzles.theme = None if means(text, ALL) else words.theme_named(text)
        self._moving_on = True
        return []


def _position(puzzle: Puzzle) -> Iterator[str]:
    scene, task = puzzle.scene, words.task(puzzle)
    yield f"{task.title}. {task.text}"
    yield news.heading(scene)
    yield from news.arrival(scene)
    yield describe.tile_counts(scene)
    yield describe.rack(scene)
    yield describe.ends(scene.view)
    yield describe.fits(scene)


def _no_hint(_: str) -> NoReturn:
    raise DominoesError(words.NO_HINTS)
