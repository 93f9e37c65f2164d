"""Before a match: four questions, each with its last answer ready, and the way to the rest."""

import re
from collections.abc import Callable, Iterator

from ..engine import DominoesError, Level, Player, Rules, RulesError
from ..engine.players import check_typed
from ..engine.rules import RULE_VALUES, check_value
from ..engine.ways import find_way
from ..language import tr
from ..play.plan import FIRST_GAME, Plan, computer_name
from ..records.history import latest_unfinished
from ..records.settings import change_settings
from ..records.values import as_choice, as_key, as_rule
from ..words.house_rules import HOUSE_RULES, changes, relabelled
from ..words.spoken import replies
from ..words.spoken import setup as spoken_setup
from . import lesson, matches, table, training
from .commands import Commands, obey, with_general
from .console import Console

_RECENT = 10
"""How far back the greeting looks for an unfinished match, so that it never keeps one waiting."""


class Setup:
    def __init__(self, console: Console) -> None:
        self.console = console
        self._plan = Plan(console.settings)
        self._first_time = not console.settings.seats
        self._seat_a_newcomer()

    def commands(self) -> Commands:
        console = self.console
        return {
            "start": lambda _: self._start(),
            "games": lambda _: spoken_setup.games(),
            "learn": lambda rest: lesson.learn(console, rest),
            "continue": lambda rest: matches.resume(console, rest),
            "matches": matches.read_out,
            "replay": lambda rest: matches.replay(console, rest),
            "delete": lambda rest: matches.delete(console, rest),
            "standings": matches.read_standings,
            "puzzles": lambda rest: training.puzzles(console, rest),
            "daily": lambda _: training.daily(console),
            "progress": lambda rest: training.progress(console, rest),
        }

    def run(self) -> None:
        console = self.console
        console.say(tr(replies.FIRST_TIME) if self._first_time else spoken_setup.WELCOME)
        if match := latest_unfinished(among=_RECENT)[0]:
            console.say(spoken_setup.unfinished(match))
        self._ask(
            lambda: spoken_setup.which_game(self._plan.offer), self._take_game, self.commands()
        )
        console.say_all(spoken_setup.PLAYERS_HELP if self._first_time else ())
        self._ask(
            lambda: spoken_setup.who_plays(self._plan.players),
            self._take_players,
            about=spoken_setup.PLAYERS_HELP,
            takes_names=True,
        )
        self._ask(lambda: spoken_setup.which_target(self._target), self._take_target)
        rules: Commands = {"rules": self._read_rules, "usual": lambda _: self._plan.reset_rules()}
        while self._ask(self._which_rule, self._take_rule, rules, (spoken_setup.RULES_HELP,)):
            pass
        self._start()

    def _ask(
        self,
        question: Callable[[], str],
        take: Callable[[str], None],
        commands: Commands | None = None,
        about: tuple[str, ...] = (),
        takes_names: bool = False,
    ) -> str:
        """Ask until `take` accepts an answer, and return it."""
        table = with_general(self.console, commands or {}, about)
        while True:
            line = self.console.ask(question())
            # Among names, only a command typed alone and in full is one: Q and Set are people.
            may_be_command = line.lower() in (*table, "?") or not takes_names
            if may_be_command and obey(self.console, line, table):
                continue
            try:
                take(line)
            except RulesError as error:
                self.console.say(relabelled(error))
            except DominoesError as error:
                self.console.say(error.sentence)
            else:
                return line

    @property
    def _target(self) -> int:
        return int(self._plan.values["target"])

    def _take_game(self, line: str) -> None:
        if line:
            first = as_choice(line) in spoken_setup.FIRST_GAME_NAMES
            self._plan.choose(FIRST_GAME if first else find_way(line).name)
        self._seat_a_newcomer()

    def _seat_a_newcomer(self) -> None:
        if self._first_time:
            self._plan.seat([Player(spoken_setup.FIRST_PLAYER)])

    def _take_players(self, line: str) -> None:
        players: list[Player] = []
        for part in filter(None, re.split(r"\s*,\s*" if "," in line else r"\s+and\s+", line)):
            name, colon, level = part.rpartition(":")
            if colon:
                players.append(Player(name.strip(), Level.parse(level)))
            elif as_choice(part) in tuple(Level):
                players.append(Player(computer_name(players), Level.parse(part)))
            else:
                players.append(Player(part))
        if players:
            Rules.of(self._plan.way.game.name, max(2, len(players)))
            check_typed(players)
            self._plan.seat(players)
        self.console.names = [player.name for player in self._plan.players]

    def _take_target(self, line: str) -> None:
        self._set("target", line or str(self._target))

    def _which_rule(self) -> str:
        plan = self._plan
        return spoken_setup.which_rule(changes(plan.way.name, plan.seats, plan.house))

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
        """A rule that would be refused leaves the plan as it was."""
        value, plan = as_rule(key, text)[1], self._plan
        rules = Rules.of(plan.way.name, plan.seats, {**plan.house, key: value})
        plan.set_rule(key, getattr(rules, key))

    def _read_rules(self, _: str) -> Iterator[str]:
        plan = self._plan
        return spoken_setup.house_rules(plan.way.name, plan.rules(), plan.house)

    def _start(self) -> None:
        session = self._plan.start()
        try:
            change_settings(self._plan.remembered)
        except DominoesError as error:
            self.console.say(error.sentence)
        table.play(self.console, session)
