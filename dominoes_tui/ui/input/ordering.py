"""Lets the app finish with one key or click before it gets the next, and minds held keys."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.message import Message
from textual.widget import Widget

from .. import keys
from ..sizes import ANY_SIZE, too_small
from .alphabets import usual_name
from .guards import REPEAT_GAP, HeldKeyGuard, Press, is_modifier
from .keymap import Keymap

_LONGEST_WAIT = 5
_LEAVING = (keys.QUIT.action, keys.SUSPEND.action)


@dataclass
class KeyTyped(Message, bubble=False):
    """A key that belongs to the focused text field, and that no binding has seen."""

    key: str
    character: str | None


class InputQueue:
    def __init__(
        self, app: App[None], dispatch: Callable[[events.Event], Awaitable[None]], keymap: Keymap
    ) -> None:
        self._app, self._dispatch, self._keymap = app, dispatch, keymap
        self.held = HeldKeyGuard()
        self._doubtful: events.Key | None = None
        self._last_target: Widget | None = None

    async def take(self, event: events.InputEvent) -> None:
        await (self._take_key(event) if isinstance(event, events.Key) else self._deliver(event))

    async def _take_key(self, event: events.Key) -> None:
        if is_modifier(event.key):
            return
        if len(event.key) == 1:
            event.key = event.key.lower()  # A text field goes by `character`, which stays.
        if not self._keymap.touches(event.key):
            event.key = usual_name(event.key)
        press = self.held.judge(event.key, event.time)
        doubtful, self._doubtful = self._doubtful, None
        if doubtful and press is not Press.REPEAT:
            await self._deliver(doubtful)
        if press is Press.NEW or not await self._goes_on(event.key):
            await self._deliver(event)
        elif press is Press.DOUBTFUL:
            self._doubtful = event
            # Queued, so that a repeat which has already arrived is seen first.
            asyncio.get_running_loop().call_later(
                REPEAT_GAP, self._app.call_later, self._trust, event
            )

    async def _trust(self, event: events.Key) -> None:
        if self._doubtful is event:
            self._doubtful = None
            await self._deliver(event)

    async def _goes_on(self, key: str) -> bool:
        """Whether this key would show a rack or lead towards one."""
        if key != keys.GO_ON.key and not self._keymap.touches(key):
            return False
        await self._catch_up()
        offer = self._keymap.offer_for(key, self._app.screen)
        return bool(offer and offer.binding.id == keys.GO_ON.id and offer.binding.description)

    def _leaves(self, event: events.InputEvent) -> bool:
        if not isinstance(event, events.Key):
            return False
        offer = self._keymap.offer_for(event.key, self._app.screen)
        return offer is not None and offer.binding.action in _LEAVING

    async def _deliver(self, event: events.InputEvent) -> None:
        await self._catch_up()
        # Nobody should make a move that they cannot see.
        if too_small(self._app.size) and not (
            self._leaves(event) or self._app.screen.has_class(ANY_SIZE)
        ):
            return
        self._last_target = focused = self._app.focused
        if isinstance(event, events.MouseEvent):
            try:
                self._last_target = self._app.get_widget_at(event.x, event.y)[0]
            except NoWidget:
                if not self._app.mouse_captured:
                    return  # Textual would take the focus away.
        # Textual would try the priority bindings before a text field.
        key = event if isinstance(event, events.Key) else None
        if key and focused and focused.check_consume_key(key.key, key.character):
            focused.post_message(KeyTyped(key.key, key.character))
        elif not (key and self._keymap.touches(key.key)):
            await self._dispatch(event)
        elif offer := self._keymap.offer_for(key.key, self._app.screen):
            await self._app.run_action(offer.binding.action, offer.node)

    async def _catch_up(self) -> None:
        """Each widget has its own queue, so new input could overtake a message as it bubbles."""
        target, self._last_target = self._last_target, None
        for node in target.ancestors_with_self if target else ():
            if isinstance(node, Widget):
                await _drained(node)
        await _drained(self._app.screen)


async def _drained(widget: Widget) -> None:
    reached = asyncio.get_running_loop().create_future()
    # Textual inspects each callback, which is slow for a builtin.
    if widget.call_later(lambda: reached.set_result(None)):
        waits = (reached, widget.task)  # A widget that is closing never gets there.
        await asyncio.wait(waits, timeout=_LONGEST_WAIT, return_when=asyncio.FIRST_COMPLETED)
