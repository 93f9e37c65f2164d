"""The questions that settle a game, its players and its house rules."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NoReturn

from ..catalogues import language_called
from ..engine import DominoesError, Level, Player
from ..engine.errors import quoted
from ..engine.rules import RULE_VALUES, check_value
from ..language import tr
from ..play.names import computer_name, names_in_order, with_people
from ..play.plan import Plan
from ..records.values import as_rule
from ..words.grammar import either, level_name
from ..words.house_rules import refusal, rule_label, value_words
from . import settings
from .commands import Commands, obey, with_general
from .console import Console
from .words import before_match
from .words.commands import command_word
from .words.vocabulary import (
    COMPANY,
    ME,
    THE_COMPUTER,
    by_label,
    chosen,
    means,
    offer_named,
    typed_key,
    yes_or_no,
)


class Questions:
    """Each has its last answer ready, and puts the new one into the plan."""

    def __init__(self, console: Console, plan: Plan) -> None:
        self.console, self._plan = console, plan

    def _ask(
        self,
        question: Callable[[], str],
        take: Callable[[str], None],
        commands: Commands | None = None,
        about: tuple[str, ...] = (),
        is_answer: Callable[[str], bool] = lambda line: False,
    ) -> str:
        """Ask until `take` accepts a line, and return it. One that `is_answer` is no command."""
        table = with_general(self.console, commands or {}, about)
        while True:
            line = self.console.ask(question())
            # Among names, only a command typed alone and in full is one: Q and Set are people.
            may_be_command = _is_in_full(line, table) or not is_answer(line)
            if may_be_command and obey(self.console, line, table):
                continue
            try:
                take(line)
            except DominoesError as error:
                self.console.say(refusal(error))
            else:
                return line

    def _ask_which_game(self, commands: Commands) -> str:
        question = partial(before_match.which_game, self._plan)
        return self._ask(question, self._take_game, commands, is_answer=_names_a_game)

    def _ask_for_rules(self) -> None:
        rules: Commands = {"rules": self._read_rules, "usual": lambda _: self._plan.reset_rules()}
        while self._ask(self._which_rule, self._take_rule, rules, (tr(before_match.RULES_HELP),)):
            pass

    def _take_game(self, line: str) -> None:
        if code := language_called(line):
            self.console.say_all(settings.speak(self.console, code))
        elif line:
            self._plan.choose(offer_named(line))
        self._plan.reword()

    def _take_players(self, line: str) -> None:
        if company := chosen(line, COMPANY):
            self._plan.set_company(company)
            return
        (names, partners), players = names_in_order(line), list[Player]()
        for name in names:
            players.append(self._player_called(name, players))
        self._plan.seat_typed(players, partners)

    def _player_called(self, text: str, seated: list[Player]) -> Player:
        plan, levels = self._plan, by_label(Level, level_name)
        name, colon, level = text.rpartition(":")
        if colon:
            return Player(name.strip(), levels.get(typed_key(level)) or _unknown_level(level))
        if means(text, ME):
            return with_people([it for it in plan.players if not it.bot], 1)[0]
        bot = plan.usual_level if means(text, THE_COMPUTER) else levels.get(typed_key(text))
        return Player(computer_name(seated), bot) if bot else Player(text)

    def _which_rule(self) -> str:
        return before_match.which_rule(self._plan)

    def _take_rule(self, line: str) -> None:
        if not line:
            return
        words = typed_key(line.replace("=", " ").replace(":", " "))
        names = by_label(RULE_VALUES, rule_label) | {key: key for key in RULE_VALUES}
        name = max((n for n in names if f"{words}_".startswith(f"{n}_")), key=len, default=None)
        if name is None:
            check_value(words.rpartition("_")[0] or words, None)
        elif value := words.removeprefix(name).strip("_"):
            self._set(names[name], value)
        else:
            self.console.say(before_match.house_rule(names[name]))

    def _set(self, key: str, text: str) -> None:
        """A value is typed as it is read out, or as a record spells it."""
        read_out = {} if text.isdigit() else by_label(RULE_VALUES[key], partial(value_words, key))
        answer = yes_or_no(text) if isinstance(RULE_VALUES[key][0], bool) else None
        spelt = as_rule(key, text)[1] if answer is None else answer
        self._plan.set_rule(key, read_out.get(typed_key(text), spelt))

    def _read_rules(self, _: str) -> Iterator[str]:
        return before_match.house_rules(self._plan)


def said_yes(line: str) -> bool:
    """Enter alone is no."""
    answer = yes_or_no(line) if line else False
    if answer is None:
        raise DominoesError(tr("type yes or no"))
    return answer


def _is_in_full(line: str, commands: Commands) -> bool:
    return line == "?" or typed_key(line) in by_label(commands, command_word)


def _names_a_game(line: str) -> bool:
    with suppress(DominoesError):
        return bool(offer_named(line))
    return False


def _unknown_level(text: str) -> NoReturn:
    levels = either(map(level_name, Level))
    raise DominoesError(
        tr("unknown level {text}: choose {levels}", text=quoted(text), levels=levels)
    )
