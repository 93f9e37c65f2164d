"""Whose training it is when nobody says, and who sits with them."""

from contextlib import closing, suppress
from datetime import date

from ..engine import DominoesError, Level, Player
from ..engine.players import name_key
from ..language import in_english, tr
from ..records import load_record
from ..records.history import saved_matches
from ..records.settings import load_settings
from .schedule import Schedule

_ENGLISH_NEWCOMER = "Player 1"
_OTHERS = ("Ada", "Max", "Kit", "Lou")


def usual_player() -> str:
    """The first person in the latest match, or else in the last setup."""
    with closing(saved_matches()) as matches:
        for match in matches:
            with suppress(DominoesError):
                for player in load_record(match.path).players:
                    if not player.bot:
                        return player.name
    with suppress(DominoesError):
        for seat in load_settings().seats:
            if not seat.bot:
                return seat.name
    # Someone who has done nothing but solve puzzles in English keeps their answers.
    if in_english() or Schedule(_ENGLISH_NEWCOMER, date.today()).begun:
        return _ENGLISH_NEWCOMER
    return tr("Player {number}", number=1)


def seated(name: str, seats: int, others: Level, at: int = 0) -> tuple[Player, ...]:
    names = (other for other in _OTHERS if name_key(other) != name_key(name))
    return tuple(
        Player(name) if seat == at else Player(next(names), others) for seat in range(seats)
    )
