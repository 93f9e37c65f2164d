"""The settings: the look, the table and the coach."""

from typing import ClassVar

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from ...words.settings import SETTINGS
from .. import keys
from ..screens.base import BaseScreen
from ..widgets.bars import TitleBar
from ..widgets.chooser import Chooser
from .choices import Choices
from .preview import Preview

_EXPLANATIONS = {key: it.explanation for group in SETTINGS.values() for key, it in group.items()}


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

    def __init__(self) -> None:
        super().__init__()
        self._preview, self._explanation = Preview(), Static(classes="explanation")
        self._preview.points = self.settings.preview

    def content(self) -> ComposeResult:
        groups = {
            title: [
                Chooser(key, label, options, getattr(self.settings, key), indent=19)
                for key, (label, options, _) in group.items()
            ]
            for title, group in SETTINGS.items()
        }
        yield TitleBar("Settings", "remembered from one evening to the next")
        yield Horizontal(Choices(groups), self._preview)
        yield self._explanation

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self._explanation.update(Content(_EXPLANATIONS[str(event.widget.id)]), layout=False)

    def on_chooser_chose(self, message: Chooser.Chose) -> None:
        self.app.remember(lambda old: replace(old, **{message.key: message.value}))
        self._preview.points = self.app.settings.preview
        if message.key == "bell" and message.value:
            self.app.bell()
        if message.key == "animation" and self.app.tempo:
            self._preview.arrived = 0.0
            self._preview.animate("arrived", 1.0, duration=0.3 * self.app.tempo)
