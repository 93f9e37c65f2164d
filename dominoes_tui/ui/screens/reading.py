"""A screen that is one scrolling page."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from ..art.writer import Writer
from ..widgets.bars import BACK, QUIT, Key, TitleBar
from ..widgets.page import Page, Scroller
from .base import BaseScreen, keys

SCROLL = Key("↑↓", "scroll", "scroll_on")


class ReadingScreen(BaseScreen):
    def __init__(self, heading: str, write: Callable[[Writer], None], note: str = "") -> None:
        super().__init__()
        self.title_bar = TitleBar(heading, note)
        self.scroller = Scroller(Page(write))
        self.key_bar.keys = (BACK, SCROLL, QUIT)

    def content(self) -> ComposeResult:
        yield self.title_bar
        yield self.scroller

    def action_scroll_on(self) -> None:
        """For a mouse with no wheel: a page down, and from the foot back to the top."""
        if self.scroller.is_vertical_scroll_end:
            self.scroller.scroll_home(animate=False)
        else:
            self.scroller.scroll_page_down(animate=False)


class PanelScreen(ReadingScreen):
    """The side panel, for a terminal too narrow to keep it in view."""

    BINDINGS: ClassVar[list[BindingType]] = keys(back="t")
