"""The table's furniture, shared by play, the replay viewer, the review and the lesson."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.reactive import var

from ...engine import Drew, Event, MatchEnded, Played, Rules, Scored, View
from ..art.writer import Writer
from ..text.tracker import write_ends, write_moves, write_tracker
from ..widgets.bars import Key, TitleBar
from ..widgets.boneyard import Boneyard
from ..widgets.felt import Felt
from ..widgets.panel import Panel
from ..widgets.rack import Rack
from ..widgets.rail import Rail
from ..widgets.scoreboard import Scoreboard
from .base import BaseScreen, keys
from .reading import PanelScreen

_PANEL_FROM, _TITLE_FROM, _LARGE_RACK_FROM = 120, 28, 40
SETTINGS = Key("o", "settings", "app.settings")


class BoardScreen(BaseScreen):
    """Every widget is bound to `view`, and is given no other knowledge of the match."""

    BINDINGS: ClassVar[list[BindingType]] = keys(panel="t", **{"app.settings": "o"})
    view: var[View] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, view: View, names: Sequence[str]) -> None:
        super().__init__()
        self.names = names
        self.set_reactive(BoardScreen.view, view)
        self.title_bar = TitleBar(view.rules.game.title.upper())
        self.scoreboard = Scoreboard(view, names)
        self.felt = Felt(view, names)
        self.rail = Rail(view, names)
        self.rack = Rack(view, names)
        self.boneyard = Boneyard(view, names)
        self.panel = Panel(view, names)
        self._below = Horizontal(self.rack, self.boneyard)

    def content(self) -> ComposeResult:
        for widget in (self.scoreboard, self.felt, self.rail, self.rack, self.boneyard, self.panel):
            widget.data_bind(BoardScreen.view)
        yield self.title_bar
        table = Vertical(self.scoreboard, self.felt, self.rail, self._below, id="table")
        yield Horizontal(table, self.panel)

    def fit(self, size: Size) -> None:
        titled = size.height >= _TITLE_FROM
        self.title_bar.display, self.boneyard.titled = titled, not titled
        self.panel.display = size.width >= _PANEL_FROM
        self._below.styles.height = 9 if size.height >= _LARGE_RACK_FROM else 5 + titled

    def show(self, view: View) -> None:
        self.view = view
        self.title_bar.note = f"hand {view.hand} · to {view.rules.target}"

    def act_out(self, events: Sequence[Event]) -> None:
        """Start the animations for what has just happened. None of them holds up a key."""
        play = self.app.play_animation
        for event in events:
            match event:
                case Played():
                    play(self.felt, "landing", 0.22, "out_cubic")
                case Drew():
                    play(self.rack, "arrival", 0.25, "out_cubic")
                case Scored(points=points):
                    self.felt.scored = self.view.line, points
                    play(self.felt, "cheering", 1.0, "linear")
                case MatchEnded():
                    play(self.felt, "celebrating", 1.8, "linear")

    def rules_for_help(self) -> Rules:
        return self.view.rules

    @property
    def panel_key(self) -> Key:
        return Key("t", "tracker" if self.app.settings.tracker else "moves", "panel")

    def action_panel(self) -> None:
        view = self.view

        def write(page: Writer) -> None:
            left, right = (Writer(page.width // 2 - 1, page.look) for _ in range(2))
            write_ends(left, view)
            if self.app.settings.tracker:
                write_tracker(left, view, self.names)
            write_moves(right, view, self.names)
            top = page.rows(max(left.canvas.height, right.canvas.height))
            page.canvas.paste(page.left, top, left.canvas)
            page.canvas.paste(page.left + page.width // 2, top, right.canvas)

        self.app.push_screen(PanelScreen("THE HAND SO FAR", write, self.title_bar.note))
