"""Who has played, and how they have done over the finished matches."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ..engine import Player
from ..language import tr
from .history import Summary
from .people import person_key, shown_name, unnamed_number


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


def series_between(sides: Sequence[Sequence[Player]], matches: Iterable[Summary]) -> list[int]:
    """By side, the matches won in any game that had just these sides. It takes two people."""
    keys, wins = [*map(_side_key, sides)], [0] * len(sides)
    if sum(not player.bot for side in sides for player in side) < 2:
        return wins
    for match in matches:
        if match.winner is not None:
            players = [Player(name, bot) for name, bot in zip(match.names, match.bots, strict=True)]
            played = [
                _side_key(players[at :: len(match.scores)]) for at in range(len(match.scores))
            ]
            if Counter(played) == Counter(keys):
                wins[keys.index(played[match.winner])] += 1
    return wins


def people_in(matches: Iterable[Summary]) -> list[str]:
    """Everybody who has played under a name of their own, the latest first."""
    people: dict[str, str] = {}
    for name in (name for match in matches for name in match.people if not unnamed_number(name)):
        people.setdefault(person_key(name), name)
    return [*people.values()]


def _side_key(side: Sequence[Player]) -> frozenset[tuple[str, bool]]:
    """A side is its people, whichever computer player makes it up."""
    return frozenset(
        (person_key(it.name), bool(it.bot)) for it in [p for p in side if not p.bot] or side
    )


def _identities(match: Summary) -> list[tuple[str, bool]]:
    keys = [*map(person_key, match.names)]
    if len(set(keys)) < len(keys):  # Look-alikes at one table are different people.
        keys = [name.casefold() for name in match.names]
    return [*zip(keys, map(bool, match.bots), strict=True)]


def _label(name: str, bot: bool) -> str:
    return tr("{name} (computer)", name=name) if bot else shown_name(name)
