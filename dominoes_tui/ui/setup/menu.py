"""Setup's list of games and ways to play, with any match to continue below."""

from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len
from textual.binding import BindingType
from textual.geometry import Region
from textual.reactive import var

from ...engine.games import GAMES
from ...engine.ways import WAYS
from ...language import marked
from ...play.plan import FIRST_GAME, OFFERS
from ...records.history import Summary
from ...words.ways import offer_title
from .. import keys
from ..art.canvas import Canvas, padded
from ..art.look import ACCENT, BUTTON, GOLD, MUTED, PLAIN, Ink
from ..widgets.bars import KeyClicked
from ..widgets.painted import Gesture, Painted

_GROUPS = (("GAMES", GAMES), ("WAYS TO PLAY", WAYS), ("", (FIRST_GAME,)))
_HEADING = Ink("muted", bold=True)


def band_height(room: int) -> int:
    return 3 if room >= 30 else 1


class Menu(Painted, can_focus=True):
    GROUND = "bar"
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.reused(keys.UP, "row(-1)", "", marked("choose a game"), show=False),
        keys.reused(keys.DOWN, "row(1)", "", show=False),
        keys.reused(
            keys.RIGHT, "app.focus_next", marked("players"), marked("the players and the target")
        ),
    ]
    chosen = var("")
    unfinished: var[Summary | None] = var(None)
    watch_chosen = watch_unfinished = on_focus = on_blur = Painted.redraw

    @dataclass
    class Chose(Gesture):
        offer: str

    def paint(self, canvas: Canvas) -> None:
        band = Region(0, 0, canvas.width, band_height(canvas.height))
        canvas.fill(band, Ink(on="rail"))
        canvas.centre(band.height // 2, [("D O M I N O E S", ACCENT)])
        y = band.bottom
        for heading, offers in _GROUPS:
            canvas.text(1, y + 1, heading, _HEADING)
            y += 2 if heading else 1
            for offer in offers:
                self._paint_offer(canvas, y, offer)
                y += 1
        if self.unfinished:
            self._paint_unfinished(canvas, y + 1, self.unfinished)

    def _paint_offer(self, canvas: Canvas, y: int, offer: str) -> None:
        chosen = offer == self.chosen
        ink = (GOLD if self.has_focus else BUTTON) if chosen else PLAIN
        words = padded(f"{' ▶' if chosen else '  '} {offer_title(offer)}", canvas.width)
        self.button(canvas, 0, y, [(words, ink)], self.Chose(offer))
        if OFFERS[offer].house.get("teams"):
            canvas.text(canvas.width - 4, y, "2v2", ink if chosen else MUTED)

    def _paint_unfinished(self, canvas: Canvas, y: int, match: Summary) -> None:
        key = self.app.get_key_display(keys.CONTINUE)
        canvas.write(1, y, [(f" {keys.CONTINUE.description} ", BUTTON), (f" {key}", ACCENT)])
        canvas.write(1, y + 1, [(f"{match.game}, hand {match.hands}", PLAIN)])
        sides = [f"{match.side_name(side)} {score}" for side, score in enumerate(match.scores)]
        if y + 2 + len(sides) > canvas.height:
            fits = cell_len(match.standing) <= canvas.width - 2
            sides = [match.standing if fits else " - ".join(map(str, match.scores))]
        for row, words in enumerate(sides, y + 2):
            canvas.write(1, row, [(words, MUTED)], canvas.width - 2)
        self.offer(Region(0, y, canvas.width, 2 + len(sides)), KeyClicked(keys.CONTINUE))

    def action_row(self, by: int) -> None:
        offers = list(OFFERS)
        self.post_message(self.Chose(offers[(offers.index(self.chosen) + by) % len(offers)]))
