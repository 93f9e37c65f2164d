"""One decision: the felt with the best and the played move on it, the rack, and the top moves."""

from textual.geometry import Offset, Region
from textual.reactive import var

from ...coach.review import Decision
from ...coach.weighing import Option
from ...engine import End, Play
from ...words.advice import lead_words, percent
from ...words.moves import move_words
from ..art.canvas import Canvas, width_of
from ..art.faces import Dress
from ..art.line import draw_laid, draw_marker
from ..art.look import BOLD, MUTED, PLAIN, Ink
from ..art.tiles import draw_tile
from ..table.felt import Felt
from ..widgets.painted import Painted
from .labels import around_the_table, held, leaves, placed, top_moves
from .marks import COLOURS, badge_of, ink_of, signed

_TILE_COLUMNS = 9
_ORIGIN = Offset(1, 0)  # Inside the left rail.
_RAIL, _ON_RAIL = Ink(on="rail"), Ink("on_rail")


class MarkedFelt(Felt):
    decision: var[Decision | None] = var(None, init=False)

    def watch_decision(self, decision: Decision | None) -> None:
        if decision:
            self.scene = decision.scene
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        self._lay_out()
        self._paint_decision(canvas)
        for row in canvas.inks:
            row[0], row[-1] = (_RAIL if ink.on == "felt" else ink for ink in (row[0], row[-1]))

    def _paint_decision(self, canvas: Canvas) -> None:
        shown = self._shown
        if not (shown and self.decision and shown.line == self.scene.view.line):
            return
        line, grade = shown.line, self.decision.grade
        taken = self._paint_line(canvas, line, shown.layout)
        ends = {end: Region(*at).translate(_ORIGIN) for end, at in shown.layout.markers.items()}
        marked = [(grade.played, "played" if grade.verdict != "best" else "played, best")]
        marked += [(grade.options[0], "best")] if grade.verdict != "best" else []
        labels, ghosts = [], set[End | None]()
        for option, label in marked:
            if not isinstance(play := option.move, Play):
                continue
            future = None if play.end in ghosts else self._future(shown, play)
            if future:
                colour = COLOURS[option.verdict]
                dress = Dress(colour, colour, pips="room", dashed=True)
                laid, where = line.after(play).laid[-1], future.tiles[-1]
                area = draw_laid(canvas, _ORIGIN, laid, where, future, self.look, dress)
                ghosts.add(play.end)
                taken.append(area.grow((0, 1, 1, 0)))
            else:
                lead = taken[-1] if taken else Region(canvas.width // 2, canvas.height // 2, 1, 1)
                area, label = ends[play.end] if play.end else lead, f"{label}: {play.tile}"
            labels.append((f" {label} ", area, option))
        for end, number, _ in line.ends:
            if end not in ghosts:
                draw_marker(canvas, ends[end], number, self.look, lit=False)
                taken.append(ends[end])
        for label, area, option in labels:
            taken.append(_beside(area, len(label), taken, canvas))
            canvas.text(*taken[-1].offset, label, badge_of(option.verdict))


def _beside(area: Region, width: int, taken: list[Region], canvas: Canvas) -> Region:
    """The nearest place for a label that hides the least."""
    felt, middle = Region(1, 0, canvas.width - 2, canvas.height), Offset(*map(int, area.center))
    places = (
        Region(x, y, width, 1).translate_inside(felt)
        for y in range(area.y - 2, area.bottom + 3)
        for x in range(area.x - width - 2, area.right + 3)
    )

    def cost(place: Region) -> tuple[int, int]:
        away = Offset(*map(int, place.center)) - middle
        hidden = sum(place.intersection(each).area for each in taken)
        return hidden, abs(away.x) + 2 * abs(away.y)

    return min(places, key=cost)


class DecisionPart(Painted):
    decision: var[Decision | None] = var(None, init=False)
    watch_decision = Painted.redraw


class Held(DecisionPart):
    """The rack, and what was known of the others."""

    GROUND = "rail"

    def paint(self, canvas: Canvas) -> None:
        if not self.decision:
            return
        scene = self.decision.scene
        who, tiles = held(scene)
        facts = around_the_table(scene)
        x = canvas.write(2, 0, [(who, Ink("on_rail", bold=True))]) + 1
        spare = canvas.width - x - len(scene.rack) * _TILE_COLUMNS
        if canvas.height > 2 and spare >= 0:
            y = int(self.look.outlined)
            for tile in scene.rack:
                draw_tile(canvas, x + 1, y, tile, upright=False, size="small", look=self.look)
                x += _TILE_COLUMNS
            x, y = (x + 2, 0) if self.look.outlined else (2, 2)
        else:
            x = canvas.write(x, 0, [(tiles, _ON_RAIL)])
            x, y = (2, 1) if canvas.height > 1 else (x + 3, 0)
        canvas.write(x, y, [(facts, _ON_RAIL)], canvas.width - x - 1)


class TopMoves(DecisionPart):
    """Up to three moves side by side, the played one always among them."""

    def paint(self, canvas: Canvas) -> None:
        if not self.decision:
            return
        width = (canvas.width + 1) // 3
        for place, (rank, option) in enumerate(top_moves(self.decision.grade)):
            card = Region(place * width, 0, width - 1, canvas.height)
            self._paint_card(canvas, card, rank, option, self.decision)

    def _paint_card(
        self, canvas: Canvas, card: Region, rank: int, option: Option, decision: Decision
    ) -> None:
        view, move, ink = decision.scene.view, option.move, ink_of(option.verdict)
        canvas.fill(card, Ink(on="bar"))
        canvas.fill(Region(card.x, 0, 1, card.height), ink, "│" if self.look.outlined else "▌")
        x, right, last = card.x + 2, card.right - 1, card.bottom - 1
        canvas.write(x, 0, [(f"{rank}. ", MUTED), signed(option.verdict)])
        if option is decision.grade.played:
            canvas.text(card.right - 8, 0, " played ", badge_of(option.verdict))
        lead = lead_words(view.rules, option)
        figures = [(f" {percent(option.win)}", ink), (f" {lead} pts", MUTED)]
        start = right - width_of(figures)
        canvas.write(start, last, figures)
        length = start - x
        filled = round(option.win * length)
        canvas.write(x, last, [("━" * filled, ink), ("─" * (length - filled), Ink("faint"))])
        if isinstance(move, Play) and card.height > 3 and not self.look.outlined:
            draw_tile(canvas, x, 1, move.tile, upright=False, size="small", look=self.look)
            x += _TILE_COLUMNS - 1
            canvas.write(x, 1, [(placed(view, move), BOLD)], card.right - x)
        else:
            canvas.write(x, 1, [(move_words(view, move), PLAIN)], card.right - x)
        if card.height > 3:
            canvas.write(x, 2, [(leaves(view, move), MUTED)], card.right - x)
