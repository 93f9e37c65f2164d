"""The bonuses, in the words of those who play for them."""

from collections.abc import Iterable

from ..engine import Event, HandEnded, Scored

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
