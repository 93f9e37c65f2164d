"""The bars at the top and foot of a screen, and the notice for a small terminal."""

from dataclasses import dataclass
from itertools import groupby

from textual import getters
from textual.binding import Binding
from textual.content import Content
from textual.dom import DOMNode
from textual.reactive import reactive, var
from textual.widget import Widget

from ...language import tr
from .. import keys
from ..art.canvas import Canvas, Span, width_of
from ..art.look import ACCENT, GOLD, MUTED
from ..base_app import BaseApp
from ..input.keymap import Offer, key_name
from ..sizes import SMALLEST
from ..theme import content
from .painted import Gesture, Painted

_AT_THE_RIGHT = (keys.MENU.id, keys.HELP.id, keys.QUIT.id)


@dataclass
class KeyClicked(Gesture):
    """The click does what the key would, for `node` or else for the screen."""

    binding: Binding
    node: DOMNode | None = None


class KeyBar(Painted):
    """Textual's Footer in a single widget. Keys that it has no room for are left to the menu."""

    GROUND = "bar"
    app = getters.app(BaseApp)
    labels: var[dict[str, str]] = var(dict)
    """By action, words to show in place of a key's own label."""
    watch_labels = Painted.redraw

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.redraw(), immediate=True)

    def on_unmount(self) -> None:
        self.screen.bindings_updated_signal.unsubscribe(self)

    def paint(self, canvas: Canvas) -> None:
        offers = [it for it in self.app.keymap.offers(self.screen) if it.binding.description]
        shown: dict[str, Offer] = {}
        for offer in reversed(offers):
            if offer.binding.show and offer.keys:
                shown.setdefault(offer.binding.action, offer)
        others = [offer for offer in shown.values() if offer.binding.id not in _AT_THE_RIGHT]
        others.sort(key=_place_in_bar)
        groups = [
            list(group)
            for _, group in groupby(others, key=lambda each: id(each.binding.group or each.binding))
        ]
        by_id = {offer.binding.id: offer for offer in shown.values()}
        needed = sum(
            map(self._width, [*groups, *([by_id[id]] for id in _AT_THE_RIGHT if id in by_id)])
        )
        if needed > canvas.width or not all(offer.keys for offer in offers):
            menu = Offer(self.app, keys.MENU, self.app.keymap.keys_of(keys.MENU))
            by_id.setdefault(keys.MENU.id, menu)
        right = canvas.width + 1
        for last in ([by_id[id]] for id in reversed(_AT_THE_RIGHT) if id in by_id):
            right -= self._width(last)
            self._paint_keys(canvas, right, last)
        x = 1
        for together in groups:
            if x + self._width(together) <= right:
                x = self._paint_keys(canvas, x, together) + 2

    def _width(self, together: list[Offer]) -> int:
        """The columns that a key and its label take, with the gap after them."""
        return width_of(self._spans(together)) + 2

    def _spans(self, together: list[Offer]) -> list[Span]:
        first = together[0].binding
        label = self.labels.get(first.action) or tr(first.description)
        return [
            *((offer.binding.key_display or key_name(offer.keys[0]), ACCENT) for offer in together),
            (" ", MUTED),
            (f" {label} ", GOLD) if keys.is_button(first) else (label, MUTED),
        ]

    def _paint_keys(self, canvas: Canvas, x: int, together: list[Offer]) -> int:
        """The label goes with the last key."""
        spans = self._spans(together)
        for place, (node, binding, *_) in enumerate(together):
            own = spans[place:] if place == len(together) - 1 else spans[place : place + 1]
            x = self.button(canvas, x, 0, own, KeyClicked(binding, node))
        return x


def _place_in_bar(offer: Offer) -> tuple[bool, int, int]:
    """Buttons first, then as declared, from the focus outwards."""
    actions = [key.action for key in keys.declared(offer.node)]
    place = actions.index(offer.binding.action) if offer.binding.action in actions else 0
    return not keys.is_button(offer.binding), -len(offer.node.ancestors), place


class TitleBar(Widget):
    heading, note = reactive(""), reactive("")

    def __init__(self, heading: str, note: str = "") -> None:
        super().__init__()
        self.heading, self.note = heading, note

    def render(self) -> Content:
        heading = self.heading.upper()
        gap = self.size.width - width_of([(heading, ACCENT), (self.note, MUTED)])
        return content([(heading + " " * max(gap, 2), ACCENT), (self.note, MUTED)])


class TooSmall(Widget):
    """Covers the screen until the terminal is large enough."""

    def render(self) -> Content:
        needs = tr("Dominoes needs a terminal of {size}.", size="{}x{}".format(*SMALLEST))
        has = tr("This one is {size}.", size="{}x{}".format(*self.size))
        key = self.app.get_key_display(keys.QUIT)
        way_on = tr("Enlarge it to go on, or press {key} to quit.", key=key)
        return Content(f"{needs}\n{has}\n{way_on}")
