"""The rules of dominoes: immutable, standard library only, no I/O."""

from .deal import Deal
from .errors import DominoesError, IllegalMoveError, NotationError, RulesError
from .events import (
    CalledMuggins,
    Dealt,
    Drew,
    Event,
    HandEnded,
    MatchEnded,
    Part,
    Passed,
    Played,
    Scored,
    Wiped,
)
from .match import Match
from .moves import Action, End, Move, Play, parse_move
from .players import Level, Player
from .rules import Rules
from .tiles import Tile
from .view import View

__all__ = [
    "Action",
    "CalledMuggins",
    "Deal",
    "Dealt",
    "DominoesError",
    "Drew",
    "End",
    "Event",
    "HandEnded",
    "IllegalMoveError",
    "Level",
    "Match",
    "MatchEnded",
    "Move",
    "NotationError",
    "Part",
    "Passed",
    "Play",
    "Played",
    "Player",
    "Rules",
    "RulesError",
    "Scored",
    "Tile",
    "View",
    "Wiped",
    "parse_move",
]
