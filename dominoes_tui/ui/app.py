"""The app: the settings, the look, and the way from one screen to another."""

import asyncio
import os
from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widget import Widget

from ..records import Record, RecordError
from ..records.settings import Settings, change_settings, load_settings
from ..session import Session
from .art.look import Colours, Look
from .guards import ClickGuard, SpaceGuard
from .screens.base import BaseScreen
from .widgets.bars import SMALLEST

_ANIMATION_SPEEDS = {"off": 0.0, "fast": 0.5, "normal": 1.0, "slow": 2.0}
_COLOUR_DEPTHS: dict[str | None, Colours] = {"truecolor": "all", "256": "256"}
_STYLED_ROLES = ("room", "bar", "muted", "faint", "gold", "on_gold", "button", "on_button")


class DominoesApp(App[None]):
    """Opens on a session's table, a record's replay, or with neither the setup screen."""

    TITLE = "Dominoes"
    CSS_PATH = "styles.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,Q,ctrl+c", "quit", priority=True)]

    def __init__(
        self,
        start: Session | Record | None = None,
        warnings: Sequence[str] = (),
        colours: Colours | None = None,
    ) -> None:
        self._start, self._warnings = start, list(warnings)
        self._settings_problem: str | None = None
        self._last_warning = ""
        self.session = start if isinstance(start, Session) else None
        self.space_guard, self.click_guard = SpaceGuard(), ClickGuard()
        try:
            self.settings = load_settings()
        except RecordError as error:
            self.settings, self._settings_problem = Settings(), str(error)
            self._warnings.append(f"Settings cannot be read or saved. {error}")
        self.look = Look()
        self.first_frame = asyncio.Event()
        # Styles name ANSI colours when there are only 16 or none, and those must stay ANSI.
        super().__init__(ansi_color=True)
        detected = _COLOUR_DEPTHS.get(self.console.color_system, "16")
        self._colours: Colours = colours or ("none" if os.environ.get("NO_COLOR") else detected)
        self._take_look()
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        start, self._start = self._start, None
        if isinstance(start, Session):
            self.sit_down(start)
        elif start:
            from .screens.replay import ReplayScreen

            self.push_screen(ReplayScreen(start))
        else:
            self.action_setup()
        for warning in self._warnings:
            self.warn(warning)

    def on_ready(self) -> None:
        # Work that waits for this would otherwise compete with the first screen's layout.
        self.screen.call_after_refresh(self.set_timer, 0.03, self.first_frame.set)

    # Screens are imported as they are needed, which keeps the first frame early.

    def action_setup(self) -> None:
        from .screens.setup import SetupScreen

        self._start_over(SetupScreen(self.settings), None)

    def sit_down(self, session: Session) -> None:
        from .screens.table import TableScreen

        self._start_over(TableScreen(session), session)

    def action_settings(self) -> None:
        from .screens.settings import SettingsScreen

        self.push_screen(SettingsScreen())

    def _start_over(self, screen: Screen[None], session: Session | None) -> None:
        if self.session and self.session is not session:
            self.session.close()
        self.session = session
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)

    def remember(self, change: Callable[[Settings], Settings]) -> bool:
        """Change the settings, and say whether the disk took it. A refusal gets one warning."""
        self.settings, before = change(self.settings), self.look
        try:
            change_settings(change)
            self._settings_problem = None
        except RecordError as error:
            if str(error) != self._settings_problem:
                self.warn(f"Settings cannot be saved. {error}")
            self._settings_problem = str(error)
        self._take_look()
        if self.look.theme != before.theme:
            self.refresh_css(animate=False)
        return self._settings_problem is None

    def _take_look(self) -> None:
        self.look = Look(
            self.settings.theme, self._colours, self.settings.ascii, self.settings.digits
        )

    def get_css_variables(self) -> dict[str, str]:
        roles = {role.replace("_", "-"): role for role in _STYLED_ROLES} | {"words": "text"}
        colours = {name: self.look.palette[role] for name, role in roles.items()}
        ours = {name: c if c.startswith("#") else f"ansi_{c}" for name, c in colours.items()}
        return super().get_css_variables() | ours

    def warn(self, message: str) -> None:
        if message == self._last_warning:  # Trying the same thing again must not pile them up.
            self.clear_notifications()
        self._last_warning = message
        self.notify(message, severity="warning", timeout=12, markup=False)

    def pause(self, seconds: float) -> float:
        """How long to wait so that people can follow; TEXTUAL_ANIMATIONS=none makes it 0."""
        return 0 if self.animation_level == "none" else seconds

    def animation_time(self, seconds: float) -> float:
        return self.pause(seconds) * _ANIMATION_SPEEDS[self.settings.animation]

    def play_animation(self, widget: Widget, progress: str, seconds: float, easing: str) -> None:
        """Run a widget's `progress` attribute from 0 to 1, unless animations are off."""
        if (duration := self.animation_time(seconds)) and widget.is_mounted:
            setattr(widget, progress, 0.0)
            widget.animate(progress, 1.0, duration=duration, easing=easing)

    @property
    def too_small(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            if not self.space_guard.allows(event.key, event.time):
                return
            if self.too_small:  # Nobody should play a move they cannot see.
                if event.key in ("q", "ctrl+c"):
                    self.exit()
                return
            if isinstance(self.screen, BaseScreen):
                await self.screen.catch_up()
        await super().on_event(event)
