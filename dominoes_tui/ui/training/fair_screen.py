"""Are the deals fair? What was dealt, beside what chance gives."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup

from ...language import tr, trn
from ...training.fairness import MANY_DOUBLES, DealtTotals, Fairness
from ...training.progress import Progress
from ...words import fairness as words
from ...words.fairness import dealt_to_each, figures_of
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
        yield TitleBar(words.question(), racks_counted(progress.deals))
        with Page():
            yield heading(tr("How tiles are shuffled"))
            yield paragraph(words.shuffling())
            yield heading(tr("What was dealt, beside chance"))
            yield paragraph(words.fair_verdict(progress.deals))
            for row in table(progress):
                yield HorizontalGroup(*map(paragraph, row))


def racks_counted(deals: Fairness) -> str:
    hands = deals.person.racks if deals.person else 0
    return trn("{n:,} finished hand, in every game", "{n:,} finished hands, in every game", hands)


def table(progress: Progress) -> list[tuple[str, ...]]:
    """Rows of cells: a column of labels, then the person's and the computer's."""
    labels = ["", tr("Doubles a rack"), tr("Pips a rack"), tr("Racks with no double")]
    labels += [trn("with {n} double", "with {n} doubles", n) for n in range(1, MANY_DOUBLES)]
    labels.append(tr("with {n} or more", n=MANY_DOUBLES))
    columns = [[who, *_cells(dealt)] for who, dealt in dealt_to_each(progress)]
    return list(zip(labels, *columns, strict=True)) if columns else []


def _cells(dealt: DealtTotals) -> Iterator[str]:
    for average, places in ((dealt.doubles, 2), (dealt.pips, 1)):
        # Translators: what was dealt, and in brackets the range that chance usually gives.
        yield tr("{dealt} ({low} to {high})", **figures_of(average, places))
    for share, expected in zip(dealt.shares, dealt.expected_shares, strict=True):
        yield f"{share:4.0%} ({expected:.0%})"
