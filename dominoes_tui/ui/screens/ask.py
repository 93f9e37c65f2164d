"""The question that comes before anything is destroyed."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical

from .. import keys
from ..sizes import ANY_SIZE
from ..widgets.bars import KeyBar
from ..widgets.page import paragraph
from .base import BaseScreen


class AskScreen(BaseScreen):
    """Asks, and calls `then` after a yes. Enter and Space do nothing, since they may be held."""

    DEFAULT_CSS = """
    AskScreen > Vertical { height: 1fr; align: center middle; }
    AskScreen > Vertical > Static { padding: 0 2; text-align: center; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.YES,
        keys.reused(keys.NO, "back", keys.NO.description),
        keys.reused(keys.BACK, "back", "", show=False),
    ]

    def __init__(self, question: str, details: str, verb: str, then: Callable[[], object]) -> None:
        super().__init__()
        self.add_class(ANY_SIZE)  # Quitting must be possible in a terminal that is too small.
        self._question, self._details, self._verb, self._then = question, details, verb, then

    def content(self) -> ComposeResult:
        yield Vertical(paragraph(self._question, "problem"), paragraph(self._details))

    def on_mount(self) -> None:
        self.query_one(KeyBar).labels = {"yes": self._verb}

    def action_yes(self) -> None:
        self.action_back()
        self._then()
