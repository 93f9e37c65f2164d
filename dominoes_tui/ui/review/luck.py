"""Luck and skill: where each side's lead came from, in points that add up."""

from rich import box
from rich.console import Group
from rich.table import Table as Grid
from rich.text import Text
from textual.widgets import Static

from ...coach.review import account_of
from ...coach.review_cursor import ReviewCursor
from ...language import tr
from ...words.advice import points_words
from ...words.results import side_names
from ...words.review import account_rows
from ..widgets.page import Page


class LuckAndSkill(Page, can_focus=False, inherit_bindings=False):
    DEFAULT_CSS = "LuckAndSkill > Static { margin-top: 1; }"

    def __init__(self) -> None:
        self._tables = Static()
        super().__init__(self._tables)

    def show(self, cursor: ReviewCursor) -> None:
        grids = [_whole(cursor)] if cursor.hands else []
        grids += [_hand_by_hand(cursor)] if len(cursor.hands) > 1 else []
        self._tables.update(Group(*grids))


def _grid(*headings: str) -> Grid:
    grid = Grid(box=box.HORIZONTALS, show_edge=False, header_style="bold", border_style="dim")
    for place, heading in enumerate(headings):
        grid.add_column(Text(heading), justify="right" if place else "left", overflow="fold")
    return grid


def _whole(cursor: ReviewCursor) -> Grid:
    review = cursor.review
    sides = side_names(review.rules, review.names)
    grid = _grid(tr("Luck and skill, in points"), *sides)
    columns = [account_rows(review, cursor.hands, side) for side in range(len(sides))]
    *parts, total = (
        [Text(cells[0][0]), *(Text(points) for _, points in cells)]
        for cells in zip(*columns, strict=True)
    )
    for row in parts:
        grid.add_row(*row)
    grid.add_section()
    grid.add_row(*total, style="bold")
    return grid


def _hand_by_hand(cursor: ReviewCursor) -> Grid:
    """A table of each hand's figures, for the side on the graph."""
    rules = cursor.review.rules
    side = rules.side_of(cursor.seat)
    grid = _grid(tr("Hand"), tr("Luck"), tr("Choices"), tr("The rest"), tr("Lead gained"))
    grid.title, grid.title_justify = (
        Text(f"\n{side_names(rules, cursor.review.names)[side]}"),
        "left",
    )
    for hand in cursor.hands:
        luck, choices, rest, lead = account_of(side, [hand])
        figures = luck, round(sum(choices), 2), rest, lead
        grid.add_row(str(hand.number), *(points_words(rules, x, signed=True) for x in figures))
    return grid
