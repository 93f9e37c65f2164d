"""The settings: the look, the table and the coach."""

from typing import ClassVar

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Offset
from textual.reactive import var
from textual.widgets import Static

from ...language import tr
from .. import keys
from ..art.canvas import Canvas
from ..art.look import GOLD
from ..art.sample import draw_sample, sample_size
from ..screens.base import BaseScreen
from ..widgets.bars import TitleBar
from ..widgets.chooser import Chooser
from ..widgets.painted import Painted
from .choices import Choices
from .offered_settings import offered_settings

_SAMPLES: dict[str, tuple[int, ...]] = {
    "large": (1, 4, 6, 3, 3),
    "medium": (3, 1, 6, 6, 2),
    "small": (0, 4, 4, 5),
}


class Preview(Painted):
    """Tiles at each size. The first line slides in as `arrived` goes from 0 to 1."""

    GROUND = "felt"
    arrived = var(1.0)
    points = var(True)
    watch_arrived = watch_points = Painted.redraw

    def paint(self, canvas: Canvas) -> None:
        needed = sum(sample_size(numbers, size).height + 1 for size, numbers in _SAMPLES.items())
        y = (canvas.height - needed) // 2 + 1
        for size, numbers in _SAMPLES.items():
            while sample_size(numbers, size).width > canvas.width - 2:
                numbers = numbers[1:]
            x = (canvas.width - sample_size(numbers, size).width + 1) // 2
            slide = round((1 - self.arrived) * canvas.width) if size == "large" else 0
            draw_sample(canvas, Offset(x + slide, y), numbers, size, self.look)
            if size == "small" and self.points:
                canvas.text(x + sample_size(numbers, size).width - 4, y, "+5", GOLD)
            y += sample_size(numbers, size).height + 1


class SettingsScreen(BaseScreen):
    DEFAULT_CSS = """
    SettingsScreen {
        Choices { width: 52; }
        &.-wide Choices { width: 60; }
        &.-tall Chooser { margin-top: 1; }
        Preview { width: 1fr; height: 100%; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.CONFIRM, *keys.FIELDS, keys.BACK),
        keys.reused(keys.SETTINGS, "back", "", show=False),
    ]

    def content(self) -> ComposeResult:
        self._preview, self._explanation = Preview(), Static(classes="explanation")
        self._preview.points = self.settings.preview
        offered = offered_settings()
        self._offered = {key: it for group in offered.values() for key, it in group.items()}
        indent = 4 + max(len(setting.label) for setting in self._offered.values())
        groups = {
            title: [
                Chooser(key, label, [*options.items()], getattr(self.settings, key), indent)
                for key, (label, options, _) in group.items()
            ]
            for title, group in offered.items()
        }
        yield TitleBar(tr("Settings"))
        yield Horizontal(Choices(groups), self._preview)
        yield self._explanation

    async def reword(self) -> None:
        await self.recompose()
        self.set_focus(self.query_one("#language"))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        setting = self._offered[str(event.widget.id)]
        self._explanation.update(Content(setting.explanation), layout=False)

    async def on_chooser_chose(self, message: Chooser.Chose) -> None:
        self.app.remember(lambda old: replace(old, **{message.key: message.value}))
        await self.follow_settings()
        self._preview.points = self.settings.preview
        if message.key == "bell" and message.value:
            self.app.bell()
        if message.key == "animation" and self.app.tempo:
            self._preview.arrived = 0.0
            self._preview.animate("arrived", 1.0, duration=0.3 * self.app.tempo)
