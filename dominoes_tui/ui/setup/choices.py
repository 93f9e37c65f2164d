"""A page of choosers under headings."""

from collections.abc import Mapping, Sequence

from textual.app import ComposeResult

from ..widgets.chooser import Chooser
from ..widgets.page import Page, heading


class Choices(Page, can_focus=False):
    DEFAULT_CSS = "Choices > .heading { padding-left: 2; }"

    def __init__(self, groups: Mapping[str, Sequence[Chooser]]) -> None:
        super().__init__()
        self._groups = [(heading(title), choosers) for title, choosers in groups.items()]

    def compose(self) -> ComposeResult:
        for title, choosers in self._groups:
            yield title
            yield from choosers

    def hide_empty_groups(self) -> None:
        for title, choosers in self._groups:
            title.display = any(chooser.display for chooser in choosers)
