"""The bars at the top and foot of a screen, and the notice for a small terminal."""

from dataclasses import dataclass
from itertools import groupby

from textual.binding import ActiveBinding, Binding
from textual.content import Content
from textual.dom import DOMNode
from textual.reactive import reactive, var
from textual.widget import Widget

from ...language import tr
from .. import keys
from ..art.canvas import Canvas, Span, width_of
from ..art.look import ACCENT, GOLD, MUTED
from ..sizes import SMALLEST
from ..theme import content
from .painted import Gesture, Painted

_ALWAYS = (keys.HELP.id, keys.QUIT.id)


@dataclass
class KeyClicked(Gesture):
    """The click does what the key would, for `node` or else for the screen."""

    binding: Binding
    node: DOMNode | None = None


class KeyBar(Painted):
    """Textual's Footer in a single widget. Later keys give way when room is short."""

    GROUND = "bar"
    labels: var[dict[str, str]] = var(dict)
    """By action, words to show in place of a key's own label."""
    watch_labels = Painted.redraw

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.redraw(), immediate=True)

    def on_unmount(self) -> None:
        self.screen.bindings_updated_signal.unsubscribe(self)

    def paint(self, canvas: Canvas) -> None:
        shown: dict[str, ActiveBinding] = {}
        for active in self.screen.active_bindings.values():
            if active.binding.show and active.enabled:
                shown.setdefault(active.binding.action, active)
        right = canvas.width + 1
        for active in reversed([each for each in shown.values() if each.binding.id in _ALWAYS]):
            right -= width_of(self._spans(active.binding)) + 2
            self._paint_keys(canvas, right, [active])
        others = [active for active in shown.values() if active.binding.id not in _ALWAYS]
        others.sort(key=_place_in_bar)
        x = 1
        for _, group in groupby(others, key=lambda each: id(each.binding.group or each.binding)):
            together = list(group)
            if x + width_of(self._spans(*(active.binding for active in together))) <= right - 2:
                x = self._paint_keys(canvas, x, together) + 2

    def _spans(self, *together: Binding) -> list[Span]:
        label = self.labels.get(together[0].action) or tr(together[0].description)
        return [
            *((self.app.get_key_display(binding), ACCENT) for binding in together),
            (" ", MUTED),
            (f" {label} ", GOLD) if keys.is_button(together[0]) else (label, MUTED),
        ]

    def _paint_keys(self, canvas: Canvas, x: int, together: list[ActiveBinding]) -> int:
        """The label goes with the last key."""
        spans = self._spans(*(active.binding for active in together))
        for place, (node, binding, *_) in enumerate(together):
            own = spans[place:] if place == len(together) - 1 else spans[place : place + 1]
            x = self.button(canvas, x, 0, own, KeyClicked(binding, node))
        return x


def _place_in_bar(active: ActiveBinding) -> tuple[bool, int, int]:
    """Buttons first, then as declared, from the focus outwards. Remapping a key would move it."""
    actions = [key.action for key in keys.declared(active.node)]
    place = actions.index(active.binding.action) if active.binding.action in actions else 0
    return not keys.is_button(active.binding), -len(active.node.ancestors), place


class TitleBar(Widget):
    note = reactive("")

    def __init__(self, heading: str, note: str = "") -> None:
        super().__init__()
        self._heading, self.note = heading.upper(), note

    def render(self) -> Content:
        gap = self.size.width - width_of([(self._heading, ACCENT), (self.note, MUTED)])
        return content([(self._heading + " " * max(gap, 2), ACCENT), (self.note, MUTED)])


class TooSmall(Widget):
    """Covers the screen until the terminal is large enough."""

    def render(self) -> Content:
        return Content(
            "Dominoes needs a terminal of {}x{}.\nThis one is {}x{}.\n".format(
                *SMALLEST, *self.size
            )
            + f"Enlarge it to go on, or press {self.app.get_key_display(keys.QUIT)} to quit."
        )
