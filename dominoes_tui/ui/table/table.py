"""The table widget: it shows a scene, keeps the cursor and says which move was chosen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.geometry import Offset, Size
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

from ...engine import (
    Action,
    DominoesError,
    Drew,
    End,
    Event,
    HandEnded,
    MatchEnded,
    Move,
    Played,
    Scored,
    Tile,
)
from ...play.cursor import Cursor
from ...play.scene import Scene
from ...play.seats import Place, places
from ...records.settings import Settings
from ...words.count import shows_count
from ...words.grammar import Note
from ...words.results import hand_and_target
from ...words.ways import title
from .. import keys
from ..sizes import PANEL_BESIDE_SEATS, SEATED, WIDE
from ..widgets.bars import TitleBar
from . import part
from .aside import Aside
from .corner import Corner
from .felt import Felt
from .panel import Panel
from .rack import Rack
from .rail import Notice, Rail
from .scoreboard import Scoreboard
from .seat import SeatPanel

_NEAR = 3
"""Columns from an end within which the mouse is on it."""
_SECONDS_TO_READ = 3


class Table(Widget, can_focus=True):
    """A screen sets `scene`, and handles `MoveChosen`."""

    DEFAULT_CSS = Path(__file__).with_name("table.tcss").read_text(encoding="utf-8")
    SCOPED_CSS = False  # Some rules go by the screen's size classes.
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.LEFT, keys.RIGHT, keys.LAY, keys.DRAW_TO_FIT, keys.PASS, keys.DRAW),
        *(keys.CALL, keys.CALL_UP, keys.CALL_DOWN, *keys.NUMBERS),
    ]
    scene: var[Scene] = var(None, init=False, always_update=True)  # type: ignore[arg-type]
    cursor = var(Cursor(), init=False)
    settings = var(Settings(), init=False)
    note: var[Note | None] = var(None, init=False)
    """A card on the felt or beside the rack, until the scene changes."""
    notice: var[Notice | None] = var(None, init=False)
    """Words on the rail, until the scene or the cursor changes."""
    preview, tracking = var(False, init=False), var(True, init=False)
    seated = var(False, init=False, toggle_class="-seated")

    @dataclass
    class MoveChosen(Message):
        move: Move
        until_a_tile_fits: bool = False

    @dataclass
    class TileMoved(Message):
        """A tile was dragged to another place in the rack."""

        tile: Tile
        place: int

    def __init__(self, scene: Scene, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.set_reactive(Table.scene, scene)
        self.set_reactive(Table.cursor, Cursor.start(scene))
        self.title_bar = TitleBar(title(scene.rules), hand_and_target(scene))
        self.felt, self.rack = Felt(scene), Rack(scene)
        self._carrying = self._panel_asked_for = False
        self._has_seats = scene.rules.seats > 2
        self._arrange(self.app.size)

    def compose(self) -> ComposeResult:
        scene = self.scene
        shown = (Table.scene, Table.tracking, Table.seated)
        cursor = (*shown, Table.cursor, Table.preview)

        def seats(*sides: Place) -> list[SeatPanel]:
            return [SeatPanel(scene, side).data_bind(*shown) for side in sides if self._has_seats]

        yield Panel(scene).data_bind(Table.scene, Table.settings)
        yield self.title_bar
        yield Scoreboard(scene).data_bind(*shown)
        yield from seats(Place.TOP, Place.LEFT)
        yield self.felt.data_bind(*cursor)
        yield from seats(Place.RIGHT)
        yield Rail(scene).data_bind(*cursor, Table.notice)
        yield Horizontal(self.rack.data_bind(*cursor), Corner(scene).data_bind(*shown))

    def on_resize(self) -> None:
        self.watch_note(self.note)
        self._arrange(self.app.size)

    def _arrange(self, terminal: Size) -> None:
        """Seats and the panel depend on the match as well as on the room."""
        scene, room = self.scene, terminal.contains_point(SEATED - (1, 1))
        self.seated = self._has_seats and room
        self.set_class(self.panel_fits and (self._panel_asked_for or not scene.shared), "-panel")
        self.set_class(scene.rules.seats == 3, "-three")

    @property
    def panel_fits(self) -> bool:
        wide = self.app.size.width >= (PANEL_BESIDE_SEATS if self.seated else WIDE)
        return wide and not (self.scene.for_a_child or self.has_class("-no-panel"))

    def toggle_panel(self) -> None:
        self._panel_asked_for = not self._panel_asked_for
        self._arrange(self.app.size)

    def watch_scene(self, before: Scene, scene: Scene) -> None:
        self._put_down()
        if scene.only_rearranges(before):
            return  # The cursor stays on its tile.
        self.cursor = Cursor.start(scene)
        self.note = self.notice = None
        self.title_bar.note = hand_and_target(scene)
        self.watch_settings(self.settings)
        self._arrange(self.app.size)
        self.refresh_bindings()

    def watch_note(self, note: Note | None) -> None:
        self.felt.note = note
        self.remove_class("-aside")

    @on(Felt.NoRoom)
    async def _put_the_note_aside(self) -> None:
        if self.note:
            aside = self.query_one_optional(Aside) or Aside()
            aside.show(self.note, *self.query_one(Horizontal).size)
            self.felt.note = None
            self.add_class("-aside")
            if not aside.parent:
                await self.mount(aside, after=self.rack)

    @on(Aside.Clicked)
    def _put_the_note_away(self) -> None:
        self.note = None

    def watch_cursor(self) -> None:
        self.notice = None

    def watch_settings(self, settings: Settings) -> None:
        counts = shows_count(self.scene.rules) and not self.scene.for_another
        self.preview = settings.preview and counts
        self.tracking = settings.tracker and not self.scene.for_a_child

    def reword(self) -> None:
        """The language has changed. The card on the felt is left to whoever laid it."""
        self.title_bar.heading, self.title_bar.note = (
            title(self.scene.rules),
            hand_and_target(self.scene),
        )
        self.notice = None

    def refuse(self, why: DominoesError | str) -> None:
        """Show an error, or a whole sentence, as the reason why a move was not made."""
        self.notice = Notice(why if isinstance(why, str) else why.sentence, refusal=True)

    def tell(self, words: str) -> None:
        """Confirm on the rail, for a few seconds, what the player has just done."""
        self.notice = notice = Notice(words)

        def withdraw() -> None:
            if self.notice is notice:
                self.notice = None

        self.set_timer(_SECONDS_TO_READ, withdraw)

    def step_back(self) -> bool:
        """Leave the choice of an end or a half-typed tile, and say if there was one."""
        midway, self.cursor = self.cursor.midway, self.cursor.stepped_back()
        return midway

    def act_out(self, events: Sequence[Event], tempo: float) -> None:
        """Start the animations for what has just events."""
        for event in events:
            match event:
                case Played(seat=seat):
                    computer = self.scene.players[seat].bot
                    self.felt.comes_from = places(self.scene)[seat] if computer else Place.BOTTOM
                    self.felt.run_animation("landing", 0.22 * tempo, "out_cubic")
                case Drew():
                    self.rack.run_animation("arrival", 0.25 * tempo, "out_cubic")
                case Scored() | HandEnded(reason="domino"):
                    self.felt.run_animation("cheering", tempo)
                case MatchEnded():
                    self.felt.run_animation("celebrating", 1.8 * tempo)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self.scene.view
        if not self.scene.choosing:
            return False
        match action:
            case "confirm":
                return bool(view.plays)
            case "draw_to_fit":
                return not view.plays and Action.DRAW in view.legal
            case "pass":
                return not view.plays and Action.PASS in view.legal
            case "call":
                return view.rules.claim and bool(view.plays)
        return True

    def action_step(self, by: int) -> None:
        # Only a choice of ends needs the felt to be painted.
        ends = self.felt.ends_in_screen_order() if self.cursor.asking else []
        self.cursor = self.cursor.stepped(self.scene, by, ends)

    def action_type(self, number: int) -> None:
        if number in self.scene.rules.numbers:
            self.cursor = self.cursor.with_number(self.scene, number)

    def action_call(self, by: int) -> None:
        self.cursor = self.cursor.with_next_call(by)

    def action_confirm(self) -> None:
        outcome = self.cursor.confirmed(self.scene.view, self.felt.ends_in_screen_order())
        if isinstance(outcome, Cursor):
            self.cursor = outcome
        else:
            self.post_message(self.MoveChosen(outcome))

    action_pass = action_confirm

    def action_draw(self) -> None:
        self.post_message(self.MoveChosen(Action.DRAW))

    def action_draw_to_fit(self) -> None:
        self.post_message(self.MoveChosen(Action.DRAW, until_a_tile_fits=True))

    @on(part.TileHovered)
    def _hover(self, message: part.TileHovered) -> None:
        self._put_down()
        # On its way to an end, the mouse may cross other tiles.
        if not self.cursor.asking:
            self.cursor = self.cursor.on_tile(message.tile)

    @on(part.TileGrabbed)
    def _grab(self, message: part.TileGrabbed) -> None:
        self.cursor, self._carrying = self.cursor.on_tile(message.tile), True

    @on(part.TileClicked)
    def _pick(self, message: part.TileClicked) -> None:
        self.cursor = self.cursor.on_tile(message.tile)
        if self.cursor.plays(self.scene.view):
            self.action_confirm()
        else:
            self.cursor = self.cursor.misfit()

    @on(part.TileDropped)
    def _tile_dropped(self, message: part.TileDropped) -> None:
        self.post_message(self.TileMoved(message.tile, message.place))

    @on(part.EndClicked)
    def _end_clicked(self, message: part.EndClicked) -> None:
        self._lay_on(message.end)

    @on(part.CallClicked)
    def _call_clicked(self, message: part.CallClicked) -> None:
        self.cursor = replace(self.cursor, call=message.call)

    @on(part.CallStepped)
    def _call_stepped(self, message: part.CallStepped) -> None:
        self.action_call(message.by)

    @on(part.BoneyardClicked)
    def _boneyard_clicked(self) -> None:
        passing = Action.PASS in self.scene.view.legal
        self.post_message(self.MoveChosen(Action.PASS if passing else Action.DRAW))

    @on(part.FeltCrossed)
    def _cross(self, message: part.FeltCrossed) -> None:
        if self._carrying:
            self.felt.carried_to, self.rack.sliding_to = message.at, None
        if (self._carrying or self.cursor.asking) and (fitting := self._fitting()):
            end = self._nearest(message.at, fitting)
            if self._carrying or self.felt.distance(end, message.at) <= _NEAR:
                self.cursor = self.cursor.on_end(self.scene.view, end)

    @on(part.FeltReleased)
    def _drop(self, message: part.FeltReleased) -> None:
        """Lay the dragged tile on the end it is dropped on, or else on the nearest that it fits."""
        at, carried = message.at, self._carrying
        self._put_down()
        if not carried:
            return
        end = self._nearest(at, [end.end for end in self.scene.view.line.ends])
        if self.felt.distance(end, at) <= _NEAR:
            self._lay_on(end)
        elif fitting := self._fitting():
            self._lay_on(self._nearest(at, fitting))
        else:
            self.cursor = self.cursor.misfit()

    def on_mouse_up(self) -> None:
        self._put_down()

    def _put_down(self) -> None:
        self._carrying, self.felt.carried_to, self.rack.sliding_to = False, None, None

    def _lay_on(self, end: End | None) -> None:
        if self.scene.choosing and self.cursor.tile:
            self.post_message(self.MoveChosen(self.cursor.laid_on(end)))

    def _fitting(self) -> list[End | None]:
        return [play.end for play in self.cursor.plays(self.scene.view)]

    def _nearest(self, at: Offset, ends: Sequence[End | None]) -> End | None:
        return min(ends, key=lambda end: self.felt.distance(end, at), default=None)
