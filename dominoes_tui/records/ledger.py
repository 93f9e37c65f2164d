"""The score sheet: what each hand gave each side, worked out from the events."""

from msgspec import Struct, field

from ..engine import Dealt, Event, HandEnded, Rules, Scored, Wiped
from .record import Record


class Row(Struct):
    """One hand. Each list goes by side."""

    in_play: list[int]
    at_end: list[int]
    totals: list[int]
    """The scores once the hand is done, or so far."""
    result: HandEnded | None = None
    scored: list[Scored] = field(default_factory=list)
    """Each score made in play, in order; `in_play` has their sums."""
    wiped: Wiped | None = None
    """Under `love`, the scores that this hand sent back to 0."""


class Ledger(Struct):
    rules: Rules
    rows: list[Row] = field(default_factory=list)

    @staticmethod
    def of(record: Record) -> "Ledger":
        sheet = Ledger(record.rules)
        for step in record.replay():
            sheet.enter(step.events)
        return sheet

    def enter(self, events: tuple[Event, ...]) -> None:
        sides = self.rules.sides
        for event in events:
            match event:
                case Dealt():
                    totals = self.rows[-1].totals if self.rows else [0] * sides
                    self.rows.append(Row([0] * sides, [0] * sides, list(totals)))
                case Wiped():
                    self.rows[-1].wiped, self.rows[-1].totals = event, [0] * sides
                case Scored(seat, points):
                    self.rows[-1].scored.append(event)
                    self._add(self.rows[-1].in_play, self.rules.side_of(seat), points)
                case HandEnded(winner=winner, points=points):
                    self.rows[-1].result = event
                    if winner is not None and points:
                        self._add(self.rows[-1].at_end, winner, points)

    def _add(self, column: list[int], side: int, points: int) -> None:
        column[side] += points
        self.rows[-1].totals[side] += points
