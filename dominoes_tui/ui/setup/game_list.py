"""Setup's list of games, which opens out into the ways to play, and any match to continue."""

from dataclasses import dataclass
from textwrap import wrap
from typing import ClassVar

from msgspec.structs import replace
from rich.cells import cell_len
from textual.binding import BindingType
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var

from ...engine.games import GAMES
from ...engine.ways import WAYS
from ...language import marked, tr
from ...play.plan import FIRST_GAME, OFFERS
from ...records.history import Summary
from ...words.setup import match_score, side_scores
from ...words.ways import offer_title
from .. import keys
from ..art.canvas import Canvas, padded
from ..art.look import ACCENT, BOLD, BUTTON, GOLD, MUTED, PLAIN
from ..art.names import short_name
from ..widgets.bars import KeyClicked
from ..widgets.painted import Gesture, Painted

_SHORT_HOMES = {"cut-throat": marked("Jamaica"), "bones": marked("USA")}
"""For the ways whose names do not say where they are from."""


class GameList(Painted, can_focus=True):
    GROUND = "bar"
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.reused(keys.UP, "row(-1)", marked("game"), marked("choose a game")),
        keys.reused(keys.DOWN, "row(1)", marked("game")),
        keys.reused(
            keys.LEFT,
            "company(-1)",
            marked("who plays"),
            marked("together, against the computer or as partners"),
        ),
        keys.reused(keys.RIGHT, "company(1)", marked("who plays")),
    ]
    chosen = var("")
    unfinished: var[Summary | None] = var(None)
    watch_chosen = watch_unfinished = on_focus = on_blur = Painted.redraw

    @dataclass
    class Chose(Gesture):
        offer: str

    @dataclass
    class CompanyStepped(Message):
        by: int

    def paint(self, canvas: Canvas) -> None:
        for y, offer in enumerate(GAMES, 1):
            self._paint_offer(canvas, y, offer)
        y = len(GAMES) + 2
        world = tr("Around the world")
        if self.chosen in WAYS:
            canvas.text(2, y, world, MUTED)
            for row, offer in enumerate(WAYS, y + 1):
                self._paint_offer(canvas, row, offer)
        else:
            more = [(padded(f"  {world}", canvas.width - 2), PLAIN), ("> ", MUTED)]
            self.button(canvas, 0, y, more, self.Chose(next(iter(WAYS))))
        self._paint_offer(canvas, y + (1 + len(WAYS) if self.chosen in WAYS else 2), FIRST_GAME)
        if self.unfinished:
            self._paint_unfinished(canvas, self.unfinished)

    def _paint_offer(self, canvas: Canvas, y: int, offer: str) -> None:
        chosen = offer == self.chosen
        ink = (GOLD if self.has_focus else BUTTON) if chosen else PLAIN
        words = f"{'▶' if chosen else ' '} {offer_title(offer)}"
        self.button(canvas, 0, y, [(padded(words, canvas.width), ink)], self.Chose(offer))
        home = tr(_SHORT_HOMES.get(offer, ""))
        if (x := canvas.width - cell_len(home) - 1) > cell_len(words):
            canvas.text(x, y, home, ink if chosen else MUTED)

    def _paint_unfinished(self, canvas: Canvas, match: Summary) -> None:
        room = canvas.width - 3
        which = tr("{game}, hand {number}", game=offer_title(match.way), number=match.hands)
        scores = [match_score(match)]
        if cell_len(scores[0]) > room:
            longest = (room - 4) * len(match.scores) // len(match.names)
            names = tuple(short_name(name, longest, match.names) for name in match.names)
            scores = side_scores(replace(match, names=names))
        if len(scores) > 2 or max(map(cell_len, scores)) > room:
            scores = [" - ".join(map(str, match.scores))]
        lines = [*wrap(which, room), *scores]
        top = canvas.height - len(lines) - 2
        key = self.app.get_key_display(keys.CONTINUE)
        canvas.write(2, top, [(key, ACCENT), (f" {tr(keys.CONTINUE.description)}", BOLD)])
        for y, words in enumerate(lines, top + 1):
            canvas.text(2, y, words, MUTED)
        self.offer(Region(0, top, canvas.width, len(lines) + 1), KeyClicked(keys.CONTINUE))

    def action_company(self, by: int) -> None:
        self.post_message(self.CompanyStepped(by))

    def action_row(self, by: int) -> None:
        offers = list(OFFERS)
        self.post_message(self.Chose(offers[(offers.index(self.chosen) + by) % len(offers)]))
