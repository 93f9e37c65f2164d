"""The settings: the look, the pace and the coach."""

from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Size

from ..widgets.banner import Banner
from ..widgets.bars import QUIT, Key, TitleBar
from ..widgets.chooser import YES_NO, Chooser, Options
from ..widgets.page import Scroller
from ..widgets.painted import Painted
from .base import keys
from .form import FormScreen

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


class SettingsScreen(FormScreen):
    BINDINGS: ClassVar[list[BindingType]] = keys(back="enter o")

    def __init__(self) -> None:
        super().__init__()
        self._sample = Banner()
        self.key_bar.keys = (Key("enter", "Done", "back", main=True), Key("arrows", "choose"), QUIT)

    def content(self) -> ComposeResult:
        yield TitleBar("SETTINGS", "remembered from one evening to the next")
        yield self._sample
        with Scroller(classes="form", can_focus=False):
            for key, label, options, note in _SETTINGS:
                chooser = Chooser(key, label, options, getattr(self.app.settings, key), note)
                yield chooser.set_class(bool(note), "noted")

    def fit(self, size: Size) -> None:
        self._sample.styles.height = 9 if size.height >= 36 else 5

    def on_chooser_chose(self, message: Chooser.Chose) -> None:
        self.app.remember(lambda old: replace(old, **{message.key: message.value}))
        for widget in self.query(Painted):
            widget.refresh()
