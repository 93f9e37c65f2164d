"""What every screen shares: the key bar, help, the way back and the notice for a small terminal."""

from typing import ClassVar

from textual import events, getters, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Size
from textual.layout import DockArrangeResult
from textual.reactive import var
from textual.screen import Screen

from ...engine import Rules
from ...play.scene import Scene
from ...records.settings import Settings
from .. import sizes
from ..base_app import BaseApp
from ..widgets.bars import KeyBar, KeyClicked, TooSmall
from ..widgets.painted import Painted


class BaseScreen(Screen[None], inherit_bindings=False):
    HORIZONTAL_BREAKPOINTS = sizes.WIDTHS
    VERTICAL_BREAKPOINTS = sizes.HEIGHTS
    BINDINGS: ClassVar[list[BindingType]] = []

    app = getters.app(BaseApp)
    settings = var(Settings(), init=False)

    def __init__(self) -> None:
        super().__init__()
        self.set_classes(sizes.classes_for(self.app.size))
        self.set_reactive(BaseScreen.settings, self.app.settings)

    def compose(self) -> ComposeResult:
        yield from self.content()
        yield KeyBar()
        yield TooSmall()

    def content(self) -> ComposeResult:
        raise NotImplementedError

    @property
    def scene_in_play(self) -> Scene | None:
        """The table at which a person lays tiles, if this screen has one."""
        return None

    @property
    def rules(self) -> Rules | None:
        """Those that the help explains."""
        return self.scene_in_play.rules if self.scene_in_play else None

    @on(events.ScreenResume)
    async def follow_settings(self) -> None:
        before, self.settings = self.settings, self.app.settings
        if self.settings.language != before.language:
            with self.app.batch_update():
                await self.reword()
                for drawing in self.query(Painted):
                    drawing.forget()
                self.query("*").refresh()

    async def reword(self) -> None:
        """The language has changed. A screen that can be open then renews the words it keeps."""

    @on(events.ScreenResume)
    @on(events.DescendantFocus)
    def _check_the_keys(self) -> None:
        if self.is_active:
            self.app.warn_of_clashing_keys()

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        """Behind the notice for a small terminal, every widget keeps the room that it counts on."""
        if not self.has_class(sizes.ANY_SIZE):
            size = Size(*map(max, size, sizes.SMALLEST))
        return super().arrange(size, optimal)

    def on_prune(self) -> None:  # type: ignore[override]
        # Textual would let the screen's work go on until its widgets were already gone.
        self.workers.cancel_node(self)

    def watch_settings(self) -> None:
        self.refresh_bindings()

    @on(KeyClicked)
    async def _key_clicked(self, click: KeyClicked) -> None:
        if self.is_active:
            await self.app.run_action(click.binding.action, click.node or self)

    @property
    def can_go_back(self) -> bool:
        # Below the first screen of ours lies only Textual's blank one.
        return self in self.app.screen_stack[2:]

    def action_back(self) -> None:
        if self.is_active and self.can_go_back:
            self.app.pop_screen()
