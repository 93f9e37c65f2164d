"""The puzzles that come with the game. `python -m tools.puzzles` finds them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from ..coach.reasons import Theme
from ..engine import Level, Match, View
from ..records import parse_record
from .endgames import HandOutcome

MOVES_PATH = Path(__file__).with_name("built_in.jsonl")
ENDGAMES_PATH = Path(__file__).with_name("endgames.jsonl")
PLAYED_BY = Level.STRONG
"""Who made the moves that lead to a one-move puzzle."""


class BuiltIn(msgspec.Struct, frozen=True, kw_only=True):
    key: str
    game: str
    """The name of a game or of a way to play."""
    record: msgspec.Raw
    """A match's record, which stops where the puzzle begins."""

    def match(self) -> Match:
        return parse_record(bytes(self.record)).match()

    def view(self) -> View:
        match = self.match()
        return match.view(match.turn)


class BuiltInMove(BuiltIn, frozen=True, kw_only=True):
    theme: Theme | None
    """The theme of the coach's reason. Some reasons fit none."""
    best: str
    """The move that the search found, for tests to hold the coach to."""


class BuiltInEndgame(BuiltIn, frozen=True, kw_only=True):
    goal: HandOutcome


@cache
def built_in_moves() -> list[BuiltInMove]:
    """The one-move puzzles, roughly the easiest first."""
    return msgspec.json.Decoder(BuiltInMove).decode_lines(MOVES_PATH.read_bytes())


@cache
def built_in_endgames() -> list[BuiltInEndgame]:
    """The endgame puzzles, those with the fewest tiles first."""
    return msgspec.json.Decoder(BuiltInEndgame).decode_lines(ENDGAMES_PATH.read_bytes())


def built_in_puzzles() -> list[BuiltInMove | BuiltInEndgame]:
    """All of them, with the endgames spread evenly among the rest."""
    kinds: list[Sequence[BuiltInMove | BuiltInEndgame]] = [built_in_moves(), built_in_endgames()]
    placed = [(n / len(kind), puzzle) for kind in kinds for n, puzzle in enumerate(kind, 1)]
    return [puzzle for _, puzzle in sorted(placed, key=lambda each: each[0])]
