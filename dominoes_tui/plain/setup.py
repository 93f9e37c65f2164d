"""Before a match: four questions, each with its last answer ready, and the way to the rest."""

import re
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from ..engine import DominoesError, Level, Player, Rules
from ..engine.players import check_typed
from ..engine.rules import RULE_VALUES, check_value
from ..engine.ways import CHOICES, find_way
from ..play.session import Session
from ..records.settings import House, Seat, Settings, change_settings
from ..records.values import as_choice, as_key, as_rule
from ..words import spoken_setup, typed
from ..words.grammar import sentence
from ..words.house_rules import HOUSE_RULES, changes, in_force, usual
from . import matches, table
from .commands import Commands, obey, with_general
from .console import Console

_RECENT = 10
"""How far back the greeting looks for an unfinished match, so that it never keeps one waiting."""


class Setup:
    def __init__(self, console: Console) -> None:
        self.console = console
        last = console.settings
        self._way = CHOICES.get(last.game, CHOICES[Settings().game])
        self._players = [Player(seat.name, seat.bot) for seat in last.seats[:4]]
        self._house: House = dict(last.houses.get(self._way.name, {}))

    def commands(self) -> Commands:
        console = self.console
        return {
            "start": lambda _: self._start(),
            "games": lambda _: spoken_setup.games(),
            "continue": lambda rest: matches.resume(console, rest),
            "matches": matches.read_out,
            "replay": lambda rest: matches.replay(console, rest),
            "delete": lambda rest: matches.delete(console, rest),
            "standings": matches.read_standings,
        }

    def run(self) -> None:
        console = self.console
        console.say(spoken_setup.WELCOME if self._players else typed.FIRST_TIME)
        if match := matches.latest_unfinished(among=_RECENT):
            console.say(spoken_setup.unfinished(match))
        self._ask(lambda: spoken_setup.which_game(self._way), self._take_game, self.commands())
        console.say_all(() if self._players else spoken_setup.PLAYERS_HELP)
        self._ask(
            lambda: spoken_setup.who_plays(self._seated),
            self._take_players,
            about=spoken_setup.PLAYERS_HELP,
        )
        self._ask(lambda: spoken_setup.which_target(self._target), self._take_target)
        rules: Commands = {"rules": self._read_rules, "usual": self._reset}
        while self._ask(self._which_rule, self._take_rule, rules, (spoken_setup.RULES_HELP,)):
            pass
        self._start()

    def _ask(
        self,
        question: Callable[[], str],
        take: Callable[[str], None],
        commands: Commands | None = None,
        about: tuple[str, ...] = (),
    ) -> str:
        """Ask until `take` accepts an answer, and return it."""
        table = with_general(self.console, commands or {}, about)
        while True:
            line = self.console.ask(question())
            if "," not in line and obey(self.console, line, table):
                continue
            try:
                take(line)
            except DominoesError as error:
                self.console.say(sentence(str(error)))
            else:
                return line

    @property
    def _seated(self) -> list[Player]:
        """The players, with computer players in the seats that this way to play still needs."""
        players = [*self._players] or [Player(spoken_setup.FIRST_PLAYER)]
        while len(players) < (4 if self._way.house.get("teams") else max(2, self._fewest)):
            players.append(_computer(Level.CASUAL, players))
        return players

    @property
    def _fewest(self) -> int:
        return self._way.seats if len(self._players) < 2 else 2

    @property
    def _target(self) -> int:
        return int({**usual(self._way.name, len(self._seated)), **self._house}["target"])

    def _rules(self, house: House) -> Rules:
        game, seats = self._way.name, len(self._seated)
        return Rules.of(game, seats, in_force(game, seats, house))

    def _take_game(self, line: str) -> None:
        if line:
            self._way = find_way(line)
            self._house = dict(self.console.settings.houses.get(self._way.name, {}))

    def _take_players(self, line: str) -> None:
        players: list[Player] = []
        for part in filter(None, re.split(r"\s*,\s*" if "," in line else r"\s+and\s+", line)):
            name, colon, level = part.rpartition(":")
            if colon:
                players.append(Player(name.strip(), Level.parse(level)))
            elif as_choice(part) in tuple(Level):
                players.append(_computer(Level.parse(part), players))
            else:
                players.append(Player(part))
        Rules.of(self._way.game.name, max(2, len(players)))
        check_typed(players or self._players)
        self._players = players or self._players
        self.console.names = [player.name for player in self._players]

    def _take_target(self, line: str) -> None:
        self._set("target", line or str(self._target))

    def _which_rule(self) -> str:
        return spoken_setup.which_rule(changes(self._way.name, len(self._seated), self._house))

    def _take_rule(self, line: str) -> None:
        if not line:
            return
        words = as_key(line.replace("=", " ").replace(":", " "))
        names = {as_key(rule.label): key for key, rule in HOUSE_RULES.items()}
        names |= {key: key for key in RULE_VALUES}
        name = max((n for n in names if f"{words}_".startswith(f"{n}_")), key=len, default=None)
        if name is None:
            check_value(words.rpartition("_")[0] or words, None)
        elif value := words.removeprefix(name).strip("_"):
            self._set(names[name], value)
        else:
            self.console.say(spoken_setup.house_rule(names[name], RULE_VALUES[names[name]]))

    def _set(self, key: str, text: str) -> None:
        game, seats = self._way.name, len(self._seated)
        value = as_rule(key, text)[1]
        rules = Rules.of(game, seats, {**in_force(game, seats, self._house), key: value})
        self._house[key] = getattr(rules, key)

    def _read_rules(self, _: str) -> Iterator[str]:
        return spoken_setup.house_rules(self._way.name, self._rules(self._house), self._house)

    def _reset(self, _: str) -> None:
        kept: House = {"target": self._target}
        self._rules(kept)
        self._house = kept

    def _start(self) -> None:
        game, players = self._way.name, self._seated
        session = Session.start(self._rules(self._house), players)
        seats = tuple(Seat(player.name, player.bot) for player in players)
        own = usual(game, len(players))
        house = {key: value for key, value in self._house.items() if value != own[key]}
        try:
            change_settings(
                lambda old: replace(old, game=game, seats=seats, houses={**old.houses, game: house})
            )
        except DominoesError as error:
            self.console.say(sentence(str(error)))
        table.play(self.console, session)


def _computer(level: Level, seated: list[Player]) -> Player:
    taken = {player.name.casefold() for player in seated}
    return Player(next(n for n in spoken_setup.COMPUTERS if n.casefold() not in taken), level)
