"""Puzzles, one after another."""

from collections.abc import Iterator

from ...engine import Move
from ...language import tr
from ...play.scene import Scene
from ...training.puzzles import Puzzle, Puzzles
from ...words import puzzles as words
from ...words.grammar import skipped
from .. import coach
from ..asking import ask_move, looking
from ..commands import Commands, obey, with_general
from ..console import Console
from ..table import practise
from ..words import describe, news, replies
from ..words.puzzles import game_choices, game_named, greeting, no_hints, theme_lines, theme_named
from ..words.vocabulary import ALL, means


def solve(console: Console, puzzles: Puzzles) -> None:
    """Returns when there are no more for today, and raises Quit at `quit`."""
    sitting = _Sitting(console, puzzles)
    console.say(greeting(puzzles))
    try:
        while puzzle := sitting.find():
            sitting.pose(puzzle)
        console.say(*words.none_left(puzzles))
    finally:
        sitting.leave()


class _Sitting:
    def __init__(self, console: Console, puzzles: Puzzles) -> None:
        self.console, self.puzzles = console, puzzles
        self._moving_on = False
        self._commands: Commands = {"next": self._next, "theme": self._theme, "game": self._game}

    def find(self) -> Puzzle | None:
        puzzle = self.puzzles.next()
        self.console.say(skipped(self.puzzles.take_problems()))
        return puzzle

    def pose(self, puzzle: Puzzle) -> None:
        console, self._moving_on = self.console, False
        console.say_all(_position(puzzle))
        while not self._moving_on:
            self._ask(puzzle)
            if puzzle.answered:
                if problem := self.puzzles.schedule.save_problem:
                    console.say(words.unsaved(problem))
                self._after_the_answer(puzzle)

    def leave(self) -> None:
        schedule = self.puzzles.schedule
        schedule.save()
        if self.puzzles.results:
            self.console.say(words.tally(self.puzzles))
        if schedule.save_problem:
            self.console.say(words.unsaved(schedule.save_problem))

    def _ask(self, puzzle: Puzzle) -> None:
        """Take a move or a command."""
        scene = puzzle.scene_now

        def hint(_: str) -> Iterator[str]:
            if not puzzle.endgame:
                raise no_hints()
            return words.deduction(scene)

        def make(move: Move) -> None:
            replies.check_legal(scene.view, move)
            for events, after in self.puzzles.play(puzzle, move):
                self.console.say_all(news.news(after, events))
            self.console.say_all(_answer(puzzle) if puzzle.answered else _to_move(puzzle.scene_now))

        commands = {
            **self._commands,
            "hint": hint,
            "moves": lambda _: [describe.legal_moves(scene)],  # Without their points.
        }
        ask_move(self.console, scene, commands, make)

    def _after_the_answer(self, puzzle: Puzzle) -> None:
        """The position can still be asked about, to follow the reason."""
        console = self.console
        coaching: Commands = {
            "watch": lambda _: coach.watch(*puzzle.comparison or (puzzle.scene, None)),
            "held": lambda _: coach.held(puzzle.hindsight),
            "try": lambda _: practise(console, puzzle.practice()),
        }
        seen = looking(console, puzzle.scene)
        commands = with_general(console, {**seen, **coaching, **self._commands})
        while not self._moving_on:
            line = console.ask(
                tr("Type next, watch or try") if puzzle.comparison else tr("Type next")
            )
            if not line:
                self._moving_on = True
            elif not obey(console, line, commands):
                console.say(replies.not_understood(line, commands))

    def _next(self, _: str) -> None:
        self._moving_on = True

    def _theme(self, text: str) -> list[str]:
        if not text:
            return [*theme_lines()]
        self.puzzles.theme = None if means(text, ALL) else theme_named(text)
        self._moving_on = True
        return []

    def _game(self, text: str) -> list[str]:
        if not text:
            return [game_choices(self.puzzles)]
        self.puzzles.game = None if means(text, ALL) else game_named(text)
        self._moving_on = True
        return []


def _position(puzzle: Puzzle) -> Iterator[str]:
    scene = puzzle.scene
    yield from words.task(puzzle)
    yield news.heading(scene)
    yield from news.arrival(scene)
    yield describe.tile_counts(scene)
    yield from _to_move(scene)


def _answer(puzzle: Puzzle) -> Iterator[str]:
    yield from (words.verdict(puzzle), words.explanation(puzzle))
    if puzzle.endgame:
        yield from (words.own_tiles(puzzle), *words.deduction(puzzle.scene))
        yield "" if puzzle.right else words.solution(puzzle.endgame)
    yield from words.afterword(puzzle)


def _to_move(scene: Scene) -> list[str]:
    return [describe.rack(scene), describe.ends(scene.view), describe.fits(scene)]
