"""The puzzles that come with the game. `python -m tools.puzzles` finds them."""

from functools import cache
from pathlib import Path

import msgspec

from ..coach.reasons import Theme
from ..engine import Level, View
from ..records import parse_record

PATH = Path(__file__).with_name("built_in.jsonl")
PLAYED_BY = Level.STRONG
"""Who made the moves that lead to each."""


class BuiltInPuzzle(msgspec.Struct, frozen=True):
    key: str
    theme: Theme
    best: str
    """The move that the search found, for tests to hold the coach to."""
    record: msgspec.Raw
    """It stops where the puzzle begins."""

    def view(self) -> View:
        match = parse_record(bytes(self.record)).match()
        return match.view(match.turn)


@cache
def built_in_puzzles() -> list[BuiltInPuzzle]:
    """The themes take turns, and each starts with its easiest."""
    return msgspec.json.Decoder(BuiltInPuzzle).decode_lines(PATH.read_bytes())
