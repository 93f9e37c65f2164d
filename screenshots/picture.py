"""Draws a screen's cells as a terminal would, with block characters that meet exactly."""

from collections.abc import Iterable
from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.terminal_theme import TerminalTheme

WIDTH, HEIGHT, MARGIN = 12, 24, 12
XTERM = TerminalTheme(
    (16, 16, 16),
    (220, 220, 220),
    [
        (0, 0, 0),
        (205, 0, 0),
        (0, 150, 0),
        (205, 205, 0),
        (0, 0, 238),
        (205, 0, 205),
        (0, 205, 205),
        (200, 200, 200),
    ],
    [
        (127, 127, 127),
        (255, 0, 0),
        (0, 255, 0),
        (255, 255, 0),
        (92, 92, 255),
        (255, 0, 255),
        (0, 255, 255),
        (255, 255, 255),
    ],
)
# Left, top, right and bottom, in eighths of a cell.
BLOCKS = {
    "▀": (0, 0, 8, 4), **{bar: (0, 7 - place, 8, 8) for place, bar in enumerate("▁▂▃▄▅▆▇█")},
    "▌": (0, 0, 4, 8), "▐": (4, 0, 8, 8), "▘": (0, 0, 4, 4),
}  # fmt: skip


@cache
def cell(char: str, style: Style) -> Image.Image:
    ink = style.color.get_truecolor(XTERM) if style.color else XTERM.foreground_color
    paper = style.bgcolor.get_truecolor(XTERM, False) if style.bgcolor else XTERM.background_color
    if style.reverse:
        ink, paper = paper, ink
    if style.dim:
        ink = tuple((a + b) // 2 for a, b in zip(ink, paper, strict=True))
    image = Image.new("RGB", (WIDTH, HEIGHT), tuple(paper))
    draw = ImageDraw.Draw(image)
    if char in BLOCKS:
        left, top, right, bottom = BLOCKS[char]
        box = (
            left * WIDTH // 8,
            top * HEIGHT // 8,
            right * WIDTH // 8 - 1,
            bottom * HEIGHT // 8 - 1,
        )
        draw.rectangle(box, tuple(ink))
    else:
        font = ImageFont.truetype(f"DejaVuSansMono{'-Bold' if style.bold else ''}.ttf", 20)
        draw.text((0, 19), char, tuple(ink), font, anchor="ls")
    if style.underline:
        draw.line((0, HEIGHT - 2, WIDTH, HEIGHT - 2), tuple(ink))
    return image


def picture(lines: list[Iterable[Segment]], columns: int) -> Image.Image:
    size = (columns * WIDTH + 2 * MARGIN, len(lines) * HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, tuple(XTERM.background_color))
    for y, line in enumerate(lines):
        x = 0
        for text, style, _ in line:
            for char in text:
                image.paste(cell(char, style or Style()), (MARGIN + x * WIDTH, MARGIN + y * HEIGHT))
                x += cell_len(char)
    return image
