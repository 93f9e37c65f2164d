"""Are the deals fair? What was dealt, beside what chance gives."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup

from ...language import tr
from ...training.progress import Progress
from ...words import fairness as words
from .. import keys
from ..screens.base import BaseScreen
from ..widgets.bars import TitleBar
from ..widgets.page import Page, heading, paragraph


class FairScreen(BaseScreen):
    DEFAULT_CSS = """
    FairScreen {
        & HorizontalGroup > Static { width: 1fr; }
        & HorizontalGroup:first-of-type { margin-top: 1; text-style: bold; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [keys.BACK]

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress = progress

    def content(self) -> ComposeResult:
        progress = self._progress
        yield TitleBar(words.question(), words.racks_counted(progress.deals))
        with Page():
            yield heading(tr("How tiles are shuffled"))
            yield paragraph(words.shuffling())
            yield heading(tr("What was dealt, beside chance"))
            yield paragraph(words.fair_verdict(progress.deals))
            for row in words.table(progress):
                yield HorizontalGroup(*map(paragraph, row))
