"""Puzzles, one after another."""

from collections.abc import Iterator

from ...coach.reasons import Reason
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
        self._compared: tuple[Scene, Reason] | None = None
        """Once answered, a table and the two moves to play out on it."""
        self._commands: Commands = {"next": self._next, "theme": self._theme, "game": self._game}

    def find(self) -> Puzzle | None:
        puzzle = self.puzzles.next()
        self.console.say(skipped(self.puzzles.take_problems()))
        return puzzle

    def pose(self, puzzle: Puzzle) -> None:
        console, self._moving_on = self.console, False
        self._compared = None
        console.say_all(_position(puzzle))
        while not self._moving_on:
            if self._ask(puzzle):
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

    def _ask(self, puzzle: Puzzle) -> bool:
        """Take a move or a command, and say whether that finished the puzzle."""
        endgame = puzzle.endgame
        scene = endgame.scene if endgame else puzzle.scene

        def hint(_: str) -> Iterator[str]:
            if not endgame:
                raise no_hints()
            return words.deduction(scene)

        def make(move: Move) -> None:
            replies.check_legal(scene.view, move)
            self.console.say_all((self._play_on if endgame else self._answer)(puzzle, move))

        commands = {
            **self._commands,
            "hint": hint,
            "moves": lambda _: [describe.legal_moves(scene)],  # Without their points.
        }
        moved = ask_move(self.console, scene, commands, make)
        return endgame.over if endgame else moved is not None

    def _answer(self, puzzle: Puzzle, move: Move) -> Iterator[str]:
        answer = self.puzzles.answer(puzzle, move)
        self._compared = puzzle.scene, answer.grade.reason
        yield words.verdict(answer.right)
        yield words.explanation(puzzle, answer)
        yield from words.afterword(puzzle, answer.back_in)

    def _play_on(self, puzzle: Puzzle, move: Move) -> Iterator[str]:
        endgame = puzzle.endgame
        assert endgame is not None
        for events, scene in self.puzzles.play_on(puzzle, move):
            yield from news.news(scene, events)
        if not endgame.over:
            yield from _to_move(endgame.scene)
            return
        self._compared = endgame.comparison
        yield words.verdict(not endgame.wrong_turn)
        yield words.endgame_explanation(endgame)
        yield words.own_tiles(puzzle)
        yield from words.deduction(puzzle.scene)
        yield words.solution(endgame) if endgame.wrong_turn else ""
        yield from words.afterword(puzzle, self.puzzles.schedule.wait(puzzle.key))

    def _after_the_answer(self, puzzle: Puzzle) -> None:
        """The position can still be asked about, to follow the reason."""
        console = self.console
        coaching: Commands = {
            "watch": lambda _: coach.watch(*self._compared or (puzzle.scene, None)),
            "held": lambda _: coach.held(puzzle.hindsight),
        }
        seen = looking(console, puzzle.scene)
        commands = with_general(console, {**seen, **coaching, **self._commands})
        while not self._moving_on:
            line = console.ask(tr("Type next, or watch") if self._compared else tr("Type next"))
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


def _to_move(scene: Scene) -> list[str]:
    return [describe.rack(scene), describe.ends(scene.view), describe.fits(scene)]
