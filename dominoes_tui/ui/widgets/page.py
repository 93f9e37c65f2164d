"""A page that scrolls, by the game's own keys."""

from typing import ClassVar

from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.scrollbar import ScrollBarRender
from textual.widgets import Static

from .. import keys


class _WholeCellBar(ScrollBarRender):
    """A thumb with no part-filled cells, which the ASCII look could not show."""

    VERTICAL_BARS = [" "] * 8


class Page(VerticalScroll):
    DEFAULT_CSS = """
    Page {
        height: 1fr;
        padding: 0 1;
        align-horizontal: center;
        scrollbar-size-vertical: 1;
        scrollbar-color: $faint;
        scrollbar-color-hover: $muted;
        scrollbar-color-active: $muted;
        scrollbar-background: $backdrop;
        scrollbar-background-hover: $backdrop;
        scrollbar-background-active: $backdrop;
        & > * { width: 100%; max-width: 104; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [*keys.SCROLL]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # In a form, the arrows move from field to field.
        return self.has_focus and self.show_vertical_scrollbar

    def watch_show_vertical_scrollbar(self) -> None:
        self.refresh_bindings()

    def on_mount(self) -> None:
        self.vertical_scrollbar.renderer = _WholeCellBar  # type: ignore[misc]


def heading(words: str) -> Static:
    return Static(Content(words.upper()), classes="heading")


def paragraph(words: str, classes: str = "") -> Static:
    return Static(Content(words), classes=classes)
