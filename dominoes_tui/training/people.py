"""Whose training it is when nobody says, and who sits with them."""

from contextlib import closing, suppress

from ..engine import DominoesError, Level, Player
from ..engine.players import name_key
from ..play.names import COMPUTER_NAMES
from ..records.history import saved_matches
from ..records.people import numbered_name, shown_name
from ..records.settings import load_settings


def usual_player() -> str:
    """The first person in the latest match, or else in the last setup."""
    with closing(saved_matches()) as matches:
        if name := next((name for match in matches for name in match.people), None):
            return shown_name(name)
    with suppress(DominoesError):
        for seat in load_settings().seats:
            if not seat.bot:
                return shown_name(seat.name)
    return numbered_name(1)


def seated(name: str, seats: int, others: Level, at: int = 0) -> tuple[Player, ...]:
    names = (other for other in COMPUTER_NAMES if name_key(other) != name_key(name))
    return tuple(
        Player(name) if seat == at else Player(next(names), others) for seat in range(seats)
    )
