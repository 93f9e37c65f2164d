"""The last resort, for a line that no layout can fit: each arm written out in a row."""

from textual.geometry import Region

from ...engine import End
from ...engine.line import Line
from .canvas import Canvas
from .look import Ink

_INK = Ink("on_felt", bold=True)


def draw_plain_line(canvas: Canvas, line: Line) -> dict[End, Region]:
    """Draw the arms from the middle outward, and return where each end's marker goes."""
    lead, markers, y = line.laid[0], {}, 1
    canvas.text(3, y, f"lead   [{lead.inner}|{lead.outer}]", _INK)
    for end, _, _ in line.ends:
        y += 2
        x = left = canvas.text(3, y, end.ljust(7), _INK)
        for laid in line.laid:
            if laid.end is end:
                x = canvas.text(
                    x, y, f"[{laid.inner}{'◆' if laid.spinner else '|'}{laid.outer}]", _INK
                )
                if x > canvas.width - 10:
                    x, y = left, y + 1
        markers[end] = Region(x + 1, y, 3, 1)
    return markers
