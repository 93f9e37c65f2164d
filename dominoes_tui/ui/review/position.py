"""One decision: the felt with the best and the played move on it, the rack, and the top moves."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len
from textual.containers import HorizontalGroup, VerticalGroup
from textual.geometry import Offset, Region
from textual.reactive import var
from textual.widgets import Static

from ...coach.review import Decision
from ...coach.weighing import Option
from ...engine import End, Play, Tile
from ...language import tr, trc
from ...words.advice import cost_words, verdict_name
from ...words.moves import move_words
from ...words.review import RANKED, known_at
from ..art.canvas import Canvas, Span, width_of
from ..art.faces import Dress
from ..art.line import draw_laid, draw_marker
from ..art.look import BOLD, MUTED, PLAIN, Ink
from ..art.tiles import draw_tile
from ..table.felt import Felt
from ..theme import content
from ..widgets.painted import Painted
from .verdicts import COLOURS, badge_of, ink_of, signed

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
        if not self.decision:
            super().paint(canvas)
            return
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
        best, played = verdict_name("best"), _played()
        marked = [(grade.played, played if grade.cost else f"{played}, {best}")]
        marked += [(grade.options[0], best)] if grade.cost else []
        labels, ghosts = [], set[End | None]()
        for option, label in marked:
            if not isinstance(play := option.move, Play):
                continue
            future = None if play.end in ghosts else self._future(shown, play)
            if future:
                colour = COLOURS[option.verdict]
                dress = Dress(colour, colour, pips="backdrop", dashed=True)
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
            taken.append(_beside(area, cell_len(label), taken, canvas))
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


class _HeldTiles(Painted):
    GROUND = "rail"
    tiles: var[Sequence[Tile]] = var((), init=False)
    watch_tiles = Painted.redraw

    def paint(self, canvas: Canvas) -> None:
        if len(self.tiles) * _TILE_COLUMNS < canvas.width:  # The words below name them anyway.
            for at, tile in enumerate(self.tiles):
                x = 1 + at * _TILE_COLUMNS
                draw_tile(canvas, x, 1, tile, upright=False, size="small", look=self.look)


class KnownTiles(VerticalGroup):
    """The rack, and what was known of the others. It grows rather than leave any of it out."""

    DEFAULT_CSS = """
    KnownTiles {
        background: $rail;
        & > Painted { height: 3; display: none; }
        & > Static { padding: 0 1; color: $on-rail; }
    }
    .-tall KnownTiles > Painted { display: block; }
    """
    SCOPED_CSS = False
    decision: var[Decision | None] = var(None, init=False)

    def __init__(self) -> None:
        self._rack, self._words = _HeldTiles(), Static()
        super().__init__(self._rack, self._words)

    def watch_decision(self, decision: Decision | None) -> None:
        if decision and (seat := decision.scene.view.seat) is not None:
            scene = decision.scene
            tiles = " ".join(map(str, scene.rack))
            held = tr("{name} held {tiles}", name=scene.names[seat], tiles=tiles)
            known = "".join(f" · {each}" for each in known_at(scene))
            self._rack.tiles = scene.rack
            self._words.update(content([(held, Ink("on_rail", bold=True)), (known, _ON_RAIL)]))


class TopMoves(HorizontalGroup):
    """Up to three moves side by side, the played one always among them."""

    DEFAULT_CSS = """
    TopMoves > Static { width: 1fr; padding: 0 1; margin-right: 1; background: $bar; }
    TopMoves > Static:last-child { margin-right: 0; }
    """
    decision: var[Decision | None] = var(None, init=False)

    def __init__(self) -> None:
        self._cards = [Static() for _ in range(RANKED)]
        super().__init__(*self._cards)

    def watch_decision(self, decision: Decision | None) -> None:
        if decision:
            played, ranked = decision.grade.played, decision.grade.options
            shown = (
                ranked[:RANKED] if played in ranked[:RANKED] else [*ranked[: RANKED - 1], played]
            )
            for card, option in zip_longest(self._cards, shown):
                card.visible = option is not None
                words = content(_card(decision, option) if option else [])
                card.update(words)
                # Shared out by need, so that a long card does not wrap beside a short one.
                card.styles.width = f"{max(line.cell_length for line in words.split()) + 2}fr"


def _card(decision: Decision, option: Option) -> list[Span]:
    view, ink = decision.scene.view, ink_of(option.verdict)
    verdict = [signed(option.verdict)]
    move = [(move_words(view, option.move), BOLD)]
    if option.cost:
        # Translators: short for "points", on a narrow card.
        cost = tr("{points} pts", points=f"-{cost_words(view.rules, option)}")
        verdict.append((f" {cost}", ink))
    if points := view.points(option.move):
        move.append((f" +{points}", MUTED))
    if option is decision.grade.played:
        roomier = min(verdict, move, key=width_of)
        roomier += [(" ", PLAIN), (f" {_played()} ", badge_of(option.verdict))]
    return [*verdict, ("\n", PLAIN), *move]


def _played() -> str:
    return trc("marks the move that was made", "played")
