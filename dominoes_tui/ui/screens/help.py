"""The keys of the screen below, and the rules in force."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import wrap
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Offset, Region
from textual.widgets import Static

from ...engine import End, Play, Rules, Tile
from ...engine.line import Line
from ...language import marked, tr
from ...layout import lay_out
from ...words.count import count_sum, shows_count
from ...words.rulebook import rulebook
from ...words.ways import title
from .. import keys
from ..art.canvas import Canvas, Span
from ..art.line import draw_line
from ..art.look import BOLD, MUTED, PLAIN
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.page import Page, heading, paragraph
from ..widgets.painted import Painted
from .base import BaseScreen


class HelpScreen(BaseScreen):
    DEFAULT_CSS = """
    HelpScreen {
        #keys { height: auto; }
        .example { margin-top: 1; }
        SpinnerPicture { width: 26; margin-right: 2; }
        &.-wide.-tall #keys { dock: left; width: 44; padding: 0 3 0 1; }
        &.-wide.-tall #keys > .columns { layout: vertical; margin-bottom: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [keys.BACK]

    def __init__(self, about: BaseScreen) -> None:
        super().__init__()
        self._rules = rules = about.rules
        scene = about.scene_in_play
        self._at_table, self._for_a_child = bool(scene), bool(scene and scene.for_a_child)
        offers = self.app.keymap.offers(about)
        lost = [offer.binding for offer in offers if not offer.keys]
        enabled = [offer.binding for offer in offers]
        unused = [] if rules and rules.claim else [keys.CALL, keys.MUGGINS]
        reworded = {}
        if rules and not can_draw(rules):
            unused.append(keys.DRAW)
            reworded[keys.LAY] = replace(keys.LAY, tooltip=marked("lay it"))
        self._keys = [
            reworded.get(key, key)
            for node in (about.focused or about).ancestors_with_self
            for key in keys.declared(node)
            # At a table the keys come and go with the turn.
            if key not in (*unused, *lost) and (scene or key in enabled)
        ]

    def content(self) -> ComposeResult:
        rules = self._rules
        about = tr("the keys, and the rules of {game}", game=title(rules)) if rules else ""
        yield TitleBar(tr("Help"), about)
        with Page():
            with Vertical(id="keys"):
                yield heading(tr("Keys"))
                rows = list(self._key_rows())
                half = (len(rows) + 1) // 2
                yield Horizontal(
                    _table(rows[:half], 30), _table(rows[half:], 30), classes="columns"
                )
                if self._at_table and rules:
                    yield paragraph(mouse(rules))
            if rules:
                yield from self._rulebook(rules)

    def _key_rows(self) -> Iterator[tuple[str, str]]:
        """A pair of keys shares a row."""
        for key in self._keys:
            together = [each for each in self._keys if key.group and each.group is key.group]
            if key.tooltip:
                yield " ".join(map(self.app.get_key_display, together or [key])), tr(key.tooltip)

    def _rulebook(self, rules: Rules) -> ComposeResult:
        for topic, text in rulebook(rules):
            yield heading(topic)
            yield paragraph(text)
        for line, caption in spinner_examples(rules):
            words = Static(content([(f"{count_sum(line)}\n", BOLD), (caption, MUTED)]))
            yield Horizontal(SpinnerPicture(line), words, classes="columns example")
        yield heading(tr("Marks"))
        yield _table(list(marks(rules, for_a_child=self._for_a_child)), 64)


def _table(rows: list[tuple[str, str]], width: int) -> Static:
    spans: list[Span] = []
    widest = max([6, *(len(key) for key, _ in rows)])
    for key, does in rows:
        spans += [
            ("\n" if spans else "", PLAIN),
            (f"{key:{widest}} ", BOLD),
            (f"\n{'':{widest}} ".join(wrap(does, width + 6 - widest)), PLAIN),
        ]
    return Static(content(spans))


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


class SpinnerPicture(Painted):
    GROUND = "felt"

    def __init__(self, line: Line) -> None:
        super().__init__()
        layout = lay_out(line, 78, 16, digits=True)  # The sum beside it is in digits too.
        assert layout is not None
        self._line, self._laid_out = line, layout
        self._bounds = Region.from_union([Region(*placed.rect) for placed in layout.tiles])
        self.styles.height = self._bounds.height + 1

    def paint(self, canvas: Canvas) -> None:
        x, y, width, _ = self._bounds
        origin = Offset((canvas.width - width + 1) // 2 - x, 1 - y)
        draw_line(
            canvas, origin, self._line, self._laid_out, self.look, show_count=True, mark_last=False
        )
