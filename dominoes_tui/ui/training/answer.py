"""An answered puzzle: the position again, the verdict and why."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import Static

from ...coach.review import Decision
from ...training.puzzles import Answer, Puzzle
from ...words import puzzles as words
from ..art.look import MUTED, PLAIN, Ink
from ..review.position import KnownTiles, MarkedFelt, TopMoves
from ..review.verdicts import badge_of
from ..table.felt import Felt
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.page import paragraph


class Answered(Widget):
    """The move that was made beside the best, as a review shows them."""

    def __init__(self, puzzle: Puzzle, answer: Answer, title: TitleBar) -> None:
        super().__init__()
        self._puzzle, self._answer, self._title = puzzle, answer, title

    def compose(self) -> ComposeResult:
        puzzle, answer = self._puzzle, self._answer
        felt, held, top_moves = MarkedFelt(puzzle.scene), KnownTiles(), TopMoves()
        felt.decision = held.decision = top_moves.decision = Decision(puzzle.scene, answer.grade)
        verdict = _verdict(
            answer.right,
            badge_of(answer.grade.verdict),
            words.explanation(puzzle, answer),
            words.afterword(puzzle, answer.back_in),
        )
        yield from (self._title, felt, held, verdict, top_moves)


class EndgameAnswered(Widget):
    """The table as it was at the start, how the racks could be known, and the way."""

    def __init__(self, puzzle: Puzzle, back_in: int | None, title: TitleBar) -> None:
        super().__init__()
        self._puzzle, self._back_in, self._title = puzzle, back_in, title

    def compose(self) -> ComposeResult:
        puzzle, endgame = self._puzzle, self._puzzle.endgame
        assert endgame is not None
        right = not endgame.wrong_turn
        yield from (self._title, Felt(puzzle.scene))
        yield _verdict(
            right,
            badge_of("best" if right else "mistake"),
            words.endgame_explanation(endgame),
            words.afterword(puzzle, self._back_in),
        )
        yield paragraph(" ".join([words.own_tiles(puzzle), *words.deduction(puzzle.scene)]))
        yield paragraph(words.solution(endgame), "muted")


def _verdict(right: bool, badge: Ink, why: str, afterword: Iterable[str]) -> Static:
    said = [(f" {words.verdict(right)} ", badge), (f" {why}", PLAIN)]
    return Static(content([*said, *((f" {each}", MUTED) for each in afterword)]), id="verdict")
