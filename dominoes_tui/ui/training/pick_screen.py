"""Whose puzzles, of which game and of which theme."""

from collections.abc import Callable
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Static

from ...language import marked, tr
from ...training.puzzles import THEMES, Puzzles
from ...words import puzzles as words
from .. import keys
from ..screens.base import BaseScreen
from ..widgets.bars import TitleBar
from ..widgets.chooser import Chooser
from ..widgets.page import Page


class PickScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.button(keys.reused(keys.CONFIRM, "start", marked("Start"))), *keys.FIELDS, keys.BACK)
    ]

    def __init__(self, puzzles: Puzzles, picked: Callable[[Puzzles], None]) -> None:
        super().__init__()
        self._puzzles, self._picked = puzzles, picked
        themes = [(theme, words.theme_label(theme)) for theme in (None, *THEMES)]
        games = [(game, words.game_label(game)) for game in (None, *puzzles.games)]
        people = [(name, name) for name in puzzles.people]
        theme, game, player = labels = tr("Theme"), tr("Game"), tr("Player")
        indent = max(map(cell_len, labels)) + 4
        self._theme = Chooser("theme", theme, themes, puzzles.theme, indent)
        self._game = Chooser("game", game, games, puzzles.game, indent)
        self._player = Chooser("player", player, people, puzzles.name, indent)
        self._about = Static(classes="muted")
        self._about.styles.margin = (0, 0, 1, indent + 1)

    def content(self) -> ComposeResult:
        yield TitleBar(tr("Pick puzzles"))
        with Page(classes="form", can_focus=False):
            yield from (self._theme, self._about, self._game, self._player)

    def on_chooser_chose(self) -> None:
        self._about.update(Content(words.about_theme(self._theme.value)))

    on_mount = on_chooser_chose

    def action_start(self) -> None:
        self.action_back()
        self._picked(self._puzzles.changed(self._player.value, self._theme.value, self._game.value))
