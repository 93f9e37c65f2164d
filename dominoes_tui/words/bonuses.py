"""The bonuses, in the words of those who play for them."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from ..engine import Event, HandEnded, Played, Scored
from ..language import marked, tr

BONUS_NAMES = {
    "capicu": marked("capicú"),
    "key_bone": marked("key bone"),
    "chuchazo": marked("chuchazo"),
    "early_hands": marked("early hand"),
}
"""Those for going out."""
BONUS_POINTS = {
    "capicu": marked("{points} for the capicú"),
    "key_bone": marked("{points} for the key bone"),
    "chuchazo": marked("{points} for the chuchazo"),
    "early_hands": marked("{points} for the early hand"),
}
_SHOUTS = {
    "capicu": marked("¡Capicú!"),
    "key_bone": marked("Key bone!"),
    "chuchazo": marked("¡Chuchazo!"),
    "early_hands": marked("¡Premio!"),
    "first_pass": marked("¡Pase de salida!"),
    "all_pass": marked("¡Pase corrido!"),
}


def shout(events: Iterable[Event]) -> str:
    """What the table calls out for the bonuses in these events: `¡Capicú!`, or nothing."""
    kinds: list[str | None] = []
    for event in events:
        if isinstance(event, Scored):
            kinds.append(event.bonus)
        elif isinstance(event, HandEnded):
            kinds += [part.kind for part in event.parts]
    return " ".join(tr(_SHOUTS[kind]) for kind in kinds if kind in _SHOUTS)


def cheer(log: Sequence[Event]) -> tuple[str, bool]:
    """`+15` or `¡Capicú! +25` for the latest tile, if it earned that; and whether it is a bonus."""
    since = list(takewhile(lambda event: not isinstance(event, Played), reversed(log)))[::-1]
    points = sum(event.points for event in since if isinstance(event, Scored))
    for event in since:
        if isinstance(event, HandEnded):
            points += sum(part.points for part in event.parts if part.kind in _SHOUTS)
    called = shout(since)
    return f"{called} +{points}".strip() if points else "", bool(called)
