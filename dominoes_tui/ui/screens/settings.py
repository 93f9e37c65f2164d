"""The settings: the look, the pace and the coach."""

from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import BindingType

from .. import keys
from ..widgets.banner import Banner
from ..widgets.bars import TitleBar
from ..widgets.chooser import YES_NO, Chooser, Options
from ..widgets.page import Page
from .base import BaseScreen

_SPEEDS = [(speed, speed) for speed in ("fast", "normal", "slow")]
_THEMES = (("felt", "felt"), ("light", "light"), ("contrast", "high contrast"))
_SETTINGS: tuple[tuple[str, str, Options, str], ...] = (
    ("theme", "Theme", _THEMES, ""),
    ("digits", "Tiles show", ((False, "pips"), (True, "digits")), ""),
    ("ascii", "ASCII only", YES_NO, "For terminals where the tiles above look broken."),
    ("animation", "Animations", [("off", "off"), *_SPEEDS], ""),
    ("pace", "Computer's pace", _SPEEDS, ""),
    ("preview", "Points preview", YES_NO, "The count a tile would make, before it is laid."),
    ("tracker", "Coach: tracker", YES_NO, "The tiles still unseen, and what others lack."),
    ("hints", "Coach: hints", YES_NO, "The best move and the reason for it, on h."),
    ("review", "Coach: review", YES_NO, "Grades for each decision, after the hand."),
)


class SettingsScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.CONFIRM, *keys.FIELDS, keys.BACK),
        keys.reused(keys.SETTINGS, "back", "", show=False),
    ]

    def content(self) -> ComposeResult:
        yield TitleBar("Settings", "remembered from one evening to the next")
        yield Banner()
        with Page(classes="form", can_focus=False):
            for key, label, options, note in _SETTINGS:
                chooser = Chooser(key, label, options, getattr(self.settings, key), note)
                yield chooser.set_class(bool(note), "noted")

    def on_chooser_chose(self, message: Chooser.Chose) -> None:
        self.app.remember(lambda old: replace(old, **{message.key: message.value}))
