"""What every screen shares."""

from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.screen import Screen

from ...engine import Rules
from ..widgets.bars import KeyBar, TooSmall
from ..widgets.painted import Painted

if TYPE_CHECKING:
    from ..app import DominoesApp


def keys(**actions: str) -> list[BindingType]:
    """Bind each action to its keys, letters in either case.

    Priority bindings run in the order they were typed, even across a change of screen.
    """
    return [
        Binding(spelling, action, priority=True)
        for action, names in actions.items()
        for name in names.split()
        for spelling in {name, name.upper() if len(name) == 1 else name}
    ]


class BaseScreen(Screen[None]):
    app: "DominoesApp"
    BINDINGS: ClassVar[list[BindingType]] = keys(back="escape", help="question_mark f1")

    def __init__(self) -> None:
        super().__init__()
        self.key_bar = KeyBar()
        self._too_small = TooSmall()

    def compose(self) -> ComposeResult:
        yield from self.content()
        yield self.key_bar
        yield self._too_small
        self._fit()

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def fit(self, size: Size) -> None:
        """Arrange the screen for a terminal of this size."""

    async def catch_up(self) -> None:
        """Finish with the keys typed so far. The app waits for this before the next one."""

    def _fit(self) -> None:
        self._too_small.display = self.app.too_small
        self.fit(self.app.size)

    def on_resize(self) -> None:
        self._fit()

    def on_screen_resume(self) -> None:
        self._fit()
        for widget in self.query(Painted):  # The settings may have changed meanwhile.
            widget.refresh()

    def action_back(self) -> None:
        # Below the first screen of ours lies only Textual's blank one.
        if self.is_active and len(self.app.screen_stack) > 2:
            self.app.pop_screen()

    def rules_for_help(self) -> Rules | None:
        return None

    def action_help(self) -> None:
        from .help import HelpScreen

        self.app.push_screen(HelpScreen(self.rules_for_help()))
