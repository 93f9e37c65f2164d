"""The bonuses, in the words of those who play for them."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from ..engine import Event, HandEnded, Played, Scored

BONUS_NAMES = {
    "capicu": "capicú",
    "key_bone": "key bone",
    "chuchazo": "chuchazo",
    "early_hands": "early hand",
    "first_pass": "first pass",
    "all_pass": "all pass",
}
_SHOUTS = {
    "capicu": "¡Capicú!",
    "key_bone": "Key bone!",
    "chuchazo": "¡Chuchazo!",
    "early_hands": "¡Premio!",
    "first_pass": "¡Pase de salida!",
    "all_pass": "¡Pase corrido!",
}


def shout(events: Iterable[Event]) -> str:
    """What the table calls out for the bonuses in these events: `¡Capicú!`, or nothing."""
    kinds: list[str | None] = []
    for event in events:
        if isinstance(event, Scored):
            kinds.append(event.bonus)
        elif isinstance(event, HandEnded):
            kinds += [part.kind for part in event.parts]
    return " ".join(_SHOUTS[kind] for kind in kinds if kind in _SHOUTS)


def cheer(log: Sequence[Event]) -> tuple[str, bool]:
    """`+15` or `¡Capicú! +25` for the latest tile, if it earned that; and whether it is a bonus."""
    since = list(takewhile(lambda event: not isinstance(event, Played), reversed(log)))[::-1]
    points = sum(event.points for event in since if isinstance(event, Scored))
    for event in since:
        if isinstance(event, HandEnded):
            points += sum(part.points for part in event.parts if part.kind in _SHOUTS)
    called = shout(since)
    return f"{called} +{points}".strip() if points else "", bool(called)
