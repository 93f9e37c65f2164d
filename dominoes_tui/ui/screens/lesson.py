"""Learn to play: a guided hand on the real table."""

from typing import ClassVar

from textual.binding import BindingType
from textual.geometry import Size

from ...engine import IllegalMoveError, Move, Play, Tile
from ...engine.line import TIPS
from ..art.look import BOLD
from ..art.writer import Writer
from ..text.lesson import ADVICE, NAMES, STEPS, practice_hand
from ..widgets.bars import HELP, QUIT, Key
from ..widgets.rack import TurnedUp
from .base import keys
from .choosing import ChoosingScreen
from .reading import SCROLL, ReadingScreen

_LEAVE = Key("esc", "leave", "back")


class LessonScreen(ChoosingScreen):
    BINDINGS: ClassVar[list[BindingType]] = keys(next="space")

    def __init__(self) -> None:
        self._match, self._place = practice_hand(), 0
        super().__init__(self._match.view(0), NAMES)
        self._begin_step()

    def key_hints(self) -> list[Key]:
        if STEPS[self._place].move is None:
            return [Key("enter", "Next", "next", main=True), _LEAVE, HELP, QUIT]
        hints = self.choosing_keys()
        return [*hints, *[_LEAVE] * all(key.key != "esc" for key in hints), HELP, QUIT]

    def action_panel(self) -> None:
        """The tracker counts a full set, which the lesson does not deal."""

    def fit(self, size: Size) -> None:
        super().fit(size)
        self.panel.display = False

    def action_back(self) -> None:
        if not self.step_back():
            super().action_back()

    def action_confirm(self) -> None:
        if STEPS[self._place].move is None:
            self.action_next()
        else:
            super().action_confirm()

    def action_next(self) -> None:
        if STEPS[self._place].move is None:
            self._next_step()

    def make(self, move: Move) -> None:
        step = STEPS[self._place]
        try:
            after, events = self._match.play(move)
        except IllegalMoveError as error:
            self.refuse(str(error))
            return
        if isinstance(move, Play) and (
            str(move.tile) != step.move or step.on_tip != (move.end in TIPS)
        ):
            self.refuse(f"that fits, but {step.nudge}")
            return
        self._match = after
        self._next_step()
        self.act_out(events)

    def _next_step(self) -> None:
        if self._place + 1 < len(STEPS):
            self._place += 1
            self._begin_step()
        else:
            self.app.switch_screen(_AdviceScreen())

    def _begin_step(self) -> None:
        step = STEPS[self._place]
        if step.coach:
            tile, line = Tile.parse(step.coach), self._match.view(1).line
            # The number written first is the one that joins the line.
            joins = int(step.coach[0])
            play = next(p for p in line.plays_for(tile) if line.after(p).laid[-1].inner == joins)
            self._match, events = self._match.play(play)
            self.act_out(events)
        hand = self._match.hand
        self.rack.turned_up = TurnedUp(hand.racks, ()) if hand and hand.result else None
        self.show(self._match.view(0))
        if step.move and self.view.plays:
            self.point_at(Tile.parse(step.move))
        how = "Press Enter to go on."
        if step.move:
            how = "Click a tile, or use ← → and Enter." if self.view.plays else ""
        self.felt.card = step.card._replace(footnote=how)


class _AdviceScreen(ReadingScreen):
    BINDINGS: ClassVar[list[BindingType]] = keys(back="space")

    def __init__(self) -> None:
        super().__init__("NOW YOU CAN PLAY", _write_advice)
        # Not Enter: held down, it would run through this page and start a match.
        self.key_bar.keys = (Key("space", "Set up a match", "back", main=True), SCROLL, QUIT)


def _write_advice(page: Writer) -> None:
    page.heading("How to play well")
    for title, advice in ADVICE:
        page.line()
        page.paragraph(advice, label=[(title.ljust(20), BOLD)])
