"""How each player has done over the finished matches."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..language import tr
from .history import Summary
from .people import person_key, shown_name


@dataclass(slots=True)
class Standing:
    name: str
    bare_name: str
    """Without the word that tells a computer player from a person."""
    played: int = 0
    won: int = 0
    assisted: int = 0
    points: int = 0
    hands: int = 0
    hands_won: int = 0
    hands_for_points: int = 0
    """The hands behind `points`. A match scored in hands won adds to neither."""
    best_play: int = 0
    beat: Counter[str] = field(default_factory=Counter)
    lost_to: Counter[str] = field(default_factory=Counter)

    @property
    def points_a_hand(self) -> float | None:
        return self.points / self.hands_for_points if self.hands_for_points else None


def standings(matches: Iterable[Summary]) -> list[Standing]:
    """One entry for each person and each computer player, with the most wins first."""
    table: dict[tuple[str, bool], Standing] = {}
    for match in matches:
        if match.winner is None:
            continue
        players = [
            table.setdefault((key, bot), Standing(_label(name, bot), name))
            for (key, bot), name in zip(_identities(match), match.names, strict=True)
        ]
        sides = len(match.scores)
        winners = players[match.winner :: sides]
        for seat, player in enumerate(players):
            player.played += 1
            player.assisted += match.assisted
            player.hands += match.hands
            player.hands_won += match.hands_won[seat % sides]
            if not match.scores_hands:
                player.points += match.scores[seat % sides]
                player.hands_for_points += match.hands
            player.best_play = max(player.best_play, match.best_plays[seat])
            if seat % sides == match.winner:
                player.won += 1
                continue
            for winner in winners:
                winner.beat[player.name] += 1
                player.lost_to[winner.name] += 1
    return sorted(table.values(), key=lambda player: (-player.won, player.played, player.name))


def _identities(match: Summary) -> list[tuple[str, bool]]:
    keys = [*map(person_key, match.names)]
    if len(set(keys)) < len(keys):  # Look-alikes at one table are different people.
        keys = [name.casefold() for name in match.names]
    return [*zip(keys, match.bots, strict=True)]


def _label(name: str, bot: bool) -> str:
    return tr("{name} (computer)", name=name) if bot else shown_name(name)
