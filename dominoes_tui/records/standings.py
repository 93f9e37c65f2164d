"""How each player has done over the finished matches."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from .history import Summary


@dataclass(slots=True)
class Standing:
    name: str
    played: int = 0
    won: int = 0
    assisted: int = 0
    points: int = 0
    hands: int = 0
    best_play: int = 0
    beat: Counter[str] = field(default_factory=Counter)
    lost_to: Counter[str] = field(default_factory=Counter)

    @property
    def points_a_hand(self) -> float:
        return self.points / self.hands


def standings(matches: Iterable[Summary]) -> list[Standing]:
    """One entry a name, whatever its letter case, with the most wins first."""
    table: dict[str, Standing] = {}
    for match in matches:
        if match.winner is None:
            continue
        players = [table.setdefault(name.casefold(), Standing(name)) for name in match.names]
        sides = len(match.scores)
        winners = players[match.winner :: sides]
        for seat, player in enumerate(players):
            player.played += 1
            player.assisted += match.assisted
            player.points += match.scores[seat % sides]
            player.hands += match.hands
            player.best_play = max(player.best_play, match.best_plays[seat])
            if seat % sides == match.winner:
                player.won += 1
                continue
            for winner in winners:
                winner.beat[player.name] += 1
                player.lost_to[winner.name] += 1
    return sorted(table.values(), key=lambda player: (-player.won, player.played, player.name))
