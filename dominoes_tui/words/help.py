"""What the help says beside the rules: the mouse, the table's marks and the spinner."""

from collections.abc import Iterator

from ..engine import End, Play, Rules, Tile
from ..engine.line import Line
from .count import shows_count


def can_draw(rules: Rules) -> bool:
    undealt = len(rules.tiles) - rules.seats * rules.hand_size
    return rules.drawing != "never" and undealt > rules.reserve


def mouse(rules: Rules) -> str:
    return (
        "Type a tile's two numbers to choose it. With the mouse, click a tile and then an end, or "
        f"drag it there{'; click the boneyard to draw' if can_draw(rules) else ''}."
    )


def marks(rules: Rules) -> Iterator[tuple[str, str]]:
    if rules.open_racks:
        yield "[★]", "An open end that one of your tiles fits."
    else:
        yield "4", "Beside the line: an open end that needs a 4."
        yield "▮5", "Beside a name: five tiles left in that rack."
        yield "no 0,6", "Beside a name: they passed on a 0 and a 6; in a full line, no 06."
    yield "• ▼", "Over your rack: a tile that fits, and the one selected."
    yield "▐ ▌", "A ring round the last tile laid."
    if rules.set > 6:
        yield "…12…", "A pile of twelve tiles, folded out of the middle of a long line."
    if shows_count(rules):
        yield "=12", "Beside a ghost tile: the count it would make, or with + its points."
        yield "", "The halves that make up the count are lit."


def spinner_examples(rules: Rules) -> Iterator[tuple[Line, str]]:
    if not rules.spinner:
        return
    word = rules.game.spinner_word
    bare = "each bare tip counts its number" if rules.tips_count else "bare tips count nothing"
    line = Line(rules).after(Play(Tile(4, 4)))
    for other, end, caption in (
        (2, End.RIGHT, f"With a long side open, the {word} counts both halves."),
        (3, End.LEFT, f"With both sides covered, {bare}."),
        (5, End.UP, "An arm on a tip counts like any other."),
    ):
        line = line.after(Play(Tile.of(4, other), end))
        yield line, caption
