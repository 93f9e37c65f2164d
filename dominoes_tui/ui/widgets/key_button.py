"""Things to click that do what a key does."""

from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Static

from ...language import tr
from ..art.canvas import Canvas, Span, width_of
from ..art.look import BUTTON, Ink
from .bars import KeyClicked
from .painted import Painted


class ActionText(Static):
    """Words that run an action of `node`, or else of their screen, when they are clicked."""

    def __init__(
        self, action: str, text: str = "", *, id: str | None = None, node: Widget | None = None
    ) -> None:
        super().__init__(text, id=id, markup=False)
        self._action, self._acts_on = action, node

    def on_click(self, click: events.Click) -> None:
        if click.button == 1:
            self.post_message(KeyClicked(Binding("click", self._action), self._acts_on))


class KeyButton(Painted):
    """A key's label to click, and the key. It never takes the focus from a field."""

    DEFAULT_CSS = "KeyButton { width: auto; height: 1; margin-right: 2; }"

    def __init__(self, binding: Binding, ink: Ink = BUTTON, id: str | None = None) -> None:
        super().__init__(id=id)
        self._binding, self._ink = binding, ink

    @property
    def _spans(self) -> list[Span]:
        key = self.app.get_key_display(self._binding)
        label = f" {tr(self._binding.description)}  "
        return [(label, self._ink), (f"{key} ", self._ink._replace(bold=False))]

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return width_of(self._spans)

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.size.region, self._ink)
        canvas.centre(canvas.height // 2, self._spans)
        self.offer(self.size.region, KeyClicked(self._binding))
