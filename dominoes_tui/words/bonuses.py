"""The bonuses, in the words of those who play for them."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from ..engine import Event, HandEnded, Played, Rules, Scored
from ..engine.rules import way_of
from ..language import tr, trc
from .house_rules import BONUSES


def shout(events: Iterable[Event], rules: Rules) -> str:
    """What the table calls out for the bonuses in these events: `¡Capicú!`, or nothing."""
    kinds: list[str | None] = []
    for event in events:
        if isinstance(event, Scored):
            kinds.append(event.bonus)
        elif isinstance(event, HandEnded):
            kinds += [part.kind for part in event.parts]
    shouts = {kind: tr(words.shout) for kind, words in BONUSES.items() if kind in kinds}
    if "capicu" in kinds and way_of(rules).name == "puerto-rican":
        shouts["capicu"] = trc("Puerto Rican", "¡Capicú!")
    return " ".join(shouts[kind] for kind in kinds if kind in shouts)


def cheer(log: Sequence[Event], rules: Rules) -> tuple[str, bool]:
    """`+15` or `¡Capicú! +25` for the latest tile, if it earned that; and whether it is a bonus."""
    since = list(takewhile(lambda event: not isinstance(event, Played), reversed(log)))[::-1]
    points = sum(event.points for event in since if isinstance(event, Scored))
    for event in since:
        if isinstance(event, HandEnded):
            points += sum(part.points for part in event.parts if part.kind in BONUSES)
    called = shout(since, rules)
    return f"{called} +{points}".strip() if points else "", bool(called)
