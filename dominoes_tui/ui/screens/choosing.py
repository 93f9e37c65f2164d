"""Choosing a move from a shown rack, by keys or mouse."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Offset

from ...engine import Action, End, Move, Play, Tile, View
from ...engine.tiles import NUMBERS
from ..art.look import Ink
from ..text.words import listed, overshoots, sentence, shows_count
from ..widgets.bars import Key
from ..widgets.felt import Ghost
from ..widgets.rack import rack_order
from ..widgets.rail import CALLS
from .base import keys
from .board import BoardScreen

_DRAWS_LISTED = 5
_NEAR = 3
"""Columns from an end within which the mouse is on it."""


class ChoosingScreen(BoardScreen):
    """Holds the cursor. What a move does is up to the subclass's `make`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *keys(confirm="enter", draw="d"),
        *keys(**{"step(-1)": "left", "step(1)": "right", "call(1)": "c up", "call(-1)": "down"}),
        *(Binding(str(number), f"type({number})", priority=True) for number in NUMBERS),
    ]

    def __init__(self, view: View, names: Sequence[str]) -> None:
        super().__init__(view, names)
        self._tile: Tile | None = None
        self._end: End | None = None  # Set only while an end is being chosen.
        self._typed: int | None = None
        self._carrying = False

    def make(self, move: Move) -> None:
        raise NotImplementedError

    def key_hints(self) -> Sequence[Key]:
        raise NotImplementedError

    @property
    def choosing(self) -> bool:
        return bool(self.view.legal) and self.view.turn is not None

    def show(self, view: View) -> None:
        before = self.view
        super().show(view)
        same_turn = bool(before.legal) and (before.seat, before.line) == (view.seat, view.line)
        drawn = view.rack[len(before.rack) :] if same_turn else ()
        self.rack.drawn = self.rack.drawn + drawn if same_turn and self.choosing else ()
        self.rail.call, self.rail.calling = None, view.rules.claim and bool(view.plays)
        self.felt.card = None
        self.action_put_down()
        playable = {play.tile for play in view.plays}
        order = [*reversed(drawn), *rack_order(view.rack)]
        self.point_at(next((tile for tile in order if tile in playable), None))
        if len(self.rack.drawn) > _DRAWS_LISTED:
            self.say(f"You drew {len(self.rack.drawn)} tiles. The last is {self.rack.drawn[-1]}.")
        elif self.rack.drawn:
            self.say(f"You drew {listed(self.rack.drawn)}.")

    def point_at(self, tile: Tile | None, end: End | None = None, *, ask: bool = True) -> None:
        """Move the cursor to a tile, and with `end` on to choosing where it goes.

        Without `ask`, Enter lays it on that end but the arrows still move along the rack.
        """
        self._tile, self._typed = tile, None
        plays = self._plays()
        undecided = len({self.view.outcome(play) for play in plays}) > 1
        self._end = end if undecided and ask else None
        # Where every end gives the same result, the first stands for all.
        chosen = next((p for p in plays if p.end is end or not undecided), None)
        previews = self.app.settings.preview and shows_count(self.view.rules)
        self.rack.selected = tile
        self.rail.preview = chosen if previews else None
        self.felt.ghosts = tuple(
            Ghost(play, play == chosen, self._worth(play) if previews else "") for play in plays
        )
        self.say(self._prompt())
        self.key_bar.keys = tuple(self.key_hints())

    def say(self, words: str, colour: str = "on_rail") -> None:
        self.rail.message = [(words, Ink(colour, bold=True))] if words else ()

    def refuse(self, why: str) -> None:
        self.say(sentence(why), "warning")

    def choosing_keys(self) -> list[Key]:
        if self._end:
            return [
                Key("←→", "end", "step(1)"),
                Key("enter", "lay it here", "confirm"),
                Key("esc", "another tile", "back"),
            ]
        if not self.view.plays:
            return [Key("enter", "draw" if Action.DRAW in self.view.legal else "pass", "confirm")]
        hints = [Key("←→", "tile", "step(1)"), Key("enter", "lay", "confirm")]
        return hints + [Key("c", "call", "call(1)")] * self.view.rules.claim

    def step_back(self) -> bool:
        """Leave the choice of an end or a half-typed tile, and say if there was one."""
        was_midway = self._end is not None or self._typed is not None
        self.point_at(self._tile)
        return was_midway

    def action_step(self, by: int) -> None:
        if self._end:
            ends = self._ends()
            self.point_at(self._tile, ends[(ends.index(self._end) + by) % len(ends)])
        elif self.choosing:
            tiles = rack_order(self.view.rack)
            place = tiles.index(self._tile) + by if self._tile else min(by, 0)
            self.point_at(tiles[place % len(tiles)])

    def action_type(self, number: int) -> None:
        if not self.choosing:
            return
        if self._typed is None:
            self.point_at(self._tile)
            self._typed = number
            self.say(f"{number}-…  Type the tile's other number.")
            return
        tile, self._typed = Tile.of(self._typed, number), None
        if tile in self.view.rack:
            self.point_at(tile)
            if self.view.plays and not self._plays():
                self._explain_misfit()
        else:
            self.refuse(f"you have no {tile}")

    def action_confirm(self) -> None:
        if not self.choosing:
            return
        if not self.view.plays:
            self._get_unstuck()
        elif self._tile is None:
            self.say("Choose a tile first.")
        elif not self._plays():
            self._explain_misfit()
        elif chosen := next((ghost.play for ghost in self.felt.ghosts if ghost.chosen), None):
            self._lay(chosen)
        else:
            self.point_at(self._tile, self._ends()[0])

    def action_draw(self) -> None:
        if self.choosing:
            self.make(Action.DRAW)

    def action_call(self, by: int) -> None:
        self.action_set_call(CALLS[(CALLS.index(self.rail.call) + by) % len(CALLS)])

    def action_set_call(self, call: int | None) -> None:
        if self.rail.calling:
            self.rail.call = call

    def action_pick(self, high: int, low: int) -> None:
        """A click on a tile in the rack."""
        if self.choosing and Tile(high, low) in self.view.rack:
            self.point_at(Tile(high, low))
            if self._plays():
                self.action_confirm()
            else:
                self._explain_misfit()

    def action_lay_on(self, end: str) -> None:
        """A click on an end, or on the ghost of the lead."""
        if self.choosing and self._tile:
            self._lay(Play(self._tile, End(end) if end else None))

    def action_hover(self, high: int, low: int) -> None:
        # On its way to an end, the mouse may cross other tiles.
        if self.choosing and Tile(high, low) in self.view.rack and not self._end:
            self.point_at(Tile(high, low))
            self.action_put_down()

    def action_grab(self, high: int, low: int) -> None:
        if self.choosing and Tile(high, low) in self.view.rack:
            self.point_at(Tile(high, low))
            self._carrying = True

    def action_move_over(self, x: int, y: int) -> None:
        at = Offset(x, y)
        if self._carrying and self._tile:
            self.felt.carried = self._tile, at
        if (self._carrying or self._end) and self._plays():
            end = self._nearest(at, self._ends())
            if end is not self._end and (self._carrying or self.felt.distance(end, at) <= _NEAR):
                self.point_at(self._tile, end)

    def action_drop(self, x: int, y: int) -> None:
        at, carried = Offset(x, y), self._carrying
        self.action_put_down()
        if not carried:
            return
        end = self._nearest(at, [end.end for end in self.view.line.ends])
        if self.felt.distance(end, at) <= _NEAR:
            self.action_lay_on(end or "")
        elif self._plays():
            self.action_lay_on(self._nearest(at, self._ends()) or "")
        else:
            self._explain_misfit()

    def action_put_down(self) -> None:
        self._carrying, self.felt.carried = False, None

    def on_mouse_up(self) -> None:
        self.action_put_down()

    def _nearest(self, at: Offset, ends: Sequence[End]) -> End | None:
        return min(ends, key=lambda end: self.felt.distance(end, at), default=None)

    def _plays(self) -> list[Play]:
        return [play for play in self.view.plays if play.tile == self._tile]

    def _ends(self) -> list[End]:
        fitting = {play.end for play in self._plays()}
        return [end for end in self.felt.ends_in_screen_order() if end in fitting]

    def _lay(self, play: Play) -> None:
        self.make(replace(play, call=self.rail.call))

    def _get_unstuck(self) -> None:
        if Action.PASS in self.view.legal:
            self.make(Action.PASS)
            return
        seat = self.view.seat
        for _ in range(self.view.boneyard_size):
            if self.view.seat == seat and Action.DRAW in self.view.legal and not self.view.plays:
                self.make(Action.DRAW)

    def _explain_misfit(self) -> None:
        if self.view.line.laid:
            self.refuse(
                f"{self._tile} does not fit: you need a {listed(self.view.line.numbers, 'or')}"
            )
        else:
            lead = self.view.plays[0].tile
            kind = "double" if lead.is_double else "tile"
            self.refuse(f"the lead must be your highest {kind}, {lead}")

    def _worth(self, play: Play) -> str:
        count, points = self.view.line.after(play).count, self.view.points(play)
        if points == count > 0:
            return f"+{points}"
        if overshoots(self.view.rules, count, points):
            return f"={count} too many"
        return f"={count} +{points}" if points else f"={count}"

    def _prompt(self) -> str:
        if self._end:
            return f"Which end for {self._tile}?"
        if self.choosing and not self.view.plays:
            way_out = "draw" if Action.DRAW in self.view.legal else "pass"
            return f"You have no {listed(self.view.line.numbers, 'or')}, so you must {way_out}."
        return ""
