"""An answered puzzle: the move made beside the best, as a review shows them, and why."""

from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import Static

from ...coach.review import Decision
from ...training.puzzles import Answer, Puzzle
from ...words import puzzles as words
from ..art.look import MUTED, PLAIN
from ..review.marks import badge_of
from ..review.position import Held, MarkedFelt, TopMoves
from ..theme import content
from ..widgets.bars import TitleBar


class Answered(Widget):
    def __init__(self, puzzle: Puzzle, answer: Answer, title: TitleBar) -> None:
        super().__init__()
        self._puzzle, self._answer, self._title = puzzle, answer, title

    def compose(self) -> ComposeResult:
        puzzle, answer = self._puzzle, self._answer
        felt, held, top_moves = MarkedFelt(puzzle.scene), Held(), TopMoves()
        felt.decision = held.decision = top_moves.decision = Decision(puzzle.scene, answer.grade)
        said = [
            (f" {words.verdict(answer)} ", badge_of(answer.grade.verdict)),
            (f" {words.explanation(puzzle, answer)} ", PLAIN),
            (words.afterword(puzzle, answer), MUTED),
        ]
        yield from (self._title, felt, held, Static(content(said)), top_moves)
