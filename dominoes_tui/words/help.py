"""What the help says beside the rules: the mouse, the table's marks and the spinner."""

from collections.abc import Iterator

from ..engine import End, Play, Rules, Tile
from ..engine.line import Line
from ..language import tr
from .count import shows_count


def can_draw(rules: Rules) -> bool:
    undealt = len(rules.tiles) - rules.seats * rules.hand_size
    return rules.drawing != "never" and undealt > rules.reserve


def mouse(rules: Rules) -> str:
    told = [
        tr("Type a tile's two numbers to choose it."),
        tr("With the mouse, click a tile and then an end, or drag it there."),
    ]
    return " ".join([*told, tr("To draw, click the boneyard.")] if can_draw(rules) else told)


def marks(rules: Rules, *, for_a_child: bool = False) -> Iterator[tuple[str, str]]:
    if not for_a_child:
        yield "4", tr("Beside the line: an open end that needs a 4.")
        yield tr("no {numbers}", numbers="0/6"), tr("Beside a name: they passed on a 0 and a 6.")
    if rules.seats > 2:
        yield "▮3", tr("Beside a name: three tiles left.")
    yield "▼", tr("Over your rack: the selected tile. Those that fit are bright.")
    yield "▐ ▌", tr("A ring round the last tile laid.")
    if rules.teams:
        yield "▀▀▀", tr("A tile's edge has the colour of the side that laid it.")
        yield "◆", tr("Under the tile that was led.")
    if rules.set > 6:
        yield "…12…", tr("A pile of twelve tiles, folded out of the middle of a long line.")
    if shows_count(rules):
        yield "=12", tr("Beside a ghost tile: the count it would make, or with + its points.")
        yield "", tr("The halves that make up the count are lit.")


def spinner_examples(rules: Rules) -> Iterator[tuple[Line, str]]:
    if not rules.spinner:
        return
    one_side = tr("With a long side open, the spinner counts both halves.")
    if rules.game.name == "sniff":
        one_side = tr("With a long side open, the sniff counts both halves.")
    both_sides = tr("With both sides covered, bare tips count nothing.")
    if rules.tips_count:
        both_sides = tr("With both sides covered, each bare tip counts its number.")
    line = Line(rules).after(Play(Tile(4, 4)))
    for other, end, caption in (
        (2, End.RIGHT, one_side),
        (3, End.LEFT, both_sides),
        (5, End.UP, tr("An arm on a tip counts like any other.")),
    ):
        line = line.after(Play(Tile.of(4, other), end))
        yield line, caption
