"""The next match while it is being set up: the game, the seats and the house rules."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import cast

from msgspec.structs import replace

from ..engine import Level, Player, Rules, RulesError
from ..engine.games import RuleValue
from ..engine.house_rule import LOVE_TARGET
from ..engine.players import check_typed
from ..engine.rules import RULE_VALUES, SEATS, check_value
from ..engine.ways import CHOICES, Way, find_way
from ..records.people import person_key, shown_name, unnamed_number
from ..records.settings import House, RuleSet, SeatChoice, Settings
from .house import in_force, out_of_play, starting_house, usual
from .names import (
    COMPUTER_NAMES,
    computer_name,
    person_name,
    with_computers,
    with_people,
)
from .opponents import offered_levels
from .session import Session

FIRST_GAME = "first-game"
OFFERS: Mapping[str, Way] = {**CHOICES, FIRST_GAME: CHOICES["draw"]}
"""What setup offers, and the game or way that each is played by."""
_STARTS: Mapping[str, House] = {
    **{name: starting_house(name) for name in CHOICES},
    FIRST_GAME: {"hand_size": 5, "hand_scores": "one", "target": 3, "open_racks": True},
}
_HANDS_TO_WIN = 6
_ROUND_TARGETS = (25, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000)


class Company(StrEnum):
    """With whom the people at the keyboard play."""

    TOGETHER = "together"
    """Against each other. In a partnership game, each has a computer player for a partner."""
    COMPUTER = "computer"
    PARTNERS = "partners"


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
            seated = with_people(seated[:1], 2)
        child = seated if self.offer == FIRST_GAME else with_people([], 1)
        self._child = with_computers(child, Level.BEGINNER)
        waiting = [*map(Player, last.stood_up)]
        grown_ups = with_people(waiting, 2) if waiting and self.offer == FIRST_GAME else seated
        self._players = with_computers(grown_ups[: SEATS[-1]], Level.CASUAL)
        self._stood_up = _without(waiting, grown_ups)
        """Those who lost their seats to a change of company, and get them back with another."""
        self.seats, self._seats_wanted = len(seated), min(len(grown_ups), SEATS[-1])
        if self.way.seats > 2:  # The computer players who made up the four are not kept on.
            people = [seat + 1 for seat, player in enumerate(seated) if not player.bot]
            self._seats_wanted = max([2, *people])
        if self.needs_partners:
            self.seats = 4
            if self.company is Company.PARTNERS:
                self._set_table(4, teams=True)
        self.reword()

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
    def sides(self) -> list[list[Player]]:
        count = 2 if self.values["teams"] else self.seats
        return [self.players[side::count] for side in range(count)]

    @property
    def company(self) -> Company:
        people = [sum(not player.bot for player in side) for side in self.sides]
        if sum(people) < 2:
            return Company.COMPUTER
        return Company.PARTNERS if max(people) > 1 else Company.TOGETHER

    @property
    def levels(self) -> list[Level]:
        """The levels to offer, with any other that is already seated."""
        offered = {*offered_levels(self.readable_rules()), *(each.bot for each in self.players)}
        return [level for level in Level if level in offered]

    @property
    def house(self) -> House:
        """The house rules in force on top of the way's own."""
        return in_force(self.way.name, self.seats, self._houses[self.offer])

    @property
    def usual(self) -> House:
        """Every rule as setup first offers it."""
        return {**self._own, **_STARTS.get(self.offer, {})}

    @property
    def _own(self) -> House:
        """Every rule as the engine has it for this way to play."""
        return usual(self.way.name, self.seats)

    @property
    def values(self) -> House:
        return self._own | self.house

    @property
    def changeable(self) -> set[str]:
        """The rules that can make a difference, given the game and the other rules."""
        return RULE_VALUES.keys() - out_of_play(self.way.name, self.seats, self.house).keys()

    @property
    def changes(self) -> House:
        """The house rules that somebody has changed. The target and the seating are not such."""
        shown_apart = {"target"} if "teams" in self.way.house else {"target", "teams"}
        usual, rules = self.usual, self.changeable - shown_apart
        return {key: it for key, it in self.values.items() if key in rules and it != usual[key]}

    @property
    def needs_partners(self) -> bool:
        own = self.way.house.get("teams", False)
        return bool(own and self._houses[self.offer].get("teams", own))

    def rules(self) -> Rules:
        return Rules.of(self.way.name, self.seats, self.house)

    def readable_rules(self) -> Rules:
        """Rules to write out: while those chosen would be refused, the way's own."""
        try:
            return self.rules()
        except RulesError:
            return Rules.of(self.way.name)

    def reword(self) -> None:
        """The language has changed, and with it the names of those who have not given one."""
        for players in (self._players, self._child, self._stood_up):
            renamed = [Player(shown_name(it.name), it.bot) for it in players]
            if len({it.name for it in renamed}) == len(players):
                players[:] = renamed

    def choose(self, offer: str) -> None:
        self.offer = offer
        self.seats = 2 if offer == FIRST_GAME else max(self._seats_wanted, self.way.seats)

    def set_company(self, company: Company) -> None:
        """Seat people and computer players to suit. Names and levels are kept."""
        by_side = [player for side in self.sides for player in side]
        taken = {person_key(player.name) for player in by_side}
        waiting = [it for it in self._stood_up if person_key(it.name) not in taken]
        people = with_people([it for it in (*by_side, *waiting) if not it.bot], 2)
        computers = [chair for chair in self.chairs if chair.bot]
        if company is Company.COMPUTER:
            seated = people[:1]
        else:
            seated = people[: 2 if company is Company.TOGETHER and self.needs_partners else 4]
        self._stood_up = people[len(seated) :]
        chairs = with_computers([*seated, *computers][:4], self.usual_level)
        if company is Company.PARTNERS:
            chairs[1], chairs[2] = chairs[2], chairs[1]
        self.chairs[:] = chairs
        partners = company is Company.PARTNERS
        self._set_table(4 if partners else max(2, len(seated)), teams=partners)
        self.seats = max(self.seats, self.way.seats)

    def set_seats(self, seats: int) -> None:
        """So many play, each for themselves. At a table of people, the newcomers are people."""
        if seats > self.seats and not any(player.bot for player in self.players):
            people = with_people([chair for chair in self.chairs if not chair.bot], seats)
            self.chairs[:] = with_computers(people, self.usual_level)
        self._stood_up = []
        self._set_table(seats, teams=False)

    def _set_table(self, seats: int, teams: bool) -> None:
        """Those who sit as partners do so in whichever game they turn to."""
        self.seats = self._seats_wanted = seats
        for offer, way in OFFERS.items():
            if offer == FIRST_GAME != self.offer or way.house.get("teams"):
                continue
            if offer == self.offer or "teams" not in way.house:
                self._houses[offer]["teams"] = teams
        if teams and self.way.house.get("teams"):
            self._houses[self.offer]["teams"] = True

    @property
    def usual_level(self) -> Level:
        return Level.BEGINNER if self.offer == FIRST_GAME else Level.CASUAL

    def seat(self, players: Sequence[Player]) -> None:
        """These players sit down, and computer players take any seats that the way still needs."""
        alone = sum(not player.bot for player in players) < 2
        self._stood_up = _without([*self.players, *self._stood_up], players) if alone else []
        self.chairs[:] = with_computers(players, self.usual_level)
        self._seats_wanted = max(2, len(players))
        self.seats = self._seats_wanted if len(players) > 1 else self.way.seats
        if self.needs_partners:
            self.seats = 4

    def seat_typed(self, players: Sequence[Player], partners: bool) -> None:
        """Seat the players that somebody has listed, or refuse them."""
        if players:
            Rules.of(self.way.game.name, max(2, len(players)))
            check_typed(players)
            self.seat(players)
        if partners:
            self.set_rule("teams", True)

    def could_sit(self, seat: int, people: Sequence[str]) -> list[str]:
        """Those of these people who have no other seat, if this one is a person's."""
        taken = {person_key(it.name) for at, it in enumerate(self.players) if at != seat}
        return [] if self.chairs[seat].bot else [it for it in people if person_key(it) not in taken]

    def rename(self, seat: int, name: str) -> None:
        self.chairs[seat] = Player(name, self.chairs[seat].bot)

    def set_level(self, seat: int, level: Level | None) -> None:
        """A name that nobody typed changes with the kind of player."""
        name = self.chairs[seat].name
        if level and unnamed_number(name):
            name = computer_name(self.chairs)
        elif self.chairs[seat].bot and not level and name in COMPUTER_NAMES:
            name = person_name([*self.chairs, *self._stood_up], first=seat + 1)
        self.chairs[seat] = Player(name, level)

    def set_rule(self, key: str, value: object) -> None:
        """Rules that this one puts out of play are turned off. A refusal changes nothing."""
        check_value(key, value)
        refusal = out_of_play(self.way.name, self.seats, self.house).get(key)
        if refusal and value != self.values[key]:
            raise refusal
        if key in ("target", "hand_size"):
            Rules.of(self.way.name, self.seats, {**self.house, key: value})
        self._put(key, cast(RuleValue, value))

    def step_target(self, by: int) -> None:
        """Go to the next round target above (1) or below (-1)."""
        values = self.values
        steps = {*_ROUND_TARGETS, *self.way.game.targets}
        if values["hand_scores"] == "one":
            steps = {*range(1, LOVE_TARGET + 1)}
        if beyond := [step for step in steps if (step - int(values["target"])) * by > 0]:
            self._put("target", min(beyond) if by > 0 else max(beyond))

    def _put(self, key: str, value: RuleValue) -> None:
        """The target follows a change between counting pips and counting hands."""
        house, by_hands = self._houses[self.offer], self.values["hand_scores"] == "one"
        house[key] = value
        if key == "hand_scores" and by_hands != (value == "one"):
            self._targets_left[self.offer, by_hands] = self.values["target"]
            house["target"] = self._targets_left.get((self.offer, not by_hands), self._own_target)
        elif key == "love" and value and int(self.values["target"]) > LOVE_TARGET:
            house["target"] = _HANDS_TO_WIN

    @property
    def _own_target(self) -> RuleValue:
        by_hands = self.values["hand_scores"] == "one"
        if by_hands == (self.usual["hand_scores"] == "one"):
            return self.usual["target"]
        return _HANDS_TO_WIN if by_hands else self.way.game.targets[0]

    def reset_rules(self) -> None:
        """Go back to the way's own rules. The target and the seating stay, where they can."""
        for key, value in self.usual.items():
            if key != "target" and (key != "teams" or key in self.way.house):
                self._put(key, value)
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
        # The child's game has a table of its own, and everybody at the other one waits.
        others = self._players[: self._seats_wanted] if self.offer == FIRST_GAME else []
        waiting = tuple(it.name for it in _without([*others, *self._stood_up], []))
        return replace(self.rules_remembered(old), game=self.offer, seats=seats, stood_up=waiting)

    def rules_remembered(self, old: Settings) -> Settings:
        return replace(old, houses={**old.houses, self.offer: self._worth_keeping()})

    def _worth_keeping(self) -> House:
        """What is left out stays free to follow the number of players."""
        own, start = self._own, _STARTS.get(self.offer, {})
        chosen = self._houses[self.offer]
        kept = {key: value for key, value in self.house.items() if key in chosen}
        kept |= {key: own[key] for key in start if key not in chosen}
        return {key: value for key, value in kept.items() if value != own[key] or key in start}


def _without(players: Iterable[Player], seated: Sequence[Player]) -> list[Player]:
    """The people among these players who have given a name and have no seat, each once."""
    named = {person_key(it.name): it for it in players if not (it.bot or unnamed_number(it.name))}
    taken = {person_key(it.name) for it in seated}
    return [player for key, player in named.items() if key not in taken]
