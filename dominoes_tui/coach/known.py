"""A hand of which only one seat's tiles are known, played through the engine.

Before each move the unseen tiles are shared out afresh, in any way that lets the move be made.
The seat's view never shows where they are, and its deductions say whether some one deal allows
all the moves together.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from random import Random

from ..bots.choices import rng_for
from ..bots.compact.deductions import Evidence, Places, backs
from ..bots.compact.masks import masks_for
from ..bots.reading import Reading
from ..engine import Action, Dealt, DominoesError, HandEnded, Match, Move, Play, Scored, Tile, View
from ..engine.errors import IllegalMoveError, Refusal
from ..engine.hand import Hand
from ..engine.line import Line
from ..engine.scoring import with_points
from ..engine.tiles import lead_rank
from ..language import tr, trn
from ..records import RecordError
from ..records.position import KnownMove, Position, notation

_HAS_A_TILE = Refusal.PASS_WHILE_TILE_FITS, Refusal.DRAW_WHILE_TILE_FITS, Refusal.EXTRA_DRAWS_USED


@dataclass(frozen=True, slots=True)
class KnownHand:
    """The hand at one moment."""

    seat: int
    names: tuple[str, ...]
    _match: Match

    @staticmethod
    def dealt(position: Position) -> "KnownHand":
        rules, rack, seat, leader = position.rules, position.rack, position.seat, position.leader
        _check_rack(position)
        unseen = (tile for tile in rules.tiles if tile not in rack)
        racks = [tuple(islice(unseen, rules.hand_size)) for _ in range(rules.seats - 1)]
        racks.insert(seat, rack)
        highest = (rules.first_lead if position.hand == 1 else rules.next_lead) == "highest"
        lead = max(rack, key=lead_rank) if highest and leader == seat else None
        log = (Dealt(position.hand, leader, highest),)
        hand = Hand(rules, tuple(racks), tuple(unseen), Line(rules), leader, leader, lead, log)
        names = tuple(player.name for player in position.players)
        known = KnownHand(seat, names, Match(rules, position.scores, position.hand, hand))
        if highest and not (known.could_be() if leader == seat else known.possible()):
            raise RecordError(
                tr("the highest tile leads, and {name} cannot hold it", name=names[leader])
            )
        return known

    @property
    def view(self) -> View:
        return self._match.view(self.seat)

    @property
    def _hand(self) -> Hand:
        assert self._match.hand is not None
        return self._match.hand

    def possible(self) -> list[Move]:
        """All that another seat, whose turn it is, may have done."""
        view = self.view
        plays = (play for tile in reversed(view.unseen) for play in view.line.plays_for(tile))
        return [move for move in (*plays, *Action) if self.allows(move)]

    def in_full(self, move: KnownMove) -> KnownMove:
        """With its end, which need not be named where every end comes to the same."""
        view = self.view
        if not isinstance(move, Play) or move.end or not view.line.laid:
            return move
        if not (plays := view.line.plays_for(move.tile)):
            raise IllegalMoveError(tr("{tile} fits no open end", tile=move.tile))
        alike = len({view.outcome(play)[:2] for play in plays}) == 1
        return Play(move.tile, plays[0].end, move.call) if alike else move

    def allows(self, move: KnownMove) -> bool:
        try:
            return bool(self.after(move))
        except DominoesError:
            return False

    def after(self, move: KnownMove) -> "KnownHand":
        """Refuses a move that no deal could give, and says why."""
        view, name = self.view, self.names[self._hand.turn]
        if view.turn is None and move is not Action.MUGGINS:
            raise (Refusal.HAND_OVER if view.winner is None else Refusal.MATCH_OVER).error()
        if isinstance(move := self.in_full(move), Tile):
            return self._after_drawing(move)
        if move is Action.DRAW and view.turn == self.seat and move in view.legal:
            raise IllegalMoveError(tr("say which tile {name} drew, as in draw 6-1", name=name))
        if view.turn == self.seat or move is Action.MUGGINS:
            return self._played(move, self._match)
        if isinstance(move, Play):
            return self._after_laying(move)
        stuck = self._shared_out(lambda tile: bool(view.line.plays_for(tile)))
        can_lay = IllegalMoveError(tr("{name} must have a tile that fits", name=name))
        try:
            known = self._played(move, stuck)
        except IllegalMoveError as error:  # The engine speaks to whoever is to move.
            if error.reason is Refusal.PASS_WHILE_CAN_DRAW:
                raise IllegalMoveError(tr("{name} must draw, not pass", name=name)) from None
            raise (can_lay if error.reason in _HAS_A_TILE else error) from None
        if not known.could_be():
            raise can_lay
        return known

    def imagined(self) -> Match:
        """The match with the unseen tiles dealt in one of the likely ways."""
        view, masks = self.view, masks_for(self._match.rules)
        racks, boneyard = next(Reading(view).deals(rng_for(view, 0)))
        dealt = [tuple(masks.tiles_in(rack)) for rack in racks]
        dealt[self.seat] = view.rack
        undrawn = tuple(tile for bit in boneyard for tile in masks.tiles_in(bit))
        return replace(self._match, hand=replace(self._hand, racks=tuple(dealt), boneyard=undrawn))

    def _after_drawing(self, tile: Tile) -> "KnownHand":
        name = self.names[self.seat]
        if self.view.turn != self.seat:
            who = self.names[self._hand.turn]
            raise IllegalMoveError(
                tr("it is {who}'s turn, and only {name}'s draws name a tile", who=who, name=name)
            )
        self._hand.check(Action.DRAW)
        self._check_unseen(tile)
        known = self._played(Action.DRAW, self._shared_out(lambda each: each == tile))
        if not known.could_be():
            raise IllegalMoveError(tr("{tile} must be in a rack, so it cannot be drawn", tile=tile))
        return known

    def _after_laying(self, play: Play) -> "KnownHand":
        view, tile, seat = self.view, play.tile, self._hand.turn
        self._check_unseen(tile)
        match, told = self._shared_out(lambda each: each != tile), {"tile": tile}
        known, name = self._played(play, match), self.names[seat]
        newest = backs(view)[seat][-1]
        for number in sorted(newest.lacks.keys() & set(tile))[-1:]:
            if newest.lacks[number] is Evidence.PASSED:
                why = tr(
                    "{name} passed on the {n}, so cannot have {tile}", name=name, n=number, **told
                )
            else:
                why = tr(
                    "{name} had to draw on the {n}, so cannot have {tile}",
                    name=name,
                    n=number,
                    **told,
                )
            raise IllegalMoveError(why)
        if not newest.may_be & masks_for(view.rules).bit[tile]:
            raise IllegalMoveError(
                tr("{name} cannot have {tile}, or it would have led", name=name, **told)
            )
        higher = any(lead_rank(own) > lead_rank(tile) for own in view.rack)
        if view.highest_leads and not view.line.laid and (higher or not known.could_be()):
            raise IllegalMoveError(tr("the highest tile leads, and {tile} cannot be it", **told))
        if not known.could_be():
            raise IllegalMoveError(
                tr(
                    "{name} cannot have {tile}: too few tiles would be left for the racks",
                    name=name,
                    **told,
                )
            )
        return known

    def _check_unseen(self, tile: Tile) -> None:
        if tile in self.view.rack:
            raise IllegalMoveError(tr("{name} has {tile}", name=self.names[self.seat], tile=tile))
        if tile not in self._match.rules.tiles:
            raise IllegalMoveError(tr("{tile} is not in this set", tile=tile))
        if tile not in self.view.unseen:
            raise IllegalMoveError(tr("{tile} is already on the table", tile=tile))

    def _shared_out(self, last: Callable[[Tile], bool]) -> Match:
        """The seat to move is dealt first. The `last` tiles are dealt last, and drawn first."""
        hand, racks = self._hand, [*self._hand.racks]
        tiles = iter(sorted(self.view.unseen, key=last))
        for seat in sorted(range(len(racks)), key=lambda seat: seat != hand.turn):
            if seat != self.seat:
                racks[seat] = tuple(islice(tiles, len(racks[seat])))
        boneyard = tuple(tiles)[::-1]
        return replace(self._match, hand=replace(hand, racks=tuple(racks), boneyard=boneyard))

    def _played(self, move: Move, before: Match) -> "KnownHand":
        """What the pips left in the racks would score is a guess, so it is left out."""
        match, events = before.play(move)
        known = tuple(takewhile(lambda event: not isinstance(event, HandEnded), events))
        if known != events:
            assert match.hand is not None
            scores = before.scores
            for scored in (event for event in known if isinstance(event, Scored)):
                scores = with_points(scores, match.rules.side_of(scored.seat), scored.points)
            hand = replace(match.hand, log=self._hand.log + known)
            match = replace(match, hand=hand, scores=scores, winner=None)
        return replace(self, _match=match)

    def could_be(self) -> bool:
        """Whether some one deal allows every move so far."""
        places = Places(self.view)
        return len(places.any_placing(Random(0))) == len(places.allowed)


def follow(position: Position) -> list[KnownHand]:
    """The hand after the deal, and after each move. An error names the first that cannot be."""
    states = [KnownHand.dealt(position)]
    for place, move in enumerate(position.moves, 1):
        try:
            states.append(states[-1].after(move))
        except DominoesError as error:
            told = {"place": place, "move": notation(move), "error": error}
            raise RecordError(tr("move {place} ({move}): {error}", **told)) from None
    return states


def _check_rack(position: Position) -> None:
    rules, rack = position.rules, position.rack
    if len(rack) != rules.hand_size:
        raise RecordError(
            trn(
                "the rack has {n} tile, but {size} are dealt",
                "the rack has {n} tiles, but {size} are dealt",
                len(rack),
                size=rules.hand_size,
            )
        )
    for tile in rack:
        if tile not in rules.tiles:
            raise RecordError(tr("{tile} is not in this set", tile=tile))
        if rack.count(tile) > 1:
            raise RecordError(tr("{tile} is in the rack twice", tile=tile))
