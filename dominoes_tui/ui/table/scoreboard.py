"""The line of scores above the felt. Two players have no other seat, so it has their tiles too."""

from ...language import tr, trn
from ..art.canvas import Canvas, Span, short_name, width_of
from ..art.look import GOLD, Ink
from .part import TablePart

_LONGEST_BAR, _SHORTEST_BAR = 24, 3
_MOST_MARKED = 10  # A race for this many hands or fewer has a mark for each.
_NAME_WIDTHS = (20, 12, 10, 8, 6, 4, 2)
_PLAIN = Ink("on_rail")


class Scoreboard(TablePart):
    GROUND = "rail"

    def paint(self, canvas: Canvas) -> None:
        sides = range(self.scene.rules.sides)
        if self.seated:
            canvas.inks[0] = [Ink(on="bar")] * canvas.width
        for name_width in _NAME_WIDTHS:
            plates = [self._plate(side, name_width) for side in sides]
            spare = canvas.width - sum(width_of(plate) + 1 for plate in plates)
            if spare >= 0:
                break
        x, each = 0, max(spare, 0) // len(sides)
        for side, plate in enumerate(plates):
            canvas.write(x, 0, [*plate, *self._way_to_target(side, each - 2)])
            x += width_of(plate) + 1 + each
        if self.look.outlined and not self.seated:
            # The rail's underline closes the outline of a tile that lies against it.
            canvas.inks[0] = [ink._replace(underline=True) for ink in canvas.inks[0]]

    def _plate(self, side: int, name_width: int) -> list[Span]:
        scene, colour = self.scene, Ink(f"side{side}", bold=True)
        names = [short_name(scene.names[seat], name_width) for seat in scene.rules.seats_of(side)]
        if self.seated:
            return [(f" {' & '.join(names)}", _PLAIN), (f" {scene.view.scores[side]}", colour)]
        spans = [(f"▶ {names[0]} ", GOLD) if side == scene.to_act else (f"  {names[0]} ", colour)]
        if not scene.for_a_child:
            spans.append((" " + trn("{n} tile", "{n} tiles", scene.view.rack_sizes[side]), _PLAIN))
        if numbers := self.passes(side):
            lacked = tr("no {numbers}", numbers=",".join(map(str, numbers)))
            spans.append((f"  {lacked}", _PLAIN._replace(bold=True)))
        return [*spans, (" ", _PLAIN), score_chip(self, side)]

    def _way_to_target(self, side: int, room: int) -> list[Span]:
        rules, score, ink = self.scene.rules, self.scene.view.scores[side], Ink(f"side{side}")
        if self.scene.one_hand:
            return []
        if rules.hand_scores == "one" and rules.target <= min(room, _MOST_MARKED):
            won = min(score, rules.target)
            return [(" " + "●" * won, ink), ("·" * (rules.target - won), _PLAIN)]
        if (bar := min(room, _LONGEST_BAR)) < _SHORTEST_BAR:
            return []
        filled = min(bar, -(-score * bar // rules.target))
        return [(" " + "━" * filled, ink), ("─" * (bar - filled), Ink("groove"))]


def score_chip(part: TablePart, side: int, digits: int = 1) -> Span:
    """A score on a ground of its own, or it would run into the figure before it."""
    score = f"{part.scene.view.scores[side]:>{digits}}"
    chip = f"={score}" if part.look.colours == "none" else f" {score} "
    return chip, Ink("backdrop", f"side{side}", bold=True)
