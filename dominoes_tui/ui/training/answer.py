"""An answered puzzle: the position again, the verdict and why."""

from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import Static

from ...coach.review import Decision
from ...coach.weighing import Verdict
from ...training.puzzles import Puzzle
from ...words import puzzles as words
from ..art.look import MUTED, PLAIN
from ..review.position import KnownTiles, MarkedFelt, TopMoves
from ..review.verdicts import badge_of
from ..table.felt import Felt
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.page import paragraph


class Answered(Widget):
    """The move beside the best, as a review shows them. For an endgame, the racks and the way."""

    def __init__(self, puzzle: Puzzle, title: TitleBar) -> None:
        super().__init__()
        self._puzzle, self._title = puzzle, title

    def compose(self) -> ComposeResult:
        puzzle, grade = self._puzzle, self._puzzle.grade
        yield self._title
        if grade:
            felt, held, top_moves = MarkedFelt(puzzle.scene), KnownTiles(), TopMoves()
            felt.decision = held.decision = top_moves.decision = Decision(puzzle.scene, grade)
            yield from (felt, held, _verdict(puzzle, grade.verdict), top_moves)
        elif puzzle.endgame:
            yield from (Felt(puzzle.scene), _verdict(puzzle, "best" if puzzle.right else "mistake"))
            yield paragraph(" ".join([words.own_tiles(puzzle), *words.deduction(puzzle.scene)]))
            yield paragraph(words.solution(puzzle.endgame), "muted")


def _verdict(puzzle: Puzzle, verdict: Verdict) -> Static:
    said = [(f" {words.verdict(puzzle)} ", badge_of(verdict))]
    said.append((f" {words.explanation(puzzle)}", PLAIN))
    said += ((f" {each}", MUTED) for each in words.afterword(puzzle))
    return Static(content(said), id="verdict")
