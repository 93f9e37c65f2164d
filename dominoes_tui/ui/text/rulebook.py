"""The rules in force, with pictures of the spinner."""

from textual.geometry import Offset, Region

from ...engine import Play, Rules, parse_move
from ...engine.line import Line
from ...layout import lay_out
from ...words.rulebook import rulebook
from ..art.canvas import Canvas
from ..art.line import draw_line
from ..art.look import BOLD, MUTED
from ..art.writer import Writer
from .words import count_sum


def write_rules(page: Writer, rules: Rules) -> None:
    for heading, text in rulebook(rules):
        page.heading(heading)
        page.paragraph(text)
    if rules.spinner:
        _write_spinner(page, rules)


def _write_spinner(page: Writer, rules: Rules) -> None:
    word = rules.game.spinner_word
    bare = "each bare tip counts its number" if rules.tips_count else "bare tips count nothing"
    line = Line(rules).after(_play("4-4"))
    for move, caption in (
        ("4-2 right", f"With a long side open, the {word} counts both halves."),
        ("4-3 left", f"With both sides covered, {bare}."),
        ("4-5 up", "An arm on a tip counts like any other."),
    ):
        line = line.after(_play(move))
        page.line()
        _write_example(page, line, caption)


def _play(text: str) -> Play:
    play = parse_move(text)
    assert isinstance(play, Play)
    return play


def _write_example(page: Writer, line: Line, caption: str) -> None:
    layout = lay_out(line, 78, 16)
    assert layout is not None
    bounds = Region.from_union([Region(*placed.rect) for placed in layout.tiles])
    picture = Canvas(26, bounds.height + 1, "felt")
    origin = Offset((picture.width - bounds.width + 1) // 2 - bounds.x, 1 - bounds.y)
    draw_line(picture, origin, line, layout, page.look, show_count=True, mark_last=False)
    top = page.rows(picture.height)
    page.canvas.paste(page.left, top, picture)
    beside = Writer(page.width - picture.width - 2, page.look)
    beside.paragraph(count_sum(line), BOLD)
    beside.paragraph(caption, MUTED)
    page.canvas.paste(page.left + picture.width + 2, top + 1, beside.canvas)
