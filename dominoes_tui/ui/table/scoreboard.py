"""The top rail: each player's name, tiles, passes and score, unless they sit round the felt."""

from typing import NamedTuple

from ...play.seats import Place, places
from ..art.canvas import Canvas, Span, shortened, width_of
from ..art.look import Ink
from ..art.names import short_name
from .part import TablePart
from .plates import lacking, name_ink, score_chip, tiles_left

_LONGEST_BAR, _SHORTEST_BAR = 24, 3
_MOST_MARKED = 10  # A race for this many hands or fewer has a mark for each.
_GAP = 2
_PLAIN, _STRONG = Ink("on_rail"), Ink("on_rail", bold=True)


class _Detail(NamedTuple):
    """How much room each player's facts may take."""

    name: int
    brief_passes: bool = False
    brief_tiles: bool = False
    passes: int = 40


_DETAILS = (
    *(_Detail(name) for name in (20, 12)),
    *(_Detail(name, brief_passes=True) for name in (12, 8)),
    *(_Detail(name, brief_passes=True, brief_tiles=True) for name in (12, 8, 6, 4)),
    *(_Detail(3, True, True, passes) for passes in (13, 11, 9, 7)),
)


class Scoreboard(TablePart):
    GROUND = "rail"

    def paint(self, canvas: Canvas) -> None:
        seats = self._seats()
        for detail in _DETAILS:
            plates = [self._plate(seat, detail) for seat in seats]
            spare = canvas.width + _GAP - sum(width_of(plate) + _GAP for plate in plates)
            if spare >= 0:
                break
        two = self.scene.rules.seats == 2
        x, each = 0, max(spare, 0) // (len(seats) if two else len(seats) - 1)
        for seat, plate in zip(seats, plates, strict=True):
            canvas.write(x, 0, [*plate, *(self._way_to_target(seat, each - 3) if two else [])])
            x += width_of(plate) + _GAP + each
        if self.look.outlined:
            # The rail's underline closes the outline of a tile that lies against it.
            canvas.inks[0] = [ink._replace(underline=True) for ink in canvas.inks[0]]

    def _seats(self) -> list[int]:
        """From left to right. Of three or four, the owner of the rack is named beside it."""
        scene, sitting = self.scene, places(self.scene)
        if scene.rules.seats == 2 or scene.racks:
            return [*range(scene.rules.seats)]
        return [sitting.index(at) for at in (Place.LEFT, Place.TOP, Place.RIGHT) if at in sitting]

    def _plate(self, seat: int, detail: _Detail) -> list[Span]:
        scene = self.scene
        name = short_name(scene.names[seat], detail.name, scene.names)
        passes = lacking(self.passes(seat), brief=detail.brief_passes)
        facts = [
            tiles_left(scene, seat, self.look, _PLAIN, brief=detail.brief_tiles),
            (shortened(passes, detail.passes), _STRONG),
        ]
        spans = [(f"{'▶' if seat == scene.to_act else ' '}{name} ", name_ink(scene, seat))]
        spans += [(" " * (seat == scene.to_act), _PLAIN)]
        spans += [span for fact in facts if fact[0] for span in (fact, (" ", _PLAIN))]
        return [*spans, score_chip(scene, seat, self.look)]

    def _way_to_target(self, side: int, room: int) -> list[Span]:
        rules, score, ink = self.scene.rules, self.scene.view.scores[side], Ink(f"side{side}")
        if self.scene.one_hand or self.scene.for_a_child:
            return []
        if rules.hand_scores == "one" and rules.target <= min(room, _MOST_MARKED):
            won = min(score, rules.target)
            return [(" " + "●" * won, ink), ("·" * (rules.target - won), _PLAIN)]
        if (bar := min(room, _LONGEST_BAR)) < _SHORTEST_BAR:
            return []
        filled = min(bar, -(-score * bar // rules.target))
        return [(" " + "━" * filled, ink), ("─" * (bar - filled), Ink("groove"))]
