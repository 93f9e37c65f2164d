"""The keys, and the rules in force."""

from ...engine import Rules
from ..art.look import BOLD, PLAIN
from ..art.writer import Writer
from ..text.rulebook import write_rules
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
_MARKS = (
    ("(4)", "An open end that needs a 4. It lights up as [4] when your tile fits."),
    ("▮5", "Beside a score: five tiles left in that rack."),
    ("• ▼", "Over your rack: a tile that fits, and the one selected."),
    ("✦ ◆", "On the table: the last tile laid, and the spinner."),
    ("=12", "Beside a ghost tile: the count it would make, or with + its points. The halves "
     "that make up the count are lit."),
)  # fmt: skip


class HelpScreen(ReadingScreen):
    def __init__(self, rules: Rules | None) -> None:
        super().__init__("HELP", self._write, "The rules follow the keys" if rules else "")
        self._rules = rules

    def action_help(self) -> None:
        self.action_back()

    def _write(self, page: Writer) -> None:
        page.heading("Keys at the table")
        shown = [*_KEYS, *(_CLAIM_KEYS if self._rules and self._rules.claim else ())]
        rows = len(shown) // 2
        top = page.rows(rows)
        for place, (key, does) in enumerate(shown):
            x, y = page.left + place // rows * 38, top + place % rows
            page.canvas.write(x, y, [(key.ljust(7), BOLD), (does, PLAIN)])
        page.paragraph(
            "click a tile, then an end, or drag it there; click the boneyard to draw",
            label=[("Mouse  ", BOLD)],
        )
        if self._rules:
            write_rules(page, self._rules)
        page.heading("Marks")
        for mark, meaning in _MARKS:
            page.paragraph(meaning, label=[(mark.ljust(7), BOLD)])
