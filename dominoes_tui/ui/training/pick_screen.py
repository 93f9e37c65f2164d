"""Whose puzzles, and of which theme."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Static

from ...language import marked
from ...training.puzzles import Puzzles
from ...words import puzzles as words
from .. import keys
from ..screens.base import BaseScreen
from ..widgets.bars import TitleBar
from ..widgets.chooser import Chooser
from ..widgets.page import Page

_THEMES = [(None, "mixed"), *((theme, str(theme)) for theme in words.THEMES)]


class PickScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.button(keys.reused(keys.CONFIRM, "start", marked("Start"))), *keys.FIELDS, keys.BACK)
    ]

    def __init__(self, puzzles: Puzzles, picked: Callable[[Puzzles], None]) -> None:
        super().__init__()
        self._puzzles, self._picked = puzzles, picked
        people = [(name, name) for name in puzzles.people]
        self._theme = Chooser("theme", "Theme", _THEMES, puzzles.theme, indent=11)
        self._player = Chooser("player", "Player", people, puzzles.name, indent=11)
        self._about = Static(classes="muted")
        self._about.styles.margin = (0, 0, 1, 12)

    def content(self) -> ComposeResult:
        yield TitleBar("Pick puzzles")
        with Page(classes="form", can_focus=False):
            yield from (self._theme, self._about, self._player)

    def on_chooser_chose(self) -> None:
        self._about.update(Content(words.about_theme(self._theme.value)))

    on_mount = on_chooser_chose

    def action_start(self) -> None:
        self.action_back()
        self._picked(self._puzzles.changed(self._player.value, self._theme.value))
