"""The top rail: each side's score and, unless they have seats of their own, its players."""

from typing import NamedTuple

from ...words.grammar import counted
from ..art.canvas import Canvas, Span, shortened, width_of
from ..art.look import GOLD, Ink
from .part import TablePart

_LONGEST_BAR, _SHORTEST_BAR = 24, 3
_MOST_MARKED = 10  # A race for this many hands or fewer has a mark for each.
_PLAIN = Ink("on_rail")


class _Detail(NamedTuple):
    """The cells allowed for a name and for a computer's level, and whether to spell things out."""

    name: int
    level: int
    wordy: bool = False
    passes: bool = True


_DETAILS = (
    _Detail(20, 8, wordy=True),
    _Detail(12, 8),
    *(_Detail(name, 3) for name in range(12, 2, -1)),
    *(_Detail(name, 0) for name in (4, 3, 2)),
    _Detail(4, 0, passes=False),  # Or they would push the last score off the line.
)


class Scoreboard(TablePart):
    GROUND = "rail"

    def paint(self, canvas: Canvas) -> None:
        sides = range(self.scene.rules.sides)
        if self.seated:
            canvas.inks[0] = [Ink(on="bar")] * canvas.width
        for detail in _DETAILS:
            plates = [self._plate(side, detail) for side in sides]
            spare = canvas.width - sum(width_of(players + score) + 1 for players, score in plates)
            if spare >= (_MOST_MARKED + 1 if detail.wordy else 0) * len(sides):
                break
        x, each = 1, max(spare, 0) // len(sides)
        for side, (players, score) in enumerate(plates):
            canvas.write(x, 0, [*players, *score, *self._progress(side, each - 2)])
            x += width_of(players + score) + 1 + each
        if self.look.outlined and not self.seated:
            # The rail's underline closes the outline of a tile that lies against it.
            canvas.inks[0] = [ink._replace(underline=True) for ink in canvas.inks[0]]

    def _plate(self, side: int, detail: _Detail) -> tuple[list[Span], list[Span]]:
        players: list[Span] = []
        for seat in self.scene.rules.seats_of(side):
            if players:
                marked = seat == self.scene.to_act and not self.seated
                players.append((" & " if marked else " &", _PLAIN))
            players += self._player(seat, detail)
        score = self.scene.view.scores[side]
        if self.seated:
            return players, [(f" {score}", Ink(f"side{side}", bold=True))]
        # On a ground of its own, or it would run into the count of tiles before it.
        chip = f"={score}" if self.look.colours == "none" else f" {score} "
        return players, [(" ", _PLAIN), (chip, Ink("room", f"side{side}", bold=True))]

    def _player(self, seat: int, detail: _Detail) -> list[Span]:
        scene, level = self.scene, self.scene.players[seat].bot
        name, pad = shortened(scene.names[seat], detail.name), " " if detail.wordy else ""
        if self.seated:
            return [(f" {name}", _PLAIN)]
        colour = Ink(f"side{scene.rules.side_of(seat)}", bold=True)
        spans = [(f"▶{name}{pad}", GOLD) if seat == scene.to_act else (f" {name}", colour)]
        if level and detail.level:
            spans.append((f" {level[: detail.level]}", _PLAIN))
        if not scene.for_a_child:
            held = scene.view.rack_sizes[seat]
            spans.append((f" ▮ {counted(held, 'tile')}" if detail.wordy else f" ▮{held}", _PLAIN))
        if detail.passes and (numbers := self.passes(seat)):
            lacked = ("," if detail.level else "").join(map(str, numbers))
            spans += [(" no ", _PLAIN), (lacked, _PLAIN._replace(bold=True))]
        return spans

    def _progress(self, side: int, room: int) -> list[Span]:
        rules, score, ink = self.scene.rules, self.scene.view.scores[side], Ink(f"side{side}")
        if rules.hand_scores == "one" and rules.target <= min(room, _MOST_MARKED):
            won = min(score, rules.target)
            return [(" " + "●" * won, ink), ("·" * (rules.target - won), _PLAIN)]
        if (bar := min(room, _LONGEST_BAR)) < _SHORTEST_BAR:
            return []
        filled = min(bar, -(-score * bar // rules.target))
        return [(" " + "━" * filled, ink), ("─" * (bar - filled), Ink("groove"))]
