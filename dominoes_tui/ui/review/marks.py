"""Each verdict's sign and colour, and what the parts that follow a cursor share."""

from dataclasses import dataclass

from ...coach.review_cursor import ReviewCursor
from ...coach.weighing import Verdict
from ..art.canvas import Span
from ..art.look import Ink
from ..widgets.painted import Gesture, Painted

SIGNS = {"best": "★", "slip": "?!", "mistake": "?", "blunder": "??"}
COLOURS = {
    "best": "side0",
    "slip": "accent",
    "mistake": "side1",
    "blunder": "warning",
}


def ink_of(verdict: Verdict) -> Ink:
    return Ink(COLOURS[verdict], bold=True)


def badge_of(verdict: Verdict) -> Ink:
    return Ink("room", COLOURS[verdict], bold=True)


def signed(verdict: Verdict) -> Span:
    return f"{SIGNS[verdict]} {verdict}", ink_of(verdict)


@dataclass
class PlaceClicked(Gesture):
    place: int


class ReviewPart(Painted):
    def __init__(self, cursor: ReviewCursor) -> None:
        super().__init__()
        self.cursor = cursor
