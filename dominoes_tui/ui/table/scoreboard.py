"""The top rail: each side's names, score, progress and tiles."""

from rich.cells import cell_len

from ...words.grammar import counted
from ..art.canvas import Canvas, Span, shortened, width_of
from ..art.look import GOLD, Ink
from .part import TablePart

_LONGEST_BAR = 24


class Scoreboard(TablePart):
    GROUND = "rail"

    def paint(self, canvas: Canvas) -> None:
        sides = self.scene.view.rules.sides
        width = (canvas.width - 1) // sides
        for side in range(sides):
            canvas.write(1 + side * width, 0, self._plate(side, width - 1), width - 1)
        if self.look.outlined:
            # The rail's underline closes the outline of a tile that lies against it.
            canvas.inks[0] = [ink._replace(underline=True) for ink in canvas.inks[0]]

    def _plate(self, side: int, width: int) -> list[Span]:
        view, ink, plain = self.scene.view, Ink(f"side{side}", bold=True), Ink("on_rail")
        seats, score = view.rules.seats_of(side), view.scores[side]
        sizes = [view.rack_sizes[seat] for seat in seats]
        tiles = " ".join(f"▮{size}" for size in sizes)
        if width >= 36 and len(sizes) == 1:
            tiles = f"▮ {counted(sizes[0], 'tile')}"
        pad = " " if width >= 24 else ""
        room = (width - len(f" {score} ━━ {tiles}")) // len(seats) - len(seats) - len(pad)
        spans: list[Span] = []
        for seat in seats:
            name = shortened(self.scene.names[seat], room)
            if spans:
                spans.append(("&", plain))
            spans.append((f"▶{name}{pad}", GOLD) if seat == view.turn else (f" {name}{pad}", plain))
        spans.append((f" {score} ", ink))
        bar = min(width - width_of(spans) - cell_len(tiles) - 1 - (width >= 24), _LONGEST_BAR)
        filled = min(bar, -(-score * bar // view.rules.target))
        return [
            *spans,
            ("━" * filled, ink),
            ("─" * (bar - filled), Ink("groove")),
            (f" {tiles}", plain),
        ]
