"""The line of play: the tiles on the table, their open ends and the count."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from .moves import End, Play
from .rules import Rules
from .tiles import Tile

TIPS = (End.UP, End.DOWN)


class Laid(NamedTuple):
    """A tile on the table. For the lead, `inner` lies left and `outer` right."""

    tile: Tile
    end: End | None
    inner: int
    outer: int
    spinner: bool


class OpenEnd(NamedTuple):
    """An end that can be played on; `at` is its tile's place in `Line.laid`."""

    end: End
    number: int
    at: int


class EndKind(Enum):
    """The kind of tile at an open end, which a new tile would be laid against."""

    SINGLE = auto()
    DOUBLE = auto()
    SPINNER = auto()
    """A long side of the spinner."""
    TIP = auto()
    """A bare tip of the spinner."""


class Term(NamedTuple):
    """One part of the count: a half, or both halves of a double, of the tile `at`."""

    end: End
    numbers: tuple[int, ...]
    at: int


@dataclass(frozen=True, slots=True)
class Line:
    """The tiles laid so far, in the order they were played."""

    rules: Rules
    laid: tuple[Laid, ...] = ()
    ends: tuple[OpenEnd, ...] = ()
    spinner_at: int | None = None

    def open_end(self, end: End | None) -> OpenEnd | None:
        return next((found for found in self.ends if found.end is end), None)

    def kind_of(self, end: OpenEnd) -> EndKind:
        laid = self.laid[end.at]
        if laid.spinner:
            return EndKind.TIP if end.end in TIPS else EndKind.SPINNER
        return EndKind.DOUBLE if laid.tile.is_double else EndKind.SINGLE

    @property
    def numbers(self) -> tuple[int, ...]:
        """The different numbers that are open, lowest first."""
        return tuple(sorted({end.number for end in self.ends}))

    def plays_for(self, tile: Tile) -> list[Play]:
        """Each way to lay this tile."""
        if not self.laid:
            return [Play(tile)]
        return [Play(tile, end.end) for end in self.ends if end.number in tile]

    def after(self, play: Play) -> "Line":
        """The line with one more tile, which must fit."""
        tile, at = play.tile, len(self.laid)
        spinner = self.rules.spinner and self.spinner_at is None and tile.is_double
        spinner_at = at if spinner else self.spinner_at
        if joined := self.open_end(play.end):
            inner, outer = joined.number, tile.other(joined.number)
            ends = [OpenEnd(e.end, outer, at) if e is joined else e for e in self.ends]
        else:
            inner, outer = reversed(tile) if play.flipped else tile
            ends = [OpenEnd(End.LEFT, inner, at), OpenEnd(End.RIGHT, outer, at)]
        laid = (*self.laid, Laid(tile, play.end, inner, outer, spinner))
        if spinner_at is not None and len(ends) == 2:
            flanked = all(end.at != spinner_at for end in ends)
            if flanked or self.rules.tips_at_once:
                ends += [OpenEnd(tip, laid[spinner_at].outer, spinner_at) for tip in TIPS]
        return Line(self.rules, laid, tuple(ends), spinner_at)

    @property
    def terms(self) -> list[Term]:
        """What the count is made of, in the order left, right, up, down."""
        terms: list[Term] = []
        for end, number, at in self.ends:
            counted = any(term.at == at and len(term.numbers) == 2 for term in terms)
            if counted:  # A double is counted once, however many of its sides are open.
                continue
            if end in TIPS and at == self.spinner_at:
                if self.rules.tips_count:
                    terms.append(Term(end, (number,), at))
            else:
                halves = 2 if self.laid[at].tile.is_double else 1
                terms.append(Term(end, (number,) * halves, at))
        return terms

    @property
    def count(self) -> int:
        return sum(sum(term.numbers) for term in self.terms)
