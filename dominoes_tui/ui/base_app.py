"""What the screens may ask of the app: the settings, the look, warnings and time."""

import asyncio
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.reactive import var

from ..catalogues import use_language
from ..language import tr
from ..play.practice import Practice
from ..play.session import Session
from ..records import RecordError
from ..records.settings import Settings, change_settings, load_settings
from .art.look import Colours, Look
from .input.keymap import Keymap, key_name
from .input.ordering import InputQueue
from .keys import declared
from .theme import THEME, AsciiFilter, theme_for

_ANIMATION_SPEEDS = {"off": 0.0, "fast": 0.5, "normal": 1.0, "slow": 2.0}
_COLOUR_DEPTHS: dict[str | None, Colours] = {"truecolor": "all", "256": "256"}
_ASCII = AsciiFilter()
T = TypeVar("T")


class BaseApp(App[None]):
    look = var(Look(), init=False)

    def __init__(self, warnings: Sequence[str] = (), colours: Colours | None = None) -> None:
        # Styles name ANSI colours when there are only 16 or none, and those must stay ANSI.
        super().__init__(ansi_color=True)
        self._warnings = list(warnings)
        self._settings_problem: str | None = None
        self._last_warning = ""
        try:
            self.settings = load_settings()
        except RecordError as error:
            self.settings, self._settings_problem = Settings(), str(error)
            self._warnings.append(tr("Settings cannot be read or saved. {error}", error=error))
        self.keymap = Keymap(self.settings.keys)
        self.input = InputQueue(self, super().on_event, self.keymap)
        self._clashes_told: set[str] = set()
        self.first_frame = asyncio.Event()
        detected = _COLOUR_DEPTHS.get(self.console.color_system, "16")
        self._colours: Colours = colours or ("none" if os.environ.get("NO_COLOR") else detected)
        self.set_reactive(BaseApp.look, self._chosen_look())
        self.register_theme(theme_for(self.look))
        self.theme = THEME
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        for warning in (*self.keymap.warnings, *self._warnings):
            self.warn(warning)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and not event.is_forwarded:
            await self.input.take(event)
        else:
            await super().on_event(event)

    def on_app_blur(self, event: events.AppBlur) -> None:
        event.prevent_default()  # The table's keys are those of its focus, so it keeps that.

    def on_ready(self) -> None:
        # Work that waits for this would otherwise compete with the first screen's layout.
        self.screen.call_after_refresh(self.set_timer, 0.03, self.first_frame.set)

    def sit_down(self, session: Session) -> None:
        """Leave every screen for this match's table. A message would let typed-ahead keys by."""
        raise NotImplementedError

    def practise(self, practice: Practice) -> None:
        """Open a table for it over the screen that is showing."""
        raise NotImplementedError

    async def resume(self, path: Path | None) -> None:
        """Sit down at a saved match, or with None at the latest unfinished one."""
        raise NotImplementedError

    async def wait_for(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do a job that may be slow, showing its progress if it is, and warn if it is refused."""
        raise NotImplementedError

    def remember(self, change: Callable[[Settings], Settings]) -> bool:
        """Change the settings, and say whether the disk took it. A refusal gets one warning."""
        before, self.settings = self.settings, change(self.settings)
        if self.settings.language != before.language:
            use_language(self.settings.language)
        try:
            change_settings(change)
            self._settings_problem = None
        except RecordError as error:
            if str(error) != self._settings_problem:
                self.warn(tr("Settings cannot be saved. {error}", error=error))
            self._settings_problem = str(error)
        self.look = self._chosen_look()
        return self._settings_problem is None

    def _chosen_look(self) -> Look:
        chosen = self.settings
        return Look(chosen.theme, self._colours, chosen.ascii, chosen.digits, felt=chosen.felt)

    def watch_look(self, look: Look) -> None:
        self.register_theme(theme_for(look))
        self.mutate_reactive(App.theme)
        for screen in self.screen_stack:
            screen.query("*").refresh()

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, _ASCII] if self.look.ascii else filters

    def warn_of_clashing_keys(self) -> None:
        """Tell, once, of each key that the settings give to two actions of the top screen."""
        if self.keymap.keys:
            nodes = (self.focused or self.screen).ancestors_with_self
            for clash in self.keymap.clashes(key for node in nodes for key in declared(node)):
                if clash not in self._clashes_told:
                    self._clashes_told.add(clash)
                    self.warn(clash)

    def get_key_display(self, binding: Binding) -> str:
        return key_name(self.keymap.keys_of(binding)[0])

    def warn(self, message: str) -> None:
        if message == self._last_warning:  # Trying the same thing again must not pile them up.
            self.clear_notifications()
        self._last_warning = message
        self.notify(message, severity="warning", timeout=12, markup=False)

    def pause(self, seconds: float) -> float:
        """How long to wait so that people can follow; TEXTUAL_ANIMATIONS=none makes it 0."""
        return 0 if self.animation_level == "none" else seconds

    @property
    def tempo(self) -> float:
        """What an animation's usual length is multiplied by; 0 for no animation."""
        return self.pause(_ANIMATION_SPEEDS[self.settings.animation])
