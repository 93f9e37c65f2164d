"""The win chance turn by turn, as bars. A decision's bar has its verdict's colour."""

from itertools import pairwise
from math import ceil, floor

from textual.geometry import Region

from ...coach.review_cursor import GraphPoint, ReviewCursor
from ...language import tr
from ...words.results import side_names
from ..art.canvas import Canvas
from ..art.look import MUTED, Ink
from ..widgets.painted import Painted
from .verdicts import COLOURS, SIGNS, DecisionClicked, badge_of, ink_of

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS, _WIDEST_BAR = 6, 12


class Graph(Painted):
    def __init__(self, cursor: ReviewCursor) -> None:
        super().__init__()
        self.cursor = cursor

    def paint(self, canvas: Canvas) -> None:
        cursor, plot = self.cursor, Region(_AXIS, 1, canvas.width - _AXIS - 1, canvas.height - 2)
        points = self._thinned(cursor.graph(), plot.width)
        if not points:
            return
        canvas.write(_AXIS, 0, [(_title(cursor), MUTED)], plot.width)
        canvas.fill(plot, Ink(on="bar"))
        low, high = _scale([win for point in points for win in (point.win, _could_have(point))])
        canvas.text(0, plot.y, f"{high:5.0%}", MUTED)
        canvas.text(0, plot.bottom - 1, f"{low:5.0%}", MUTED)
        width = min(plot.width, _WIDEST_BAR * len(points))
        gap = int(width >= 4 * len(points))
        edges = [plot.x + width * at // len(points) for at in range(len(points) + 1)]
        for point, (left, right) in zip(points, pairwise(edges), strict=True):
            bar = Region(left, plot.y, right - left - gap, plot.height)
            self._paint_bar(canvas, bar, point, low, high)

    def _thinned(self, points: list[GraphPoint], columns: int) -> list[GraphPoint]:
        """With more turns than columns, each column keeps its costliest."""
        if len(points) <= columns:
            return points
        edges = (len(points) * at // columns for at in range(columns + 1))
        return [
            max(reversed(points[start:end]), key=lambda point: _could_have(point) - point.win)
            for start, end in pairwise(edges)
        ]

    def _paint_bar(
        self, canvas: Canvas, bar: Region, point: GraphPoint, low: float, high: float
    ) -> None:
        grade = point.moment.grade if point.moment else None
        chosen = grade is not None and point.moment is self.cursor.moment
        # Among narrow bars only the costly ones stand out.
        marked = grade is not None and (bar.width > 2 or bool(grade.cost) or chosen)
        colour = COLOURS[grade.verdict] if grade and marked else "ghost"
        filled, lost = (
            round((win - low) / (high - low) * bar.height * 8)
            for win in (point.win, _could_have(point))
        )
        for row, y in enumerate(reversed(bar.line_range)):
            eighths, line = min(max(filled - row * 8, 0), 8), Region(bar.x, y, bar.width, 1)
            ground = "faint" if chosen or row * 8 + 4 <= lost > filled else "bar"
            if self.look.outlined:
                canvas.fill(line, Ink(colour), ("█" if marked else "░") if eighths >= 4 else " ")
            elif eighths == 8:
                canvas.fill(line, Ink(on=colour))
            else:
                canvas.fill(line, Ink(colour, ground), _EIGHTHS[eighths])
        place = self.cursor.place_of(point.moment) if grade else None
        if grade and point.moment and place is not None:
            self.offer(bar.grow((0, 0, 1, 0)), DecisionClicked(place))
            number = self.cursor.number_of(point.moment)
            label = f"{'▶' if chosen else ''}{number} {SIGNS[grade.verdict]}"
            if len(label) > bar.width:
                label = "▲" if chosen else SIGNS[grade.verdict][: bar.width]
            if marked:
                ink = badge_of(grade.verdict) if chosen else ink_of(grade.verdict)
                canvas.text(bar.x, bar.bottom, label.center(bar.width), ink)


def _title(cursor: ReviewCursor) -> str:
    rules, names = cursor.review.rules, cursor.review.names
    side = side_names(rules, names)[rules.side_of(cursor.seat)]
    return tr("Win chance for {side}, from what {name} knew", side=side, name=names[cursor.seat])


def _could_have(point: GraphPoint) -> float:
    return point.win + (point.moment.grade.lost if point.moment and point.moment.grade else 0)


def _scale(wins: list[float]) -> tuple[float, float]:
    """One hand moves the match little, so the graph shows only the part of the scale in use."""
    steps = 10 if max(wins) - min(wins) > 0.1 else 50
    low, high = ceil(min(wins) * steps) - 2, floor(max(wins) * steps) + 1
    return max(low / steps, 0), min(high / steps, 1)
