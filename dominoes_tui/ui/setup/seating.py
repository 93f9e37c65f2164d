"""Who sits where for the next match, and the target. A click on a name opens it for typing."""

from textual.binding import Binding
from textual.geometry import Region

from ...engine import Level
from ...language import tr, trc, trn
from ...play.plan import Company, Plan
from ...words.grammar import level_name
from ..art.canvas import Canvas, Span
from ..art.look import MUTED, Ink
from ..widgets.bars import KeyClicked
from ..widgets.painted import Painted

_LEFT = 2


class Seating(Painted):
    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan

    def paint(self, canvas: Canvas) -> None:
        """A line for each side, so that it is plain who is whose partner."""
        plan, sides = self._plan, len(self._plan.sides)
        self.offer(self.size.region, _open_form(0))
        if sides == 2:
            # Translators: on a line of its own, between the names of two sides.
            canvas.text(_LEFT, 1, tr("against"), MUTED)
        for side in range(sides):
            x, y = _LEFT, side * (2 if sides == 2 else 1)
            for seat in range(side, plan.seats, sides):
                if seat != side:
                    x = canvas.text(x, y, trc("between two partners", " & "), MUTED)
                x = self.button(canvas, x, y, self._name_of(seat, side), _open_form(seat))
        target = int(plan.values["target"])
        goal = trn("First to {n} point", "First to {n} points", target)
        if plan.values["hand_scores"] == "one":
            goal = trn("First to {n} hand", "First to {n} hands", target)
        self.offer(Region(0, 4, canvas.text(_LEFT, 4, goal), 1), _open_form(plan.seats))

    def _name_of(self, seat: int, side: int) -> list[Span]:
        player = self._plan.players[seat]
        level = f" ({kind_name(player.bot)})" if player.bot else ""
        return [(player.name, Ink(f"side{side}", bold=True)), (level, MUTED)]


def _open_form(row: int) -> KeyClicked:
    return KeyClicked(Binding("click", f"open_form({row})"))


def company_name(company: Company, plan: Plan) -> str:
    """In a partnership game, two people who play together are on opposite sides."""
    return {
        Company.TOGETHER: tr("Rivals") if plan.needs_partners else tr("Together"),
        Company.COMPUTER: tr("Against the computer"),
        Company.PARTNERS: tr("Partners"),
    }[company]


def kind_name(level: Level | None) -> str:
    return tr("computer: {level}", level=level_name(level)) if level else tr("a person")
