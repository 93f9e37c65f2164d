"""The next match while it is being set up: the game, the seats and the house rules."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ..engine import Level, Player, Rules, RulesError
from ..engine.games import RuleValue
from ..engine.players import check_typed, name_key
from ..engine.rules import LOVE_TARGET, SEATS
from ..engine.ways import CHOICES, Way, find_way
from ..records.settings import House, RuleSet, SeatChoice, Settings
from .house import in_force, usual
from .session import Session

FIRST_GAME = "first-game"
OFFERS: Mapping[str, Way] = {**CHOICES, FIRST_GAME: CHOICES["draw"]}
"""What setup offers, and the game or way that each is played by."""
_STARTS: Mapping[str, House] = {
    "sniff": {"extra_draws": 3},  # With no limit a good player hoards, which is no fun to face.
    FIRST_GAME: {"hand_size": 5, "hand_scores": "one", "target": 3, "open_racks": True},
}
_COMPUTERS = ("Ada", "Max", "Kit", "Lou", "Sol")
_HANDS_TO_WIN = (6, 3)


class Plan:
    """Starts as the last match was set up. Each offer keeps its own house rules."""

    def __init__(self, last: Settings) -> None:
        self.offer = last.game if last.game in OFFERS else Settings().game
        self._houses = {
            offer: {**_STARTS.get(offer, {}), **last.houses.get(offer, {})} for offer in OFFERS
        }
        self._targets_left: dict[tuple[str, bool], RuleValue] = {}
        """By offer, and by whether it counted hands: the target to go back to."""
        seated = [Player(seat.name, seat.bot) for seat in last.seats[: SEATS[-1]]]
        if len(seated) not in SEATS:
            seated = [*seated, Player("Player 1"), Player("Player 2")][:2]
        child = seated if self.offer == FIRST_GAME else [Player("Player 1")]
        self._child = _filled(child, Level.BEGINNER)
        self._players = _filled(seated, Level.CASUAL)
        self.seats = self._seats_wanted = len(seated)
        if self.way.seats > 2:  # The computer players who made up the four are not kept on.
            people = [seat + 1 for seat, player in enumerate(seated) if not player.bot]
            self._seats_wanted = max([2, *people])
        if self.needs_partners:
            self.seats = 4

    @property
    def way(self) -> Way:
        return OFFERS[self.offer]

    @property
    def chairs(self) -> list[Player]:
        """Who would sit in each of the four seats."""
        return self._child if self.offer == FIRST_GAME else self._players

    @property
    def players(self) -> list[Player]:
        return self.chairs[: self.seats]

    @property
    def house(self) -> House:
        """The house rules in force on top of the way's own."""
        return in_force(self.way.name, self.seats, self._houses[self.offer])

    @property
    def usual(self) -> House:
        return usual(self.way.name, self.seats)

    @property
    def values(self) -> House:
        return self.usual | self.house

    @property
    def needs_partners(self) -> bool:
        own = self.way.house.get("teams", False)
        return bool(own and self._houses[self.offer].get("teams", own))

    @property
    def targets(self) -> list[int]:
        """The usual targets, lowest first."""
        if self.values["hand_scores"] == "one":
            return sorted(_HANDS_TO_WIN)
        own, games = int(self.usual["target"]), self.way.game.targets
        return [games[0], own] if own > games[-1] else list(games)

    def rules(self) -> Rules:
        return Rules.of(self.way.name, self.seats, self.house)

    def readable_rules(self) -> Rules:
        """Rules to write out: while those chosen would be refused, the way's own."""
        try:
            return self.rules()
        except RulesError:
            return Rules.of(self.way.name)

    def choose(self, offer: str) -> None:
        self.offer = offer
        self.seats = 2 if offer == FIRST_GAME else max(self._seats_wanted, self.way.seats)

    def set_table(self, seats: int, teams: bool) -> None:
        """Those who sit as partners do so in whichever game they turn to."""
        self.seats = self._seats_wanted = seats
        for offer, way in OFFERS.items():
            if offer == self.offer or "teams" not in way.house:
                self._houses[offer]["teams"] = teams

    def seat(self, players: Sequence[Player]) -> None:
        """These players sit down, and computer players take any seats that the way still needs."""
        level = Level.BEGINNER if self.offer == FIRST_GAME else Level.CASUAL
        self.chairs[:] = _filled(players, level)
        self._seats_wanted = max(2, len(players))
        self.seats = self._seats_wanted if len(players) > 1 else self.way.seats
        if self.needs_partners:
            self.seats = 4

    def rename(self, seat: int, name: str) -> None:
        self.chairs[seat] = Player(name, self.chairs[seat].bot)

    def set_level(self, seat: int, level: Level | None) -> None:
        """A name that nobody typed changes with the kind of player."""
        name, numbered = self.chairs[seat].name, f"Player {seat + 1}"
        if level and name == numbered:
            name = computer_name(self.chairs)
        elif self.chairs[seat].bot and not level and name in _COMPUTERS:
            name = numbered
        self.chairs[seat] = Player(name, level)

    def set_rule(self, key: str, value: RuleValue) -> None:
        """The target follows a change between counting pips and counting hands."""
        house, by_hands = self._houses[self.offer], self.values["hand_scores"] == "one"
        house[key] = value
        if key == "hand_scores" and by_hands != (value == "one"):
            self._targets_left[self.offer, by_hands] = self.values["target"]
            house["target"] = self._targets_left.get((self.offer, not by_hands), self._own_target)
        elif key == "love" and value and int(self.values["target"]) > LOVE_TARGET:
            house["target"] = _HANDS_TO_WIN[0]

    @property
    def _own_target(self) -> RuleValue:
        by_hands = self.values["hand_scores"] == "one"
        if by_hands == (self.usual["hand_scores"] == "one"):
            return self.usual["target"]
        return _HANDS_TO_WIN[0] if by_hands else self.way.game.targets[0]

    def reset_rules(self) -> None:
        """Go back to the way's own rules. The target and the seating stay, where they can."""
        for key, value in self.usual.items():
            if key != "target" and (key != "teams" or key in self.way.house):
                self.set_rule(key, value)
        self._houses[self.offer] = self._worth_keeping()
        if self.needs_partners:
            self.seats = 4

    def rule_set(self) -> RuleSet:
        """The rules in force, to be saved under a name."""
        return RuleSet(self.way.name, self.house, corrected=True)

    def load(self, saved: RuleSet) -> None:
        """Take up a saved set of rules, seating as many as it needs. A bad one changes nothing."""
        way = find_way(saved.game)
        house = {**({} if saved.corrected else way.before_correction), **saved.house}
        seats = 4 if {**way.house, **house}.get("teams") else self.seats
        Rules.of(way.name, seats, house)
        self.offer, self.seats, self._houses[way.name] = way.name, seats, house

    def start(self) -> Session:
        check_typed(self.players)
        return Session.start(self.rules(), self.players, for_a_child=self.offer == FIRST_GAME)

    def remembered(self, old: Settings) -> Settings:
        """The settings with this plan as the next one's start."""
        seats = tuple(SeatChoice(player.name, player.bot) for player in self.players)
        return replace(self.rules_remembered(old), game=self.offer, seats=seats)

    def rules_remembered(self, old: Settings) -> Settings:
        return replace(old, houses={**old.houses, self.offer: self._worth_keeping()})

    def _worth_keeping(self) -> House:
        """What is left out stays free to follow the number of players."""
        own, start = self.usual, _STARTS.get(self.offer, {})
        chosen = self._houses[self.offer]
        kept = {key: value for key, value in self.house.items() if key in chosen}
        kept |= {key: own[key] for key in start if key not in chosen}
        return {key: value for key, value in kept.items() if value != own[key] or key in start}


def _filled(players: Sequence[Player], level: Level) -> list[Player]:
    """These players, and computer players in the seats left over."""
    filled = list(players)
    while len(filled) < SEATS[-1]:
        filled.append(Player(computer_name(filled), level))
    return filled


def computer_name(players: Sequence[Player]) -> str:
    """A name for a computer player that none of these has."""
    taken = {name_key(player.name) for player in players}
    return next(name for name in _COMPUTERS if name_key(name) not in taken)
