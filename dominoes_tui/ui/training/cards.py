"""The four cards of one game's progress."""

from collections.abc import Sequence
from statistics import fmean

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Digits, ProgressBar, Sparkline, Static

from ...language import tr, trn
from ...training.progress import CHART_POINTS, GameProgress
from ...training.rating import Rating
from ...words import progress as words
from ..art.look import ACCENT, BOLD, MUTED, PLAIN, Ink
from ..theme import content
from ..widgets.key_button import ActionText
from ..widgets.page import paragraph


class Cards(Widget):
    game: reactive[GameProgress | None] = reactive(None, recompose=True)

    def __init__(self, large_digits: bool) -> None:
        """ASCII has no characters to draw large digits with."""
        super().__init__()
        self._large_digits = large_digits

    def compose(self) -> ComposeResult:
        if game := self.game:
            yield Vertical(*self._rating(game))
            yield Vertical(*_ratings(game))
            yield Vertical(*_mistakes(game))
            yield Vertical(*_accuracy(game))

    def _rating(self, game: GameProgress) -> ComposeResult:
        yield _heading(tr("Rating"))
        if rating := game.rating:
            value = f"{rating.value:.0f}"
            figure = Digits(value) if self._large_digits else paragraph(value)
            yield HorizontalGroup(figure, paragraph(margin(rating)), id="rating")
        else:
            yield paragraph(words.rating_to_come(game))
        yield paragraph(words.record(game), "muted")
        yield paragraph(words.suggestion(game))


def _ratings(game: GameProgress) -> ComposeResult:
    values = [rating.value for rating in game.ratings]
    if len(values) >= CHART_POINTS:
        yield _heading(tr("Match by match"), extent(values))
        yield _chart(values)
    else:
        yield _heading(tr("Match by match"))
        yield paragraph(chart_to_come(game.matches_to_rating_chart))
    if game.rating:
        yield paragraph(words.levels(game), "muted")


def _mistakes(game: GameProgress) -> ComposeResult:
    yield _heading(tr("Mistakes"), tr("as puzzles") if game.mistakes else "")
    if not game.mistakes:
        yield paragraph(tr("None found so far."), "muted")
    for place, (kind, times) in enumerate(game.mistakes):
        bar = ProgressBar(max(n for _, n in game.mistakes), show_percentage=False, show_eta=False)
        bar.progress = times
        label = ActionText(f"mistakes({place})").add_class("kind")
        label.update(content([(f"{place + 1} ", ACCENT), (words.kind_words(kind), PLAIN)]))
        yield HorizontalGroup(label, bar, paragraph(str(times), "times"))


def _accuracy(game: GameProgress) -> ComposeResult:
    charted = len(game.accuracies) >= CHART_POINTS
    yield _heading(tr("Accuracy"), extent(game.accuracies, "%") if charted else "")
    yield Static(content([(words.accuracy_trend(game), BOLD)]))
    if charted:
        yield _chart(game.accuracies)
    elif not game.ungraded:
        yield paragraph(chart_to_come(CHART_POINTS - len(game.accuracies)), "muted")


def _heading(title: str, note: str = "") -> Static:
    spans = [(title.upper(), Ink("muted", bold=True)), (f"  {note}", MUTED)]
    return Static(content(spans), classes="title")


def _chart(values: Sequence[float]) -> Sparkline:
    return Sparkline(values, summary_function=fmean)


def margin(rating: Rating) -> str:
    # Translators: follows a rating.
    return tr("give or take {margin:.0f}", margin=rating.margin)


def chart_to_come(matches: int) -> str:
    return trn(
        "The chart starts after {n} more rated match.",
        "The chart starts after {n} more rated matches.",
        matches,
    )


def extent(values: Sequence[float], unit: str = "") -> str:
    """What a chart's foot and top stand for."""
    return tr(
        "low {low}, high {high}", low=f"{min(values):.0f}{unit}", high=f"{max(values):.0f}{unit}"
    )
