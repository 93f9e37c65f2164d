"""Tiles on the felt's grid, and the ways to add one more."""

from collections.abc import Iterator
from typing import NamedTuple

from ..engine import End
from ..engine.line import TIPS
from .future import Step
from .joins import Felt, Join, Kind, Opening
from .shapes import Heading


class Table(NamedTuple):
    """Some tiles laid legally. It is never changed: laying a tile makes a new one.

    `ends` has each arm's opening and the spot of its tile. It has the spinner's tips from the
    moment the spinner is laid, open or not, so that room is kept for them.
    """

    felt: Felt
    lead: Step
    lead_spot: int
    right: Heading  # The way that the lead's right end faces.
    arms: dict[End, tuple[Join, ...]]
    ends: dict[End, tuple[Opening, int]]
    taken: int  # The rail and every tile.
    free: int  # The spots where half a tile would lie clear of them.
    bends: float

    @staticmethod
    def led(felt: Felt, lead: Step, spot: int, right: Heading) -> "Table":
        """A table with only the lead on it."""
        tile = felt.tile(lead_heading(lead, right))
        kind = Kind.SPINNER_SIDE if lead.spinner else Kind.DOUBLE if lead.double else Kind.PLAIN
        ends = {
            End.LEFT: (felt.openings[kind, right.opposite], spot),
            End.RIGHT: (felt.openings[kind, right], spot),
        }
        if lead.spinner:
            ends |= _tips(felt.tips(right), spot)
        taken = felt.rail | felt.mask(tile) << spot
        free = felt.half_spots & ~(felt.shadow(tile) << spot)
        return Table(felt, lead, spot, right, dict.fromkeys(End, ()), ends, taken, free, 0.0)

    def ways(self, step: Step) -> Iterator["Table"]:
        """The table after each way to lay this tile, cheapest first."""
        assert step.end
        opening, spot = self.ends[step.end]
        near = self.taken >> spot
        crosswise = opening.spinner if step.spinner else opening.double
        for join in (crosswise,) if step.double else opening.plain:
            if join and not near & join.clearance:
                yield self.after(step.end, join)

    def after(self, end: End, join: Join) -> "Table":
        spot = self.ends[end][1]
        ends = {**self.ends, end: (join.opens, spot + join.offset)}
        if join.tips:
            ends |= _tips(join.tips, spot + join.offset)
        return Table(
            self.felt,
            self.lead,
            self.lead_spot,
            self.right,
            {**self.arms, end: (*self.arms[end], join)},
            ends,
            self.taken | join.body << spot,
            self.free & ~(join.shadow << spot),
            self.bends + join.cost,
        )

    def rebuilt(self, arms: dict[End, tuple[Join, ...]], slide: int = 0) -> "Table":
        """The same lead, slid by some spots, with these arms, which must fit."""
        table = Table.led(self.felt, self.lead, self.lead_spot + slide, self.right)
        for end in End:  # Left and right come first, and one of them may bring the spinner.
            for join in arms[end]:
                table = table.after(end, join)
        return table


def _tips(openings: tuple[Opening, ...], spot: int) -> dict[End, tuple[Opening, int]]:
    return {tip: (opening, spot) for tip, opening in zip(TIPS, openings, strict=True)}


def lead_heading(lead: Step, right: Heading) -> Heading:
    return right.across[1] if lead.double else right


def lead_at(
    felt: Felt, lead: Step, across: int = 0, down: int = 0, right: Heading = Heading.EAST
) -> Table | None:
    """The lead, this many squares from the centre; None if that is off the felt."""
    tile = felt.tile(lead_heading(lead, right))
    spare_columns, spare_rows = felt.columns - tile.width, felt.rows - tile.height
    column, row = spare_columns // 2 + across, spare_rows // 2 + down
    if 0 <= column <= spare_columns and 0 <= row <= spare_rows:
        return Table.led(felt, lead, felt.spot(column, row), right)
    return None


def positions(table: Table, steps: tuple[Step, ...]) -> Iterator[tuple[int, Heading, int | None]]:
    """Each tile's spot, its heading and the tile it was laid on, in the order of play."""
    yield table.lead_spot, lead_heading(table.lead, table.right), None
    last = dict.fromkeys(End, (0, table.lead_spot))
    joins = {end: iter(arm) for end, arm in table.arms.items()}
    for index, step in enumerate(steps[1:], 1):
        assert step.end
        (joined_to, spot), join = last[step.end], next(joins[step.end])
        last[step.end] = index, spot + join.offset
        if step.spinner:
            last |= dict.fromkeys(TIPS, last[step.end])
        yield spot + join.offset, join.heading, joined_to
