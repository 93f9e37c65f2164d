"""Are the deals fair? What was dealt, beside what chance gives."""

from math import ceil
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region

from ...training.fairness import MANY_DOUBLES, Average, DealtTotals
from ...training.progress import Progress
from ...words import progress as words
from .. import keys
from ..art.canvas import Canvas, shortened
from ..art.look import BOLD, MUTED, PLAIN, Ink
from ..screens.base import BaseScreen
from ..widgets.bars import TitleBar
from ..widgets.page import Page, heading, paragraph
from ..widgets.painted import Painted
from .charts import draw_column

_NAMES = 22
_Named = list[tuple[str, DealtTotals, str]]
"""Each one's name, deals and colour."""


class FairScreen(BaseScreen):
    DEFAULT_CSS = """
    FairScreen {
        & _Shares { height: 11; }
        &.-tall _Shares { height: 17; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [keys.BACK]

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress = progress

    def content(self) -> ComposeResult:
        progress = self._progress
        everyone = zip(
            (progress.name, words.COMPUTER), progress.deals, ("side0", "side1"), strict=True
        )
        named = [(name, dealt, colour) for name, dealt, colour in everyone if dealt]
        yield TitleBar(words.FAIR, words.racks_counted(progress))
        with Page():
            yield heading("How tiles are shuffled")
            yield paragraph(words.SHUFFLING)
            yield heading("What was dealt")
            yield paragraph(words.fair_verdict(progress.deals))
            if named:
                yield _Gauges(named, "doubles", places=2)
                yield _Gauges(named, "pips", places=1)
                yield heading("Racks with so many doubles")
                yield _Shares(named)


class _Gauges(Painted):
    """Each figure as a dot on a scale, whose thick part is what chance usually gives."""

    def __init__(self, named: _Named, measure: str, places: int) -> None:
        super().__init__()
        self._named, self._measure, self._places = named, measure, places
        self.styles.height, self.styles.margin = 1 + len(named), (1, 0, 0, 0)

    def paint(self, canvas: Canvas) -> None:
        places, width = self._places, canvas.width - _NAMES - 24
        canvas.text(0, 0, f"{self._measure.capitalize()} a rack", BOLD)
        canvas.text(canvas.width - 14, 0, f"{'chance gives':>14}", MUTED)
        for y, (name, dealt, colour) in enumerate(self._named, 1):
            average: Average = getattr(dealt, self._measure)
            canvas.text(0, y, shortened(name, _NAMES - 2), PLAIN)
            canvas.text(_NAMES, y, f"{average.dealt:5.{places}f}", Ink(colour, bold=True))
            left, third = _NAMES + 7, width // 3
            canvas.text(left, y, "─" * 3 * third, Ink("faint"))
            canvas.text(left + third, y, "━" * third, MUTED)
            margins = (average.dealt - average.expected) / (average.margin or 1)
            along = min(max(int((1.5 + margins / 2) * third), 0), 3 * third - 1)
            canvas.text(left + along, y, "●", Ink(colour, bold=True))
            canvas.text(canvas.width - 14, y, f"{words.chance_range(average, places):>14}", MUTED)


class _Shares(Painted):
    def __init__(self, named: _Named) -> None:
        super().__init__()
        self._series = [(name, dealt.shares, colour) for name, dealt, colour in named]
        self._series.insert(1, ("Chance", named[0][1].expected_shares, "muted"))

    def paint(self, canvas: Canvas) -> None:
        group, height = canvas.width // (MANY_DOUBLES + 1), canvas.height - 4
        most = max(share for _, shares, _ in self._series for share in shares)
        x = 0
        for place, (name, shares, colour) in enumerate(self._series):
            x = canvas.write(x, 0, [("█ ", Ink(colour)), (f"{name}   ", PLAIN)])
            for doubles, share in enumerate(shares):
                area = Region(doubles * group + 4 * place, 3, 3, height)
                draw_column(canvas, area, share / most, colour, self.look)
                above = area.bottom - 1 - max(ceil(round(share / most * height * 8) / 8), 1)
                canvas.text(area.x, above, f"{share:3.0%}", Ink(colour))
        for doubles in range(MANY_DOUBLES + 1):
            label = words.doubles_label(doubles).center(4 * len(self._series) - 1)
            canvas.text(doubles * group, canvas.height - 1, label, MUTED)
