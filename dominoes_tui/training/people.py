"""Whose training it is when nobody says, and who sits with them."""

from contextlib import closing, suppress

from ..engine import DominoesError, Level, Player
from ..engine.players import name_key
from ..records import load_record
from ..records.history import saved_matches
from ..records.settings import load_settings

NEWCOMER = "Player 1"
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
        return next((seat.name for seat in load_settings().seats if not seat.bot), NEWCOMER)
    return NEWCOMER


def seated(name: str, seats: int, others: Level, at: int = 0) -> tuple[Player, ...]:
    names = (other for other in _OTHERS if name_key(other) != name_key(name))
    return tuple(
        Player(name) if seat == at else Player(next(names), others) for seat in range(seats)
    )
