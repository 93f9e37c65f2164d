"""The app: the match that is open, and the ways from one screen to another."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.screen import Screen

from ..play.replay import Replay
from ..play.session import Session
from . import keys
from .art.look import Colours
from .room import Room

# Screens are imported as they are needed, which keeps the first frame early.


class DominoesApp(Room, inherit_bindings=False):
    """Opens on a session's table, on a replay, or with neither on the setup screen."""

    TITLE = "Dominoes"
    CSS_PATH = "styles.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [keys.MENU, keys.SUSPEND, keys.QUIT, keys.INTERRUPT]

    def __init__(
        self,
        start: Session | Replay | None = None,
        warnings: Sequence[str] = (),
        colours: Colours | None = None,
    ) -> None:
        super().__init__(warnings, colours)
        self.session = start if isinstance(start, Session) else None
        self._replay = start if isinstance(start, Replay) else None

    def on_mount(self) -> None:
        if self.session:
            self.sit_down(self.session)
        elif self._replay:
            from .screens.replay import ReplayScreen

            self.push_screen(ReplayScreen(self._replay))
        else:
            self.action_setup()

    def sit_down(self, session: Session) -> None:
        from .screens.play import PlayScreen

        self._start_over(PlayScreen(session), session)

    def action_setup(self) -> None:
        from .screens.setup import SetupScreen

        self._start_over(SetupScreen(), None)

    def action_settings(self) -> None:
        from .screens.settings import SettingsScreen

        self.push_screen(SettingsScreen())

    def action_menu(self) -> None:
        from .screens.menu import MenuScreen

        if isinstance(self.screen, MenuScreen):
            self.pop_screen()
        else:
            self.push_screen(MenuScreen(self.screen))

    def _start_over(self, screen: Screen[None], session: Session | None) -> None:
        if self.session and self.session is not session:
            self.session.close()
        self.session = session
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)
