"""The keys, and the rules in force."""

from collections.abc import Iterator, Sequence

from ...engine import Rules
from ..art.look import BOLD, PLAIN
from ..art.writer import Writer
from ..text.rulebook import write_rules
from ..text.words import shows_count
from .reading import ReadingScreen

_KEYS = (
    ("Space", "show your tiles; next hand"),
    ("← →", "choose a tile, then an end"),
    ("Enter", "lay it; if stuck, draw"),
    ("0-6", "type a tile's two numbers"),
    ("d", "draw one tile"),
    ("u", "take back a tile"),
    ("Esc", "step back; hide your tiles"),
    ("h", "hint"),
    ("t", "tracker and moves"),
    ("s", "score sheet"),
    ("o", "settings"),
    ("n", "leave for the setup screen"),
    ("?", "this help"),
    ("q", "quit; the match is saved"),
)
_CLAIM_KEYS = (("c ↑ ↓", "set your call before laying"), ("m", "call Muggins"))
_VIEWER_KEYS = (
    ("← →", "a move back or on"),
    ("↑ ↓", "a hand back or on"),
    ("Home", "the first deal"),
    ("End", "the last move"),
    ("v", "review the finished hands"),
    ("t", "tracker and moves"),
    ("s", "score sheet"),
    ("o", "settings"),
    ("?", "this help"),
    ("q", "quit"),
)


def _marks(rules: Rules) -> Iterator[tuple[str, str]]:
    yield "(4)", "An open end that needs a 4. It lights up as [4] when your tile fits."
    yield "▮5", "Beside a score: five tiles left in that rack."
    yield "• ▼", "Over your rack: a tile that fits, and the one selected."
    yield "✦", "On the table: the last tile laid."
    if rules.spinner:
        yield "◆", f"The {rules.game.spinner_word}."
    if shows_count(rules):
        yield "=12", "Beside a ghost tile: the count it would make, or with + its points."
        yield "", "The halves that make up the count are lit."


class HelpScreen(ReadingScreen):
    def __init__(self, rules: Rules | None, viewer: bool = False) -> None:
        super().__init__("HELP", self._write, "The rules follow the keys" if rules else "")
        self._rules, self._viewer = rules, viewer

    def action_help(self) -> None:
        self.action_back()

    def _write(self, page: Writer) -> None:
        rules = self._rules
        if self._viewer:
            _write_keys(page, "Keys in the viewer", _VIEWER_KEYS)
        else:
            claim_keys = _CLAIM_KEYS if rules and rules.claim else ()
            _write_keys(page, "Keys at the table", _KEYS + claim_keys)
            page.paragraph(
                "click a tile, then an end, or drag it there; click the boneyard to draw",
                label=[("Mouse  ", BOLD)],
            )
        if rules:
            write_rules(page, rules)
            page.heading("Marks")
            for mark, meaning in _marks(rules):
                page.paragraph(meaning, label=[(mark.ljust(7), BOLD)])


def _write_keys(page: Writer, heading: str, keys: Sequence[tuple[str, str]]) -> None:
    page.heading(heading)
    rows = len(keys) // 2
    top = page.rows(rows)
    for place, (key, does) in enumerate(keys):
        x, y = page.left + place // rows * 38, top + place % rows
        page.canvas.write(x, y, [(key.ljust(7), BOLD), (does, PLAIN)])
