"""The four cards of one game's progress."""

from textual.geometry import Region
from textual.reactive import var

from ...training.progress import GameProgress
from ...words import progress as words
from ..art.canvas import Canvas, Spans
from ..art.card import wrapped
from ..art.look import BOLD, MUTED, PLAIN, Ink
from ..widgets.painted import Painted
from .charts import draw_accuracy, draw_ratings
from .figures import draw_figure

_HEADING = Ink("muted", bold=True)


class Card(Painted):
    GROUND = "bar"
    HEADING = ""
    game: var[GameProgress | None] = var(None)
    watch_game = Painted.redraw

    def paint(self, canvas: Canvas) -> None:
        if game := self.game:
            gap = int(canvas.height > 12)
            x = canvas.text(2, gap, self.HEADING.upper(), _HEADING)
            canvas.write(x + 2, gap, self.note(game), canvas.width - x - 3)
            top = 1 + 2 * gap
            self.draw(canvas, Region(2, top, canvas.width - 4, canvas.height - top - gap), game)

    def note(self, game: GameProgress) -> Spans:
        return []

    def draw(self, canvas: Canvas, area: Region, game: GameProgress) -> None:
        raise NotImplementedError


def _say(canvas: Canvas, area: Region, y: int, text: str, ink: Ink = MUTED) -> int:
    lines = wrapped(text, area.width)
    for row, line in enumerate(lines, y):
        canvas.text(area.x, row, line, ink)
    return y + len(lines)


class RatingCard(Card):
    HEADING = "Rating"

    def draw(self, canvas: Canvas, area: Region, game: GameProgress) -> None:
        x, y, gap = area.x, area.y, int(area.height > 9)
        if rating := game.rating:
            after = draw_figure(canvas, x, y, f"{rating.value:.0f}", "side0", self.look)
            canvas.text(
                after + 1, y + 1, f"{'+/-' if self.look.ascii else '±'} {rating.margin:.0f}", BOLD
            )
        else:
            _say(canvas, area, y, words.UNRATED, PLAIN)
        y = _say(canvas, area, y + 3 + gap, words.record(game)) + (area.height > 6) + gap
        canvas.write(
            x, y, [("NEXT OPPONENT  ", _HEADING), (game.opponent, Ink("accent", bold=True))]
        )
        _say(canvas, area, y + 1 + gap, words.suggestion(game).capitalize() + ".", PLAIN)


class RatingChart(Card):
    HEADING = "Match by match"

    def note(self, game: GameProgress) -> Spans:
        return [(words.BAND if game.ratings else "", MUTED)]

    def draw(self, canvas: Canvas, area: Region, game: GameProgress) -> None:
        if game.ratings:
            levels = {str(level): value for level, value in game.anchors.items()}
            draw_ratings(canvas, area, game.ratings, levels, self.look)
        else:
            _say(canvas, area, area.y, words.levels(game))


class MistakesCard(Card):
    HEADING = "Mistakes"

    def draw(self, canvas: Canvas, area: Region, game: GameProgress) -> None:
        if not game.mistakes:
            _say(canvas, area, area.y, "None found so far.")
            return
        most, roomy = max(times for _, times in game.mistakes), area.height >= 12
        for place, (kind, times) in enumerate(game.mistakes):
            y, first = area.y + place * (1 + roomy), place == 0 and kind is not None
            canvas.text(area.x, y, words.kind_words(kind), BOLD if first else PLAIN)
            canvas.text(area.right - 4, y, f"{times:4}", BOLD if first else MUTED)
            bar = (
                Region(area.x, y + 1, area.width, 1)
                if roomy
                else Region(area.x + 19, y, area.width - 23, 1)
            )
            filled = max(round(bar.width * times / most), 1)
            canvas.text(bar.x, bar.y, "─" * bar.width, Ink("faint"))
            canvas.text(bar.x, bar.y, "━" * filled, Ink("warning" if first else "muted"))


class AccuracyChart(Card):
    HEADING = "Accuracy"

    def note(self, game: GameProgress) -> Spans:
        return [(words.accuracy_trend(game), BOLD if game.accuracies else MUTED)]

    def draw(self, canvas: Canvas, area: Region, game: GameProgress) -> None:
        if game.accuracies:
            draw_accuracy(canvas, area, game.accuracies, self.look)
