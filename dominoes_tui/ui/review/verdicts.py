"""Each verdict's sign and colour, and the click that chooses a decision."""

from dataclasses import dataclass

from ...coach.weighing import Verdict
from ...words.advice import verdict_name
from ..art.canvas import Span
from ..art.look import Ink
from ..widgets.painted import Gesture

SIGNS: dict[Verdict, str] = {"best": "★", "slip": "?!", "mistake": "?", "blunder": "??"}
COLOURS = {
    "best": "side0",
    "slip": "accent",
    "mistake": "side1",
    "blunder": "warning",
}


def ink_of(verdict: Verdict) -> Ink:
    return Ink(COLOURS[verdict], bold=True)


def badge_of(verdict: Verdict) -> Ink:
    return Ink("backdrop", COLOURS[verdict], bold=True)


def signed(verdict: Verdict) -> Span:
    return f"{SIGNS[verdict]} {verdict_name(verdict)}", ink_of(verdict)


@dataclass
class DecisionClicked(Gesture):
    place: int
