"""The plays of a hand as geometry sees them, and a guess at the plays to come."""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine import End, Rules
from ..engine.line import TIPS, Line
from ..engine.tiles import FULL_SET, NUMBERS

# The share of the tiles that could still be played that will be: most hands end early.
_PLAYED = 0.6
# The chance that an end's next tile is its double, if that is not on the table already.
_DOUBLE_CHANCE = 0.4


class Step(NamedTuple):
    """All that geometry needs to know about a play."""

    end: End | None
    double: bool
    spinner: bool
    double_may_follow: bool


def steps_of(line: Line) -> tuple[Step, ...]:
    steps, doubles = [], set()
    for laid in line.laid:
        if laid.tile.is_double:
            doubles.add(laid.outer)
        steps.append(Step(laid.end, laid.tile.is_double, laid.spinner, laid.outer not in doubles))
    return tuple(steps)


def most_tiles(rules: Rules) -> int:
    """Without drawing, only the tiles dealt can reach the table."""
    return rules.hand_size * rules.seats if rules.drawing == "never" else len(FULL_SET)


class Future(NamedTuple):
    """What each end should be ready for."""

    tiles: Mapping[End, float]  # How many more it is expected to take.
    double_next: Mapping[End, float]  # The chance that the first of them is a double.
    double_later: float  # The same for each later one.
    spinner: bool  # Whether the next double will be the spinner.

    @staticmethod
    def after(steps: tuple[Step, ...], most: int, spinner_rule: bool) -> "Future":
        has_spinner = any(step.spinner for step in steps)
        ends = [end for end in End if has_spinner or end not in TIPS]
        each = _PLAYED * max(most - len(steps), 0) / len(ends)
        double_next = dict.fromkeys(End, _DOUBLE_CHANCE)
        for step in steps:
            if step.end:
                double_next[step.end] = _DOUBLE_CHANCE if step.double_may_follow else 0.0
        doubles_out = 1 - sum(step.double for step in steps) / len(NUMBERS)
        return Future(
            dict.fromkeys(End, each),
            double_next,
            _DOUBLE_CHANCE * doubles_out,
            spinner_rule and not has_spinner,
        )

    def with_waiting(self, waiting: tuple[Step, ...]) -> "Future":
        """The same future, seen from before these tiles, already played, are laid again."""
        tiles, double_next = dict(self.tiles), dict(self.double_next)
        for step in reversed(waiting):
            assert step.end
            tiles[step.end] += 1
            double_next[step.end] = float(step.double)
        spinner = self.spinner or any(step.spinner for step in waiting)
        return Future(tiles, double_next, self.double_later, spinner)
